/* The reference: its page in headless Chromium, and its Markdown through a renderer. The checks of
 * the page are in tests/clients/reference_*.py, and each of those starts one browser. */
#include "support/shell.h"

#define HOSTILE_YAML "\"$ROOT/tests/inputs/hostile-text.yaml\""

Test(reference, the_page_says_what_the_library_holds_with_and_without_scripts)
{
    must("builtin-gen --emit=json -o library.json " LIBRARY_YAML " " HOSTILE_YAML " &&\n"
         "builtin-gen --emit=html -o page.html " LIBRARY_YAML " " HOSTILE_YAML " &&\n"
         "python3 -B \"$ROOT/tests/clients/reference_content.py\" page.html " HOSTILE_YAML);
}

Test(reference, the_page_is_searched_browsed_and_linked_by_keyboard_and_on_a_phone)
{
    must("builtin-gen --emit=html -o page.html " LIBRARY_YAML " &&\n"
         "python3 -B \"$ROOT/tests/clients/reference_use.py\" page.html");
    cr_assert_leq(strlen(read_file("page.html")), 2000000);
}

Test(reference, a_library_of_ones_own_has_its_title_its_types_and_nothing_of_ours)
{
    write_file("dsp.yaml", "format: 1\n"
                           "versions: [CL1.0]\n"
                           "targets:\n"
                           "- [name, pointer, private, global, constant, local, generic]\n"
                           "- [dsp, 32, '', AS1, AS2, AS3, AS4]\n"
                           "types:\n"
                           "  scalar:\n"
                           "  - [name, class, bits, mangled, clang]\n"
                           "  - [void, void, 0, v, VoidTy]\n"
                           "  - [long long, signed, 64, x, LongLongTy]\n"
                           "  - [_Float16, float, 16, DF16_, Float16Ty]\n"
                           "  vector: [[name, of], [wide, long long]]\n"
                           "builtins:\n"
                           "- for: {T: [_Float16, long long, wide2, wide4, wide8, wide16]}\n"
                           "  declare: <T> dsp_abs(<T> x)\n"
                           "- {declare: void dsp_halt(void), noreturn: yes}\n");
    const char *markdown = must("builtin-gen --prefix=dsp --emit=markdown dsp.yaml");
    assert_has(markdown, "\n# dsp builtins\n");
    assert_has(markdown, "widen dsp_abs(widen x);");
    assert_has(markdown, "### `wide4`\n\nA vector of 4 values of type long long.\n");
    assert_has(markdown, "- noreturn: the call never returns\n");
    assert_lacks(markdown, "OpenCL");
    assert_has(must("builtin-gen --prefix=dsp --emit=html dsp.yaml"),
               "<title>dsp builtins</title>");
    cr_assert_str_eq(must("builtin-gen --prefix=dsp --emit=json dsp.yaml | jq -c '.overloads[] |"
                          " select(.returns | test(\"wide\") | not) | [.noreturn, .symbols.dsp]' |"
                          " LC_ALL=C sort"),
                     "[false,\"_Z7dsp_absDF16_\"]\n[false,\"_Z7dsp_absx\"]\n"
                     "[true,\"_Z8dsp_haltv\"]\n");
}

Test(reference, the_json_has_a_declaration_for_each_target_that_has_one)
{
    write_file("overlay.yaml", "format: 1\nbuiltins: [short f(global int *p)]\n");
    const char *declarations =
        must("builtin-gen --emit=json " CORE_YAML " overlay.yaml | grep '^{\"name\": \"f\",' |"
             " sed 's/,$//' | jq -r '.llvm | .spir64, .x86_64'");
    assert_has(declarations, "signext i16 @_Z1fPU3AS1i(ptr addrspace(1)");
    assert_has(declarations, "\nnull\n");
}

Test(reference, an_anchor_of_no_specification_gives_no_link)
{
    write_file("overlay.yaml", "format: 1\nbuiltins: [{section: part, declare: int f(int x)}]\n");
    const char *page =
        must("builtin-gen --emit=html \"$ROOT/tests/inputs/small.yaml\" overlay.yaml");
    assert_has(page, "int <b>f</b>(int x)");
    assert_lacks(page, "#part");
}

Test(reference, the_markdown_has_the_outline_of_the_page)
{
    must("builtin-gen --emit=html " LIBRARY_YAML " " HOSTILE_YAML " >page.html &&\n"
         "builtin-gen --emit=markdown " LIBRARY_YAML " " HOSTILE_YAML
         " | cmark-gfm >rendered.html &&\n"
         "for file in page rendered; do\n"
         "  grep -o '<h[23]>[^<]*\\(<code>[^<]*</code>\\)\\?</h[23]>' $file.html | sed "
         "'s/<[^>]*>//g' >$file.titles\n"
         "done && grep -qx 'Math Functions' page.titles && cmp page.titles rendered.titles");
    const char *rendered = read_file("rendered.html");
    assert_has(rendered, "<pre><code class=\"language-c\">Tn sin(Tn x);\n</code></pre>\n<ul>\n"
                         "<li><code>T</code> is float; double with <code>cl_khr_fp64</code>; half "
                         "with <code>cl_khr_fp16</code></li>\n");
    assert_has(rendered, "OpenCL_C.html#math-functions\">math-functions</a>");
    assert_has(rendered, "<p>1. &lt;/script&gt; &lt;!-- &lt;img src=x onerror=alert(1)&gt; "
                         "&quot;'&amp;lt; @ {{script}} [a](javascript:alert(1)) *b* `c` # é</p>");
    assert_has(rendered, "<li>value: 1 &lt;&lt; 2 &amp; 12</li>");
    assert_has(rendered, "<pre><code>```\n  &lt;/pre&gt;&lt;img src=x&gt; *b*\n</code></pre>");
    assert_lacks(rendered, "<em>");
    assert_lacks(rendered, "not __no_");
    cr_assert_eq(count_of(must("sed -n '/language-c/,/<.code>/p' rendered.html"), ");\n"),
                 count_of(read_file("page.html"), "</b>("));
}
