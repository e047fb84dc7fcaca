/* From the overloads' forms to the object that leads from them to SPIR-V and back. */
#include "clb/spirv/forms.h"
#include "load/model/spirv_store.h"
#include "pack.h"

#include <stdlib.h>

enum { ENTRIES_IN_A_BUCKET = 4 };

static uint16_t class_of_base(const model *model, uint16_t index, bool is_wide)
{
    const clb_base_record *bases = clb_view_bases(model->output.objects.tables);
    index = is_wide ? bases[index].wide : bases[index].narrow;
    const clb_base_record *base = &bases[index];
    if (base->kind == CLB_KIND_ATOMIC || base->kind == CLB_KIND_ENUM)
        return class_of_base(model, base->element, is_wide);
    if (base->kind == CLB_KIND_VOID || base->kind == CLB_KIND_PLACEHOLDER)
        return CLB_BASE_OTHER;
    const bool is_integer = base->kind == CLB_KIND_SIGNED || base->kind == CLB_KIND_UNSIGNED;
    for (size_t at = 0; at < model->spirv->arrays.declarations.count; at++) {
        const clb_declaration_record *known = &model->spirv->arrays.declarations.items[at];
        if (is_integer ? known->op == CLB_OP_TYPE_INT && known->literals[0] == base->bits
                       : known->base == index)
            return known->base;
    }
    return CLB_BASE_OTHER;
}

static int order_opcodes(const void *left, const void *right)
{
    const clb_opcode_record *a = left;
    const clb_opcode_record *b = right;
    return a->op != b->op ? a->op - b->op : a->variant - b->variant;
}

/* Returns where each overload is in the tables, in the order of declaration. */
static clb_entry_record *add_overload_forms(model *model, spirv_arrays *out)
{
    job *job = model->job;
    clb_entry_record *places = NEW(job, clb_entry_record, model->overloads.count);
    RESERVE(job, out->overload_forms, model->overloads.count);
    for (size_t name = 0; name < model->sorted.count; name++) {
        const overload_list *own = &model->sorted.items[name];
        APPEND(job, out->first_overloads, (uint32_t)out->overload_forms.count);
        for (size_t place = 0; place < own->count; place++) {
            APPEND(job, out->overload_forms, model->spirv->overload_forms[own->members[place]]);
            places[own->members[place]] = (clb_entry_record){(uint16_t)name, (uint16_t)place};
        }
    }
    return places;
}

/* The types that the hash covers, and whether each is exactly what a lookup will bring. */
typedef struct {
    clb_type types[CLB_KEY_TYPES];
    bool is_fixed[CLB_KEY_TYPES];
    bool has_pointer_width;
} index_key;

static index_key key_of(const clb_spirv_view *view, clb_overload overload,
                        const clb_form_record *form)
{
    index_key key = {.is_fixed = {true, true, true}};
    const clb_operand_record *records = clb_result_of(view->spirv, form);
    for (size_t at = clb_implies_result(form->op); at < CLB_KEY_TYPES && at <= form->count; at++) {
        const clb_type type = key.types[at] = clb_operand_type(view, overload, form, &records[at]);
        const clb_base_record *base = &clb_view_bases(view->tables)[type.base];
        const bool has_no_type = records[at].kind == CLB_OPERAND_LITERAL ||
                                 (at == 0 && base->kind == CLB_KIND_VOID && !clb_is_pointer(type));
        key.is_fixed[at] =
            has_no_type || (clb_spirv_class(view, type.base) != CLB_BASE_OTHER &&
                            records[at].kind != CLB_OPERAND_OTHER &&
                            (!clb_is_pointer(type) || type.space != CLB_SPACE_DEFAULT));
        key.has_pointer_width |= base->narrow != base->wide;
    }
    for (size_t at = form->count + 1; at < CLB_KEY_TYPES; at++)
        key.is_fixed[at] = !(form->flags & CLB_FORM_VARIADIC);
    return key;
}

static uint32_t hash_of(const clb_spirv_view *view, const clb_form_record *form,
                        const index_key *key)
{
    const bool is_whole = key->is_fixed[0] && key->is_fixed[1] && key->is_fixed[2];
    return clb_spirv_hash(form->op, form->variant,
                          is_whole ? clb_type_code(view, key->types[0]) : 0,
                          key->is_fixed[1] ? clb_type_code(view, key->types[1]) : 0,
                          is_whole ? clb_type_code(view, key->types[2]) : 0);
}

typedef struct {
    clb_entry_record entry;
    uint32_t bucket;
} filed_entry;

typedef struct {
    model *model;
    clb_spirv_view narrow, wide;
    uint32_t mask;
    VECTOR(filed_entry) filed;
} indexer;

/* An overload whose hash depends on the pointer width is filed under both. */
static void file_overload(indexer *self, clb_entry_record entry, const clb_form_record *form)
{
    const clb_overload overload =
        clb_overload_at(entry.name, clb_set_of(self->wide.tables, entry.name)->first + entry.place);
    const index_key key = key_of(&self->wide, overload, form);
    const uint32_t bucket = hash_of(&self->wide, form, &key) & self->mask;
    APPEND(self->model->job, self->filed, (filed_entry){entry, bucket});
    const uint32_t other =
        key.has_pointer_width ? hash_of(&self->narrow, form, &key) & self->mask : bucket;
    if (other != bucket)
        APPEND(self->model->job, self->filed, (filed_entry){entry, other});
}

/* A bucket keeps the order in which its entries were filed. */
static void fill_buckets(const indexer *self, spirv_arrays *out)
{
    job *job = self->model->job;
    uint32_t *starts = NEW(job, uint32_t, self->mask + 2);
    for (size_t index = 0; index < self->filed.count; index++)
        starts[self->filed.items[index].bucket]++;
    for (uint32_t bucket = 1; bucket < self->mask + 2; bucket++)
        starts[bucket] += starts[bucket - 1];
    out->entries.items = NEW(job, clb_entry_record, self->filed.count);
    out->entries.count = self->filed.count;
    for (size_t index = self->filed.count; index-- > 0;)
        out->entries.items[--starts[self->filed.items[index].bucket]] =
            self->filed.items[index].entry;
    out->buckets.items = starts;
    out->buckets.count = self->mask + 2;
}

static void add_index(model *model, const clb_entry_record *places, spirv_arrays *out)
{
    const clb_tables *tables = model->output.objects.tables;
    const clb_spirv *so_far = lay_out_spirv(model->job, out);
    indexer self = {.model = model,
                    .narrow = clb_spirv_view_of(tables, so_far, 32),
                    .wide = clb_spirv_view_of(tables, so_far, 64)};
    while ((self.mask + (size_t)1) * ENTRIES_IN_A_BUCKET < model->overloads.count)
        self.mask = 2 * self.mask + 1;
    for (unsigned rank = 0; rank <= CLB_FORM_INDIRECT; rank += CLB_FORM_INDIRECT) {
        for (size_t index = 0; index < model->overloads.count; index++) {
            const uint16_t number = model->spirv->overload_forms[index];
            const clb_form_record *form = &out->forms.items[number];
            if (number != 0 && (form->flags & (CLB_FORM_INDIRECT | CLB_FORM_UNDESCRIBED)) == rank)
                file_overload(&self, places[index], form);
        }
    }
    fill_buckets(&self, out);
}

static void add_op_names(const model *model, spirv_arrays *out)
{
    const map *names = &model->facts.enumerations[FIELD_OP];
    for (size_t index = 0; index < names->entries.count; index++) {
        const map_entry *entry = &names->entries.items[index];
        const uint16_t key[] = {(uint16_t)entry->value, 0};
        if (entry->value != CLB_OP_EXT_INST && map_find(&model->spirv->opcodes, 0, BYTES(key)))
            continue;
        APPEND(model->job, out->op_names,
               (clb_op_name_record){(uint32_t)out->text.count, entry->value});
        for (size_t at = 0; at <= entry->length; at++)
            APPEND(model->job, out->text, entry->key[at]);
    }
}

void pack_spirv(model *model)
{
    spirv_arrays out = model->spirv->arrays;
    for (size_t index = 0; index < 2 * model->bases.count; index++)
        APPEND(model->job, out.classes, class_of_base(model, (uint16_t)(index / 2), index % 2));
    for (size_t index = 0; index < out.needs.count; index++)
        out.needs.items[index].gate = model->kept_gates.items[out.needs.items[index].gate];
    add_op_names(model, &out);
    if (out.opcodes.count > 0)
        qsort(out.opcodes.items, out.opcodes.count, sizeof *out.opcodes.items, order_opcodes);
    add_index(model, add_overload_forms(model, &out), &out);
    model->output.objects.spirv = lay_out_spirv(model->job, &out);
}
