/* The macros that Clang 22 defines on its own account, which its tables are written against. */
#ifndef CLANG_CLANG_INC_MACROS_H
#define CLANG_CLANG_INC_MACROS_H

#include <stdbool.h>

/* Clang defines this for every version and target, whatever -cl-ext says. */
#define CLANG_CONSTANT_MACRO "__opencl_c_int64"

/* opencl-c-base.h defines `name` if any of `flags` is defined, or for `is_negated` if none is. */
typedef struct {
    const char *name;
    bool is_negated;
    const char *flags; /* parted by spaces */
} derived_macro;

static const derived_macro derived_macros[] = {
    {"__opencl_c_named_address_space_builtins", true, "__opencl_c_generic_address_space"},
    {"__opencl_subgroup_builtins", false,
     "__opencl_c_subgroups cl_khr_subgroups cl_intel_subgroups"},
};

#endif
