/* Input files, and errors that point into them. */
#ifndef BASE_SOURCE_H
#define BASE_SOURCE_H

#include "bounds.h"
#include "buffer.h"

typedef struct {
    const char *path;
    clb_text text;
    VECTOR(size_t) line_starts; /* filled by the first error */
    struct {
        uint32_t line, column;
        size_t byte;
    } cursor; /* the last place quoted, so that errors on a long line do not each count from its
                 start */
} source;

/* Both count from 1, and columns count characters. */
typedef struct {
    source *source;
    uint32_t line, column;
} place;

/* Reads a whole file, or standard input for "-". Aborts if it is unreadable or too large. */
source *source_read(job *job, const char *path, size_t max_bytes);
source *source_of(job *job, const char *path, clb_text text);

/* The text from a place to the end of its line. */
clb_text source_rest_of_line(job *job, place at);

/* Where a byte of the file is. */
place source_place_of(job *job, source *source, size_t offset);

/* Moves a place on to where a word first starts, if that is by the end of line `last_line`. */
bool source_find(job *job, place *found, uint32_t last_line, clb_text word);

/* Reports an error with its source line and a caret. One format is reported once for a place,
 * however many expansions meet it. Returns whether this was the first time. */
bool report(job *job, place at, const char *format, ...) PRINTF_LIKE(3, 4);

/* For a caller that tells errors apart by more than their place. */
void report_again(job *job, place at, const char *format, ...) PRINTF_LIKE(3, 4);

void report_note(job *job, place at, const char *format, ...) PRINTF_LIKE(3, 4);
_Noreturn void report_fatal(job *job, place at, const char *format, ...) PRINTF_LIKE(3, 4);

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

#endif
