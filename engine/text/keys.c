#include "text/keys.h"

#include <stdio.h>
#include <string.h>

/* NOLINTNEXTLINE(bugprone-macro-parentheses): a member's name cannot stand in parentheses */
#define SETTING(section, name) #section, #name, offsetof(Settings, section.name)

/* clang-format off */
static const KeyInfo table[KEY_COUNT] = {
    [KEY_VARIANT_NAME] = {SETTING(variant, name), TYPE_TEXT, "",
        "what the variant is called", .high = NAME_SIZE - 1},
    [KEY_VARIANT_ABOUT] = {SETTING(variant, about), TYPE_TEXT, "",
        "one line on what it is for", .high = ABOUT_SIZE - 1},

    [KEY_BOARD_GRID] = {SETTING(board, grid), TYPE_CHOICE, "diamond",
        "the shape of the spaces",
        .choices = {[GRID_DIAMOND] = "diamond", [GRID_SQUARE] = "square"}},
    [KEY_BOARD_SIZE] = {SETTING(board, size), TYPE_SIZE, "11",
        "columns by rows", .low = MIN_SIDE, .high = MAX_SIDE},
    [KEY_BOARD_EDGES] = {SETTING(board, edges), TYPE_CHOICE, "block",
        "what a step off the board or into a wall does",
        .choices = {[EDGES_BLOCK] = "block", [EDGES_CRASH] = "crash", [EDGES_WRAP] = "wrap"}},
    [KEY_BOARD_WALLS] = {SETTING(board, walls), TYPE_WALLS, "none",
        .help = "spaces that no snake may enter"},
    [KEY_BOARD_SHRINK] = {SETTING(board, shrink), TYPE_NUMBER_OR_OFF, "0",
        "moves each after which the outermost ring closes", .low = 1, .high = 999, .needs_format_2 = true},

    [KEY_SETUP_PLAYERS] = {SETTING(setup, players), TYPE_NUMBER, "2",
        "with 1, Orange plays alone", .low = 1, .high = 2},
    [KEY_SETUP_LENGTH] = {SETTING(setup, length), TYPE_NUMBER, "3",
        "segments to place, head included", .low = 1, .high = MAX_PLACED_LENGTH},
    [KEY_SETUP_EDGE] = {SETTING(setup, edge), TYPE_CHOICE, "home",
        "where a snake may be placed",
        .choices = {[SETUP_HOME] = "home", [SETUP_HALF] = "half"}},
    [KEY_SETUP_ORANGE] = {SETTING(setup, orange), TYPE_BODY, "none",
        .help = "a fixed start for Orange, head first"},
    [KEY_SETUP_BLUE] = {SETTING(setup, blue), TYPE_BODY, "none",
        .help = "a fixed start for Blue, head first"},
    [KEY_SETUP_SWAP] = {SETTING(setup, swap), TYPE_FLAG, "no",
        "the pie rule: one player places both snakes, and the other picks", .needs_format_2 = true},
    [KEY_SETUP_ORANGE_BONUS] = {SETTING(setup, orange_bonus), TYPE_NUMBER, "0",
        "segments stacked on Orange's tail at the start", .low = 0, .high = 9, .needs_format_2 = true},
    [KEY_SETUP_BLUE_BONUS] = {SETTING(setup, blue_bonus), TYPE_NUMBER, "0",
        "segments stacked on Blue's tail at the start", .low = 0, .high = 9, .needs_format_2 = true},

    [KEY_MOVE_STEPS] = {SETTING(move, steps), TYPE_NUMBER, "2",
        "steps in a normal move", .low = 1, .high = MAX_MOVE_STEPS},
    [KEY_MOVE_REVERSE] = {SETTING(move, reverse), TYPE_FLAG, "no",
        .help = "whether the head may step onto the second segment"},
    [KEY_MOVE_SELF] = {SETTING(move, self), TYPE_CHOICE, "cross",
        "what the head does on its own body",
        .choices = {[SELF_CROSS] = "cross", [SELF_PASS] = "pass",
                    [SELF_BLOCK] = "block", [SELF_CRASH] = "crash"}},

    [KEY_DASH_STEPS] = {SETTING(dash, steps), TYPE_NUMBER_OR_OFF, "4",
        "steps in a dash, all in one line", .low = 2, .high = MAX_DASH_STEPS},
    [KEY_DASH_COST] = {SETTING(dash, cost), TYPE_NUMBER, "1",
        "segments lost after a dash", .low = 0, .high = MAX_DASH_COST},
    [KEY_DASH_MIN_LENGTH] = {SETTING(dash, min_length), TYPE_NUMBER, "4",
        "length needed to dash", .low = 1, .high = MAX_LENGTH},
    [KEY_DASH_DIRECTION] = {SETTING(dash, direction), TYPE_CHOICE, "any",
        "which way a dash may go",
        .choices = {[DASH_ANY] = "any", [DASH_AHEAD] = "ahead"}},
    [KEY_DASH_DROP] = {SETTING(dash, drop), TYPE_FLAG, "no",
        .help = "whether the lost segments become pellets"},
    [KEY_DASH_REST] = {SETTING(dash, rest), TYPE_NUMBER, "0",
        "normal moves between one dash and the next", .low = 0, .high = 9, .needs_format_2 = true},

    [KEY_GROWTH_SPACES] = {SETTING(growth, spaces), TYPE_GROWTH, "*b3 *a6 centre:2",
        .help = "the spaces that lengthen a snake"},
    [KEY_GROWTH_REVISIT] = {SETTING(growth, revisit), TYPE_CHOICE, "after-another",
        "when one pays the same snake again",
        .choices = {[REVISIT_AFTER_ANOTHER] = "after-another", [REVISIT_NEVER] = "never",
                    [REVISIT_ALWAYS] = "always"}},
    [KEY_GROWTH_SPENT] = {SETTING(growth, spent), TYPE_CHOICE, "pass",
        "whether one that would not pay may be entered",
        .choices = {[SPENT_PASS] = "pass", [SPENT_BLOCK] = "block"}},
    [KEY_GROWTH_MAX_LENGTH] = {SETTING(growth, max_length), TYPE_NUMBER, "999",
        "growth past this length is lost", .low = 1, .high = MAX_LENGTH},
    [KEY_GROWTH_SHARED] = {SETTING(growth, shared), TYPE_FLAG, "no",
        "whether one that pays a snake is spent for both", .needs_format_2 = true},

    [KEY_FOOD_COUNT] = {SETTING(food, count), TYPE_NUMBER_OR_OFF, "0",
        "pellets kept on the board", .low = 1, .high = MAX_FOOD},
    [KEY_FOOD_RUNAWAY] = {SETTING(food, runaway), TYPE_NUMBER_OR_OFF, "0",
        "the worth of one orb that runs away", .low = 1, .high = MAX_GROWTH_AMOUNT},

    [KEY_CONTACT_TOUCH] = {SETTING(contact, touch), TYPE_CHOICE, "enter",
        "how near counts as touching",
        .choices = {[TOUCH_ENTER] = "enter", [TOUCH_BESIDE] = "beside"}},
    [KEY_CONTACT_HEAD_ON] = {SETTING(contact, head_on), TYPE_CHOICE, "mover",
        "who loses when head meets head, unless that is barred",
        .choices = {[HEAD_ON_MOVER] = "mover", [HEAD_ON_SHORTER] = "shorter", [HEAD_ON_BLOCK] = "block"}},
    [KEY_CONTACT_TIE] = {SETTING(contact, tie), TYPE_CHOICE, "mover",
        "who loses that between equal lengths",
        .choices = {[TIE_MOVER] = "mover", [TIE_ORANGE] = "orange", [TIE_BLUE] = "blue"}},

    [KEY_END_REPETITION] = {SETTING(end, repetition), TYPE_NUMBER_OR_OFF, "3",
        "stop when a position stands this many times", .low = 2, .high = 9},
    [KEY_END_TURN_LIMIT] = {SETTING(end, turn_limit), TYPE_NUMBER_OR_OFF, "100",
        "stop after this many moves each", .low = 1, .high = MAX_TURN_LIMIT},
    [KEY_END_TIEBREAK] = {SETTING(end, tiebreak), TYPE_CHOICE, "draw",
        "the result of those two stops",
        .choices = {[TIEBREAK_DRAW] = "draw", [TIEBREAK_LONGER] = "longer"}},
    [KEY_END_TARGET_LENGTH] = {SETTING(end, target_length), TYPE_NUMBER_OR_OFF, "0",
        "ending a move this long wins", .low = 2, .high = MAX_LENGTH},
    [KEY_END_HUNGER] = {SETTING(end, hunger), TYPE_NUMBER_OR_OFF, "0",
        "moves without growth that cost a segment", .low = 1, .high = 999},
};
/* clang-format on */

const KeyInfo *key_info(Key key) {
    return &table[key];
}

Key key_find(Slice section, Slice name) {
    Key key = 0;
    while (key < KEY_COUNT &&
           !(slice_is(section, table[key].section) && slice_is(name, table[key].name))) {
        key++;
    }
    return key;
}

Key key_find_dotted(Slice name) {
    const int dot = slice_find(name, ".");
    return key_find((Slice){name.at, dot}, slice_skip(name, dot + 1));
}

Key key_named(Slice name) {
    Key key = 0;
    while (key < KEY_COUNT && !slice_is(name, table[key].name)) {
        key++;
    }
    return key;
}

bool key_opens_section(Key key) {
    return key == 0 || strcmp(table[key].section, table[key - 1].section) != 0;
}

bool key_is_list(Key key) {
    const KeyType type = table[key].type;
    return type == TYPE_BODY || type == TYPE_WALLS || type == TYPE_GROWTH;
}

KeyName key_name(Key key) {
    KeyName name;
    snprintf(name.text, sizeof name.text, "%s.%s", table[key].section, table[key].name);
    return name;
}
