/* What the loader refuses, and how it says so.
 *
 * The cases are in inputs/checks. Each has a title after "===", then an overlay less its format,
 * then after ">" the errors and notes that it gets. A final "..." stands for the rest of a line. A
 * case with no error must be accepted. */
#include "support/shell.h"

#include <stdio.h>
#include <stdlib.h>

static const char *line_at(const char *lines, long number)
{
    char *rest = text("%s", lines);
    while (--number > 0)
        next_line(&rest);
    return next_line(&rest);
}

/* Checks the source line and the caret under each message, and returns the messages alone. */
static const char *messages_in(const char *errors, const char *yaml)
{
    const char *messages = "";
    char *rest = text("%s", errors);
    for (char *line; (line = next_line(&rest));) {
        const char *shown = next_line(&rest);
        const char *caret = next_line(&rest);
        cr_assert(shown && caret, "no source line or caret after %s", line);
        if (strncmp(line, "case.yaml:", strlen("case.yaml:")) != 0) {
            assert_has(line, project_path("data/"));
            messages = text("%s> library:%s\n", messages, strstr(line, ": ") + 1);
            continue;
        }
        char *place = line + strlen("case.yaml:");
        messages = text("%s> %s\n", messages, place);
        cr_expect_str_eq(shown, line_at(yaml, strtol(place, &place, 10)));
        cr_expect_str_eq(caret, text("%*s", (int)strtol(place + 1, NULL, 10), "^"));
    }
    return messages;
}

static bool messages_match(const char *expected, const char *found)
{
    for (const char *gap; (gap = strstr(expected, "...\n")); expected = gap + strlen("...")) {
        if (strncmp(expected, found, (size_t)(gap - expected)) != 0)
            return false;
        found = strchr(found + (gap - expected), '\n');
    }
    return strcmp(expected, found) == 0;
}

static void check_case(char *lines, const char *library)
{
    const char *title = next_line(&lines);
    const char *yaml = "";
    const char *expected = "";
    for (const char *line; (line = next_line(&lines));) {
        const char **part = *line == '>' ? &expected : &yaml;
        *part = *line == '\0' ? *part : text("%s%s\n", *part, line);
    }
    write_file("case.yaml", text("%sformat: 1\n", yaml));
    const outcome done = run("builtin-gen --check %s case.yaml", library);
    const char *found = messages_in(done.err, yaml);
    cr_expect(messages_match(expected, found), "%s\nexpected:\n%sfound:\n%s", title, expected,
              found);
    cr_expect_eq(done.status, strstr(expected, "error: ") != NULL, "%s", title);
    cr_expect_str_empty(done.out);
}

static void check_cases(const char *name, const char *library)
{
    char *start = read_file(project_path(text("tests/inputs/checks/%s.txt", name)));
    while (start) {
        char *end = strstr(start, "\n=== ");
        if (end)
            *end++ = '\0';
        check_case(start, library);
        start = end;
    }
}

Test(checks, keys_and_their_values_must_be_known)
{
    check_cases("keys", CORE_YAML);
}

Test(checks, prototypes_must_be_opencl_c)
{
    check_cases("prototypes", CORE_YAML);
}

Test(checks, holes_must_have_something_to_fill_them)
{
    check_cases("holes", CORE_YAML);
}

Test(checks, gates_must_name_known_flags_and_be_able_to_hold)
{
    check_cases("gates", CORE_YAML);
}

Test(checks, types_must_have_their_own_names_and_symbols)
{
    check_cases("types", CORE_YAML);
}

Test(checks, no_profile_may_have_two_overloads_with_the_same_parameters)
{
    check_cases("collisions", CORE_YAML);
}

Test(checks, image_functions_must_fit_their_image)
{
    check_cases("images", CORE_YAML);
}

Test(checks, annotations_must_match_and_agree)
{
    check_cases("annotations", CORE_YAML);
}

Test(checks, spirv_instructions_must_be_complete_and_fit_their_overloads)
{
    check_cases("spirv", CORE_YAML);
}

Test(checks, values_that_cannot_be_meant_get_a_warning)
{
    check_cases("values", CORE_YAML);
}

Test(checks, the_first_file_must_be_a_library)
{
    check_cases("library", "");
}

/* No right overload is there to collide with, so only the image can give these away. */
Test(checks, the_2019_mipmap_patch_is_refused_as_an_edit_of_the_library)
{
    must("cp -R \"$ROOT\"/data/* .");
    must("sed -E -e '/^- core.(images|samplers)/d' "
         "-e '/^ *- <texel.type> read_image.* coord,( float lod.)?$/s/read_image/read_other/' "
         "builtins.yaml >edited.yaml");
    must("builtin-gen --check edited.yaml");
    write_file("patch.yaml",
               "- requires: cl_khr_mipmap_image\n  declare:\n"
               "  - float4 read_imagei(image3d_t, sampler_t, float4, float)\n"
               "  - float4 read_imageui(image3d_t, sampler_t, float4, float)\n"
               "  - uint4 read_imagef(image2d_array_depth_t, sampler_t, float4, float)\n"
               "  - uint4 read_imagef(image2d_array_depth_t, sampler_t, float4, float2, float2)\n");
    const outcome done = run("cat patch.yaml >>edited.yaml && builtin-gen --check edited.yaml");
    cr_assert_eq(done.status, 1);
    cr_assert_eq(count_of(done.err, ": error: "), 4, "%s", done.err);
    assert_has(done.err, "read_imagei on read_only image3d_t must return int4, not float4");
    assert_has(done.err, "read_imageui on read_only image3d_t must return uint4, not float4");
    cr_assert_eq(count_of(done.err, "image2d_array_depth_t must return float, not uint4"), 2);
}

Test(checks, errors_of_several_files_come_in_one_run_and_nothing_is_written)
{
    write_file("a.yaml", "format: 1\nbuiltins:\n- int acme_f(int x)\n- flaot acme_g(int x)\n");
    write_file("b.yaml", "format: 1\nbuiltins:\n- int acme_f(int y)\n");
    const outcome done = run("builtin-gen --emit=header -o out.h " CORE_YAML " a.yaml b.yaml");
    cr_assert_eq(done.status, 1);
    cr_assert_str_eq(done.err, "a.yaml:4:3: error: unknown type 'flaot'; did you mean 'float'?\n"
                               "- flaot acme_g(int x)\n"
                               "  ^\n"
                               "b.yaml:3:3: error: acme_f(int) collides with a duplicate overload\n"
                               "- int acme_f(int y)\n"
                               "  ^\n"
                               "a.yaml:3:3: note: the other is declared here\n"
                               "- int acme_f(int x)\n"
                               "  ^\n");
    must("test ! -e out.h");
}
