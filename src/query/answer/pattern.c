/* What a pattern matches, and why it matches nothing. */
#include "answer.h"

#include <stdlib.h>

enum { MAX_FIXES_TRIED = 16 };

overload_list overloads_matching(const session *session, const char *pattern)
{
    const clb_tables *tables = session->profile.tables;
    overload_list found = {0};
    for (clb_name name = 0; name < clb_name_count(tables); name++) {
        if (pattern_matches(pattern, clb_name_text(tables, name)))
            add_open_overloads(session->job, &session->profile, name, &found);
    }
    return found;
}

static int compare_names(const void *left, const void *right)
{
    return strcmp(((const clb_text *)left)->data, ((const clb_text *)right)->data);
}

text_list flags_matching(const session *session, const char *pattern)
{
    const clb_tables *tables = session->profile.tables;
    text_list names = {0};
    for (size_t flag = 0; clb_flag_name(tables, flag); flag++) {
        const clb_text name = text_of(clb_flag_name(tables, flag));
        if (is_extension_or_feature(tables, flag) && pattern_matches(pattern, name))
            APPEND(session->job, names, name);
    }
    if (names.count > 0)
        qsort(names.items, names.count, sizeof *names.items, compare_names);
    return names;
}

text_list constants_matching(const session *session, const char *pattern)
{
    text_list open = {0};
    text_list blocked = {0};
    clb_definition defined;
    for (size_t index = 0; clb_definition_at(session->library.constants, index, &defined);
         index++) {
        if (!pattern_matches(pattern, text_of(defined.name)))
            continue;
        if (clb_gate_holds(&session->profile, defined.gate))
            APPEND(session->job, open, text_of(defined.name));
        else if (blocked.count == 0)
            APPEND(session->job, blocked, text_of(defined.name));
    }
    return open.count > 0 ? open : blocked;
}

static bool is_open_name(const session *session, clb_text name)
{
    clb_iter iter;
    clb_overload any;
    return clb_lookup(&session->profile, name.data, name.length, &iter) && clb_next(&iter, &any);
}

/* The start of a name that is spelled most like the stem. */
static spelling nearest_start(const session *session, clb_text stem)
{
    spelling nearest = spelling_of(stem);
    for (clb_name name = 0; name < clb_name_count(session->profile.tables); name++) {
        const clb_text spelled = clb_name_text(session->profile.tables, name);
        if (!is_open_name(session, spelled))
            continue;
        const size_t lengths[] = {stem.length, stem.length + 1, stem.length - 1};
        for (size_t index = 0; index < COUNT(lengths); index++) {
            if (lengths[index] > 0 && lengths[index] <= spelled.length)
                spelling_offer(&nearest, clb_slice(spelled.data, lengths[index]));
        }
    }
    return nearest;
}

/* Tries the pattern anywhere in a name, and then `stem*` as a misspelt start or pointer type. */
static void suggest_pattern(const session *session, const char *pattern, buffer *out)
{
    job *job = session->job;
    clb_text stem = text_of(pattern);
    const bool is_open_ended = stem.data[stem.length - 1] == '*';
    stem.length -= is_open_ended;
    buffer_printf(job, out, "%s%.*s*", *pattern == '*' ? "" : "*", WHOLE(stem));
    if (stem.length <= CLB_MAX_NAME && overloads_matching(session, out->items).count > 0)
        return;
    out->count = 0;
    if (!is_open_ended || !text_is_identifier(stem))
        return;
    const spelling start = nearest_start(session, stem);
    const spelling type = nearest_type_word(job, session->profile.tables, stem);
    if (type.distance < start.distance) {
        buffer_printf(job, out, "%.*s *", WHOLE(type.nearest));
        out->count = is_usable_type(session, buffer_text(out)) ? out->count : 0;
    } else if (start.distance != CLB_FAR) {
        buffer_printf(job, out, "%.*s*", WHOLE(start.nearest));
    }
}

/* Of the names that match but are closed, the one that is easiest to open speaks for the rest. */
answer refuse_pattern(const session *session, clb_text text, const char *pattern)
{
    const clb_tables *tables = session->profile.tables;
    answer reply = {.query = text, .kind = QUERY_PATTERN, .status = STATUS_UNKNOWN};
    size_t tried = 0;
    for (clb_name name = 0; name < clb_name_count(tables) && tried < MAX_FIXES_TRIED; name++) {
        if (!pattern_matches(pattern, clb_name_text(tables, name)))
            continue;
        answer closed = {.query = text};
        answer_name(session, name, &closed);
        if (tried++ == 0 ||
            cost_of_fix(closed.has_fix, &closed.fix) < cost_of_fix(reply.has_fix, &reply.fix))
            reply = closed;
    }
    if (tried == 0) {
        buffer_put(session->job, &reply.message, "no builtin's name matches the pattern");
        suggest_pattern(session, pattern, &reply.suggestion);
    }
    return reply;
}
