/* From the queries of a command line to their printed answers. */
#include "print.h"

#include "cli/usage.h"

#include <errno.h>
#include <stdio.h>

enum { USUAL_ANSWER = 2048 }; /* bytes */

void print_answer(session *session, const answer *reply)
{
    const job_block *mark = job_mark(session->job);
    buffer out = {0};
    RESERVE(session->job, out, USUAL_ANSWER);
    if (session->json)
        put_json_answer(session, reply, &out);
    else
        put_text_answer(session, reply, &out);
    print_text(session->job, buffer_text(&out));
    job_rewind(session->job, mark);
    if (reply->warning.count > 0)
        print_warning(session->job, "%s", reply->warning.items);
    session->all_ok &= reply->status == STATUS_OK;
}

void ask(session *session, clb_text text, void *context)
{
    (void)context;
    const job_block *mark = job_mark(session->job);
    const query asked = read_query(session, text);
    if (text.length > MAX_QUERY)
        text.length = (size_t)quoted_length(text);
    if (asked.kind == QUERY_PATTERN) {
        ask_pattern(session, text, asked.name.data);
    } else {
        const answer reply = answer_query(session, text, &asked);
        print_answer(session, &reply);
    }
    job_rewind(session->job, mark);
}

/* Of a line past the limit, just enough is kept to tell so. */
static void each_line(session *session, query_taker *take, void *context)
{
    enum { KEPT = MAX_QUERY + 16 };
    char *line = NEW(session->job, char, KEPT);
    while (!feof(stdin)) {
        size_t length = 0;
        for (int c = 0; (c = getchar_unlocked()) != EOF && c != '\n';) {
            if (length < KEPT)
                line[length++] = (char)c;
        }
        if (ferror(stdin))
            job_fail(session->job, JOB_UNREADABLE, "cannot read standard input: %s",
                     strerror(errno));
        const clb_text whole = clb_slice(line, length);
        const clb_text text = length == KEPT ? whole : text_trim(text_without_bom(whole));
        if (text.length > 0)
            take(session, text, context);
    }
}

void each_query(session *session, const char *const *queries, size_t count, query_taker *take,
                void *context)
{
    for (size_t index = 0; index < count; index++) {
        const bool is_stdin = strcmp(queries[index], "-") == 0;
        session->is_lone = count == 1 && !is_stdin;
        if (is_stdin)
            each_line(session, take, context);
        else
            take(session, text_of(queries[index]), context);
    }
}
