#include "base.h"

#include <errno.h>
#include <iconv.h>
#include <stdio.h>

enum { READ_SIZE = 8 * 1024 };

static void close_file(void *file)
{
    if (file != stdin)
        (void)fclose(file);
}

static _Noreturn void fail_to_read(job *job, const char *path)
{
    const char *cause = strerror(errno);
    const place whole = {source_of(job, path, text_of("")), 0, 0};
    report(job, CLB_CODE_FAILURE, whole, "cannot read the file: %s", cause);
    job_abort(job, JOB_UNREADABLE);
}

source *source_read(job *job, const char *path, size_t max_bytes)
{
    const bool is_stdin = strcmp(path, "-") == 0;
    FILE *file = is_stdin ? stdin : fopen(path, "rb");
    if (!file)
        fail_to_read(job, path);
    job->release = close_file;
    job->resource = file;
    buffer bytes = {0};
    while (!feof(file) && bytes.count <= max_bytes) {
        RESERVE(job, bytes, READ_SIZE);
        bytes.count += fread(bytes.items + bytes.count, 1, READ_SIZE, file);
        if (ferror(file))
            fail_to_read(job, path);
    }
    job_release(job);

    source *read = source_of(job, is_stdin ? "<stdin>" : path, clb_slice("", 0));
    read->is_on_disk = !is_stdin;
    if (bytes.count > max_bytes)
        report_fatal(job, CLB_CODE_LIMIT, (place){read, 1, 1},
                     "the file is larger than the limit of %zu MiB", max_bytes >> 20);
    read->text = buffer_text(&bytes);
    return read;
}

bool source_decode(job *job, source *file)
{
    if (!text_starts_with(file->text, "\xff\xfe") && !text_starts_with(file->text, "\xfe\xff"))
        return true;
    char *raw = (char *)job_copy(job, file->text).data;
    size_t raw_left = file->text.length;
    size_t room = 2 * raw_left;
    char *const decoded = NEW(job, char, room + 1);
    char *end = decoded;
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if ((intptr_t)converter != -1) {
        iconv(converter, &raw, &raw_left, &end, &room);
        iconv_close(converter);
    }
    file->text = text_between(decoded, end);
    file->is_utf16 = true;
    return raw_left == 0;
}
