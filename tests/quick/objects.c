/* An object that is NULL, of another group or of another load gives no answer. */
#include "clbuiltins.h"
#include "clbuiltins/load.h"
#include "support/judge.h"

#define SLICE(literal) literal, sizeof(literal) - 1

static clb_overload overload_of(const clb_profile *profile, const char *symbol)
{
    clb_overload overload;
    cr_assert_eq(clb_demangle(profile, symbol, strlen(symbol), &overload), CLB_OK, "%s", symbol);
    return overload;
}

static bool writes_a_struct(const clb_profile *profile, const clb_objects *objects)
{
    uint32_t memory[4096];
    clb_spirv_writer writer;
    clb_spirv_start(&writer, profile, objects, memory, COUNT(memory));
    const clb_type range = {.base = clb_base_find(profile->tables, SLICE("ndrange_t"))};
    return clb_spirv_type_id(&writer, range) != 0;
}

/* Counts the functions that answer, among those that take the tables and another object. */
static size_t count_answers(const clb_objects *all)
{
    clb_profile profile;
    clb_profile_init(&profile, all->tables, 300, 0);
    const clb_tables *tables = all->tables;
    const clb_overload root = overload_of(&profile, "_Z4sqrtf");
    const clb_overload read =
        overload_of(&profile, "_Z11read_imagei14ocl_image2d_ro11ocl_samplerDv2_f");
    const clb_arg real = {.type = clb_param(tables, root, 0)};
    const clb_call call = {{SLICE("as_int")}, &real, 1};
    const clb_type image = {.base = clb_base_find(tables, SLICE("image3d_t")),
                            .access = CLB_ACCESS_WRITE_ONLY};
    enum { LINEAR = 0x20 };
    clb_definition definition;
    clb_verdict verdict;
    clb_identity identity;
    clb_instruction instruction;
    clb_overload found;
    const bool answers[] = {
        writes_a_struct(&profile, all),
        clb_clang_needs(tables, all->clang, image) != 0,
        clb_clang_overload_version(tables, all->clang, root, 120) != 0,
        clb_spirv_format(tables, all->spirv, &(clb_instruction){0}, NULL, 0) > 0,
        clb_fact(tables, all->summaries, root, CLB_FACT_SUMMARY).text != NULL,
        clb_fact_of(all, root, CLB_FACT_FAMILY).text != NULL,
        clb_fact_of(all, root, CLB_FACT_OP).text != NULL,
        *clb_overload_note(tables, all->notes, root).param_names != '\0',
        clb_overload_link(tables, all->notes, root, NULL, 0) > 0,
        clb_format_named(tables, all->notes, root, NULL, 0) > clb_format(tables, root, NULL, 0),
        clb_definition_find(&profile, all->constants, SLICE("M_PI_F"), &definition) == CLB_OK,
        clb_predefines(&profile, all->constants, NULL, 0) > 0,
        clb_type_size(&profile, all->constants, real.type) > 0,
        clb_type_alignment(&profile, all->constants, real.type) > 0,
        clb_check_call(&profile, all->constants, all->calls, &call, NULL, &verdict) == CLB_OK,
        clb_check_explain(&profile, all->constants, all->calls, &call, NULL, NULL, 0) == 0,
        clb_sampler_explain(tables, all->calls, read, LINEAR, NULL, 0) > 0,
        clb_identify(&profile, all->calls, (clb_text){0}, SLICE("__to_local"), &identity, NULL,
                     0) == CLB_OK,
        clb_llvm_declaration(&profile, all, root, NULL, 0) > 0,
        clb_spirv_lower(&profile, all->spirv, root, &instruction),
        clb_spirv_demangle(&profile, all->spirv, SLICE("_Z16__spirv_ocl_sqrtf"), &instruction) ==
            CLB_OK,
        clb_clang_declares(&profile, all->clang, root),
        clb_clang_resolve(&profile, all->clang, &(clb_call){{SLICE("sqrt")}, &real, 1}, &found) ==
            CLB_OK,
    };
    size_t count = 0;
    for (size_t index = 0; index < COUNT(answers); index++)
        count += answers[index];
    return count;
}

Test(objects, only_those_of_one_load_answer_together)
{
    enum { FUNCTIONS = 23 };
    write_file("a.yaml", "format: 1\nbuiltins: int acme_a(int)\n");
    clb_library *library = clb_load_overlays(&(const char *){"a.yaml"}, 1);
    clb_objects loaded = clb_library_objects(library);
    clb_objects built_in = clb_builtin_objects();
    cr_assert_eq(count_answers(&loaded), FUNCTIONS);
    cr_assert_eq(count_answers(&built_in), FUNCTIONS);
    const clb_profile profile = profile_of((setting){"CL2.0", "+all", "spir64"});
    built_in.constants = loaded.constants;
    cr_assert_not(writes_a_struct(&profile, &built_in) || writes_a_struct(&profile, NULL));
    built_in.constants = clb_builtin_constants();
    built_in.tables = loaded.tables;
    loaded.tables = clb_builtins();
    cr_assert_eq(count_answers(&loaded), 0);
    cr_assert_eq(count_answers(&built_in), 0);
    clb_library_free(library);
}

Test(objects, null_and_the_wrong_group_give_no_answer)
{
    const clb_objects all = clb_builtin_objects();
    const clb_objects missing = {.tables = all.tables};
    const clb_objects shuffled = {.tables = all.tables,
                                  .notes = all.calls,
                                  .calls = all.families,
                                  .families = all.summaries,
                                  .summaries = all.instructions,
                                  .instructions = all.notes};
    const clb_type image = {.base = clb_base_find(all.tables, SLICE("image2d_t"))};
    const clb_objects *const wrong[] = {&missing, &shuffled};
    for (size_t index = 0; index < COUNT(wrong); index++) {
        const clb_objects *some = wrong[index];
        cr_assert_eq(count_answers(some), 0);
        cr_assert_not(clb_type_lowering(some->notes, image, &(clb_lowering){0}));
        cr_assert_not(clb_sycl_type(some->notes, 2, (clb_text){SLICE("read")},
                                    (clb_text){SLICE("image")}, &(clb_type){0}));
        cr_assert_not(clb_extension_is_registered(some->notes, SLICE("cl_khr_icd")));
        cr_assert_not(clb_fact_enumerator(some->families, CLB_FACT_FAMILY, 0, &(clb_value){0}));
        cr_assert_not(
            clb_description_find(some->summaries, SLICE("sampler_t"), &(clb_description){0}));
    }
    cr_assert_eq(clb_clang_needs(all.tables, all.clang, (clb_type){.base = UINT16_MAX}), 0);
    cr_assert_not(clb_definition_at(NULL, 0, &(clb_definition){0}));
    cr_assert_not(clb_member_at(NULL, image.base, 0, &(clb_member){0}));
    cr_assert_null(clb_fact_of(NULL, (clb_overload){0}, CLB_FACT_SUMMARY).text);
    cr_assert_null(clb_fact(NULL, all.summaries, (clb_overload){0}, CLB_FACT_SUMMARY).text);
    cr_assert_null(clb_fact_of(&all, (clb_overload){UINT32_MAX, 0}, CLB_FACT_SUMMARY).text);
    cr_assert_null(clb_library_objects(NULL).tables);
}

static size_t count_convergent(const clb_objects *all)
{
    size_t count = 0;
    for (clb_name name = 0; name < clb_name_count(all->tables); name++) {
        clb_iter iter = clb_all_overloads(all->tables, name);
        for (clb_overload overload; clb_next(&iter, &overload);) {
            if (clb_fact_of(all, overload, CLB_FACT_CONVERGENT).number == 0)
                continue;
            count++;
            if (clb_describe(all->tables, overload).attribute != CLB_ATTR_CONVERGENT)
                cr_assert_fail("name %u is convergent, and its attribute is not", name);
        }
    }
    return count;
}

Test(objects, the_attribute_is_convergent_wherever_that_fact_holds)
{
    write_file(
        "a.yaml",
        "format: 1\nbuiltins:\n- {attribute: const, convergent: yes, declare: int acme_vote(int)}\n"
        "- int4 sub_group_ballot(float)\n");
    clb_library *library =
        clb_load_selected(&(const char *){"a.yaml"}, 1, CLB_WITH(CLB_GROUP_CALLS));
    const clb_objects loaded = clb_library_objects(library);
    const clb_objects built_in = clb_builtin_objects();
    cr_assert(loaded.tables, "%s", clb_library_errors(library));
    cr_assert_gt(count_convergent(&built_in), 1000);
    cr_assert_eq(count_convergent(&loaded), count_convergent(&built_in) + 2);
    clb_library_free(library);
}

Test(objects, a_description_is_found_by_its_whole_name)
{
    const clb_facts *summaries = clb_builtin_summaries();
    clb_description said;
    cr_assert(clb_description_find(summaries, "CLK_ADDRESS_CLAMP_TO_EDGE", 17, &said));
    assert_has(said.summary, "border colour");
    assert_has(said.keywords, "border color\n");
    assert_has(said.link, "OpenCL_C.html#samplers");
    cr_assert_eq(said.deprecated, 0);
    cr_assert(clb_description_find(summaries, SLICE("cl_khr_select_fprounding_mode"), &said));
    cr_assert_eq(said.deprecated, 110);
    cr_assert_not(clb_description_find(summaries, SLICE("CLK_ADDRESS"), &said));
    cr_assert_not(clb_description_find(summaries, SLICE("sqrt"), &said));
    cr_assert_not(clb_description_find(summaries, NULL, 0, &said));
}

Test(objects, a_pointer_or_a_pipe_is_not_described_as_its_element)
{
    cr_assert_str_eq(must("builtin-query -cl-std=CL2.0 --json 'pipe int' 'global float4 *' float4 |"
                          " jq -r '.. | .summary? // empty'"),
                     "A pipe of packets of type int.\nA pointer to float4.\n"
                     "A vector of 4 values of type float.\n");
}

Test(objects, a_struct_that_this_release_lacks_has_no_size)
{
    cr_assert_eq(clb_struct_size(SLICE("clb_objects")), sizeof(clb_objects));
    cr_assert_eq(clb_struct_size(SLICE("clb_nope")), 0);
    cr_assert_eq(clb_struct_alignment(SLICE("")), 0);
}

static const char *sampler_fault(const char *symbol, const char *first, const char *second)
{
    const clb_objects all = clb_builtin_objects();
    const clb_profile profile = profile_of((setting){"CL3.0", "+all", "spir64"});
    clb_definition a;
    clb_definition b;
    char line[256];
    cr_assert(clb_definition_find(&profile, all.constants, first, strlen(first), &a) == CLB_OK &&
              clb_definition_find(&profile, all.constants, second, strlen(second), &b) == CLB_OK);
    clb_sampler_explain(all.tables, all.calls, overload_of(&profile, symbol),
                        (uint32_t)(a.integer | b.integer), line, sizeof line);
    return text("%s", line);
}

Test(objects, a_constant_sampler_is_checked_against_its_read)
{
    static const char integers[] = "_Z11read_imagei14ocl_image2d_ro11ocl_samplerDv2_f";
    static const char floats[] = "_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_f";
    cr_assert_str_eq(sampler_fault(integers, "CLK_FILTER_LINEAR", "CLK_ADDRESS_CLAMP"),
                     "read_imagei is undefined with a sampler that has CLK_FILTER_LINEAR; use "
                     "CLK_FILTER_NEAREST");
    assert_has(sampler_fault(floats, "CLK_FILTER_LINEAR", "CLK_ADDRESS_REPEAT"),
               "CLK_ADDRESS_REPEAT and CLK_NORMALIZED_COORDS_FALSE; use ");
    cr_assert_str_eq(
        sampler_fault(integers, "CLK_FILTER_LINEAR", "CLK_FILTER_NEAREST"),
        "read_imagei is undefined with a sampler that has two constants of one kind; use "
        "CLK_FILTER_NEAREST");
    assert_has(sampler_fault(floats, "CLK_ADDRESS_CLAMP", "CLK_ADDRESS_MIRRORED_REPEAT"),
               "two constants");
    cr_assert_str_empty(sampler_fault(floats, "CLK_FILTER_LINEAR", "CLK_ADDRESS_CLAMP"));
    cr_assert_str_empty(sampler_fault(floats, "CLK_NORMALIZED_COORDS_TRUE", "CLK_ADDRESS_REPEAT"));
    cr_assert_str_empty(sampler_fault("_Z4sqrtf", "CLK_FILTER_LINEAR", "CLK_ADDRESS_REPEAT"));
}
