/* Choosing a language and a target, beyond what clbuiltins.h offers. */
#ifndef CLB_PLATFORM_H
#define CLB_PLATFORM_H

#include "clbuiltins.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A value of -cl-std. C++ for OpenCL is a version of OpenCL C and one flag. */
typedef struct {
    clb_version version;
    uint16_t opaque;
} clb_language;

/* Reads "CL1.2" or "CLC++2021", in either letter case. Returns false if the tables lack it. */
bool clb_language_find(const clb_tables *tables, const char *text, size_t length,
                       clb_language *language);

/* Languages count from 0, with the versions of OpenCL C first. Returns false past the last. */
bool clb_language_at(const clb_tables *tables, size_t index, clb_language *language);

/* Writes a language as -cl-std spells it. */
size_t clb_language_format(const clb_tables *tables, clb_language language, char *buffer,
                           size_t size);

/* Moves a profile to a language, keeping what was asked of its extensions and features. */
void clb_profile_set_language(clb_profile *profile, clb_language language);

clb_language clb_profile_language(const clb_profile *profile);
size_t clb_profile_language_name(const clb_profile *profile, char *buffer, size_t size);

/* What to assume when the user chooses none. */
clb_version clb_default_version(const clb_tables *tables);
clb_target clb_default_target(const clb_tables *tables);

/* A triple under which Clang mangles as the target does. NULL past the last target. */
const char *clb_target_triple(const clb_tables *tables, clb_target target);

/* Why clb_target_find refuses a triple: "Clang uses Microsoft's mangling there". NULL if it finds a
 * target, or simply does not know the architecture. */
const char *clb_target_refusal(const clb_tables *tables, const char *triple, size_t length);

#ifdef __cplusplus
}
#endif

#endif
