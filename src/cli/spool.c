/* An output too large to hold in memory waits in a nameless temporary file until it is whole. */
#include "output.h"

#include <errno.h>

enum { LARGE = 32 << 20, PIECE = 64 << 10 };

static void close_spool(void *file)
{
    (void)fclose(file);
}

static FILE *spool_of(const job *job)
{
    return job->release == close_spool ? job->resource : NULL;
}

void spool_if_large(job *job, buffer *out)
{
    if (out->count < LARGE)
        return;
    FILE *file = spool_of(job) ? spool_of(job) : tmpfile();
    job->resource = file;
    job->release = file ? close_spool : NULL;
    if (!file || fwrite(out->items, 1, out->count, file) != out->count || fflush(file) != 0)
        job_fail(job, JOB_UNWRITABLE, "cannot hold the output in a temporary file: %s",
                 strerror(errno));
    out->count = 0;
    out->items[0] = '\0';
}

content content_of(job *job, const buffer *out)
{
    return (content){spool_of(job), buffer_text(out)};
}

bool content_visit(content whole, bool take(void *context, clb_text piece), void *context)
{
    if (whole.start && fseek(whole.start, 0, SEEK_SET) != 0)
        return false;
    while (whole.start && !feof(whole.start)) {
        char piece[PIECE];
        const size_t length = fread(piece, 1, sizeof piece, whole.start);
        if (ferror(whole.start) || !take(context, clb_slice(piece, length)))
            return false;
    }
    return take(context, whole.rest);
}
