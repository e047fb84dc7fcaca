/* Counting a kernel's arguments against a device's limits. */
#include "../types/type.h"

size_t clb_limits(const clb_profile *profile, clb_limit limits[CLB_MAX_LIMITS])
{
    const clb_tables *tables = profile->tables;
    size_t count = 0;
    for (uint32_t index = 0; index < tables->limits.count; index++) {
        const clb_limit_record *record = &clb_view_limits(tables)[index];
        const clb_limit limit = {clb_string_at(tables, record->name), record->minimum, 0, 0, index};
        size_t earlier = 0;
        while (earlier < count && limits[earlier].name != limit.name)
            earlier++;
        if (earlier == count && clb_is_open(profile, record->gate))
            limits[count++] = limit;
    }
    return count;
}

static bool clb_is_counted(const clb_profile *profile, const clb_limit_record *record,
                           clb_type type)
{
    const clb_pattern_record *patterns = clb_view_counted(profile->tables) + record->first_pattern;
    type = clb_type_canonical(profile, type);
    for (size_t index = 0; index < record->pattern_count; index++) {
        const clb_pattern_record *pattern = &patterns[index];
        /* A pointer or a pipe counts only where the pattern asks for one, and not as its element.
         */
        if (clb_is_pointer(type) == (pattern->space != CLB_SPACE_DEFAULT) &&
            ((type.flags & CLB_PIPE) != 0) == ((pattern->wanted & CLB_MATCH_PIPE) != 0) &&
            clb_pattern_matches(pattern, type, clb_base_kind(profile->tables, type.base)))
            return true;
    }
    return false;
}

bool clb_limits_count(const clb_profile *profile, const clb_type *params, size_t param_count,
                      clb_limit *limits, size_t limit_count)
{
    bool within = true;
    for (size_t index = 0; index < limit_count; index++) {
        clb_limit *limit = &limits[index];
        const clb_limit_record *record = &clb_view_limits(profile->tables)[limit->opaque];
        limit->used = 0;
        for (size_t param = 0; param < param_count; param++) {
            if (clb_is_counted(profile, record, params[param]) && limit->used++ == limit->allowed) {
                limit->first_over = param;
                within = false;
            }
        }
    }
    return within;
}
