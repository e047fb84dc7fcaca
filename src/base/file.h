/* Reading input files. */
#ifndef BASE_FILE_H
#define BASE_FILE_H

#include "diagnostic.h"

/* Reads a whole file, or standard input for "-". Aborts if it is unreadable or too large. */
source *source_read(job *job, const char *path, size_t max_bytes);

#endif
