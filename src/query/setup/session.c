/* The library's words, which every stage looks up. */
#include "session.h"

#include "clb/view.h"
#include "clbuiltins/constants.h"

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
