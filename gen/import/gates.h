/* TableGen's lists of macros and its versions, as the text of gates. "" always holds. */
#ifndef IMPORT_GATES_H
#define IMPORT_GATES_H

#include "importer.h"

/* Reads a record's Extension, less the flags that `given` already demands. Returns why it cannot
 * be a gate, or NULL. */
const char *read_extension(importer *import, const node *record, gate_id given, clb_text *gate);

/* The same for a Builtin's MinVersion and MaxVersion. */
const char *read_version_range(importer *import, const node *record, clb_text *gate);

/* Joins two such gates with `and`, leaving out repeats. */
clb_text both_gates(importer *import, clb_text a, clb_text b);

#endif
