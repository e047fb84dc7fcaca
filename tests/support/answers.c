#include "answers.h"

const char *answers(const char *options, const char *queries, const char *filter)
{
    write_file("queries", queries);
    char *printed = text("%s", must("builtin-query --json %s - <queries >answers; [ $? -le 1 ] && "
                                    "jq -rc '%s' answers",
                                    options, filter));
    const size_t length = strlen(printed);
    printed[length > 0 ? length - 1 : 0] = '\0';
    return printed;
}

void expect_answers(const char *options, const char *filter, const exchange *exchanges)
{
    const char *queries = "";
    for (const exchange *each = exchanges; each->query; each++)
        queries = text("%s%s\n", queries, each->query);
    char *rest = text("%s\n", answers(options, queries, filter));
    for (const exchange *each = exchanges; each->query; each++) {
        const char *line = next_line(&rest);
        cr_assert(line, "%.200s has no answer", each->query);
        cr_expect(strcmp(line, each->expected) == 0, "%s %.200s\n gave: %.500s\n  not: %s", options,
                  each->query, line, each->expected);
    }
    cr_assert_str_empty(rest);
}

void expect_trouble(const char *command, const char *cause)
{
    const outcome done = run("%s", command);
    cr_expect(done.status == 2 && *done.out == '\0' && strstr(done.err, cause),
              "`%s` ended with %d, and should say '%s':\n%.1000s%.1000s", command, done.status,
              cause, done.err, done.out);
}

void expect_warning(const char *arguments, const char *warning)
{
    const outcome done = run("builtin-query %s", arguments);
    const bool is_right = *warning == '\0'
                              ? *done.err == '\0'
                              : strstr(done.err, "warning: ") && strstr(done.err, warning);
    cr_expect(done.status <= 1 && is_right, "`%s` ended with %d, and should warn '%s':\n%.1000s",
              arguments, done.status, warning, done.err);
}
