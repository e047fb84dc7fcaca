/* --needs: the least version and flags under which all of a kernel's builtins exist. */
#include "audit.h"
#include "base/bounds.h"
#include "base/usage.h"
#include "print.h"
#include "symbols.h"

/* Clang turns a generic function into two underscores, its name and perhaps a suffix, as in
 * __read_pipe_2 and __enqueue_kernel_basic. */
static bool find_lowered(const clb_tables *tables, clb_text symbol, clb_overload *shape)
{
    if (!text_starts_with(symbol, "__"))
        return false;
    for (size_t end = symbol.length; end > 2; end--) {
        clb_name name = 0;
        if ((end < symbol.length && symbol.data[end] != '_') ||
            !clb_name_find(tables, symbol.data + 2, end - 2, &name))
            continue;
        clb_iter iter = clb_all_overloads(tables, name);
        return clb_next(&iter, shape) && clb_describe(tables, *shape).generic;
    }
    return false;
}

static void collect_overloads(const session *session, const map *symbols, answer *reply)
{
    const clb_profile *profile = &session->profile;
    for (size_t index = 0; index < symbols->entries.count; index++) {
        const clb_text symbol = map_key(symbols, index);
        clb_overload overload;
        const clb_status status = clb_demangle(profile, symbol.data, symbol.length, &overload);
        if (status == CLB_OK || status == CLB_DISABLED ||
            find_lowered(profile->tables, symbol, &overload))
            APPEND(session->job, reply->overloads, overload);
        else if (status == CLB_NO_MATCH && text_starts_with(symbol, "_Z"))
            print_warning(session->job,
                          "%.*s is no overload on %s, so it is not counted; is --target right?",
                          QUOTED(symbol), clb_target_name(profile->tables, profile->target));
    }
}

/* The oldest version with every flag off, even those that `all` leaves alone. */
static clb_profile barest_profile(const clb_profile *like)
{
    clb_profile profile;
    clb_profile_init(&profile, like->tables, clb_version_at(like->tables, 0), like->target);
    for (size_t index = 0; clb_flag_name(like->tables, index); index++) {
        const clb_text flag = text_of(clb_flag_name(like->tables, index));
        clb_profile_set(&profile, flag.data, flag.length, false);
    }
    return profile;
}

void print_needs(session *given, const char *path)
{
    job *job = given->job;
    const map symbols = read_symbols(job, source_read(job, path, MAX_DUMP_BYTES));
    answer reply = {.query = text_of(path), .kind = QUERY_SYMBOL};
    collect_overloads(given, &symbols, &reply);
    map seen = {0};
    VECTOR(clb_gate) gates = {0};
    for (size_t index = 0; index < reply.overloads.count; index++) {
        const clb_gate gate =
            clb_describe(given->profile.tables, reply.overloads.items[index]).gate;
        if (map_intern(job, &seen, BYTES(gate)) == gates.count)
            APPEND(job, gates, gate);
    }

    session least = *given;
    least.profile = barest_profile(&given->profile);
    clb_fix need;
    if (clb_fix_oldest(&least.profile, gates.items, gates.count, &need)) {
        clb_fix_apply(&least.profile, &need);
        need.version = least.profile.version;
        reply.need = &need;
    } else {
        reply.status = STATUS_NO_MATCH;
        buffer_put(job, &reply.message, "no one version and set of flags has all of these symbols");
    }
    print_answer(&least, &reply);
    given->all_ok = least.all_ok;
}
