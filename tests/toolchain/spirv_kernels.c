#include "spirv_kernels.h"

#include <ctype.h>
#include <float.h>
#include <math.h>

/* The input has a pool for each of these, with a region for each work-item. Half of the values are
 * at an edge. The modest pools are for where a large value has no defined result. */
typedef enum {
    BYTES,
    SHORTS,
    INTS,
    LONGS,
    FLOATS,
    DOUBLES,
    MODEST_FLOATS,
    MODEST_DOUBLES,
    POOLS
} pool;
enum { POOL_BYTES = WORK_ITEMS * REGION_BYTES };

static uint64_t next_random(void)
{
    static uint64_t state = 23;
    state = state * 6364136223846793005U + 1442695040888963407U;
    return state ^ state >> 29;
}

static uint64_t some_integer(size_t size)
{
    const uint64_t top = UINT64_C(1) << (8 * size - 1);
    const uint64_t edges[] = {0,   1,   2,   UINT64_MAX, top,   top - 1, top + 1,    127,
                              128, 255, 256, 32767,      32768, 65535,   0x7fffffff, 0x1000001};
    return next_random() % 2 ? edges[next_random() % COUNT(edges)] : next_random();
}

static double some_real(bool is_modest)
{
    static const double edges[] = {0,        -0.0,      1,   -1,      0.5,     -2.5,    1.5,
                                   INFINITY, -INFINITY, NAN, FLT_MAX, FLT_MIN, DBL_MAX, FLT_MIN / 4,
                                   255.5,    -128.5,    4e9, 1e19,    65520};
    const double ordinary = (double)(next_random() % 100000) / 1024;
    if (is_modest)
        return next_random() % 2 ? ordinary : (double)(next_random() % 8) / 2;
    return next_random() % 2 ? edges[next_random() % COUNT(edges)] : (ordinary - 48) / 12;
}

void write_inputs(const char *path)
{
    write_file(path, ""); /* which enters the scratch folder */
    FILE *file = fopen(path, "wb");
    cr_assert(file);
    for (pool kind = BYTES; kind < POOLS; kind++) {
        const size_t size = kind < FLOATS ? (size_t)1 << kind : (size_t)4 << kind % 2;
        for (size_t at = 0; at < POOL_BYTES; at += size) {
            const uint64_t integer = some_integer(size);
            const double wide = some_real(kind >= MODEST_FLOATS);
            const float narrow = (float)wide;
            const void *real = size == sizeof wide ? (const void *)&wide : &narrow;
            cr_assert_eq(fwrite(kind < FLOATS ? &integer : real, size, 1, file), 1);
        }
    }
    cr_assert_eq(fclose(file), 0);
}

static size_t pool_offset(clb_type type, bool is_modest)
{
    const clb_profile profile = profile_of(WITH_GENERIC("spir64"));
    const uint16_t held = clb_base_element(profile.tables, type.base);
    const clb_type scalar = {.base = held != CLB_BASE_OTHER ? held : type.base};
    const uint32_t size = clb_type_size(&profile, clb_builtin_constants(), scalar);
    pool kind = size <= 2 ? size / 2 : INTS + size / 8;
    if (clb_base_kind(profile.tables, scalar.base) == CLB_KIND_FLOAT && size > 2)
        kind += is_modest ? MODEST_FLOATS - INTS : FLOATS - INTS;
    return (size_t)kind * POOL_BYTES;
}

static const char *name_of(clb_overload overload)
{
    const clb_text name = clb_name_text(clb_builtins(), overload.name);
    return text("%.*s", (int)name.length, name.data);
}

static const char *imported_name(clb_overload overload)
{
    const char *name = name_of(overload);
    return text("%c%s", toupper(*name), name + 1);
}

static const char *param_name(clb_overload overload, size_t index)
{
    const char *names =
        clb_overload_note(clb_builtins(), clb_builtin_notes(), overload).param_names;
    for (; index > 0; index--)
        names = strchr(names, ' ') + 1;
    return text("%.*s", (int)strcspn(names, " "), names);
}

/* An image of each kind of texel for each access, and a linear sampler where that is defined. */
static const char *image_argument(clb_overload overload, size_t index)
{
    const clb_type type = clb_param(clb_builtins(), overload, index);
    const char *texel =
        clb_overload_note(clb_builtins(), clb_builtin_notes(), overload).spirv_texel;
    const int kind = *texel != '\0' ? *texel : 'f';
    if (index == 0)
        return text("%c%d", kind, type.access);
    if (strcmp(type_text(type), "sampler_t") == 0)
        return kind == 'f' && *type_text(clb_param(clb_builtins(), overload, 2)) == 'f' ? "linear"
                                                                                        : "nearest";
    if (strcmp(param_name(overload, index), "coord") != 0 || *type_text(type) != 'i')
        return NULL;
    return type.width == 0 ? "texel.x" : type.width == 2 ? "texel.xy" : "texel";
}

/* The arguments that are defined only for some values, or NULL for any other. */
static const char *chosen_argument(clb_overload overload, size_t index)
{
    static const char *const choices[][2] = {{"memory_order", "order"},
                                             {"memory_scope", "scope"},
                                             {"cl_mem_fence_flags", "flags"},
                                             {"dimindx", "dimension"},
                                             {"offset", "id % 2"}};
    const clb_tables *tables = clb_builtins();
    const char *type = type_text(clb_param(tables, overload, index));
    for (size_t at = 0; at < COUNT(choices); at++) {
        if (strcmp(choices[at][0], type) == 0 ||
            strcmp(choices[at][0], param_name(overload, index)) == 0)
            return choices[at][1];
    }
    const clb_info info = clb_describe(tables, overload);
    if (clb_base_kind(tables, clb_param(tables, overload, 0).base) == CLB_KIND_IMAGE)
        return image_argument(overload, index);
    /* What follows the values of a group function says which work-item's to take. */
    const bool is_place = info.attribute == CLB_ATTR_CONVERGENT && index > 0 &&
                          (index + 1 == info.param_count || strcmp(type, "size_t") == 0);
    return is_place ? "one" : NULL;
}

/* A coordinate or a conversion may be out of range. max and min do not define their results for NaN
 * or for two zeros, and no function defines the sign of a NaN that it computes. */
static bool wants_modest_values(clb_overload overload)
{
    const char *name = name_of(overload);
    const clb_kind result =
        clb_base_kind(clb_builtins(), clb_describe(clb_builtins(), overload).returns.base);
    return strstr(name, "read_image") || strstr(name, "fetch_sub") || strcmp(name, "max") == 0 ||
           strcmp(name, "min") == 0 ||
           (strstr(name, "convert_") && !strstr(name, "_sat") && result != CLB_KIND_FLOAT);
}

clb_type stored_type(clb_overload overload, size_t region)
{
    const clb_info info = clb_describe(clb_builtins(), overload);
    for (size_t index = 0; region > 0 && index < info.param_count; index++) {
        const clb_type type = clb_param(clb_builtins(), overload, index);
        if ((type.flags & CLB_POINTER) && --region == 0)
            return type;
    }
    return info.returns;
}

/* A group's vote may give any value but 0 for true. */
static const char *result_keeper(clb_overload overload)
{
    const char *returns = type_text(clb_describe(clb_builtins(), overload).returns);
    if (strcmp(returns, "bool") == 0 || strstr(name_of(overload), "group_a"))
        return "*slot = !!";
    return strcmp(returns, "void") == 0 ? "" : text("*(global %s *)slot = ", returns);
}

/* A pointer's region is filled from a pool before the call, and ends up in the output. */
static void write_call(FILE *file, clb_overload overload, size_t number)
{
    const clb_info info = clb_describe(clb_builtins(), overload);
    const char *arguments = "";
    const char *after = "";
    size_t region = 0;
    (void)fprintf(file, "    slot = out + (%zu * %d + id) * %d;\n", number, WORK_ITEMS, SLOT_BYTES);
    for (size_t index = 0; index < info.param_count; index++) {
        const clb_type type = clb_param(clb_builtins(), overload, index);
        const char *input =
            text("at%zu + %zu", index % 3, pool_offset(type, wants_modest_values(overload)));
        const char *argument = chosen_argument(overload, index);
        if (!(type.flags & CLB_POINTER) && !argument) {
            argument = text("*(global %s *)(in + %s)", type_text(type), input);
        } else if (type.space == CLB_SPACE_CONSTANT) {
            argument = text("(%s)(fixed + %s)", type_text(type), input);
        } else if (type.flags & CLB_POINTER) {
            const char *kept = text("(global region *)slot + %zu", ++region);
            const char *place = type.space == CLB_SPACE_LOCAL
                                    ? text("&shared[%zu][near]", region - 1)
                                : type.space == CLB_SPACE_PRIVATE ? text("&own[%zu]", region - 1)
                                                                  : kept;
            (void)fprintf(file, "    COPY(%s, (global region *)(in + %s));\n", place, input);
            after = place == kept ? after : text("%s    COPY(%s, %s);\n", after, kept, place);
            argument = text("(%s)(%s)", type_text(type), place);
        }
        arguments = text("%s%s%s", arguments, index > 0 ? ", " : "", argument);
    }
    (void)fprintf(file, "    %s%s(%s);\n%s", result_keeper(overload), imported_name(overload),
                  arguments, after);
}

void write_test_kernel(FILE *file, const test_kernel *kernel)
{
    for (const clb_overload *call = kernel->calls; call < kernel->calls + kernel->count; call++)
        (void)fprintf(file, "#ifdef IMPORTED\nOVERLOADED %s %s%s;\n#else\n#define %s %s\n#endif\n",
                      type_text(clb_describe(clb_builtins(), *call).returns), imported_name(*call),
                      strchr(prototype_of(*call), '('), imported_name(*call), name_of(*call));
    (void)fprintf(file, "kernel void %s(BUFFERS%s)\n{\n    PROLOGUE\n", kernel->name,
                  kernel->image ? text(", IMAGES(%s)", kernel->image) : "");
    for (size_t index = 0; index < kernel->count; index++)
        write_call(file, kernel->calls[index], index);
    (void)fputs("}\n", file);
}
