/* A child process that is spoken to in lines, and can neither hang us nor outlive us. */
#ifndef OS_PROCESS_H
#define OS_PROCESS_H

#include "base/slice.h"

#include <stdatomic.h>
#include <sys/types.h>

enum { PROCESS_OUTPUT_SIZE = 4096, PROCESS_ERRORS_SIZE = 320 };

/* {0} is a process that is not running. */
typedef struct {
    pid_t id; /* It is also the id of its process group. */
    int input;
    int unread_input; /* We keep the child's end too, to see how much it has read. */
    int output;
    int errors;
    int64_t written;
    int output_length;
    char output_text[PROCESS_OUTPUT_SIZE];
    int errors_length;
    char errors_text[PROCESS_ERRORS_SIZE]; /* Only their end is kept. */
    bool had_to_be_killed;
} Process;

typedef enum { TALK_LINE, TALK_ENDED, TALK_TOO_LATE, TALK_TOO_MUCH, TALK_STOPPED } Talk;

/* Runs the command with sh -c. Returns 0 or an errno. */
int process_start(Process *process, const char *command);

/* Sends the text, and waits for a whole line in `output_text` until milliseconds_now's deadline. */
Talk process_ask(Process *process, Slice text, int64_t deadline, const atomic_bool *stop);

/* Sends what fits without waiting. */
void process_tell(Process *process, Slice text);

/* Takes in what it writes within that time, up to a full `output_text`. */
void process_listen(Process *process, int milliseconds);

bool process_has_read_anything(const Process *process);

/* Ends its input, gives it that long to leave, and kills its group. Returns its wait status. */
int process_stop(Process *process, int milliseconds);

#endif
