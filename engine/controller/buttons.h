/* Says which buttons suit the moment. */
#ifndef CONTROLLER_BUTTONS_H
#define CONTROLLER_BUTTONS_H

#include "controller/controller.h"
#include "controller/view.h"

/* The view has its stage already. */
void buttons_add(View *view, const Controller *controller);

#endif
