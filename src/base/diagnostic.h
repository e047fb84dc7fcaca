/* Errors and warnings. Each is a record, which becomes text only when the work is over. */
#ifndef BASE_DIAGNOSTIC_H
#define BASE_DIAGNOSTIC_H

#include "clbuiltins/load.h"
#include "source.h"

typedef struct diagnostic {
    clb_code code;
    clb_severity severity;
    place at;            /* no source if it has no place; line 0 for a file as a whole */
    const char *message; /* what is wrong */
    const char *hint;    /* how to mend it, or "" */
    place related;       /* another place that bears on it; no source if there is none */
    const char *note;    /* what is at that place */
} diagnostic;

/* In a format below, separates the message from the hint: "unknown key '%s'" HINT "write '%s'". */
#define HINT "\037"

/* Reports an error. One format is reported once for a place, however many expansions of a
 * prototype meet it. Returns whether this was the first time. */
bool report(job *job, clb_code code, place at, const char *format, ...) PRINTF_LIKE(4, 5);

/* The same for a warning, which does not stop the work. */
bool report_warning(job *job, clb_code code, place at, const char *format, ...) PRINTF_LIKE(4, 5);

/* Reports an error even if the same format was reported at the place. */
void report_again(job *job, clb_code code, place at, const char *format, ...) PRINTF_LIKE(4, 5);

/* Gives the latest diagnostic its related place. */
void report_note(job *job, place at, const char *format, ...) PRINTF_LIKE(3, 4);

/* These report an error and abort. job_fail is for one that has no place in a file. */
_Noreturn void report_fatal(job *job, clb_code code, place at, const char *format, ...)
    PRINTF_LIKE(4, 5);
_Noreturn void job_fail(job *job, job_status status, const char *format, ...) PRINTF_LIKE(3, 4);
_Noreturn void report_limit(job *job, place at, size_t limit, const char *what);

/* Reports that input is past a limit, and aborts, if `count` is above `limit`. */
static inline void check_limit(job *job, place at, size_t count, size_t limit, const char *what)
{
    if (count > limit)
        report_limit(job, at, limit, what);
}

/* Counts steps against MAX_WORK, so that no input takes long. */
static inline void spend(job *job, place at, size_t steps)
{
    job->work += steps;
    check_limit(job, at, job->work, MAX_WORK, "steps to expand and check the data");
}

/* Takes back what was reported since `before`, an earlier copy of the job, and its status too. */
void forget_diagnostics(job *job, const struct job *before);

/* Makes a record without reporting it. */
diagnostic diagnostic_of(job *job, clb_code code, clb_severity severity, place at,
                         const char *format, va_list values) PRINTF_LIKE(5, 0);

/* Adds "file:line:column: error: message; hint", the quoted line, and the same for the note. */
void diagnostic_render(job *job, buffer *out, const diagnostic *record);

/* The job's diagnostics of one severity, as lines for standard error. Call it outside job_run. */
const char *job_messages(job *job, clb_severity severity);

/* The two arguments of "%s%s" that put a hint, if there is one, after a message. */
#define AFTER_MESSAGE(hint) (*(hint) != '\0' ? "; " : ""), (hint)

#endif
