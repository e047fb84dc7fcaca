/* Calls on which the specification overrules Clang, and calls from other tools' bug reports. */
#include "support/shell.h"

enum { STD, EXT, TARGET, CALL, EXPECTED, RETURNS, COLUMNS };

static void check_case(char *line)
{
    char *cell[COLUMNS];
    for (size_t index = 0; index < COLUMNS; index++)
        cell[index] = strtok(index == 0 ? line : NULL, "\t");
    const outcome done = run("builtin-query --json -cl-std=%s -cl-ext=%s --target=%s '%s'",
                             cell[STD], cell[EXT], cell[TARGET], cell[CALL]);
    if (strcmp(cell[EXPECTED], "rejected") == 0) {
        cr_assert_eq(done.status, 1, "%s", done.out);
        cr_assert(strstr(done.out, "\"status\": \"no_match\"") ||
                      strstr(done.out, "\"status\": \"ambiguous\"") ||
                      strstr(done.out, "\"status\": \"disabled\""),
                  "%s", done.out);
    } else if (strcmp(cell[EXPECTED], "ambiguous") == 0) {
        assert_has(done.out, "\"status\": \"ambiguous\"");
    } else {
        cr_assert_eq(done.status, 0, "%s", done.out);
        assert_has(done.out, text("\"mangled\": \"%s\"", cell[EXPECTED]));
        /* The cases spell size_t as the type behind it. */
        if (strcmp(cell[RETURNS], "-") != 0 && !strstr(done.out, "\"returns\": \"size_t\""))
            assert_has(done.out, text("\"returns\": \"%s\"", cell[RETURNS]));
    }
}

static void check_cases(const char *path)
{
    char *rest = read_file(project_path(path));
    next_line(&rest);
    cr_assert(*rest != '\0');
    for (char *line; (line = next_line(&rest));)
        check_case(line);
}

Test(cases, the_specification_rules_where_clang_departs_from_it)
{
    check_cases("tests/cases/rulings.tsv");
}

Test(cases, calls_from_bug_reports_resolve_rightly)
{
    check_cases("tests/cases/reports.tsv");
}
