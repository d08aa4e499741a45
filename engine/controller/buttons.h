/* Says which buttons suit the moment. */
#ifndef CONTROLLER_BUTTONS_H
#define CONTROLLER_BUTTONS_H

#include "controller/view.h"

/* The view's stage must be set first. */
void buttons_add(View *view, const Controller *controller);

#endif
