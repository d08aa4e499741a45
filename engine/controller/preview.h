/* A move that has not been made yet: its ghost on the board, and a line on what it would do. */
#ifndef CONTROLLER_PREVIEW_H
#define CONTROLLER_PREVIEW_H

#include "coach/outlook.h"
#include "controller/state.h"

/* Of what is half typed; else of what is pointed at; else of what Enter would play. */
void preview_input(Scene *scene, Buffer *caption, const Controller *controller, Slice typed);

/* Unknown without assistance. */
Outlook preview_outlook(const Controller *controller, Move move);

/* What the move does and where that leads, in the ink of its fortune. `outlook` may be unknown. */
void preview_describe(Buffer *out, const Rules *rules, const MoveEffect *effect,
                      const Outlook *outlook);

#endif
