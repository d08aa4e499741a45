/* What a front end shows of a controller. Text is as in words/ink.h. */
#ifndef CONTROLLER_VIEW_H
#define CONTROLLER_VIEW_H

#include "controller/guide.h"
#include "words/ink.h"

typedef struct {
    Scene scene;
    GameStatus status;
    bool welcoming;  /* a new game has not begun */
    Buffer standing; /* the welcome, a lesson, or the score */
    Buffer notes;    /* on the last move, and then any result */
    Buffer guidance; /* what to do now */
    Buffer caption;  /* on the move that is being chosen */
    bool choosing;   /* so there may be a caption */
    Buttons buttons;
    Phrase prompt; /* who is asked, or where a replay is */
    Ink prompt_ink;
} View;

/* `typed` is the line so far, whose move is previewed. With `marked`, the moves' ends are shown. */
void view_init(View *view, const Controller *controller, Slice typed, bool marked);
void view_destroy(View *view);

#endif
