/* From the options and a device's file to a session's profile. */
#ifndef QUERY_SETUP_SETUP_H
#define QUERY_SETUP_SETUP_H

#include "session.h"
#include "yaml/yaml_tree.h"

/* ---- The options that make a profile ---- */

typedef enum {
    SET_VERSION,
    SET_FLAGS,
    SET_TARGET,
    SET_DEVICE,
    SET_EXTENSIONS,
    SET_DEFINE,  /* -D */
    SET_UNDEFINE /* -U */
} setting_kind;

/* The option that makes such a setting. */
const char *setting_name(setting_kind kind);

static inline bool is_macro(setting_kind kind)
{
    return kind == SET_DEFINE || kind == SET_UNDEFINE;
}

typedef struct {
    setting_kind kind;
    const char *value;
} setting;

/* The options that make one profile. */
typedef struct {
    VECTOR(setting) settings; /* in their order, since a later one changes an earlier one */
    const char *device_choice;
    bool has_float_literals; /* -cl-single-precision-constant */
    bool asks_of_source;     /* some question is about source, and not about compiled code */
} profile_options;

/* ---- The options that a program gives to clBuildProgram or to Clang ---- */

typedef VECTOR(char *) word_list;

/* Reads the build option that starts `words`, which ends in a NULL. Returns how many words it
 * takes, or 0 if it is no build option. -cl-std, -cl-ext and -target are left to the caller. */
int take_build_option(job *job, char *const *words, profile_options *profile);

/* The words of an argument that starts with an option. It may be a whole string of them. */
word_list split_options(job *job, const char *argument);

/* ---- clinfo's plain and --raw output ---- */

enum { MAX_DEVICE_PROPERTIES = 100000 }; /* in one file */

typedef VECTOR(const node *) device_list;

/* Returns a map for each device, with the API's names as keys. A list, such as the features, is one
 * text that holds all of its lines. */
device_list read_clinfo_text(job *job, source *file);

/* ---- A device, as clinfo describes it ---- */

/* The version that made most of the language optional features. */
enum { FIRST_WITH_FEATURES = 300 };

typedef VECTOR(clb_version) version_list;

typedef struct device {
    version_list versions;     /* those of OpenCL C that it builds, oldest first */
    clb_version newest;        /* the last of them */
    clb_version unasked;       /* the one that a program with no -cl-std gets */
    clb_version api_version;   /* as __OPENCL_VERSION__ spells it, or 0 if the file does not say */
    clb_version newest_spirv;  /* 120 is SPIR-V 1.2; 0 if it takes none */
    bool tells_spirv_versions; /* if not, the file does not say which it takes */
    clb_target target;
    clb_text flags; /* for clb_profile_apply */
    bool has_images, has_compiler, builds_cpp;
    const node *properties;
} device;

/* Aborts if a property that decides the profile cannot be read,
 * and warns of one that can be guessed. */
device device_read(job *job, const clb_tables *tables, const node *properties);

/* The first target whose pointers have that many bits. Aborts if there is none. */
clb_target target_of_width(job *job, const clb_tables *tables, unsigned bits, place at);

/* Replaces the specification's minimums with the device's own figures. */
void device_set_limits(job *job, const device *device, const clb_profile *profile,
                       clb_limit *limits, size_t count);

/* ---- Finding the devices in a file of clinfo's, and choosing one ---- */

/* Returns each device's map of properties. Aborts if there is none. */
device_list find_devices(job *job, source *file);

/* Returns one of those. `choice` is a number from 0, a part of a name, or NULL if
 * the file must hold one device. Aborts if the choice is not clear. */
const node *pick_device(job *job, source *file, const char *choice);

/* An item of a list, or a value of a map. */
static inline const node *entry_at(const node *collection, size_t index)
{
    return collection->kind == NODE_MAP ? node_value(collection, index) : collection->items[index];
}

/* ---- From the options to a profile and its limits ---- */

/* The session must have its library. Warns on standard error, and aborts on a wrong value. */
void set_up_profile(session *session, const profile_options *options);

/* A program with no -cl-std is built as its device's newest 1.x, and so a profile starts there.
 * Code that is already compiled has no such bound, and this lifts it. */
void move_to_newest_version(session *session);

/* ---- Warnings about options that have no effect, or that make the profile a guess ---- */

/* Only the names of features have two underscores in a row. */
static inline bool names_feature(const char *list)
{
    return strstr(list, "__") != NULL;
}

/* A clb_flag_warning whose context is the session. */
void warn_of_flag(void *context, clb_text flag, clb_version since);

/* Call it once the session's profile is complete. */
void warn_of_settings(const session *session, const profile_options *options);

#endif
