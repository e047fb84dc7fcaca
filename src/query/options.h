/* The command line of builtin-query. */
#ifndef QUERY_OPTIONS_H
#define QUERY_OPTIONS_H

#include "base/buffer.h"

typedef enum { SET_VERSION, SET_FLAGS, SET_TARGET, SET_DEVICE, SET_EXTENSIONS } setting_kind;

typedef struct {
    setting_kind kind;
    const char *value;
} setting;

typedef struct {
    const char *notice;       /* the help or the version, to print instead of anything else */
    VECTOR(setting) settings; /* in their order, since a later one changes an earlier one */
    VECTOR(const char *) overlays;
    VECTOR(const char *) queries;
    const char *device_choice, *missing, *needs;
    bool all, json;
} query_options;

/* Aborts on a wrong option. */
query_options parse_query_options(job *job, int argc, char **argv);

#endif
