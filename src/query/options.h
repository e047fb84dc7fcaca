/* The command line of builtin-query. */
#ifndef QUERY_OPTIONS_H
#define QUERY_OPTIONS_H

#include "base/base.h"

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

typedef struct {
    const char *notice; /* the help or the version, to print instead of anything else */
    profile_options first, second;
    VECTOR(const char *) overlays;
    VECTOR(const char *) queries;
    const char *library, *missing, *needs, *uses, *symbol_prefix, *emit_spirv, *spirv_version;
    bool all, json, expand, versus, list_extensions, clang_flags;
} query_options;

/* `arguments` follow the program's name, and end in a NULL. Aborts on a wrong option. */
query_options parse_query_options(job *job, char **arguments);

#endif
