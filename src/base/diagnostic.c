#include "base.h"

diagnostic diagnostic_of(job *job, clb_code code, clb_severity severity, place at,
                         const char *format, va_list values)
{
    diagnostic record = {.code = code, .severity = severity, .at = at, .hint = "", .note = ""};
    va_list again;
    va_copy(again, values);
    const clb_text whole = vformat_text(job, format, again);
    va_end(again);
    record.message = whole.data;
    const char *mark = strchr(format, *HINT);
    if (mark) {
        /* The format says where the hint starts, since a user's text could hold the mark too. */
        const clb_text message =
            vformat_text(job, job_copy(job, text_between(format, mark)).data, values);
        record.message = message.data;
        record.hint = whole.data + message.length + 1;
    }
    return record;
}

static void add(job *job, diagnostic record)
{
    diagnostic *kept = NEW(job, diagnostic, 1);
    *kept = record;
    APPEND(job, job->diagnostics, kept);
}

static void count_error(job *job, place at)
{
    job->status = JOB_INVALID;
    if (++job->error_count > MAX_ERRORS)
        report_fatal(job, CLB_CODE_LIMIT, at, "stopping at the limit of %d errors", MAX_ERRORS);
}

static bool is_first_report(job *job, place at, const char *format)
{
    if (!job->reported)
        job->reported = NEW(job, map, 1);
    const uint64_t key[] = {(uintptr_t)at.source, at.line, at.column, (uintptr_t)format};
    bool is_new = false;
    map_get(job, job->reported, 0, BYTES(key), &is_new);
    return is_new;
}

#define ADD_FORMATTED(job, code, severity, at, format)                                             \
    do {                                                                                           \
        va_list values;                                                                            \
        va_start(values, format);                                                                  \
        const diagnostic record = diagnostic_of(job, code, severity, at, format, values);          \
        va_end(values);                                                                            \
        add(job, record);                                                                          \
    } while (0)

bool report(job *job, clb_code code, place at, const char *format, ...)
{
    if (!is_first_report(job, at, format))
        return false;
    count_error(job, at);
    ADD_FORMATTED(job, code, CLB_ERROR, at, format);
    return true;
}

bool report_warning(job *job, clb_code code, place at, const char *format, ...)
{
    if (job->warning_count > MAX_WARNINGS || !is_first_report(job, at, format))
        return false;
    if (++job->warning_count <= MAX_WARNINGS) {
        ADD_FORMATTED(job, code, CLB_WARNING, at, format);
        return true;
    }
    const clb_text last = format_text(job, "only the first %d warnings are shown", MAX_WARNINGS);
    add(job, (diagnostic){CLB_CODE_LIMIT, CLB_WARNING, at, last.data, "", {0}, ""});
    return false;
}

void report_again(job *job, clb_code code, place at, const char *format, ...)
{
    count_error(job, at);
    ADD_FORMATTED(job, code, CLB_ERROR, at, format);
}

void report_note(job *job, place at, const char *format, ...)
{
    diagnostic *latest = job->diagnostics.items[job->diagnostics.count - 1];
    va_list values;
    va_start(values, format);
    latest->note = vformat_text(job, format, values).data;
    va_end(values);
    latest->related = at;
}

_Noreturn void report_fatal(job *job, clb_code code, place at, const char *format, ...)
{
    ADD_FORMATTED(job, code, CLB_ERROR, at, format);
    job_abort(job, JOB_INVALID);
}

_Noreturn void job_fail(job *job, job_status status, const char *format, ...)
{
    ADD_FORMATTED(job, CLB_CODE_FAILURE, CLB_ERROR, (place){0}, format);
    job_abort(job, status);
}

_Noreturn void report_limit(job *job, place at, size_t limit, const char *what)
{
    report_fatal(job, CLB_CODE_LIMIT, at, "too many %s: the limit is %zu", what, limit);
}

static void render_line(job *job, buffer *out, place at, const char *kind, const char *message,
                        const char *hint)
{
    buffer line = {0};
    if (at.line > 0)
        buffer_printf(job, &line, "%s:%u:%u: ", at.source->path, at.line, at.column);
    else if (at.source || job->program)
        buffer_printf(job, &line, "%s: ", at.source ? at.source->path : job->program);
    buffer_printf(job, &line, "%s: %s%s%s", kind, message, AFTER_MESSAGE(hint));
    buffer_add_printable(job, out, buffer_text(&line));
    buffer_put(job, out, "\n");
    if (at.line > 0)
        source_quote(job, out, at);
}

void diagnostic_render(job *job, buffer *out, const diagnostic *record)
{
    render_line(job, out, record->at, record->severity == CLB_ERROR ? "error" : "warning",
                record->message, record->hint);
    if (record->related.source)
        render_line(job, out, record->related, "note", record->note, "");
}

typedef struct {
    job *job;
    clb_severity severity;
    buffer out;
} rendering;

static void render_all(void *context)
{
    rendering *self = context;
    for (size_t index = 0; index < self->job->diagnostics.count; index++) {
        if (self->job->diagnostics.items[index]->severity == self->severity)
            diagnostic_render(self->job, &self->out, self->job->diagnostics.items[index]);
    }
}

const char *job_messages(job *job, clb_severity severity)
{
    rendering all = {.job = job, .severity = severity};
    if (job->status == JOB_NO_MEMORY || job_run(job, render_all, &all) == JOB_NO_MEMORY)
        return severity == CLB_ERROR ? "error: out of memory\n" : "";
    return buffer_text(&all.out).data;
}

void forget_diagnostics(job *job, const struct job *before)
{
    job->status = before->status;
    job->diagnostics.count = before->diagnostics.count;
    job->error_count = before->error_count;
    job->warning_count = before->warning_count;
    job->reported = NULL;
}
