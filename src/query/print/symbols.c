/* What a compiled kernel uses and needs, and what a library lacks. */
#include "print.h"

#include "cli/usage.h"
#include "query/answer/symbols/symbols.h"

enum { MAX_SHOWN_MISSING = 4 };

static void print_answers(session *session, const answer_list *replies)
{
    for (size_t index = 0; index < replies->count; index++)
        print_answer(session, &replies->items[index]);
}

static void print_verdict(const session *session, const uses_report *report)
{
    job *job = session->job;
    buffer out = {0};
    put_profile(session, &out);
    buffer_printf(job, &out, " has %zu of the ", report->calls - report->lacking_calls);
    put_count(job, &out, report->calls, "builtin");
    buffer_put(job, &out, " that the file calls");
    if (report->refused.count > report->lacking_calls)
        buffer_printf(job, &out, "; other needs refused: %zu",
                      report->refused.count - report->lacking_calls);
    if (report->own_calls > 0)
        buffer_printf(job, &out, "; calls not counted: %zu", report->own_calls);
    buffer_put(job, &out, "\n");
    print_text(job, buffer_text(&out));
}

void print_uses(session *session, source *file)
{
    const compiled_code code = read_compiled_code(session, file);
    struct session chosen = *session;
    const uses_report report = answer_uses(&chosen, &code);
    print_answers(&chosen, &report.listed);
    print_answers(&chosen, &report.refused);
    if (!chosen.json)
        print_verdict(&chosen, &report);
    session->all_ok = chosen.all_ok;
}

void print_needs(session *session, source *file)
{
    const compiled_code code = read_compiled_code(session, file);
    struct session least = *session;
    const answer_list replies = answer_needs(&least, &code);
    print_answers(&least, &replies);
    session->all_ok = least.all_ok;
}

static void summarise_missing(const session *session, const answer *reply, size_t wanted)
{
    job *job = session->job;
    const size_t count = reply->overloads.count;
    const bool is_cut = count > MAX_SHOWN_MISSING && !session->expand;
    buffer out = {0};
    put_styled(session, &out, STYLE_BOLD, reply->query);
    if (count == wanted)
        buffer_printf(job, &out, count == 1 ? ": missing\n" : ": all %zu missing\n", count);
    else
        buffer_printf(job, &out, ": %zu of %zu missing%s\n", count, wanted,
                      is_cut ? ", such as" : "");
    if (count < wanted || session->expand)
        put_prototypes(session, &out, "    ", reply->overloads.items, is_cut ? 1 : count);
    print_text(job, buffer_text(&out));
}

/* The answers are remarks on the library and no refused queries, so they leave the exit status
 * alone. */
void print_missing(session *session, source *file)
{
    job *job = session->job;
    const compiled_code code = read_listed_code(session, file);
    struct session own = *session;
    const library_report library = survey_library(&own, &code);
    size_t missing = 0;
    size_t total = 0;
    size_t names = 0;
    for (clb_name name = 0; name < clb_name_count(own.profile.tables); name++) {
        const job_block *mark = job_mark(job);
        size_t wanted = 0;
        const answer reply = answer_missing(&own, &library, name, &wanted);
        missing += reply.overloads.count;
        total += wanted;
        names += reply.overloads.count > 0;
        if (reply.overloads.count > 0 && own.json)
            print_answer(&own, &reply);
        else if (reply.overloads.count > 0)
            summarise_missing(&own, &reply, wanted);
        job_rewind(job, mark);
    }
    for (size_t index = 0; own.json && index < library.strays.count; index++)
        print_warning(job, "%.*s: %s", WHOLE(library.strays.items[index].query),
                      library.strays.items[index].message.items);
    if (own.json)
        return;
    print_answers(&own, &library.strays);
    print_text(job, format_text(job,
                                "overloads missing: %zu of %zu\nnames with any missing: %zu\n"
                                "symbols with a builtin's name that are no overload of it: %zu\n",
                                missing, total, names, library.strays.count));
}
