/* The overloads that we declare, against those that Clang reads from our header and from its own.
 */
#include "support/judge.h"

#include <regex.h>

#define NO_FP16                                                                                    \
    "-cl_khr_fp16,-__opencl_c_ext_fp16_global_atomic_add,-__opencl_c_ext_fp16_local_atomic_add,"   \
    "-__opencl_c_ext_fp16_global_atomic_min_max,-__opencl_c_ext_fp16_local_atomic_min_max,"        \
    "-__opencl_c_ext_fp16_global_atomic_load_store,-__opencl_c_ext_fp16_local_atomic_load_store"
#define ARM_MACROS                                                                                 \
    "-Dcl_arm_integer_dot_product_int8 -Dcl_arm_integer_dot_product_accumulate_int8 "              \
    "-Dcl_arm_integer_dot_product_accumulate_int16 "                                               \
    "-Dcl_arm_integer_dot_product_accumulate_saturate_int8"

enum { MAX_RULINGS = 100, MAX_SHOWN = 30 };

/* Clang's own header compiles under all of these. */
static const setting settings[] = {
    {"CL1.0", "+all", "spir"},
    {"CL1.1", "+all", "spir64"},
    {"CL1.1", "-all", "spir"},
    {"CL1.2", "+all", "spir64"},
    {"CL1.2", "-all", "spir64"},
    {"CL1.2", "-all,+cl_khr_fp16,+cl_khr_depth_images,+cl_khr_3d_image_writes", "spir"},
    {"CL2.0", "+all", "spir64"},
    {"CL2.0", "+all", "spir"},
    {"CL2.0", "-all", "spir64"},
    {"CL2.0", "+all," NO_FP16 ",-cl_khr_mipmap_image,-cl_khr_subgroups", "spir64"},
    {"CL3.0", "+all", "spir64"},
    {"CL3.0", "+all", "spir"},
    {"CL3.0", "+all," NO_GENERIC, "spir64"},
    {"CL3.0", "+all," NO_FP64 ",-cl_khr_mipmap_image_writes,-cl_khr_gl_msaa_sharing", "spir64"},
    {"CL3.0", "+all," NO_3D_WRITES ",-cl_khr_depth_images", "spir64"},
    {"CL3.0", "+all,-__opencl_c_read_write_images,-__opencl_c_atomic_order_seq_cst", "spir64"},
    {"CL3.0",
     "+all,-cl_khr_int64_base_atomics,-cl_ext_float_atomics,-__opencl_c_atomic_scope_device",
     "spir64"},
    {"CL3.0", "-all," IMAGES, "spir64"},
    {"CL3.0",
     "-all," IMAGES ",+__opencl_c_int64,+cl_khr_mipmap_image,+cl_khr_subgroups,+cl_intel_subgroups",
     "spir"},
    {"CLC++1.0", "+all", "spir64"},
    {"CLC++2021", "+all", "spir"},
};

typedef struct {
    const char *title, *side, *anchor;
    regex_t profiles, declarations;
    bool is_used;
} ruling;

typedef struct {
    ruling items[MAX_RULINGS];
    size_t count, unruled;
} rulings;

static rulings *read_rulings(void)
{
    rulings *table = scratch_memory(sizeof *table);
    char *rest = read_file(project_path("tests/cases/differences.tsv"));
    next_line(&rest);
    for (char *line; (line = next_line(&rest)); table->count++) {
        ruling *entry = &table->items[table->count];
        entry->title = strtok(line, "\t");
        entry->anchor = strtok(NULL, "\t");
        entry->side = strtok(NULL, "\t");
        cr_assert(regcomp(&entry->profiles, strtok(NULL, "\t"), REG_EXTENDED | REG_NOSUB) == 0);
        cr_assert(regcomp(&entry->declarations, strtok(NULL, "\t"), REG_EXTENDED | REG_NOSUB) == 0);
    }
    return table;
}

static void free_rulings(rulings *table)
{
    for (size_t index = 0; index < table->count; index++) {
        regfree(&table->items[index].profiles);
        regfree(&table->items[index].declarations);
    }
}

/* Finds the ruling of each declaration that `side` has and the other lacks. */
static void rule_on(rulings *table, setting setting, const char *side, lines own, lines other)
{
    const char *profile = text("%s %s %s", setting.std, setting.target, setting.ext);
    for (size_t index = 0; index < own.count; index++) {
        if (sorted_lines_have(&other, own.items[index]))
            continue;
        ruling *entry = table->items;
        while (entry < table->items + table->count &&
               (strcmp(entry->side, side) != 0 ||
                regexec(&entry->profiles, profile, 0, NULL, 0) != 0 ||
                regexec(&entry->declarations, own.items[index], 0, NULL, 0) != 0))
            entry++;
        if (entry < table->items + table->count)
            entry->is_used = true;
        else if (table->unruled++ < MAX_SHOWN)
            cr_log_error("%s: only %s: %s", profile, side, own.items[index]);
    }
}

static void compare_with_clangs_header(rulings *table, setting setting)
{
    const char *macros = strstr(setting.ext, "+all") ? ARM_MACROS : "";
    const lines clangs =
        clang_declarations(setting, text("-w -finclude-default-header %s", macros));
    const lines ours = our_declarations(setting);
    rule_on(table, setting, "clang", clangs, ours);
    rule_on(table, setting, "ours", ours, clangs);
}

Test(clang_sets, we_differ_from_clangs_header_just_where_a_ruling_says)
{
    rulings *table = read_rulings();
    for (size_t index = 0; index < COUNT(settings); index++)
        compare_with_clangs_header(table, settings[index]);
    compare_with_clangs_header(table, (setting){"CL3.0", "-all," IMAGES, "spirv32"});
    free_rulings(table);
    cr_expect_eq(table->unruled, 0, "%zu differences have no ruling", table->unruled);
    for (size_t index = 0; index < table->count; index++)
        cr_expect(table->items[index].is_used, "row %zu, '%s', no longer applies", index + 2,
                  table->items[index].title);
}

Test(clang_sets, the_manual_lists_every_ruling)
{
    rulings *table = read_rulings();
    free_rulings(table);
    const char *page = read_file(project_path("docs/clang.md"));
    for (size_t index = 0; index < table->count; index++) {
        assert_has(page, text("| %s |", table->items[index].title));
        assert_has(page, table->items[index].anchor);
    }
}

static void assert_header_declares_ours(setting setting, const char *unspellable)
{
    const lines read = clang_declarations(setting, with_our_header(setting));
    const lines ours = our_declarations(setting);
    regex_t lacked;
    cr_assert(regcomp(&lacked, unspellable, REG_EXTENDED | REG_NOSUB) == 0);
    size_t at = 0;
    for (size_t index = 0; index < ours.count; index++) {
        if (at < read.count && strcmp(read.items[at], ours.items[index]) == 0)
            at++;
        else if (regexec(&lacked, ours.items[index], 0, NULL, 0) != 0)
            cr_assert_fail("%s: the header lacks %s", query_options(setting), ours.items[index]);
    }
    regfree(&lacked);
    cr_assert_eq(at, read.count, "%s: only the header has %s", query_options(setting),
                 read.items[at]);
}

Test(clang_sets, our_header_declares_what_we_list_without_a_diagnostic)
{
    static const setting where_clangs_fails[] = {
        {"CL3.0", "-all", "spir64"},
        {"CL3.0", "+all,-__opencl_c_images,-__opencl_c_read_write_images," NO_3D_WRITES, "spir64"},
        {"CL3.0", "+all,-cl_khr_fp16", "spir64"},
        {"CL2.0", "+all,-cl_khr_fp16", "spir"},
    };
    for (size_t index = 0; index < COUNT(settings) + COUNT(where_clangs_fails); index++) {
        const setting setting =
            index < COUNT(settings) ? settings[index] : where_clangs_fails[index - COUNT(settings)];
        const char *unspellable = strstr(setting.ext, "+all") && !strstr(setting.ext, "-cl_khr_3d")
                                      ? "^$"
                                      : "(write_only|read_write) image3d_t|ndrange_t";
        assert_header_declares_ours(setting, unspellable);
    }
}
