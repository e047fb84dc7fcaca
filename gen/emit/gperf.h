/* Running gperf on the keys of one shard. It sees only keys that we spell, never a user's text. */
#ifndef EMIT_GPERF_H
#define EMIT_GPERF_H

#include "base/job.h"
#include "clbuiltins/tables.h"

#include <sys/types.h>

/* One run of gperf. The caller gives the keys, and the rest is filled when it starts. */
typedef struct {
    const uint16_t *keys;
    size_t count;
    pid_t process;
    int output;
} gperf_run;

/* Several runs may be under way at once. */
void gperf_start(job *job, gperf_run *run);

/* Sets a shard's zeroed weights to ones under which distinct keys have distinct sums. Aborts if
 * gperf fails. */
void gperf_finish(job *job, const gperf_run *run, uint16_t *weights);

size_t weight_of_key(const uint16_t *weights, uint16_t key);

#endif
