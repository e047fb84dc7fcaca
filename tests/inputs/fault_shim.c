/* Preloaded into a program to make one thing go wrong, as the environment asks:
 * - FAIL_ALLOCATION=N fails the Nth allocation, and creates the file `failed` if there is one;
 * - SIGNAL_IN_WRITE=N raises signal N halfway through each write to a file that the program opened;
 * - FAIL_RENAME makes every rename fail. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for RTLD_NEXT */

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <getopt.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define NEXT(function) ((__typeof__(function) *)dlsym(RTLD_NEXT, #function))

static long allocations_left;

static void stop_failing(void)
{
    allocations_left = 0;
}

/* Allocations count from the reading of options to the exit. Those before and after belong to a
 * sanitizer or to gcov. */
static void start_failing(void)
{
    static bool has_started;
    const char *number = getenv("FAIL_ALLOCATION");
    if (!has_started && number && atexit(stop_failing) == 0)
        allocations_left = strtol(number, NULL, 10);
    has_started = true;
    unsetenv("LD_PRELOAD"); /* gperf is not under test */
}

static bool is_doomed(void)
{
    if (allocations_left == 0 || --allocations_left > 0)
        return false;
    const int mark = creat("failed", 0600);
    if (mark >= 0)
        close(mark);
    errno = ENOMEM;
    return true;
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's names are reserved */
int getopt_long_only(int argc, char *const *argv, const char *letters, const struct option *known,
                     int *index)
{
    start_failing();
    return NEXT(getopt_long_only)(argc, argv, letters, known, index);
}

void *malloc(size_t size)
{
    static void *(*real)(size_t);
    real = real ? real : NEXT(malloc);
    return is_doomed() ? NULL : real(size);
}

void *realloc(void *old, size_t size)
{
    static void *(*real)(void *, size_t);
    real = real ? real : NEXT(realloc);
    return is_doomed() ? NULL : real(old, size);
}

ssize_t write(int descriptor, const void *bytes, size_t size)
{
    const char *number = getenv("SIGNAL_IN_WRITE");
    if (!number || descriptor <= STDERR_FILENO)
        return NEXT(write)(descriptor, bytes, size);
    const ssize_t written = NEXT(write)(descriptor, bytes, (size + 1) / 2);
    (void)raise((int)strtol(number, NULL, 10));
    return written;
}

int rename(const char *old, const char *new)
{
    errno = EIO;
    return getenv("FAIL_RENAME") ? -1 : NEXT(rename)(old, new);
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
