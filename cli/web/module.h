/*
 * The front end in a browser: the controller as a WebAssembly module, which worker.js runs. It is
 * no part of the program itself.
 */
#ifndef WEB_MODULE_H
#define WEB_MODULE_H

/* Room for the next event: its name, a blank, and what goes with it. NULL if memory ran out. */
char *module_input(int length);

/* Takes that event. Returns the parts of the page, as page/parts.h has them, or NULL. */
const char *module_take_event(void);

#endif
