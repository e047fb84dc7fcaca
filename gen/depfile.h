/* A dependency rule that both Make and Ninja read. */
#ifndef GEN_DEPFILE_H
#define GEN_DEPFILE_H

#include "base/base.h"

/* Standard input is left out. Aborts on a name that Make cannot read back. */
clb_text depfile_rule(job *job, const char *target, const char *const *inputs, size_t count);

#endif
