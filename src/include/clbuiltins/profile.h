/* A profile: the language, the target and the flags of one compilation, which decide every gate. */
#ifndef CLB_PROFILE_H
#define CLB_PROFILE_H

#include "objects.h"

#ifdef __cplusplus
extern "C" {
#endif

/* An OpenCL C version, as __OPENCL_C_VERSION__ spells it: 120 is CL1.2. */
typedef uint16_t clb_version;

/* A pointer width and a way to mangle address spaces. */
typedef uint16_t clb_target;

/* A condition on the version, the target and the flags. */
typedef uint16_t clb_gate;
enum { CLB_ALWAYS = 0 };

/* One compilation's version, target and flags. It holds no resources and may be copied. Read the
 * first three members freely, and change them only through the functions below. */
typedef struct {
    const clb_tables *tables;
    clb_version version;
    clb_target target;
    struct {
        uint32_t pointer_bits;
        uint64_t closed_rules;
        uint8_t asked[CLB_MAX_FLAGS / 8];
        uint8_t open[CLB_MAX_GATES / 8];
        uint64_t default_space;
        uint64_t built_versions;
        uint64_t spare[6];
    } opaque;
} clb_profile;

/* ---- Versions and languages ---- */

/* The versions that the tables know, oldest first. Returns 0 past the last. */
clb_version clb_version_at(const clb_tables *tables, size_t index);

/* Reads "CL1.2", in either letter case. Returns 0 unless the tables know that version. */
clb_version clb_version_find(const clb_tables *tables, const char *text, size_t length);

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

/* ---- Targets ---- */

/* Finds the target that a name or a triple such as "spir64-unknown-unknown" starts with.
 * Returns false if there is none. */
bool clb_target_find(const clb_tables *tables, const char *triple, size_t length,
                     clb_target *target);

/* Targets count from 0. Returns NULL past the last. */
const char *clb_target_name(const clb_tables *tables, clb_target target);

/* 32 or 64. */
unsigned clb_target_pointer_bits(const clb_tables *tables, clb_target target);

/* A triple under which Clang mangles as the target does. NULL past the last target. */
const char *clb_target_triple(const clb_tables *tables, clb_target target);

/* Why clb_target_find refuses a triple: "Clang uses Microsoft's mangling there". NULL if it finds a
 * target, or simply does not know the architecture. */
const char *clb_target_refusal(const clb_tables *tables, const char *triple, size_t length);

/* ---- Making a profile ---- */

/* What to assume when the user chooses none. */
clb_version clb_default_version(const clb_tables *tables);
clb_target clb_default_target(const clb_tables *tables);

/* Starts a profile with every extension and feature on, as Clang's -cl-ext=+all does. */
void clb_profile_init(clb_profile *profile, const clb_tables *tables, clb_version version,
                      clb_target target);

/* Moves a profile to another version and target, keeping what was asked of its flags. */
void clb_profile_move(clb_profile *profile, clb_version version, clb_target target);

/* Moves a profile to a language, keeping what was asked of its extensions and features. */
void clb_profile_set_language(clb_profile *profile, clb_language language);

clb_language clb_profile_language(const clb_profile *profile);
size_t clb_profile_language_name(const clb_profile *profile, char *buffer, size_t size);

/* ---- Flags and gates ---- */

/* Switches one extension or feature, or "all" of them. Returns false, and changes nothing, if the
 * flag is unknown. A flag stays on where the version demands it, and off where the version is too
 * old for it or a flag that it needs is off. */
bool clb_profile_set(clb_profile *profile, const char *flag, size_t length, bool on);

/* Hears of a name that clb_profile_apply could not honour. `since` is 0 if it is unknown, and
 * otherwise the first version that has it. */
typedef void clb_flag_warning(void *context, clb_text flag, clb_version since);

/* Applies a list such as "-all,+cl_khr_fp16" from left to right, as -cl-ext does. Commas or white
 * space part the items, and a bare name is switched on, so a CL_DEVICE_EXTENSIONS string works.
 * This is faster than a clb_profile_set for each. `warn` may be NULL. */
void clb_profile_apply(clb_profile *profile, const char *list, size_t length,
                       clb_flag_warning *warn, void *context);

/* Whether a flag is in effect. False if it is unknown. */
bool clb_profile_has(const clb_profile *profile, const char *flag, size_t length);

/* Flags count from 0. Returns NULL past the last. */
const char *clb_flag_name(const clb_tables *tables, size_t index);

/* Whether the profile meets a gate. */
bool clb_gate_holds(const clb_profile *profile, clb_gate gate);

/* Writes a gate with `and`, `or` and `not` over flags and versions. CLB_ALWAYS is "". */
size_t clb_gate_format(const clb_tables *tables, clb_gate gate, char *buffer, size_t size);

/* The same, less what the profile's version and target decide. Of a gate that the profile does not
 * meet, only the parts that it lacks. */
size_t clb_gate_format_short(const clb_profile *profile, clb_gate gate, char *buffer, size_t size);

#ifdef __cplusplus
}
#endif

#endif
