/* Overloads go together if they need the same things, apart from what their types explain. */
#include "grouping.h"

#include "report/fold_rows.h"

/* The element types of an overload, or its widths. */
typedef struct {
    uint16_t values[MAX_SLOTS];
    gate_set needs;
} aspect;

typedef struct {
    gate_set own;
    aspect elements, widths;
    buffer shape; /* its types, with all vectors alike */
} signature;

static signature read_signature(const catalog *catalog, clb_overload overload)
{
    const clb_tables *tables = catalog->objects.tables;
    const clb_info info = clb_describe(tables, overload);
    signature read = {0};
    add_conditions(catalog, &read.own, info.gate);
    for (size_t slot = SLOT_RESULT; slot < SLOT_PARAMS + info.param_count; slot++) {
        clb_type type = slot_type(tables, overload, slot);
        read.elements.values[slot] = type.base;
        read.widths.values[slot] = type.width;
        if (is_element(tables, type.base))
            add_conditions(catalog, &read.elements.needs, clb_view_bases(tables)[type.base].gate);
        if (type.width > 0)
            add_rule_conditions(catalog, &read.widths.needs, (clb_type){.width = type.width});
        type.width = type.width > 0;
        buffer_add(catalog->job, &read.shape, BYTES(type));
    }
    return read;
}

/* An overload may exist where one of its types does not, as vload_half does without cl_khr_fp16.
 * Such types go into the key, which keeps them out of the variables, and explain nothing. */
static void pin_if_unneeded(const catalog *catalog, buffer *key, const gate_set *own, aspect *types)
{
    bool is_needed = true;
    for (size_t index = 0; index < types->needs.count; index++)
        is_needed &= conditions_imply(catalog, own, types->needs.items[index]);
    buffer_add(catalog->job, key, BYTES(is_needed));
    if (!is_needed) {
        buffer_add(catalog->job, key, BYTES(types->values));
        types->needs.count = 0;
    }
}

static clb_text with_conditions(job *job, clb_text start, const gate_set *conditions)
{
    buffer key = {0};
    buffer_add(job, &key, start);
    for (size_t index = 0; index < conditions->count; index++)
        buffer_add(job, &key, BYTES(conditions->items[index]));
    return buffer_text(&key);
}

void split_by_needs(const catalog *catalog, const overload_list *overloads, uint32_t *groups)
{
    /* An overload's group if its widths explain nothing, and if they explain all that they need. */
    typedef struct {
        uint32_t strict, lenient, shape;
    } choice;
    job *job = catalog->job;
    choice *choices = NEW(job, choice, overloads->count);
    map keys = {0};
    map shapes = {0};
    map ungated = {0}; /* the shapes and groups of overloads whose widths need nothing */
    for (size_t index = 0; index < overloads->count; index++) {
        signature read = read_signature(catalog, overloads->items[index]);
        buffer start = {0};
        buffer_add(job, &start, BYTES(groups[index]));
        pin_if_unneeded(catalog, &start, &read.own, &read.elements);
        pin_if_unneeded(catalog, &start, &read.own, &read.widths);
        const gate_set strict = other_conditions(job, &read.own, &read.elements.needs);
        const gate_set lenient = other_conditions(job, &strict, &read.widths.needs);
        choice *each = &choices[index];
        each->strict = map_intern(job, &keys, with_conditions(job, buffer_text(&start), &strict));
        each->lenient = map_intern(job, &keys, with_conditions(job, buffer_text(&start), &lenient));
        each->shape = map_intern(job, &shapes, buffer_text(&read.shape));
        if (read.widths.needs.count == 0)
            map_get(job, &ungated, each->shape, BYTES(each->strict), NULL);
    }

    /* Width 3 needs CL1.1. So does shuffle at every width, and there width 3 must stay with the
     * others. Either choice is exact. */
    for (size_t index = 0; index < overloads->count; index++) {
        const choice *each = &choices[index];
        const bool has_company = map_find(&ungated, each->shape, BYTES(each->strict)) != NULL;
        groups[index] = has_company ? each->strict : each->lenient;
    }
}
