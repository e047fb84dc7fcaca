/* Stating facts of overloads, where they are declared or in an annotation. */
#ifndef LOAD_FACTS_STATE_H
#define LOAD_FACTS_STATE_H

#include "load/template/expand.h"

/* The facts that a group and the groups around it give. NULL where they give none. */
typedef struct {
    const node *texts[FIELD_COUNT];
} fact_texts;

/* Adds the keys that give facts in a group, each after a space. */
void put_fact_keys(job *job, buffer *keys);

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

/* States the filled facts of one overload. */
void state_facts(model *model, const fact_templates *facts, size_t overload);

/* Within one unit a fact has one value, or if it is a set, gathers them. A later unit overrides. */
void state_fact(model *model, field_index field, size_t overload, statement_id added);

#endif
