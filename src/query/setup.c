#include "setup.h"

#include "base/bounds.h"
#include "base/file.h"
#include "clbuiltins/platform.h"
#include "cli/usage.h"
#include "device.h"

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
    buffer known = {0};
    for (target = 0; clb_target_name(tables, target); target++)
        buffer_printf(job, &known, " %s", clb_target_name(tables, target));
    job_fail(job, JOB_MISUSED, "unknown target '%.*s'" HINT "the targets are%s", QUOTED(typed),
             known.items);
}

static void warn_of_flag(void *context, clb_text flag, clb_version since)
{
    const session *session = context;
    job *job = session->job;
    if (since != 0) {
        buffer version = {0};
        buffer_put_version(job, &version, since);
        print_warning(job, "%.*s has no effect before %s", QUOTED(flag), version.items);
        return;
    }
    spelling nearest = spelling_of(flag);
    spelling_offer(&nearest, text_of("all"));
    for (size_t index = 0; clb_flag_name(session->profile.tables, index); index++)
        spelling_offer(&nearest, text_of(clb_flag_name(session->profile.tables, index)));
    print_warning(job, "unknown extension or feature '%.*s'" HINT "%s", QUOTED(flag),
                  spelling_hint(job, &nearest));
}

/* The string says nothing of features unless it names one, so they stay as they were. */
static clb_text only_extensions(job *job, const clb_tables *tables, const char *list)
{
    static const char feature[] = "__";
    buffer flags = {0};
    if (strstr(list, feature))
        buffer_put(job, &flags, "-all ");
    for (size_t index = 0; clb_flag_name(tables, index); index++) {
        if (!text_starts_with(text_of(clb_flag_name(tables, index)), feature))
            buffer_printf(job, &flags, "-%s ", clb_flag_name(tables, index));
    }
    for (; *list != '\0'; list++) /* quotes and a label come along with a paste */
        buffer_put_char(job, &flags, (char)(clb_is_word(*list) ? *list : ' '));
    return buffer_text(&flags);
}

/* The version is settled first, since which flags are too new depends on the last one. */
void set_up_profile(session *session, const clb_tables *tables, const profile_options *options)
{
    job *job = session->job;
    clb_language language = {.version = clb_default_version(tables)};
    clb_target target = clb_default_target(tables);
    device last_device = {0};
    clb_text *flags = NEW(job, clb_text, options->settings.count);
    for (size_t index = 0; index < options->settings.count; index++) {
        const char *value = options->settings.items[index].value;
        const setting_kind kind = options->settings.items[index].kind;
        if (kind == SET_VERSION) {
            language = find_language(job, tables, value);
        } else if (kind == SET_TARGET) {
            target = find_target(job, tables, value);
        } else if (kind == SET_DEVICE) {
            last_device = device_read(job, tables, source_read(job, value, MAX_YAML_BYTES),
                                      options->device_choice);
            language = (clb_language){.version = last_device.version};
            target = last_device.target;
            flags[index] = last_device.flags;
        } else if (kind == SET_FLAGS || kind == SET_EXTENSIONS) {
            flags[index] = kind == SET_FLAGS ? text_of(value) : only_extensions(job, tables, value);
        }
    }

    clb_profile_init(&session->profile, tables, language.version, target);
    if (language.opaque != 0)
        clb_profile_set_language(&session->profile, language);
    for (size_t index = 0; index < options->settings.count; index++) {
        const bool is_typed = options->settings.items[index].kind == SET_FLAGS;
        clb_profile_apply(&session->profile, flags[index].data, flags[index].length,
                          is_typed ? warn_of_flag : NULL, session);
    }
    session->has_float_literals = options->has_float_literals;
    session->limit_count = clb_limits(&session->profile, session->limits);
    if (last_device.properties)
        device_set_limits(job, &last_device, &session->profile, session->limits,
                          session->limit_count);
}
