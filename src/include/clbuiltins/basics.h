/* Counted text, and the limits of the tables. clbuiltins.h has the rules that all headers share. */
#ifndef CLB_BASICS_H
#define CLB_BASICS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    CLB_MAX_NAME = 255,  /* bytes in the name of a builtin, type or flag */
    CLB_MAX_PARAMS = 32, /* parameters of an overload, not counting `...` */
    CLB_MAX_FLAGS = 2048,
    CLB_MAX_GATES = 16384,
    CLB_MAX_SWITCHES = 96, /* flags in one clb_fix */
    CLB_MAX_LIMITS = 16
};

/* Text that does not end in a NUL. Print it with "%.*s". */
typedef struct {
    const char *data;
    size_t length;
} clb_text;

#ifdef __cplusplus
}
#endif

#endif
