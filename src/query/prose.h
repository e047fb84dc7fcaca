/* Text for people: styles, wrapped lines, and facts under their labels. */
#ifndef QUERY_PROSE_H
#define QUERY_PROSE_H

#include "session.h"

typedef enum { STYLE_BOLD = 1, STYLE_RED = 31, STYLE_YELLOW = 33, STYLE_CYAN = 36 } text_style;

/* Adds text that is safe to show, in a style if the session has colour. */
void put_styled(const session *session, buffer *out, text_style style, clb_text text);

/* Where a line may end: at any space, or only between the items of a list. */
typedef enum { BREAK_WORDS, BREAK_ITEMS } line_breaks;

/* Adds the text to the current line, and continues it on further lines with that indent. */
void put_wrapped(const session *session, buffer *out, size_t indent, line_breaks breaks,
                 clb_text text);

/* Adds a line with a label, unless the value is empty. Empties the value. */
void put_fact(const session *session, buffer *out, const char *label, buffer *value);

typedef VECTOR(clb_text) text_list;

/* Adds the items with commas between them, and ends the line. */
void put_items(const session *session, buffer *out, size_t indent, const text_list *list);

/* The same after a label, unless there are none. */
void put_list(const session *session, buffer *out, const char *label, const text_list *list);

/* Adds "CL3.0 on spir64". */
void put_profile(const session *session, buffer *out);

/* Adds "1 name" or "2 names". */
void put_count(job *job, buffer *out, size_t count, const char *noun);

#endif
