/* Suggestions for misspelt words. */
#ifndef BASE_SPELLING_H
#define BASE_SPELLING_H

#include "buffer.h"

/* The known spelling nearest to a misspelt word, among those offered before the steps run out. */
enum { MAX_SPELLING_STEPS = 4000000 };
typedef struct {
    clb_text typed, nearest;
    unsigned distance;
    size_t steps;
} spelling;

static inline spelling spelling_of(clb_text typed)
{
    return (spelling){.typed = typed, .distance = CLB_FAR};
}

void spelling_offer(spelling *spelling, clb_text known);

/* "did you mean 'x'?", or "" if nothing is near. The search counts as the job's work. */
const char *spelling_hint(job *job, const spelling *spelling);

#endif
