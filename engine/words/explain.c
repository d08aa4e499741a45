#include "words/explain.h"

#include "variant/situations.h"
#include "variant/values.h"
#include "words/clauses.h"
#include "words/refusal.h"

void explain_area(Buffer *out, const Rules *rules, int area) {
    Space centre[DIRECTIONS];
    const int centre_count = board_centre(&rules->board, centre);
    Space spaces[MAX_SPACES];
    int count = 0;
    for (Space space = 0; space < rules->board.spaces; space++) {
        if (rules->area[space] == area) {
            spaces[count++] = space;
        }
    }
    bool is_centre = count > 1 && count == centre_count;
    for (int i = 0; i < centre_count; i++) {
        is_centre &= rules->area[centre[i]] == area;
    }
    if (is_centre) {
        buffer_add(out, "the centre");
        return;
    }
    for (int i = 0; i < count; i++) {
        buffer_printf(out, "%s%s", i > 0 ? "+" : "", space_name(&rules->board, spaces[i]).text);
    }
}

/* Holds one player's rules, without the lines that ask for more than a colour. */
typedef struct {
    const Rules *rules;
    Settings settings;
    unsigned goal;
} Side;

static void explain_board(Buffer *out, const Side *side) {
    const Board *board = &side->rules->board;
    const struct board_settings *settings = &side->settings.board;
    const bool walls = settings->walls.count > 0 || settings->shrink > 0;
    buffer_printf(out, "%d columns by %d rows of %s. A step goes %s, %s, %s or %s. ",
                  board->columns, board->rows, board->grid == GRID_DIAMOND ? "diamonds" : "squares",
                  direction_name(board->grid, 0), direction_name(board->grid, 1),
                  direction_name(board->grid, 2), direction_name(board->grid, 3));
    const char *verdict = settings->edges == EDGES_CRASH ? "loses" : "is not allowed";
    if (settings->edges == EDGES_WRAP && walls) {
        buffer_add(out, "Opposite edges are joined, but walls block the way. ");
    } else if (settings->edges == EDGES_WRAP) {
        buffer_add(out, "Opposite edges are joined. ");
    } else if (walls) {
        buffer_printf(out, "A step off the board or into a wall %s. ", verdict);
    } else {
        buffer_printf(out, "A step off the board %s. ", verdict);
    }
}

static void explain_rings(Buffer *out, const Side *side) {
    const int shrink = side->settings.board.shrink;
    if (shrink > 0) {
        buffer_printf(
            out,
            "After every %d turn%s, the outermost open ring of spaces closes. It is then a "
            "wall, but segments on it stay, and a head may step off it. ",
            shrink, plural(shrink));
    }
}

static void explain_placing(Buffer *out, const Rules *rules) {
    const int length = rules->settings.setup.length;
    if (rules_have_pie(rules)) {
        buffer_printf(out, "One player places both snakes, of %d segment%s each: Orange's ", length,
                      plural(length));
        narrate_home(out, rules, ORANGE);
        buffer_add(out, ", and Blue's ");
        narrate_home(out, rules, BLUE);
        buffer_add(out, ". The other player then chooses which to play. ");
        return;
    }
    buffer_printf(out, "Orange places a snake of %d segment%s, ", length, plural(length));
    narrate_home(out, rules, ORANGE);
    if (!rules_solo(rules)) {
        buffer_add(out, ". Then Blue does, ");
        narrate_home(out, rules, BLUE);
    }
    buffer_add(out, ". ");
}

static void explain_start(Buffer *out, const Side *side) {
    const Rules *rules = side->rules;
    if (rules_placings(rules) > 0) {
        explain_placing(out, rules);
    }
    for (Player player = ORANGE; player < rules_players(rules); player++) {
        const Start *start = &rules->start[player];
        const int bonus = settings_bonus(&rules->settings, player);
        if (start->length > 0) {
            buffer_printf(out, "%s starts on", player_name(player));
            for (int i = 0; i < start->length; i++) {
                buffer_printf(out, " %s", space_name(&rules->board, start->spaces[i]).text);
            }
            buffer_add(out, start->length > 1 ? ", head first. " : ". ");
        }
        if (bonus > 0) {
            buffer_printf(out, "%s gets %d more segment%s, stacked on the tail. ",
                          player_name(player), bonus, plural(bonus));
        }
    }
    buffer_add(out, rules_solo(rules) ? "Orange plays alone. "
                                      : "Orange moves first; a turn is a move by each. ");
}

static void explain_move(Buffer *out, const Side *side) {
    const struct move_settings *move = &side->settings.move;
    const bool bends_freely = move->bends >= move->steps.high - 1;
    buffer_printf(out, "Take %s", steps_text(move->steps, "step").text);
    if (bends_freely && move->direction == HEADING_ANY) {
        buffer_printf(out, ", %sin any direction%s. ", move->steps.high > 1 ? "each " : "",
                      move->reverse ? ", even straight back" : " but straight back");
    } else {
        buffer_printf(out, ", %s straight back. ", move->reverse ? "even" : "never");
    }
    if (move->direction == HEADING_AHEAD) {
        buffer_add(out, "The first step goes straight ahead. ");
    }
    if (!bends_freely) {
        buffer_printf(out, "A move %s. ", bends_text(move->bends));
    }
    if (!move->reverse && (side->settings.contact.bite > 0 || side->settings.end.hunger > 0 ||
                           side->settings.setup.length == 1 || rules_have_poison(side->rules))) {
        buffer_add(out, "A head with no body may turn back. ");
    }
}

static void explain_body(Buffer *out, const Side *side) {
    static const char *const own_body[] = {
        [SELF_CROSS] = "A snake may cross its own body.",
        [SELF_PASS] = "The head may pass over its own body, but not end the move on it.",
        [SELF_BLOCK] = "The head may not step onto its own body.",
        [SELF_CRASH] = "A head that steps onto its own body loses.",
    };
    buffer_printf(out, "The body follows. %s ", own_body[side->settings.move.self]);
}

static void explain_dash(Buffer *out, const Side *side) {
    const struct dash_settings *dash = &side->settings.dash;
    if (dash->steps == 0) {
        return;
    }
    static const char *const ways[][2] = {
        [HEADING_ANY] = {"in one straight line", "with one bend at most"},
        [HEADING_AHEAD] = {"straight ahead", "that begin straight ahead, with one bend at most"},
    };
    buffer_printf(out, "A snake of %d or more may instead dash %d steps %s. ", dash->min_length,
                  dash->steps, ways[dash->direction][dash->bends]);
    if (dash->cost == 0) {
        buffer_add(out, "That costs nothing. ");
    } else {
        buffer_printf(out, "It then loses %d segment%s from its tail. ", dash->cost,
                      plural(dash->cost));
    }
    if (dash->cost > 0 && dash->drop) {
        buffer_add(out,
                   "A pellet is left on each space that this empties, if nothing else is there. ");
    }
    if (dash->rest > 0) {
        buffer_printf(out, "It must make %d normal move%s before it dashes again. ", dash->rest,
                      plural(dash->rest));
    }
}

static void explain_bite(Buffer *out, const Side *side) {
    const int bite = rules_solo(side->rules) ? 0 : side->settings.contact.bite;
    if (bite > 1) {
        buffer_printf(out,
                      "Touching one of the other snake's last %d segments, but not its head, "
                      "bites: that one and all behind it leave that snake, and are stacked on "
                      "your tail. ",
                      bite);
    } else if (bite == 1) {
        buffer_add(out,
                   "Touching the other snake's last segment, unless that is its head, bites it "
                   "off, and it is stacked on your tail. ");
    }
}

static void explain_goal(Buffer *out, const Side *side) {
    const int target = side->settings.end.target_length;
    if (target > 0) {
        buffer_printf(out, "Ending a move with %d segments or more wins. ", target);
    }
    if (side->settings.end.goal.count > 0) {
        buffer_add(out, "Ending a move with your head on ");
        explain_goals(out, side->rules, side->goal);
        buffer_add(out, " wins. ");
    }
}

/* Lists the growth spaces whose amounts have that sign, after the opening, if there are any. */
static void list_areas(Buffer *out, const Rules *rules, int sign, const char *opening) {
    const int start = out->length;
    for (int size = 1; size <= MAX_GROWTH_AMOUNT; size++) {
        int listed = 0;
        for (int area = 0; area < rules->areas; area++) {
            if (rules->area_amount[area] != sign * size) {
                continue;
            }
            if (listed++ == 0) {
                buffer_printf(out, "%s %+d at ", out->length == start ? opening : ";", sign * size);
            } else {
                buffer_add(out, ", ");
            }
            explain_area(out, rules, area);
        }
    }
    if (out->length > start) {
        buffer_add(out, ". ");
    }
}

static void explain_growth(Buffer *out, const Side *side) {
    static const char *const revisits[] = {
        [REVISIT_AFTER_ANOTHER] =
            "Each is then spent for that snake, until a different one has paid it. ",
        [REVISIT_NEVER] = "Each pays a snake only once. ",
    };
    static const char *const shared_revisits[] = {
        [REVISIT_AFTER_ANOTHER] =
            "Each is then spent for both snakes, until a different one has paid either. ",
        [REVISIT_NEVER] = "Each pays only once, to the first snake there. ",
    };
    const Rules *rules = side->rules;
    const struct growth_settings *growth = &rules->settings.growth;
    if (rules->areas == 0) {
        return;
    }
    list_areas(out, rules, 1, "Entering a growth space adds segments, stacked on the tail:");
    list_areas(out, rules, -1, "Entering poison takes segments from the tail, but never the head:");
    for (int i = 0; i < growth->spaces.count; i++) {
        if (growth->spaces.entries[i].joined || growth->spaces.entries[i].centre) {
            buffer_add(out, "One that covers several spaces still counts as one. ");
            break;
        }
    }
    if (growth->revisit == REVISIT_ALWAYS) {
        buffer_add(out, "It pays every time that a snake enters it. ");
        return;
    }
    const bool shared = growth->shared && !rules_solo(rules);
    buffer_add(out, shared ? shared_revisits[growth->revisit] : revisits[growth->revisit]);
    if (growth->spent == SPENT_BLOCK) {
        buffer_add(out, "A snake may not enter one that is spent for it. ");
    }
}

static void explain_food(Buffer *out, const Side *side) {
    const Settings *settings = &side->rules->settings;
    if (settings_have_pellets(settings)) {
        buffer_add(out, "A pellet adds 1 segment. ");
    }
    if (settings->food.count > 0) {
        buffer_printf(out, "The board is kept stocked with %d, on random free spaces. ",
                      settings->food.count);
    }
    if (settings->food.runaway > 0) {
        buffer_printf(out,
                      "The orb adds %d. After each move it runs one step from the head that moved, "
                      "and once it is eaten it comes back on a random free space. ",
                      settings->food.runaway);
    }
}

static void explain_length(Buffer *out, const Side *side) {
    const Settings *settings = &side->settings;
    if (settings->growth.max_length < MAX_LENGTH) {
        buffer_printf(out, "A snake grows to %d at most. ", settings->growth.max_length);
    }
    if (settings->end.hunger > 0) {
        buffer_printf(out, "%d move%s without growth cost%s a segment; with none left, you lose. ",
                      settings->end.hunger, plural(settings->end.hunger),
                      settings->end.hunger == 1 ? "s" : "");
    }
}

static void explain_winning(Buffer *out, const Side *side) {
    const Settings *settings = &side->rules->settings;
    static const char *const tie_losers[] = {
        [TIE_MOVER] = "the mover", [TIE_ORANGE] = "Orange", [TIE_BLUE] = "Blue"};
    if (rules_solo(side->rules)) {
        buffer_add(out, "You lose if you have no legal move. ");
        return;
    }
    buffer_printf(out, "You lose if your head steps onto%s the other snake%s, ",
                  settings->contact.touch == TOUCH_BESIDE ? " or next to" : "",
                  setting_most(settings, KEY_CONTACT_BITE) > 0 ? " without biting it" : "");
    buffer_add(out, "or if you have no legal move. ");
    if (settings->contact.head_on == HEAD_ON_SHORTER) {
        buffer_add(out, "But if you touch only the other head, the shorter snake loses; ");
        buffer_printf(out, "between equals, %s does. ", tie_losers[settings->contact.tie]);
    } else if (settings->contact.head_on == HEAD_ON_BLOCK) {
        buffer_add(out, "But a step that would touch only the other head is not allowed. ");
    }
}

static void explain_stops(Buffer *out, const Side *side) {
    const Rules *rules = side->rules;
    const Settings *settings = &rules->settings;
    const int limit = rules_turn_limit(rules);
    if (!rules_may_repeat(rules) && limit == 0) {
        return;
    }
    buffer_add(out, "The game stops");
    const char *joint = "";
    if (rules_may_repeat(rules)) {
        buffer_printf(out, " when a position has stood %d times", settings->end.repetition);
        joint = ", or";
    }
    if (limit > 0) {
        buffer_printf(out, "%s after %d turn%s", joint, limit, plural(limit));
    }
    if (rules_solo(rules)) {
        buffer_add(out, ". ");
    } else if (settings->end.tiebreak == TIEBREAK_DRAW) {
        buffer_add(out, ". That is a draw. ");
    } else if (settings->end.tiebreak == TIEBREAK_LONGER) {
        buffer_add(out, ". The longer snake then wins; equal lengths draw. ");
    } else {
        buffer_printf(out, ". %s then wins, by having lasted. ",
                      player_name(settings->end.tiebreak == TIEBREAK_ORANGE ? ORANGE : BLUE));
    }
}

static void side_init(Side *side, const Rules *rules, Player player) {
    const Settings *settings = &rules->settings;
    unsigned clauses = 0;
    for (int i = 0; i < settings->clause_count; i++) {
        const Condition when = settings->clauses[i].when;
        if (condition_is_side(when) && when.players >> player & 1) {
            clauses |= 1U << i;
        }
    }
    const int goal = clause_among(settings, clauses, KEY_END_GOAL);
    side->rules = rules;
    side->goal = goal < 0 ? PLAIN_GOAL : 1U << goal;
    settings_resolve(&side->settings, settings, clauses);
}

static void explain_exceptions(Buffer *out, const Side *side) {
    const Rules *rules = side->rules;
    bool named[KEY_COUNT] = {false};
    bool rivals = false;
    const int start = out->length;
    for (int i = 0; i < rules->settings.clause_count; i++) {
        const Clause *clause = &rules->settings.clauses[i];
        if (!condition_is_side(clause->when) && !clause_idle_reason(rules, i)) {
            explain_clause(out, rules, i, clause_players(rules, i));
            buffer_add(out, ". ");
            rivals |= named[clause->key];
            named[clause->key] = true;
        }
    }
    if (rivals) {
        buffer_add(out,
                   "These are judged as the move begins, and where two differ the later counts. ");
    } else if (out->length > start) {
        buffer_add(out, "These are judged as the move begins. ");
    }
}

static const struct {
    const char *label;
    void (*explain)(Buffer *out, const Side *side);
} topics[TOPICS] = {
    [TOPIC_BOARD] = {"Board", explain_board},
    [TOPIC_RINGS] = {"Rings", explain_rings},
    [TOPIC_START] = {"Start", explain_start},
    [TOPIC_MOVE] = {"Move", explain_move},
    [TOPIC_BODY] = {"Body", explain_body},
    [TOPIC_DASH] = {"Dash", explain_dash},
    [TOPIC_BITE] = {"Bite", explain_bite},
    [TOPIC_GROWTH] = {"Growth", explain_growth},
    [TOPIC_FOOD] = {"Food", explain_food},
    [TOPIC_LENGTH] = {"Length", explain_length},
    [TOPIC_GOAL] = {"Goal", explain_goal},
    [TOPIC_EXCEPTIONS] = {"Except", explain_exceptions},
    [TOPIC_WINNING] = {"Winning", explain_winning},
    [TOPIC_LIMITS] = {"Limits", explain_stops},
};

void explain_topic(Buffer *out, const Rules *rules, Topic topic, Player player) {
    Side side;
    side_init(&side, rules, rules_solo(rules) ? ORANGE : player);
    topics[topic].explain(out, &side);
}

static void write_topic(Buffer *out, const Rules *rules, Topic topic) {
    Buffer texts[PLAYERS] = {{0}};
    explain_topic(&texts[ORANGE], rules, topic, ORANGE);
    explain_topic(&texts[BLUE], rules, topic, BLUE);
    const bool same = slice_equal(buffer_slice(&texts[ORANGE]), buffer_slice(&texts[BLUE]));
    for (Player player = ORANGE; player < NOBODY; player++) {
        const Slice text = slice_trim(buffer_slice(&texts[player]));
        if (text.length > 0 && !same) {
            buffer_printf(out, "%s\t%s only: %.*s\n", topics[topic].label, player_name(player),
                          SLICE_ARGS(text));
        } else if (text.length > 0 && player == ORANGE) {
            buffer_printf(out, "%s\t%.*s\n", topics[topic].label, SLICE_ARGS(text));
        }
        buffer_destroy_into(&texts[player], out);
    }
}

void explain_rules(Buffer *out, const Rules *rules) {
    for (Topic topic = 0; topic < TOPICS; topic++) {
        write_topic(out, rules, topic);
    }
}

void explain_essentials(Buffer *out, const Rules *rules) {
    static const Topic essentials[] = {TOPIC_WINNING, TOPIC_GOAL,       TOPIC_MOVE,  TOPIC_DASH,
                                       TOPIC_BITE,    TOPIC_EXCEPTIONS, TOPIC_LIMITS};
    for (int i = 0; i < COUNT_OF(essentials); i++) {
        write_topic(out, rules, essentials[i]);
    }
}

void explain_aim(Buffer *out, const Rules *rules) {
    const Settings *settings = &rules->settings;
    if (rules_solo(rules)) {
        buffer_add(out, "Grow as long as you can.");
        return;
    }
    buffer_add(out, "A head that touches the other snake loses, so lay your body in its way.");
    if (rules_have_goals(rules)) {
        buffer_add(out, " Reaching a goal wins too.");
    } else if (setting_most(settings, KEY_CONTACT_BITE) > 0) {
        buffer_add(out, " Guard your tail: it can be bitten.");
    } else if (settings->contact.head_on == HEAD_ON_SHORTER) {
        buffer_add(out, " But the longer snake wins head to head.");
    } else if (settings->board.shrink > 0) {
        buffer_add(out, " The board closes in as you play.");
    } else if (setting_most(settings, KEY_END_HUNGER) > 0) {
        buffer_add(out, " Keep growing, or hunger shortens you.");
    }
}
