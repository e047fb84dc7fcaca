/* Passing over the bundled files' functions whose names no overlay uses.
 *
 * A caller that has the built-in tables needs only what the overlays add, but that must still be
 * checked against the library. So a first reading learns the overlays' names, and a second reads
 * the library's functions of those names. */
#ifndef LOAD_TEMPLATE_FILTER_H
#define LOAD_TEMPLATE_FILTER_H

#include "expand.h"

typedef struct name_filter {
    map names;
} name_filter;

/* Notes a name that the file being read declares. */
void filter_learn(model *model, clb_text name);

/* Whether no expansion of a function's name is wanted, as far as its first letters tell. */
bool filter_drops_all(const model *model, const template *name);

/* Whether the present expansion of a function's name is not wanted. */
bool filter_drops(expansion *each, template *name);

#endif
