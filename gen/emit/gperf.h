/* Running gperf on the keys of one shard. It sees only keys that we spell, never a user's text. */
#ifndef EMIT_GPERF_H
#define EMIT_GPERF_H

#include "base/job.h"
#include "clbuiltins/tables.h"

typedef struct {
    uint16_t of[CLB_KEY_DIGITS][CLB_DIGIT_VALUES];
} key_weights;

/* Finds weights under which distinct keys have distinct sums. Aborts if gperf fails. */
key_weights gperf_weigh(job *job, const uint16_t *keys, size_t count);

size_t weight_of_key(const key_weights *weights, uint16_t key);

#endif
