#include "base/parallel.h"

#include "base/util.h"

#include <pthread.h>
#include <stddef.h>

enum { STACK_BYTES = 4 << 20, MOST_THREADS = 256 };

typedef struct {
    int tasks;
    ParallelTask *run;
    void *context;
    atomic_int next_task;
    atomic_int next_worker;
} Pool;

static void *work(void *argument) {
    Pool *pool = argument;
    const int worker = pool->next_worker++;
    for (int task = pool->next_task++; task < pool->tasks; task = pool->next_task++) {
        pool->run(pool->context, task, worker);
    }
    return NULL;
}

void parallel_for(int tasks, int jobs, ParallelTask *run, void *context) {
    Pool pool = {tasks, run, context, 0, 0};
    pthread_t threads[MOST_THREADS];
    pthread_attr_t attributes;
    int count = 0;
    if (pthread_attr_init(&attributes) == 0) {
        pthread_attr_setstacksize(&attributes, STACK_BYTES);
        while (count + 1 < min_int(min_int(jobs, tasks), MOST_THREADS) &&
               pthread_create(&threads[count], &attributes, work, &pool) == 0) {
            count++;
        }
        pthread_attr_destroy(&attributes);
    }
    work(&pool);
    while (count > 0) {
        pthread_join(threads[--count], NULL);
    }
}
