/* The manual's examples. In each page, a block marked `file=NAME` is saved, and a `console` block's
 * commands must print what it shows, where a line of "..." stands for any lines. A command must
 * succeed, unless it ends with a comment such as "# exit 1". */
#include "support/shell.h"

#include <glob.h>
#include <stdlib.h>

static bool starts_with(const char *line, const char *prefix)
{
    return strncmp(line, prefix, strlen(prefix)) == 0;
}

static const char *after_line(const char *lines)
{
    lines += strcspn(lines, "\n");
    return lines + (*lines == '\n');
}

static bool lines_match(const char *shown, const char *printed)
{
    if (starts_with(shown, "...\n"))
        return lines_match(after_line(shown), printed) ||
               (*printed != '\0' && lines_match(shown, after_line(printed)));
    if (*shown == '\0' || *printed == '\0')
        return *shown == *printed;
    const size_t length = strcspn(shown, "\n");
    return strcspn(printed, "\n") == length && memcmp(shown, printed, length) == 0 &&
           lines_match(after_line(shown), after_line(printed));
}

static int shown_status(const char *command)
{
    const char *comment = strstr(command, "# exit ");
    return comment ? (int)strtol(comment + strlen("# exit "), NULL, 10) : 0;
}

/* Returns how many commands there were. A command goes on past a final backslash or bar. */
static size_t run_console(const char *page, const char *block)
{
    size_t count = 0;
    for (; *block != '\0'; count++) {
        cr_assert(starts_with(block, "$ "), "%s: a console block starts with a command", page);
        const char *shown = after_line(block);
        while (shown[-2] == '\\' || shown[-2] == '|')
            shown = after_line(shown);
        const char *end = shown;
        while (*end != '\0' && !starts_with(end, "$ "))
            end = after_line(end);
        const char *command = text("%.*s", (int)(shown - block - 2), block + 2);
        const outcome done = run("cd page && { %s} 2>&1", command);
        const char *printed = done.out;
        cr_expect_eq(done.status, shown_status(command), "%s: %s", page, command);
        cr_expect(lines_match(text("%.*s", (int)(end - shown), shown), printed),
                  "%s: %sprinted:\n%.3000s", page, command, printed);
        block = end;
    }
    return count;
}

static size_t run_page(const char *page)
{
    must("rm -rf page && mkdir page && ln -s \"$ROOT/data\" \"$ROOT/examples\" \"$ROOT/tests\" "
         "page && ln -s \"$OUT\" page/out");
    size_t commands = 0;
    for (const char *rest = read_file(page); (rest = strstr(rest, "\n```"));) {
        const char *body = after_line(rest + 1);
        const char *kind =
            text("%.*s", (int)(body - rest - strlen("\n```\n")), rest + strlen("\n```"));
        const char *end = strstr(body - 1, "\n```\n");
        cr_assert(end, "%s: a block is not closed", page);
        const char *block = text("%.*s", (int)(end + 1 - body), body);
        if (strstr(kind, " file="))
            write_file(text("page/%s", strchr(kind, '=') + 1), block);
        else if (strcmp(kind, "console") == 0)
            commands += run_console(page, block);
        rest = end + 1;
    }
    return commands;
}

static void check_links(const char *page)
{
    const int folder = (int)(strrchr(page, '/') - page);
    for (const char *link = read_file(page); (link = strstr(link, "]("));) {
        link += strlen("](");
        if (!starts_with(link, "https://") && *link != '#')
            must("[ -e '%.*s/%.*s' ]", folder, page, (int)strcspn(link, ")#"), link);
    }
}

Test(docs, every_example_prints_what_the_page_shows_and_every_link_leads_somewhere)
{
    glob_t pages;
    cr_assert(glob(project_path("README.md"), 0, NULL, &pages) == 0 &&
              glob(project_path("docs/*.md"), GLOB_APPEND, NULL, &pages) == 0);
    const char *readme = read_file(pages.gl_pathv[0]);
    size_t commands = 0;
    for (size_t index = 0; index < pages.gl_pathc; index++) {
        commands += run_page(pages.gl_pathv[index]);
        check_links(pages.gl_pathv[index]);
        if (index > 0)
            assert_has(readme, text("(docs%s)", strrchr(pages.gl_pathv[index], '/')));
    }
    globfree(&pages);
    cr_assert_gt(commands, 20);
}
