/* --needs: the least version and flags under which all of a kernel's builtins exist. */
#include "audit.h"
#include "cli/usage.h"
#include "print.h"
#include "symbols.h"

/* Clang turns a generic function into two underscores, its name and perhaps a suffix, as in
 * __read_pipe_2 and __enqueue_kernel_basic. */
static bool find_lowered(const clb_tables *tables, clb_text symbol, clb_overload *shape)
{
    if (!text_starts_with(symbol, "__"))
        return false;
    for (size_t end = symbol.length; end > 2 && symbol.length <= CLB_MAX_NAME; end--) {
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

/* They start from -all, since a symbol may exist only where a feature is off. */
static const char *options_of(const session *session, const clb_fix *need)
{
    buffer options = {0};
    buffer_put(session->job, &options, "-cl-std=");
    buffer_put_version(session->job, &options, need->version);
    buffer_put(session->job, &options, " -cl-ext=-all");
    for (size_t index = 0; index < need->count; index++)
        buffer_printf(session->job, &options, ",+%s",
                      clb_flag_name(session->profile.tables, need->switches[index].flag));
    return options.items;
}

void print_needs(session *session, source *list)
{
    job *job = session->job;
    const clb_tables *tables = session->profile.tables;
    const map symbols = read_symbols(job, list);
    answer reply = {.query = text_of(list->path), .kind = QUERY_SYMBOL};
    collect_overloads(session, &symbols, &reply);
    map seen = {0};
    VECTOR(clb_gate) gates = {0};
    for (size_t index = 0; index < reply.overloads.count; index++) {
        const clb_gate gate = clb_describe(tables, reply.overloads.items[index]).gate;
        if (map_intern(job, &seen, BYTES(gate)) == gates.count)
            APPEND(job, gates, gate);
    }

    struct session least = *session;
    clb_profile_init(&least.profile, tables, clb_version_at(tables, 0), session->profile.target);
    clb_profile_set(&least.profile, "all", strlen("all"), false);
    clb_fix need;
    if (clb_fix_oldest(&least.profile, gates.items, gates.count, &need)) {
        clb_fix_apply(&least.profile, &need);
        need.version = least.profile.version;
        reply.need = &need;
        reply.need_options = options_of(session, &need);
    } else {
        reply.status = STATUS_NO_MATCH;
        buffer_put(job, &reply.message, "no one version and set of flags has all of these symbols");
    }
    print_answer(&least, &reply);
    session->all_ok = least.all_ok;
}
