/* How much stack the library takes: a thread runs on painted memory, and the paint that is gone is
 * measured. */
#include "refusals.h"

#include <pthread.h>
#include <string.h>

enum { STACK_BYTES = 1 << 20, PAINT = 0xa5 };

typedef struct {
    void (*run)(void);
} task;

static void *run_task(void *argument)
{
    const task *work = argument;
    if (work->run)
        work->run();
    return NULL;
}

static double touched_bytes(task work)
{
    unsigned char *stack = memset(allocate(STACK_BYTES, 1), PAINT, STACK_BYTES);
    pthread_attr_t attributes;
    pthread_t thread;
    if (pthread_attr_init(&attributes) != 0 ||
        pthread_attr_setstack(&attributes, stack, STACK_BYTES) != 0 ||
        pthread_create(&thread, &attributes, run_task, &work) != 0 ||
        pthread_join(thread, NULL) != 0)
        fail("cannot run", "a thread");
    size_t untouched = 0;
    while (stack[untouched] == PAINT)
        untouched++;
    return (double)(STACK_BYTES - untouched);
}

/* What an idle thread touches is the C library's. */
static double deepest_bytes(const void *work)
{
    return touched_bytes(*(const task *)work) - touched_bytes((task){NULL});
}

void bench_stack(void)
{
    static const double budget = 16 * 1024;
    compare((comparison){"Stack for explaining a refusal, against 16 KiB", AT_MOST, 1, 1, BYTES},
            (contender){deepest_bytes, &(task){explain_refusals}},
            (contender){fixed_bytes, &budget});
}
