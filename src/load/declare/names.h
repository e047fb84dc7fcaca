/* Builtins, types, flags and constants all become identifiers of one OpenCL C program, so no two
 * may share a name, and none may take one of the language's. */
#ifndef LOAD_DECLARE_NAMES_H
#define LOAD_DECLARE_NAMES_H

#include "load/model/model.h"

typedef enum { NAME_BUILTIN, NAME_TYPE, NAME_FLAG, NAME_TAG, NAME_CONSTANT } name_use;

/* Whether an identifier is a keyword, a type or a vector of one. */
bool is_language_word(const model *model, clb_text word);

/* Checks a name that `origin` brings in. Another use of the same kind is the caller's to judge. */
bool expect_free_name(model *model, const node *origin, clb_text name, name_use use);

/* Where a builtin, a type or a flag of this name is declared. It has no source if there is none. */
place place_of_name(const model *model, clb_text name);

/* If the library gained the type after its first release, lets the declaration at
 * `by` take its name, and returns true. */
bool replace_added_type(model *model, const base *type, place by);

#endif
