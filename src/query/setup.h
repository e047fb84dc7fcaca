/* From the options to a profile and its limits. */
#ifndef QUERY_SETUP_H
#define QUERY_SETUP_H

#include "options.h"
#include "session.h"

/* Warns on standard error, and aborts on a wrong value. */
void set_up_profile(session *session, const clb_tables *tables, const profile_options *options);

#endif
