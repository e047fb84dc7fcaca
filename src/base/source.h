/* The text of an input file, and places in it. */
#ifndef BASE_SOURCE_H
#define BASE_SOURCE_H

#include "bounds.h"
#include "buffer.h"

typedef struct {
    const char *path;
    clb_text text;
    uint32_t unit;     /* which of the files that the user named is or includes it, from 0 */
    const char *alias; /* the path as an `include` spells it; NULL if it was not included */
    bool is_utf16;     /* on disk; `text` is UTF-8 once the file is parsed */
    bool is_on_disk;   /* so that it can include others */
    bool is_bundled;   /* the files that it includes are supplied with it */
    uint32_t groups;   /* a bit for each group of facts that it states; all if it declares more */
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

source *source_of(job *job, const char *path, clb_text text);

/* The text from a place to the end of its line. */
clb_text source_rest_of_line(job *job, place at);

/* Where a byte of the file is. */
place source_place_of(job *job, source *source, size_t offset);

/* Moves a place on to where a word first starts, if that is by the end of line `last_line`. */
bool source_find(job *job, place *found, uint32_t last_line, clb_text word);

/* Adds the line around a place, and a caret under the place. */
void source_quote(job *job, buffer *out, place at);

#endif
