#include "variant/compare.h"

#include "variant/values.h"

static Space first_part(const Rules *rules, Space space) {
    Space first = 0;
    while (rules->area[first] != rules->area[space]) {
        first++;
    }
    return first;
}

static bool space_differs(const Rules *a, const Rules *b, Key key, Space space) {
    if (key == KEY_END_GOAL) {
        return a->goal_lines[space] != b->goal_lines[space];
    }
    if (key == KEY_BOARD_WALLS) {
        return a->wall[space] != b->wall[space];
    }
    return rules_growth_at(a, space) != rules_growth_at(b, space) ||
           (rules_growth_at(a, space) != 0 && first_part(a, space) != first_part(b, space));
}

bool rules_differ_in(const Rules *a, const Rules *b, Key key) {
    const bool same_board =
        setting_equal(&a->settings, &b->settings, KEY_BOARD_SIZE) && a->board.grid == b->board.grid;
    const bool plain_goal =
        key == KEY_END_GOAL && a->settings.clause_count + b->settings.clause_count == 0;
    if (!same_board || (key != KEY_BOARD_WALLS && key != KEY_GROWTH_SPACES && !plain_goal)) {
        return !setting_equal(&a->settings, &b->settings, key);
    }
    for (Space space = 0; space < a->board.spaces; space++) {
        if (space_differs(a, b, key, space)) {
            return true;
        }
    }
    return false;
}

bool rules_play_alike(const Rules *a, const Rules *b) {
    for (Key key = KEY_FIRST_RULE; key < KEY_COUNT; key++) {
        if (rules_differ_in(a, b, key)) {
            return false;
        }
    }
    return true;
}

static int spaces_covered(const Rules *rules) {
    int count = 0;
    for (Space space = 0; space < rules->board.spaces; space++) {
        if (rules->area[space] != NO_AREA) {
            count++;
        }
    }
    return count;
}

bool rules_shift_growth(const Rules *rules, const Rules *base) {
    return setting_equal(&rules->settings, &base->settings, KEY_GROWTH_SPACES) &&
           (rules->areas != base->areas || spaces_covered(rules) != spaces_covered(base));
}

bool rules_explain_growth_shift(Buffer *out, const Rules *rules, const Rules *base) {
    if (!rules_shift_growth(rules, base)) {
        return false;
    }
    buffer_add(out, "On this board \"");
    setting_write(out, &rules->settings, KEY_GROWTH_SPACES);
    buffer_printf(out, "\" gives %d growth space%s on %d spaces, not %d on %d.", rules->areas,
                  plural(rules->areas), spaces_covered(rules), base->areas, spaces_covered(base));
    return true;
}
