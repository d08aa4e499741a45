#include "variant/situations.h"

#include "base/array.h"
#include "variant/values.h"

#include <stdlib.h>
#include <string.h>

static void add_start(Bands *bands, int start) {
    const int at = band_of(bands, start);
    if (start > 1 && (at == 0 || bands->starts[at - 1] != start)) {
        memmove(&bands->starts[at + 1], &bands->starts[at],
                (size_t)(bands->count - at) * sizeof(int));
        bands->starts[at] = start;
        bands->count++;
    }
}

static void add_range(Bands *bands, Range range) {
    add_start(bands, range.low);
    if (range.high != NO_LIMIT) {
        add_start(bands, range.high + 1);
    }
}

static Range band_range(const Bands *bands, int band) {
    return (Range){band > 0 ? bands->starts[band - 1] : 1,
                   band < bands->count ? bands->starts[band] - 1 : NO_LIMIT};
}

static int situation_count(const Rules *rules) {
    return rules->zones * (rules->moves.count + 1) * (rules->lengths.count + 1) * LEADS * 2 *
           PLAYERS;
}

/* Returns the remainder, and leaves the quotient in `number`. */
static int take_digit(int *number, int base) {
    const int digit = *number % base;
    *number /= base;
    return digit;
}

/* This undoes situation_index, and takes the least length and move of their bands. */
static Situation situation_at(const Rules *rules, int index) {
    Situation situation;
    situation.player = (Player)take_digit(&index, PLAYERS);
    situation.after_dash = take_digit(&index, 2) == 1;
    situation.lead = (Lead)take_digit(&index, LEADS);
    situation.length =
        band_range(&rules->lengths, take_digit(&index, rules->lengths.count + 1)).low;
    situation.move = band_range(&rules->moves, take_digit(&index, rules->moves.count + 1)).low;
    situation.zone = index;
    return situation;
}

static bool clause_holds(const Rules *rules, int index, Situation situation) {
    const Condition *when = &rules->settings.clauses[index].when;
    const bool is_there = !when->spaces[0] || rules->zone_clauses[situation.zone] >> index & 1;
    return is_there && condition_holds(when, situation);
}

/* Rules out only what can be seen to be impossible without playing. */
static bool can_arise(const Rules *rules, Situation situation) {
    const Range lengths = band_range(&rules->lengths, band_of(&rules->lengths, situation.length));
    const Range moves = band_range(&rules->moves, band_of(&rules->moves, situation.move));
    return situation.player < rules_players(rules) && lengths.low <= MAX_LENGTH &&
           (situation.lead == LEAD_LEVEL || !rules_solo(rules)) &&
           (situation.lead != LEAD_LONGER || lengths.high > 1) &&
           (!situation.after_dash ||
            (moves.high > 1 && setting_most(&rules->settings, KEY_DASH_STEPS) > 0));
}

/* Returns a bit for the last clause of each key that holds. */
static unsigned clauses_in_force(const Rules *rules, Situation situation) {
    unsigned latest[KEY_COUNT] = {0};
    unsigned clauses = 0;
    for (int i = 0; i < rules->settings.clause_count; i++) {
        const Key key = rules->settings.clauses[i].key;
        if (clause_holds(rules, i, situation)) {
            clauses = (clauses & ~latest[key]) | 1U << i;
            latest[key] = 1U << i;
        }
    }
    return clauses;
}

static InForce in_force_of(const Rules *rules, unsigned clauses) {
    Settings settings;
    settings_resolve(&settings, &rules->settings, clauses);
    const int goal_line = clause_among(&rules->settings, clauses, KEY_END_GOAL);
    InForce in_force = {
        .move = settings.move,
        .dash = settings.dash,
        .max_length = settings.growth.max_length,
        .bite = rules_solo(rules) ? 0 : settings.contact.bite,
        .hunger = settings.end.hunger,
        .target_length = settings.end.target_length,
        .clauses = clauses,
    };
    if (settings.end.goal.count > 0) {
        in_force.goal = goal_line < 0 ? PLAIN_GOAL : 1U << goal_line;
    }
    for (int i = 0; i < rules->settings.clause_count; i++) {
        in_force.notes_dash |= rules->settings.clauses[i].when.after_dash;
    }
    return in_force;
}

static void find_conflicts(const Rules *rules, unsigned clauses, Player starting,
                           Conflicts *conflicts) {
    Settings settings;
    settings_resolve(&settings, &rules->settings, clauses);
    conflicts->clauses = clauses;
    conflicts_find_in_force(&settings, starting, conflicts);
    conflicts->clauses = 0;
}

/* Without clauses only the longer snake is checked, since one complaint does for both. */
static void check_first_moves(const Rules *rules, Conflicts *conflicts) {
    const Settings *settings = &rules->settings;
    for (Player player = ORANGE; player < rules_players(rules); player++) {
        const int length = settings_start_length(settings, player);
        const int lead =
            rules_solo(rules) ? 0 : length - settings_start_length(settings, opponent(player));
        const Start *start = &rules->start[player];
        const int zone = start->length > 0 ? rules->zone[start->spaces[0]] : 0;
        const Situation first = {player, lead_of(lead), false, length, 1, zone};
        if (settings->clause_count > 0 || lead >= 0) {
            find_conflicts(rules, clauses_in_force(rules, first), player, conflicts);
        }
    }
}

static bool add_situation(Rules *rules, int index, int *capacity, Conflicts *conflicts) {
    const Situation situation = situation_at(rules, index);
    const unsigned clauses = clauses_in_force(rules, situation);
    int at = 0;
    while (at < rules->in_force_count && rules->in_force[at].clauses != clauses) {
        at++;
    }
    if (at == rules->in_force_count) {
        InForce *all = array_reserve(rules->in_force, capacity, at + 1, sizeof *all);
        if (!all) {
            return false;
        }
        rules->in_force = all;
        all[rules->in_force_count++] = in_force_of(rules, clauses);
        find_conflicts(rules, clauses, NOBODY, conflicts);
    }
    rules->in_force[at].players |= 1U << situation.player;
    rules->situations[index] = (uint16_t)at;
    return true;
}

bool situations_build(Rules *rules, Conflicts *conflicts) {
    const Settings *settings = &rules->settings;
    int last_move = 0;
    for (int i = 0; i < settings->clause_count; i++) {
        const Range moves = settings->clauses[i].when.move;
        add_range(&rules->lengths, settings->clauses[i].when.length);
        add_range(&rules->moves, moves);
        last_move = max_int(last_move, moves.low);
        if (moves.high != NO_LIMIT) {
            last_move = max_int(last_move, moves.high);
        }
    }
    if (rules->traits.reads_ply) {
        rules->counted_plies = INT_MAX;
    } else if (last_move > 0) {
        rules->counted_plies = rules_placings(rules) + last_move * settings->setup.players;
    }
    rules->situations = calloc((size_t)situation_count(rules), sizeof *rules->situations);
    bool ok = rules->situations != NULL;
    for (int index = 0, capacity = 0; ok && index < situation_count(rules); index++) {
        ok = !can_arise(rules, situation_at(rules, index)) ||
             add_situation(rules, index, &capacity, conflicts);
    }
    check_first_moves(rules, conflicts);
    return ok;
}

void situations_drop(Rules *rules) {
    free(rules->in_force);
    free(rules->situations);
}

unsigned clause_players(const Rules *rules, int index) {
    unsigned players = 0;
    for (int i = 0; i < rules->in_force_count; i++) {
        if (rules->in_force[i].clauses >> index & 1) {
            players |= rules->in_force[i].players;
        }
    }
    return players;
}

const char *clause_idle_reason(const Rules *rules, int index) {
    const Settings *settings = &rules->settings;
    const Condition when = settings->clauses[index].when;
    const int longest = max_int(
        setting_most(settings, KEY_GROWTH_MAX_LENGTH),
        max_int(settings_start_length(settings, ORANGE), settings_start_length(settings, BLUE)));
    if (when.length.low > longest) {
        return "can never hold, because no snake gets that long";
    }
    if (settings->end.turn_limit > 0 && when.move.low > settings->end.turn_limit) {
        return "can never hold, because end.turn_limit stops the game before that move";
    }
    if (clause_players(rules, index) != 0) {
        return NULL;
    }
    for (int i = 0; i < situation_count(rules); i++) {
        if (can_arise(rules, situation_at(rules, i)) &&
            clause_holds(rules, index, situation_at(rules, i))) {
            return "has no effect, because a later line wins whenever it holds; put it after that "
                   "one";
        }
    }
    if (when.after_dash && setting_most(settings, KEY_DASH_STEPS) == 0) {
        return "can never hold, because there is no dash";
    }
    if (rules_solo(rules) && (when.leads != ALWAYS.leads || when.players == 1U << BLUE)) {
        return "can never hold, because there is one player";
    }
    unsigned zoned = 0;
    for (int zone = 0; zone < rules->zones; zone++) {
        zoned |= rules->zone_clauses[zone];
    }
    if (when.spaces[0] && !(zoned >> index & 1)) {
        return "can never hold, because all of its spaces are walls";
    }
    return "can never hold, because its conditions rule each other out";
}

bool rules_differ_by_side(const Rules *rules) {
    bool differ = rules->settings.end.tiebreak > TIEBREAK_LONGER;
    for (int index = 0; index < situation_count(rules); index += PLAYERS) {
        differ |= rules->situations[index + ORANGE] != rules->situations[index + BLUE];
    }
    return differ && !rules_solo(rules);
}
