/* YAML as people write it: other spellings give the same result, and slips get their cause. */
#include "support/shell.h"

/* The JSON has every overload, name, gate and note. Its first line names the files. */
static const char *meaning_of(const char *path)
{
    return must("builtin-gen --emit=json -o all.json " CORE_YAML
                " '%s' && tail -n +2 all.json | cksum",
                path);
}

static const char *meaning_of_text(const char *yaml)
{
    write_file("case.yaml", yaml);
    return meaning_of("case.yaml");
}

Test(yaml, encodings_line_ends_and_markers_change_nothing)
{
    static const char *const filters[] = {
        "printf '\\357\\273\\277'; cat",
        "printf '\\377\\376'; iconv -f UTF-8 -t UTF-16LE",
        "printf '\\376\\377'; iconv -f UTF-8 -t UTF-16BE",
        "sed 's/$/\\r/'",
        "sed 's/$/\\r/' | iconv -f UTF-8 -t UTF-16",
        "tr '\\n' '\\r'",
        "printf %s \"$(cat)\"",
        "sed 's/$/  /; G'",
        "echo '%YAML 1.1'; echo ---; cat; echo ...",
        "echo ---; cat; echo ---",
        "sed 's/^/    /'",
        "sed 's/: /:\\t/'",
        "sed 's/$/ # “so”, é/'",
        "sed \"s/format: 1/'format': \\\"1\\\"/\"",
        "grep -v ^format; echo 'format: 1'; echo 'sets:'",
    };
    const char *expected = meaning_of(project_path("tests/inputs/acme.yaml"));
    cr_assert_str_neq(meaning_of_text("format: 1\n"), expected);
    for (size_t index = 0; index < sizeof filters / sizeof *filters; index++) {
        must("(%s) <" ACME_YAML " >case.yaml", filters[index]);
        cr_expect_str_eq(meaning_of("case.yaml"), expected, "%s", filters[index]);
    }
    must("mkdir 'my files' && cp " ACME_YAML " 'my files/наш 文件 é.yaml'");
    cr_assert_str_eq(meaning_of("my files/наш 文件 é.yaml"), expected);
}

Test(yaml, quotes_anchors_and_styles_change_nothing)
{
    static const char *const spellings[] = {
        "format: '1'\nbuiltins:\n- for: {w: ['2', \"4\"]}\n  requires: 'CL2.0'\n  declare:\n"
        "  - \"int<w> f(int x, int<w> y)\"\n  - ' int<w> g(int<w> x) '\n",
        "format: 1\nsets: {w: &widths [2, 4]}\nbuiltins:\n"
        "- requires: &gate CL2.0\n  declare: int<w> f(int x, int<w> y)\n"
        "- {requires: *gate, for: {v: *widths}, declare: int<v> g(int<v> x)}\n",
        "{\"format\": 1, \"builtins\": [{\"for\": {\"w\": [2, 4]}, \"requires\": \"cl2.0\",\n"
        " \"declare\": [\"int<w> f(int x, int<w> y)\", \"int<w> g(int<w> x)\"]}]}\n",
        "format: 1\nbuiltins:\n  for:\n    w:\n    - 2\n    - 4\n  requires: >\n    (CL2.0)\n  "
        "declare:\n"
        "  - |\n    int< w >\n    f(int x,\n      int<w> y)\n  - - int<w> g(\n      int<w> x)\n",
    };
    const char *expected =
        meaning_of_text("format: 1\nbuiltins:\n- for: {w: [2, 4]}\n  requires: CL2.0\n"
                        "  declare:\n  - int<w> f(int x, int<w> y)\n  - int<w> g(int<w> x)\n");
    for (size_t index = 0; index < sizeof spellings / sizeof *spellings; index++)
        cr_expect_str_eq(meaning_of_text(spellings[index]), expected, "%s", spellings[index]);
}

Test(yaml, a_prototype_may_be_spelled_as_c_allows)
{
    static const char *const spellings[] = {
        "global uint*f(global const float*p,uint n,read_only image2d_t i,long k);",
        "global  uint  *  f  (  global const float  *  p ,\tuint n , read_only image2d_t i , long "
        "k )  ;",
        "__global uint *f(const __global float *p, uint n, __read_only image2d_t i, long k)",
        "uint __global* f(float __const __global *p, uint n, image2d_t __read_only i, long k)",
        "global unsigned *f(global const float *p, unsigned int n, image2d_t i, signed long int k)",
        "global uint *f(global const float *restrict p, unsigned n, image2d_t i, long int k)",
        "global uint *const f(global const float *const __restrict__ p, const uint n, image2d_t i, "
        "private long k)",
        "global uint *f(global const float p[], uint const n, const image2d_t i, long k const)",
    };
    const char *expected = meaning_of_text("format: 1\nbuiltins: global uint *f(global const float "
                                           "*p, uint n, read_only image2d_t i, long k)");
    for (size_t index = 0; index < sizeof spellings / sizeof *spellings; index++)
        cr_expect_str_eq(meaning_of_text(text("format: 1\nbuiltins: %s", spellings[index])),
                         expected, "%s", spellings[index]);
}

Test(yaml, words_that_yaml_would_type_stay_as_written)
{
    write_file("case.yaml", "format: 1\nsets: {word: [no, on, true, 010, 1e3, 0x10, 'null']}\n"
                            "builtins: int acme_<word>(void)\n");
    cr_assert_str_eq(
        must("builtin-gen --emit=def " CORE_YAML " case.yaml | grep -o 'acme_[^)]*' | xargs"),
        "acme_010 acme_0x10 acme_1e3 acme_no acme_null acme_on acme_true\n");
}

#define START "format: 1\\nbuiltins:\\n"

/* Each file is a format of printf(1). */
static const struct {
    const char *file, *error;
} slips[] = {
    {START "\\t- int f(int x)",
     "3:1: error: found a tab, which YAML does not allow here; use spaces"},
    {START "-\\tint f(int x)", "3:2: error: found a tab"},
    {START "- requires: CL2.0\\n\\tdeclare: int f(int x)", "4:1: error: found a tab"},
    {START "\\t\\n- int f(int x)", "3:1: error: found a tab"},
    {START "- int\\302\\240f(int x)",
     "3:6: error: found a no-break space (U+00A0); replace it with an ordinary space"},
    {"format:\\302\\2401\\nflags: [a]", "1:8: error: found a no-break space"},
    {START "- requires: CL2.0\\n\\302\\240 declare: int f(int x)",
     "4:1: error: found a no-break space"},
    {START "- int f(int\\342\\200\\213 x)",
     "3:12: error: found a zero-width space (U+200B); remove it"},
    {START "- “int f(int x)”",
     "3:3: error: found a curly quote (U+201C); replace it with a straight one"},
    {"```yaml\\n" START "- int f(int x)\\n```",
     "1:1: error: found a Markdown code fence; remove this line"},
    {START "- int f(int x)\\n```", "4:1: error: found a Markdown code fence"},
    {START "- requires: !cl_khr_fp16\\n  declare: int f(int x)",
     "3:13: error: YAML reads a leading '!' as a tag, and there are no tags here; to negate a "
     "gate, write 'not'"},
    {START "- requires: !<a or b\\n  declare: int f(int x)",
     "3:13: error: YAML reads a leading '!'"},
    {START "- [int f(int x, int y)]",
     "3:4: error: inside [ ] or { }, YAML cuts a prototype at its commas; put quotes around it"},
    {START "- {declare: int f(int x, int y)}", "3:13: error: inside [ ] or { }"},
    {START "- &a {declare: int f(int x)}\\n- <<: *a",
     "4:3: error: a merge key (<<) is not supported; nest the entries"},
    {"", "1:1: error: the file is empty; start it with 'format: 1'"},
    {"# nothing yet\\n---\\n", "1:1: error: the file is empty"},
    {"format: 2\\nnew_key: 1",
     "1:9: error: format 2 is newer than this release, which reads format 1; upgrade"},
    {"format: 0", "1:9: error: there is no format 0; write 'format: 1'"},
    {"format: 1.0", "1:9: error: 'format', as in 'format: 1', must be a whole number"},
    {"flags: [a]",
     "1:1: error: the file does not say which format it is in; start it with 'format: 1'"},
    {"format:1\\nflags:[a]",
     "1:1: error: expected keys such as 'format: 1' and 'builtins:', each with a space"},
    {"format: 1\\n---\\nflags: [a]", "3:1: error: a second document starts here; join the two"},
    {"format: 1\\nflags:\\n- a\\n  - b",
     "4:3: error: YAML joins this item to the line before; indent it like"},
    {START "- int f(int x)\\n  int g(int x)",
     "4:3: error: unexpected 'int g(int x)' after the prototype"},
    {START "-int f(int x)\\n", "3:1: error: this line is neither 'key: value' nor '- item'"},
    {"format: 1\\n// note\\nflags: [a]", "2:1: error: this line is neither"},
    {START "- requires: CL2.0\\n    declare: int f(int x)",
     "4:12: error: mapping values are not allowed in this context; check the indentation"},
    {START "- requires: >=2.0", "3:14: error: did not find expected comment or line break; check "
                                "the indentation, and put quotes"},
    {"format: 1\\nflags: [a, b\\nsets: {}",
     "2:8: note: while parsing a flow sequence that starts here"},
    {START "- *p",
     "3:3: error: the alias '*p' has no finished anchor before it; if it is text, put quotes"},
    {"format: 1\\n[a]: 1", "2:1: error: a key must be text; put quotes around it"},
    {"format: 1\\nflags: [\"a\\\\0b\"]", "2:9: error: the text holds a NUL character; remove it"},
    {"format: 1\\n# caf\\351\\n",
     "2:6: error: incomplete UTF-8 octet sequence; save the file as UTF-8"},
    {"f\\0o\\0r\\0", "1:2: error: control characters are not allowed; save the file as UTF-8, or "
                     "as UTF-16 with a byte order mark"},
    {"\\377\\376a\\0\\n\\0\\0\\334", "2:1: error: unexpected low surrogate area"},
};

Test(yaml, a_slip_gets_its_place_its_cause_and_its_mend)
{
    for (size_t index = 0; index < sizeof slips / sizeof *slips; index++) {
        write_file("format", slips[index].file);
        const outcome done =
            run("printf \"$(cat format)\" >case.yaml; builtin-gen --check " CORE_YAML " case.yaml");
        cr_expect(strstr(done.err, text("case.yaml:%s", slips[index].error)), "%s:\n%s",
                  slips[index].file, done.err);
        cr_expect_eq(count_of(done.err, ": error: "), 1, "%s", done.err);
        cr_expect_eq(done.status, 1);
    }
}

Test(yaml, an_error_quotes_the_right_line_in_any_encoding)
{
    static const char *const filters[] = {"cat",
                                          "printf '\\357\\273\\277'; cat",
                                          "sed 's/$/\\r/'",
                                          "tr '\\n' '\\r'",
                                          "iconv -f UTF-8 -t UTF-16",
                                          "sed '1{N;s/\\n/\u2028/}'"};
    write_file("source", "# é\nformat: 1\nbuiltins: {declare: int f(int x), для: 1}\n");
    for (size_t index = 0; index < sizeof filters / sizeof *filters; index++) {
        const outcome done =
            run("(%s) <source | builtin-gen --check " CORE_YAML " -", filters[index]);
        assert_has(done.err, "<stdin>:3:35: error: unknown key 'для'");
        assert_has(done.err, text("\nbuiltins: {declare: int f(int x), для: 1}\n%35s\n", "^"));
    }
}

Test(yaml, an_error_shows_no_control_characters)
{
    write_file("a\033[2Jb.yaml", "format: 1\n\"\\e[31m\\nkey\": 1\n");
    const outcome done = run("builtin-gen --check " CORE_YAML " a*b.yaml");
    assert_has(done.err, "a?[2Jb.yaml:2:1: error: unknown key '?[31m key'");
    assert_lacks(done.err, "\033");
}
