/* Every overload that --emit-spirv can write, judged by spirv-val and read back. SPIRV_VAL names a
 * validator other than Debian's. The table of exceptions is the one in docs/back-ends.md. */
#include "support/spirv_words.h"

#include <fnmatch.h>
#include <spirv/unified1/spirv.h>
#include <stdio.h>
#include <stdlib.h>

#define VALIDATE "\"${SPIRV_VAL:-spirv-val}\""

/* Each pattern stands for whole prototypes. */
static bool matches(const char *patterns, clb_overload overload)
{
    const char *prototype = prototype_of(overload);
    for (const char *open = patterns; (open = strchr(open, '`'));
         open = strchr(open + 1, '`') + 1) {
        if (fnmatch(text("%.*s", (int)strcspn(open + 1, "`"), open + 1), prototype, 0) == 0)
            return true;
    }
    return false;
}

/* The first cell of each row. */
static lines exceptions(void)
{
    char *rest =
        strstr(read_file(project_path("docs/back-ends.md")), "\n| Overloads | The validator");
    cr_assert(rest);
    rest++;
    lines cells = new_lines(8);
    for (char *line; (line = next_line(&rest)) && *line == '|';) {
        *strchr(line + 1, '|') = '\0';
        if (strchr(line, '`'))
            cells.items[cells.count++] = line;
    }
    return cells;
}

/* No specification maps these, or no function of SPIR-V can stand for them. */
static const char left_out[] = "`* amd_*` `* arm_*` `* img_*` `*_split_matrix_*` `*copy_[23]D*` "
                               "`*copy_fence*` `*counter*_t*` `*block)` `*block,*` `* printf(*`";

/* Debian's validator is older than these instructions, and takes a module that reads a clock for a
 * shader. */
static const char too_new[] =
    "`*_2d_block_*` `*_block_prefetch_*` `*float16*_as_*` `*_as_bfloat16*` "
    "`*tfloat32*` `*_matrix_mad_*` `* clock_read_*`";

/* A symbol or a name, or else a call that gives the constants and the type that are needed. */
static const char *query_for(const clb_profile *profile, clb_overload overload)
{
    const clb_objects all = clb_builtin_objects();
    const clb_info info = clb_describe(profile->tables, overload);
    const clb_value fixed = clb_fact_of(&all, overload, CLB_FACT_CONSTANT_PARAMS);
    const clb_text name = clb_name_text(profile->tables, overload.name);
    if (!info.generic && fixed.count == 0)
        return symbol_of(profile, overload);
    const char *call = text("%.*s", (int)name.length, name.data);
    if (*clb_fact_of(&all, overload, CLB_FACT_LOWERED).text != '\0')
        return call;
    if (info.generic) /* a type of the same size, which differs wherever there is one */
        return text("%s(%s)", call,
                    type_text((clb_type){.base = info.returns.base,
                                         .width = info.returns.width == 3   ? 4
                                                  : info.returns.width == 4 ? 3
                                                                            : info.returns.width}));
    for (size_t index = 0, next = 0; index < info.param_count; index++) {
        const char *type = type_text(clb_param(profile->tables, overload, index));
        const bool is_fixed = next < fixed.count && fixed.numbers[next] == index;
        next += is_fixed;
        call = text(is_fixed ? "%s%s(%s)4" : "%s%s%s", call, index > 0 ? ", " : "(", type);
    }
    return text("%s)", call);
}

/* Writes the profile's overloads that match `wanted` and not `unwanted`, and returns them. */
static overload_array emit(setting setting, const char *wanted, const char *unwanted)
{
    const clb_profile profile = profile_of(setting);
    overload_array chosen = every_overload();
    const size_t total = chosen.count;
    write_file("queries", ""); /* which enters the scratch folder */
    FILE *file = fopen("queries", "w");
    cr_assert(file);
    chosen.count = 0;
    for (size_t index = 0; index < total; index++) {
        const clb_overload overload = chosen.items[index];
        if (clb_gate_holds(&profile, clb_describe(profile.tables, overload).gate) &&
            matches(wanted, overload) && !matches(unwanted, overload)) {
            (void)fprintf(file, "%s\n", query_for(&profile, overload));
            chosen.items[chosen.count++] = overload;
        }
    }
    cr_assert_eq(fclose(file), 0);
    const outcome written =
        run("builtin-query %s --emit-spirv module.spv - <queries", query_options(setting));
    cr_assert(written.status == 0 && *written.err == '\0', "%.2000s%.2000s", written.out,
              written.err);
    return chosen;
}

static const char *not_validated(void)
{
    const lines listed = exceptions();
    const char *all = text("%s %s", left_out, getenv("SPIRV_VAL") ? "" : too_new);
    for (size_t row = 0; row < listed.count; row++)
        all = text("%s %s", all, listed.items[row]);
    return all;
}

Test(spirv_valid, every_overload_is_valid_at_both_widths)
{
    const setting settings[] = {WITH_GENERIC("spir64"), WITH_GENERIC("spir"),
                                WITHOUT_GENERIC("spir64"), WITHOUT_GENERIC("spir")};
    for (size_t index = 0; index < COUNT(settings); index++) {
        const size_t count = emit(settings[index], "`*`", not_validated()).count;
        cr_assert_gt(count, 12500);
        must(VALIDATE " module.spv");
        cr_log_info("%zu overloads are valid", count);
    }
}

/* The validator's OpenCL environments know the capabilities of no extension. */
Test(spirv_valid, the_core_is_valid_in_opencls_own_environments)
{
    static const char *const environments[][3] = {{"CL1.2", "", "opencl1.2"},
                                                  {"CL2.0", "," IMAGES, "opencl2.0"}};
    for (size_t index = 0; index < COUNT(environments); index++) {
        const setting core = {
            environments[index][0],
            text("-all,+cl_khr_fp64,+cl_khr_3d_image_writes%s", environments[index][1]), "spir64"};
        cr_assert_gt(emit(core, "`*`", left_out).count, 8000);
        must(VALIDATE " --target-env %s module.spv", environments[index][2]);
    }
}

Test(spirv_valid, each_exception_is_written_and_refused)
{
    const lines listed = exceptions();
    cr_assert_gt(listed.count, 0);
    for (size_t row = 0; row < listed.count; row++) {
        cr_assert_gt(emit(WITH_GENERIC("spir64"), listed.items[row], "").count, 0);
        cr_expect_neq(run(VALIDATE " module.spv").status, 0, "%s", listed.items[row]);
        must("llvm-spirv-15 -r --spirv-target-env=SPV-IR module.spv -o module.bc");
    }
}

Test(spirv_valid, all_that_is_left_out_is_listed)
{
    const outcome all = run("builtin-query --emit-spirv module.spv --all");
    cr_assert_eq(all.status, 0);
    const overload_array every = every_overload();
    const clb_profile profile = profile_of(WITH_GENERIC("spir64"));
    size_t count = 0;
    for (const clb_overload *overload = every.items; overload < every.items + every.count;
         overload++) {
        if (!clb_gate_holds(&profile, clb_describe(profile.tables, *overload).gate) ||
            !matches(left_out, *overload))
            continue;
        assert_has(all.err, text("left out %s: ", prototype_of(*overload)));
        count++;
    }
    cr_assert_eq(count, count_of(all.err, "\n") - count_of(all.err, "ask for a call"));
}

typedef enum { UNREAD, READ_AS_OPERATOR, READ_AS_ITSELF } reading;

/* The functions of a module in their order, and what the reader makes of each. */
typedef struct {
    clb_profile profile;
    overload_array functions;
    size_t *starts;
    reading *readings;
    size_t current;
    lines variables;
} read_back;

static const char *name_of(clb_overload overload)
{
    const clb_text name = clb_name_text(clb_builtins(), overload.name);
    return text("%.*s", (int)name.length, name.data);
}

/* Of an operand that is converted first, the instruction's own type is not known. */
static bool have_the_same_work(const clb_profile *profile, clb_overload a, clb_overload b)
{
    clb_instruction first;
    clb_instruction second;
    cr_assert(clb_spirv_lower(profile, clb_builtin_spirv(), a, &first) &&
              clb_spirv_lower(profile, clb_builtin_spirv(), b, &second));
    first.op = first.op == SpvOpAtomicCompareExchangeWeak ? SpvOpAtomicCompareExchange : first.op;
    bool is_same = first.op == second.op && first.extended == second.extended &&
                   first.count == second.count && first.has_rounding == second.has_rounding &&
                   first.rounding == second.rounding && first.saturated == second.saturated &&
                   first.has_component == second.has_component &&
                   first.component == second.component;
    for (size_t index = 0; is_same && index < first.count; index++)
        is_same = first.operands[index].kind == CLB_OPERAND_CONVERTED ||
                  (first.operands[index].value == second.operands[index].value &&
                   memcmp(&first.operands[index].type, &second.operands[index].type,
                          sizeof(clb_type)) == 0);
    return is_same;
}

static void note_use(void *context, const clb_use *use)
{
    read_back *back = context;
    cr_assert(use->instruction && use->status == CLB_OK, "nothing is read at byte %zu",
              use->offset);
    if (use->instruction->op == SpvOpLoad) {
        back->variables.items[back->variables.count++] = name_of(use->overload);
        return;
    }
    while (back->current + 1 < back->functions.count &&
           back->starts[back->current + 1] < use->offset / 4)
        back->current++;
    const clb_overload written = back->functions.items[back->current];
    clb_instruction own;
    if (clb_spirv_lower(&back->profile, clb_builtin_spirv(), written, &own) &&
        (use->overload.name == written.name ||
         have_the_same_work(&back->profile, written, use->overload)))
        back->readings[back->current] =
            use->instruction->ordinary ? READ_AS_OPERATOR : READ_AS_ITSELF;
}

Test(spirv_valid, each_function_reads_back_as_its_builtin_or_one_with_the_same_steps)
{
    const overload_array all =
        emit(WITH_GENERIC("spir64"), "`*`", text("%s `*const gentype *to_*`", left_out));
    const word_array module = read_words("module.spv");
    read_back back = {profile_of(WITH_GENERIC("spir64")),
                      all,
                      scratch_memory(all.count * sizeof *back.starts),
                      scratch_memory(all.count * sizeof *back.readings),
                      0,
                      new_lines(all.count)};
    size_t count = 0;
    for (size_t at = 5; at < module.count; at += module.words[at] >> SpvWordCountShift) {
        if ((module.words[at] & SpvOpCodeMask) == SpvOpFunction && count++ < all.count)
            back.starts[count - 1] = at;
    }
    cr_assert_eq(count, all.count);
    cr_assert_eq(
        visit_module(&back.profile, module.words, 4 * module.count, note_use, &back).status,
        CLB_MODULE_OK);
    sort_lines(&back.variables);
    size_t read = 0;
    for (size_t index = 0; index < all.count; index++) {
        clb_instruction own;
        if (!clb_spirv_lower(&back.profile, clb_builtin_spirv(), all.items[index], &own) ||
            own.ordinary)
            continue;
        if (own.op == SpvOpLoad && sorted_lines_have(&back.variables, name_of(all.items[index])))
            back.readings[index] = READ_AS_ITSELF;
        if (back.readings[index] == UNREAD)
            cr_expect_fail("%s does not read back", prototype_of(all.items[index]));
        read += back.readings[index] == READ_AS_ITSELF;
    }
    cr_assert_gt(read, 12000);
    cr_log_info("%zu of %zu read back; operators make the rest", read, all.count);
    assert_lacks(run("builtin-query --uses module.spv").err, "not counted");
}
