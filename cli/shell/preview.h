/* A move that has not been made yet: its ghost on the board, and a line on what it would do. */
#ifndef SHELL_PREVIEW_H
#define SHELL_PREVIEW_H

#include "coach/outlook.h"
#include "shell/shell.h"

/* Of a legal move. If it loses by force, the reply has a ghost too. */
void preview_move(Scene *scene, Buffer *caption, const Shell *shell, Move move);

/* Of what is half typed; else of what is under the mouse; else of what Enter would play. */
void preview_input(Scene *scene, Buffer *caption, const Shell *shell, Slice typed);

/* Unknown in a puzzle, which it would give away, and in a pipe. */
Outlook preview_outlook(const Shell *shell, Move move);

/* What the move does and where that leads, in the ink of its fortune. `outlook` may be unknown. */
void preview_describe(Buffer *out, const Shell *shell, const MoveEffect *effect,
                      const Outlook *outlook);

#endif
