/* What a player needs to be told, and when. Each writes whole lines, as in words/ink.h. */
#ifndef CONTROLLER_GUIDE_H
#define CONTROLLER_GUIDE_H

#include "controller/state.h"

/* The aim of the game, and what else there is to play. */
void guide_welcome(Buffer *out, const Controller *controller);

/* What to do now. It says less as the game goes on. */
void guide_turn(Buffer *out, const Controller *controller);

/* The title and the task; nothing for a puzzle. */
void guide_lesson(Buffer *out, const Controller *controller);

/* Nothing unless there has been a rematch. */
void guide_score(Buffer *out, const Controller *controller);

void guide_how_to_move(Buffer *out, const Position *position);

enum { MOST_BUTTONS = 10 };

/* Each is a command. "Enter" stands for an empty line. */
typedef struct {
    int count;
    char labels[MOST_BUTTONS][24];
} Buttons;

/* From "yes|no". */
PRINTF_LIKE(1) Buttons buttons_of(const char *format, ...);

/* Those that suit the moment. */
Buttons guide_buttons(const Controller *controller);

#endif
