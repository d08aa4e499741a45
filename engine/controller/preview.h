/* Shows a move that has not been made yet: its ghost on the board, and what it would do. */
#ifndef CONTROLLER_PREVIEW_H
#define CONTROLLER_PREVIEW_H

#include "controller/controller.h"
#include "picture/scene.h"

/* Previews the half-typed move, or else the one pointed at, or else the one that Enter plays. */
void preview_input(Scene *scene, Buffer *caption, const Controller *controller, Slice typed);

/* Returns the standing without what the tutor and assistance would add, if they are off. */
Standing preview_standing(const Controller *controller, const Standing *standing);

#endif
