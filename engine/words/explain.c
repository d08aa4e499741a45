#include "words/explain.h"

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

static void explain_moves(Buffer *out, const Settings *settings) {
    static const char *const own_body[] = {
        [SELF_CROSS] = "A snake may cross its own body.",
        [SELF_PASS] = "The head may pass over its own body, but not end the move on it.",
        [SELF_BLOCK] = "The head may not step onto its own body.",
        [SELF_CRASH] = "A head that steps onto its own body loses.",
    };
    buffer_printf(out, "Move\tTake %d step%s, %sin any direction%s. The body follows. %s\n",
                  settings->move.steps, plural(settings->move.steps),
                  settings->move.steps > 1 ? "each " : "",
                  settings->move.reverse ? ", even straight back" : " but straight back",
                  own_body[settings->move.self]);
    if (settings->dash.steps == 0) {
        return;
    }
    buffer_printf(out, "Dash\tA snake of %d or more may instead go %d steps %s. ",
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
    buffer_add(out, "\n");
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
                      " The orb adds %d. After each move it runs one step from the head that "
                      "moved, and once it is eaten it comes back on a random free space.",
                      settings->food.runaway);
    }
    buffer_add(out, "\n");
}

static void explain_length(Buffer *out, const Settings *settings) {
    buffer_add(out, "Length\t");
    if (settings->growth.max_length < MAX_LENGTH) {
        buffer_printf(out, " A snake grows to %d at most.", settings->growth.max_length);
    }
    if (settings->end.hunger > 0) {
        buffer_printf(out, " %d move%s without growth cost%s a segment; with none left, you lose.",
                      settings->end.hunger, plural(settings->end.hunger),
                      settings->end.hunger == 1 ? "s" : "");
    }
    buffer_add(out, "\n");
}

static void explain_winning(Buffer *out, const Settings *settings) {
    static const char *const tie_losers[] = {
        [TIE_MOVER] = "the mover",
        [TIE_ORANGE] = "Orange",
        [TIE_BLUE] = "Blue",
    };
    buffer_add(out, "Winning\tYou lose if ");
    if (settings->setup.players == 2) {
        buffer_printf(out, "your head steps onto%s the other snake, or if ",
                      settings->contact.touch == TOUCH_BESIDE ? " or next to" : "");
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
    if (settings->end.target_length > 0) {
        buffer_printf(out, " Ending a move with %d segments or more wins.",
                      settings->end.target_length);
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
    } else {
        buffer_add(out, ". The longer snake then wins; equal lengths draw.\n");
    }
}

void explain_rules(Buffer *out, const Rules *rules) {
    const Settings *settings = &rules->settings;
    explain_board(out, rules);
    explain_start(out, rules);
    explain_moves(out, settings);
    if (rules->areas > 0) {
        explain_growth(out, rules);
    }
    if (settings_have_pellets(settings) || settings->food.runaway > 0) {
        explain_food(out, settings);
    }
    if (settings->growth.max_length < MAX_LENGTH || settings->end.hunger > 0) {
        explain_length(out, settings);
    }
    explain_winning(out, settings);
    if (rules_may_repeat(rules) || rules_turn_limit(rules) > 0) {
        explain_stops(out, rules);
    }
}
