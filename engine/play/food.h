/*
 * Places food. It is the game's only chance, kept apart from moves so that bots cannot foresee it.
 */
#ifndef PLAY_FOOD_H
#define PLAY_FOOD_H

#include "play/position.h"

typedef struct {
    Rng rng;
    int count;
    Space orb;
    Space pellets[MAX_FOOD];
} FoodUndo;

/* Does nothing until all snakes are down. The orb runs from `mover`. */
void food_place(Position *position, Player mover, Rng *rng, FoodUndo *food_undo);
void food_undo_placing(Position *position, Rng *rng, const FoodUndo *food_undo);

#endif
