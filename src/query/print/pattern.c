#include "print.h"

#include "base/base.h"
#include "query/answer/answer.h"

enum { MAX_FIXES_TRIED = 16 };

static bool is_open_name(const session *session, clb_text name)
{
    clb_iter iter;
    clb_overload any;
    return clb_lookup(&session->profile, name.data, name.length, &iter) && clb_next(&iter, &any);
}

static bool matches_open_name(const session *session, const char *pattern)
{
    for (clb_name name = 0; name < clb_name_count(session->profile.tables); name++) {
        const clb_text spelled = clb_name_text(session->profile.tables, name);
        if (pattern_matches(pattern, spelled) && is_open_name(session, spelled))
            return true;
    }
    return false;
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
    if (stem.length <= CLB_MAX_NAME && matches_open_name(session, out->items))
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

static size_t cost_of(const answer *reply)
{
    const size_t options = (size_t)(reply->fix.version != 0) + (reply->fix.count > 0);
    return reply->has_fix ? options << 24 | (size_t)reply->fix.version << 8 | reply->fix.count
                          : SIZE_MAX;
}

/* Of the names that match but are closed, the one that is easiest to open speaks for the rest. */
static void refuse_pattern(session *session, clb_text text, const char *pattern)
{
    const clb_tables *tables = session->profile.tables;
    answer reply = {.query = text, .kind = QUERY_PATTERN, .status = STATUS_UNKNOWN};
    size_t tried = 0;
    for (clb_name name = 0; name < clb_name_count(tables) && tried < MAX_FIXES_TRIED; name++) {
        const query asked = {.kind = QUERY_NAME, .name = clb_name_text(tables, name)};
        if (!pattern_matches(pattern, asked.name))
            continue;
        const answer closed = answer_query(session, text, &asked);
        if (tried++ == 0 || cost_of(&closed) < cost_of(&reply))
            reply = closed;
    }
    if (tried == 0) {
        const size_t flags = print_flags(session, pattern);
        if (flags + print_constants(session, pattern) > 0)
            return;
        buffer_put(session->job, &reply.message, "no builtin's name matches the pattern");
        suggest_pattern(session, pattern, &reply.suggestion);
    }
    print_answer(session, &reply);
}

static void print_family(session *session, const name_family *family)
{
    const job_block *mark = job_mark(session->job);
    answer all = {.kind = QUERY_NAME};
    for (size_t index = 0; index < family->count; index++) {
        const clb_name name = family->items[index];
        const answer one =
            list_overloads(session, clb_name_text(session->profile.tables, name), name);
        if (family->count == 1)
            all = one;
        else if (one.message.count > 0 && all.message.count == 0)
            buffer_printf(session->job, &all.message, "for example, %s", one.message.items);
        for (size_t at = 0; family->count > 1 && at < one.overloads.count; at++)
            APPEND(session->job, all.overloads, one.overloads.items[at]);
    }
    print_answer(session, &all);
    job_rewind(session->job, mark);
}

void ask_pattern(session *session, clb_text text, const char *pattern)
{
    const clb_tables *tables = session->profile.tables;
    name_families families = {.is_by_stem = !session->json && !session->expand};
    for (clb_name name = 0; name < clb_name_count(tables); name++) {
        const clb_text spelled = clb_name_text(tables, name);
        if (pattern_matches(pattern, spelled) && is_open_name(session, spelled))
            add_to_family(session, &families, name);
    }
    for (size_t index = 0; index < families.all.count; index++)
        print_family(session, &families.all.items[index]);
    if (families.all.count == 0)
        refuse_pattern(session, text, pattern);
}
