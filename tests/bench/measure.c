#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier): for wait4 */
#include "measure.h"

#include <fcntl.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { MAX_ROUNDS = 101, MAX_WORDS = 100, MAX_TEXT = 4096, MAX_FILE = 8 << 20 };

/* A command's warnings would break up the table, so they are shown only if it fails. */
#define ERRORS "errors.txt"

_Noreturn void fail(const char *what, const char *detail)
{
    (void)fprintf(stderr, "bench: %s: %s\n", what, detail);
    exit(EXIT_FAILURE);
}

void *allocate(size_t count, size_t size)
{
    static void *last; /* a chain, so that leak checkers see the memory held */
    void **block = calloc(1, sizeof(max_align_t) + count * size);
    if (!block)
        fail("calloc", "out of memory");
    *block = last;
    last = block;
    return (char *)block + sizeof(max_align_t);
}

char *text(const char *format, ...)
{
    char line[MAX_TEXT];
    va_list values;
    va_start(values, format);
    const int length = vsnprintf(line, sizeof line, format, values);
    va_end(values);
    if (length < 0 || length >= MAX_TEXT)
        fail("the text is too long", format);
    return memcpy(allocate((size_t)length + 1, 1), line, (size_t)length);
}

char *read_whole(const char *path)
{
    char *content = allocate(MAX_FILE + 1, 1);
    FILE *file = fopen(path, "rb");
    if (!file || fread(content, 1, MAX_FILE, file) == MAX_FILE || fclose(file) != 0)
        fail("cannot read", path);
    return content;
}

double cpu_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

size_t random_below(size_t bound)
{
    static uint64_t state = 1;
    state = state * UINT64_C(6364136223846793005) + 1;
    return (size_t)((state >> 32) * bound >> 32);
}

process_cost run_process(const char *command)
{
    char *words[MAX_WORDS + 1] = {strtok(text("%s", command), "|")};
    for (size_t count = 1; count < MAX_WORDS && (words[count] = strtok(NULL, "|"));)
        count++;
    (void)fflush(stdout);
    const pid_t child = fork();
    if (child == 0) {
        const int sink = open("/dev/null", O_WRONLY);
        const int errors = open(ERRORS, O_WRONLY | O_CREAT | O_TRUNC, S_IRUSR | S_IWUSR);
        if (sink >= 0 && errors >= 0 && dup2(sink, STDOUT_FILENO) >= 0 &&
            dup2(errors, STDERR_FILENO) >= 0 && words[0])
            execvp(words[0], words);
        _exit(EXIT_FAILURE);
    }
    int status = 0;
    struct rusage usage;
    if (wait4(child, &status, 0, &usage) != child || status != 0)
        fail(text("%s failed", command), read_whole(ERRORS));
    return (process_cost){(double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                              (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) * 1e-6,
                          (double)usage.ru_maxrss * 1024};
}

double process_seconds(const void *command)
{
    return run_process(command).seconds;
}

double process_bytes(const void *command)
{
    return run_process(command).peak_bytes;
}

double fixed_bytes(const void *bytes)
{
    return *(const double *)bytes;
}

static int compare_numbers(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double quartile(double *values, size_t count, size_t which)
{
    qsort(values, count, sizeof *values, compare_numbers);
    return values[(count - 1) * which / 4];
}

static const char *cost_text(double cost, cost_unit unit)
{
    if (unit == INSTRUCTIONS)
        return text("%.0f M instructions", cost / 1e6);
    if (unit == BYTES)
        return cost < 1e6 ? text("%.0f B", cost) : text("%.1f MiB", cost / (1 << 20));
    if (cost < 1e-6)
        return text("%.1f ns", cost * 1e9);
    return cost < 1e-3 ? text("%.1f us", cost * 1e6) : text("%.1f ms", cost * 1e3);
}

bool is_wanted(const char *work)
{
    const char *only = getenv("BENCH_ONLY");
    return !only || strstr(work, only);
}

void compare(comparison row, contender ours, contender peer)
{
    if (!is_wanted(row.work))
        return;
    double our_costs[MAX_ROUNDS];
    double peer_costs[MAX_ROUNDS];
    double ratios[MAX_ROUNDS];
    for (size_t round = 0; round < row.rounds; round++) {
        our_costs[round] = ours.cost(ours.input);
        peer_costs[round] = peer.cost(peer.input);
        ratios[round] = row.kind == FASTER ? peer_costs[round] / our_costs[round]
                                           : our_costs[round] / peer_costs[round];
    }
    const double our_cost = quartile(our_costs, row.rounds, 2);
    const double peer_cost = quartile(peer_costs, row.rounds, 2);
    const double ratio = row.kind == FASTER ? peer_cost / our_cost : our_cost / peer_cost;
    const bool holds = row.kind == FASTER ? ratio >= row.target : ratio <= row.target;
    printf("| %s | %s | %s | %s | %s | %s %s | %s |\n", row.work, cost_text(our_cost, row.unit),
           cost_text(peer_cost, row.unit),
           text("%.*fx %s", ratio < 10 ? 2 : 0, ratio, row.kind == FASTER ? "faster" : "of it"),
           text("%.*f to %.*f", ratio < 10 ? 2 : 0, quartile(ratios, row.rounds, 1),
                ratio < 10 ? 2 : 0, quartile(ratios, row.rounds, 3)),
           text("%gx", row.target), row.kind == FASTER ? "or more" : "or less",
           holds ? "holds" : "MISSED");
    (void)fflush(stdout);
}
