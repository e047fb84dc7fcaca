#include "shell.h"

#include <ftw.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { NOT_FOUND = 127, ABORTED = 134, SEGMENTATION_FAULT = 139, OPEN_FOLDERS = 16 };

typedef struct kept {
    struct kept *next;
    max_align_t data[];
} kept;

static kept *all_kept;
static const char *scratch;

/* Without this, a test that leaks still passes. */
const char *__asan_default_options(void) /* NOLINT(bugprone-reserved-identifier) */
{
    return "abort_on_error=1";
}

void *scratch_memory(size_t size)
{
    kept *block = calloc(1, sizeof *block + size);
    if (!block)
        abort();
    block->next = all_kept;
    all_kept = block;
    return block->data;
}

__attribute__((format(printf, 1, 0))) static char *format_text(const char *format, va_list values)
{
    va_list again;
    va_copy(again, values);
    const size_t size = (size_t)vsnprintf(NULL, 0, format, again) + 1;
    va_end(again);
    char *formatted = scratch_memory(size);
    (void)vsnprintf(formatted, size, format, values);
    return formatted;
}

char *text(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    char *formatted = format_text(format, values);
    va_end(values);
    return formatted;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

static void remove_scratch(void)
{
    nftw(scratch, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

static void enter_scratch(void)
{
    if (scratch)
        return;
    const char *parent = getenv("TMPDIR");
    scratch = mkdtemp(text("%s/clbuiltins-test.XXXXXX", parent ? parent : "/tmp"));
    cr_assert(scratch && atexit(remove_scratch) == 0);
    cr_assert(mkdir(text("%s/work", scratch), 0700) == 0 && chdir(text("%s/work", scratch)) == 0);
    setenv("ROOT", TEST_ROOT, 1);
    setenv("OUT", TEST_OUT, 1);
    setenv("PATH", text("%s/bin:%s", TEST_OUT, getenv("PATH")), 1);
    setenv("LC_ALL", "C", 1);
    setenv("ASAN_OPTIONS", __asan_default_options(), 1);
    setenv("UBSAN_OPTIONS", __asan_default_options(), 1);
    /* A make or a Criterion that a test starts must not take itself for a part of ours. */
    static const char *const inherited[] = {"MAKEFLAGS", "MFLAGS", "MAKELEVEL", "CC",
                                            "CXX",       "CFLAGS", "BXFI_MAP"};
    for (size_t index = 0; index < sizeof inherited / sizeof *inherited; index++)
        unsetenv(inherited[index]);
}

const char *project_path(const char *relative)
{
    return text("%s/%s", TEST_ROOT, relative);
}

void write_file(const char *path, const char *content)
{
    enter_scratch();
    FILE *file = fopen(path, "wb");
    cr_assert(file, "cannot write %s", path);
    const bool is_written = fputs(content, file) >= 0;
    cr_assert(fclose(file) == 0 && is_written);
}

char *read_file(const char *path)
{
    enter_scratch();
    struct stat status;
    cr_assert(stat(path, &status) == 0, "there is no %s", path);
    char *content = scratch_memory((size_t)status.st_size + 1);
    FILE *file = fopen(path, "rb");
    cr_assert(file, "cannot read %s", path);
    const size_t length = fread(content, 1, (size_t)status.st_size, file);
    cr_assert(fclose(file) == 0 && length == (size_t)status.st_size);
    return content;
}

static outcome run_command(const char *command)
{
    enter_scratch();
    write_file(text("%s/command", scratch), command);
    setenv("SCRATCH", scratch, 1);
    const char *line =
        ": | bash -o pipefail \"$SCRATCH/command\" >\"$SCRATCH/out\" 2>\"$SCRATCH/err\"";
    /* NOLINTNEXTLINE(bugprone-command-processor): a test's commands are shell scripts */
    const int status = system(line);
    const outcome done = {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
                          read_file(text("%s/out", scratch)), read_file(text("%s/err", scratch))};
    cr_assert(done.status != NOT_FOUND && done.status != ABORTED &&
                  done.status != SEGMENTATION_FAULT && !strstr(done.err, "Sanitizer:") &&
                  !strstr(done.err, "runtime error:"),
              "`%.1000s` ended with %d:\n%.3000s", command, done.status, done.err);
    return done;
}

outcome run(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    const char *command = format_text(format, values);
    va_end(values);
    return run_command(command);
}

const char *must(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    const char *command = format_text(format, values);
    va_end(values);
    const outcome done = run_command(command);
    cr_assert(done.status == 0, "`%.1000s` ended with %d:\n%.3000s\n%.3000s", command, done.status,
              done.err, done.out);
    return done.out;
}

char *next_line(char **rest)
{
    char *line = *rest;
    if (*line == '\0')
        return NULL;
    char *end = line + strcspn(line, "\n");
    *rest = *end == '\0' ? end : end + 1;
    *end = '\0';
    return line;
}

size_t count_of(const char *haystack, const char *needle)
{
    const size_t length = strlen(needle);
    size_t count = 0;
    for (; *haystack != '\0'; haystack++)
        count += *haystack == *needle && strncmp(haystack, needle, length) == 0;
    return count;
}
