/* Asking builtin-query, and reading its JSON with jq. */
#ifndef TESTS_ANSWERS_H
#define TESTS_ANSWERS_H

#include "shell.h"

#define POCL_JSON "\"$ROOT/tests/inputs/clinfo-pocl.json\""
#define GPU_TEXT "\"$ROOT/tests/inputs/clinfo/gpu.txt\""
#define TWO_DEVICES "\"$ROOT/tests/inputs/clinfo/two-devices.txt\""
#define SMALL_YAML "\"$ROOT/tests/inputs/small.yaml\""

/* Sends the queries, one a line, and returns what the jq filter prints of the answers, with no
 * final line break. The filter must hold no single quote. */
const char *answers(const char *options, const char *queries, const char *filter);

typedef struct {
    const char *query, *expected;
} exchange;

/* Checks the one line that the filter prints for each query. The list ends with a NULL query. */
void expect_answers(const char *options, const char *filter, const exchange *exchanges);
#define EXPECT_ANSWERS(options, filter, ...)                                                       \
    expect_answers(options, filter, (const exchange[]){__VA_ARGS__, {NULL, NULL}})

/* The command must end with status 2, print nothing, and hold `cause` in its errors. */
void expect_trouble(const char *command, const char *cause);

/* builtin-query with these arguments must answer, and warn with `warning`, or not at all for "". */
void expect_warning(const char *arguments, const char *warning);

#endif
