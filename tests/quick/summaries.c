/* Each builtin says what it does, and which chapter of the reference it belongs to. */
#include "clbuiltins/facts.h"
#include "support/shell.h"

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
