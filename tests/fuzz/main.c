/* libFuzzer's entry points. `--target=NAME` chooses the parser; libFuzzer passes over it. */
#include "fuzz.h"

#include "base/bounds.h"

#include <sanitizer/common_interface_defs.h>
#include <stdio.h>
#include <stdlib.h>

static const struct {
    const char *option;
    fuzz_target *run;
} targets[] = {
    {"--target=template", fuzz_template}, {"--target=gate", fuzz_gate},
    {"--target=overlay", fuzz_overlay},   {"--target=tblgen", fuzz_tblgen},
    {"--target=query", fuzz_query},       {"--target=symbol", fuzz_symbol},
    {"--target=flags", fuzz_flags},       {"--target=symbol_list", fuzz_symbol_list},
    {"--target=device", fuzz_device},     {"--target=types", fuzz_types},
    {"--target=module", fuzz_module},     {"--target=signature", fuzz_signature},
};

typedef struct {
    job job;
    clb_text input;
} trial;

static fuzz_target *chosen;
static job lasting;
const catalog *small_catalog;

/* Standard error is closed to the targets, so this goes the way of a sanitizer's report. */
_Noreturn void broken(const char *promise, const char *file, int line)
{
    char report[1024];
    (void)snprintf(report, sizeof report, "%s:%d: a promise is broken: %s", file, line, promise);
    __sanitizer_report_error_summary(report);
    abort();
}

source *small_library(job *job)
{
    return source_of(job, "small.yaml", small_catalog->sources.items[0]->text);
}

static void load_small(void *job)
{
    source *file = source_read(job, TEST_ROOT "/tests/inputs/small.yaml", MAX_YAML_BYTES);
    small_catalog = load_selected(job, &file, 1, CLB_WITH_ALL);
}

/* NOLINTNEXTLINE(readability-non-const-parameter): the signature is libFuzzer's */
int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    for (size_t index = 0; index < COUNT(targets) && *argc > 1; index++) {
        if (strcmp((*argv)[1], targets[index].option) == 0)
            chosen = targets[index].run;
    }
    if (!chosen) {
        (void)fputs("the first argument must be --target=NAME; mk/fuzz.mk has the names\n", stderr);
        exit(EXIT_FAILURE);
    }
    PROMISE(job_run(&lasting, load_small, &lasting) == JOB_OK);
    return 0;
}

static void run_trial(void *context)
{
    trial *self = context;
    chosen(&self->job, self->input);
}

/* A refusal must say why, in text that is safe to show. */
static void check_errors(void *context)
{
    job *job = context;
    PROMISE(strstr(job_messages(job, CLB_ERROR), "error: "));
    for (clb_text rest = text_of(job_messages(job, CLB_ERROR)); rest.data;) {
        const clb_text line = text_cut(&rest, '\n');
        buffer shown = {0};
        buffer_add_printable(job, &shown, line);
        PROMISE(clb_same_text(buffer_text(&shown), line));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    trial self = {.job = {.program = "fuzz"}, .input = {(const char *)data, size}};
    const job_status status = job_run(&self.job, run_trial, &self);
    PROMISE(status != JOB_NO_MEMORY);
    if (status != JOB_OK)
        job_run(&self.job, check_errors, &self.job);
    job_free(&self.job);
    return 0;
}
