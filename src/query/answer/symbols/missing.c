/* --missing: the overloads that a library lacks, and its symbols that only look like builtins'. */
#include "cli/usage.h"
#include "query/setup/setup.h"
#include "symbols.h"

enum { FEWEST_FOR_PREFIX = 3 };

static bool is_own_symbol(const symbol_match *match)
{
    return match->status == CLB_OK && !match->instruction &&
           (match->form == CLB_SYMBOL_CLANG || match->form == CLB_SYMBOL_PLAIN);
}

/* Whether a prefix would make a symbol that of an overload which the library lacks. */
static bool fills_gap(const session *session, const map *offered, clb_text symbol,
                      const char *prefix)
{
    struct session prefixed = *session;
    prefixed.symbol_prefix = prefix;
    const symbol_match match = identify_symbol(&prefixed, symbol);
    return is_own_symbol(&match) && !map_find(offered, 0, BYTES(match.overloads.items[0]));
}

static void suggest_prefix(const session *session, const map *offered, const text_list *unknown)
{
    job *job = session->job;
    map counts = {0};
    map_entry best = {0};
    for (size_t index = 0; index < unknown->count; index++) {
        const clb_text prefix = likely_prefix(session, unknown->items[index]);
        if (!text_is_identifier(prefix))
            continue;
        map_entry *entry = map_get(job, &counts, 0, prefix, NULL);
        entry->value += fills_gap(session, offered, unknown->items[index], entry->key);
        best = entry->value > best.value ? *entry : best;
    }
    /* A few helpers with such names are no renamed library, unless there is nothing else. */
    if (best.value >= FEWEST_FOR_PREFIX || (best.value > 0 && offered->entries.count == 0))
        print_warning(job,
                      "the list has %u of the missing overloads under another name" HINT
                      "add --symbol-prefix=%s to count them",
                      best.value, best.key);
}

library_report survey_library(session *session, const compiled_code *code)
{
    job *job = session->job;
    take_target(session, code);
    move_to_newest_version(session);
    library_report library = {0};
    text_list unknown = {0};
    for (size_t index = 0; index < code->symbols.entries.count; index++) {
        const clb_text symbol = map_key(&code->symbols, index);
        if (!(code->symbols.entries.items[index].value & SYMBOL_OFFERED))
            continue;
        const symbol_match match = identify_symbol(session, symbol);
        for (size_t at = 0; is_own_symbol(&match) && at < match.overloads.count; at++)
            map_intern(job, &library.offered, BYTES(match.overloads.items[at]));
        if (match.status == CLB_NO_MATCH ||
            (match.status == CLB_OK && match.form == CLB_SYMBOL_SPIR12)) {
            answer stray = {.query = symbol, .kind = QUERY_SYMBOL};
            answer_match(session, symbol, &match, &stray);
            stray.status = STATUS_NO_MATCH;
            APPEND(job, library.strays, stray);
        } else if (match.status != CLB_OK) {
            APPEND(job, unknown, symbol);
        }
    }
    if (!session->symbol_prefix)
        suggest_prefix(session, &library.offered, &unknown);
    return library;
}

answer answer_missing(const session *session, const library_report *library, clb_name name,
                      size_t *wanted)
{
    const clb_tables *tables = session->profile.tables;
    answer reply = list_overloads(session, clb_name_text(tables, name), name);
    size_t missing = 0;
    *wanted = 0;
    for (size_t index = 0; index < reply.overloads.count; index++) {
        const clb_overload overload = reply.overloads.items[index];
        if (clb_describe(tables, overload).generic)
            continue;
        ++*wanted;
        if (!map_find(&library->offered, 0, BYTES(overload)))
            reply.overloads.items[missing++] = overload;
    }
    reply.overloads.count = missing;
    return reply;
}
