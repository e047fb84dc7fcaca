/* Seeded calls, right and wrong: an overload's own parameters, with some of them changed. */
#ifndef TESTS_RANDOM_CALLS_H
#define TESTS_RANDOM_CALLS_H

#include "judge.h"

#include <stdint.h>

/* A number below `bound`, from a state that any seed may start. */
uint32_t random_below(uint64_t *state, size_t bound);

/* Calls of the names that hold `part`, with only types that the profile has. The environment's SEED
 * is added to the seed, to try other calls. */
lines random_calls(const clb_profile *profile, const char *part, uint64_t seed, size_t count);

#endif
