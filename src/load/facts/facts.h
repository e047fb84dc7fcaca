/* Reading the value of a fact, and stating it of an overload. */
#ifndef LOAD_FACTS_FACTS_H
#define LOAD_FACTS_FACTS_H

#include "load/template/template.h"

/* ---- Which facts a load reads ---- */

/* The facts of some groups, and those that the tables and the checks need. */
field_set fields_to_read(uint32_t groups);

/* The groups that must be read to make sense of some facts. */
uint32_t groups_to_read(field_set fields);

/* The facts whose keys stand before a colon anywhere in some YAML. It may give too many. */
field_set fields_in_text(clb_text yaml);

/* The facts that a key of a group gives: one, or for `instruction` all that are nested in it. */
field_set fields_of_key(clb_text key);

/* ---- Stating facts of overloads, where they are declared or in an annotation ---- */

/* The facts that a group and the groups around it give. NULL where they give none. */
typedef struct {
    const node *texts[FIELD_COUNT];
    bool has_unread; /* they give one that the load passes over */
} fact_texts;

/* Adds the keys that give facts in a group, each after a space. */
void put_fact_keys(job *job, buffer *keys);

/* A list in brackets means the same as its items in one text. Any other node is returned as it is.
 */
const node *as_text(job *job, clb_fact_kind kind, const node *value);

/* Overrides the inherited facts with a group's own. */
void read_fact_texts(model *model, const node *group, fact_texts *facts);

typedef struct {
    size_t count;
    field_index fields[FIELD_COUNT];
    template templates[FIELD_COUNT];
    statement_id filled[FIELD_COUNT];
} fact_templates;

void add_fact_templates(expansion *each, const fact_texts *facts, fact_templates *added);

/* Fills the facts for the present combination. */
void fill_facts(expansion *each, fact_templates *facts);

/* States the filled facts of one overload. Within one unit a fact has one value, or if it is a set,
 * gathers them. A later unit overrides. */
void state_facts(model *model, const fact_templates *facts, size_t overload);

/* ---- Reading the value of a fact from text ---- */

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
