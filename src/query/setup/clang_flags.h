/* --clang-flags: the options under which Clang's driver builds as the profile would. */
#ifndef QUERY_PROFILE_CLANG_FLAGS_H
#define QUERY_PROFILE_CLANG_FLAGS_H

#include "query/session.h"

/* Warns of each part of the profile that Clang cannot be told. */
void print_clang_flags(const session *session);

#endif
