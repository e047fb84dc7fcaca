/* The facts that have been stated of each overload, before they are packed. */
#ifndef LOAD_MODEL_FACT_STORE_H
#define LOAD_MODEL_FACT_STORE_H

#include "base/base.h"
#include "clbuiltins/facts.h"
#include "yaml/yaml_tree.h"

/* The facts of all groups, numbered from 0 without gaps. */
#define FIELD_INDEX(id, key, kind, reach, number) FIELD_##id,
#define GROUP_FIELD_INDEXES(id, object, facts) facts(FIELD_INDEX)
typedef enum { CLB_FACT_GROUPS(GROUP_FIELD_INDEXES) FIELD_COUNT } field_index;

/* What facts.h says of each. */
typedef struct {
    const char *name;
    clb_fact_key key;
    clb_fact_kind kind;
    clb_fact_reach reach;
} field_info;

extern const field_info field_infos[FIELD_COUNT];

static inline clb_fact_key key_of_field(field_index field)
{
    return field_infos[field].key;
}

static inline uint32_t group_bit(field_index field)
{
    return CLB_WITH(key_of_field(field) / CLB_GROUP_KEYS);
}

/* A bit for each field. */
typedef uint64_t field_set;
_Static_assert(FIELD_COUNT <= 64, "a field_set is too small");
#define FIELD_BIT(field) ((field_set)1 << (field))

/* An index into fact_store.values. 0 is the absent value. */
typedef uint32_t value_id;

typedef struct {
    clb_text text;
    const uint32_t *numbers;
    size_t count;
} fact_value;

/* A value, and the text that gave it. */
typedef struct {
    value_id value;
    const node *origin;
} statement;

/* An index into fact_store.statements. 0 states nothing. */
typedef uint32_t statement_id;

/* By overload. It may end with the last one that has the fact. */
typedef VECTOR(statement_id) fact_column;

typedef struct {
    VECTOR(fact_value) values;
    map value_ids;
    VECTOR(statement) statements;
    map statement_ids;
    map unions; /* from two statements of a set to the one that has the words of both */
    fact_column columns[FIELD_COUNT];
    map enumerations[FIELD_COUNT]; /* from a name to its number */
    map enumerator_numbers;        /* from a field's number to the first name that has it, plus 1 */
} fact_store;

void fact_store_open(job *job, fact_store *store);

/* A value that has no numbers. */
value_id text_value(job *job, fact_store *store, clb_text text);

/* Values with the same text and numbers get one id. The numbers are copied. */
value_id numbered_value(job *job, fact_store *store, fact_value value);

statement_id statement_of(job *job, fact_store *store, value_id value, const node *origin);

static inline statement_id stated(const fact_store *store, field_index field, size_t overload)
{
    return overload < store->columns[field].count ? store->columns[field].items[overload] : 0;
}

static inline fact_value value_of(const fact_store *store, statement_id id)
{
    return store->values.items[store->statements.items[id].value];
}

/* Makes a column at least `count` long. */
void extend_column(job *job, fact_store *store, field_index field, size_t count);

/* Replaces what was stated before. */
static inline void store_fact(job *job, fact_store *store, field_index field, size_t overload,
                              statement_id id)
{
    fact_column *column = &store->columns[field];
    if (overload > column->count)
        extend_column(job, store, field, overload);
    if (overload == column->count)
        APPEND(job, *column, id);
    else
        column->items[overload] = id;
}

#endif
