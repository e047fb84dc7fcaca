/* From the options to a profile and its limits. */
#ifndef QUERY_SETUP_H
#define QUERY_SETUP_H

#include "query/options.h"
#include "query/session.h"

/* The session must have its library. Warns on standard error, and aborts on a wrong value. */
void set_up_profile(session *session, const profile_options *options);

#endif
