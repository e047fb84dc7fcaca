/* The capabilities that types need, and all that an overload's instruction needs. */
#include "load/annotate/annotate.h"
#include "load/facts/facts.h"
#include "spirv.h"

static void add_rule(model *model, const node *types, const node *capability, bool is_for_key)
{
    spirv_store *store = spirv_store_of(model);
    capability_rule rule = {.capability = capability->text, .is_for_key = is_for_key};
    check_limit(model->job, types->at, store->capability_rules.count + 1, MAX_CAPABILITY_RULES,
                "capabilities of types");
    if (expect_identifier(model->job, capability, capability->text, "a capability") &&
        (is_for_key || read_value(model, FIELD_CAPABILITIES, capability, capability->text) != 0) &&
        read_type_selector(model, types, types->text, &rule.types))
        APPEND(model->job, store->capability_rules, rule);
}

void read_capability_rule(model *model, const node *types, const node *capability)
{
    add_rule(model, types, capability, false);
}

void read_key_capabilities(model *model, const node *map)
{
    if (!expect(model->job, map, NODE_MAP, "'capabilities'"))
        return;
    for (size_t index = 0; index < map->count; index++)
        add_rule(model, node_key(map, index), node_value(map, index), true);
}

rule_set *match_capability_rules(model *model)
{
    const spirv_store *store = model->spirv;
    rule_set *sets = NEW(model->job, rule_set, model->types.count);
    for (size_t type = 0; type < model->types.count; type++) {
        for (size_t rule = 0; rule < store->capability_rules.count; rule++) {
            if (selects_type(model, &store->capability_rules.items[rule].types,
                             model->types.items[type].type))
                sets[type].bits[rule / 64] |= UINT64_C(1) << rule % 64;
        }
    }
    return sets;
}

static void add_needs_of(model *model, clb_type type)
{
    spirv_store *store = model->spirv;
    const map *numbers = &model->facts.enumerations[FIELD_CAPABILITIES];
    for (size_t at = 0; at < store->capability_rules.count; at++) {
        const capability_rule *rule = &store->capability_rules.items[at];
        if (rule->is_for_key || !selects_type(model, &rule->types, type))
            continue;
        const uint16_t capability = (uint16_t)map_find(numbers, 0, rule->capability)->value;
        APPEND(model->job, store->arrays.type_needs,
               (clb_type_need_record){capability, type.base, type.width, type.space, type.access,
                                      type.flags});
    }
}

void add_type_needs(model *model)
{
    for (size_t base = 1; base < model->bases.count; base++) {
        add_needs_of(model, (clb_type){.base = (uint16_t)base});
        add_needs_of(model, (clb_type){.base = (uint16_t)base, .flags = CLB_POINTER});
    }
    for (uint8_t width = 2; width <= 16; width++)
        add_needs_of(model, (clb_type){.width = width});
    for (int space = CLB_SPACE_PRIVATE; space <= CLB_SPACE_GENERIC; space++)
        add_needs_of(model, (clb_type){.space = (uint8_t)space, .flags = CLB_POINTER});
    for (int access = CLB_ACCESS_READ_ONLY; access <= CLB_ACCESS_READ_WRITE; access++)
        add_needs_of(model, (clb_type){.access = (uint8_t)access});
    add_needs_of(model, (clb_type){.flags = CLB_PIPE});
}

static void add_new_words(job *job, buffer *words, const char *rest)
{
    while (*rest != '\0') {
        const clb_text word = clb_take_word(&rest);
        if (!clb_lists_word(buffer_text(words).data, word))
            buffer_printf(job, words, "%.*s ", WHOLE(word));
    }
}

clb_text all_capabilities(model *model, size_t overload, rule_set rules, bool is_image_function)
{
    job *job = model->job;
    const bool has_key = fact_origin(model, FIELD_IMAGE_OP, overload) != NULL;
    const char *own = fact_value_of(model, FIELD_CAPABILITIES, overload).text.data;
    buffer words = {0};
    add_new_words(job, &words, is_image_function ? "" : own); /* ImageBasic always comes first */
    for (size_t at = 0; at < model->spirv->capability_rules.count; at++) {
        const capability_rule *rule = &model->spirv->capability_rules.items[at];
        if ((rules.bits[at / 64] >> at % 64 & 1) && (has_key || !rule->is_for_key))
            add_new_words(job, &words, rule->capability.data);
    }
    add_new_words(job, &words, fact_value_of(model, FIELD_IMAGE_CAPABILITIES, overload).text.data);
    add_new_words(job, &words, own);
    return job_copy(job, text_trim(buffer_text(&words)));
}
