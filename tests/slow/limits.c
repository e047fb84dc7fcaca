/* Input past each limit gets a short refusal, and ten times the library is within them all. */
#include "support/shell.h"

#include <stdio.h>

enum { LONGEST_LINE = 400, PARTS = 5 };

/* `text` is written `count` times, or once for 0, with each @ replaced by the turn's number. */
typedef struct {
    const char *text;
    size_t count;
} part;

typedef struct {
    const char *message;
    part parts[PARTS];
} excess;

static void write_parts(const part *parts)
{
    write_file("case.yaml", "");
    FILE *file = fopen("case.yaml", "w");
    cr_assert(file);
    for (const part *next = parts; next < parts + PARTS && next->text; next++) {
        for (size_t turn = 0; turn == 0 || turn < next->count; turn++) {
            for (const char *at = next->text; *at != '\0'; at++)
                (void)(*at == '@' ? fprintf(file, "%zu", turn) : putc(*at, file));
        }
    }
    cr_assert(fputs("\nformat: 1\n", file) >= 0 && fclose(file) == 0);
}

static const char *refusal_of(const part *parts)
{
    write_parts(parts);
    const outcome done = run("builtin-gen --check " CORE_YAML " case.yaml");
    cr_assert_eq(done.status, 1, "%.200s: %.2000s", parts->text, done.err);
    char *rest = text("%s", done.err);
    for (const char *line; (line = next_line(&rest));)
        cr_assert_leq(strlen(line), LONGEST_LINE, "%.2000s", line);
    return done.err;
}

static void refuses_each(const excess *cases, size_t count)
{
    for (size_t index = 0; index < count; index++)
        assert_has(refusal_of(cases[index].parts), cases[index].message);
}

#define REFUSES(...)                                                                               \
    do {                                                                                           \
        static const excess cases[] = {__VA_ARGS__};                                               \
        refuses_each(cases, sizeof cases / sizeof *cases);                                         \
    } while (0)

#define TEN "<0|1|2|3|4|5|6|7|8|9>"
#define X50 "xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"
#define X200 X50 X50 X50 X50
#define STEPS "too many steps to expand and check the data"

Test(limits, a_file_is_bounded_in_bytes_and_items)
{
    REFUSES({"larger than the limit of 16 MiB", {{"#" X200 "\n", 90000}}},
            {"too many items in the file", {{"flags: [", 1}, {"a,", 1100000}, {"]", 1}}},
            {"too many items in the file", {{"k@: v\n", 600000}}},
            {"too many anchors", {{"flags:\n", 1}, {"- &a@ b\n", 100001}}},
            {"remove the %TAG lines", {{"%TAG !t@! x\n", 500000}, {"---", 1}}});
    assert_has(run("yes '# more' | builtin-gen --check -").err, "larger than the limit");
}

Test(limits, nesting_is_bounded)
{
    REFUSES({"too many levels of nesting: the limit is 64", {{"builtins: ", 1}, {"[", 1000000}}},
            {"too many levels of nesting", {{"builtins:\n", 1}, {"- ", 1000000}}},
            {"too many levels of nesting", {{"builtins: ", 1}, {"{declare: ", 100000}}},
            {"too many levels of nesting",
             {{"a: &a ", 1}, {"[", 40}, {"]", 40}, {"\nb: ", 1}, {"[*a, ", 40}}});
}

Test(limits, aliases_are_counted_as_what_they_stand_for)
{
    REFUSES({"too many items in the file, with any aliases expanded",
             {{"builtins:\n- &a [x]\n", 1}, {"- &a [*a, *a, *a, *a, *a, *a, *a, *a, *a]\n", 20}}},
            {"too many bytes in the file, with its aliases expanded",
             {{"builtins:\n- &a ", 1}, {X200, 5000}, {"\n- *a", 20}}},
            {"the alias '*a' has no finished anchor", {{"builtins: &a [*a]", 1}}});
}

Test(limits, expansions_are_counted_before_they_are_made)
{
    REFUSES({"case.yaml:1:11: error: too many overloads: the limit is 400000",
             {{"builtins: int f", 1}, {TEN, 30}, {"(unknown x)", 1}}},
            {"too many flags: the limit is 2048", {{"flags: f", 1}, {TEN, 9}}},
            {"too many rows in sets", {{"sets:\n  s: [f", 1}, {TEN, 9}, {"]", 1}}},
            {"too many rows in sets", {{"sets:\n", 1}, {"  s@: [" TEN TEN TEN TEN TEN "]\n", 3}}},
            {"too many shapes", {{"shapes: int f", 1}, {TEN, 9}, {"(int)", 1}}},
            {"too many types in an entry", {{"lowering:\n- type: t", 1}, {TEN, 9}}});
}

Test(limits, a_prototype_is_bounded)
{
    REFUSES(
        {"too many parameters: the limit is 32",
         {{"builtins: int f(", 1}, {"int, ", 32}, {"int)", 1}}},
        {"longer than the limit of 255 bytes", {{"builtins: int ", 1}, {"f", 256}, {"()", 1}}},
        {"longer than the limit of 255 bytes", {{"builtins: int f(int ", 1}, {"x", 256}, {")", 1}}},
        {"too many bytes in a prototype", {{"builtins: int ", 1}, {X200, 50000}, {"()", 1}}},
        {"too many bytes in a prototype",
         {{"sets: {s: [", 1}, {X200, 30}, {"]}\nbuiltins: int <s><s>()", 1}}},
        {"too many variables and choices", {{"builtins: int f", 1}, {"<a|b>", 33}, {"()", 1}}},
        {"too many variables", {{"builtins:\n- for: {", 1}, {"v@: [a], ", 33}, {"}", 1}}},
        {"too many conditions", {{"builtins:\n- where: {", 1}, {"v@: a, ", 33}, {"}", 1}}},
        {"too many columns", {{"sets: {s: [[name", 1}, {", c@", 32}, {"]]}", 1}}},
        {"too many bytes in a link", {{"builtins:\n- section: ", 1}, {X200, 50}}});
    write_parts(
        (part[PARTS]){{"builtins: int ", 1}, {"f", 255}, {"(", 1}, {"int, ", 31}, {"int)", 1}});
    must("builtin-gen --check " CORE_YAML " case.yaml");
}

Test(limits, names_overloads_and_types_are_bounded)
{
    REFUSES(
        {"too many builtin names", {{"builtins: int f", 1}, {TEN, 5}, {"()", 1}}},
        {"too many overloads of one name: the limit is 4096",
         {{"builtins: int f(<T><n>, <I><2|3|4|8|16>, <int|uint>)", 1}}},
        {"too many overloads: the limit", {{"builtins:\n", 1}, {"- int f@(<T><n>, <I>)\n", 900}}},
        {"too many named types", {{"types:\n  opaque:\n", 1}, {"  - t@\n", 2000}}},
        {"too many patterns", {{"clang_needs:\n  ? image", 1}, {" | image", 64}, {"\n  : A", 1}}},
        {"too many targets",
         {{"targets:\n- [name, pointer, private, global, constant, local, generic]\n", 1},
          {"- [t@, 32, a, b, c, d, e]\n", 256}}},
        {"too many device limits",
         {{"limits:\n- [name, counts, minimum]\n", 1}, {"- [L@, image, 1]\n", 16}}});
}

Test(limits, a_gate_is_bounded)
{
    REFUSES({"too many bytes in a gate", {{"gates:\n  g: CL2.0", 1}, {" or CL2.0", 100000}}},
            {"too many levels of nesting in a gate", {{"gates:\n  g: ", 1}, {"(", 5000}}},
            {"too many levels of nesting in a gate", {{"gates:\n  g: ", 1}, {"not ", 2000}}},
            {"too many terms in a gate: the limit is 1000",
             {{"flags: [a, b]\ngates:\n  g: a", 1}, {" or b or a", 600}}},
            {"too many terms in a gate",
             {{"flags: [a, b]\ngates:\n  g: a", 1},
              {" or b or a", 300},
              {"\n  h: (g or a) and (g or b) and a and b", 1}}});
    must("(echo 'format: 1\ngates:'; for n in $(seq 70); do echo \"  g$n: g$((n + 1))\"; done) "
         ">chain.yaml");
    assert_has(run("builtin-gen --check " CORE_YAML " chain.yaml").err,
               "too many levels of gates that name other gates");
}

Test(limits, check_finds_what_would_outgrow_the_tables)
{
    REFUSES({"too many different gates",
             {{"flags: f" TEN TEN TEN "\nsets: {s: [f0" TEN TEN "], t: [f<1|2>" TEN TEN "]}\n"
               "builtins: [{requires: <s> and <t>, declare: int g<s><t>()}]",
               1}}},
            {"too many parameters in different lists",
             {{"builtins: int f<I><vector>(<I><vector>, <T><n>, <int|uint|char>", 1},
              {", int", 9},
              {")", 1}}});
}

/* Each clause doubles the assignments, so a plain search would never reach the contradiction. */
Test(limits, a_contradiction_is_found_behind_many_choices)
{
    const part clauses = {" and (a@ or b@)", 90};
    const part flags = {"flags: [<a|b><|1|2|3|4|5|6|7|8>" TEN ", z]\ngates:\n  many: CL1.0", 1};
    assert_has(refusal_of((part[PARTS]){flags, clauses, {"\n  g: many and z and not z", 1}}),
               "this gate can never hold");
    write_parts((part[PARTS]){flags,
                              clauses,
                              {"\nbuiltins:\n- {requires: many and z, declare: int f()}\n"
                               "- {requires: many and not z, declare: float f()}",
                               1}});
    must("builtin-gen --check " CORE_YAML " case.yaml");
}

Test(limits, work_is_bounded)
{
    REFUSES({STEPS,
             {{"flags: [<a|b><|1|2|3>" TEN ", x, y, z]\ngates:\n  g: CL1.0", 1},
              {" and (a@ or b@)", 40},
              {" and (x or y or z) and (not x or not y or not z) and (x or y or not z) and (x or "
               "not y or z)"
               " and (not x or y or z) and (x or not y or not z) and (not x or y or not z) and "
               "(not x or not y or z)",
               1}}},
            {STEPS,
             {{"sets: {s: [" TEN TEN TEN TEN TEN "]}\nbuiltins:\n", 1},
              {"- {where: {s: '99999'}, declare: int f@_<s>()}\n", 5000}}},
            {STEPS,
             {{"sets: {s: [" TEN TEN TEN TEN "]}\nshapes:\n- int f(<T><n>, ...)\n- int f(int "
               "a<s>)\nbuiltins: int f(<T><n>, <I><vector>)",
               1}}},
            {STEPS, {{"builtins:\n", 1}, {"- flaot f" TEN TEN TEN TEN TEN "(<a|b|c> x)\n", 400}}},
            {STEPS,
             {{"sets: {s: [" TEN TEN TEN TEN TEN "]}\nbuiltins: int f(int x<s>", 1},
              {", int " X200, 31},
              {")", 1}}},
            {STEPS,
             {{"types:\n  opaque:\n", 1},
              {"  - " X200 "@\n", 1900},
              {"builtins:\n", 1},
              {"- int f(" X200 "y@ x)\n", 400}}});
}

Test(limits, thousands_of_overloads_may_share_a_name)
{
    write_parts(
        (part[PARTS]){{"sets: {U: [<T>]}\nbuiltins: int acme_f(<T><n> a, <U><vector> b)", 1}});
    assert_has(must("builtin-query --data case.yaml 'acme_f(half16, uchar3)'"),
               "_Z6acme_fDv16_DhDv3_h");
    assert_has(refusal_of((part[PARTS]){{"builtins:\n", 1}, {"- int acme_f(int x)\n", 4000}}),
               "stopping at the limit of 500 errors");
}

Test(limits, errors_on_a_huge_line_show_only_their_part_of_it)
{
    const char *errors = refusal_of((part[PARTS]){
        {"builtins: [", 1}, {"int f@(int x), ", 40000}, {"flaot g@(int x), ", 600}, {"]", 1}});
    assert_has(errors, "flaot g17(int x), flaot g18(int x)");
    cr_assert_eq(count_of(errors, "error: unknown type 'flaot'; did you mean 'float'?"), 500);
    assert_has(errors, "stopping at the limit of 500 errors");
}

Test(limits, a_query_and_a_pattern_are_bounded)
{
    const outcome done = run("awk 'BEGIN { while (n++ < 70000) printf \"x\"; print \"\"\n"
                             "  while (m++ < 300) printf \"*x\"; print \"\" }' | builtin-query -");
    cr_assert_eq(done.status, 1);
    assert_has(text("%s%s", done.out, done.err), "longer than the limit of 65536 bytes");
    assert_has(text("%s%s", done.out, done.err), "longer than the limit of 510 bytes");
}

Test(limits, ten_times_the_library_is_accepted)
{
    must("\"$ROOT/tests/bench/tenfold.sh\" " LIBRARY_YAML " >tenfold.yaml");
    const char *names = must("builtin-gen --emit=def " LIBRARY_YAML " | grep -c ^CLB_BUILTIN");
    cr_assert_str_eq(
        must("builtin-gen --emit=def " LIBRARY_YAML " tenfold.yaml | grep -c ^CLB_BUILTIN"),
        text("%.*s0\n", (int)strlen(names) - 1, names));
}

Test(limits, a_flat_overlay_of_160000_prototypes_is_accepted)
{
    must("awk 'BEGIN { print \"format: 1\\nbuiltins:\"; split(\"char short int long float\", t)\n"
         "  for (f = 0; f < 16000; f++) for (o = 0; o < 10; o++) { v = t[o %% 5 + 1] (o < 5 ? 2 : "
         "4)\n"
         "    printf \"- %%s acme_vendor_function_%%d(%%s value, global const %%s *p, uint "
         "count)\\n\",\n"
         "      v, f, v, t[f %% 5 + 1] } }' >flat.yaml");
    assert_has(must("builtin-query --data flat.yaml 'acme_vendor_function_15999(long4, global "
                    "float *, 1)'"),
               "_Z26acme_vendor_function_15999Dv4_lPU3AS1Kfj");
}
