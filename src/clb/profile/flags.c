/* Switching extensions and features by name. */
#include "../text.h"
#include "../view.h"

const char *clb_flag_name(const clb_tables *tables, size_t index)
{
    if (index >= tables->flags.count)
        return NULL;
    return clb_string_at(tables, clb_view_flags(tables)[index].name);
}

static const clb_flag_record *clb_flag_named(const clb_tables *tables, clb_text name)
{
    const clb_flag_record *flags = clb_view_flags(tables);
    for (uint32_t index = 0; index < tables->flags.count; index++) {
        if (flags[index].length == name.length &&
            clb_text_is(name, clb_string_at(tables, flags[index].name)))
            return &flags[index];
    }
    return NULL;
}

/* Records a switch without evaluating it. `since` gets the first version that has the flag. */
static bool clb_ask_by_name(clb_profile *profile, clb_text name, bool on, clb_version *since)
{
    const clb_flag_record *flags = clb_view_flags(profile->tables);
    if (clb_text_is(name, "all")) {
        for (uint32_t index = 0; index < profile->tables->flags.count; index++) {
            if (flags[index].preset == CLB_PRESET_NONE ||
                (flags[index].preset == CLB_PRESET_NAMED && !on))
                clb_put_bit(profile->opaque.asked, index, on);
        }
        return true;
    }
    const clb_flag_record *flag = clb_flag_named(profile->tables, name);
    if (!flag)
        return false;
    clb_ask(profile, (size_t)(flag - flags), on);
    *since = flag->since;
    return true;
}

bool clb_profile_set(clb_profile *profile, const char *flag, size_t length, bool on)
{
    clb_version since = 0;
    if (!clb_ask_by_name(profile, clb_slice(flag, length), on, &since))
        return false;
    clb_private_evaluate(profile);
    return true;
}

void clb_profile_apply(clb_profile *profile, const char *list, size_t length,
                       clb_flag_warning *warn, void *context)
{
    bool on = true;
    for (size_t at = 0; at < length; at++) {
        if (list[at] == ',' || list[at] == '+' || list[at] == '-')
            on = list[at] != '-';
        if (list[at] == ',' || list[at] == '+' || list[at] == '-' || clb_is_space(list[at]))
            continue;

        clb_text name = clb_slice(list + at, 1);
        for (; at + 1 < length && list[at + 1] != ',' && !clb_is_space(list[at + 1]); at++)
            name.length++;
        clb_version since = 0;
        const bool known = clb_ask_by_name(profile, name, on, &since);
        if (warn && (!known || since > profile->version))
            warn(context, name, since);
        on = true;
    }
    clb_private_evaluate(profile);
}

bool clb_profile_has(const clb_profile *profile, const char *flag, size_t length)
{
    const clb_flag_record *record = clb_flag_named(profile->tables, clb_slice(flag, length));
    return record && clb_is_open(profile, record->gate);
}
