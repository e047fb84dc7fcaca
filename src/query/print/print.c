#include "print.h"

#include "cli/usage.h"

enum { USUAL_ANSWER = 2048 }; /* bytes */

void print_answer(session *session, const answer *reply)
{
    buffer out = {0};
    RESERVE(session->job, out, USUAL_ANSWER);
    if (session->json)
        put_json_answer(session, reply, &out);
    else
        put_text_answer(session, reply, &out);
    print_text(session->job, buffer_text(&out));
    if (reply->warning.count > 0)
        print_warning(session->job, "%s", reply->warning.items);
    session->all_ok &= reply->status == STATUS_OK;
}
