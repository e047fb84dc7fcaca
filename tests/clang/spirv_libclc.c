/* Each instruction of OpenCL.std must lead to a symbol that libclc defines, as when Mesa links it.
 */
#include "support/spirv_words.h"

#include <fnmatch.h>

/* What libclc 22 lacks for AMDGCN. */
static const char *const lacking[] = {"printf"};

static lines libclc_symbols(void)
{
    char *rest = text(
        "%s",
        must("llvm-nm-22 --defined-only --just-symbol-name /usr/lib/clc/amdgcn-amd-amdhsa.bc"));
    lines all = new_lines(count_of(rest, "\n"));
    for (const char *line; (line = next_line(&rest));)
        all.items[all.count++] = line;
    sort_lines(&all);
    return all;
}

/* Keeps only what a consumer of a module would know: the number, the types and the literals. */
static clb_instruction as_read(const clb_instruction *lowered)
{
    clb_instruction read = {
        .op = lowered->op, .extended = lowered->extended, .count = lowered->count};
    for (size_t index = 0; index < lowered->count; index++) {
        if (lowered->operands[index].kind == CLB_OPERAND_LITERAL)
            read.operands[index] = lowered->operands[index];
        read.operands[index].type = lowered->operands[index].type;
    }
    return read;
}

static const char *symbol_for(const clb_profile profiles[2], const clb_instruction *instruction)
{
    clb_overload overload;
    for (size_t index = 0; index < 2; index++) {
        if (clb_spirv_raise(&profiles[index], clb_builtin_spirv(), instruction, &overload) ==
            CLB_OK)
            return symbol_of(&profiles[index], overload);
    }
    return "no symbol";
}

Test(spirv_libclc, each_instruction_on_each_type_has_a_symbol_or_is_listed)
{
    const clb_profile profiles[] = {profile_of(WITH_GENERIC("amdgcn")),
                                    profile_of(WITHOUT_GENERIC("amdgcn"))};
    const lines defined = libclc_symbols();
    const overload_array all = every_overload();
    bool is_met[256] = {false};
    bool is_lacked[COUNT(lacking)] = {false};
    for (size_t index = 0; index < all.count; index++) {
        clb_instruction lowered;
        if (!clb_spirv_lower(profiles, clb_builtin_spirv(), all.items[index], &lowered) ||
            lowered.op != CLB_OP_EXT_INST)
            continue;
        is_met[lowered.extended] = true;
        const clb_instruction read = as_read(&lowered);
        const char *symbol = symbol_for(profiles, &read);
        size_t listed = 0;
        while (listed < COUNT(lacking) && fnmatch(lacking[listed], symbol, 0) != 0)
            listed++;
        if (listed < COUNT(lacking))
            is_lacked[listed] = true;
        if (sorted_lines_have(&defined, symbol) == (listed < COUNT(lacking)))
            cr_expect_fail("%s is %s", symbol, listed < COUNT(lacking) ? "defined" : "missing");
    }
    for (size_t index = 0; index < COUNT(lacking); index++)
        cr_expect(is_lacked[index], "nothing is %s", lacking[index]);
    size_t met = 0;
    for (size_t index = 0; index < COUNT(is_met); index++)
        met += is_met[index];
    cr_assert_str_eq(text("%zu\n", met),
                     must("jq '.instructions | length' "
                          "/usr/include/spirv/unified1/extinst.opencl.std.100.grammar.json"));
}
