/* --missing: the overloads that a library lacks, and its symbols that only look like builtins. */
#include "answer_symbol.h"
#include "audit.h"
#include "cli/usage.h"
#include "list.h"
#include "query/print/print.h"

enum { MAX_SHOWN_MISSING = 4, FEWEST_FOR_PREFIX = 3 };

typedef struct {
    map offered; /* the overloads' own symbols, however the list spells them */
    VECTOR(clb_text) strays, unknown;
} library_contents;

typedef struct {
    size_t missing, wanted, names;
} tally;

static void summarise(const session *session, const answer *reply, size_t wanted)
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

static void check_name(session *session, const map *offered, clb_name name, tally *total)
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
        if (!map_find(offered, 0, buffer_text(&symbol)))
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

static library_contents read_library(const session *session, source *list)
{
    job *job = session->job;
    const map symbols = read_symbols(job, list);
    symbol_reader reader = {.session = session};
    library_contents library = {0};
    buffer own = {0};
    for (size_t index = 0; index < symbols.entries.count; index++) {
        const clb_text symbol = map_key(&symbols, index);
        if (!(symbols.entries.items[index].value & SYMBOL_OFFERED))
            continue;
        const symbol_match match = identify_symbol(&reader, symbol);
        if (match.status == CLB_NO_MATCH || match.form == FORM_SPIR12) {
            APPEND(job, library.strays, symbol);
        } else if (match.status != CLB_OK) {
            APPEND(job, library.unknown, symbol);
        } else if (match.form == FORM_CURRENT) {
            own.count = 0;
            FORMAT(job, &own, clb_mangle, &session->profile, match.overloads.items[0]);
            map_intern(job, &library.offered, buffer_text(&own));
        }
    }
    return library;
}

/* A stray is a remark on the list and no refused query, so it leaves the exit status alone. */
static void print_stray(const session *session, clb_text symbol)
{
    const job_block *mark = job_mark(session->job);
    answer reply = {.query = symbol, .kind = QUERY_SYMBOL};
    answer_symbol(session, symbol, &reply);
    reply.status = STATUS_NO_MATCH;
    buffer out = {0};
    if (session->json)
        print_warning(session->job, "%.*s: %s", WHOLE(symbol), reply.message.items);
    else
        put_text_answer(session, &reply, &out);
    print_text(session->job, buffer_text(&out));
    job_rewind(session->job, mark);
}

/* Whether a prefix would make a symbol that of an overload which the library lacks. */
static bool fills_gap(const session *session, const map *offered, clb_text symbol,
                      const char *prefix)
{
    struct session prefixed = *session;
    prefixed.symbol_prefix = prefix;
    symbol_reader reader = {.session = &prefixed};
    const symbol_match match = identify_symbol(&reader, symbol);
    buffer own = {0};
    if (match.status == CLB_OK)
        FORMAT(session->job, &own, clb_mangle, &session->profile, match.overloads.items[0]);
    return own.count > 0 && !map_find(offered, 0, buffer_text(&own));
}

static void suggest_prefix(const session *session, const library_contents *library)
{
    job *job = session->job;
    map counts = {0};
    map_entry best = {0};
    for (size_t index = 0; index < library->unknown.count; index++) {
        const clb_text prefix = likely_prefix(session, library->unknown.items[index]);
        if (!text_is_identifier(prefix))
            continue;
        map_entry *entry = map_get(job, &counts, 0, prefix, NULL);
        const job_block *mark = job_mark(job);
        entry->value +=
            fills_gap(session, &library->offered, library->unknown.items[index], entry->key);
        job_rewind(job, mark);
        best = entry->value > best.value ? *entry : best;
    }
    /* A few helpers with such names are no renamed library, unless there is nothing else. */
    if (best.value >= FEWEST_FOR_PREFIX || (best.value > 0 && library->offered.entries.count == 0))
        print_warning(job,
                      "the list has %u of the missing overloads under another name" HINT
                      "add --symbol-prefix=%s to count them",
                      best.value, best.key);
}

void print_missing(session *session, source *list)
{
    job *job = session->job;
    const library_contents library = read_library(session, list);
    tally total = {0};
    for (clb_name name = 0; name < clb_name_count(session->profile.tables); name++) {
        const job_block *mark = job_mark(job);
        check_name(session, &library.offered, name, &total);
        job_rewind(job, mark);
    }
    for (size_t index = 0; index < library.strays.count; index++)
        print_stray(session, library.strays.items[index]);
    if (!session->symbol_prefix)
        suggest_prefix(session, &library);
    if (session->json)
        return;
    buffer out = {0};
    buffer_printf(job, &out,
                  "overloads missing: %zu of %zu\nnames with any missing: %zu\n"
                  "symbols with a builtin's name that are no overload of it: %zu\n",
                  total.missing, total.wanted, total.names, library.strays.count);
    print_text(job, buffer_text(&out));
}
