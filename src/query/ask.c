#include "ask.h"

#include "base/bounds.h"
#include "print.h"

#include <errno.h>
#include <stdio.h>

/* With no open name to list, the pattern gets the answer of the first name that it matches. */
static void refuse_pattern(session *session, clb_text text, clb_text closed)
{
    answer reply = {.query = text, .status = STATUS_UNKNOWN};
    if (closed.length > 0)
        reply = answer_query(session, text, &(query){.kind = QUERY_NAME, .name = closed});
    else
        buffer_put(session->job, &reply.message, "no builtin's name matches the pattern");
    print_answer(session, &reply);
}

static void ask_pattern(session *session, clb_text text, const char *pattern)
{
    const clb_tables *tables = session->profile.tables;
    clb_text closed = {0};
    bool is_answered = false;
    for (clb_name name = 0; name < clb_name_count(tables); name++) {
        const clb_text spelled = clb_name_text(tables, name);
        if (!pattern_matches(pattern, spelled))
            continue;
        const job_block *mark = job_mark(session->job);
        const answer reply = list_overloads(session, spelled, name);
        if (reply.overloads.count > 0)
            print_answer(session, &reply);
        else if (closed.length == 0)
            closed = spelled;
        is_answered |= reply.overloads.count > 0;
        job_rewind(session->job, mark);
    }
    if (!is_answered)
        refuse_pattern(session, text, closed);
}

void ask_all(session *session)
{
    ask_pattern(session, text_of("--all"), "*");
}

void ask(session *session, clb_text text)
{
    const job_block *mark = job_mark(session->job);
    const query asked = read_query(session->job, &session->profile, text);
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
void ask_lines(session *session)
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
            ask(session, text);
    }
}
