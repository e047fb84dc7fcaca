/* All that the files declare. Each pass adds to it, and `pack` turns it into tables. */
#ifndef LOAD_MODEL_MODEL_H
#define LOAD_MODEL_MODEL_H

#include "catalog.h"
#include "fact_store.h"

/* An index into model.gates. These include parts that no overload needs, so `pack` renumbers. */
typedef uint32_t gate_id;

/* The gate that follows CLB_ALWAYS. */
enum { GATE_NEVER = 1 };

/* What the solver assumes of the library. An overlay may have been written for an older one. */
typedef enum {
    LIBRARY_AS_IT_IS,
    LIBRARY_WITHOUT_ADDITIONS, /* each flag that is marked `added` is off */
    LIBRARY_STRICTER,          /* each of its rules may ask for more than it says */
    LIBRARY_VIEWS
} library_view;

typedef struct {
    clb_gate_op op;
    uint32_t left, right;
    uint32_t terms; /* with every shared part written out */
    uint8_t rule;   /* from 1 for an `or` that is a named gate or a `mandatory` of the library */
    uint8_t verdicts[LIBRARY_VIEWS][2]; /* the solver's answers, by pointer width; 0 until asked */
} gate_node;

/* A flag or a named gate. They may mention each other in any order, so each is read on demand. */
typedef struct {
    enum { SYMBOL_UNREAD, SYMBOL_READING, SYMBOL_READ } state;
    bool is_flag;
    uint32_t flag;
    const node *definition; /* a gate's text, or a flag's entry */
    place at;
    gate_id gate;
    clb_text name;
} gate_symbol;

typedef struct {
    clb_text name;
    gate_id gate;
    uint32_t twin;
    clb_version since, core;
    clb_preset preset;
    bool is_added;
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
    clb_text vector_name; /* what a width follows; empty if it has no vectors */
    clb_text clang; /* the member of Clang's ASTContext, or "typedef"; empty if Clang lacks it */
    gate_id gate;
    clb_base_record record; /* less its strings and its gate */
    bool is_typedef, is_added;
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
    clb_text name, triple;
    uint32_t pointer_bits;
    clb_text spaces[CLB_SPACE_GENERIC]; /* from CLB_SPACE_PRIVATE on */
    bool is_added;
    place at;
} target;

/* The members are those of a clb_triple_record. */
typedef struct {
    clb_text architectures, with, without, refusal, target;
} triple_rule;

typedef struct {
    clb_text name;
    clb_version version;
    uint32_t flag;
} language;

typedef struct {
    clb_text name;
    uint32_t minimum;
    gate_id gate;
    size_t first_pattern, pattern_count; /* in model.counted */
    bool is_added;
    place at;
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
    value_id names, constants; /* of CLB_FACT_PARAM_NAMES and CLB_FACT_CONSTANT_PARAMS */
    uint8_t count;
    uint8_t ellipsis; /* how many parameters come before `...` */
    bool has_placeholder, has_default_space;
} param_list;

typedef struct {
    uint32_t name, list;
    gate_id gate;
    uint32_t origin;   /* in model.origins */
    uint32_t previous; /* the overload of this name before it, plus 1 */
    uint16_t returns;
    uint8_t traits;
    bool has_collided; /* an error is already reported, so the shape check skips it */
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
} overload_list;

/* What a type becomes in LLVM IR and SYCL. */
enum {
    LOWERED_LLVM,
    LOWERED_TYPED,
    LOWERED_TARGET,
    LOWERED_MODES,
    LOWERED_DIMENSIONS,
    LOWERED_COUNT
};
typedef struct {
    uint16_t base, access;
    statement parts[LOWERED_COUNT];
} lowering;

/* What is said of a name that is no function's. */
enum {
    DESCRIBED_SUMMARY,
    DESCRIBED_LINK,
    DESCRIBED_KEYWORDS,
    DESCRIBED_DEPRECATED,
    DESCRIBED_COUNT
};
typedef struct {
    clb_text name;
    statement parts[DESCRIBED_COUNT];
} description;

/* ---- Constants and macros, and what the files say of sizes and headers ---- */

typedef struct {
    clb_definition defined; /* less its gates */
    gate_id gate, header_gate;
    uint32_t kept;     /* where the two gates are in model.kept_gates */
    uint32_t previous; /* the definition of this name before it, plus 1 */
    place at;
} definition;

typedef struct {
    clb_text name;
    clb_member_record record; /* less its name */
} struct_member;

/* The tags of constant_store.properties, whose keys are the names of types or targets. */
typedef enum {
    PROPERTY_ARGUMENT_ONLY,
    PROPERTY_HAS_MEMBERS,
    PROPERTY_HEADER_GATE, /* where it is in model.kept_gates */
    PROPERTY_NARROW_SPACES,
    PROPERTY_VECTOR_ALIGNMENT
} property;

typedef struct {
    VECTOR(definition) definitions;
    map names;                    /* to the last definition, plus 1 */
    VECTOR(definition) displaced; /* left out, since an overlay has the name */
    map displaced_names;
    VECTOR(struct_member) members;
    map properties;
    buffer header_text;
    VECTOR(const char *) reserved; /* patterns of names that Clang keeps for itself */
} constant_store;

/* ---- The whole ---- */

typedef struct model {
    job *job;
    source *file;          /* the one being read, or else the last */
    field_set read_fields; /* the other facts are passed over */
    struct replacements *replaced;
    struct name_filter *filter; /* NULL unless some functions are passed over */
    VECTOR(struct deferral) deferred;
    map deferred_names; /* to the last, plus 1 */
    size_t depth;       /* of declarations that are being read for the sake of others */
    clb_text specification;
    map registered; /* names of extensions */

    VECTOR(clb_version) versions;
    clb_version newest_version; /* of the library, without its overlays */
    VECTOR(target) targets;
    VECTOR(triple_rule) triples;
    VECTOR(language) languages;
    clb_defaults_record defaults;

    VECTOR(gate_node) gates;
    map gate_cache;
    VECTOR(gate_id) kept_gates; /* those that other objects use; pack_tables renumbers them */
    VECTOR(flag) flags;
    VECTOR(gate_symbol) symbols;
    map symbol_names;
    uint8_t rule_count; /* see gate_node.rule */

    VECTOR(base) bases;
    map base_names, manglings;
    map vector_names;              /* those of the family `vector` */
    const clb_tables *base_tables; /* enough for the runtime's type parser */
    rules implies, clang_needs, counted;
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
    VECTOR(const node *) origins;    /* the prototypes as written */
    VECTOR(overload) overloads;      /* as declared */
    VECTOR(uint32_t) last_overloads; /* of each name, plus 1 */
    bool has_lost_overloads;         /* to an error, so annotations need not match */
    VECTOR(shape) shapes;
    VECTOR(overload_list) sorted; /* by name */

    constant_store constants;
    struct clang_view *clang;
    struct spirv_store *spirv;
    fact_store facts;
    VECTOR(lowering) lowerings;
    VECTOR(description) descriptions;
    map described; /* their names, in the same order */

    catalog output;
} model;

/* A type's name less any "_t". */
static inline clb_text type_stem(clb_text name)
{
    const bool has_suffix = name.length > 2 && text_ends_with(name, "_t");
    return clb_slice(name.data, name.length - (has_suffix ? 2 : 0));
}

/* For an error that belongs to no one line. */
static inline place model_last_file(const model *model)
{
    return (place){model->file, 1, 1};
}

/* Whether a place is in the unit of the file being read. */
static inline bool is_in_this_unit(const model *model, place at)
{
    return at.source && at.source->unit == model->file->unit;
}

/* The latest overload of a name, plus 1, or 0 if it has none. */
static inline uint32_t last_overload(const model *model, uint32_t name)
{
    return name < model->last_overloads.count ? model->last_overloads.items[name] : 0;
}

static inline bool has_version(const model *model, clb_version version)
{
    for (size_t index = 0; index < model->versions.count; index++) {
        if (model->versions.items[index] == version)
            return true;
    }
    return false;
}

/* Returns the number of targets if none has the name. */
static inline size_t target_named(const model *model, clb_text name)
{
    size_t index = 0;
    while (index < model->targets.count && !clb_same_text(model->targets.items[index].name, name))
        index++;
    return index;
}

static inline place overload_place(const model *model, const overload *declared)
{
    return model->origins.items[declared->origin]->at;
}

static inline clb_type model_param(const model *model, const param_list *list, size_t index)
{
    return model->types.items[model->params.items[list->first + index]].type;
}

/* An overload's parameters, and after them its return type. */
static inline clb_type signature_type(const model *model, uint32_t list, uint16_t returns,
                                      size_t index)
{
    const param_list *params = &model->lists.items[list];
    return index < params->count ? model_param(model, params, index)
                                 : model->types.items[returns].type;
}

/* NULL if the name has none. It moves when another definition is added. */
static inline const definition *last_definition(const model *model, clb_text name)
{
    const map_entry *entry = map_find(&model->constants.names, 0, name);
    return entry ? &model->constants.definitions.items[entry->value - 1] : NULL;
}

/* The same for a value or a step that mentions a constant, which an overlay must not break by
 * taking the name. */
static inline const definition *mentioned_definition(const model *model, clb_text name)
{
    const definition *found = last_definition(model, name);
    const map_entry *displaced = map_find(&model->constants.displaced_names, 0, name);
    if (!displaced || (found && found->defined.constant != CLB_VARIABLE))
        return found;
    return &model->constants.displaced.items[displaced->value];
}

/* Asks for a gate to be in the tables. Returns where it is in model.kept_gates. */
static inline uint32_t keep_gate(model *model, gate_id gate)
{
    APPEND(model->job, model->kept_gates, gate);
    return (uint32_t)model->kept_gates.count - 1;
}

/* ---- Declarations that may mention each other in any order.
 *
 * A section's reader defers its declarations. Once every file of the unit has been seen, they are
 * read in order, except that one is read early if another needs it. */

/* `read` is called once, with a copy of the `size` bytes at `declaration`. */
void defer(model *model, clb_text name, void read(struct model *model, void *declaration),
           const void *declaration, size_t size);

/* The file of the first unread declaration of a name, or NULL. */
const source *file_that_defers(const model *model, clb_text name);

/* Reads the declarations of a name that are still unread. `at` is where it is needed. */
void read_early(model *model, clb_text name, place at);

void read_deferred(model *model);

/* ---- How the library gains a name without breaking an overlay that had declared it for itself.
 *
 * The library marks what it has gained since its first release. When a later file declares such a
 * name, the clash is recorded here, and the files are read again as if the library lacked it. */

/* Flags, types, builtins and constants share one space of names. */
typedef enum { REPLACED_IDENTIFIER, REPLACED_TARGET, REPLACED_LIMIT } replaced_kind;

typedef struct {
    clb_text name;
    place by, original;
} replacement;

typedef struct replacements {
    map names; /* to an index into `all` */
    VECTOR(replacement) all;
} replacements;

/* Lets the declaration at `by` take a name from the one at `original`, which the library gained
 * later. Returns false if the two are in one unit, so that the clash is an error. */
bool replace_addition(model *model, replaced_kind kind, clb_text name, place by, place original);

/* Whether a later unit has taken the name, so that the one being read must leave it out. */
bool is_replaced(const model *model, replaced_kind kind, clb_text name);

/* Whether a later unit has taken any name, so that what this one says of it may match nothing. */
bool has_lost_names(const model *model);

void warn_of_replacements(job *job, const replacements *replaced);

#endif
