/* What the library says of each builtin, constant, type and extension. */
#include "clbuiltins/constants.h"
#include "clbuiltins/facts.h"
#include "support/answers.h"

#include <ctype.h>

static void check_sentence(const char *name, const char *summary)
{
    cr_assert(isupper((unsigned char)*summary), "%s has no summary", name);
    cr_assert(strchr(summary, '\0')[-1] == '.' && !strstr(summary, ". "),
              "%s: this is not one sentence: %s", name, summary);
    cr_assert(!strchr(summary, '<'), "%s: a hole is not filled: %s", name, summary);
}

Test(summaries, every_overload_has_one_sentence_and_a_topic)
{
    const clb_tables *tables = clb_builtins();
    const clb_facts *facts = clb_builtin_summaries();
    cr_assert_gt(clb_name_count(tables), 1000);
    for (clb_name name = 0; name < clb_name_count(tables); name++) {
        const clb_text spelled = clb_name_text(tables, name);
        const char *shown = text("%.*s", (int)spelled.length, spelled.data);
        const char *checked = NULL;
        clb_iter iter = clb_all_overloads(tables, name);
        for (clb_overload overload; clb_next(&iter, &overload);) {
            const char *summary = clb_fact(tables, facts, overload, CLB_FACT_SUMMARY).text;
            if (summary != checked)
                check_sentence(shown, summary);
            checked = summary;
            if (*clb_fact(tables, facts, overload, CLB_FACT_TOPIC).text == '\0')
                cr_assert_fail("%s has no topic", shown);
        }
    }
}

static void check_description(const char *name)
{
    clb_description found;
    cr_assert(clb_description_find(clb_builtin_summaries(), name, strlen(name), &found),
              "nothing describes %s", name);
    check_sentence(name, found.summary);
    cr_assert(strncmp(found.link, "https://", strlen("https://")) == 0, "%s has no link", name);
}

Test(summaries, every_constant_type_and_flag_has_one_sentence_and_a_link)
{
    size_t constants = 0;
    for (clb_definition defined; clb_definition_at(clb_builtin_constants(), constants, &defined);
         constants++)
        check_description(defined.name);
    uint16_t bases = 1;
    for (const char *name; (name = clb_base_name(clb_builtins(), bases)); bases++)
        check_description(name);
    size_t flags = 0;
    for (const char *name; (name = clb_flag_name(clb_builtins(), flags)); flags++)
        check_description(name);
    cr_assert(constants > 300 && bases > 60 && flags > 100);
}

Test(summaries, every_registered_extension_has_one_sentence_and_a_link)
{
    char *names = text("%s", must("eval printf \"'%%s\\n'\" $(sed -n '/^registered:/,/^$/s/^- //p' "
                                  "\"$ROOT/data/registered.yaml\" | tr '<|>' '{,}')"));
    cr_assert_gt(count_of(names, "\n"), 100);
    for (const char *name; (name = next_line(&names));)
        check_description(name);
}

Test(summaries, a_function_is_known_by_its_usual_name_and_by_other_languages)
{
    static const exchange searches[] = {
        {"rsqrt", "reciprocal square root"},
        {"rsqrt", "inversesqrt"},
        {"clz", "count leading zeros"},
        {"abs", "absolute value"},
        {"mix", "lerp"},
        {"barrier", "__syncthreads"},
        {"sin", "sinf"},
        {"work_group_scan_exclusive_add", "prefix sum"},
        {"sub_group_non_uniform_reduce_add", "WaveActiveSum"},
        {"atomic_cmpxchg", "compare and swap"},
        {"read_imagef", "mipmap"},
    };
    for (const exchange *each = searches; each < searches + COUNT(searches); each++)
        assert_has(answers("", each->query, "[.overloads[] | .summary, .keywords[]] | unique[]"),
                   each->expected);
}

Test(summaries, a_sentence_gives_the_conditions_that_the_specification_does)
{
    static const exchange conditions[] = {
        {"convert_half4(float4)", "toward zero on a device"},
        {"convert_half4_rte(float4)", "to nearest even where"},
        {"read_imageui(image2d_t, sampler_t, int2)", "unnormalised sampler"},
        {"read_imagef(image2d_depth_t, int2)", "as one float"},
        {"atomic_compare_exchange_weak(atomic_float *, float *, float)", "bit for bit"},
        {"atomic_work_item_fence", "memory_order_acq_rel and memory_scope_work_item"},
        {"mad24(int, int, int)", "implementation-defined"},
    };
    for (const exchange *each = conditions; each < conditions + COUNT(conditions); each++)
        assert_has(answers("", each->query, ".overloads[0].summary"), each->expected);
}

Test(summaries, accuracy_goes_by_the_function_and_its_type)
{
    EXPECT_ANSWERS("", ".overloads[0].accuracy", {"sin(float4)", "4 ulp"}, {"sin(half)", "2 ulp"},
                   {"tan(half2)", "2.5 ulp"}, {"sqrt(float)", "3 ulp"},
                   {"sqrt(double)", "correctly rounded"}, {"ilogb(half)", "exact"},
                   {"nan(ulong)", "exact"}, {"max(float, float)", "exact"},
                   {"max(int, int)", "null"}, {"half_sin(float)", "8192 ulp"},
                   {"native_sin(float)", "implementation-defined"}, {"lgamma(double)", "null"},
                   {"length(double3)", "5.5 + n ulp, for n elements"});
}

Test(summaries, only_what_treats_each_element_as_a_scalar_is_elementwise)
{
    EXPECT_ANSWERS(
        "", ".overloads[0].elementwise", {"sin(float4)", "true"}, {"fmax(float4, float)", "true"},
        {"convert_int4_sat(float4)", "true"}, {"bitselect(int4, int4, int4)", "true"},
        {"select(int4, int4, int4)", "false"}, {"isnan(float4)", "false"},
        {"normalize(float4)", "false"}, {"any(int4)", "false"}, {"shuffle(int4, uint4)", "false"},
        {"amd_sad(uint4, uint4, uint4)", "true"}, {"amd_sad4(uint4, uint4, uint)", "false"});
}

Test(summaries, an_image_function_explains_each_parameter_and_names_its_formats)
{
    const char *verdicts =
        answers("", "read_image*\nwrite_image*\nget_image_*",
                "[.overloads[] | (.parameters | length) == (.params | length) and "
                "((.formats | length) > 0) == (.family != \"image_query\")] | all");
    cr_assert_eq(count_of(verdicts, "true"), 17, "%s", verdicts);
    must("builtin-query --json 'read_image*' 'write_image*' | jq -r '.overloads[].formats[]' |"
         "sort -u >formats && [ -s formats ] && builtin-query - <formats");
    EXPECT_ANSWERS(
        "", ".overloads[0].formats | join(\" \")",
        {"read_imagei(image2d_t, int2)", "CLK_SIGNED_INT8 CLK_SIGNED_INT16 CLK_SIGNED_INT32"},
        {"write_imagef(write_only image2d_depth_t, int2, float)",
         "CLK_UNORM_INT16 CLK_UNORM_INT24 CLK_FLOAT"});
}

Test(summaries, an_overlay_can_have_its_own)
{
    write_file("overlay.yaml",
               "format: 1\n"
               "builtins:\n"
               "- {summary: Halves x., topic: Acme Math, declare: int acme_halve(int x)}\n"
               "- int acme_shift<2|4>(int x)\n"
               "- int mad24(int x, int y)\n"
               "annotate:\n"
               "- for: {by: [2, 4]}\n"
               "  match: acme_shift<by>\n"
               "  summary: Gives x << <by>.\n");
    assert_has(must("builtin-query --data overlay.yaml acme_halve"), "\n  Halves x.\n");
    assert_has(must("builtin-query --data overlay.yaml acme_shift4"), "\n  Gives x << 4.\n");
    assert_has(must("builtin-query --data overlay.yaml --json 'mad24(int, int)'"), "24 bits");
    const char *reference = must("builtin-gen --emit=markdown " CORE_YAML " overlay.yaml");
    assert_has(reference, "\n## Acme Math\n\n### `acme_halve`\n\nHalves x.\n");
    assert_has(reference, "\n## Other Functions\n\n### `acme_shift2`\n\nGives x \\<\\< 2.\n");
}
