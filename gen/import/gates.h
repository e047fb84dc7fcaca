/* TableGen's lists of macros and its versions, as the text of gates. "" always holds. */
#ifndef IMPORT_GATES_H
#define IMPORT_GATES_H

#include "importer.h"

/* The macros of a record's Extension, separated by spaces. */
clb_text macros_of(const dump *dump, const node *record);

/* Reads those, less the flags that the library's gate `given` already demands. Returns why they
 * cannot be a gate, or NULL. */
const char *read_macro_list(importer *import, clb_text macros, clb_gate given, clb_text *gate);

/* The same for a Builtin's MinVersion and MaxVersion. */
const char *read_version_range(importer *import, const node *record, clb_text *gate);

/* Joins two such gates with `and`, leaving out repeats. */
clb_text both_gates(importer *import, clb_text a, clb_text b);

#endif
