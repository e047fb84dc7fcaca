/* As much of C's punctuation as it takes to split a pasted call. */
#ifndef QUERY_TOKENS_H
#define QUERY_TOKENS_H

#include "base/base.h"

/* Drops comments, attributes, a final semicolon and the space around; a no-break space becomes a
 * plain one. */
clb_text without_decoration(job *job, clb_text text);

/* What stands between the `(` that starts the text and its `)`, or the end if there is none. */
clb_text inside_parentheses(clb_text text);

/* Like text_cut, but passes over quotes, parentheses and a block's braces. */
clb_text cut_outermost(clb_text *rest, char separator);

static inline clb_text cut_argument(clb_text *rest)
{
    return cut_outermost(rest, ',');
}

/* A word, a quoted literal, a comment or one other byte. It is empty at the end. */
clb_text cut_token(clb_text *rest);

bool has_word(clb_text text, const char *word);

#endif
