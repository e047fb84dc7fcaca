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
    cr_assert_eq(count_of(must("sed -n '/language-c/,/<.code>/p' rendered.html"), ");\n"),
                 count_of(read_file("page.html"), "</b>"));
}
