#include "picture/key.h"

#include "words/clauses.h"

typedef enum {
    SIGN_PLAYED,
    SIGN_BETTER,
    SIGN_MARK,
    SIGN_CLICKABLE,
    SIGN_THREAT,
    SIGN_CLOSING,
    SIGN_BITABLE,
    SIGN_STACK,
    SIGN_COUNTDOWN,
    SIGN_ORANGES_GOAL,
    SIGN_BLUES_GOAL,
    SIGN_GOAL,
    SIGN_GROWTH,
    SIGN_ORANGES_GROWTH,
    SIGN_BLUES_GROWTH,
    SIGN_POISON,
    SIGN_ORANGES_POISON,
    SIGN_BLUES_POISON,
    SIGN_SPENT,
    SIGN_PELLET,
    SIGN_ORB,
    SIGN_WALL,
    SIGN_COUNT,
} Sign;

_Static_assert(SIGN_COUNT <= (int)MOST_KEY_ENTRIES, "there is room for all");

#define SEGMENT .home = NOBODY, .owner = ORANGE, .onward = NO_DIRECTION

static const KeyEntry signs[SIGN_COUNT] = {
    [SIGN_PLAYED] = {{EMPTY_TILE, .ghost = GHOST_PLAYED, .ends_ghost = true}, "the move played"},
    [SIGN_BETTER] = {{EMPTY_TILE, .ghost = GHOST_BETTER, .ends_ghost = true}, "the better move"},
    [SIGN_MARK] = {{EMPTY_TILE, .mark = 1}, "a move ends here"},
    [SIGN_CLICKABLE] = {{EMPTY_TILE, .clickable = true}, "a way to choose"},
    [SIGN_THREAT] = {{EMPTY_TILE, .threatened = true}, "in the other's reach"},
    [SIGN_CLOSING] = {{EMPTY_TILE, .closing = true}, "about to close"},
    [SIGN_BITABLE] = {{SEGMENT, .bitable = true}, "can be bitten"},
    [SIGN_STACK] = {{SEGMENT, .stacked = 1}, "2 segments, stacked"},
    [SIGN_COUNTDOWN] = {{SEGMENT, .countdown = 2}, "free in 2 moves"},
    [SIGN_ORANGES_GOAL] = {{EMPTY_TILE, .goal = {true, false}}, "Orange's goal"},
    [SIGN_BLUES_GOAL] = {{EMPTY_TILE, .goal = {false, true}}, "Blue's goal"},
    [SIGN_GOAL] = {{EMPTY_TILE, .goal = {true, true}}, "a goal for both"},
    [SIGN_GROWTH] = {{EMPTY_TILE, .growth = 1}, "growth space"},
    [SIGN_ORANGES_GROWTH] = {{EMPTY_TILE, .growth = 1, .spent = {false, true}}, "pays only Orange"},
    [SIGN_BLUES_GROWTH] = {{EMPTY_TILE, .growth = 1, .spent = {true, false}}, "pays only Blue"},
    [SIGN_POISON] = {{EMPTY_TILE, .growth = -1}, "poison"},
    [SIGN_ORANGES_POISON] = {{EMPTY_TILE, .growth = -1, .spent = {false, true}},
                             "harms only Orange"},
    [SIGN_BLUES_POISON] = {{EMPTY_TILE, .growth = -1, .spent = {true, false}}, "harms only Blue"},
    [SIGN_SPENT] = {{EMPTY_TILE, .growth = 1, .spent = {true, true}}, "pays nobody now"},
    [SIGN_PELLET] = {{EMPTY_TILE, .pellet = true}, "pellet, +1"},
    [SIGN_ORB] = {{EMPTY_TILE, .orb = 1}, "the orb"},
    [SIGN_WALL] = {{EMPTY_TILE, .wall = true}, "wall"},
};

static Sign growth_sign(const Tile *tile) {
    /* The indexes are whether the space is spent for Orange, and for Blue. */
    static const Sign growth[2][2] = {{SIGN_GROWTH, SIGN_ORANGES_GROWTH},
                                      {SIGN_BLUES_GROWTH, SIGN_SPENT}};
    static const Sign poison[2][2] = {{SIGN_POISON, SIGN_ORANGES_POISON},
                                      {SIGN_BLUES_POISON, SIGN_SPENT}};
    if (tile->growth < 0) {
        return poison[tile->spent[ORANGE]][tile->spent[BLUE]];
    }
    return growth[tile->spent[ORANGE]][tile->spent[BLUE]];
}

static KeyEntry zone_entry(const Rules *rules, int zone) {
    KeyEntry entry = {{EMPTY_TILE, .zone = zone}, ""};
    Buffer meaning = buffer_in(entry.meaning, sizeof entry.meaning);
    for (int clause = 0; clause < rules->settings.clause_count; clause++) {
        if (rules->zone_clauses[zone] >> clause & 1) {
            if (meaning.length > 0) {
                buffer_add(&meaning, "; ");
            }
            explain_clause_here(&meaning, rules, clause);
        }
    }
    return entry;
}

static void note_signs(bool present[SIGN_COUNT], const Tile *tile) {
    present[SIGN_PLAYED] |= tile->ghost == GHOST_PLAYED;
    present[SIGN_BETTER] |= tile->ghost == GHOST_BETTER;
    present[SIGN_MARK] |= tile->mark > 0;
    present[SIGN_CLICKABLE] |= tile->clickable;
    present[SIGN_THREAT] |= tile->threatened;
    present[SIGN_CLOSING] |= tile->closing;
    present[SIGN_BITABLE] |= tile->bitable;
    present[SIGN_STACK] |= tile->stacked > 0 && !tile->head;
    present[SIGN_COUNTDOWN] |= tile->countdown > 0 && tile->stacked == 0;
    present[SIGN_ORANGES_GOAL] |= tile->goal[ORANGE] && !tile->goal[BLUE];
    present[SIGN_BLUES_GOAL] |= tile->goal[BLUE] && !tile->goal[ORANGE];
    present[SIGN_GOAL] |= tile->goal[ORANGE] && tile->goal[BLUE];
    present[growth_sign(tile)] |= tile->growth != 0 && !tile->wall && tile->owner == NOBODY;
    present[SIGN_PELLET] |= tile->pellet;
    present[SIGN_ORB] |= tile->orb > 0;
    present[SIGN_WALL] |= tile->wall && !tile->closed;
}

int scene_key(KeyEntry entries[MOST_KEY_ENTRIES], const Scene *scene) {
    bool present[SIGN_COUNT] = {false};
    for (Space space = 0; space < scene->board->spaces; space++) {
        note_signs(present, &scene->tiles[space]);
    }
    const Rules *rules = game_rules(scene->game);
    int count = 0;
    for (Sign sign = 0; sign < SIGN_COUNT; sign++) {
        if (present[sign]) {
            entries[count] = signs[sign];
            entries[count++].sample.orb *= rules->settings.food.runaway;
        }
    }
    for (int zone = 1; zone < rules->zones && count < MOST_KEY_ENTRIES; zone++) {
        entries[count++] = zone_entry(rules, zone);
    }
    return count;
}
