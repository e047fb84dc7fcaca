/* Clang judges the symbols of functions that are no builtins, and the declarations in LLVM IR. */
#include "clbuiltins.h"
#include "support/judge.h"
#include "support/random_calls.h"

#include <stdio.h>
#include <stdlib.h>

enum { SIGNATURES = 2000, MAX_TEXT = 8192, MAX_LINES = 40000 };

static const char prelude[] =
    "#include \"opencl-c-base.h\"\n"
    "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n"
    "#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable\n"
    "#pragma OPENCL EXTENSION cl_khr_int64_extended_atomics : enable\n"
    "typedef struct box { int x; } box; typedef struct { float y; } P;\n"
    "typedef union S0_ { int x; } S0_; typedef enum a_long_name_ro { ONE } a_long_name_ro;\n"
    "typedef struct ocl_thing$ { int x; } ocl_thing$;\n";

#define PICK(state, array) (array)[random_below(state, COUNT(array))]

/* Few types are drawn often, so that parameters repeat them. */
static clb_full_type random_element(uint64_t *state, bool is_pointee)
{
    static const char *const common[] = {"int", "float4", "box"};
    static const char *const any[] = {
        "bool",         "char",       "signed char",  "uchar3",
        "short16",      "ushort",     "uint2",        "long",
        "ulong8",       "half",       "half4",        "double",
        "double2",      "size_t",     "ptrdiff_t",    "event_t",
        "clk_event_t",  "queue_t",    "reserve_id_t", "memory_order",
        "memory_scope", "atomic_int", "atomic_flag",  "atomic_float",
        "atomic_ulong", "P",          "S0_",          "a_long_name_ro",
        "ocl_thing$"};
    static const char *const never_pointees[] = {"sampler_t",
                                                 "image2d_t",
                                                 "write_only image2d_t",
                                                 "read_write image3d_t",
                                                 "image2d_array_depth_t",
                                                 "image1d_buffer_t",
                                                 "pipe int",
                                                 "write_only pipe int",
                                                 "pipe float4"};
    const uint32_t choice = random_below(state, 5);
    const char *name = choice < 2                   ? PICK(state, common)
                       : choice == 2 && !is_pointee ? PICK(state, never_pointees)
                                                    : PICK(state, any);
    clb_full_type element = {0};
    if (clb_type_parse(clb_builtins(), name, strlen(name), &element.type, NULL) != CLB_PARSED)
        element.name = (clb_text){name, strlen(name)};
    return element;
}

static clb_full_type boxed(clb_full_type inner)
{
    if (!(inner.type.flags & CLB_POINTER) && !inner.is_array)
        return inner;
    clb_full_type *kept = scratch_memory(sizeof *kept);
    *kept = inner;
    return (clb_full_type){.inner = kept};
}

static clb_full_type random_param(uint64_t *state)
{
    static const uint8_t depths[] = {0, 0, 0, 1, 1, 1, 1, 2, 2, 4};
    static const uint8_t qualifiers[] = {
        0, 0, 0, CLB_CONST, CLB_VOLATILE, CLB_CONST | CLB_VOLATILE};
    static const uint32_t lengths[] = {4, 4, 1, 100};
    uint8_t depth = PICK(state, depths);
    clb_full_type type = random_element(state, depth > 0);
    const bool is_void = depth > 0 && random_below(state, 8) == 0;
    if (is_void)
        type = (clb_full_type){.type.base = clb_base_find(clb_builtins(), "void", 4)};
    for (bool may_be_array = !is_void; depth > 0; depth--, may_be_array = true) {
        for (; may_be_array && random_below(state, 7) == 0;
             may_be_array = type.length != 0 && type.length < 100) {
            type = boxed(type);
            type.is_array = true;
            type.length = random_below(state, 6) == 0 ? 0 : PICK(state, lengths);
        }
        type = boxed(type);
        type.type.flags = CLB_POINTER | PICK(state, qualifiers);
        type.type.space = (uint8_t)(CLB_SPACE_PRIVATE + random_below(state, 5));
        type.is_restrict = depth > 1 && random_below(state, 5) == 0;
    }
    return type;
}

/* Each seed gives one signature, so that none need be kept. */
static void make_signature(size_t seed, clb_signature *signature)
{
    uint64_t state = seed;
    const char *name = text("f%zu", seed);
    signature->name = (clb_text){name, strlen(name)};
    signature->is_static = seed % 50 == 0;
    signature->count = seed % 100 == 1 ? 60 : random_below(&state, 8);
    for (size_t index = 0; index < signature->count; index++)
        signature->params[index] = index > 0 && random_below(&state, 5) == 0
                                       ? signature->params[random_below(&state, index)]
                                       : random_param(&state);
}

static void write_definition(FILE *file, const clb_signature *signature)
{
    (void)fprintf(file, "%s__attribute__((overloadable, used)) void %s(",
                  signature->is_static ? "static " : "", signature->name.data);
    for (size_t index = 0; index < signature->count; index++) {
        char spelled[MAX_TEXT];
        clb_full_type_format(clb_builtins(), &signature->params[index], spelled, sizeof spelled);
        (void)fprintf(file, "%s%s", index > 0 ? ", " : "", spelled);
    }
    (void)fputs(signature->count > 0 ? ") {}\n" : "void) {}\n", file);
}

static void write_definitions(void)
{
    write_file("functions.cl", prelude);
    FILE *file = fopen("functions.cl", "a");
    cr_assert(file);
    clb_signature signature = {0};
    for (size_t seed = 0; seed < SIGNATURES; seed++) {
        make_signature(seed, &signature);
        write_definition(file, &signature);
    }
    cr_assert(fclose(file) == 0);
}

static bool is_same_type(const clb_profile *profile, const clb_full_type *made,
                         const clb_full_type *read, bool minds_space)
{
    clb_type type = clb_type_canonical(profile, made->type);
    if (type.flags & CLB_PIPE)
        return read->type.flags == CLB_PIPE;
    if (!minds_space && (type.space == CLB_SPACE_PRIVATE || type.space == CLB_SPACE_GENERIC))
        type.space = read->type.space;
    return memcmp(&type, &read->type, sizeof type) == 0 && made->name.length == read->name.length &&
           (made->name.length == 0 ||
            memcmp(made->name.data, read->name.data, made->name.length) == 0) &&
           made->length == read->length && made->is_array == read->is_array &&
           made->is_restrict == read->is_restrict && !made->inner == !read->inner &&
           (!made->inner || is_same_type(profile, made->inner, read->inner, minds_space));
}

static void judge_symbol(const clb_profile *profile, const char *symbol)
{
    static clb_signature made;
    static clb_signature read;
    char written[MAX_TEXT];
    cr_assert(clb_symbol_read(profile, symbol, strlen(symbol), &read) == CLB_READ_OK, "%s", symbol);
    make_signature(strtoul(text("%.*s", (int)read.name.length - 1, read.name.data + 1), NULL, 10),
                   &made);
    clb_symbol_write(profile, &made, written, sizeof written);
    bool is_right = strcmp(written, symbol) == 0 && read.form == CLB_SYMBOL_CLANG &&
                    read.count == made.count && read.is_static == made.is_static;
    for (size_t index = 0; is_right && index < made.count; index++)
        is_right =
            is_same_type(profile, &made.params[index], &read.params[index], !read.has_unsure_space);
    if (is_right)
        clb_symbol_write(profile, &read, written, sizeof written);
    cr_assert(is_right && strcmp(written, symbol) == 0, "Clang has\n%s, and we have\n%s", symbol,
              written);
}

static void judge_symbols(const char *target)
{
    const setting chosen = {"CL2.0", "+all", target};
    const clb_profile profile = profile_of(chosen);
    char *symbols = text("%s", must("%s -w -O0 -disable-llvm-passes -emit-llvm -o - functions.cl | "
                                    "sed -n 's/^define [^@]*@\"\\?\\(_Z[^(\"]*\\).*/\\1/p'",
                                    clang_command(chosen)));
    cr_assert_eq(count_of(symbols, "\n"), SIGNATURES);
    for (const char *symbol; (symbol = next_line(&symbols));)
        judge_symbol(&profile, symbol);
}

Test(signatures, clang_agrees_in_both_directions_on_each_way_to_mangle)
{
    static const char *const targets[] = {"spir",    "spir64", "amdgcn",
                                          "nvptx64", "x86_64", "spirv64_intel"};
    write_definitions();
    for (size_t index = 0; index < COUNT(targets); index++)
        judge_symbols(targets[index]);
}

/* The parameter of the calling function that has the type. */
static size_t variable_for(clb_type *types, size_t *count, clb_type type)
{
    size_t index = 0;
    while (index < *count && memcmp(&types[index], &type, sizeof type) != 0)
        index++;
    types[index] = type;
    *count += index == *count;
    return index;
}

static void write_caller(const clb_type *types, size_t count)
{
    FILE *file = fopen("caller.cl", "w");
    cr_assert(file);
    (void)fputs("#pragma OPENCL EXTENSION cl_khr_fp16 : enable\nvoid caller(", file);
    for (size_t index = 0; index < count; index++)
        (void)fprintf(file, "%s%s a%zu", index > 0 ? ", " : "", type_text(types[index]), index);
    (void)fputs(") {\n#include \"calls.h\"\n}\n", file);
    cr_assert(fclose(file) == 0);
}

/* Calls every overload of every `stride`th name, and returns our declarations of them. */
static lines write_calls(const clb_profile *profile, uint32_t stride)
{
    const clb_objects objects = clb_builtin_objects();
    clb_type *types = scratch_memory(MAX_LINES * sizeof *types);
    size_t type_count = 0;
    lines ours = new_lines(MAX_LINES);
    FILE *calls = fopen("calls.h", "w");
    cr_assert(calls);
    for (clb_name name = 0; name < clb_name_count(objects.tables); name += stride) {
        const clb_text spelled = clb_name_text(objects.tables, name);
        clb_iter iter;
        clb_lookup(profile, spelled.data, spelled.length, &iter);
        for (clb_overload overload; clb_next(&iter, &overload);) {
            const clb_info info = clb_describe(objects.tables, overload);
            char line[MAX_TEXT];
            if (clb_llvm_declaration(profile, &objects, overload, line, sizeof line) == 0) {
                cr_assert(info.generic, "%s has no declaration", symbol_of(profile, overload));
                continue;
            }
            ours.items[ours.count++] = text("%s", line);
            (void)fprintf(calls, "%.*s(", (int)spelled.length, spelled.data);
            for (size_t index = 0; index < info.param_count; index++)
                (void)fprintf(
                    calls, "%sa%zu", index > 0 ? ", " : "",
                    variable_for(types, &type_count, clb_param(objects.tables, overload, index)));
            (void)fputs(");\n", calls);
        }
    }
    cr_assert(fclose(calls) == 0);
    write_caller(types, type_count);
    return ours;
}

/* Puts each group of attributes in place of its number, and drops what belongs to the module. */
#define PLAIN_DECLARATIONS                                                                         \
    "tac | awk '/^attributes/ { group = $2; sub(/^[^{]*{/, \"\"); sub(/ [\"}].*/, \"\"); "         \
    "groups[group] = $0 } /^declare .*spir_func/ { group = $NF; "                                  \
    "sub(/( addrspace\\([0-9]\\))? #[0-9]+$/, \"\"); sub(/ (dso_local|hidden)/, \"\"); "           \
    "print $0 groups[group] }'"

/* Clang's own lines have their attributes apart, so LLVM must still show that it reads ours. */
static void assemble(const lines *declarations)
{
    FILE *module = fopen("ours.ll", "w");
    cr_assert(module);
    (void)fputs("%struct.ndrange_t = type { i32 }\n", module);
    for (size_t index = 0; index < declarations->count; index++)
        (void)fprintf(module, "%s\n", declarations->items[index]);
    cr_assert(fclose(module) == 0);
    must("clang-22 --target=spir64 -w -c -emit-llvm -o ours.bc ours.ll");
}

static size_t judge_declarations(const char *target, uint32_t stride)
{
    const setting chosen = {"CL3.0", "+all", target};
    clb_profile profile = profile_of(chosen);
    static const char lacking[] = "-cl_ext_atomic_counters_32,-cl_ext_atomic_counters_64";
    clb_profile_apply(&profile, lacking, strlen(lacking), NULL, NULL); /* Clang has no such types */
    const char *header = with_our_header(chosen);
    lines ours = write_calls(&profile, stride);
    sort_lines(&ours);
    char *clangs = text(
        "%s",
        must("%s %s -w -O0 -disable-llvm-passes -emit-llvm -o - caller.cl | " PLAIN_DECLARATIONS,
             clang_command(chosen), header));
    lines theirs = new_lines(MAX_LINES);
    for (const char *line; (line = next_line(&clangs));)
        theirs.items[theirs.count++] = line;
    sort_lines(&theirs);
    for (size_t index = 0; index < ours.count && index < theirs.count; index++) {
        if (strcmp(ours.items[index], theirs.items[index]) != 0)
            cr_assert_fail("on %s Clang has\n%s, and we have\n%s", target, theirs.items[index],
                           ours.items[index]);
    }
    cr_assert_eq(theirs.count, ours.count);
    assemble(&ours);
    return ours.count;
}

Test(signatures, clang_declares_every_overload_as_we_do)
{
    const size_t count = judge_declarations("spir64", 1);
    cr_assert_gt(count, 14000, "only %zu were judged", count);
}

Test(signatures, clang_declares_a_sample_as_we_do_on_the_other_targets_of_spir)
{
    static const char *const targets[] = {"spir", "spirv32", "spirv64", "spirv64_intel",
                                          "spirv64_amd"};
    for (size_t index = 0; index < COUNT(targets); index++)
        cr_assert_gt(judge_declarations(targets[index], 17), 500);
}

Test(signatures, clang_declares_what_only_an_overlay_has_as_we_do)
{
    write_file(
        "a.yaml",
        "format: 1\n"
        "types: {scalar: [[name, class, bits, mangled, clang], [_Float16, float, 16, DF16_, "
        "Float16Ty]]}\n"
        "builtins:\n"
        "- {attribute: const, declare: ndrange_t acme_a(ndrange_t)}\n"
        "- {attribute: pure, declare: 'short acme_b(ndrange_t, bool, _Float16, signed char)'}\n"
        "- {noreturn: yes, declare: void acme_c(void)}\n");
    write_file("k.cl", "__attribute__((overloadable, noreturn)) void acme_c(void);\n"
                       "void k(ndrange_t n) { acme_a(n); acme_b(n, 1, 1, 1); acme_c(); }\n");
    must("builtin-gen --emit=header -o ours.h " LIBRARY_YAML " a.yaml");
    const setting chosen = {"CL2.0", "+all", "spir64"};
    const char *ours = must(
        "builtin-query %s --data a.yaml --json acme_c acme_b acme_a | jq -r '.overloads[].llvm'",
        query_options(chosen));
    cr_assert_eq(count_of(ours, "declare"), 3);
    cr_assert_str_eq(
        ours, must("%s %s -w -O0 -disable-llvm-passes -emit-llvm -o - k.cl | " PLAIN_DECLARATIONS,
                   clang_command(chosen), with_our_header(chosen)));
}
