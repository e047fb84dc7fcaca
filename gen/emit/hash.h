/* The perfect hash of the names. clb/digest.h describes the scheme. */
#ifndef EMIT_HASH_H
#define EMIT_HASH_H

#include "base/job.h"

/* A copy of the tables that has a hash. */
const clb_tables *with_perfect_hash(job *job, const clb_tables *tables);

#endif
