/* Shows a move that has not been made yet: its ghost on the board, and what it would do. */
#ifndef CONTROLLER_PREVIEW_H
#define CONTROLLER_PREVIEW_H

#include "controller/controller.h"
#include "picture/scene.h"

/* Previews what is half typed; or else what is pointed at; or else what Enter would play. */
void preview_input(Scene *scene, Buffer *caption, const Controller *controller, Slice typed);

/* Returns the standing as far as the player is to be told of it. */
Standing preview_standing(const Controller *controller, const Standing *standing);

#endif
