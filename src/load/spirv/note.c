/* The first release's short statement of an image function's SPIR-V: the key `spirv` of a file, and
 * the members of clb_note. A file's key becomes an instruction, and an instruction fills the note.
 */
#include "clb/types/type.h"
#include "spirv.h"

static bool names_are_known(const map *enumeration, const char *rest)
{
    while (*rest != '\0') {
        if (!map_find(enumeration, 0, clb_take_word(&rest)))
            return false;
    }
    return true;
}

/* Whether the key decides a fact, which is so unless the same file or a later one states it. */
static bool key_decides(const model *model, const node *key, field_index field, size_t overload)
{
    const node *origin = fact_origin(model, field, overload);
    return !origin || origin->at.source->unit < key->at.source->unit;
}

void translate_spirv_key(model *model, size_t overload, clb_text capabilities)
{
    fact_store *store = &model->facts;
    const node *key = fact_origin(model, FIELD_IMAGE_OP, overload);
    const clb_text op = fact_value_of(model, FIELD_IMAGE_OP, overload).text;
    const map_entry *known = map_find(&store->enumerations[FIELD_OP], 0, op);
    if (key_decides(model, key, FIELD_OP, overload) && known && known->value != CLB_OP_EXT_INST &&
        known->value != CLB_OP_LOAD &&
        names_are_known(&store->enumerations[FIELD_CAPABILITIES], capabilities.data))
        put_fact(model, FIELD_OP, overload, key,
                 numbered_value(model->job, store, (fact_value){op, &known->value, 1}));
    if (fact_origin(model, FIELD_OP, overload) &&
        key_decides(model, key, FIELD_OP_IMAGE_OPERANDS, overload))
        store_fact(model->job, store, FIELD_OP_IMAGE_OPERANDS, overload,
                   stated(store, FIELD_IMAGE_OPERANDS, overload));
}

/* A read returns its texel, and a write takes it as its last number. A query has none. */
static clb_text texel_of(const model *model, size_t index)
{
    const overload *declared = &model->overloads.items[index];
    const param_list *list = &model->lists.items[declared->list];
    const base *texel = &model->bases.items[model->types.items[declared->returns].type.base];
    const bool is_write = texel->record.kind == CLB_KIND_VOID;
    for (size_t at = list->count;
         is_write && at-- > 0 && !clb_is_arithmetic_kind(texel->record.kind);)
        texel = &model->bases.items[model_param(model, list, at).base];
    return list->count > 1 && clb_is_arithmetic_kind(texel->record.kind) ? texel->name
                                                                         : text_of("");
}

void fill_note(model *model, size_t overload, clb_text capabilities)
{
    fact_store *store = &model->facts;
    const node *origin = fact_origin(model, FIELD_IMAGE_OP, overload);
    if (!origin) {
        origin = model->origins.items[model->overloads.items[overload].origin];
        put_fact(model, FIELD_IMAGE_OP, overload, origin,
                 text_value(model->job, store, fact_value_of(model, FIELD_OP, overload).text));
        put_fact(model, FIELD_IMAGE_TEXEL, overload, origin,
                 text_value(model->job, store, texel_of(model, overload)));
        store_fact(model->job, store, FIELD_IMAGE_OPERANDS, overload,
                   stated(store, FIELD_OP_IMAGE_OPERANDS, overload));
    }
    put_fact(model, FIELD_IMAGE_CAPABILITIES, overload, origin,
             text_value(model->job, store, capabilities));
}
