/* Our names, numbers, capabilities and extensions against the grammar in spirv-headers. */
#include "support/spirv_words.h"

#define GRAMMARS                                                                                   \
    "--slurpfile core /usr/include/spirv/unified1/spirv.core.grammar.json "                        \
    "--slurpfile std /usr/include/spirv/unified1/extinst.opencl.std.100.grammar.json "

/* The grammar as lines of "kind name number", with any aliases. */
static lines grammar_numbers(void)
{
    char *rest =
        text("%s", must("jq -rn " GRAMMARS
                        "'($core[0].instructions[] | \"Op \\(.opname, .aliases[]?) \\(.opcode)\"),"
                        "($std[0].instructions[] | \"Extended \\(.opname) \\(.opcode)\"),"
                        "($core[0].operand_kinds[] | .kind as $kind | .enumerants[]? |"
                        " \"\\($kind) \\(.enumerant, .aliases[]?) \\(.value)\")'"));
    lines all = new_lines(count_of(rest, "\n"));
    while ((all.items[all.count] = next_line(&rest)) && *rest != '\0')
        all.count++;
    all.count++;
    sort_lines(&all);
    return all;
}

/* The extensions that came after the grammar of Debian 12. */
static bool is_newer(const char *name)
{
    static const char *const parts[] = {"2DBlock", "Prefetch",      "BF16",          "BFloat16",
                                        "TF32",    "TensorFloat32", "MatrixMultiply"};
    for (size_t index = 0; index < COUNT(parts); index++) {
        if (strstr(name, parts[index]) && strstr(name, "INTEL"))
            return true;
    }
    return strcmp(name, "OpFmaKHR") == 0 || strcmp(name, "FMAKHR") == 0 || strstr(name, "Untyped");
}

Test(spirv_grammar, every_name_has_the_grammars_number)
{
    static const struct {
        clb_fact_key key;
        const char *kind;
    } kinds[] = {{CLB_FACT_OP, "Op"},
                 {CLB_FACT_EXTENDED, "Extended"},
                 {CLB_FACT_OP_BUILTIN, "BuiltIn"},
                 {CLB_FACT_OP_SCOPE, "Scope"},
                 {CLB_FACT_OP_GROUP_OPERATION, "GroupOperation"},
                 {CLB_FACT_OP_ROUNDING, "FPRoundingMode"},
                 {CLB_FACT_CAPABILITIES, "Capability"}};
    const lines grammar = grammar_numbers();
    size_t agreed = 0;
    for (size_t kind = 0; kind < COUNT(kinds); kind++) {
        clb_value ours;
        for (size_t index = 0;
             clb_fact_enumerator(clb_builtin_instructions(), kinds[kind].key, index, &ours);
             index++) {
            const char *line = text("%s %s %u", kinds[kind].kind, ours.text, ours.number);
            agreed += sorted_lines_have(&grammar, line);
            cr_expect(sorted_lines_have(&grammar, line) || is_newer(ours.text), "%s", line);
        }
    }
    cr_assert_gt(agreed, 500);
}

/* The C header's enumerators are named as our operands are, and a mask's end in Mask. */
Test(spirv_grammar, every_constant_operand_has_the_headers_value)
{
    must("sed -n '/^  operands:/,/}$/p' \"$ROOT/data/spirv.yaml\" | grep -o "
         "'[A-Z][A-Za-z0-9]*: [0-9]*' |\n"
         "sed -E 's/SemanticsRelaxed/SemanticsMaskNone/; "
         "s/^((MemorySemantics[A-LN-Z]|ImageOperands)[A-Za-z]*):/\\1Mask:/;"
         " s/(.*): (.*)/_Static_assert(Spv\\1 == \\2, \"\\1\");/' >values.c\n"
         "[ $(wc -l <values.c) -ge 15 ] && cc -fsyntax-only -include spirv/unified1/spirv.h "
         "values.c");
}

Test(spirv_grammar, every_instruction_has_the_capabilities_extensions_and_operands_that_it_needs)
{
    const char *found = must("builtin-gen --emit=json " LIBRARY_YAML
                             " | grep -o '{\"op\": [^}]*extended_opcode[^}]*}' | sort -u |"
                             "jq -rs " GRAMMARS "-f \"$ROOT/tests/clang/spirv_grammar.jq\"");
    cr_assert_str_eq(found, "checked\n");
}
