/* The sections `layouts` and `base_header`: what is said of types and targets after they are
 * declared. */
#include "clb/types/type.h"
#include "declare.h"
#include "load/gates/gate.h"

enum { MAX_MEMBERS = 256, MAX_ELEMENTS = 65535, MAX_ALIGNMENT = 4096 };

static void set_property(model *model, property which, clb_text name, uint32_t value)
{
    map_get(model->job, &model->constants.properties, which, name, NULL)->value = value;
}

static uint32_t read_spaces(job *job, const node *words)
{
    uint32_t spaces = 0;
    if (!words || !expect(job, words, NODE_TEXT, "the cell"))
        return spaces;
    for (const char *rest = words->text.data; *rest != '\0';) {
        const clb_text word = clb_take_word(&rest);
        const unsigned space = clb_find_keyword(word, clb_private_space_name);
        if (space == CLB_SPACE_DEFAULT && word.length > 0)
            report(job, CLB_CODE_UNKNOWN, words->at, "unknown address space '%.*s'", QUOTED(word));
        spaces |= 1U << space;
    }
    return spaces;
}

static uint32_t read_alignment(job *job, const node *cell)
{
    uint32_t bytes = 0;
    if (cell && expect_number(job, cell, &bytes, "an alignment") &&
        (bytes == 0 || bytes > MAX_ALIGNMENT || (bytes & (bytes - 1)) != 0))
        report(job, CLB_CODE_FORM, cell->at, "an alignment is a power of two, up to %d",
               MAX_ALIGNMENT);
    return bytes;
}

static void read_target_sizes(model *model, const node *table)
{
    job *job = model->job;
    if (!expect_table(job, table, "name", "narrow_spaces vector_alignment"))
        return;
    const node *header = table->items[0];
    for (size_t index = 1; index < table->count; index++) {
        const node *cells = table->items[index];
        const node *name = expect_cell(job, header, cells, "name");
        if (!name)
            continue;
        spend(job, name->at, model->targets.count);
        /* An overlay that has taken a target's name most likely means the same machine. */
        if (target_named(model, name->text) == model->targets.count &&
            !is_replaced(model, REPLACED_TARGET, name->text))
            report(job, CLB_CODE_UNKNOWN, name->at, "unknown target '%.*s'", QUOTED(name->text));
        set_property(model, PROPERTY_NARROW_SPACES, name->text,
                     read_spaces(job, cell_of(header, cells, "narrow_spaces")));
        set_property(model, PROPERTY_VECTOR_ALIGNMENT, name->text,
                     read_alignment(job, cell_of(header, cells, "vector_alignment")));
    }
}

static void read_member(model *model, uint16_t owner, const node *header, const node *cells,
                        map *names)
{
    job *job = model->job;
    const node *name = expect_cell(job, header, cells, "name");
    const node *type = expect_cell(job, header, cells, "type");
    const node *count = cell_of(header, cells, "count");
    if (!name || !type || !expect_identifier(job, name, name->text, "a member"))
        return;
    bool is_new = false;
    map_get(job, names, 0, name->text, &is_new);
    if (!is_new)
        report(job, CLB_CODE_REDECLARED, name->at, "there is already a member '%.*s'",
               QUOTED(name->text));
    struct_member added = {name->text,
                           {.owner = owner, .base = expect_base(model, type, type->text)}};
    const clb_base_record *named = &model->bases.items[added.record.base].record;
    if (added.record.base != CLB_BASE_OTHER &&
        (!clb_is_arithmetic_kind(named->kind) || named->bits == 0))
        report(job, CLB_CODE_ILLEGAL_TYPE, type->at, "a member must be a scalar");
    if (count && expect_number(job, count, &added.record.count, "'count'"))
        check_limit(job, count->at, added.record.count, MAX_ELEMENTS, "elements in a member");
    constant_store *store = &model->constants;
    APPEND(job, store->members, added);
}

static uint16_t expect_opaque(model *model, const node *name)
{
    const uint16_t index = expect_base(model, name, name->text);
    const base *named = &model->bases.items[index];
    if (index == CLB_BASE_OTHER || (named->record.kind == CLB_KIND_OPAQUE && !named->is_typedef))
        return index;
    report(model->job, CLB_CODE_ILLEGAL_TYPE, name->at, "this must be an opaque type");
    return CLB_BASE_OTHER;
}

static void read_struct(model *model, const node *name, const node *table)
{
    job *job = model->job;
    const uint16_t owner = expect_opaque(model, name);
    if (owner == CLB_BASE_OTHER || !expect_table(job, table, "name type", "count"))
        return;
    if (!clb_text_is(model->bases.items[owner].clang, "typedef"))
        report(job, CLB_CODE_FORM, name->at,
               "only the base header can declare a struct with members" HINT
               "give the type `typedef` in the column `clang`");
    if (map_find(&model->constants.properties, PROPERTY_HAS_MEMBERS, name->text))
        report(job, CLB_CODE_REDECLARED, name->at, "this type already has members");
    set_property(model, PROPERTY_HAS_MEMBERS, name->text, true);
    check_limit(job, name->at, model->constants.members.count + table->count - 1, MAX_MEMBERS,
                "members of structs");
    map names = {0};
    for (size_t index = 1; index < table->count; index++)
        read_member(model, owner, table->items[0], table->items[index], &names);
}

void read_layouts(model *model, const node *map)
{
    if (!expect_keys(model->job, map, "targets structs arguments_only", "'layouts'"))
        return;
    if (node_get(map, "targets"))
        read_target_sizes(model, node_get(map, "targets"));
    const node *structs = node_get(map, "structs");
    if (structs && expect(model->job, structs, NODE_MAP, "'structs'")) {
        for (size_t index = 0; index < structs->count; index++)
            read_struct(model, node_key(structs, index), node_value(structs, index));
    }
    const node *types = node_get(map, "arguments_only");
    for (size_t index = 0; types && index < item_count(types); index++) {
        if (expect_opaque(model, item_at(types, index)) != CLB_BASE_OTHER)
            set_property(model, PROPERTY_ARGUMENT_ONLY, item_at(types, index)->text, true);
    }
}

static void widen_type(model *model, const node *name, const node *in_clang)
{
    const gate_id own = model->bases.items[expect_base(model, name, name->text)].gate;
    set_property(model, PROPERTY_HEADER_GATE, name->text,
                 keep_gate(model, read_header_gate(model, in_clang, own)));
}

gate_id read_header_gate(model *model, const node *in_clang, gate_id own)
{
    if (clb_text_is(in_clang->text, "always"))
        return CLB_ALWAYS;
    return clb_text_is(in_clang->text, "yes") ? own
                                              : gate_or(model, gate_read(model, in_clang), own);
}

void read_base_header(model *model, const node *map)
{
    job *job = model->job;
    if (!expect_keys(job, map, "types text", "'base_header'"))
        return;
    const node *types = node_get(map, "types");
    if (types && expect(job, types, NODE_MAP, "'types'")) {
        for (size_t index = 0; index < types->count; index++)
            widen_type(model, node_key(types, index), node_value(types, index));
    }
    const node *text = node_get(map, "text");
    if (text && model->file->unit > 0)
        report(job, CLB_CODE_FORM, text->at, "only a library can put code in the base header");
    else if (text && expect(job, text, NODE_TEXT, "'text'"))
        buffer_printf(job, &model->constants.header_text, "\n%s\n", text->text.data);
}
