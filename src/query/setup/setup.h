/* From the options to a profile and its limits. */
#ifndef QUERY_SETUP_H
#define QUERY_SETUP_H

#include "query/options.h"
#include "query/session.h"

/* The session must have its library. Warns on standard error, and aborts on a wrong value. */
void set_up_profile(session *session, const profile_options *options);

/* A program with no -cl-std is built as its device's newest 1.x, and so a profile starts there.
 * Code that is already compiled has no such bound, and this lifts it. */
void move_to_newest_version(session *session);

#endif
