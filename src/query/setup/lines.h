/* Reading the output of another tool, line by line. */
#ifndef QUERY_LINES_H
#define QUERY_LINES_H

#include "base/base.h"

/* Makes the file's text plain UTF-8. Aborts if it is no text, and says what was `expected`. */
void require_text(job *job, source *file, const char *expected);

/* A terminal's colours come along when grep or a log has added them. */
clb_text without_colours(job *job, clb_text text);

/* Cuts off a line and its end, which is LF, CR or both. */
clb_text cut_line(clb_text *rest);

/* Where a part of a line is, given where the line starts. */
place place_in_line(place start, clb_text line, clb_text part);

static inline clb_text text_after(clb_text text, size_t skipped)
{
    return clb_slice(text.data + skipped, text.length - skipped);
}

/* Cuts off the next run of letters, digits and underscores. It is empty at the end. */
clb_text cut_word(clb_text *rest);

/* Whether the word is one of those that cut_word gives. */
bool lists_name(clb_text list, clb_text word);

#endif
