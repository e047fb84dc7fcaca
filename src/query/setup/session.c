/* What every stage asks of the library and of a profile. */
#include "session.h"

#include "clb/view.h"
#include "clbuiltins/constants.h"

const char *version_name(job *job, clb_version version)
{
    buffer name = {0};
    buffer_put_version(job, &name, version);
    return name.items;
}

bool is_constant(const session *session, clb_text name)
{
    clb_definition defined;
    return clb_definition_find(&session->profile, session->library.constants, name.data,
                               name.length, &defined) != CLB_UNKNOWN;
}

bool names_handle(const clb_tables *tables, clb_text word)
{
    const clb_kind kind = clb_base_kind(tables, clb_base_find(tables, word.data, word.length));
    return kind == CLB_KIND_IMAGE || kind == CLB_KIND_OPAQUE;
}

bool is_extension_or_feature(const clb_tables *tables, size_t flag)
{
    return clb_view_flags(tables)[flag].preset != CLB_PRESET_LANGUAGE;
}

bool find_flag(const clb_tables *tables, clb_text name, size_t *flag)
{
    for (*flag = 0; clb_flag_name(tables, *flag); ++*flag) {
        if (clb_text_is(name, clb_flag_name(tables, *flag)))
            return is_extension_or_feature(tables, *flag);
    }
    return false;
}

void offer_flags(const clb_tables *tables, spelling *near)
{
    for (size_t flag = 0; clb_flag_name(tables, flag); flag++) {
        if (is_extension_or_feature(tables, flag))
            spelling_offer(near, text_of(clb_flag_name(tables, flag)));
    }
}

void offer_constants(const session *session, spelling *near)
{
    spelling own = spelling_of(near->typed);
    clb_definition defined;
    for (size_t index = 0; clb_definition_at(session->library.constants, index, &defined); index++)
        spelling_offer(&own, text_of(defined.name));
    /* Almost any short word is a few edits from M_E or NAN. */
    if (4 * (size_t)own.distance <= near->typed.length && !clb_same_text(own.nearest, near->typed))
        spelling_offer(near, own.nearest);
}

const clb_overload *first_open(const clb_profile *profile, const overload_list *overloads)
{
    for (size_t index = 0; index < overloads->count; index++) {
        if (has_overload(profile, overloads->items[index]))
            return &overloads->items[index];
    }
    return NULL;
}

clb_profile bare_profile(const clb_profile *like, clb_version version)
{
    clb_profile bare;
    clb_profile_init(&bare, like->tables, version, like->target);
    set_flag(&bare, "all", false);
    return bare;
}

void add_gate(job *job, gate_list *gates, clb_gate gate)
{
    for (size_t index = 0; index < gates->count; index++) {
        if (gates->items[index] == gate)
            return;
    }
    APPEND(job, *gates, gate);
}
