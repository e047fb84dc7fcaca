/* The loader's C interface: diagnostics as records, and loading only some facts. */
#include "support/shell.h"

#include "clbuiltins.h"
#include "clbuiltins/load.h"

static clb_library *library;

static void free_library(void)
{
    clb_library_free(library);
}

TestSuite(loader, .fini = free_library);

static clb_load_status load(const char *yaml, uint32_t groups)
{
    write_file("a.yaml", yaml);
    library = clb_load_selected((const char *const[]){"a.yaml"}, 1, groups);
    return clb_library_status(library);
}

static clb_diagnostic only_diagnostic(void)
{
    clb_diagnostic found;
    cr_assert(!clb_library_diagnostic(library, 1, &found), "%s", clb_library_errors(library));
    cr_assert(clb_library_diagnostic(library, 0, &found));
    return found;
}

Test(loader, an_error_has_a_code_a_place_and_a_hint)
{
    cr_assert_eq(load("format: 1\nbuiltins:\n- flaot f(void)\n", CLB_WITH_ALL), CLB_LOAD_INVALID);
    const clb_diagnostic found = only_diagnostic();
    cr_assert(found.code == CLB_CODE_UNKNOWN && found.severity == CLB_ERROR);
    cr_assert_str_eq(found.place.path, "a.yaml");
    cr_assert(found.place.line == 3 && found.place.column == 3);
    cr_assert_str_eq(found.message, "unknown type 'flaot'");
    cr_assert_str_eq(found.hint, "did you mean 'float'?");
    cr_assert_null(found.related.path);
}

Test(loader, a_duplicate_points_at_the_other_declaration)
{
    load("format: 1\nbuiltins:\n- int f(int)\n- int f(int)\n", CLB_WITH_ALL);
    const clb_diagnostic found = only_diagnostic();
    cr_assert_eq(found.code, CLB_CODE_DUPLICATE);
    cr_assert(found.place.line == 4 && found.related.line == 3);
}

Test(loader, a_warning_leaves_the_load_whole)
{
    cr_assert_eq(load("format: 1\nflags: [cl_amd_fp64]\n", CLB_WITH_ALL), CLB_LOAD_OK);
    const clb_diagnostic found = only_diagnostic();
    cr_assert(found.code == CLB_CODE_REPLACED && found.severity == CLB_WARNING);
    cr_assert_str_empty(clb_library_errors(library));
    assert_has(clb_library_warnings(library), "a.yaml:2:9: warning: ");
}

/* A fact of the first overload of a name in the library that was loaded. */
static const char *fact_text(const char *spelled, clb_fact_key key)
{
    const clb_objects all = clb_library_objects(library);
    clb_name name = 0;
    cr_assert(clb_name_find(all.tables, spelled, strlen(spelled), &name));
    clb_iter iter = clb_all_overloads(all.tables, name);
    clb_overload overload;
    cr_assert(clb_next(&iter, &overload));
    return clb_fact_of(&all, overload, key).text;
}

Test(loader, lines_of_prose_add_up_and_an_empty_one_vanishes)
{
    cr_assert_eq(load("format: 1\nbuiltins:\n- for: {w: [\"\"]}\n  keywords: [a < b, <w>, sum]\n"
                      "  declare: int f(int)\nannotate: {keywords: [sum, 'add, up'], match: f}\n",
                      CLB_WITH_ALL),
                 CLB_LOAD_OK, "%s", clb_library_errors(library));
    cr_assert_str_eq(fact_text("f", CLB_FACT_KEYWORDS), "a < b\nsum\nadd, up");
}

Test(loader, a_description_takes_its_groups_keys_and_fills_its_holes)
{
    cr_assert_eq(
        load("format: 1\nflags: [cl_acme_<a|b>]\ndescribe:\n- section: acme\n  names:\n"
             "  - {for: {x: [a, b]}, deprecated: CL2.0, names: {cl_acme_<x>: Adds <x>.}}\n",
             CLB_WITH(CLB_GROUP_SUMMARIES)),
        CLB_LOAD_OK, "%s", clb_library_errors(library));
    clb_description found;
    cr_assert(clb_description_find(clb_library_summaries(library), "cl_acme_b", 9, &found));
    cr_assert_str_eq(found.summary, "Adds b.");
    assert_has(found.link, "/OpenCL_C.html#acme");
    cr_assert_eq(found.deprecated, 200);
}

Test(loader, a_group_that_is_not_asked_for_is_null)
{
    cr_assert_eq(load("format: 1\nbuiltins: int f(constexpr int)\n", CLB_WITH(CLB_GROUP_CALLS)),
                 CLB_LOAD_OK);
    cr_assert(!clb_library_summaries(library) && !clb_library_spirv(library));
    cr_assert_str_eq(fact_text("f", CLB_FACT_CONSTANT_PARAMS), "0");
}

Test(loader, an_overlay_may_state_facts_that_are_not_asked_for)
{
    cr_assert_eq(load("format: 1\nbuiltins: {instruction: {op: OpDot}, declare: int f(int)}\n", 0),
                 CLB_LOAD_OK, "%s", clb_library_errors(library));
}

Test(loader, a_selective_load_reports_an_error_once)
{
    cr_assert_eq(load("format: 1\nbuiltins: flaot f(void)\n", 0), CLB_LOAD_INVALID);
    cr_assert_eq(only_diagnostic().code, CLB_CODE_UNKNOWN);
}

static uint32_t names_with_additions(const char *yaml)
{
    write_file("a.yaml", text("format: 1\n%s\n", yaml));
    clb_library_free(library);
    library = clb_load_additions((const char *const[]){"a.yaml"}, 1, CLB_WITH(CLB_GROUP_CALLS));
    return clb_library_tables(library) ? clb_name_count(clb_library_tables(library)) : 0;
}

Test(loader, additions_are_loaded_alone_if_their_names_are_new)
{
    cr_assert_eq(names_with_additions("builtins: <F><n> acme_f(<F><n> x)"), 1);
    cr_assert_eq(names_with_additions("flags: [cl_acme]"), 0);
    cr_assert_eq(clb_library_status(library), CLB_LOAD_OK);
}

Test(loader, an_added_overload_brings_the_others_of_its_name)
{
    cr_assert_eq(names_with_additions("builtins: int mad24(short x)"), 1);
    size_t count = 0;
    clb_iter iter = clb_all_overloads(clb_library_tables(library), 0);
    for (clb_overload overload; clb_next(&iter, &overload);)
        count++;
    cr_assert_eq(count, 13);
}

Test(loader, additions_are_checked_against_the_library)
{
    names_with_additions("builtins: int sin(float x)");
    cr_assert_eq(only_diagnostic().code, CLB_CODE_COLLISION);
    names_with_additions("builtins: float2 read_imagef(image2d_t, sampler_t)");
    cr_assert_eq(only_diagnostic().code, CLB_CODE_MISFIT);
    names_with_additions("types: {opaque: [sin]}");
    cr_assert_eq(only_diagnostic().code, CLB_CODE_REDECLARED);
}

Test(loader, additions_that_may_touch_any_function_bring_them_all)
{
    const uint32_t all = clb_name_count(clb_builtins());
    cr_assert_eq(names_with_additions("annotate: {deprecated: CL3.0, match: sin}"), 1);
    cr_assert_eq(names_with_additions("annotate: {deprecated: CL3.0, match: si*}"), all);
    cr_assert_eq(names_with_additions("flags: [cl_amd_printf]"), all);
}

static uint32_t names_for(const char *name)
{
    clb_library_free(library);
    library = clb_load_for_name((const char *const[]){"a.yaml"}, 1, name, strlen(name));
    cr_assert_eq(clb_library_status(library), CLB_LOAD_OK, "%s", clb_library_errors(library));
    return clb_name_count(clb_library_tables(library));
}

Test(loader, a_load_for_one_name_has_all_of_its_facts)
{
    write_file("a.yaml", "format: 1\nbuiltins: int acme_f(int)\n");
    const clb_objects all = clb_builtin_objects();
    for (clb_name name = 0; name < clb_name_count(all.tables); name += 61) {
        const clb_text spelled = clb_name_text(all.tables, name);
        const char *word = text("%.*s", (int)spelled.length, spelled.data);
        cr_assert_eq(names_for(word), 2);
        clb_iter iter = clb_all_overloads(all.tables, name);
        clb_overload first;
        cr_assert(clb_next(&iter, &first));
        for (clb_fact_key key = 0; key < CLB_GROUPS_END * CLB_GROUP_KEYS; key++) {
            if (clb_fact_describe(key).name)
                cr_assert_str_eq(fact_text(word, key), clb_fact_of(&all, first, key).text, "%s %s",
                                 word, clb_fact_describe(key).name);
        }
    }
    cr_assert_eq(names_for("CLK_R"), clb_name_count(all.tables) + 1);
}

Test(loader, an_error_in_an_overlays_facts_is_reported_although_they_are_not_asked_for)
{
    cr_assert_eq(load("format: 1\nannotate:\n- {instruction: {op: OpDott}, match: dot}\n", 0),
                 CLB_LOAD_INVALID);
    cr_assert_str_eq(only_diagnostic().hint, "did you mean 'OpDot'?");
}
