/* Does for the controller what only a front end can: files, the clock, training and progress. */
#ifndef TERMINAL_HOST_H
#define TERMINAL_HOST_H

#include "controller/controller.h"

extern const Host terminal_host;

#endif
