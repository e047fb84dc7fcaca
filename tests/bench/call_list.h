/* Calls, as arguments for us and as a kernel for Clang. */
#ifndef BENCH_CALL_LIST_H
#define BENCH_CALL_LIST_H

#include "bench.h"

enum { MAX_CALLS = 64, MAX_ARGS = CLB_MAX_PARAMS + 1 };

typedef struct {
    clb_text name;
    clb_arg args[MAX_ARGS];
    size_t count;
    clb_overload chosen;
} parsed_call;

typedef struct {
    clb_profile profile;
    parsed_call calls[MAX_CALLS];
    size_t count;
} call_list;

/* One call a line. An argument is a type, 0 or 1, and each call must resolve. */
const call_list *parse_calls(const char *lines);

/* Writes each call `repeats` times: to the builtin, or to a plain function of the same type. */
void write_kernel(const char *path, const call_list *list, size_t repeats, bool is_plain);

#endif
