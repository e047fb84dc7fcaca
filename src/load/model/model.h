/* All that the files declare. Each pass adds to it, and `pack` turns it into tables. */
#ifndef LOAD_MODEL_MODEL_H
#define LOAD_MODEL_MODEL_H

#include "base/bounds.h"
#include "base/map.h"
#include "yaml/tree.h"
#include "clbuiltins/tables.h"

/* An index into model.gates. These include parts that no overload needs, so `pack` renumbers. */
typedef uint32_t gate_id;

typedef struct {
    clb_gate_op op;
    uint32_t left, right;
    uint32_t terms;      /* with every shared part written out */
    uint8_t verdicts[2]; /* whether it can hold with pointers of 32 and of 64 bits; 0 until asked */
} gate_node;

/* A flag or a named gate. They may mention each other in any order, so each is read on demand. */
typedef struct {
    enum { SYMBOL_UNREAD, SYMBOL_READING, SYMBOL_READ } state;
    bool is_flag;
    uint32_t flag;
    const node *definition; /* a gate's text, or a flag's entry */
    place at;
    gate_id gate;
} gate_symbol;

typedef struct {
    clb_text name;
    gate_id gate;
    uint32_t twin;
    clb_version since;
    clb_preset preset;
} flag;

typedef struct row {
    clb_text name;
    const node *header, *cells; /* NULL for an item of a plain list */
    const struct row *type;     /* the row of the type with this name, whose columns follow it */
    gate_id gate;
} row;

typedef VECTOR(row) set;

typedef struct {
    clb_text name, mangled;
    clb_text clang; /* the member of Clang's ASTContext, or "typedef"; empty if Clang lacks it */
    gate_id gate;
    clb_base_record record; /* less its strings and its gate */
    bool is_typedef;
    const row *row;
    place at;
} base;

typedef struct {
    clb_pattern_record pattern;
    gate_id gate;
    clb_text word; /* a capability, or the macro that Clang needs */
} rule;

typedef VECTOR(rule) rules;

typedef struct {
    clb_text name;
    uint32_t pointer_bits;
    clb_text spaces[CLB_SPACE_GENERIC]; /* from CLB_SPACE_PRIVATE on */
} target;

typedef struct {
    clb_text name;
    uint32_t minimum;
    gate_id gate;
    size_t first_pattern, pattern_count; /* in model.counted */
} limit;

typedef struct {
    clb_type type;
    gate_id gate;
    gate_id qualifier_gate; /* less what the base needs */
} used_type;

enum { NO_ELLIPSIS = 0xff };

/* The text between a prototype's parentheses. */
typedef struct {
    uint32_t first; /* in model.params */
    gate_id gate;
    uint16_t names; /* a string of the notes */
    uint8_t count;
    uint8_t ellipsis; /* how many parameters come before `...` */
    bool has_placeholder, has_default_space;
} param_list;

typedef struct {
    uint32_t name, list;
    gate_id gate;
    uint32_t origin; /* in model.origins */
    uint16_t returns, note;
    uint8_t traits;
    bool has_collided; /* which has been reported, so it need not be found a misfit too */
} overload;

typedef struct {
    uint32_t name, list;
    uint16_t returns;
    size_t base_count; /* a shape knows nothing of later types */
    uint32_t previous; /* the shape of this name before it, plus 1 */
} shape;

/* A name and its overloads, as indexes into model.overloads, in the order of the tables' rows. */
typedef struct {
    clb_text name;
    uint32_t *members;
    size_t count, loose;
} overload_set;

typedef struct model {
    job *job;
    VECTOR(source *) sources;
    clb_text specification;

    VECTOR(clb_version) versions;
    VECTOR(target) targets;

    VECTOR(gate_node) gates;
    map gate_cache;
    VECTOR(flag) flags;
    VECTOR(gate_symbol) symbols;
    map symbol_names;
    size_t symbol_depth;

    VECTOR(base) bases;
    map base_names, manglings;
    const clb_tables *base_tables; /* enough for the runtime's type parser */
    rules implies, capabilities, clang_needs, counted;
    VECTOR(limit) limits;
    map limit_names;

    VECTOR(const struct variable *) sets;
    map set_names, inline_sets;
    size_t set_rows;

    VECTOR(used_type) types;
    map type_numbers, lost_types;
    VECTOR(struct spelled_type) spelled;
    map return_spellings, param_spellings, list_spellings; /* to an index plus 1; 0 if in error */
    VECTOR(uint16_t) params;
    VECTOR(param_list) lists;

    map keywords, names, collisions;
    VECTOR(const node *) origins; /* the prototypes as written */
    VECTOR(overload) overloads;   /* as declared */
    VECTOR(shape) shapes;
    VECTOR(overload_set) sorted; /* by name */

    map strings, notes;
    VECTOR(clb_lowering_record) lowerings;

    const clb_tables *tables;
    const clb_notes *packed_notes;
} model;

/* Loads the library and then its overlays. Aborts the job if there is any error. */
model *model_load(job *job, source *const *files, size_t count);

/* Finds the same errors, and is quicker for making no tables. */
void model_check(job *job, source *const *files, size_t count);

/* A type's name less any "_t". */
static inline clb_text type_stem(clb_text name)
{
    const bool has_suffix = name.length > 2 && memcmp(name.data + name.length - 2, "_t", 2) == 0;
    return clb_slice(name.data, name.length - (has_suffix ? 2 : 0));
}

/* For an error that belongs to no one line. */
static inline place model_last_file(const model *model)
{
    return (place){model->sources.items[model->sources.count - 1], 1, 1};
}

static inline clb_type model_param(const model *model, const param_list *list, size_t index)
{
    return model->types.items[model->params.items[list->first + index]].type;
}

#endif
