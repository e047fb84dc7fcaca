/* Files that include others. */
#include "support/answers.h"

#define CHECK "builtin-gen --check " CORE_YAML " "

static void write_vendor_files(void)
{
    must("mkdir -p acme/parts");
    write_file("acme/acme.yaml", "format: 1\ninclude: [parts/notes.yaml, parts/flags.yaml]\n"
                                 "builtins: {requires: cl_acme, declare: int acme_f(int x)}\n");
    write_file("acme/parts/flags.yaml", "format: 1\nflags: [cl_acme]\n");
    write_file("acme/parts/notes.yaml", "format: 1\ninclude: flags.yaml\n"
                                        "annotate: {summary: Does it., match: acme_f}\n");
}

Test(includes, a_path_starts_at_the_file_that_holds_it_and_is_read_once)
{
    write_vendor_files();
    EXPECT_ANSWERS("--data acme/acme.yaml", ".overloads[0] | [.requires, .summary]",
                   {"acme_f(1)", "[\"cl_acme\",\"Does it.\"]"});
}

Test(includes, the_depfile_names_every_file)
{
    write_vendor_files();
    must("builtin-gen --emit=def -o out.def -d out.d " CORE_YAML " acme/acme.yaml");
    const char *rule = read_file("out.d");
    assert_has(rule, "acme/parts/flags.yaml");
    assert_has(rule, "acme/parts/notes.yaml");
    assert_has(rule, "data/targets.yaml");
}

Test(includes, an_included_file_is_never_overwritten)
{
    write_vendor_files();
    expect_trouble("builtin-gen --emit=def -o acme/parts/flags.yaml " CORE_YAML " acme/acme.yaml",
                   "which is also an input");
}

Test(includes, a_circle_ends)
{
    write_file("a.yaml", "format: 1\ninclude: b.yaml\nflags: [cl_a]\n");
    write_file("b.yaml", "format: 1\ninclude: [a.yaml, b.yaml]\nflags: [cl_b]\n");
    must(CHECK "a.yaml");
}

Test(includes, a_file_that_cannot_be_included_is_reported_where_it_is_named)
{
    write_file("a.yaml", "format: 1\ninclude: lost.yaml\n");
    assert_has(run(CHECK "a.yaml").err,
               "a.yaml:2:10: error: cannot include './lost.yaml': No such");
    write_file("a.yaml", "format: 1\ninclude: .\n");
    assert_has(run(CHECK "a.yaml").err, "it is not a regular file");
    assert_has(run("cat a.yaml | " CHECK "-").err, "only a file on disk can include another");
}

Test(includes, an_error_names_the_included_file)
{
    write_file("a.yaml", "format: 1\ninclude: b.yaml\n");
    write_file("b.yaml", "format: 1\nbuiltins: [flaot f(void)]\n");
    assert_has(run(CHECK "a.yaml").err, "b.yaml:2:12: error: unknown type 'flaot'");
}

Test(includes, their_depth_is_bounded)
{
    must("for n in $(seq 70); do printf 'format: 1\\ninclude: %%s.yaml\\n' $((n + 1)) >$n.yaml; "
         "done");
    assert_has(run(CHECK "1.yaml").err, "too many levels of files that include others");
}

Test(includes, a_file_that_an_earlier_overlay_included_still_gives_its_sets_and_gates)
{
    write_file("lanes.yaml", "format: 1\nsets: {lane: [int], n: [<n>, 0]}\ngates: {on: CL2.0}\n");
    write_file("common.yaml", "format: 1\ninclude: lanes.yaml\nbuiltins: int acme_c(int)\n");
    write_file("p.yaml", "format: 1\ninclude: common.yaml\n");
    write_file("other.yaml", "format: 1\nsets: {lane: [double]}\ngates: {on: CL1.1}\n");
    write_file("q.yaml", "format: 1\ninclude: common.yaml\n"
                         "builtins: {requires: on, declare: int acme_q<n>(<lane>)}\n");
    EXPECT_ANSWERS("--data p.yaml --data other.yaml --data q.yaml",
                   "[.overloads[] | .params[0], .requires]", {"acme_q0", "[\"int\",\"CL2.0\"]"});
    must(CHECK "p.yaml common.yaml");
}

Test(includes, the_order_within_a_unit_does_not_matter)
{
    write_file("a.yaml", "format: 1\ninclude: b.yaml\nsets: {S: [acme_word]}\n"
                         "types: {typedef: [[name, of], [acme_int, uint]]}\n"
                         "constants: {type: int, values: {ACME_ONE: 1}}\n");
    write_file("b.yaml", "format: 1\nsets: {pointers: [<later> *], later: [global <S>]}\n"
                         "types: {typedef: [[name, of], [acme_word, acme_int]]}\n"
                         "constants: {type: int, values: {ACME_TWO: ACME_ONE + 1}}\n"
                         "builtins: int acme_f(<pointers>)\n");
    EXPECT_ANSWERS("--data a.yaml", "[.overloads[].mangled]", {"acme_f", "[\"_Z6acme_fPU3AS1j\"]"});
    assert_has(must("builtin-gen --emit=base-header " CORE_YAML " a.yaml"), "#define ACME_TWO 2\n");
}

Test(includes, a_set_hides_the_librarys_only_from_its_own_line_on)
{
    write_file("a.yaml", "format: 1\nsets: {old: [<F>], F: [int]}\nbuiltins: int f(<old>, <F>)\n");
    EXPECT_ANSWERS("--data a.yaml", ".overloads | length", {"f", "3"});
}
