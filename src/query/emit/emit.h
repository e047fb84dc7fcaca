/* --emit-spirv: a SPIR-V module that defines overloads under their symbols. Only the library's
 * public writer makes it. */
#ifndef QUERY_EMIT_EMIT_H
#define QUERY_EMIT_EMIT_H

#include "clbuiltins/spirv_writer.h"
#include "query/setup/session.h"

/* One function of the module. */
typedef struct {
    clb_overload overload;
    clb_text symbol;
    clb_spirv_value *params; /* their types, and the values of those that the function fixes */
    size_t count;
    clb_type returns;
} exported;

/* Appends the function, and exports it. */
clb_write_status write_function(clb_spirv_writer *writer, const clb_objects *library,
                                const exported *function);

/* The functions that the queries have named so far. */
typedef struct {
    uint32_t version;       /* as a module's header has it, or 0 for the lowest that serves */
    clb_spirv_writer trial; /* has written each function once, with room only for its index */
    VECTOR(exported) functions;
    map symbols; /* in the order of the functions */
} emission;

/* Reads "1.4". Aborts on anything but a version of SPIR-V. */
uint32_t spirv_version_of(job *job, const char *text);

/* Adds what a query names to the emission `context`. A refusal is printed, and clears all_ok. */
void add_to_emission(session *session, clb_text text, void *context);

clb_text write_module(const session *session, const emission *emission);

#endif
