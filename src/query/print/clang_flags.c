#include "print.h"

#include "clbuiltins/platform.h"
#include "cli/usage.h"
#include "query/setup/setup.h"
#include "report/report.h"

enum { NEWEST_IN_CLANG = 300 };

static const char image_macro[] = "__IMAGE_SUPPORT__";

/* Clang stops with an error if one of these is on while images are off. */
static const char *const image_flags[] = {"__opencl_c_read_write_images",
                                          "__opencl_c_3d_image_writes", "cl_khr_3d_image_writes"};

static bool has_type(const clb_profile *profile, const char *name)
{
    const clb_type type = {.base = base_named(profile->tables, name)};
    return clb_type_blocker(profile, type) == CLB_ALWAYS;
}

static bool is_passed(const clb_profile *profile, const char *flag, bool has_images)
{
    if (strcmp(flag, image_macro) == 0)
        return has_images;
    for (size_t index = 0; index < COUNT(image_flags) && !has_images; index++) {
        if (strcmp(flag, image_flags[index]) == 0)
            return false;
    }
    return clb_profile_has(profile, flag, strlen(flag));
}

/* -cl-ext passes over a flag that Clang does not know, or thinks too new, so each also gets a -D.
 * The flag of a C++ language is left to -cl-std. */
static void put_flags(job *job, const clb_profile *profile, buffer *out)
{
    clb_profile plain = *profile;
    clb_profile_set_language(&plain, (clb_language){.version = profile->version});
    const bool has_images = has_type(profile, "sampler_t");
    buffer macros = {0};
    buffer_put(job, out, " -Xclang -cl-ext=-all");
    const char *flag = NULL;
    for (size_t index = 0; (flag = clb_flag_name(profile->tables, index)); index++) {
        if (is_passed(&plain, flag, has_images)) {
            buffer_printf(job, out, ",+%s", flag);
            buffer_printf(job, &macros, " -D%s", flag);
        }
    }
    buffer_add(job, out, buffer_text(&macros));
    if (!has_images)
        buffer_printf(job, out, " -U%s", image_macro);
}

static clb_language language_for_clang(const session *session)
{
    if (session->profile.version <= NEWEST_IN_CLANG)
        return clb_profile_language(&session->profile);
    print_warning(session->job, "Clang 22 does not have %s, so it is given %s with the same flags",
                  version_name(session->job, session->profile.version),
                  version_name(session->job, NEWEST_IN_CLANG));
    return (clb_language){.version = NEWEST_IN_CLANG};
}

static void warn_of_leniency(const session *session)
{
    const clb_profile *profile = &session->profile;
    if (!has_type(profile, "sampler_t") && profile->version < FIRST_WITH_FEATURES)
        print_warning(session->job, "the profile has no images, but Clang accepts them in this "
                                    "version" HINT "check the compiled kernel with --uses");
    if (!has_type(profile, "long"))
        print_warning(session->job,
                      "the profile has no 64-bit integers, but Clang accepts them" HINT
                      "check the compiled kernel with --uses");
}

void print_clang_flags(const session *session)
{
    job *job = session->job;
    const clb_profile *profile = &session->profile;
    warn_of_leniency(session);
    buffer options = {0};
    buffer_printf(job, &options,
                  "--target=%s -cl-std=", clb_target_triple(profile->tables, profile->target));
    const clb_language language = language_for_clang(session);
    FORMAT(job, &options, clb_language_format, profile->tables, language);
    put_flags(job, profile, &options);
    if (session->device && session->device->api_version != 0)
        buffer_printf(job, &options, " -D__OPENCL_VERSION__=%u", session->device->api_version);
    if (session->has_float_literals)
        buffer_put(job, &options, " -cl-single-precision-constant");

    buffer out = {0};
    if (session->json) {
        json_writer json = json_writer_of(job, &out);
        json_open_object(&json, NULL);
        json_put_name(&json, "query", "--clang-flags");
        json_put_name(&json, "status", "ok");
        json_open_list(&json, "overloads");
        json_close_list(&json);
        json_put_words(&json, "options", options.items);
        json_close_object(&json);
    }
    print_text(job, format_text(job, "%s\n", session->json ? out.items : options.items));
}
