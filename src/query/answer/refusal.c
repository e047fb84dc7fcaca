/* What every kind of refusal is made of. */
#include "answer.h"

answer_status status_of(clb_status status)
{
    static const answer_status statuses[] = {
        [CLB_OK] = STATUS_OK,
        [CLB_UNKNOWN] = STATUS_UNKNOWN,
        [CLB_NO_MATCH] = STATUS_NO_MATCH,
        [CLB_AMBIGUOUS] = STATUS_AMBIGUOUS,
        [CLB_DISABLED] = STATUS_DISABLED,
        [CLB_GENERIC] = STATUS_OK,
        [CLB_INVALID] = STATUS_INVALID,
    };
    return statuses[status];
}

void explain_gate(const session *session, clb_gate gate, answer *reply)
{
    job *job = session->job;
    reply->status = STATUS_DISABLED;
    buffer_put(job, &reply->message, " needs ");
    FORMAT(job, &reply->message, clb_gate_format_short, &session->profile, gate);
    if (reply->has_fix) {
        buffer_put(job, &reply->message, "; add ");
        FORMAT(job, &reply->message, clb_fix_format, session->profile.tables, &reply->fix);
    }
}

size_t cost_of_fix(bool has_fix, const clb_fix *fix)
{
    const size_t options = (size_t)(fix->version != 0) + (fix->count > 0);
    return has_fix ? options << 24 | (size_t)fix->version << 8 | fix->count : SIZE_MAX;
}
