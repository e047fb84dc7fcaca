/* Timing us and a peer in turns, and printing their ratio against a target. */
#ifndef BENCH_MEASURE_H
#define BENCH_MEASURE_H

#include <stdbool.h>
#include <stddef.h>

/* Does some work once and returns its cost: seconds for each item, bytes or instructions. */
typedef struct {
    double (*cost)(const void *input);
    const void *input;
} contender;

typedef enum {
    FASTER,
    AT_MOST
} target_kind; /* the peer's cost over ours, or ours over the peer's */
typedef enum { SECONDS, BYTES, INSTRUCTIONS } cost_unit;

typedef struct {
    const char *work;
    target_kind kind;
    double target;
    size_t rounds;
    cost_unit unit;
} comparison;

/* Prints the median costs, their ratio, and the quartiles of the rounds' own ratios. */
void compare(comparison row, contender ours, contender peer);

/* Whether the command line leaves the row in. */
bool is_wanted(const char *work);

double cpu_seconds(void);

/* The next of a fixed series of numbers, below `bound`. */
size_t random_below(size_t bound);

typedef struct {
    double seconds, peak_bytes; /* its children's too */
} process_cost;

/* Runs a command whose words are parted by `|`, with no shell. It must succeed. */
process_cost run_process(const char *command);

/* For a contender whose input is such a command. */
double process_seconds(const void *command);
double process_bytes(const void *command);

/* For a contender whose input is a budget, as a double. */
double fixed_bytes(const void *bytes);

/* Never freed. */
char *text(const char *format, ...) __attribute__((format(printf, 1, 2)));
void *allocate(size_t count, size_t size);
char *read_whole(const char *path);
_Noreturn void fail(const char *what, const char *detail);

#endif
