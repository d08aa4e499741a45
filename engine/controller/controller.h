/*
 * A game as people play it, with no input or output. Events go in here, what there is to say
 * gathers in the controller's Output, and view.h says what to show. After each event a front end
 * has the question answered, if one is open, and then has any jobs done.
 *
 * Each event is false if it failed or was called off, having said so.
 */
#ifndef CONTROLLER_CONTROLLER_H
#define CONTROLLER_CONTROLLER_H

#include "controller/state.h"

/* A command, moves or a heading, as it was typed. An empty line is Enter. */
bool controller_line(Controller *controller, Slice line);

/* One of several lines that came together, as a record does. Nothing is asked about its moves. */
bool controller_paste_line(Controller *controller, Slice line);

/* After the last of them, or the first that failed. `whole` has the record checked as a whole. */
bool controller_end_paste(Controller *controller, bool whole);

bool controller_answer(Controller *controller, Answer answer);

/* NOWHERE is beside the board. `confirmed` has a move that the click decides played at once. */
bool controller_click(Controller *controller, Space space, bool confirmed);

/* Says whether that changes the view. */
bool controller_point(Controller *controller, Space space);

/* Picks the next move, or with -1 the one before. */
void controller_pick(Controller *controller, int direction);

/* Forgets what was picked or listed. */
void controller_unpick(Controller *controller);

/* Whether the board takes clicks and picks just now. */
bool controller_takes_picks(const Controller *controller);

/* What is waiting to be done. */
Job controller_job(const Controller *controller);

/* Does it. `stop` hurries it, and `done` counts an analysis's moves; either may be NULL. */
bool controller_work(Controller *controller, const atomic_bool *stop, atomic_llong *done);

void controller_destroy(Controller *controller);

#endif
