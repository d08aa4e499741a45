#include "words/clauses.h"

#include "variant/keys.h"
#include "variant/values.h"
#include "words/refusal.h"

void explain_goals(Buffer *out, const Rules *rules, unsigned lines) {
    int count = 0;
    for (Space space = 0; space < rules->board.spaces; space++) {
        count += (rules->goal_lines[space] & lines) != 0;
    }
    for (int space = 0, listed = 0; space < rules->board.spaces; space++) {
        if (rules->goal_lines[space] & lines) {
            buffer_add_separator(out, listed++, count, "or");
            buffer_add(out, space_name(&rules->board, (Space)space).text);
        }
    }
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
    for (int i = 0; i < count; i++) {
        buffer_add_separator(out, i, count, "or");
        buffer_add(out, space_name(&rules->board, spaces[i]).text);
    }
    buffer_add(out, " ");
}

/* Each part ends in a blank. The spaces after "on" are left out. */
static void explain_condition(Buffer *out, const Condition *when, unsigned players) {
    const char *lead = when->leads >> LEAD_LONGER & 1 ? "longer" : "shorter";
    if (players != ALWAYS.players) {
        buffer_printf(out, "for %s ", player_name(players >> ORANGE & 1 ? ORANGE : BLUE));
    }
    if (when->leads != ALWAYS.leads) {
        buffer_printf(out, players == ALWAYS.players ? "for the %s snake " : "when %s ", lead);
    }
    explain_range(out, "at length", "at lengths", when->length);
    explain_range(out, "in turn", "in turns", when->move);
    buffer_add(out, when->after_dash ? "after a dash " : "");
}

static void explain_number(Buffer *out, int number, const char *if_off, const char *before,
                           const char *unit, const char *after) {
    if (number == 0) {
        buffer_add(out, if_off);
    } else {
        buffer_printf(out, "%s %d %s%s%s", before, number, unit, plural(number), after);
    }
}

static void explain_heading(Buffer *out, const char *kind, Heading heading) {
    buffer_printf(out, "a %s %s", kind,
                  heading == HEADING_AHEAD ? "must begin straight ahead" : "may go any way");
}

static void explain_value(Buffer *out, const Settings *settings, Key key) {
    static const char *const own_body[] = {[SELF_CROSS] = "may cross",
                                           [SELF_PASS] = "may pass over, but not end on,",
                                           [SELF_BLOCK] = "may not step onto",
                                           [SELF_CRASH] = "loses on"};
    switch (key) {
    case KEY_MOVE_STEPS:
        buffer_printf(out, "a move is %s", steps_text(settings->move.steps, "step").text);
        break;
    case KEY_MOVE_BENDS:
        buffer_printf(out, "a move %s", bends_text(settings->move.bends));
        break;
    case KEY_MOVE_DIRECTION:
        explain_heading(out, "move", settings->move.direction);
        break;
    case KEY_MOVE_REVERSE:
        buffer_printf(out, "a step may %sgo straight back", settings->move.reverse ? "" : "not ");
        break;
    case KEY_MOVE_SELF:
        buffer_printf(out, "the head %s its own body", own_body[settings->move.self]);
        break;
    case KEY_DASH_STEPS:
        explain_number(out, settings->dash.steps, "there is no dash", "a dash is", "step", "");
        break;
    case KEY_DASH_COST:
        explain_number(out, settings->dash.cost, "a dash costs nothing", "a dash costs", "segment",
                       "");
        break;
    case KEY_DASH_MIN_LENGTH:
        explain_number(out, settings->dash.min_length, "", "a dash needs", "segment", "");
        break;
    case KEY_DASH_DIRECTION:
        explain_heading(out, "dash", settings->dash.direction);
        break;
    case KEY_DASH_BENDS:
        buffer_printf(out, "a dash %s", bends_text(settings->dash.bends));
        break;
    case KEY_DASH_DROP:
        buffer_add(out, settings->dash.drop
                            ? "a dash leaves a pellet on each space that its cost empties"
                            : "a dash leaves no food");
        break;
    case KEY_DASH_REST:
        explain_number(out, settings->dash.rest, "a dash needs no rest after it", "a dash needs",
                       "normal move", " after it");
        break;
    case KEY_GROWTH_MAX_LENGTH:
        explain_number(out, settings->growth.max_length, "", "a snake grows to", "segment",
                       " at most");
        break;
    case KEY_CONTACT_BITE:
        explain_number(out, settings->contact.bite, "there is no biting",
                       "the head may bite off up to", "segment", " of the other's tail");
        break;
    case KEY_END_HUNGER:
        explain_number(out, settings->end.hunger, "there is no hunger",
                       "hunger takes a segment after", "move", " without growth");
        break;
    case KEY_END_TARGET_LENGTH:
        explain_number(out, settings->end.target_length, "no length wins", "ending a move with",
                       "segment", " wins");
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
    explain_condition(out, when, rules_solo(rules) ? ALWAYS.players : players);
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
    explain_condition(out, when, rules_solo(rules) ? ALWAYS.players : when->players);
    buffer_add(out, when->spaces[0] ? "from here " : "");
    explain_consequence(out, start, rules, index);
}
