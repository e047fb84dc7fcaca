/* Running gperf on the keys of one shard. It sees only keys that we spell, never a user's text. */
#ifndef EMIT_GPERF_H
#define EMIT_GPERF_H

#include "base/job.h"
#include "clbuiltins/tables.h"

/* Sets a shard's zeroed weights to ones under which distinct keys have distinct sums. Aborts if
 * gperf fails. */
void gperf_weigh(job *job, const uint16_t *keys, size_t count, uint16_t *weights);

size_t weight_of_key(const uint16_t *weights, uint16_t key);

#endif
