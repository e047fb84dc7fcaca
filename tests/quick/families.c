/* Each overload's family, and the traits that its name encodes. */
#include "clbuiltins/ids.h"
#include "support/answers.h"
#include "support/spirv_words.h"

static clb_value trait(clb_overload overload, clb_fact_key key)
{
    return clb_fact(clb_builtins(), clb_builtin_families(), overload, key);
}

/* Spells a conversion's name from its return type and its traits alone. */
static bool spells_its_name(clb_overload overload)
{
    static const char *const roundings[] = {[CLB_ROUNDING_RTE] = "_rte",
                                            [CLB_ROUNDING_RTZ] = "_rtz",
                                            [CLB_ROUNDING_RTP] = "_rtp",
                                            [CLB_ROUNDING_RTN] = "_rtn"};
    const clb_value rounding = trait(overload, CLB_FACT_ROUNDING);
    const char *name =
        text("convert_%s%s%s%s",
             clb_base_name(clb_builtins(), clb_describe(clb_builtins(), overload).returns.base),
             trait(overload, CLB_FACT_WIDTH).text,
             trait(overload, CLB_FACT_SATURATED).number ? "_sat" : "",
             rounding.count > 0 ? roundings[rounding.number] : "");
    clb_name found = 0;
    return clb_name_find(clb_builtins(), name, strlen(name), &found) && found == overload.name;
}

Test(families, every_overload_has_one_and_a_conversions_traits_spell_its_name)
{
    const overload_array all = every_overload();
    size_t conversions = 0;
    for (size_t index = 0; index < all.count; index++) {
        const uint32_t family = trait(all.items[index], CLB_FACT_FAMILY).number;
        conversions += family == CLB_FAMILY_convert;
        if (family == CLB_FAMILY_NONE ||
            (family == CLB_FAMILY_convert && !spells_its_name(all.items[index])))
            cr_assert_fail("%s", prototype_of(all.items[index]));
    }
    cr_assert_eq(conversions, (size_t)(8 * 2 + 3) * 6 * 5 * 11);
}

Test(families, no_two_have_one_number)
{
    clb_value a;
    clb_value b;
    size_t count = 0;
    for (; clb_fact_enumerator(clb_builtin_families(), CLB_FACT_FAMILY, count, &a); count++) {
        for (size_t other = 0; other < count; other++) {
            clb_fact_enumerator(clb_builtin_families(), CLB_FACT_FAMILY, other, &b);
            cr_assert_neq(a.number, b.number, "%s and %s", a.text, b.text);
        }
    }
    cr_assert_gt(count, 60);
}

Test(families, the_json_has_the_traits)
{
    EXPECT_ANSWERS("", ".overloads[0] | [.family, (.traits[]? | select(.))] | join(\" \")",
                   {"convert_int4_sat_rte", "convert 4 true RTE"},
                   {"sub_group_scan_inclusive_add", "group_arithmetic Subgroup InclusiveScan add"},
                   {"atom_xchg", "legacy_atomic exchange"}, {"max(1, 1)", "integer"},
                   {"max(1.0f, 1.0f)", "common"},
                   {"intel_sub_group_block_read_us8", "intel_block_read 8 Subgroup"});
}

Test(families, an_overlay_adds_one_and_c_gets_its_constant)
{
    write_file("a.yaml", "format: 1\nenumerations: {family: {acme: 1000}}\n"
                         "builtins: {family: acme, declare: int acme_one(void)}\n");
    EXPECT_ANSWERS("--data a.yaml", ".overloads[0].family", {"acme_one", "acme"});
    assert_has(must("builtin-gen --emit=def " CORE_YAML " a.yaml"), "(CLB_FAMILY_acme, 1000)");
}
