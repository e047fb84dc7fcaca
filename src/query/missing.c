/* --missing: the overloads that a library lacks, and its symbols that only look like builtins. */
#include "audit.h"
#include "cli/usage.h"
#include "listing.h"
#include "print.h"
#include "symbols.h"

enum { MAX_SHOWN_MISSING = 4 };

typedef struct {
    size_t missing, wanted, names;
} tally;

static void summarise(const session *session, const answer *reply, size_t wanted)
{
    job *job = session->job;
    const size_t count = reply->overloads.count;
    buffer out = {0};
    put_styled(session, &out, STYLE_BOLD, reply->query);
    if (count == wanted)
        buffer_printf(job, &out, count == 1 ? ": missing\n" : ": all %zu missing\n", count);
    else
        buffer_printf(job, &out, ": %zu of %zu missing%s\n", count, wanted,
                      count > MAX_SHOWN_MISSING ? ", such as" : "");
    if (count < wanted)
        put_prototypes(session, &out, "    ", reply->overloads.items,
                       count > MAX_SHOWN_MISSING ? 1 : count);
    print_text(job, buffer_text(&out));
}

static void check_name(session *session, const map *symbols, clb_name name, tally *total)
{
    answer reply = list_overloads(session, clb_name_text(session->profile.tables, name), name);
    size_t wanted = 0;
    size_t missing = 0;
    buffer symbol = {0};
    for (size_t index = 0; index < reply.overloads.count; index++) {
        symbol.count = 0;
        FORMAT(session->job, &symbol, clb_mangle, &session->profile, reply.overloads.items[index]);
        if (symbol.count == 0) /* a generic function has none */
            continue;
        wanted++;
        const map_entry *entry = map_find(symbols, 0, buffer_text(&symbol));
        if (!entry || !entry->value)
            reply.overloads.items[missing++] = reply.overloads.items[index];
    }
    reply.overloads.count = missing;
    *total =
        (tally){total->missing + missing, total->wanted + wanted, total->names + (missing > 0)};
    if (missing > 0 && session->json)
        print_answer(session, &reply);
    else if (missing > 0)
        summarise(session, &reply, wanted);
}

/* A stray is a remark on the list and no refused query, so it leaves the exit status alone. */
static void print_stray(const session *session, const query *asked)
{
    const job_block *mark = job_mark(session->job);
    const answer reply = answer_query(session, asked->name, asked);
    buffer out = {0};
    if (session->json)
        print_warning(session->job, "%.*s: %s", QUOTED(asked->name), reply.message.items);
    else
        put_text_answer(session, &reply, &out);
    print_text(session->job, buffer_text(&out));
    job_rewind(session->job, mark);
}

static size_t print_strays(const session *session, const map *symbols)
{
    size_t count = 0;
    for (size_t index = 0; index < symbols->entries.count; index++) {
        const query asked = {.kind = QUERY_SYMBOL, .name = map_key(symbols, index)};
        clb_overload overload;
        if (!symbols->entries.items[index].value ||
            clb_demangle(&session->profile, asked.name.data, asked.name.length, &overload) !=
                CLB_NO_MATCH)
            continue;
        print_stray(session, &asked);
        count++;
    }
    return count;
}

void print_missing(session *session, source *list)
{
    job *job = session->job;
    const map symbols = read_symbols(job, list);
    tally total = {0};
    for (clb_name name = 0; name < clb_name_count(session->profile.tables); name++) {
        const job_block *mark = job_mark(job);
        check_name(session, &symbols, name, &total);
        job_rewind(job, mark);
    }
    const size_t strays = print_strays(session, &symbols);
    if (session->json)
        return;
    buffer out = {0};
    buffer_printf(job, &out,
                  "overloads missing: %zu of %zu\nnames with any missing: %zu\n"
                  "symbols with a builtin's name that are no overload of it: %zu\n",
                  total.missing, total.wanted, total.names, strays);
    print_text(job, buffer_text(&out));
}
