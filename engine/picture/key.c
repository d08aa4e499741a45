#include "picture/key.h"

typedef enum {
    SIGN_MARK,
    SIGN_RISKY_MARK,
    SIGN_CLICKABLE,
    SIGN_GHOST,
    SIGN_NOTED,
    SIGN_THREAT,
    SIGN_CLOSING,
    SIGN_COUNTDOWN,
    SIGN_BITABLE,
    SIGN_ORANGES_GOAL,
    SIGN_BLUES_GOAL,
    SIGN_GOAL,
    SIGN_BODY,
    SIGN_LAST_MOVE,
    SIGN_STACK,
    SIGN_CROSSING,
    SIGN_GROWTH,
    SIGN_SPENT_ORANGE,
    SIGN_SPENT_BLUE,
    SIGN_SPENT,
    SIGN_PELLET,
    SIGN_ORB,
    SIGN_WALL,
    SIGN_COUNT,
} Sign;

_Static_assert(SIGN_COUNT <= (int)MOST_KEY_ENTRIES, "there is room for all");

#define SEGMENT .home = NOBODY, .owner = ORANGE

static const KeyEntry signs[SIGN_COUNT] = {
    [SIGN_MARK] = {{EMPTY_TILE, .mark = 1}, "a move ends here", .urgent = true},
    [SIGN_RISKY_MARK] = {{EMPTY_TILE, .mark = 2, .risky = true},
                         "a losing move's end",
                         .urgent = true},
    [SIGN_CLICKABLE] = {{EMPTY_TILE, .clickable = true}, "a way to choose", .for_text = true},
    [SIGN_GHOST] = {{EMPTY_TILE, .on_ghost = true}, "a move not yet made", .for_text = true},
    [SIGN_NOTED] = {{EMPTY_TILE, .noted = true}, "named in the text", .for_text = true},
    [SIGN_THREAT] = {{EMPTY_TILE, .threatened = true}, "in the other's reach", .urgent = true},
    [SIGN_CLOSING] = {{EMPTY_TILE, .closing = true}, "about to close", .urgent = true},
    [SIGN_COUNTDOWN] = {{SEGMENT, .passed = NOBODY, .countdown = 2},
                        "free in 2 moves",
                        .urgent = true},
    [SIGN_BITABLE] = {{SEGMENT, .passed = NOBODY, .bitable = true},
                      "can be bitten",
                      .urgent = true},
    [SIGN_ORANGES_GOAL] = {{EMPTY_TILE, .goal = {true, false}}, "Orange's goal", .urgent = true},
    [SIGN_BLUES_GOAL] = {{EMPTY_TILE, .goal = {false, true}}, "Blue's goal", .urgent = true},
    [SIGN_GOAL] = {{EMPTY_TILE, .goal = {true, true}}, "a goal for both", .urgent = true},
    [SIGN_BODY] = {{SEGMENT, .passed = NOBODY}, "body, towards head", .for_text = true},
    [SIGN_LAST_MOVE] = {{SEGMENT, .passed = ORANGE}, "the last move", .for_text = true},
    [SIGN_STACK] = {{SEGMENT, .passed = NOBODY, .stacked = 1}, .meaning = "segments stacked"},
    [SIGN_CROSSING] = {{SEGMENT, .passed = NOBODY, .passes = 2}, "a crossing", .for_text = true},
    [SIGN_GROWTH] = {{EMPTY_TILE, .growth = 1}, .meaning = "growth space"},
    [SIGN_SPENT_ORANGE] = {{EMPTY_TILE, .growth = 1, .spent = {true, false}},
                           .meaning = "spent for Orange"},
    [SIGN_SPENT_BLUE] = {{EMPTY_TILE, .growth = 1, .spent = {false, true}},
                         .meaning = "spent for Blue"},
    [SIGN_SPENT] = {{EMPTY_TILE, .growth = 1, .spent = {true, true}}, .meaning = "spent"},
    [SIGN_PELLET] = {{EMPTY_TILE, .pellet = true}, .meaning = "pellet, +1"},
    [SIGN_ORB] = {{EMPTY_TILE, .orb = 1}, .meaning = "the orb"},
    [SIGN_WALL] = {{EMPTY_TILE, .wall = true}, .meaning = "wall"},
};

static void note_signs(bool present[SIGN_COUNT], const Tile *tile) {
    const bool body = tile->owner != NOBODY && !tile->head;
    const bool growth = tile->growth > 0 && !tile->wall && tile->owner == NOBODY;
    present[tile->risky ? SIGN_RISKY_MARK : SIGN_MARK] |= tile->mark > 0;
    present[SIGN_CLICKABLE] |= tile->clickable;
    present[SIGN_GHOST] |= tile->on_ghost;
    present[SIGN_NOTED] |= tile->noted;
    present[SIGN_THREAT] |= tile->threatened;
    present[SIGN_BITABLE] |= tile->bitable;
    present[SIGN_ORANGES_GOAL] |= tile->goal[ORANGE] && !tile->goal[BLUE];
    present[SIGN_BLUES_GOAL] |= tile->goal[BLUE] && !tile->goal[ORANGE];
    present[SIGN_GOAL] |= tile->goal[ORANGE] && tile->goal[BLUE];
    present[SIGN_CLOSING] |= tile->closing;
    present[SIGN_COUNTDOWN] |= tile->countdown > 0;
    present[tile->passed != NOBODY ? SIGN_LAST_MOVE : SIGN_BODY] |= body;
    present[SIGN_STACK] |= tile->stacked > 0 && tile->countdown == 0;
    present[SIGN_CROSSING] |= tile->passes > 1;
    present[SIGN_GROWTH + tile->spent[ORANGE] + 2 * tile->spent[BLUE]] |= growth;
    present[SIGN_PELLET] |= tile->pellet;
    present[SIGN_ORB] |= tile->orb > 0;
    present[SIGN_WALL] |= tile->wall && !tile->closed;
}

int scene_key(KeyEntry entries[MOST_KEY_ENTRIES], const Scene *scene) {
    bool present[SIGN_COUNT] = {false};
    for (Space space = 0; space < scene->board->spaces; space++) {
        note_signs(present, &scene->tiles[space]);
    }
    int count = 0;
    for (Sign sign = 0; sign < SIGN_COUNT; sign++) {
        entries[count] = signs[sign];
        entries[count].sample.orb *= game_rules(scene->game)->settings.food.runaway;
        count += present[sign];
    }
    return count;
}
