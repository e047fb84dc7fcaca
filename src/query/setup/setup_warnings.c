/* Warnings about options that have no effect, or that make the profile a guess. */
#include "setup.h"

#include "clbuiltins/platform.h"
#include "cli/usage.h"

enum { MAX_SLIP = 2 }; /* edits */

const char *setting_name(setting_kind kind)
{
    static const char *const names[] = {
        [SET_VERSION] = "-cl-std", [SET_FLAGS] = "-cl-ext",           [SET_TARGET] = "--target",
        [SET_DEVICE] = "--device", [SET_EXTENSIONS] = "--extensions", [SET_DEFINE] = "-D",
        [SET_UNDEFINE] = "-U"};
    return names[kind];
}

static spelling nearest_flag(const clb_tables *tables, clb_text typed)
{
    spelling nearest = spelling_of(typed);
    offer_flags(tables, &nearest);
    return nearest;
}

static bool is_registered(const session *session, clb_text name)
{
    return clb_extension_is_registered(session->library.notes, name.data, name.length);
}

void warn_of_flag(void *context, clb_text flag, clb_version since)
{
    const session *session = context;
    job *job = session->job;
    if (since != 0) {
        print_warning(job, "%.*s has no effect before %s", QUOTED(flag), version_name(job, since));
    } else if (!is_registered(session, flag)) {
        spelling nearest = nearest_flag(session->profile.tables, flag);
        spelling_offer(&nearest, text_of("all"));
        print_warning(job, "unknown extension or feature '%.*s'" HINT "%s", QUOTED(flag),
                      spelling_hint(job, &nearest));
    }
}

/* Cuts off the next item of a -cl-ext list, as clb_profile_apply reads it. */
static clb_text cut_switch(clb_text *rest, bool *on)
{
    const char *start = rest->data;
    const clb_text name = cut_word(rest);
    *on = true;
    for (const char *at = start; at < name.data; at++)
        *on = clb_is_space(*at) ? *on : *at != '-';
    return name;
}

static void note_reported(void *context, clb_text flag, clb_version since)
{
    (void)flag;
    (void)since;
    *(bool *)context = true;
}

/* A switch that no later option has undone can still fail: the flag may be mandatory, or may need
 * another. Asking for it again tells, since that then changes nothing. */
static void warn_of_idle_switch(const session *session, clb_text name, bool on)
{
    const clb_profile *profile = &session->profile;
    if (clb_text_is(name, "all") || clb_profile_has(profile, name.data, name.length) == on)
        return;
    clb_profile again = *profile;
    bool is_reported = false;
    const clb_text item = format_text(session->job, "%c%.*s", on ? '+' : '-', WHOLE(name));
    clb_profile_apply(&again, item.data, item.length, note_reported, &is_reported);
    if (is_reported || clb_profile_has(&again, name.data, name.length) == on)
        return;
    print_warning(session->job, "%s has no effect, as %s" HINT "ask about %.*s to see why",
                  item.data, on ? "it needs more than the profile has" : "the profile must have it",
                  WHOLE(name));
}

static void warn_of_idle_switches(const session *session, const char *list)
{
    clb_text rest = text_of(list);
    bool on = true;
    for (clb_text name; (name = cut_switch(&rest, &on)).length > 0;)
        warn_of_idle_switch(session, name, on);
}

/* A device lists many extensions of its own, so only one that is nearly a flag is suspect. */
static void check_extension_string(const session *session, const char *list)
{
    job *job = session->job;
    clb_text rest = text_of(list);
    bool has_name = names_feature(list) || text_trim(rest).length == 0;
    for (clb_text word; (word = cut_word(&rest)).length > 0;) {
        has_name |= text_starts_with(word, "cl_") || text_starts_with(word, "cles_");
        const spelling nearest = nearest_flag(session->profile.tables, word);
        const bool is_flag = clb_same_text(nearest.nearest, word);
        has_name |= is_flag;
        if (!is_flag && nearest.distance <= MAX_SLIP && !is_registered(session, word))
            print_warning(job, "unknown extension '%.*s'" HINT "%s", QUOTED(word),
                          spelling_hint(job, &nearest));
    }
    if (!has_name)
        print_warning(job, "--extensions names no extension, so all are off" HINT
                           "give a file with --device");
}

static bool settles_features(const setting *each)
{
    return each->kind == SET_DEVICE ||
           (each->kind == SET_FLAGS && lists_name(text_of(each->value), text_of("all"))) ||
           (each->kind == SET_EXTENSIONS && names_feature(each->value));
}

static void warn_of_guessed_features(const session *session, const profile_options *options)
{
    bool has_string = false;
    for (size_t index = 0; index < options->settings.count; index++) {
        if (settles_features(&options->settings.items[index]))
            return;
        has_string |= options->settings.items[index].kind == SET_EXTENSIONS;
    }
    if (has_string && session->profile.version >= FIRST_WITH_FEATURES)
        print_warning(session->job,
                      "--extensions names no feature of %s, so they are assumed present" HINT
                      "add the device's features to it, or give -cl-std or --device",
                      version_name(session->job, session->profile.version));
}

static void warn_of_unbuilt_language(const session *session)
{
    job *job = session->job;
    const clb_profile *profile = &session->profile;
    const version_list *versions = &session->device->versions;
    buffer built = {0};
    bool is_built = false;
    for (size_t index = 0; index < versions->count; index++) {
        buffer_printf(job, &built, " %s", version_name(job, versions->items[index]));
        is_built |= versions->items[index] == profile->version;
    }
    const bool is_cpp = clb_profile_language(profile).opaque != 0;
    if (is_cpp && !session->device->builds_cpp)
        print_warning(job,
                      "the device does not build C++ for OpenCL, as it does not list "
                      "cl_ext_cxx_for_opencl" HINT "compile to SPIR-V, and check that with --uses");
    else if (!is_cpp && !is_built)
        print_warning(job, "the device does not build %s" HINT "it builds%s",
                      version_name(job, profile->version), built.items);
}

static void warn_of_device_mismatch(const session *session, const profile_options *options)
{
    job *job = session->job;
    const clb_profile *profile = &session->profile;
    if (options->asks_of_source && !session->device->has_compiler)
        print_warning(job, "the device has no compiler, so it builds no source" HINT
                           "check a compiled kernel with --uses");
    else if (options->asks_of_source || clb_profile_language(profile).opaque == 0)
        warn_of_unbuilt_language(session);
    const unsigned bits = clb_target_pointer_bits(profile->tables, session->device->target);
    if (bits != clb_target_pointer_bits(profile->tables, profile->target))
        print_warning(job, "the device has pointers of %u bits, and %s does not", bits,
                      clb_target_name(profile->tables, profile->target));
}

static bool names_extension(const char *list)
{
    clb_text rest = text_of(list);
    for (clb_text word; (word = cut_word(&rest)).length > 0;) {
        if (!text_starts_with(word, "__") && !clb_text_is(word, "all"))
            return true;
    }
    return false;
}

/* A device replaces the whole profile, and an extension string replaces the extensions. */
static void warn_of_replaced(job *job, const profile_options *options)
{
    bool has_later_device = false;
    bool has_later_string = false;
    for (size_t index = options->settings.count; index-- > 0;) {
        const setting *each = &options->settings.items[index];
        const bool is_list = each->kind == SET_FLAGS || each->kind == SET_EXTENSIONS;
        if (has_later_device && !is_macro(each->kind))
            print_warning(job, "a later --device replaces %s" HINT "give the device first",
                          setting_name(each->kind));
        else if (has_later_string && is_list && names_extension(each->value))
            print_warning(job, "a later --extensions replaces the extensions of %s",
                          setting_name(each->kind));
        has_later_device |= each->kind == SET_DEVICE;
        has_later_string |= each->kind == SET_EXTENSIONS;
    }
}

void warn_of_settings(const session *session, const profile_options *options)
{
    for (size_t index = 0; index < options->settings.count; index++) {
        const setting *each = &options->settings.items[index];
        if (each->kind == SET_FLAGS)
            warn_of_idle_switches(session, each->value);
        else if (each->kind == SET_EXTENSIONS)
            check_extension_string(session, each->value);
    }
    warn_of_replaced(session->job, options);
    warn_of_guessed_features(session, options);
    if (session->device)
        warn_of_device_mismatch(session, options);
}
