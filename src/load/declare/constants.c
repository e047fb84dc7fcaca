/* The sections `constants` and `macros`. Each is a table, or a list of groups in which the `values`
 * share the other columns. */
#include "declare.h"

#include "clb/types/type.h"
#include "load/gates/gate.h"

enum { MAX_DEFINITIONS = UINT16_MAX, MAX_DEFINITIONS_OF_NAME = 64 };

#define MACRO_COLUMNS "requires in_clang clang_value"

/* A row of a table, or a group, from which its definitions take all but their names and values. */
typedef struct {
    model *model;
    const node *header; /* NULL for a group */
    const node *cells;
    bool is_typed;
    definition shared;
    const node *name, *value; /* of one definition */
} entry;

static const node *column(const entry *self, const char *key)
{
    const node *cell =
        self->header ? cell_of(self->header, self->cells, key) : node_get(self->cells, key);
    return cell && cell->kind != NODE_NULL ? cell : NULL;
}

static bool can_be_constant(const model *model, clb_type type)
{
    const unsigned kind = model->bases.items[type.base].record.kind;
    if (kind == CLB_KIND_OTHER || kind == CLB_KIND_PLACEHOLDER || kind == CLB_KIND_IMAGE ||
        (type.flags & CLB_PIPE))
        return false;
    return clb_is_pointer(type) || (type.flags == 0 && type.space == CLB_SPACE_DEFAULT &&
                                    kind != CLB_KIND_VOID && kind != CLB_KIND_ATOMIC);
}

static bool read_type(entry *self)
{
    model *model = self->model;
    clb_definition *defined = &self->shared.defined;
    const node *type = column(self, "type");
    const node *meant_for = column(self, "for");
    clb_text name;
    if (!type)
        report(model->job, CLB_CODE_FORM, self->cells->at, "a constant needs a 'type'");
    if (!type || !expect(model->job, type, NODE_TEXT, "a type") ||
        !parse_type(model, &(prototype_context){.origin = type}, type->text, &defined->type, &name))
        return false;
    if (name.length > 0 || !can_be_constant(model, defined->type)) {
        report(model->job, CLB_CODE_ILLEGAL_TYPE, type->at,
               "a constant cannot be of the type '%.*s'", QUOTED(type->text));
        return false;
    }
    const base *named = &model->bases.items[defined->type.base];
    const bool is_enum = named->record.kind == CLB_KIND_ENUM && !clb_is_pointer(defined->type);
    defined->kind = is_enum && !named->is_typedef ? CLB_DEFINES_ENUMERATOR : CLB_DEFINES_CONSTANT;
    if (meant_for)
        defined->value_of = expect_base(model, meant_for, meant_for->text);
    else if (!clb_is_pointer(defined->type) &&
             (named->is_typedef || !clb_is_builtin_kind(named->record.kind)))
        defined->value_of = defined->type.base;
    const uint16_t used = use_type(model, defined->type, type->at);
    self->shared.gate = gate_and(model, self->shared.gate, model->types.items[used].gate);
    return true;
}

static void read_provider(entry *self)
{
    definition *shared = &self->shared;
    const node *in_clang = column(self, "in_clang");
    shared->header_gate = shared->gate;
    if (!in_clang)
        return;
    shared->defined.provider = CLB_CLANG_HEADER;
    if (clb_text_is(in_clang->text, "predefined"))
        shared->defined.provider = CLB_CLANG_PREDEFINES;
    else
        shared->header_gate = read_header_gate(self->model, in_clang, shared->gate);
}

static bool read_shared(entry *self)
{
    model *model = self->model;
    self->shared = (definition){.gate = gate_read(model, column(self, "requires"))};
    if (self->is_typed && !read_type(self))
        return false;
    read_provider(self);
    const node *clang_value = column(self, "clang_value");
    if (clang_value && !expect_macro_text(model->job, clang_value))
        return false;
    self->shared.defined.header_expansion = clang_value ? clang_value->text.data : NULL;
    const place at = self->cells->at;
    if (!gate_check(model, self->shared.gate, at))
        return false;
    self->shared.kept = keep_gate(model, self->shared.gate);
    keep_gate(model, self->shared.header_gate);
    return gate_can_hold(model, self->shared.gate, 0, at);
}

/* Checks the "(a, b)" that follows a macro's name. */
static bool expect_params(job *job, const node *name, clb_text params)
{
    if (params.data[params.length - 1] != ')') {
        report(job, CLB_CODE_SYNTAX, name->at, "a macro's parameters must end with ')'");
        return false;
    }
    clb_text rest = text_trim(clb_slice(params.data + 1, params.length - 2));
    map seen = {0};
    for (size_t count = 0; rest.data && (rest.length > 0 || count > 0); count++) {
        const clb_text param = text_cut(&rest, ',');
        if (!expect_identifier(job, name, param, "a macro's parameter"))
            return false;
        if (map_intern(job, &seen, param) != count) {
            report(job, CLB_CODE_REDECLARED, name->at, "the macro has two parameters named '%.*s'",
                   QUOTED(param));
            return false;
        }
    }
    return expect_characters(job, name, " (),");
}

/* The library's own NULL is a keyword too, and its macro for a flag gives that flag a value. */
static bool claim_name(model *model, const node *origin, clb_text name)
{
    const place other = place_of_name(model, name);
    if (model->file->unit == 0 && !map_find(&model->base_names, 0, name))
        return expect_identifier(model->job, origin, name, "a constant");
    if (!other.source || other.source->unit == 0 || is_in_this_unit(model, other))
        return expect_free_name(model, origin, name, NAME_CONSTANT);
    /* An overlay that had the name before there were constants may come before a vendor's file. */
    if (report_warning(model->job, CLB_CODE_REPLACED, origin->at,
                       "an earlier overlay declares '%.*s', so this constant is left out",
                       QUOTED(name)))
        report_note(model->job, other, "the other declaration is here");
    return false;
}

/* A name may have several definitions in one unit, if no profile has two of them. */
static bool can_follow(model *model, const definition *added, const definition *earlier)
{
    const clb_text name = text_of(added->defined.name);
    if (replace_addition(model, REPLACED_IDENTIFIER, name, added->at, earlier->at))
        return true;
    for (size_t count = 2; earlier; count++) {
        check_limit(model->job, added->at, count, MAX_DEFINITIONS_OF_NAME,
                    "definitions of one name");
        if (gate_can_hold(model, gate_and(model, added->header_gate, earlier->header_gate), 0,
                          added->at)) {
            if (report(model->job, CLB_CODE_REDECLARED, added->at,
                       "'%.*s' is already defined, under a gate that can hold with this one",
                       QUOTED(name)))
                report_note(model->job, earlier->at, "the other definition is here");
            return false;
        }
        earlier =
            earlier->previous ? &model->constants.definitions.items[earlier->previous - 1] : NULL;
    }
    return true;
}

static bool read_definition_value(entry *self, const node *name, const node *value,
                                  clb_definition *defined)
{
    job *job = self->model->job;
    const bool has_value = value && value->kind != NODE_NULL;
    if (has_value && !expect_macro_text(job, value))
        return false;
    const node *clang_value = column(self, "clang_value");
    if ((has_value && !can_be_preprocessed(job, value, defined->params)) ||
        (clang_value && !can_be_preprocessed(job, clang_value, defined->params)))
        return false;
    defined->value = defined->expansion = has_value ? value->text.data : "";
    if (!self->is_typed) {
        defined->kind = has_value ? CLB_DEFINES_MACRO : CLB_DEFINES_NAME;
        return true;
    }
    if (text_trim(text_of(defined->value)).length > 0)
        return read_constant_value(self->model, value, defined);
    report(job, CLB_CODE_FORM, name->at, "the constant '%.*s' needs a value", QUOTED(name->text));
    return false;
}

/* Whether a later unit has the name. Clang's header then still has the library's definition. */
static bool is_taken_later(const entry *self, clb_text name)
{
    const model *model = self->model;
    if (!is_replaced(model, REPLACED_IDENTIFIER, name))
        return false;
    const replacements *replaced = model->replaced;
    const map_entry *taken = map_find(&replaced->names, REPLACED_IDENTIFIER, name);
    if (self->shared.defined.provider == CLB_CLANG_HEADER)
        report_warning(model->job, CLB_CODE_SUSPECT, replaced->all.items[taken->value].by,
                       "Clang's opencl-c-base.h defines '%.*s' too, so this declaration will not "
                       "work beside it" HINT "choose another name, or use --emit=base-header",
                       QUOTED(name));
    return true;
}

static void define(model *model, void *declaration)
{
    entry *self = declaration;
    job *job = model->job;
    const node *spelled = self->name;
    spend(job, spelled->at, 64);
    const size_t length = self->is_typed ? spelled->text.length : strcspn(spelled->text.data, "(");
    const clb_text name = job_copy(job, clb_slice(spelled->text.data, length));
    const clb_text params = text_skip(spelled->text, length);
    definition added = self->shared;
    added.at = spelled->at;
    added.defined.name = name.data;
    added.defined.params = params.data;
    const bool is_displaced = is_taken_later(self, name) || !claim_name(model, spelled, name);
    if ((params.length > 0 && !expect_params(job, spelled, params)) ||
        !read_definition_value(self, spelled, self->value, &added.defined))
        return;
    constant_store *store = &model->constants;
    if (is_displaced) {
        map_get(job, &store->displaced_names, 0, name, NULL)->value =
            (uint32_t)store->displaced.count;
        APPEND(job, store->displaced, added);
        return;
    }
    const definition *earlier = last_definition(model, name);
    if (earlier && !can_follow(model, &added, earlier))
        return;
    check_limit(job, added.at, store->definitions.count + 1, MAX_DEFINITIONS,
                "constants and macros");
    map_entry *last = map_get(job, &store->names, 0, name, NULL);
    added.previous = last->value;
    APPEND(job, store->definitions, added);
    last->value = (uint32_t)store->definitions.count;
}

static void defer_definition(entry *self, const node *name, const node *value)
{
    self->name = name;
    self->value = value;
    if (name && expect(self->model->job, name, NODE_TEXT, "a constant's name"))
        defer(self->model, name->text, define, self, sizeof *self);
}

static void read_table(entry *self, const node *table)
{
    job *job = self->model->job;
    if (!expect_table(job, table, self->is_typed ? "name type value" : "name value",
                      self->is_typed ? "for " MACRO_COLUMNS : MACRO_COLUMNS))
        return;
    self->header = table->items[0];
    for (size_t index = 1; index < table->count; index++) {
        self->cells = table->items[index];
        if (read_shared(self))
            defer_definition(self, expect_cell(job, self->header, self->cells, "name"),
                             column(self, "value"));
    }
}

static void read_group(entry *self, const node *group)
{
    job *job = self->model->job;
    if (!expect_keys(job, group,
                     self->is_typed ? "values type for " MACRO_COLUMNS : "values " MACRO_COLUMNS,
                     "a group of constants"))
        return;
    self->cells = group;
    const node *values = column(self, "values");
    if (!values)
        report(job, CLB_CODE_FORM, group->at,
               "the group lacks 'values'" HINT "they are a map from each name to its value");
    if (!values || !expect(job, values, NODE_MAP, "'values'") || !read_shared(self))
        return;
    for (size_t index = 0; index < values->count; index++)
        defer_definition(self, node_key(values, index), node_value(values, index));
}

static void read_definitions(model *model, const node *section, bool is_typed)
{
    entry self = {.model = model, .is_typed = is_typed};
    if (item_count(section) > 0 && item_at(section, 0)->kind != NODE_MAP) {
        read_table(&self, section);
        return;
    }
    for (size_t index = 0; index < item_count(section); index++)
        read_group(&self, item_at(section, index));
}

void read_constants(model *model, const node *section)
{
    read_definitions(model, section, true);
}

void read_macros(model *model, const node *section)
{
    read_definitions(model, section, false);
}
