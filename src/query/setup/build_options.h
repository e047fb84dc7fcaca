/* The options that a program gives to clBuildProgram or to Clang. */
#ifndef QUERY_BUILD_OPTIONS_H
#define QUERY_BUILD_OPTIONS_H

#include "query/options.h"

typedef VECTOR(char *) word_list;

/* Reads the build option that starts `words`, which ends in a NULL. Returns how many words it
 * takes, or 0 if it is no build option. -cl-std, -cl-ext and -target are left to the caller. */
int take_build_option(job *job, char *const *words, profile_options *profile);

/* The words of an argument that starts with an option. It may be a whole string of them. */
word_list split_options(job *job, const char *argument);

#endif
