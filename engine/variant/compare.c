#include "variant/compare.h"

#include "variant/values.h"

static Space first_part(const Rules *rules, Space space) {
    Space first = 0;
    while (rules->area[first] != rules->area[space]) {
        first++;
    }
    return first;
}

static int worth(const Rules *rules, Space space) {
    return rules->area[space] == NO_AREA ? 0 : rules->area_amount[rules->area[space]];
}

bool rules_differ_in(const Rules *a, const Rules *b, Key key) {
    const bool same_board =
        setting_equal(&a->settings, &b->settings, KEY_BOARD_SIZE) && a->board.grid == b->board.grid;
    const bool plain_goal =
        key == KEY_END_GOAL && a->settings.clause_count + b->settings.clause_count == 0;
    if (!same_board || (key != KEY_BOARD_WALLS && key != KEY_GROWTH_SPACES && !plain_goal)) {
        return !setting_equal(&a->settings, &b->settings, key);
    }
    bool differ = false;
    for (Space space = 0; space < a->board.spaces; space++) {
        differ |= plain_goal ? a->goal_lines[space] != b->goal_lines[space]
                  : key == KEY_BOARD_WALLS
                      ? a->wall[space] != b->wall[space]
                      : worth(a, space) != worth(b, space) ||
                            (worth(a, space) > 0 && first_part(a, space) != first_part(b, space));
    }
    return differ;
}

bool rules_play_alike(const Rules *a, const Rules *b) {
    Key key = KEY_FIRST_RULE;
    while (key < KEY_COUNT && !rules_differ_in(a, b, key)) {
        key++;
    }
    return key == KEY_COUNT;
}

static int spaces_covered(const Rules *rules) {
    int count = 0;
    for (Space space = 0; space < rules->board.spaces; space++) {
        count += rules->area[space] != NO_AREA;
    }
    return count;
}

bool rules_explain_growth_shift(Buffer *out, const Rules *rules, const Rules *base) {
    if (!setting_equal(&rules->settings, &base->settings, KEY_GROWTH_SPACES) ||
        (rules->areas == base->areas && spaces_covered(rules) == spaces_covered(base))) {
        return false;
    }
    buffer_add(out, "On this board \"");
    setting_write(out, &rules->settings, KEY_GROWTH_SPACES);
    buffer_printf(out, "\" gives %d growth space%s on %d spaces, not %d on %d.", rules->areas,
                  plural(rules->areas), spaces_covered(rules), base->areas, spaces_covered(base));
    return true;
}
