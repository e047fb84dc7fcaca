/* What the two programs share: reading options, standard output, and how they end. */
#ifndef CLI_USAGE_H
#define CLI_USAGE_H

#include "base/base.h"

#include <getopt.h>

enum { EXIT_REFUSED = 1, EXIT_TROUBLE = 2 };

/* getopt_long_only, but a wrong option aborts. `letters` must start with a colon. */
int next_option(job *job, int argc, char **argv, const char *letters, const struct option *known);

/* Writes and flushes standard output. Aborts if that fails. */
void print_text(job *job, clb_text text);

/* Warns at once of something that has no place in a file. The format may have a HINT. */
void print_warning(job *job, const char *format, ...) PRINTF_LIKE(2, 3);

/* Runs a program's work, prints its diagnostics and frees the job. Returns the job's status. */
job_status run_program(job *job, const char *name, void work(void *context), void *context);

#endif
