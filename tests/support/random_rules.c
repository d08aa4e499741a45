#include "support/random_rules.h"

#include "game/compile.h"
#include "moves/route_table_build.h"
#include "variant/keys.h"
#include "variant/values.h"

#include <stdio.h>
#include <stdlib.h>

static bool one_in(Rng *rng, int odds) {
    return rng_below(rng, odds) == 0;
}

static int between(Rng *rng, int low, int high) {
    return low + rng_below(rng, high - low + 1);
}

static void write_spaces(Buffer *out, Rng *rng, const Board *board, KeyType type) {
    Space space = (Space)rng_below(rng, board->spaces);
    for (int left = between(rng, 1, 4); left > 0 && space != NOWHERE; left--) {
        buffer_printf(out, "%s%s", type != TYPE_BODY && one_in(rng, 3) ? "*" : "",
                      space_name(board, space).text);
        const Space beside = board->next[space][rng_below(rng, DIRECTIONS)];
        if (type == TYPE_GROWTH && beside != NOWHERE && one_in(rng, 4)) {
            buffer_printf(out, "+%s", space_name(board, beside).text);
        }
        if (type == TYPE_GROWTH && one_in(rng, 2)) {
            buffer_printf(out, ":%s%d", one_in(rng, 3) ? "-" : "",
                          between(rng, 1, one_in(rng, 8) ? 9 : 3));
        }
        buffer_add(out, " ");
        space = type == TYPE_BODY ? beside : (Space)rng_below(rng, board->spaces);
    }
}

/* Drawn from the table of settings, so that a new one is covered without a word here. */
static void write_value(Buffer *out, Rng *rng, const Settings *so_far, Key key, int largest) {
    const KeyInfo *info = key_info(key);
    int choices = 0;
    Board board;
    switch (info->type) {
    case TYPE_SIZE:
        buffer_printf(out, "%dx%d", between(rng, MIN_SIDE, largest),
                      between(rng, MIN_SIDE, largest));
        break;
    case TYPE_RANGE: {
        const int low = between(rng, info->low, info->high);
        buffer_printf(out, "%d..%d", low, one_in(rng, 2) ? low : between(rng, low, info->high));
        break;
    }
    case TYPE_FLAG:
        buffer_add(out, one_in(rng, 4) ? "no" : "yes");
        break;
    case TYPE_CHOICE:
        while (info->choices[choices]) {
            choices++;
        }
        buffer_add(out, info->choices[rng_below(rng, choices)]);
        break;
    case TYPE_BODY:
    case TYPE_SPACES:
    case TYPE_GROWTH:
        board_init(&board, so_far);
        write_spaces(out, rng, &board, info->type);
        break;
    default:
        buffer_printf(out, "%d",
                      between(rng, info->low - (info->type == TYPE_NUMBER_OR_OFF),
                              one_in(rng, 8) ? info->high : min_int(info->high, 12)));
        break;
    }
}

static void draw_clause(Settings *settings, Rng *rng) {
    static const char *const terms[] = {"orange",     "blue",      "longer",     "shorter",
                                        "after dash", "length 4",  "length 5..", "length ..3",
                                        "move 1",     "move 2..4", "move 6.."};
    Key key = KEY_NONE;
    while (key == KEY_NONE || !key_info(key)->conditional) {
        key = (Key)rng_below(rng, KEY_COUNT);
    }
    Buffer text = {0};
    Condition when;
    buffer_printf(&text, "when %s", terms[rng_below(rng, COUNT_OF(terms))]);
    buffer_printf(&text, one_in(rng, 4) ? " and %s" : "", terms[rng_below(rng, COUNT_OF(terms))]);
    if (one_in(rng, 4)) {
        Board board;
        board_init(&board, settings);
        buffer_add(&text, " and on ");
        write_spaces(&text, rng, &board, TYPE_SPACES);
    }
    if (!condition_parse(&when, buffer_slice(&text), &(Problem){0})) {
        abort();
    }
    buffer_clear(&text);
    write_value(&text, rng, settings, key, 0);
    setting_parse_when(settings, key, when, buffer_slice(&text), &(Problem){0});
    buffer_destroy(&text);
}

static void draw_settings(Settings *settings, Rng *rng, int largest) {
    const bool fixed = one_in(rng, 3);
    settings_default(settings);
    snprintf(settings->variant.name, NAME_SIZE, "Random");
    for (Key key = KEY_FIRST_RULE; key < KEY_COUNT; key++) {
        bool changed = key == KEY_BOARD_SIZE || key == KEY_GROWTH_SPACES ||
                       one_in(rng, key == KEY_END_GOAL ? 6 : 3);
        if (key_info(key)->type == TYPE_BODY) {
            changed = fixed && (key == KEY_SETUP_ORANGE || settings->setup.players == 2);
        }
        if (changed) {
            Buffer value = {0};
            Problem problem;
            write_value(&value, rng, settings, key, largest);
            setting_parse(settings, key, slice_of(buffer_text(&value)), &problem);
            buffer_destroy(&value);
        }
    }
    for (int left = one_in(rng, 2) ? between(rng, 1, 5) : 0; left > 0; left--) {
        draw_clause(settings, rng);
    }
}

Rules *random_rules(Rng *rng, int largest) {
    Rules *rules = NULL;
    while (!rules) {
        Settings settings;
        Conflicts conflicts;
        draw_settings(&settings, rng, largest);
        rules = rules_compile(&settings, &conflicts);
    }
    route_tables_build(rules);
    return rules;
}
