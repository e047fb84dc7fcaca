/* Writing a user's text so that it stays text. */
#ifndef BASE_ESCAPE_H
#define BASE_ESCAPE_H

#include "buffer.h"

/* Adds text with control characters and broken UTF-8 replaced, so that it is safe to show. */
void buffer_add_printable(job *job, buffer *out, clb_text text);

/* Adds a JSON string, quotes included. */
void buffer_add_json(job *job, buffer *out, clb_text text);

#endif
