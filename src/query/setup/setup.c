/* From the options to a profile and its limits. */
#include "setup.h"

#include "clbuiltins/platform.h"
#include "cli/usage.h"

static clb_language find_language(job *job, const clb_tables *tables, const char *value)
{
    const clb_text typed = text_trim(text_of(value));
    clb_language language;
    if (clb_language_find(tables, typed.data, typed.length, &language))
        return language;
    buffer known = {0};
    for (size_t index = 0; clb_language_at(tables, index, &language); index++) {
        buffer_put(job, &known, " ");
        FORMAT(job, &known, clb_language_format, tables, language);
    }
    job_fail(job, JOB_MISUSED, "unknown version '%.*s' in -cl-std" HINT "the versions are%s",
             QUOTED(typed), known.items);
}

static clb_target find_target(job *job, const clb_tables *tables, const char *value)
{
    const clb_text typed = text_trim(text_of(value));
    buffer lower = {0};
    for (size_t at = 0; at < typed.length; at++)
        buffer_put_char(job, &lower, clb_lower(typed.data[at]));
    clb_target target = 0;
    if (clb_target_find(tables, buffer_text(&lower).data, lower.count, &target))
        return target;
    const char *refusal = clb_target_refusal(tables, buffer_text(&lower).data, lower.count);
    if (refusal)
        job_fail(job, JOB_MISUSED, "the target '%.*s' is not supported: %s", QUOTED(typed),
                 refusal);
    buffer known = {0};
    for (target = 0; clb_target_name(tables, target); target++)
        buffer_printf(job, &known, " %s", clb_target_name(tables, target));
    job_fail(job, JOB_MISUSED, "unknown target '%.*s'" HINT "the targets are%s", QUOTED(typed),
             known.items);
}

/* The string says nothing of features unless it names one, so they stay as they were. */
static clb_text only_extensions(job *job, const clb_tables *tables, const char *list)
{
    buffer flags = {0};
    if (names_feature(list))
        buffer_put(job, &flags, "-all ");
    for (size_t index = 0; clb_flag_name(tables, index); index++) {
        if (!names_feature(clb_flag_name(tables, index)))
            buffer_printf(job, &flags, "-%s ", clb_flag_name(tables, index));
    }
    for (; *list != '\0'; list++) /* quotes and a label come along with a paste */
        buffer_put_char(job, &flags, (char)(clb_is_word(*list) ? *list : ' '));
    return buffer_text(&flags);
}

/* Clang declares some functions once the macro of their flag is defined, so -D counts as a switch.
 * Other macros are the program's own. */
static void apply_macro(session *session, const setting *macro)
{
    const bool on = macro->kind == SET_DEFINE;
    const clb_text name = clb_slice(macro->value, strcspn(macro->value, "="));
    const bool was_on = clb_profile_has(&session->profile, name.data, name.length);
    if (was_on == on || clb_text_is(name, "all") ||
        !clb_profile_set(&session->profile, name.data, name.length, on))
        return;
    print_warning(session->job, "-%c%.*s is taken for -cl-ext=%c%.*s", on ? 'D' : 'U', WHOLE(name),
                  on ? '+' : '-', WHOLE(name));
}

typedef struct {
    clb_language language;
    clb_target target;
    clb_text *flags; /* for each setting, what to give to clb_profile_apply */
} profile_plan;

static void take_device(session *session, const char *path, const profile_options *options,
                        profile_plan *plan)
{
    job *job = session->job;
    device *read = NEW(job, device, 1);
    source *file = source_read(job, path, MAX_YAML_BYTES);
    *read =
        device_read(job, session->library.tables, pick_device(job, file, options->device_choice));
    session->device = read;
    session->is_version_open = true;
    session->is_target_named = false;
    session->listed = read->flags;
    plan->language =
        (clb_language){.version = options->asks_of_source ? read->unasked : read->newest};
    plan->target = read->target;
}

static profile_plan plan_profile(session *session, const profile_options *options)
{
    job *job = session->job;
    const clb_tables *tables = session->library.tables;
    profile_plan plan = {{.version = clb_default_version(tables)},
                         clb_default_target(tables),
                         NEW(job, clb_text, options->settings.count)};
    for (size_t index = 0; index < options->settings.count; index++) {
        const char *value = options->settings.items[index].value;
        const setting_kind kind = options->settings.items[index].kind;
        if (kind == SET_VERSION) {
            plan.language = find_language(job, tables, value);
            session->is_version_open = false;
        } else if (kind == SET_TARGET) {
            plan.target = find_target(job, tables, value);
            session->is_target_named = true;
        } else if (kind == SET_DEVICE) {
            take_device(session, value, options, &plan);
            plan.flags[index] = session->device->flags;
        } else if (kind == SET_FLAGS) {
            plan.flags[index] = text_of(value);
        } else if (kind == SET_EXTENSIONS) {
            plan.flags[index] = only_extensions(job, tables, value);
            session->listed = text_of(value);
        }
    }
    return plan;
}

/* The version is settled first, since which flags are too new depends on the last one. */
void set_up_profile(session *session, const profile_options *options)
{
    session->listed = text_of("");
    const profile_plan plan = plan_profile(session, options);
    clb_profile *profile = &session->profile;
    clb_profile_init(profile, session->library.tables, plan.language.version, plan.target);
    if (plan.language.opaque != 0)
        clb_profile_set_language(profile, plan.language);
    for (size_t index = 0; index < options->settings.count; index++) {
        const setting *each = &options->settings.items[index];
        const clb_text flags = plan.flags[index];
        if (is_macro(each->kind))
            apply_macro(session, each);
        else if (flags.length > 0)
            clb_profile_apply(profile, flags.data, flags.length,
                              each->kind == SET_FLAGS ? warn_of_flag : NULL, session);
    }
    session->has_float_literals = options->has_float_literals;
    session->limit_count = clb_limits(profile, session->limits);
    const device *device = session->device;
    if (device) {
        clb_fix_for_device(profile, device->versions.items, device->versions.count);
        device_set_limits(session->job, device, profile, session->limits, session->limit_count);
    }
    warn_of_settings(session, options);
}

void move_to_newest_version(session *session)
{
    if (session->device && session->is_version_open)
        clb_profile_move(&session->profile, session->device->newest, session->profile.target);
}
