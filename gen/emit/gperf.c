#include "emit.h"

#include "clb/names/digest.h"

#include <errno.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

enum { MAX_OUTPUT = 1 << 20, READ_SIZE = 16 * 1024, MAX_WEIGHT = 8192 };

/* With an alphabet for each position, gperf gives each digit of each position its own value. */
static const char alphabets[CLB_WEIGHTS + 1] = "ABCDEFGH"
                                               "IJKLMNOP"
                                               "abcdefghijklmnop";

static const char *gperf_program(void)
{
    const char *program = getenv("GPERF");
    return program && *program != '\0' ? program : "gperf";
}

/* The keys fit in the pipe, so they are written before gperf starts and nothing can deadlock. */
static pid_t start_gperf(job *job, clb_text input, int *output)
{
    int to[2];
    int from[2];
    if (pipe(to) != 0 || pipe(from) != 0 ||
        write(to[1], input.data, input.length) != (ssize_t)input.length)
        job_fail(job, JOB_TOOL_FAILED, "cannot make a pipe for gperf: %s", strerror(errno));
    close(to[1]);
    char *const arguments[] = {(char *)gperf_program(), "-k1-3", "-n", "-j1", NULL};
    pid_t process = 0;
    posix_spawn_file_actions_t actions;
    int error = posix_spawn_file_actions_init(&actions);
    error = error ? error : posix_spawn_file_actions_adddup2(&actions, to[0], STDIN_FILENO);
    error = error ? error : posix_spawn_file_actions_adddup2(&actions, from[1], STDOUT_FILENO);
    error = error ? error : posix_spawn_file_actions_addclose(&actions, from[0]);
    error =
        error ? error : posix_spawnp(&process, arguments[0], &actions, NULL, arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    close(to[0]);
    close(from[1]);
    if (error != 0)
        job_fail(job, JOB_TOOL_FAILED,
                 "cannot run gperf ('%s'): %s" HINT "install it, or set GPERF to its path",
                 arguments[0], strerror(error));
    *output = from[0];
    return process;
}

static const char *output_of(job *job, pid_t process, int output)
{
    buffer text = {0};
    for (ssize_t length = 1; length > 0 && text.count < MAX_OUTPUT;) {
        RESERVE(job, text, READ_SIZE + 1);
        length = read(output, text.items + text.count, READ_SIZE);
        text.count += length > 0 ? (size_t)length : 0;
    }
    text.items[text.count] = '\0';
    close(output);
    if (text.count >= MAX_OUTPUT) {
        kill(process, SIGKILL);
        waitpid(process, NULL, 0);
        job_fail(job, JOB_TOOL_FAILED, "gperf ('%s') wrote far too much", gperf_program());
    }
    int status = 0;
    if (waitpid(process, &status, 0) == process && status != 0)
        job_fail(job, JOB_TOOL_FAILED, "gperf ('%s') failed with %s %d", gperf_program(),
                 WIFEXITED(status) ? "exit status" : "signal",
                 WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status));
    return text.items;
}

/* Reads `asso_values[] = {...}`, which has a value for each byte. Those not there stay 0. */
static void read_values(const char *output, unsigned long values[UINT8_MAX + 1])
{
    const char *at = strstr(output, "asso_values[]");
    at = at ? strchr(at, '{') : NULL;
    for (size_t byte = 0; at && byte <= UINT8_MAX; byte++) {
        values[byte] = strtoul(at + 1, NULL, 10);
        at = strchr(at + 1, ',');
    }
}

size_t weight_of_key(const uint16_t *weights, uint16_t key)
{
    size_t sum = 0;
    for (unsigned position = 0; position < CLB_KEY_DIGITS; position++)
        sum += weights[clb_weight_index(key, position)];
    return sum;
}

void gperf_start(job *job, gperf_run *run)
{
    if (run->count == 0) /* which gperf refuses */
        return;
    buffer input = {0};
    for (size_t index = 0; index < run->count; index++) {
        for (unsigned position = 0; position < CLB_KEY_DIGITS; position++)
            buffer_put_char(job, &input, alphabets[clb_weight_index(run->keys[index], position)]);
        buffer_put_char(job, &input, '\n');
    }
    run->process = start_gperf(job, buffer_text(&input), &run->output);
}

void gperf_finish(job *job, const gperf_run *run, uint16_t *weights)
{
    if (run->count == 0)
        return;
    const uint16_t *keys = run->keys;
    unsigned long values[UINT8_MAX + 1] = {0};
    read_values(output_of(job, run->process, run->output), values);

    /* A digit that no key has keeps the weight 0, where gperf's own would only widen the table. */
    map sums = {0};
    for (size_t index = 0; index < run->count; index++) {
        for (unsigned position = 0; position < CLB_KEY_DIGITS; position++) {
            const size_t at = clb_weight_index(keys[index], position);
            weights[at] = (uint16_t)(values[(unsigned char)alphabets[at]] % MAX_WEIGHT);
        }
        const size_t sum = weight_of_key(weights, keys[index]);
        if (map_intern(job, &sums, BYTES(sum)) != index)
            job_fail(job, JOB_TOOL_FAILED, "gperf ('%s') did not write a perfect hash",
                     gperf_program());
    }
}
