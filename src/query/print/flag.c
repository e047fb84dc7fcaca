/* The answer about an extension or a feature, for people. */
#include "print.h"

/* If the prototypes would take more lines than this, only the names are listed. */
enum { MAX_PROTOTYPE_LINES = 48 };

static void put_functions(const session *session, const answer *reply, buffer *out)
{
    buffer prototypes = {0};
    put_folded(session, &prototypes, reply->overloads);
    size_t lines = 0;
    for (size_t at = 0; at < prototypes.count; at++)
        lines += prototypes.items[at] == '\n';
    if (session->expand || lines <= MAX_PROTOTYPE_LINES) {
        buffer_add(session->job, out, buffer_text(&prototypes));
    } else {
        const text_list names = brief_names(session, reply->overloads);
        put_list(session, out, "", &names);
    }
}

static void put_regardless(const session *session, const flag_report *flag, buffer *out)
{
    if (flag->regardless.count == 0)
        return;
    buffer value = {0};
    put_totals(session->job, &value, flag->regardless);
    buffer_put(session->job, &value, ", which this profile has whether it is asked for or not");
    put_fact(session, out, flag->added.overloads.count > 0 ? "also" : "functions", &value);
    const text_list names = brief_names(session, flag->regardless);
    put_list(session, out, "", &names);
}

static void put_contents(const session *session, const answer *reply, buffer *out)
{
    job *job = session->job;
    const flag_report *flag = reply->flag;
    buffer value = {0};
    if (reply->has_fix)
        FORMAT(job, &value, clb_fix_format, session->profile.tables, &reply->fix);
    put_fact(session, out, "to use it", &value);
    put_text_fact(session, out, "same as", text_of(flag->twin ? flag->twin : ""));
    if (flag->since != 0)
        put_text_fact(session, out, "since", text_of(version_name(job, flag->since)));
    put_list(session, out, "needs", &flag->needs);
    if (flag->core != 0)
        put_text_fact(session, out, "core",
                      format_text(job, "since %s", version_name(job, flag->core)));
    put_list(session, out, "always in", &flag->mandatory);
    put_list(session, out, "types", &flag->added.types);
    put_list(session, out, "constants", &flag->added.constants);
    if (flag->removed > 0) {
        put_count(job, &value, flag->removed, "overload");
        buffer_put(job, &value, " that only a profile without it has");
    }
    put_fact(session, out, "replaces", &value);
    if (reply->overloads.count > 0)
        put_totals(job, &value, reply->overloads);
    else if (reply->message.count == 0 && flag->regardless.count == 0)
        buffer_put(job, &value, "none");
    put_fact(session, out, "functions", &value);
    put_functions(session, reply, out);
    put_regardless(session, flag, out);
}

void put_flag_text(const session *session, const answer *reply, buffer *out)
{
    job *job = session->job;
    const flag_report *flag = reply->flag;
    const clb_description said = describe_name(job, &session->library, flag->name);
    put_styled(session, out, STYLE_BOLD, flag->name);
    if (flag->is_flag) {
        buffer_put(job, out, flag->is_on ? ": on in " : ": off in ");
        put_profile(session, out);
    } else {
        buffer_put(job, out,
                   flag->is_listed
                       ? ": the device lists it, but this library knows nothing that it adds"
                       : ": a registered extension that adds no function, type or constant to this "
                         "library");
    }
    buffer_put(job, out, "\n");
    put_paragraph(session, out, "  ", text_of(said.summary));
    if (flag->is_flag)
        put_contents(session, reply, out);
    put_worded_facts(session, out, description_in_words(job, &said));
}

void put_flag_table(const session *session, buffer *out, const text_list *names)
{
    job *job = session->job;
    size_t width = 0;
    for (size_t index = 0; index < names->count; index++)
        width = names->items[index].length > width ? names->items[index].length : width;
    for (size_t index = 0, found = 0; index < names->count; index++) {
        find_flag(session->profile.tables, names->items[index], &found);
        const flag_report *flag = describe_flag(session, found);
        buffer_printf(job, out, "%-*s  %s", (int)width, flag->name.data,
                      flag->is_on ? "on " : "off");
        if (flag->since != 0)
            buffer_printf(job, out, "  since %s", version_name(job, flag->since));
        if (flag->core != 0)
            buffer_printf(job, out, "  core in %s", version_name(job, flag->core));
        out->count = text_trim(buffer_text(out)).length;
        buffer_put(job, out, "\n");
    }
}
