/* --complete: what the scripts for bash and zsh ask. */
#ifndef QUERY_COMPLETE_H
#define QUERY_COMPLETE_H

#include "base/base.h"

#include <getopt.h>

/* `line` is a command line up to the cursor. Returns each text that could be appended to finish its
 * last word, one a line. There is none where a file's name is wanted. */
const char *list_completions(job *job, const struct option *options, const char *line);

#endif
