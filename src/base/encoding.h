/* Text files that were not saved as UTF-8. */
#ifndef BASE_ENCODING_H
#define BASE_ENCODING_H

#include "source.h"

/* If the file starts with UTF-16's byte order mark, as one from PowerShell does, replaces its text
 * with UTF-8 and sets `is_utf16`. Returns false if only the start of it could be decoded. */
bool source_decode(job *job, source *file);

#endif
