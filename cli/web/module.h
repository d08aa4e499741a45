/*
 * The front end in a browser: the controller as a WebAssembly module, which worker.js runs. It is
 * no part of the program itself.
 */
#ifndef WEB_MODULE_H
#define WEB_MODULE_H

/* Returns room for the script to write the next event: its name, a blank, and its argument. */
char *module_input(int length);

/* Takes that event, and returns the reply, which is made of parts as in parts.h. */
const char *module_take_event(void);

#endif
