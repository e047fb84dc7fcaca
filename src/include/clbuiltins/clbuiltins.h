/* clbuiltins: look up, resolve and mangle the builtin functions of OpenCL C.
 *
 * Throughout this header:
 * - Nothing allocates and there is no global state. Threads may share anything passed as const.
 * - Input text is counted and need not end in a NUL, so a lexer can pass a slice of its source.
 * - A function that takes `buffer` and `size` writes as snprintf does: it returns the length of
 *   the whole text, stores what fits with a final NUL, and accepts NULL when `size` is 0.
 * - A clb_name, clb_overload, clb_gate, clb_target or flag index means something
 *   only with the tables that it came from. Passing one from other tables is undefined.
 * - A clb_type with a member out of range is safe everywhere. It is written as "", and otherwise
 *   counts as a value of CLB_BASE_OTHER, which no parameter takes.
 * - Members named `reserved` must be zero, and members named `opaque` are the library's own. */
#ifndef CLB_CLBUILTINS_H
#define CLB_CLBUILTINS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define CLB_VERSION "1.0.0"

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

/* ---- Tables ---- */

/* All that lookup, resolution and mangling need. */
typedef struct clb_tables clb_tables;

/* What only people and back ends need: parameter names, links and SPIR-V. */
typedef struct clb_notes clb_notes;

/* The library that was compiled in. Both are defined by `builtin-gen --emit=tables`. */
const clb_tables *clb_builtins(void);
const clb_notes *clb_builtin_notes(void);

/* ---- Profiles ---- */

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

/* The versions that the tables know, oldest first. Returns 0 past the last. */
clb_version clb_version_at(const clb_tables *tables, size_t index);

/* Reads "CL1.2", in either letter case. Returns 0 unless the tables know that version. */
clb_version clb_version_find(const clb_tables *tables, const char *text, size_t length);

/* Finds the target that a name or a triple such as "spir64-unknown-unknown" starts with.
 * Returns false if there is none. */
bool clb_target_find(const clb_tables *tables, const char *triple, size_t length,
                     clb_target *target);

/* Targets count from 0. Returns NULL past the last. */
const char *clb_target_name(const clb_tables *tables, clb_target target);

/* 32 or 64. */
unsigned clb_target_pointer_bits(const clb_tables *tables, clb_target target);

/* Starts a profile with every extension and feature on, as Clang's -cl-ext=+all does. */
void clb_profile_init(clb_profile *profile, const clb_tables *tables, clb_version version,
                      clb_target target);

/* Moves a profile to another version and target, keeping what was asked of its flags. */
void clb_profile_move(clb_profile *profile, clb_version version, clb_target target);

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

/* ---- Types ---- */

typedef enum {
    CLB_SPACE_DEFAULT, /* generic where the profile has that, and private elsewhere */
    CLB_SPACE_PRIVATE,
    CLB_SPACE_GLOBAL,
    CLB_SPACE_CONSTANT,
    CLB_SPACE_LOCAL,
    CLB_SPACE_GENERIC
} clb_space;

typedef enum {
    CLB_ACCESS_DEFAULT, /* read_only on an image or a pipe */
    CLB_ACCESS_READ_ONLY,
    CLB_ACCESS_WRITE_ONLY,
    CLB_ACCESS_READ_WRITE
} clb_access;

/* Bits of clb_type.flags. Const and volatile describe what a pointer points to. */
enum { CLB_POINTER = 1, CLB_CONST = 2, CLB_VOLATILE = 4, CLB_PIPE = 8 };

/* The base of a type that the tables do not name: a user's struct, or a pointer's inner pointer. */
enum { CLB_BASE_OTHER = 0 };

typedef struct {
    uint16_t base;  /* from clb_base_find, or a CLB_BASE_* of ids.h */
    uint8_t width;  /* the elements of a vector, or 0 */
    uint8_t space;  /* a clb_space: where a pointer points */
    uint8_t access; /* a clb_access */
    uint8_t flags;
    uint16_t reserved;
} clb_type;

typedef enum {
    CLB_KIND_OTHER,
    CLB_KIND_VOID,
    CLB_KIND_BOOL,
    CLB_KIND_SIGNED,
    CLB_KIND_UNSIGNED,
    CLB_KIND_ENUM,
    CLB_KIND_FLOAT,
    CLB_KIND_IMAGE,
    CLB_KIND_OPAQUE,
    CLB_KIND_ATOMIC,
    CLB_KIND_PLACEHOLDER /* any type or any block, in a function that the compiler checks */
} clb_kind;

/* Finds a scalar, image, opaque, enum, atomic or typedef name: "float", not "float4". Returns
 * CLB_BASE_OTHER if there is none. */
uint16_t clb_base_find(const clb_tables *tables, const char *name, size_t length);

/* Bases count from 0. Returns NULL past the last. */
const char *clb_base_name(const clb_tables *tables, uint16_t base);

/* A typedef has the kind of the type behind it. Past the last base this is CLB_KIND_OTHER. */
clb_kind clb_base_kind(const clb_tables *tables, uint16_t base);

/* The type that an atomic holds or that underlies an enum, and otherwise CLB_BASE_OTHER. */
uint16_t clb_base_element(const clb_tables *tables, uint16_t base);

typedef enum {
    CLB_PARSED,
    CLB_PARSE_NO_TYPE,      /* there is no type name */
    CLB_PARSE_UNKNOWN_TYPE, /* the type is filled in all the same, with CLB_BASE_OTHER */
    CLB_PARSE_BAD_WIDTH,    /* such as float5 or bool2 */
    CLB_PARSE_BAD_ACCESS,   /* an access qualifier on neither an image nor a pipe */
    CLB_PARSE_CONFLICT,     /* a second address space, access qualifier or type name */
    CLB_PARSE_UNEXPECTED    /* anything else that has no place in a parameter */
} clb_parse_status;

/* Reads one parameter, such as "__global const unsigned int *restrict p". An array is read as a
 * pointer. `word` may be NULL; it gets the parameter's name (empty if it has none), or on failure
 * the text at fault. */
clb_parse_status clb_type_parse(const clb_tables *tables, const char *text, size_t length,
                                clb_type *type, clb_text *word);

/* Writes a type as OpenCL C spells it: "global const float *". */
size_t clb_type_format(const clb_tables *tables, clb_type type, char *buffer, size_t size);

/* The type as the profile sees it: typedefs replaced, and defaults filled in. */
clb_type clb_type_canonical(const clb_profile *profile, clb_type type);

/* A gate of the type that the profile does not meet, or CLB_ALWAYS if the profile has the type. */
clb_gate clb_type_blocker(const clb_profile *profile, clb_type type);

/* Writes a type as it stands in a symbol: "14ocl_image1d_ro". */
size_t clb_type_mangle(const clb_profile *profile, clb_type type, char *buffer, size_t size);

/* ---- Names and overloads ---- */

/* Names count from 0 in byte order, as `builtin-gen --emit=def` lists them. */
typedef uint32_t clb_name;

typedef struct {
    clb_name name;
    uint32_t opaque;
} clb_overload;

typedef struct {
    clb_name name;
    struct {
        uint32_t next, end;
        const clb_tables *tables;
        const clb_profile *profile;
    } opaque;
} clb_iter;

uint32_t clb_name_count(const clb_tables *tables);
clb_text clb_name_text(const clb_tables *tables, clb_name name);

/* Whether the text names a builtin under any profile. This is the fast test for a lexer. */
bool clb_name_find(const clb_tables *tables, const char *text, size_t length, clb_name *name);

/* Like clb_name_find, and readies `iter` for the overloads that the profile has, which may be
 * none. The profile must outlive the iterator. */
bool clb_lookup(const clb_profile *profile, const char *name, size_t length, clb_iter *iter);

/* The overloads of a name under every profile. */
clb_iter clb_all_overloads(const clb_tables *tables, clb_name name);

/* Fetches the next overload. Returns false after the last. */
bool clb_next(clb_iter *iter, clb_overload *overload);

typedef enum { CLB_ATTR_NONE, CLB_ATTR_CONST, CLB_ATTR_PURE, CLB_ATTR_CONVERGENT } clb_attribute;

/* "const", "pure" or "convergent", and NULL for any other value. */
const char *clb_attribute_name(clb_attribute attribute);

typedef struct {
    clb_type returns;
    size_t param_count;
    clb_gate gate;
    clb_attribute attribute;
    bool variadic;  /* `...` follows the parameters */
    bool c_linkage; /* the symbol is the plain name, as for printf */
    bool generic;   /* only a shape: the compiler checks the call itself, and there is no symbol */
    uint32_t reserved[3];
} clb_info;

clb_info clb_describe(const clb_tables *tables, clb_overload overload);

/* A parameter as declared, typedefs and all. `index` must be below clb_info.param_count. */
clb_type clb_param(const clb_tables *tables, clb_overload overload, size_t index);

/* Writes the prototype without parameter names: "int get_image_width(read_only image2d_t)". */
size_t clb_format(const clb_tables *tables, clb_overload overload, char *buffer, size_t size);

/* ---- Calls ---- */

/* What is known of an argument's value. A zero of pointer type is NULL. In C++ for OpenCL that is
 * nullptr, and a zero of integer type is taken for the literal. */
typedef enum { CLB_VARIABLE, CLB_ZERO, CLB_NONZERO } clb_constant;

typedef struct {
    clb_type type;
    uint8_t constant; /* a clb_constant: whether it is an integer constant expression */
    uint8_t reserved[3];
} clb_arg;

typedef struct {
    clb_text name;
    const clb_arg *args;
    size_t count;
} clb_call;

typedef enum {
    CLB_OK,
    CLB_UNKNOWN,   /* no builtin has the name */
    CLB_NO_MATCH,  /* no overload takes the arguments, whatever gates were opened */
    CLB_AMBIGUOUS, /* several overloads tie */
    CLB_DISABLED,  /* a gate blocks an argument's type or the overload */
    CLB_GENERIC,   /* the function is generic over user types: the compiler must check the call */
    CLB_INVALID    /* the text is not a symbol */
} clb_status;

/* Chooses the overload that Clang 22 would. Unless the status is CLB_UNKNOWN, `overload` is set:
 * to the one chosen, the one that a gate blocks, one of those tied, the nearest one, or a shape. */
clb_status clb_resolve(const clb_profile *profile, const char *name, size_t length,
                       const clb_arg *args, size_t count, clb_overload *overload);

/* Writes the overload's symbol on the profile's target. A generic overload gives "". */
size_t clb_mangle(const clb_profile *profile, clb_overload overload, char *buffer, size_t size);

/* Finds the overload behind a symbol. `overload` is set for CLB_OK and CLB_DISABLED. For
 * CLB_NO_MATCH, which is a builtin's name with other parameters, only its `name` is set. */
clb_status clb_demangle(const clb_profile *profile, const char *symbol, size_t length,
                        clb_overload *overload);

/* ---- Why not ---- */

/* Writes one line that tells a kernel's author why a call is refused and what to do about it.
 * A call that resolves gives "". */
size_t clb_explain(const clb_profile *profile, const clb_call *call, char *buffer, size_t size);

/* Whether a gate is why a call is refused, and the overload that it blocks. That may be so of an
 * ambiguous call too: without cl_khr_fp16, a pointer to half is equally wrong for all of prefetch.
 */
bool clb_blocked_overload(const clb_profile *profile, const clb_call *call, clb_overload *overload);

/* A change to a profile. One that ends in C++ for OpenCL or leaves it also switches the flag of
 * that language, which clb_fix_format writes as a part of -cl-std. */
typedef struct {
    clb_version version; /* 0 to keep the profile's */
    uint16_t count;
    struct {
        uint16_t flag; /* for clb_flag_name */
        bool on;
    } switches[CLB_MAX_SWITCHES];
} clb_fix;

/* Finds the least change that makes a call resolve, and the overload that it then resolves to.
 * Fewer options win, then the lower version, then fewer flags. Only if adding flags and raising the
 * version is not enough does it try, in this order: a vendor's stand-in for a flag, switching flags
 * off, an older version, and the other language. The search is bounded. If it runs out, the change
 * may not be the least, or none is found. Returns false if none is. */
bool clb_fix_call(const clb_profile *profile, const clb_call *call, clb_fix *fix,
                  clb_overload *overload);

/* The same for having a type, and for having any overload of a name. */
bool clb_fix_type(const clb_profile *profile, clb_type type, clb_fix *fix);
bool clb_fix_name(const clb_profile *profile, clb_name name, clb_fix *fix);

/* The same for meeting all of some gates. */
bool clb_fix_gates(const clb_profile *profile, const clb_gate *gates, size_t count, clb_fix *fix);

/* Finds the oldest version at which all of the gates can be met, from the profile's own on, and
 * the fewest flags to add there. */
bool clb_fix_oldest(const clb_profile *profile, const clb_gate *gates, size_t count, clb_fix *fix);

/* Tells the fixes for this profile which versions its device builds. A device's flags cannot
 * change, so a move to one of these versions then beats any other fix, and a version that the
 * device skips, as most of 3.0 skip 2.0, is never suggested. */
void clb_fix_for_device(clb_profile *profile, const clb_version *built, size_t count);

void clb_fix_apply(clb_profile *profile, const clb_fix *fix);

/* Writes a fix as options: "-cl-std=CL2.0 -cl-ext=+cl_khr_fp16". */
size_t clb_fix_format(const clb_tables *tables, const clb_fix *fix, char *buffer, size_t size);

/* Stores up to `capacity` of the overloads that tie for a call, and returns how many there are. */
size_t clb_ties(const clb_profile *profile, const clb_call *call, clb_overload *tied,
                size_t capacity);

typedef enum {
    CLB_WRONG_COUNT,  /* too many or too few arguments */
    CLB_WRONG_ACCESS, /* the right image under another access qualifier */
    CLB_WRONG_SPACE,  /* a pointer into another address space */
    CLB_WRONG_WIDTH,  /* the right elements in a vector of another width */
    CLB_WRONG_TYPE
} clb_fault;

typedef struct {
    clb_overload overload;
    clb_fault fault;
    size_t argument; /* the first one at fault, from 0 */
} clb_mismatch;

/* Finds the overload nearest to a call that has no match. Returns false if the name is unknown. */
bool clb_nearest_overload(const clb_profile *profile, const clb_call *call, clb_mismatch *nearest);

/* Stores up to `capacity` of the profile's names that are spelled most like the text, and returns
 * how many it stored. All are equally near. The search is bounded, so among many thousands of long
 * names that are alike it may miss the nearest. */
size_t clb_nearest_names(const clb_profile *profile, const char *text, size_t length,
                         clb_name *names, size_t capacity);

/* ---- Kernels ---- */

/* How a kernel stands against one device limit. */
typedef struct {
    const char *name; /* such as "CL_DEVICE_MAX_SAMPLERS" */
    uint32_t allowed;
    uint32_t used;
    size_t first_over; /* the first parameter past the limit, from 0, if used > allowed */
    size_t opaque;
} clb_limit;

/* Stores the limits that the profile has, each allowing the least that the specification lets a
 * device allow, and returns how many there are. Put a device's own figures in `allowed`. */
size_t clb_limits(const clb_profile *profile, clb_limit limits[CLB_MAX_LIMITS]);

/* Counts a kernel's parameters against the limits. Returns whether it is within them all. */
bool clb_limits_count(const clb_profile *profile, const clb_type *params, size_t param_count,
                      clb_limit *limits, size_t limit_count);

/* ---- Notes. These must come from the same run of the generator as the tables. ---- */

/* Lists are words parted by spaces, and what does not apply is "". */
typedef struct {
    const char *param_names; /* one for each parameter; "-" if it has no name */
    const char *section;     /* an anchor in the specification, or a whole URL */
    const char *spirv_op;    /* for an image function: "OpImageRead" */
    const char *spirv_operands;
    const char *spirv_capabilities;
    const char *spirv_texel; /* "float", "int", "uint" or "half": the call's, never the image's */
    const char *reserved[4];
} clb_note;

clb_note clb_overload_note(const clb_tables *tables, const clb_notes *notes, clb_overload overload);

/* Like clb_format, with parameter names. */
size_t clb_format_named(const clb_tables *tables, const clb_notes *notes, clb_overload overload,
                        char *buffer, size_t size);

/* Writes the URL of the overload's section of the specification, or "". */
size_t clb_overload_link(const clb_tables *tables, const clb_notes *notes, clb_overload overload,
                         char *buffer, size_t size);

typedef struct {
    const char *llvm;         /* target("spirv.Image", ...) */
    const char *llvm_typed;   /* opencl.image1d_ro_t, from the days of typed pointers */
    const char *sycl_target;  /* "image" or "image_array", and "" if no accessor holds the type */
    const char *sycl_modes;   /* "write discard_write" */
    unsigned sycl_dimensions; /* 1 to 3 */
    const char *reserved[4];
} clb_lowering;

/* What an image or sampler type becomes. Returns false for a type of which nothing is recorded. */
bool clb_type_lowering(const clb_notes *notes, clb_type type, clb_lowering *lowering);

/* The image type inside a SYCL accessor. Returns false if there is no such accessor. */
bool clb_sycl_type(const clb_notes *notes, unsigned dimensions, clb_text mode, clb_text target,
                   clb_type *type);

#ifdef __cplusplus
}
#endif

#endif
