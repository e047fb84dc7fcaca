#include "clang_inc_gates.h"

#include "clang_inc_macros.h"
#include "clb/view.h"

#include <inttypes.h>

/* In the order of their bits in a mask. */
static const clb_version clang_versions[CLANG_VERSION_COUNT] = {100, 110, 120, 200, 300};

/* What one of Clang's derived macros comes to in a version. A flag that the library lacks stays a
 * plain macro, which no gate can match. */
static term derived_term(term_pool *pool, const derived_macro *derived, clb_version version)
{
    const model *model = pool->model;
    const bool is_negated = derived->is_negated;
    term whole = is_negated ? TERM_TRUE : TERM_FALSE;
    for (const char *rest = derived->flags; *rest != '\0';) {
        const clb_text name = clb_take_word(&rest);
        term part = term_of_macro(pool, is_negated ? TERM_UNDEFINED : TERM_DEFINED, name);
        for (size_t index = 0; index < model->flags.count; index++) {
            if (clb_same_text(model->flags.items[index].name, name))
                part = term_of_gate(pool, clb_view_flags(model->output.objects.tables)[index].gate,
                                    version, is_negated);
        }
        whole = term_join(pool, is_negated ? TERM_AND : TERM_OR, whole, part);
    }
    return whole;
}

clang_gates clang_gates_open(const model *model)
{
    clang_gates all = {.pool = terms_open(model)};
    map_intern(model->job, &all.extensions, text_of(""));
    for (uint32_t index = 0; index < COUNT(derived_macros); index++) {
        for (size_t at = 0; at < CLANG_VERSION_COUNT; at++) {
            const term meaning =
                derived_term(&all.pool, &derived_macros[index], clang_versions[at]);
            map_get(model->job, &all.derived, clang_versions[at], BYTES(meaning), NULL)->value =
                index;
        }
    }
    return all;
}

/* A stand-in is named by the FNV-1a hash of its condition, so an old copy of the definitions
 * cannot give a name the wrong meaning. */
static clb_text stand_in_for(clang_gates *all, term condition)
{
    job *job = all->pool.model->job;
    const map_entry *known = map_find(&all->stand_ins, 0, BYTES(condition));
    if (known)
        return text_of(all->names.items[known->value]);
    buffer text = {0};
    put_term(&all->pool, &text, condition);
    spend(job, model_last_file(all->pool.model), text.count);
    uint64_t hash = UINT64_C(0xcbf29ce484222325);
    for (size_t at = 0; at < text.count; at++)
        hash = (hash ^ (unsigned char)text.items[at]) * UINT64_C(0x100000001b3);
    buffer name = {0};
    buffer_printf(job, &name, "__clb_gate_%016" PRIx64, hash);
    buffer_printf(job, &all->definitions, "#if %s\n#define %s 1\n#endif\n", text.items, name.items);
    map_get(job, &all->stand_ins, 0, BYTES(condition), NULL)->value = (uint32_t)all->names.count;
    APPEND(job, all->names, name.items);
    return buffer_text(&name);
}

static clb_text macro_for(clang_gates *all, term condition, clb_version version)
{
    if (term_kind_of(&all->pool, condition) == TERM_DEFINED)
        return map_key(&all->pool.terms, condition);
    const map_entry *derived = map_find(&all->derived, version, BYTES(condition));
    return derived ? text_of(derived_macros[derived->value].name) : stand_in_for(all, condition);
}

static uint16_t extension_of(clang_gates *all, term whole, clb_version version)
{
    const model *model = all->pool.model;
    buffer *list = &all->list;
    list->count = 0;
    for (size_t index = 0; index < term_operand_count(&all->pool, whole, TERM_AND); index++) {
        buffer_put(model->job, list, index > 0 ? " " : "");
        buffer_add(model->job, list,
                   macro_for(all, term_operand(&all->pool, whole, TERM_AND, index), version));
    }
    spend(model->job, model_last_file(model), list->count);
    const uint32_t extension = map_intern(model->job, &all->extensions, buffer_text(list));
    check_limit(model->job, model_last_file(model), extension, UINT16_MAX,
                "lists of macros for Clang's tables");
    return (uint16_t)extension;
}

static term needed_macros(term_pool *pool, uint64_t needs)
{
    term whole = TERM_TRUE;
    for (const rule *need = pool->model->clang_needs.items; needs != 0; needs >>= 1, need++) {
        if (needs & 1)
            whole = term_join(pool, TERM_AND, whole, term_of_macro(pool, TERM_DEFINED, need->word));
    }
    return whole;
}

static clang_gate split_by_version(clang_gates *all, clb_gate gate, uint64_t needs)
{
    const term needed = needed_macros(&all->pool, needs);
    clang_gate split = {0};
    for (size_t bit = 0; bit < CLANG_VERSION_COUNT; bit++) {
        const term own = term_of_gate(&all->pool, gate, clang_versions[bit], false);
        const term whole = term_join(&all->pool, TERM_AND, own, needed);
        if (whole == TERM_FALSE)
            continue;
        const uint16_t extension = extension_of(all, whole, clang_versions[bit]);
        size_t at = 0;
        while (at < split.count && split.cases[at].extension != extension)
            at++;
        split.count += at == split.count;
        split.cases[at].extension = extension;
        split.cases[at].versions |= (uint16_t)(1U << bit);
    }
    return split;
}

clang_gate clang_gate_of(clang_gates *all, clb_gate gate, uint64_t needs)
{
    job *job = all->pool.model->job;
    const map_entry *entry = map_get(job, &all->known, gate, BYTES(needs), NULL);
    const size_t index = (size_t)(entry - all->known.entries.items);
    if (index == all->gates.count) {
        const clang_gate split = split_by_version(all, gate, needs);
        APPEND(job, all->gates, split);
    }
    return all->gates.items[index];
}
