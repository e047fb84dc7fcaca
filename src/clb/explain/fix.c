/* Fixes for types, names and gates, and what to do with a fix. */
#include "explain.h"

static bool clb_find_fix(const clb_profile *profile, const clb_goal *goal, bool wants_oldest,
                         clb_fix *fix)
{
    clb_search search;
    clb_private_start_search(&search, profile, goal, fix);
    return clb_private_try_adding(&search, wants_oldest) ||
           clb_private_try_the_rest(&search, wants_oldest);
}

bool clb_fix_type(const clb_profile *profile, clb_type type, clb_fix *fix)
{
    const clb_arg arg = {type, CLB_VARIABLE, {0, 0, 0}};
    const clb_goal goal = {NULL, 0, &arg, 1, NULL, NULL};
    return clb_find_fix(profile, &goal, false, fix);
}

bool clb_fix_name(const clb_profile *profile, clb_name name, clb_fix *fix)
{
    clb_rivals rivals;
    rivals.count = 0;
    rivals.is_cut = false;
    const clb_range rows = clb_rows_of(clb_set_of(profile->tables, name));
    for (uint32_t row = rows.first; row < rows.end; row++)
        clb_private_add_rival(&rivals, clb_traits_of(profile->tables, row).gate, true);
    const clb_goal goal = {NULL, 0, NULL, 0, &rivals, NULL};
    return clb_find_fix(profile, &goal, false, fix);
}

bool clb_fix_gates(const clb_profile *profile, const clb_gate *gates, size_t count, clb_fix *fix)
{
    const clb_goal goal = {gates, count, NULL, 0, NULL, NULL};
    return clb_find_fix(profile, &goal, false, fix);
}

bool clb_fix_oldest(const clb_profile *profile, const clb_gate *gates, size_t count, clb_fix *fix)
{
    const clb_goal goal = {gates, count, NULL, 0, NULL, NULL};
    return clb_find_fix(profile, &goal, true, fix);
}

void clb_fix_for_device(clb_profile *profile, const clb_version *built, size_t count)
{
    profile->opaque.built_versions = 0;
    for (uint32_t index = 0; index < profile->tables->versions.count && index < 64; index++) {
        for (size_t at = 0; at < count; at++) {
            if (built[at] == clb_view_versions(profile->tables)[index])
                profile->opaque.built_versions |= UINT64_C(1) << index;
        }
    }
}

void clb_fix_apply(clb_profile *profile, const clb_fix *fix)
{
    for (size_t index = 0; index < fix->count; index++)
        clb_ask(profile, fix->switches[index].flag, fix->switches[index].on);
    clb_profile_move(profile, fix->version != 0 ? fix->version : profile->version, profile->target);
}

/* The flag of a language is the first switch, if the fix has one. */
static bool clb_switches_language(const clb_tables *tables, const clb_fix *fix)
{
    return fix->count > 0 &&
           clb_view_flags(tables)[fix->switches[0].flag].preset == CLB_PRESET_LANGUAGE;
}

size_t clb_fix_format(const clb_tables *tables, const clb_fix *fix, char *buffer, size_t size)
{
    clb_writer writer = clb_writer_on(buffer, size);
    const size_t first = clb_switches_language(tables, fix);
    if (fix->version != 0) {
        clb_private_put(&writer, "-cl-std=");
        const clb_language_record *cpp =
            first && fix->switches[0].on ? clb_cpp_at(tables, fix->version) : NULL;
        if (cpp)
            clb_private_put(&writer, clb_string_at(tables, cpp->name));
        else
            clb_private_put_version(&writer, fix->version);
        clb_private_put(&writer, fix->count > first ? " " : "");
    }
    for (size_t index = first; index < fix->count; index++) {
        clb_private_put(&writer, index == first ? "-cl-ext=" : ",");
        clb_put_char(&writer, fix->switches[index].on ? '+' : '-');
        clb_private_put(&writer, clb_flag_name(tables, fix->switches[index].flag));
    }
    return clb_private_finish(&writer);
}
