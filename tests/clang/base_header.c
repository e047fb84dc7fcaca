/* Clang judges the base header, the constants and the sizes of types. */
#include "clbuiltins.h"
#include "support/judge.h"

#include <stdio.h>

#define CLANGS_BASE "-include opencl-c-base.h"
#define OUR_BASE "-include base.h"

static const setting matrix[] = {
    {"CL1.0", "+all", "spir"},     {"CL1.1", "-all", "spir64"},
    {"CL1.2", "+all", "spir64"},   {"CL1.2", "-all", "spir"},
    {"CL2.0", "+all", "spir"},     {"CL2.0", "-cl_khr_fp16,-cl_khr_fp64", "spir64"},
    {"CL2.0", "-all", "spir64"},   {"CL3.0", "+all", "spir64"},
    {"CL3.0", "-all", "spir"},     {"CL3.0", NO_GENERIC "," NO_FP64, "spirv64"},
    {"CL3.0", "+all", "i386"},     {"CL2.0", "-cl_khr_fp16", "amdgcn"},
    {"CLC++1.0", "+all", "spir"},  {"CLC++2021", "+all", "spir64"},
    {"CLC++2021", "-all", "spir"},
};

static void write_base_header(void)
{
    must("builtin-gen --emit=base-header -o base.h " LIBRARY_YAML);
}

static FILE *open_source(void)
{
    write_file("source.cl", ""); /* which enters the test's folder */
    FILE *file = fopen("source.cl", "w");
    cr_assert(file);
    return file;
}

static const char *ir_of(setting setting, const char *options, const char *path)
{
    return must("%s %s -emit-llvm -o - %s", clang_command(setting), options, path);
}

static void assert_same_ir(setting setting, const char *clangs, const char *ours)
{
    write_file("clangs.ll", clangs);
    write_file("ours.ll", ours);
    cr_assert(strcmp(clangs, ours) == 0, "%s:\n%.3000s", query_options(setting),
              run("diff clangs.ll ours.ll").out);
}

/* With their parameters left out, sorted. */
static lines macro_names(setting setting, const char *base)
{
    write_file("empty.cl", "");
    char *rest = text(
        "%s", must("%s %s -Wall -Wextra -Werror -E -dM empty.cl", clang_command(setting), base));
    lines names = new_lines(count_of(rest, "\n"));
    for (char *line; (line = next_line(&rest));) {
        line += strlen("#define ");
        line[strcspn(line, " (")] = '\0';
        names.items[names.count++] = line;
    }
    sort_lines(&names);
    return names;
}

/* A name of Clang's must be ours too. One of ours that Clang lacks must be known as such, except
 * in C++, where its header overlooks some of the image formats. */
static void compare_names(setting setting, const lines *clangs, const lines *ours)
{
    const clb_profile profile = profile_of(setting);
    for (size_t index = 0; index < clangs->count; index++)
        cr_expect(sorted_lines_have(ours, clangs->items[index]), "%s: no %s",
                  query_options(setting), clangs->items[index]);
    for (size_t index = 0; index < ours->count; index++) {
        const char *name = ours->items[index];
        clb_definition defined;
        if (sorted_lines_have(clangs, name) || strncmp(name, "__clb_", strlen("__clb_")) == 0 ||
            strcmp(name, "__opencl_depth_image_builtins") == 0) /* for Clang after 22 */
            continue;
        cr_expect(clb_definition_find(&profile, clb_builtin_constants(), name, strlen(name),
                                      &defined) == CLB_OK &&
                      (defined.provider == CLB_CLANG_LACKS || is_cpp(setting)),
                  "%s: Clang lacks %s", query_options(setting), name);
    }
}

/* Each constant becomes a function, whose symbol spells its type and whose body holds its value.
 * Clang's header has an enumerator if it has the word once it is preprocessed. */
static size_t write_constants(setting setting, const lines *macros)
{
    const char *declared = must("%s " CLANGS_BASE " -E empty.cl", clang_command(setting));
    FILE *file = open_source();
    (void)fputs("#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n"
                "#pragma OPENCL EXTENSION cl_khr_fp64 : enable\n",
                file);
    size_t count = 0;
    clb_definition defined;
    for (size_t index = 0; clb_definition_at(clb_builtin_constants(), index, &defined); index++) {
        const clb_kind kind = clb_base_kind(clb_builtins(), defined.type.base);
        const bool is_there = defined.kind == CLB_DEFINES_ENUMERATOR
                                  ? strstr(declared, text("%s =", defined.name)) != NULL
                                  : sorted_lines_have(macros, defined.name);
        /* Clang has a handle's macro even where it lacks the type, and makes a handle from an
         * integer only where handles are pointers. */
        if (kind == CLB_KIND_OTHER || !is_there ||
            (kind == CLB_KIND_OPAQUE && strcmp(setting.target, "i386") != 0))
            continue;
        (void)fprintf(file,
                      "__attribute__((overloadable)) __typeof__(%s) c%zu(__typeof__(%s) unused) "
                      "{ return %s; }\n",
                      defined.name, index, defined.name, defined.name);
        count++;
    }
    cr_assert(fclose(file) == 0);
    return count;
}

Test(base_header, it_has_each_of_clangs_constants_with_the_same_type_and_value)
{
    write_base_header();
    for (size_t index = 0; index < COUNT(matrix); index++) {
        const setting setting = matrix[index];
        const lines clangs = macro_names(setting, CLANGS_BASE);
        const lines ours = macro_names(setting, OUR_BASE);
        compare_names(setting, &clangs, &ours);
        cr_assert_gt(write_constants(setting, &clangs), 100);
        assert_same_ir(setting, ir_of(setting, CLANGS_BASE " -O0 -w", "source.cl"),
                       ir_of(setting, OUR_BASE " -O0 -w", "source.cl"));
    }
}

/* Each function returns 1 if the library is right about a constant. */
static size_t write_claims(const clb_profile *profile)
{
    FILE *file = open_source();
    (void)fputs("#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n"
                "#define SAME(a, b) (((a) == (b)) | (((a) != (a)) & ((b) != (b))))\n"
                "#define IS(a, type) __builtin_types_compatible_p(__typeof__(a), type)\n",
                file);
    size_t count = 0;
    clb_definition defined;
    for (size_t index = 0; clb_definition_at(clb_builtin_constants(), index, &defined); index++) {
        const clb_kind kind = clb_base_kind(profile->tables, defined.type.base);
        if (kind == CLB_KIND_OTHER || kind == CLB_KIND_OPAQUE || kind == CLB_KIND_VOID ||
            defined.provider == CLB_CLANG_LACKS || !clb_gate_holds(profile, defined.gate))
            continue;
        const char *name = defined.name;
        if (profile->version < 200 && strstr(name, "_EXT")) /* Clang has these formats from 2.0 */
            continue;
        const char *type = type_text(clb_definition_arg(profile, &defined).type);
        (void)fprintf(file, "int is_%s(void) { return IS(%s, %s) & IS(%s, %s) & IS(%s, %s)", name,
                      name, type, defined.value, type, defined.expansion, type_text(defined.type));
        if (kind != CLB_KIND_FLOAT)
            (void)fprintf(file, " & (%s == (%s)0x%llxUL)", name, type,
                          (unsigned long long)defined.integer);
        (void)fprintf(file, " & SAME(%s, %s) & SAME(%s, %s); }\n", name, defined.value, name,
                      defined.expansion);
        count++;
    }
    cr_assert(fclose(file) == 0);
    return count;
}

Test(base_header, the_librarys_types_and_values_are_those_of_clangs_own_header)
{
    static const setting settings[] = {{"CL3.0", "+all", "spir64"}, {"CL1.2", "+all", "spir"}};
    for (size_t index = 0; index < COUNT(settings); index++) {
        const clb_profile profile = profile_of(settings[index]);
        const size_t count = write_claims(&profile);
        const char *ir = ir_of(settings[index], CLANGS_BASE " -O1 -w", "source.cl");
        write_file("claims.ll", ir);
        cr_assert_gt(count, 200);
        cr_assert_eq(count_of(ir, "ret i32 1\n"), count, "%s",
                     run("grep -B2 'ret i32 0' claims.ll").out);
    }
}

/* The two headers of functions list attributes in different groups, so only the code is kept. */
static const char *code_of(setting setting, const char *options)
{
    return must("%s %s -O0 -emit-llvm -o all.ll \"$ROOT/tests/inputs/predeclared.cl\" && "
                "grep -v '^attributes\\|^; Function Attrs' all.ll | sed 's/ #[0-9]*//'",
                clang_command(setting), options);
}

Test(base_header, kernels_compile_to_the_same_ir_with_clangs_tables)
{
    write_base_header();
    const char *path = project_path("tests/inputs/predeclared.cl");
    for (size_t index = 0; index < COUNT(matrix); index++) {
        const char *clangs =
            ir_of(matrix[index], CLANGS_BASE " -fdeclare-opencl-builtins -O0", path);
        assert_has(clangs, "@numbers(");
        assert_same_ir(matrix[index], clangs,
                       ir_of(matrix[index], OUR_BASE " -fdeclare-opencl-builtins -O0", path));
    }
}

Test(base_header, with_our_header_clang_reads_none_of_its_own)
{
    static const setting settings[] = {
        {"CL1.2", "-all", "spir"}, {"CL2.0", "+all", "spir64"}, {"CLC++2021", "+all", "spir"}};
    write_base_header();
    must("builtin-gen --emit=header -o ours.h " LIBRARY_YAML);
    assert_lacks(read_file("base.h"), "#include");
    for (size_t index = 0; index < COUNT(settings); index++) {
        assert_same_ir(settings[index],
                       code_of(settings[index], CLANGS_BASE " -fdeclare-opencl-builtins"),
                       code_of(settings[index], OUR_BASE " -include ours.h -sys-header-deps "
                                                         "-dependency-file read -MT all"));
        assert_has(read_file("read"), "ours.h");
        assert_lacks(read_file("read"), "opencl-c");
    }
}

Test(base_header, an_overlays_constants_reach_a_kernel_through_either_header)
{
    const setting setting = {"CL3.0", "+all", "spir64"};
    must("for format in header base-header; do builtin-gen --emit=$format -o $format.h " CORE_YAML
         " \"$ROOT/tests/inputs/constants.yaml\" || exit; done");
    write_file(
        "source.cl",
        "#define IS(a, type) __builtin_types_compatible_p(__typeof__(a), type)\n"
        "#if ZETA_LANES != 32 || ZETA_MASK != 0x80000001 || ZETA_LEAST >= 0\n#error\n#endif\n"
        "_Static_assert(IS(ZETA_MASK, uint) && IS(ZETA_LEAST, long) && ZETA_EXACT == 1 &&\n"
        "    IS(ZETA_SMALL, uchar) && IS(ZETA_GAIN, float) && IS(ZETA_AXIS, float2), \"\");\n"
        "constant sampler_t sampler = ZETA_SAMPLER;\n"
        "zeta_mode mode(memory_scope *scope)\n"
        "{ *scope = memory_scope_zeta; return ZETA_TWICE(ZETA_FAST); }\n");
    static const char *const headers[] = {"-include base-header.h", "-include header.h",
                                          "-include base-header.h -include header.h"};
    for (size_t index = 0; index < COUNT(headers); index++)
        must("%s %s -Dcl_zeta_lanes -Werror -fsyntax-only source.cl", clang_command(setting),
             headers[index]);
    assert_has(run("%s -include base-header.h -fsyntax-only source.cl", clang_command(setting)).err,
               "undeclared identifier 'ZETA_MASK'");
}

static size_t write_size(FILE *file, const clb_profile *profile, clb_type type, size_t number)
{
    const char *spelled = type_text(type);
    clb_type parsed;
    const uint32_t size = clb_type_size(profile, clb_builtin_constants(), type);
    if (size == 0 || (type.width != 0 && clb_type_parse(profile->tables, spelled, strlen(spelled),
                                                        &parsed, NULL) != CLB_PARSED))
        return 0;
    (void)fprintf(file,
                  "void f%zu(%s a) { _Static_assert(sizeof a == %u && "
                  "__alignof__(__typeof__(a)) == %u, \"%s\"); }\n",
                  number, spelled, size, clb_type_alignment(profile, clb_builtin_constants(), type),
                  spelled);
    return 1;
}

static size_t write_sizes(const clb_profile *profile)
{
    static const uint8_t widths[] = {0, 2, 3, 4, 8, 16};
    FILE *file = open_source();
    (void)fputs("#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n", file);
    size_t count = 0;
    for (uint16_t base = 1; clb_base_name(profile->tables, base); base++) {
        const bool is_clangs = *clb_clang_type_of(clb_builtin_clang(), base).member != '\0' ||
                               clb_base_kind(profile->tables, base) == CLB_KIND_ATOMIC;
        const size_t width_count =
            strchr(clb_base_name(profile->tables, base), ' ') ? 1 : COUNT(widths);
        for (size_t index = 0; is_clangs && index < width_count; index++)
            count +=
                write_size(file, profile, (clb_type){.base = base, .width = widths[index]}, count);
    }
    const uint16_t base = clb_base_find(profile->tables, "char", strlen("char"));
    for (unsigned space = CLB_SPACE_DEFAULT; space <= CLB_SPACE_GENERIC; space++)
        count += write_size(file, profile,
                            (clb_type){.base = base, .space = (uint8_t)space, .flags = CLB_POINTER},
                            count);
    count += write_size(file, profile, (clb_type){.base = base, .flags = CLB_PIPE}, count);
    cr_assert(fclose(file) == 0);
    return count;
}

Test(base_header, each_type_has_clangs_size_and_alignment_on_each_target)
{
    const char *target = NULL;
    for (clb_target index = 0; (target = clb_target_name(clb_builtins(), index)); index++) {
        const setting setting = {"CL2.0", "+all", target};
        const clb_profile profile = profile_of(setting);
        cr_assert_gt(write_sizes(&profile), 120);
        must("%s " CLANGS_BASE " -fsyntax-only source.cl", clang_command(setting));
    }
}

Test(base_header, handles_and_pipes_have_clangs_llvm_types)
{
    static const char *const types[] = {"event_t",      "clk_event_t", "queue_t",
                                        "reserve_id_t", "pipe int",    "write_only pipe float4"};
    char *source = text("%s", "");
    for (size_t index = 0; index < COUNT(types); index++)
        source = text("%svoid f%zu(%s a) {}\n", source, index, types[index]);
    write_file("source.cl", source);
    const char *ir = ir_of((setting){"CL2.0", "+all", "spirv64"}, CLANGS_BASE " -O0", "source.cl");
    for (size_t index = 0; index < COUNT(types); index++) {
        clb_type type;
        clb_lowering lowering;
        clb_type_parse(clb_builtins(), types[index], strlen(types[index]), &type, NULL);
        cr_assert(clb_type_lowering(clb_builtin_notes(), type, &lowering), "%s", types[index]);
        assert_has(ir, text("@f%zu(%s %%a)", index, lowering.llvm));
    }
}
