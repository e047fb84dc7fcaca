/* From a device's properties to its versions, target, flags and limits. */
#include "setup.h"

#include <stdlib.h>

enum { LAST_ALWAYS_BUILT = 120, FIRST_WITH_SPIRV = 210 };

/* clinfo writes a failed query in place of the value: "<get CL_DEVICE_X : error -30>". */
static bool has_failed(const node *value)
{
    return text_starts_with(value->text, "<");
}

static const node *required(job *job, const node *properties, const char *key)
{
    const node *value = node_get(properties, key);
    if (!value)
        report_fatal(job, CLB_CODE_UNKNOWN, properties->at,
                     "the device has no %s" HINT "expected all that clinfo prints of it", key);
    if (value->kind != NODE_TEXT)
        report_fatal(job, CLB_CODE_FORM, value->at,
                     "%s must be a string, a number or a truth value", key);
    if (has_failed(value))
        report_fatal(job, CLB_CODE_FORM, value->at,
                     "clinfo could not read %s" HINT "write the value in place of the error", key);
    return value;
}

/* Returns NULL if the property is absent or has failed, and warns of the latter. */
static const node *optional(job *job, const node *properties, const char *key, const char *guess)
{
    const node *value = node_get(properties, key);
    if (!value || !has_failed(value))
        return value;
    report_warning(job, CLB_CODE_SUSPECT, value->at, "clinfo could not read %s, so %s", key, guess);
    return NULL;
}

/* Reads the "3.0" that a string starts with. Returns 0 if there is none. */
static clb_version version_at(const char *at)
{
    if (!clb_is_digit(at[0]) || at[1] != '.' || !clb_is_digit(at[2]))
        return 0;
    return (clb_version)((at[0] - '0') * 100 + (at[2] - '0') * 10);
}

/* The first version in "3.0.0" or "OpenCL C 3.0 vendor". */
static clb_version find_version(const node *value)
{
    return version_at(value->text.data + strcspn(value->text.data, "0123456789"));
}

static clb_version read_version(job *job, const node *value)
{
    if (find_version(value) == 0)
        report_fatal(job, CLB_CODE_FORM, value->at, "expected a version such as 3.0");
    return find_version(value);
}

/* The text forms give each version as the API packs it, with 10, 10 and 12 bits. */
static version_list listed_versions(job *job, const node *all)
{
    version_list listed = {0};
    for (const char *at = all->text.data; (at = strstr(at, "0x")) != NULL; at += 2) {
        const unsigned long packed = strtoul(at, NULL, 16);
        if (packed >> 22 > 9 || (packed >> 12 & 0x3ff) > 9)
            report_fatal(job, CLB_CODE_FORM, all->at, "expected a version such as 0xc00000");
        APPEND(job, listed, (clb_version)((packed >> 22) * 100 + (packed >> 12 & 0x3ff) * 10));
    }
    for (size_t index = 0; index < all->count; index++) {
        const node *entry = entry_at(all, index);
        const node *number = node_get(entry, "version");
        APPEND(job, listed, read_version(job, number ? number : entry));
    }
    return listed;
}

static clb_version newest_known(const clb_tables *tables, clb_version limit)
{
    clb_version known = 0;
    for (size_t index = 0; clb_version_at(tables, index) != 0; index++)
        known = clb_version_at(tables, index) <= limit ? clb_version_at(tables, index) : known;
    return known;
}

/* A device builds the version that it states and older ones, except that 3.0 made 2.0 optional. */
static bool is_built(const clb_tables *tables, clb_version version, clb_version stated,
                     version_list listed)
{
    for (size_t index = 0; index < listed.count; index++) {
        if (newest_known(tables, listed.items[index]) == version)
            return true;
    }
    return version <= stated && (version <= LAST_ALWAYS_BUILT || version >= FIRST_WITH_FEATURES ||
                                 stated < FIRST_WITH_FEATURES);
}

/* The property that states the version of OpenCL C. That of the API stands in for it on a 1.0
 * device, on one with no compiler, and in a dump that leaves it out. */
static const node *stated_version(job *job, device *read)
{
    static const char key[] = "CL_DEVICE_OPENCL_C_VERSION";
    const node *own = node_get(read->properties, "CL_DEVICE_VERSION");
    read->api_version = own && !has_failed(own) ? find_version(own) : 0;
    const node *stated = node_get(read->properties, key);
    read->has_compiler =
        !stated || !(stated->text.length == 0 || clb_text_is(stated->text, "(n/a)"));
    if (read->api_version == 0)
        return required(job, read->properties, key);
    if (read->api_version == 100 || !read->has_compiler ||
        !optional(job, read->properties, key, "the device's own version is taken for it"))
        return own;
    return required(job, read->properties, key);
}

/* A 3.0 device may state 1.2, for old programs, and list 3.0 among all of its versions. */
static void read_versions(job *job, const clb_tables *tables, device *read)
{
    static const char key[] = "CL_DEVICE_OPENCL_C_ALL_VERSIONS";
    const node *stated = stated_version(job, read);
    const clb_version stated_number = read_version(job, stated);
    const node *all = optional(job, read->properties, key, "the stated version is the newest");
    const version_list listed = all ? listed_versions(job, all) : (version_list){0};
    clb_version version = 0;
    for (size_t index = 0; (version = clb_version_at(tables, index)) != 0; index++) {
        if (!is_built(tables, version, stated_number, listed))
            continue;
        APPEND(job, read->versions, version);
        read->newest = version;
        if (version <= LAST_ALWAYS_BUILT || read->unasked == 0)
            read->unasked = version;
    }
    if (read->versions.count == 0)
        report_fatal(job, CLB_CODE_FORM, stated->at, "this is older than every OpenCL C version");
    if (read->api_version >= FIRST_WITH_FEATURES && read->newest < FIRST_WITH_FEATURES &&
        !node_get(read->properties, key))
        report_warning(job, CLB_CODE_SUSPECT, stated->at,
                       "the file has no %s, so this version is taken for the newest" HINT
                       "clinfo lists them from its version 3.0 on",
                       key);
}

/* The property reads "SPIR-V_1.0 SPIR-V_1.1". */
static void read_spirv_versions(job *job, device *read)
{
    static const char name[] = "SPIR-V_";
    const node *all = optional(job, read->properties, "CL_DEVICE_IL_VERSION",
                               "a module's version of SPIR-V is not checked");
    const bool may_take_spirv = read->api_version == 0 || read->api_version >= FIRST_WITH_SPIRV ||
                                lists_name(read->flags, text_of("cl_khr_il_program"));
    read->tells_spirv_versions = all || !may_take_spirv;
    for (const char *at = all ? all->text.data : ""; (at = strstr(at, name)) != NULL;) {
        at += strlen(name);
        if (version_at(at) > read->newest_spirv)
            read->newest_spirv = version_at(at);
    }
}

static uint32_t read_number(job *job, const node *properties, const char *key)
{
    const node *value = required(job, properties, key);
    char *end = NULL;
    const unsigned long long number = strtoull(value->text.data, &end, 10);
    if (!clb_is_digit(*value->text.data) || *end != '\0' || number > UINT32_MAX)
        report_fatal(job, CLB_CODE_FORM, value->at, "%s must be a whole number below 2^32", key);
    return (uint32_t)number;
}

clb_target target_of_width(job *job, const clb_tables *tables, unsigned bits, place at)
{
    for (clb_target target = 0; clb_target_name(tables, target); target++) {
        if (clb_target_pointer_bits(tables, target) == bits)
            return target;
    }
    report_fatal(job, CLB_CODE_FORM, at, "no target has pointers of %u bits", bits);
}

/* Whether a property is the first of its two possible values. */
static bool is_first_of(job *job, const node *properties, const char *key, const char *first,
                        const char *second)
{
    const node *value = required(job, properties, key);
    if (!clb_text_is(value->text, first) && !clb_text_is(value->text, second))
        report_fatal(job, CLB_CODE_FORM, value->at, "%s must be %s or %s", key, first, second);
    return clb_text_is(value->text, first);
}

static void add_names(job *job, buffer *flags, clb_text list)
{
    for (clb_text word; (word = cut_word(&list)).length > 0;) {
        if (text_has(word, '_')) /* the other words are parts of versions */
            buffer_printf(job, flags, " %.*s", WHOLE(word));
    }
}

/* The names may be the words of a text, the items of a list or the keys of a map. */
static void add_listed_names(job *job, buffer *flags, const node *list)
{
    add_names(job, flags, list->text);
    for (size_t index = 0; index < list->count; index++) {
        const node *name = list->kind == NODE_MAP ? node_key(list, index) : list->items[index];
        if (name->kind != NODE_TEXT)
            report_fatal(job, CLB_CODE_FORM, name->at, "expected the name of a feature");
        add_names(job, flags, name->text);
    }
}

static const node *extensions_of(job *job, const node *properties)
{
    static const char key[] = "CL_DEVICE_EXTENSIONS";
    const node *plain = node_get(properties, key);
    const node *versioned = node_get(properties, "CL_DEVICE_EXTENSIONS_WITH_VERSION");
    if (!plain || !has_failed(plain) || !versioned || has_failed(versioned))
        return required(job, properties, key);
    optional(job, properties, key, "the list with versions is used");
    return versioned;
}

/* Returns whether the device lists its features. */
static bool add_features(job *job, const device *read, buffer *flags)
{
    static const char key[] = "CL_DEVICE_OPENCL_C_FEATURES";
    static const char guess[] = "optional features are taken to be absent";
    const node *features = optional(job, read->properties, key, guess);
    if (features)
        add_listed_names(job, flags, features);
    else if (read->newest >= FIRST_WITH_FEATURES && !node_get(read->properties, key))
        report_warning(job, CLB_CODE_SUSPECT, read->properties->at, "the device has no %s, so %s",
                       key, guess);
    return features && read->newest >= FIRST_WITH_FEATURES && read->has_compiler;
}

/* A layer over another API may leave out a feature that the specification demands, and its list is
 * the truth. The data has a flag for each such lack: __no_opencl_c_int64. */
static void add_lacks(job *job, const clb_tables *tables, const device *read, buffer *flags)
{
    clb_profile profile;
    clb_profile_init(&profile, tables, read->newest, read->target);
    clb_profile_apply(&profile, flags->items, flags->count, NULL, NULL);
    const char *flag = NULL;
    for (size_t index = 0; (flag = clb_flag_name(tables, index)); index++) {
        if (text_starts_with(text_of(flag), "__opencl_c_") &&
            clb_profile_has(&profile, flag, strlen(flag)) &&
            !lists_name(buffer_text(flags), text_of(flag)))
            buffer_printf(job, flags, " +__no%s", flag + 1);
    }
}

/* An embedded 1.x device that has no 3D images says so by a largest size of 0. */
static bool lacks_3d_images(const device *read)
{
    const node *width = node_get(read->properties, "CL_DEVICE_IMAGE3D_MAX_WIDTH");
    return read->has_images && width && text_starts_with(width->text, "0");
}

static bool has_full_profile(job *job, const node *properties)
{
    static const char key[] = "CL_DEVICE_PROFILE";
    if (node_get(properties, key))
        return is_first_of(job, properties, key, "FULL_PROFILE", "EMBEDDED_PROFILE");
    report_warning(job, CLB_CODE_SUSPECT, properties->at,
                   "the device has no %s, so the full profile is assumed", key);
    return true;
}

static clb_text flags_of(job *job, const clb_tables *tables, const device *read)
{
    buffer flags = {0};
    buffer_put(job, &flags, "-all");
    add_listed_names(job, &flags, extensions_of(job, read->properties));
    const bool lists_features = add_features(job, read, &flags);
    buffer_put(job, &flags,
               read->has_images ? " +__IMAGE_SUPPORT__ +__opencl_c_images"
                                : " -__IMAGE_SUPPORT__ -__opencl_c_images");
    buffer_printf(job, &flags, " %c__EMBEDDED_PROFILE__",
                  has_full_profile(job, read->properties) ? '-' : '+');
    if (lacks_3d_images(read))
        buffer_put(job, &flags, " +__no_image3d");
    if (lists_features)
        add_lacks(job, tables, read, &flags);
    return buffer_text(&flags);
}

device device_read(job *job, const clb_tables *tables, const node *properties)
{
    static const char bits_key[] = "CL_DEVICE_ADDRESS_BITS";
    device read = {.properties = properties};
    read_versions(job, tables, &read);
    const uint32_t bits = read_number(job, properties, bits_key);
    read.target = target_of_width(job, tables, bits, node_get(properties, bits_key)->at);
    read.has_images = is_first_of(job, properties, "CL_DEVICE_IMAGE_SUPPORT", "true", "false");
    read.flags = flags_of(job, tables, &read);
    read_spirv_versions(job, &read);
    read.builds_cpp = lists_name(read.flags, text_of("cl_ext_cxx_for_opencl"));
    return read;
}

/* Whether a limit holds whatever the flags are. */
static bool is_unconditional(const clb_profile *like, const clb_limit *limit)
{
    const clb_profile bare = bare_profile(like, clb_version_at(like->tables, 0));
    clb_limit limits[CLB_MAX_LIMITS];
    size_t count = clb_limits(&bare, limits);
    while (count > 0 && strcmp(limits[count - 1].name, limit->name) != 0)
        count--;
    return count > 0;
}

/* A device reports 0 for what it lacks. Then a gate refuses the argument, and where a later option
 * opens that gate, the specification's minimum stands. */
void device_set_limits(job *job, const device *device, const clb_profile *profile,
                       clb_limit *limits, size_t count)
{
    for (clb_limit *limit = limits; limit < limits + count; limit++) {
        if (!optional(job, device->properties, limit->name, "the specification's minimum stands"))
            continue;
        const uint32_t allowed = read_number(job, device->properties, limit->name);
        if (allowed > 0 || (device->has_images && is_unconditional(profile, limit)))
            limit->allowed = allowed;
    }
}
