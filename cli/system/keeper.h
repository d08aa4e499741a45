/* The file that a game is kept in. A lock on it stops a second game from taking it. */
#ifndef SYSTEM_KEEPER_H
#define SYSTEM_KEEPER_H

#include "text/record.h"

/* Starts as {0}. */
typedef struct {
    char *path; /* NULL until one is claimed, or the first save picks one in the state folder */
    bool locked;
    int lock;
} Keeper;

/* These return 0 or an errno; EBUSY means that another game has the file. */
int keeper_claim(Keeper *keeper, const char *path);
int keeper_save(Keeper *keeper, const Record *record);

/* Lets go, so that the next save starts a new file. */
void keeper_release(Keeper *keeper);

/* Lets --resume find a file that is outside the state folder. */
void keeper_leave_trace(const Keeper *keeper);

/* Claims and reads the latest unfinished game that nobody is playing. NULL if there is none. */
Record *keeper_resume(Keeper *keeper);

/* strerror, in the players' terms. */
const char *keeper_error_text(int error);

#endif
