/* The JSON of constants and macros, which builtin-query and --emit=json share. */
#ifndef REPORT_JSON_CONSTANTS_H
#define REPORT_JSON_CONSTANTS_H

#include "base/base.h"
#include "base/objects.h"

/* Adds one as an object. */
void json_definition(job *job, buffer *out, const clb_tables *tables,
                     const clb_definition *defined);

/* Adds the library's as a list, with one on each line. */
void json_definitions(job *job, buffer *out, const object_set *library);

#endif
