/* Warnings about a profile's options: those that have no effect, and those that make it a guess. */
#ifndef QUERY_PROFILE_SETUP_WARNINGS_H
#define QUERY_PROFILE_SETUP_WARNINGS_H

#include "query/options.h"
#include "query/session.h"

/* Only the names of features have two underscores in a row. */
static inline bool names_feature(const char *list)
{
    return strstr(list, "__") != NULL;
}

/* A clb_flag_warning whose context is the session. */
void warn_of_flag(void *context, clb_text flag, clb_version since);

/* Call it once the session's profile is complete. */
void warn_of_settings(const session *session, const profile_options *options);

#endif
