/* The reference: its page in headless Chromium, and its Markdown through a renderer. The checks of
 * the page are in tests/clients/drive_reference.py. */
#include "support/shell.h"

#define HOSTILE_YAML "\"$ROOT/tests/inputs/hostile-text.yaml\""

static void drive(const char *check, const char *overlay)
{
    must("builtin-gen --emit=html -o page.html " LIBRARY_YAML " %s &&\n"
         "python3 -B \"$ROOT/tests/clients/drive_reference.py\" %s page.html %s",
         overlay, check, overlay);
}

Test(reference, the_page_shows_what_builtin_query_answers_for_a_profile)
{
    drive("profiles", ACME_YAML);
}

Test(reference, the_page_states_every_overload_and_its_gate_without_scripts)
{
    must("builtin-gen --emit=json -o library.json " LIBRARY_YAML " " HOSTILE_YAML);
    drive("without_scripts", HOSTILE_YAML);
}

Test(reference, the_page_is_searched_and_switched_by_keyboard)
{
    drive("keyboard", "");
}

Test(reference, the_page_is_small_and_suits_a_phone_and_the_dark)
{
    drive("screens", "");
    cr_assert_leq(strlen(read_file("page.html")), 1500000);
}

Test(reference, an_overlays_text_stays_text_on_the_page)
{
    drive("text_stays_text", HOSTILE_YAML);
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
         "  grep -o '<h[23]>.*</h[23]>' $file.html | sed 's/<[^>]*>//g' >$file.titles\n"
         "done && grep -qx 'Math Functions' page.titles && cmp page.titles rendered.titles");
    const char *rendered = read_file("rendered.html");
    assert_has(rendered, "<h3><code>sin</code></h3>\n"
                         "<p>Gives the sine of an angle in radians.</p>\n"
                         "<p>Always there; const:</p>\n"
                         "<pre><code class=\"language-c\">Tn sin(Tn x);\n</code></pre>\n"
                         "<p>Where:</p>\n<ul>\n"
                         "<li><code>T</code> is one of float, double, half</li>\n"
                         "<li><code>n</code> is one of nothing, 2, 3, 4, 8, 16</li>\n"
                         "<li>double only with <code>cl_khr_fp64</code></li>\n");
    assert_has(rendered, "OpenCL_C.html#math-functions\">math-functions</a>");
    assert_has(rendered, "<p>1. &lt;/script&gt; &lt;!-- &lt;img src=x onerror=alert(1)&gt; "
                         "&quot;'&amp;lt; @ {{script}} [a](javascript:alert(1)) *b* `c` # é</p>");
    assert_has(rendered, "<code>HOSTILE_SHIFT</code> is 1 &lt;&lt; 2 &amp; 12 (requires");
    assert_lacks(rendered, "<em>");
    cr_assert_eq(count_of(rendered, ");\n"), count_of(read_file("page.html"), "</b>"));
}
