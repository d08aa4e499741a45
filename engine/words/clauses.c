#include "words/clauses.h"

#include "variant/keys.h"
#include "variant/values.h"
#include "words/refusal.h"

static void list_spaces(Buffer *out, const Board *board, const Space *spaces, int count) {
    for (int i = 0; i < count; i++) {
        buffer_add_separator(out, i, count, "or");
        buffer_add(out, space_name(board, spaces[i]).text);
    }
}

void explain_goals(Buffer *out, const Rules *rules, unsigned lines) {
    Space spaces[MAX_SPACES];
    int count = 0;
    for (Space space = 0; space < rules->board.spaces; space++) {
        if (rules->goal_lines[space] & lines) {
            spaces[count++] = space;
        }
    }
    list_spaces(out, &rules->board, spaces, count);
}

static void explain_range(Buffer *out, const char *one, const char *several, Range range) {
    if (range.low == range.high) {
        buffer_printf(out, "%s %d ", one, range.low);
    } else if (range.high < NO_LIMIT) {
        buffer_printf(out, "%s %d to %d ", several, max_int(range.low, 1), range.high);
    } else if (range.low > 0) {
        buffer_printf(out, "%s %d and up ", several, range.low);
    }
}

static void explain_spaces(Buffer *out, const Rules *rules, int clause) {
    Space spaces[MAX_SPACES];
    int count = 0;
    for (Space space = 0; space < rules->board.spaces; space++) {
        if (rules->zone_clauses[rules->zone[space]] >> clause & 1) {
            spaces[count++] = space;
        }
    }
    buffer_add(out, "from ");
    list_spaces(out, &rules->board, spaces, count);
    buffer_add(out, " ");
}

/* Each part ends in a blank. The spaces after "on" are left out. */
static void explain_condition(Buffer *out, const Rules *rules, const Condition *when,
                              unsigned players) {
    const char *lead = when->leads >> LEAD_LONGER & 1 ? "longer" : "shorter";
    const bool names_player = !rules_solo(rules) && players != ALWAYS.players;
    if (names_player) {
        buffer_printf(out, "for %s ", player_name(players >> ORANGE & 1 ? ORANGE : BLUE));
    }
    if (when->leads != ALWAYS.leads && names_player) {
        buffer_printf(out, "when %s ", lead);
    } else if (when->leads != ALWAYS.leads) {
        buffer_printf(out, "for the %s snake ", lead);
    }
    explain_range(out, "at length", "at lengths", when->length);
    explain_range(out, "in turn", "in turns", when->move);
    if (when->after_dash) {
        buffer_add(out, "after a dash ");
    }
}

/* Each reads "a dash costs 2 segments", with the ending after it, or has other words for 0. */
static const struct {
    const char *opening;
    const char *unit;
    const char *ending;
    const char *if_zero;
} numbers[KEY_COUNT] = {
    [KEY_DASH_STEPS] = {"a dash is", "step", "", "there is no dash"},
    [KEY_DASH_COST] = {"a dash costs", "segment", "", "a dash costs nothing"},
    [KEY_DASH_MIN_LENGTH] = {"a dash needs", "segment", "", ""},
    [KEY_DASH_REST] = {"a dash needs", "normal move", " after it", "a dash needs no rest after it"},
    [KEY_GROWTH_MAX_LENGTH] = {"a snake grows to", "segment", " at most", ""},
    [KEY_CONTACT_BITE] = {"the head may bite off up to", "segment", " of the other's tail",
                          "there is no biting"},
    [KEY_END_HUNGER] = {"hunger takes a segment after", "move", " without growth",
                        "there is no hunger"},
    [KEY_END_TARGET_LENGTH] = {"ending a move with", "segment", " wins", "no length wins"},
};

static void explain_number(Buffer *out, Key key, int number) {
    if (number == 0) {
        buffer_add(out, numbers[key].if_zero);
    } else {
        buffer_printf(out, "%s %d %s%s%s", numbers[key].opening, number, numbers[key].unit,
                      plural(number), numbers[key].ending);
    }
}

static void explain_value(Buffer *out, const Settings *settings, Key key) {
    static const char *const own_body[] = {[SELF_CROSS] = "may cross",
                                           [SELF_PASS] = "may pass over, but not end on,",
                                           [SELF_BLOCK] = "may not step onto",
                                           [SELF_CRASH] = "loses on"};
    static const char *const headings[] = {
        [HEADING_ANY] = "may go any way", [HEADING_AHEAD] = "must begin straight ahead"};
    if (numbers[key].opening) {
        explain_number(out, key, setting_most(settings, key));
        return;
    }
    switch (key) {
    case KEY_MOVE_STEPS:
        buffer_printf(out, "a move is %s", steps_text(settings->move.steps, "step").text);
        break;
    case KEY_MOVE_BENDS:
        buffer_printf(out, "a move %s", bends_text(settings->move.bends));
        break;
    case KEY_MOVE_DIRECTION:
        buffer_printf(out, "a move %s", headings[settings->move.direction]);
        break;
    case KEY_MOVE_REVERSE:
        buffer_printf(out, "a step may %sgo straight back", settings->move.reverse ? "" : "not ");
        break;
    case KEY_MOVE_SELF:
        buffer_printf(out, "the head %s its own body", own_body[settings->move.self]);
        break;
    case KEY_DASH_DIRECTION:
        buffer_printf(out, "a dash %s", headings[settings->dash.direction]);
        break;
    case KEY_DASH_BENDS:
        buffer_printf(out, "a dash %s", bends_text(settings->dash.bends));
        break;
    case KEY_DASH_DROP:
        buffer_add(out, settings->dash.drop
                            ? "a dash leaves a pellet on each space that its cost empties"
                            : "a dash leaves no food");
        break;
    default:
        buffer_printf(out, "%s is ", key_name(key).text);
        setting_write(out, settings, key);
        break;
    }
}

/* `start` is where the clause's conditions begin in the buffer. */
static void explain_consequence(Buffer *out, int start, const Rules *rules, int index) {
    const Clause *clause = &rules->settings.clauses[index];
    Settings settings;
    settings_resolve(&settings, &rules->settings, 1U << index);
    if (out->length > start && !out->failed) {
        out->length--;
        buffer_add(out, ", ");
    }
    if (clause->key != KEY_END_GOAL) {
        explain_value(out, &settings, clause->key);
    } else if (settings.end.goal.count == 0) {
        buffer_add(out, "there is no goal");
    } else {
        buffer_add(out, "ending a move on ");
        explain_goals(out, rules, 1U << index);
        buffer_add(out, " wins");
    }
}

void explain_clause(Buffer *out, const Rules *rules, int index, unsigned players) {
    const Condition *when = &rules->settings.clauses[index].when;
    const int start = out->length;
    explain_condition(out, rules, when, players);
    if (when->spaces[0]) {
        explain_spaces(out, rules, index);
    }
    explain_consequence(out, start, rules, index);
    if (!out->failed) {
        out->data[start] = upper(out->data[start]);
    }
}

void explain_clause_here(Buffer *out, const Rules *rules, int index) {
    const Condition *when = &rules->settings.clauses[index].when;
    const int start = out->length;
    explain_condition(out, rules, when, when->players);
    if (when->spaces[0]) {
        buffer_add(out, "from here ");
    }
    explain_consequence(out, start, rules, index);
}
