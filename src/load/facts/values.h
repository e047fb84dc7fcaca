/* Reading the value of a fact from text. */
#ifndef LOAD_FACTS_VALUES_H
#define LOAD_FACTS_VALUES_H

#include "load/model/model.h"

/* Reads `text`, which is the node's own or an expansion of it. An error, like an empty text, gives
 * the absent value. */
value_id read_value(model *model, field_index field, const node *origin, clb_text text);

/* The same for a value that is no fact of an overload. It cannot be of the kind NAME or NAMES. */
value_id read_plain_value(model *model, clb_fact_kind kind, const node *origin, clb_text text);

/* Checks for an anchor or a URL, with nothing that could end a link. */
bool expect_link(job *job, const node *origin, clb_text link);

/* Reads the `enumerations` of a file. */
void read_enumerations(model *model, const node *map);

#endif
