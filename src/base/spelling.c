#include "base.h"

void spelling_offer(spelling *spelling, clb_text known)
{
    if (spelling->steps > MAX_SPELLING_STEPS)
        return;
    /* Only words of about one length are compared letter by letter. */
    const size_t typed = spelling->typed.length;
    const bool is_alike = typed < known.length + 8 && known.length < typed + 8;
    spelling->steps += 4 + (is_alike ? typed * known.length / 2 : 0);
    const unsigned distance = clb_private_distance(spelling->typed, known);
    if (distance < spelling->distance && distance < typed) {
        spelling->distance = distance;
        spelling->nearest = known;
    }
}

const char *spelling_hint(job *job, const spelling *spelling)
{
    job->work += spelling->steps;
    if (spelling->distance == CLB_FAR)
        return "";
    return format_text(job, "did you mean '%.*s'?", QUOTED(spelling->nearest)).data;
}
