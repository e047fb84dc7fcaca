/* Running commands and handling files in a test.
 *
 * Each test has a scratch folder as its working directory, which goes when the test ends. In a
 * command, $ROOT is the project, $OUT is the build under test, and its programs are first on PATH.
 * Returned text lasts until the test ends. */
#ifndef TESTS_SHELL_H
#define TESTS_SHELL_H

#include <criterion/criterion.h>
#include <stdbool.h>
#include <stddef.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define FORMAT_CHECKED __attribute__((format(printf, 1, 2)))

/* The files of the built-in library, and of the core alone, as words of a command. */
#define CORE_YAML "\"$ROOT/data/builtins.yaml\""
#define LIBRARY_YAML CORE_YAML " \"$ROOT\"/data/vendor/*.yaml"
#define ACME_YAML "\"$ROOT/tests/inputs/acme.yaml\""

typedef struct {
    int status; /* 128 and the signal, if one ended it */
    const char *out, *err;
} outcome;

/* Runs a command with bash. A pipeline fails if any part of it does. A missing program, a crash or
 * a sanitizer's report fails the test. */
outcome run(const char *format, ...) FORMAT_CHECKED;

/* The same, and the command must succeed. Returns its standard output. */
const char *must(const char *format, ...) FORMAT_CHECKED;

char *text(const char *format, ...) FORMAT_CHECKED;

/* Zeroed memory that lasts until the test ends. */
void *scratch_memory(size_t size);

void write_file(const char *path, const char *content);
char *read_file(const char *path);

/* The absolute path of one of the project's files. */
const char *project_path(const char *relative);

/* Cuts the next line off a text that it may change. Returns NULL at the end. */
char *next_line(char **rest);

size_t count_of(const char *haystack, const char *needle);

#define assert_has(haystack, needle)                                                               \
    do {                                                                                           \
        const char *haystack_ = (haystack);                                                        \
        const char *needle_ = (needle);                                                            \
        cr_assert(strstr(haystack_, needle_), "no '%s' in:\n%.3000s", needle_, haystack_);         \
    } while (0)

#define assert_lacks(haystack, needle)                                                             \
    do {                                                                                           \
        const char *haystack_ = (haystack);                                                        \
        const char *needle_ = (needle);                                                            \
        cr_assert(!strstr(haystack_, needle_), "'%s' in:\n%.3000s", needle_, haystack_);           \
    } while (0)

#endif
