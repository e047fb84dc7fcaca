/* Symbols, as Clang 22 mangles them. */
#ifndef CLB_SYMBOLS_H
#define CLB_SYMBOLS_H

#include "resolve.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Writes the overload's symbol on the profile's target. A generic overload gives "". */
size_t clb_mangle(const clb_profile *profile, clb_overload overload, char *buffer, size_t size);

/* Finds the overload that has exactly this symbol; clb_identify of signatures.h takes other forms.
 * `overload` is set for CLB_OK and CLB_DISABLED. For CLB_NO_MATCH, which is a builtin's name with
 * other parameters, only its `name` is set. */
clb_status clb_demangle(const clb_profile *profile, const char *symbol, size_t length,
                        clb_overload *overload);

/* Writes the overload's `declare` line in LLVM IR as Clang 22 does, with the attributes in place of
 * their group's number. The visibility and the function's address space are left to the module. It
 * reads the notes and the constants. It is "" on a target other than SPIR or
 * SPIR-V, for a generic overload, and for a type whose lowering is not recorded. */
size_t clb_llvm_declaration(const clb_profile *profile, const clb_objects *objects,
                            clb_overload overload, char *buffer, size_t size);

/* Writes a type as it stands in a symbol: "14ocl_image1d_ro". */
size_t clb_type_mangle(const clb_profile *profile, clb_type type, char *buffer, size_t size);

#ifdef __cplusplus
}
#endif

#endif
