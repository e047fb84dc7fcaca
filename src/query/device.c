#include "device.h"

#include "base/bounds.h"
#include "base/escape.h"

#include <stdlib.h>
#include <strings.h>

typedef VECTOR(const node *) device_list;

static const node *entry_at(const node *collection, size_t index)
{
    return collection->kind == NODE_MAP ? node_value(collection, index) : collection->items[index];
}

static clb_text name_of(const node *properties)
{
    return node_get(properties, "CL_DEVICE_NAME")->text;
}

/* `devices` has an entry for each platform, which lists its own under `online` and `offline`. */
static void collect_devices(job *job, const node *tree, device_list *found)
{
    if (node_get(tree, "CL_DEVICE_NAME")) {
        APPEND(job, *found, tree);
        return;
    }
    for (size_t index = 0; index < tree->count; index++)
        collect_devices(job, entry_at(tree, index), found);
}

/* Higher for a better fit: a device's number, its whole name, a part of it, or none. */
static unsigned fit_of(job *job, const char *choice, size_t index, clb_text name)
{
    buffer number = {0};
    buffer_put_number(job, &number, index);
    if (strcmp(choice, number.items) == 0)
        return 3;
    const size_t length = strlen(choice);
    for (size_t at = 0; at + length <= name.length; at++) {
        if (strncasecmp(name.data + at, choice, length) == 0)
            return length == name.length ? 2 : 1;
    }
    return 0;
}

static _Noreturn void refuse_choice(job *job, const node *root, const device_list *found,
                                    const char *problem)
{
    buffer list = {0};
    for (size_t index = 0; index < found->count && index < MAX_ERRORS; index++)
        buffer_printf(job, &list, "%s %zu  %.*s", index > 0 ? "," : "", index,
                      QUOTED(name_of(found->items[index])));
    report(job, CLB_CODE_FAILURE, (place){root->at.source, 0, 0},
           "%s" HINT "choose one with --pick-device NUMBER:%s", problem, buffer_text(&list).data);
    job_abort(job, JOB_MISUSED);
}

static const node *pick_device(job *job, const node *root, const char *choice)
{
    device_list found = {0};
    collect_devices(job, root, &found);
    if (found.count == 0)
        report_fatal(job, CLB_CODE_FORM, root->at,
                     "the file lists no device" HINT "expected the output of `clinfo --json`");
    const node *picked = NULL;
    unsigned best = 0;
    for (size_t index = 0; index < found.count; index++) {
        const unsigned fit = choice ? fit_of(job, choice, index, name_of(found.items[index])) : 1;
        if (fit >= best)
            picked = fit > best ? found.items[index] : NULL;
        best = fit > best ? fit : best;
    }
    if (!picked)
        refuse_choice(job, root, &found,
                      best == 0 ? "no device has that number or name"
                      : choice  ? "several devices have that name"
                                : "the file lists several devices");
    return picked;
}

static const node *required(job *job, const node *properties, const char *key)
{
    const node *value = node_get(properties, key);
    if (!value)
        report_fatal(job, CLB_CODE_UNKNOWN, properties->at,
                     "the device has no %s" HINT "expected all of `clinfo --json`", key);
    if (value->kind != NODE_TEXT)
        report_fatal(job, CLB_CODE_FORM, value->at,
                     "%s must be a string, a number or a truth value", key);
    return value;
}

/* Reads the first "3.0" in "3.0.0" or "OpenCL C 3.0 vendor". */
static clb_version read_version(job *job, const node *value)
{
    const char *at = value->text.data + strcspn(value->text.data, "0123456789");
    if (at[0] == '\0' || at[1] != '.' || !clb_is_digit(at[2]))
        report_fatal(job, CLB_CODE_FORM, value->at, "expected a version such as 3.0");
    return (clb_version)((at[0] - '0') * 100 + (at[2] - '0') * 10);
}

/* A 3.0 device may give 1.2 as its version, for old programs, and list 3.0 among all of them. */
static clb_version newest_version(job *job, const clb_tables *tables, const node *properties)
{
    const node *own = node_get(properties, "CL_DEVICE_VERSION"); /* all that a 1.0 device has */
    const node *stated = own && text_starts_with(own->text, "OpenCL 1.0")
                             ? own
                             : required(job, properties, "CL_DEVICE_OPENCL_C_VERSION");
    clb_version newest = read_version(job, stated);
    const node *all = node_get(properties, "CL_DEVICE_OPENCL_C_ALL_VERSIONS");
    for (size_t index = 0; all && index < all->count; index++) {
        const node *entry = entry_at(all, index);
        const node *number = node_get(entry, "version");
        const clb_version version = read_version(job, number ? number : entry);
        newest = version > newest ? version : newest;
    }
    clb_version known = 0;
    for (size_t index = 0; clb_version_at(tables, index) != 0; index++)
        known = clb_version_at(tables, index) <= newest ? clb_version_at(tables, index) : known;
    if (known == 0)
        report_fatal(job, CLB_CODE_FORM, stated->at, "this is older than every OpenCL C version");
    return known;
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

static clb_target target_of(job *job, const clb_tables *tables, const node *properties)
{
    static const char key[] = "CL_DEVICE_ADDRESS_BITS";
    const uint32_t bits = read_number(job, properties, key);
    for (clb_target target = 0; clb_target_name(tables, target); target++) {
        if (clb_target_pointer_bits(tables, target) == bits)
            return target;
    }
    report_fatal(job, CLB_CODE_FORM, node_get(properties, key)->at,
                 "no target has pointers of %u bits", bits);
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

static clb_text flags_of(job *job, const node *properties, bool has_images)
{
    buffer flags = {0};
    buffer_printf(job, &flags, "-all %s",
                  required(job, properties, "CL_DEVICE_EXTENSIONS")->text.data);
    const node *features = node_get(properties, "CL_DEVICE_OPENCL_C_FEATURES");
    if (features)
        buffer_printf(job, &flags, " %s", features->text.data);
    for (size_t index = 0; features && index < features->count; index++) {
        const node *name =
            features->kind == NODE_MAP ? node_key(features, index) : features->items[index];
        if (name->kind != NODE_TEXT)
            report_fatal(job, CLB_CODE_FORM, name->at, "expected the name of a feature");
        buffer_printf(job, &flags, " %s", name->text.data);
    }
    buffer_put(job, &flags,
               has_images ? " +__IMAGE_SUPPORT__ +__opencl_c_images"
                          : " -__IMAGE_SUPPORT__ -__opencl_c_images");
    const bool is_full =
        !node_get(properties, "CL_DEVICE_PROFILE") ||
        is_first_of(job, properties, "CL_DEVICE_PROFILE", "FULL_PROFILE", "EMBEDDED_PROFILE");
    buffer_put(job, &flags, is_full ? " -__EMBEDDED_PROFILE__" : " +__EMBEDDED_PROFILE__");
    return buffer_text(&flags);
}

device device_read(job *job, const clb_tables *tables, source *file, const char *choice)
{
    const clb_text text = text_trim(text_without_bom(file->text));
    if (text.length > 0 && !text_has(text, '\0') && *text.data != '{' && *text.data != '[')
        report_fatal(job, CLB_CODE_FORM,
                     source_place_of(job, file, (size_t)(text.data - file->text.data)),
                     "this is not JSON" HINT "expected the output of `clinfo --json`");
    const node *properties =
        pick_device(job, tree_parse(job, file, TREE_JSON, MAX_YAML_BYTES), choice);
    device read = {.properties = properties};
    read.version = newest_version(job, tables, properties);
    read.target = target_of(job, tables, properties);
    read.has_images = is_first_of(job, properties, "CL_DEVICE_IMAGE_SUPPORT", "true", "false");
    read.flags = flags_of(job, properties, read.has_images);
    return read;
}

/* Whether a limit holds whatever the flags are. */
static bool is_unconditional(const clb_profile *like, const clb_limit *limit)
{
    clb_profile bare;
    clb_profile_init(&bare, like->tables, clb_version_at(like->tables, 0), like->target);
    clb_profile_set(&bare, "all", strlen("all"), false);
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
        if (!node_get(device->properties, limit->name))
            continue;
        const uint32_t allowed = read_number(job, device->properties, limit->name);
        if (allowed > 0 || (device->has_images && is_unconditional(profile, limit)))
            limit->allowed = allowed;
    }
}
