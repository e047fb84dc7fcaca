/* Seeded calls that are refused: an overload's own parameters, with some of them changed. */
#ifndef BENCH_REFUSALS_H
#define BENCH_REFUSALS_H

#include "bench.h"

/* clb_resolve on many such calls, under one profile. */
contender refused_calls(clb_version version, const char *flags);

/* clb_resolve on the slowest call that a search under several profiles finds. */
contender slowest_refusal(void);

/* Explains and fixes many such calls, which takes the library's deepest paths. */
void explain_refusals(void);

#endif
