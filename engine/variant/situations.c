#include "variant/situations.h"

#include "base/array.h"
#include "variant/values.h"

#include <stdlib.h>
#include <string.h>

static void add_start(Bands *bands, int start) {
    int at = band_of(bands, start);
    if (start > 1 && (at == 0 || bands->starts[at - 1] != start)) {
        memmove(&bands->starts[at + 1], &bands->starts[at],
                (size_t)(bands->count++ - at) * sizeof(int));
        bands->starts[at] = start;
    }
}

static void add_range(Bands *bands, Range range) {
    add_start(bands, range.low);
    add_start(bands, range.high == NO_LIMIT ? 0 : range.high + 1);
}

static Range band_range(const Bands *bands, int band) {
    return (Range){band > 0 ? bands->starts[band - 1] : 1,
                   band < bands->count ? bands->starts[band] - 1 : NO_LIMIT};
}

static int situation_count(const Rules *rules) {
    return (rules->lengths.count + 1) * (rules->moves.count + 1) * LEADS * 2 * PLAYERS;
}

/* The reverse of situation_index, with the least length and move of their bands. */
static Situation situation_at(const Rules *rules, int index) {
    const int band = index / (PLAYERS * 2 * LEADS);
    return (Situation){(Player)(index % PLAYERS), (Lead)(index / (PLAYERS * 2) % LEADS),
                       index / PLAYERS % 2 == 1,
                       band_range(&rules->lengths, band % (rules->lengths.count + 1)).low,
                       band_range(&rules->moves, band / (rules->lengths.count + 1)).low};
}

/* As far as can be told without playing. */
static bool can_arise(const Rules *rules, Situation situation) {
    const Range lengths = band_range(&rules->lengths, band_of(&rules->lengths, situation.length));
    const Range moves = band_range(&rules->moves, band_of(&rules->moves, situation.move));
    return situation.player < rules_players(rules) && lengths.low <= MAX_LENGTH &&
           (situation.lead == LEAD_LEVEL || !rules_solo(rules)) &&
           (situation.lead != LEAD_LONGER || lengths.high > 1) &&
           (!situation.after_dash ||
            (moves.high > 1 && setting_most(&rules->settings, KEY_DASH_STEPS) > 0));
}

/* Of those that hold, a bit for the last of each key. */
static unsigned clauses_in_force(const Settings *settings, Situation situation) {
    bool taken[KEY_COUNT] = {false};
    unsigned clauses = 0;
    for (int i = MAX_CLAUSES - 1; i >= 0; i--) {
        const Clause *clause = &settings->clauses[i];
        if (i < settings->clause_count && !taken[clause->key] &&
            condition_holds(clause->when, situation)) {
            taken[clause->key] = true;
            clauses |= 1U << i;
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
        .goal = settings.end.goal.count == 0 ? 0
                : goal_line < 0              ? PLAIN_GOAL
                                             : 1U << goal_line,
        .clauses = clauses,
    };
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

/* The longer snake's only, where one complaint would do for both. */
static void check_first_moves(const Rules *rules, Conflicts *conflicts) {
    const Settings *settings = &rules->settings;
    const int lead = rules_solo(rules) ? 0
                                       : settings_start_length(settings, ORANGE) -
                                             settings_start_length(settings, BLUE);
    for (Player player = ORANGE; player < rules_players(rules); player++) {
        const int own = player == ORANGE ? lead : -lead;
        const Situation first = {player,
                                 own > 0   ? LEAD_LONGER
                                 : own < 0 ? LEAD_SHORTER
                                           : LEAD_LEVEL,
                                 false, settings_start_length(settings, player), 1};
        if (settings->clause_count > 0 || own >= 0) {
            find_conflicts(rules, clauses_in_force(settings, first), player, conflicts);
        }
    }
}

static bool add_situation(Rules *rules, int index, int *capacity, Conflicts *conflicts) {
    const Situation situation = situation_at(rules, index);
    const unsigned clauses = clauses_in_force(&rules->settings, situation);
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
    for (const Clause *clause = settings->clauses;
         clause < settings->clauses + settings->clause_count; clause++) {
        const Range moves = clause->when.move;
        add_range(&rules->lengths, clause->when.length);
        add_range(&rules->moves, moves);
        last_move = max_int(last_move, max_int(moves.low, moves.high == NO_LIMIT ? 0 : moves.high));
    }
    rules->counted_plies = rules->traits.reads_ply ? INT_MAX
                           : last_move > 0
                               ? rules_placings(rules) + last_move * settings->setup.players
                               : 0;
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
    for (const InForce *each = rules->in_force; each < rules->in_force + rules->in_force_count;
         each++) {
        players |= each->clauses >> index & 1 ? each->players : 0;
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
            condition_holds(when, situation_at(rules, i))) {
            return "has no effect, because a later line wins whenever it holds; put it after that "
                   "one";
        }
    }
    return when.after_dash && setting_most(settings, KEY_DASH_STEPS) == 0
               ? "can never hold, because there is no dash"
           : rules_solo(rules) && (when.leads != ALWAYS.leads || when.players == 1U << BLUE)
               ? "can never hold, because there is one player"
               : "can never hold, because its conditions rule each other out";
}

bool rules_differ_by_side(const Rules *rules) {
    bool differ = rules->settings.end.tiebreak > TIEBREAK_LONGER;
    for (int index = 0; index < situation_count(rules); index += PLAYERS) {
        differ |= rules->situations[index + ORANGE] != rules->situations[index + BLUE];
    }
    return differ && !rules_solo(rules);
}
