/* The options that a program gives to clBuildProgram or to Clang. */
#ifndef QUERY_BUILD_OPTIONS_H
#define QUERY_BUILD_OPTIONS_H

#include "query/options.h"

typedef VECTOR(char *) word_list;

/* Reads the build option that starts `words`, which ends in a NULL. Returns how many words it
 * takes, or 0 if it is no build option. -cl-std, -cl-ext and -target are left to the caller. */
int take_build_option(job *job, char *const *words, profile_options *profile);

/* Adds a command's argument. One that holds a whole string of build options is split. */
void add_argument(job *job, word_list *words, char *argument);

#endif
