/* builtin-gen as a step of a build: its options, its files and its depfile. */
#include "support/answers.h"

#include <stdlib.h>

#define OVERLAY "format: 1\nbuiltins: [{declare: int extra(int)}]\n"

Test(generator, check_writes_nothing_and_an_error_in_the_data_ends_with_1)
{
    cr_assert_str_empty(
        must("builtin-gen --check -o out -d out.d " LIBRARY_YAML " " ACME_YAML "; ls"));
    write_file("bad.yaml", "format: 1\nbuiltins: [{declare: flaot f(int)}]\n");
    const outcome done = run("builtin-gen --check " SMALL_YAML " bad.yaml");
    cr_assert(done.status == 1 && *done.out == '\0');
    assert_has(done.err, "bad.yaml:2:22: error: unknown type 'flaot'");
}

Test(generator, a_wrong_option_or_file_ends_with_2)
{
    static const exchange troubles[] = {
        {"--check", "name a file to read"},
        {"a.yaml", "say what to do"},
        {"--emit=tabels a.yaml", "unknown format 'tabels'; did you mean 'tables'?"},
        {"--emit= a.yaml", "unknown format ''; --help lists the formats"},
        {"--emit=def --emit=json a.yaml", "give only one of"},
        {"--check --import-tblgen a.yaml", "give only one of"},
        {"--import-tblgen a.yaml a.yaml", "reads one file"},
        {"--chekc a.yaml", "did you mean '--check'?"},
        {"--emit=def a.yaml -o", "-o needs a value"},
        {"--emit=def a.yaml -d a.d", "-d needs -o"},
        {"--emit=def a.yaml -d x -o x", "must name different files"},
        {"--emit=def a.yaml -d x -o \"$PWD\"/./x", "must name different files"},
        {"--emit=def a.yaml -d x.d -o 'a(b)'", "a depfile cannot name 'a(b)'"},
        {"--emit=def a.yaml -o ./a.yaml", "which is also an input"},
        {"--emit=def a.yaml -o x -d a.yaml", "which is also an input"},
        {"--emit=def a.yaml -o .", "cannot write '.': Is a directory"},
        {"--emit=def a.yaml -o absent/x", "cannot write 'absent/x': No such file"},
        {"--emit=def a.yaml -d x.d -o 'a;b'", "a depfile cannot name 'a;b'"},
        {"--emit=def a.yaml -d x.d -o 'a\nb: c'", "a depfile cannot name 'a b: c'"},
        {"--emit=def a.yaml -d x.d -o 'a\\'", "a depfile cannot name"},
        {"--check -I . a.yaml absent.yaml", "absent.yaml: error: cannot read the file"},
        {"--check .", "Is a directory"},
    };
    must("cp " SMALL_YAML " a.yaml");
    for (size_t index = 0; index < sizeof troubles / sizeof *troubles; index++)
        expect_trouble(text("builtin-gen %s", troubles[index].query), troubles[index].expected);
    cr_assert_str_eq(must("cmp a.yaml " SMALL_YAML " && ls -A"), "a.yaml\n");
}

Test(generator, each_format_in_the_help_is_written_alike_to_a_file_and_to_standard_output)
{
    assert_has(must("builtin-gen --version"), "builtin-gen 1.");
    const char *help = must("builtin-gen --help");
    static const char *const formats[] = {"tables",    "header", "def",  "image-types",
                                          "clang-inc", "tests",  "json", "markdown"};
    for (size_t index = 0; index < sizeof formats / sizeof *formats; index++) {
        assert_has(help, text("\n  %s ", formats[index]));
        must("builtin-gen --emit=%1$s -o file " SMALL_YAML " && [ -s file ] && "
             "builtin-gen --emit %1$s -o - " SMALL_YAML " | cmp - file",
             formats[index]);
    }
}

Test(generator, an_output_reads_only_the_facts_that_it_uses)
{
    write_file("a.yaml",
               "format: 1\nannotate:\n- {family: lost, match: f}\nbuiltins:\n- int f(int)\n");
    must("builtin-gen --emit=clang-inc -o out " SMALL_YAML " a.yaml");
    assert_has(run("builtin-gen --check " SMALL_YAML " a.yaml").err,
               "a.yaml:3:12: error: unknown family");
    assert_has(run("builtin-gen --emit=def " SMALL_YAML " a.yaml").err,
               "a.yaml:3:12: error: unknown family");
    assert_has(
        run("echo '- flaot g(int)' >>a.yaml; builtin-gen --emit=clang-inc " SMALL_YAML " a.yaml")
            .err,
        "a.yaml:6:3: error: unknown type");
}

/* A file with carriage returns is parsed whole. */
Test(generator, skipping_sections_changes_no_output)
{
    must("cp -r \"$ROOT/data\" whole && find whole -name '*.yaml' | xargs sed -i 's/$/\\r/'");
    must("for format in header def clang-inc; do builtin-gen --emit=$format -o cut " LIBRARY_YAML
         " && builtin-gen --emit=$format whole/builtins.yaml whole/vendor/*.yaml | cmp - cut || "
         "exit; done");
}

Test(generator, a_file_in_any_layout_gives_its_facts_to_an_output)
{
    static const char *const files[] = {
        "\n annotate:\n - {noreturn: yes, match: f}\n format: 1\n builtins: int f(int)\n",
        "{\nannotate:\n  [{noreturn: yes, match: f}],\nformat: 1, builtins: int f(int)}\n",
        "format: 1\nannotate:\n  [{\"noreturn\" : yes, summary: S., match: f}\n]\nbuiltins: int "
        "f(int)\n",
        "format: 1\nannotate:\n- {summary: S., match: &f f}\n- {noreturn: yes, match: *f}\n"
        "clang: {left_out: *f}\nbuiltins: int f(int)\n",
    };
    for (size_t index = 0; index < COUNT(files); index++) {
        write_file("a.yaml", files[index]);
        assert_has(must("builtin-gen --emit=header " SMALL_YAML " a.yaml | grep ' f(int)'"),
                   "noreturn");
    }
}

Test(generator, clang_tblgens_names_and_spellings_work)
{
    must("same() { builtin-gen \"$1\" " SMALL_YAML " -o=a && builtin-gen --emit=$2 -ob " SMALL_YAML
         " && cmp a b; }\n"
         "same -gen-clang-opencl-builtins clang-inc && same --gen-clang-opencl-builtin-header "
         "header &&\n"
         "same --gen-clang-opencl-builtin-tests tests");
}

Test(generator, a_file_is_sought_as_given_and_then_in_each_folder)
{
    must("mkdir a b && cp " SMALL_YAML " b/library.yaml && touch a/here.yaml b/extra.yaml");
    write_file("a/extra.yaml", OVERLAY);
    write_file("here.yaml", "format: 1\n");
    must("builtin-gen --emit=def -Ia -I b library.yaml extra.yaml here.yaml - -o out -d out.d "
         "<here.yaml");
    cr_assert_str_eq(read_file("out.d"), "out: b/library.yaml a/extra.yaml here.yaml\n"
                                         "b/library.yaml:\na/extra.yaml:\nhere.yaml:\n");
    assert_has(read_file("out"), "extra");
}

Test(generator, write_if_changed_leaves_only_an_equal_file_alone)
{
    static const char is_kept[] = "touch -d 2001-01-01 out; builtin-gen --emit=def " SMALL_YAML
                                  " -o out %s; [ $(date -r out +%%Y) = 2001 ]";
    must("builtin-gen --emit=def " SMALL_YAML " -o out --write-if-changed && cp out wanted");
    cr_assert_eq(run(is_kept, "--write-if-changed -d out.d").status, 0);
    assert_has(read_file("out.d"), "small.yaml\n");
    cr_assert_eq(run(is_kept, "").status, 1);
    must("echo >>out");
    cr_assert_eq(run(is_kept, "--write-if-changed").status, 1);
    must("cmp out wanted");
}

Test(generator, an_output_keeps_its_mode_its_link_or_its_pipe)
{
    cr_assert_str_eq(
        must("emit() { builtin-gen --emit=def " SMALL_YAML " -o $1; }\n"
             "umask 027; emit new; touch old; chmod 604 old; ln -s old link; emit link\n"
             "mkfifo pipe; emit pipe & cmp pipe new && cmp old new && stat -c '%%a %%F' new old "
             "link pipe"),
        "640 regular file\n604 regular file\n777 symbolic link\n640 fifo\n");
}

Test(generator, a_files_name_stays_text_in_every_format)
{
    must("cp " SMALL_YAML
         " \"$(printf '*\\n#error \"<b>`|-->\\377??\\\\.yaml')\" && mkdir 'x*' && mv *.yaml 'x*'");
    must("for format in tables header def image-types clang-inc tests json markdown html sources; "
         "do\n"
         "  builtin-gen --emit=$format -o $format x*/* && iconv -f UTF-8 -t UTF-8 $format >text || "
         "exit 1\n"
         "done; jq . json >text && ! grep -E '^#error \"<|<b>`' tables header def image-types "
         "clang-inc tests markdown &&\n"
         "clang-22 -std=c11 -Werror -fsyntax-only -I\"$ROOT/src/include\" -I\"$ROOT/src\" -xc "
         "tables sources");
}

/* The rule names no input, so only the depfile can tell the tool of them. */
static void write_build_files(void)
{
    must("cp " SMALL_YAML " library.yaml");
    write_file("step", "echo >>runs; exec builtin-gen --gen-clang-opencl-builtins -I in "
                       "--write-if-changed -o \"$OUTPUT\" -d out.d library.yaml \"$INPUT\"\n");
    write_file("Makefile", "$(TARGET): ; @sh step\n-include out.d\n");
    write_file("build.ninja", "rule step\n  command = sh step\n  depfile = out.d\n  deps = gcc\n"
                              "  restat = 1\nbuild out.inc: step\n");
}

/* Returns how often the step had run after a build, another, and one after each input changed. */
static const char *count_runs(const char *tool, const char *input, const char *output)
{
    must("rm -rf in runs out.* .ninja_*; mkdir in");
    write_file(text("in/%s", input), OVERLAY);
    setenv("INPUT", input, 1);
    setenv("OUTPUT", output, 1);
    return must("build() { %s >log && printf %%s $(wc -l <runs); }\n"
                "age() { touch -d 2001-01-01 in/* library.yaml; }\n"
                "age; build; build\n"
                "touch -d tomorrow in/*; build; age\n"
                "touch -d '2 days' library.yaml; build",
                tool);
}

static const char *const awkward_names[] = {
    "a b.yaml", "#a.yaml",   "$a$(b).yaml", "a:b.yaml",   "a=b.yaml",
    "=b.yaml",  "100%.yaml", "a\\ b.yaml",  "a (b).yaml", "\u0444\u0430\u0439\u043b \u540d.yaml"};

Test(generator, make_rebuilds_just_when_an_input_changes_whatever_its_name)
{
    write_build_files();
    static const char make[] = "make TARGET=out.inc";
    for (size_t index = 0; index < sizeof awkward_names / sizeof *awkward_names; index++)
        cr_expect_str_eq(count_runs(make, awkward_names[index], "out.inc"), "1123", "%s",
                         awkward_names[index]);
    cr_expect_str_eq(count_runs(make, "'a\"|&`b`.yaml", "out.inc"), "1123");
}

Test(generator, make_takes_no_name_for_a_pattern)
{
    write_build_files();
    must("printf 'format: 1\\n' | tee 'a[1].yaml' >a1.yaml && touch -d 2001-01-01 *.yaml");
    cr_assert_str_eq(
        must("export INPUT='a[1].yaml' OUTPUT=out.inc TARGET=out.inc; make && make -q && "
             "touch -d tomorrow 'a[1].yaml' && make 2>log && wc -l <runs"),
        "2\n");
}

Test(generator, make_runs_the_generator_after_an_included_file_is_renamed)
{
    write_build_files();
    write_file("a.yaml", "format: 1\ninclude: old b.yaml\n");
    write_file("old b.yaml", OVERLAY);
    cr_assert_str_eq(must("export INPUT=a.yaml OUTPUT=out.inc TARGET=out.inc; make && "
                          "mv 'old b.yaml' 'new b.yaml' && sed -i s/old/new/ a.yaml && make && "
                          "wc -l <runs"),
                     "2\n");
}

Test(generator, make_reads_the_rule_whatever_the_outputs_name)
{
    write_build_files();
    write_file("Makefile", "-include out.d\nout.%:: ; @sh step\n");
    static const char *const outputs[] = {"out.a b#$c", "out.a:b", "out.100%", "out.'a\""};
    for (size_t index = 0; index < sizeof outputs / sizeof *outputs; index++)
        cr_expect_str_eq(count_runs("make \"$OUTPUT\"", "a.yaml", outputs[index]), "1123", "%s",
                         outputs[index]);
    must("cp library.yaml a=b.yaml && builtin-gen --emit=def -o x=y -d rule a=b.yaml && "
         "printf '\\t@echo \"$@\" from \"$(lastword $^)\"\\n' >>rule");
    cr_assert_str_eq(must("make -B -f rule"), "x=y from a=b.yaml\n");
}

Test(generator, ninja_rebuilds_just_when_an_input_changes_whatever_its_name)
{
    write_build_files();
    for (size_t index = 0; index < sizeof awkward_names / sizeof *awkward_names; index++)
        cr_expect_str_eq(count_runs("ninja", awkward_names[index], "out.inc"), "1123", "%s",
                         awkward_names[index]);
    /* Ninja cannot read a bracket's escape, nor before 1.12 a quote. It then rebuilds every time.
     */
    const char *runs = count_runs("ninja", "it's[1].yaml", "out.inc");
    cr_expect(strcmp(runs, "1123") == 0 || strcmp(runs, "1234") == 0, "%s", runs);
}
