#include "words/explain.h"

#include "variant/situations.h"
#include "variant/values.h"
#include "words/clauses.h"
#include "words/refusal.h"

void explain_area(Buffer *out, const Rules *rules, int area) {
    Space centre[DIRECTIONS];
    const int centre_count = board_centre(&rules->board, centre);
    int in_centre = 0;
    for (int i = 0; i < centre_count; i++) {
        in_centre += rules->area[centre[i]] == area;
    }
    const int start = out->length;
    int parts = 0;
    for (Space space = 0; space < rules->board.spaces; space++) {
        if (rules->area[space] == area) {
            buffer_printf(out, "%s%s", parts++ > 0 ? "+" : "",
                          space_name(&rules->board, space).text);
        }
    }
    if (parts > 1 && parts == centre_count && parts == in_centre) {
        out->length = start;
        buffer_add(out, "the centre");
    }
}

static void explain_board(Buffer *out, const Rules *rules) {
    const Board *board = &rules->board;
    const bool walls = rules->settings.board.walls.count > 0 || rules->settings.board.shrink > 0;
    buffer_printf(out, "Board\t%d columns by %d rows of %s. A step goes %s, %s, %s or %s. ",
                  board->columns, board->rows, board->grid == GRID_DIAMOND ? "diamonds" : "squares",
                  direction_name(board->grid, 0), direction_name(board->grid, 1),
                  direction_name(board->grid, 2), direction_name(board->grid, 3));
    if (rules->settings.board.edges == EDGES_WRAP) {
        buffer_printf(out, "Opposite edges are joined%s.\n",
                      walls ? ", but walls block the way" : "");
    } else {
        buffer_printf(out, "A step off the board%s %s.\n", walls ? " or into a wall" : "",
                      rules->settings.board.edges == EDGES_CRASH ? "loses" : "is not allowed");
    }
    if (rules->settings.board.shrink > 0) {
        buffer_printf(out,
                      "Rings\tAfter every %d turn%s, the outermost open ring of spaces closes. "
                      "It is then a wall, but segments on it stay, and a head may step off it.\n",
                      rules->settings.board.shrink, plural(rules->settings.board.shrink));
    }
}

static void explain_placing(Buffer *out, const Rules *rules) {
    const int length = rules->settings.setup.length;
    const bool pie = rules_have_pie(rules);
    buffer_printf(out,
                  pie ? "One player places both snakes, of %d segment%s each: Orange's "
                      : "Orange places a snake of %d segment%s, ",
                  length, plural(length));
    narrate_home(out, rules, ORANGE);
    if (!rules_solo(rules)) {
        buffer_add(out, pie ? ", and Blue's " : ". Then Blue does, ");
        narrate_home(out, rules, BLUE);
    }
    buffer_add(out, pie ? ". The other player then chooses which to play. " : ". ");
}

static void explain_start(Buffer *out, const Rules *rules) {
    buffer_add(out, "Start\t");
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
    buffer_add(out, rules_solo(rules) ? "Orange plays alone.\n"
                                      : "Orange moves first; a turn is a move by each.\n");
}

/* One player's rules, but for the lines that ask for more than a colour. */
typedef struct {
    const Rules *rules;
    Settings settings;
    unsigned goal;
} Side;

static void explain_move(Buffer *out, const Side *side) {
    const struct move_settings *move = &side->settings.move;
    buffer_printf(out, "Take %s, %sin any direction%s.", steps_text(move->steps, "step").text,
                  move->steps.high > 1 ? "each " : "",
                  move->reverse ? ", even straight back" : " but straight back");
    if (!move->reverse && (side->settings.contact.bite > 0 || side->settings.end.hunger > 0 ||
                           side->settings.setup.length == 1)) {
        buffer_add(out, " A head with no body may turn back.");
    }
}

static void explain_body(Buffer *out, const Side *side) {
    static const char *const own_body[] = {
        [SELF_CROSS] = "A snake may cross its own body.",
        [SELF_PASS] = "The head may pass over its own body, but not end the move on it.",
        [SELF_BLOCK] = "The head may not step onto its own body.",
        [SELF_CRASH] = "A head that steps onto its own body loses.",
    };
    buffer_printf(out, "The body follows. %s", own_body[side->settings.move.self]);
}

static void explain_dash(Buffer *out, const Side *side) {
    const Settings *settings = &side->settings;
    if (settings->dash.steps == 0) {
        return;
    }
    buffer_printf(out, "A snake of %d or more may instead go %d steps %s. ",
                  settings->dash.min_length, settings->dash.steps,
                  settings->dash.direction == DASH_AHEAD ? "straight ahead"
                                                         : "in one straight line");
    if (settings->dash.cost == 0) {
        buffer_add(out, "That costs nothing.");
    } else {
        buffer_printf(out, "It then loses %d segment%s from its tail%s.", settings->dash.cost,
                      plural(settings->dash.cost),
                      settings->dash.drop ? ", left behind as food" : "");
    }
    if (settings->dash.rest > 0) {
        buffer_printf(out, " It must make %d normal move%s before it dashes again.",
                      settings->dash.rest, plural(settings->dash.rest));
    }
}

static void explain_bite(Buffer *out, const Side *side) {
    const int bite = rules_solo(side->rules) ? 0 : side->settings.contact.bite;
    buffer_printf(
        out,
        bite > 1 ? "Touching one of the other snake's last %d segments, but not its head, bites: "
                   "that one and all behind it leave that snake, and are stacked on your tail."
        : bite == 1 ? "Touching the other snake's last segment, unless that is its head, bites it "
                      "off, and it is stacked on your tail."
                    : "",
        bite);
}

static void explain_goal(Buffer *out, const Side *side) {
    const int target = side->settings.end.target_length;
    buffer_printf(out, target > 0 ? "Ending a move with %d segments or more wins. " : "", target);
    if (side->settings.end.goal.count > 0) {
        buffer_add(out, "Ending a move with your head on ");
        explain_goals(out, side->rules, side->goal);
        buffer_add(out, " wins.");
    }
}

static void explain_growth(Buffer *out, const Rules *rules) {
    static const char *const revisits[] = {
        [REVISIT_AFTER_ANOTHER] =
            "Each is then spent for that snake, until it has grown on a different one.",
        [REVISIT_NEVER] = "Each pays a snake only once.",
        [REVISIT_ALWAYS] = "It pays every time that a snake enters it.",
    };
    static const char *const shared_revisits[] = {
        [REVISIT_AFTER_ANOTHER] =
            "Each is then spent for both snakes, until either has grown on a different one.",
        [REVISIT_NEVER] = "Each pays only once, to the first snake there.",
        [REVISIT_ALWAYS] = "It pays every time that a snake enters it.",
    };
    const Settings *settings = &rules->settings;
    buffer_add(out, "Growth\tEntering a growth space adds segments, stacked on the tail:");
    const char *before_amount = " ";
    for (int amount = 1; amount <= MAX_GROWTH_AMOUNT; amount++) {
        int listed = 0;
        for (int area = 0; area < rules->areas; area++) {
            if (rules->area_amount[area] != amount) {
                continue;
            }
            if (listed++ == 0) {
                buffer_printf(out, "%s+%d at ", before_amount, amount);
            } else {
                buffer_add(out, ", ");
            }
            explain_area(out, rules, area);
            before_amount = "; ";
        }
    }
    bool joined = false;
    for (int i = 0; i < settings->growth.spaces.count; i++) {
        joined |=
            settings->growth.spaces.entries[i].joined || settings->growth.spaces.entries[i].centre;
    }
    const bool blocks =
        settings->growth.spent == SPENT_BLOCK && settings->growth.revisit != REVISIT_ALWAYS;
    buffer_printf(
        out, ". %s%s%s\n", joined ? "One that covers several spaces still counts as one. " : "",
        (settings->growth.shared && !rules_solo(rules) ? shared_revisits
                                                       : revisits)[settings->growth.revisit],
        blocks ? " A snake may not enter one that is spent for it." : "");
}

static void explain_food(Buffer *out, const Settings *settings) {
    buffer_add(out, settings_have_pellets(settings) ? "Food\tA pellet adds 1 segment." : "Food\t");
    if (settings->food.count > 0) {
        buffer_printf(out, " The board is kept stocked with %d, on random free spaces.",
                      settings->food.count);
    }
    if (settings->food.runaway > 0) {
        buffer_printf(out,
                      "%sThe orb adds %d. After each move it runs one step from the head that "
                      "moved, and once it is eaten it comes back on a random free space.",
                      settings_have_pellets(settings) ? " " : "", settings->food.runaway);
    }
    buffer_add(out, "\n");
}

static void explain_length(Buffer *out, const Side *side) {
    const Settings *settings = &side->settings;
    if (settings->growth.max_length < MAX_LENGTH) {
        buffer_printf(out, " A snake grows to %d at most.", settings->growth.max_length);
    }
    if (settings->end.hunger > 0) {
        buffer_printf(out, " %d move%s without growth cost%s a segment; with none left, you lose.",
                      settings->end.hunger, plural(settings->end.hunger),
                      settings->end.hunger == 1 ? "s" : "");
    }
}

static void explain_winning(Buffer *out, const Settings *settings) {
    static const char *const tie_losers[] = {
        [TIE_MOVER] = "the mover",
        [TIE_ORANGE] = "Orange",
        [TIE_BLUE] = "Blue",
    };
    buffer_add(out, "Winning\tYou lose if ");
    if (settings->setup.players == 2) {
        buffer_printf(out, "your head steps onto%s the other snake%s, or if ",
                      settings->contact.touch == TOUCH_BESIDE ? " or next to" : "",
                      setting_most(settings, KEY_CONTACT_BITE) > 0 ? " without biting it" : "");
    }
    buffer_add(out, "you have no legal move.");
    if (settings->setup.players == 2 && settings->contact.head_on == HEAD_ON_SHORTER) {
        buffer_printf(out,
                      " But if you touch only the other head, the shorter snake loses; between "
                      "equals, %s does.",
                      tie_losers[settings->contact.tie]);
    } else if (settings->setup.players == 2 && settings->contact.head_on == HEAD_ON_BLOCK) {
        buffer_add(out, " But a step that would touch only the other head is not allowed.");
    }

    buffer_add(out, "\n");
}

static void explain_stops(Buffer *out, const Rules *rules) {
    const Settings *settings = &rules->settings;
    const int limit = rules_turn_limit(rules);
    buffer_add(out, "Limits\tThe game stops");
    if (rules_may_repeat(rules)) {
        buffer_printf(out, " when a position has stood %d times%s", settings->end.repetition,
                      limit > 0 ? ", or" : "");
    }
    if (limit > 0) {
        buffer_printf(out, " after %d turn%s", limit, plural(limit));
    }
    if (rules_solo(rules)) {
        buffer_add(out, ".\n");
    } else if (settings->end.tiebreak == TIEBREAK_DRAW) {
        buffer_add(out, ". That is a draw.\n");
    } else if (settings->end.tiebreak == TIEBREAK_LONGER) {
        buffer_add(out, ". The longer snake then wins; equal lengths draw.\n");
    } else {
        buffer_printf(out, ". %s then wins, by having lasted.\n",
                      player_name(settings->end.tiebreak == TIEBREAK_ORANGE ? ORANGE : BLUE));
    }
}

typedef struct {
    Side sides[PLAYERS];
    Buffer own[PLAYERS]; /* what is true of only one */
} Sides;

static void side_init(Side *side, const Rules *rules, Player player) {
    const Settings *settings = &rules->settings;
    unsigned clauses = 0;
    for (int i = 0; i < settings->clause_count; i++) {
        const Condition when = settings->clauses[i].when;
        clauses |= condition_is_side(when) && when.players >> player & 1 ? 1U << i : 0;
    }
    const int goal = clause_among(settings, clauses, KEY_END_GOAL);
    side->rules = rules;
    side->goal = goal < 0 ? PLAIN_GOAL : 1U << goal;
    settings_resolve(&side->settings, settings, clauses);
}

/* Under its label if it is the same for both players, and else kept for theirs. */
static void explain_topic(Buffer *out, Sides *sides, const char *label,
                          void (*explain)(Buffer *, const Side *)) {
    Buffer texts[PLAYERS] = {{0}};
    explain(&texts[ORANGE], &sides->sides[ORANGE]);
    explain(&texts[BLUE], &sides->sides[BLUE]);
    const bool same = slice_equal(buffer_slice(&texts[ORANGE]), buffer_slice(&texts[BLUE]));
    for (Player player = ORANGE; player < NOBODY; player++) {
        const Slice text = slice_trim(buffer_slice(&texts[player]));
        if (text.length > 0 && !same) {
            buffer_printf(&sides->own[player], " %.*s", SLICE_ARGS(text));
        } else if (text.length > 0 && player == ORANGE) {
            buffer_printf(out, "%s\t%.*s\n", label, SLICE_ARGS(text));
        }
        buffer_destroy(&texts[player]);
    }
}

static void explain_exceptions(Buffer *out, const Rules *rules) {
    bool named[KEY_COUNT] = {false};
    bool rivals = false;
    const int start = out->length;
    for (int i = 0; i < rules->settings.clause_count; i++) {
        const Clause *clause = &rules->settings.clauses[i];
        if (!condition_is_side(clause->when) && !clause_idle_reason(rules, i)) {
            buffer_add(out, out->length > start ? " " : "Except\t");
            explain_clause(out, rules, i, clause_players(rules, i));
            buffer_add(out, ".");
            rivals |= named[clause->key];
            named[clause->key] = true;
        }
    }
    buffer_printf(out, out->length > start ? " These are judged as the move begins%s.\n" : "",
                  rivals ? ", and where two differ the later counts" : "");
}

static Sides sides_of(const Rules *rules) {
    Sides sides = {0};
    side_init(&sides.sides[ORANGE], rules, ORANGE);
    side_init(&sides.sides[BLUE], rules, rules_solo(rules) ? ORANGE : BLUE);
    return sides;
}

/* What the topics kept for each player, which this frees; and then the other conditions. */
static void explain_differences(Buffer *out, Sides *sides) {
    for (Player player = ORANGE; player < NOBODY; player++) {
        buffer_printf(out, sides->own[player].length > 0 ? "%s\t%s\n" : "", player_name(player),
                      slice_trim(buffer_slice(&sides->own[player])).at);
        buffer_destroy(&sides->own[player]);
    }
    explain_exceptions(out, sides->sides[ORANGE].rules);
}

void explain_essentials(Buffer *out, const Rules *rules) {
    Sides sides = sides_of(rules);
    explain_winning(out, &rules->settings);
    explain_topic(out, &sides, "Goal", explain_goal);
    explain_topic(out, &sides, "Move", explain_move);
    explain_topic(out, &sides, "Dash", explain_dash);
    explain_topic(out, &sides, "Bite", explain_bite);
    explain_differences(out, &sides);
}

void explain_rules(Buffer *out, const Rules *rules) {
    const Settings *settings = &rules->settings;
    explain_board(out, rules);
    explain_start(out, rules);
    Sides sides = sides_of(rules);
    explain_topic(out, &sides, "Move", explain_move);
    explain_topic(out, &sides, "Body", explain_body);
    explain_topic(out, &sides, "Dash", explain_dash);
    explain_topic(out, &sides, "Bite", explain_bite);
    if (rules->areas > 0) {
        explain_growth(out, rules);
    }
    if (settings_have_pellets(settings) || settings->food.runaway > 0) {
        explain_food(out, settings);
    }
    explain_topic(out, &sides, "Length", explain_length);
    explain_topic(out, &sides, "Goal", explain_goal);
    explain_differences(out, &sides);
    explain_winning(out, settings);
    if (rules_may_repeat(rules) || rules_turn_limit(rules) > 0) {
        explain_stops(out, rules);
    }
}
