#include "usage.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>

int next_option(job *job, int argc, char **argv, const char *letters, const struct option *known)
{
    const int code = getopt_long_only(argc, argv, letters, known, NULL);
    if (code != '?' && code != ':')
        return code;
    clb_text rest = text_of(argv[optind - 1]);
    const clb_text typed = text_cut(&rest, '=');
    if (code == ':')
        job_fail(job, JOB_MISUSED, "%.*s needs a value", QUOTED(typed));
    const size_t dashes = strspn(typed.data, "-");
    spelling nearest = spelling_of(clb_slice(typed.data + dashes, typed.length - dashes));
    for (; known->name; known++)
        spelling_offer(&nearest, text_of(known->name));
    if (nearest.distance == CLB_FAR)
        job_fail(job, JOB_MISUSED, "unknown option '%.*s'" HINT "--help lists the options",
                 QUOTED(typed));
    if (clb_same_text(nearest.nearest, nearest.typed))
        job_fail(job, JOB_MISUSED, "%.*s takes no value", QUOTED(typed));
    job_fail(job, JOB_MISUSED, "unknown option '%.*s'" HINT "did you mean '%.*s%.*s'?",
             QUOTED(typed), dashes > 1 ? 2 : 1, "--", WHOLE(nearest.nearest));
}

void print_text(job *job, clb_text text)
{
    if (fwrite(text.data, 1, text.length, stdout) == text.length && fflush(stdout) == 0)
        return;
    if (errno == EPIPE) /* the reader has seen enough, as `head` does, and needs no message */
        job_abort(job, JOB_UNWRITABLE);
    job_fail(job, JOB_UNWRITABLE, "cannot write to standard output: %s", strerror(errno));
}

void print_warning(job *job, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    const diagnostic record =
        diagnostic_of(job, CLB_CODE_SUSPECT, CLB_WARNING, (place){0}, format, values);
    va_end(values);
    buffer line = {0};
    diagnostic_render(job, &line, &record);
    (void)fputs(line.items, stderr);
}

job_status run_program(job *job, const char *name, void work(void *context), void *context)
{
    (void)signal(SIGXFSZ, SIG_IGN); /* a write then fails, and the exit status is ours */
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGCHLD, SIG_DFL); /* were it left ignored, gperf's status would be lost */
    job->program = name;
    job_run(job, work, context);
    (void)fputs(job_messages(job, CLB_WARNING), stderr);
    (void)fputs(job_messages(job, CLB_ERROR), stderr);
    const job_status status = job->status;
    job_free(job);
    return status;
}
