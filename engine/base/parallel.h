/* Runs tasks that do not depend on each other, on several threads. */
#ifndef BASE_PARALLEL_H
#define BASE_PARALLEL_H

#include <stdatomic.h>

typedef struct {
    int jobs;
    const atomic_bool *stop;
    atomic_llong *done; /* the caller's count of its work; may be NULL */
} Workers;

/* `worker` is below the number of jobs, and no two tasks have it at once. */
typedef void ParallelTask(void *context, int task, int worker);

/* Returns when every task is done, even if some threads could not be started. */
void parallel_for(int tasks, int jobs, ParallelTask *run, void *context);

#endif
