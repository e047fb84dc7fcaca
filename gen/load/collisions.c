/* Finding overloads that one profile would have with the same parameters. */
#include "clb/digest.h"
#include "gate.h"
#include "passes.h"
#include "prototype.h"

/* What lists and types are at one pointer width. */
typedef struct {
    unsigned bits;
    uint16_t *types;  /* with typedefs replaced */
    uint32_t *hashes; /* of each list */
} width_view;

static width_view view_at(model *model, unsigned bits, size_t type_count)
{
    width_view view = {bits, NEW(model->job, uint16_t, type_count),
                       NEW(model->job, uint32_t, model->lists.count)};
    for (size_t index = 0; index < type_count; index++) {
        clb_type type = model->types.items[index].type;
        const clb_base_record *named = &model->bases.items[type.base].record;
        type.base = bits == 64 ? named->wide : named->narrow;
        view.types[index] = use_type(model, type, model_last_file(model));
    }
    for (size_t index = 0; index < model->lists.count; index++) {
        const param_list *list = &model->lists.items[index];
        uint64_t hash = list->ellipsis;
        for (size_t at = 0; at < list->count; at++)
            hash = clb_mix(hash + view.types[model->params.items[list->first + at]] + 1);
        view.hashes[index] = (uint32_t)(hash >> 32);
    }
    return view;
}

static bool same_params(const model *model, const width_view *view, const overload *a,
                        const overload *b)
{
    const param_list *first = &model->lists.items[a->list];
    const param_list *second = &model->lists.items[b->list];
    if (first->count != second->count || first->ellipsis != second->ellipsis)
        return false;
    for (size_t at = 0; at < first->count; at++) {
        if (view->types[model->params.items[first->first + at]] !=
            view->types[model->params.items[second->first + at]])
            return false;
    }
    return true;
}

static place place_of(const model *model, const overload *declared)
{
    return model->origins.items[declared->origin]->at;
}

/* Blames the later of the two. `how` completes "f(int) ...". */
static void report_pair(model *model, const overload *a, const overload *b, const char *how)
{
    job *job = model->job;
    const overload *later = a > b ? a : b;
    const overload *earlier = a > b ? b : a;
    const uint32_t pair[] = {later->origin, earlier->origin};
    bool is_new = false;
    map_get(job, &model->collisions, 0, BYTES(pair), &is_new);
    if (!is_new)
        return;
    const param_list *list = &model->lists.items[later->list];
    buffer params = {0};
    for (size_t at = 0; at < list->count; at++) {
        buffer_put(job, &params, at > 0 ? ", " : "");
        FORMAT(job, &params, clb_type_format, model->base_tables, model_param(model, list, at));
    }
    const clb_text name = map_key(&model->names, later->name);
    report_again(job, place_of(model, later), "%.*s(%.*s) %s", QUOTED(name),
                 QUOTED(buffer_text(&params)), how);
    if (later->origin != earlier->origin)
        report_note(job, place_of(model, earlier), "the other is declared here");
    else
        report_note(job, place_of(model, earlier), "the other is an expansion of the same line");
}

static bool collide(model *model, const width_view *views, size_t which, const overload *a,
                    const overload *b)
{
    const width_view *view = &views[which];
    spend(model->job, place_of(model, a), 8);
    if (!same_params(model, view, a, b) ||
        !gate_can_hold(model, gate_and(model, a->gate, b->gate), view->bits, place_of(model, a)))
        return false;
    const char *how = "collides with a duplicate overload";
    if (view->types[a->returns] != view->types[b->returns])
        how = "differs from another overload only in its return type";
    else if (!same_params(model, &views[1 - which], a, b))
        how = view->bits == 64 ? "collides with another overload where pointers have 64 bits"
                               : "collides with another overload where pointers have 32 bits";
    report_pair(model, a, b, how);
    return true;
}

static void check_params(model *model, const width_view *views, size_t which,
                         const overload_set *own, uint32_t *slots)
{
    size_t size = 4;
    while (size < 2 * own->count)
        size *= 2;
    memset(slots, 0, size * sizeof *slots);
    const uint32_t *hashes = views[which].hashes;
    for (size_t index = 0; index < own->count; index++) {
        const overload *added = &model->overloads.items[own->members[index]];
        size_t at = hashes[added->list] & (size - 1);
        for (; slots[at] != 0; at = (at + 1) & (size - 1)) {
            const overload *other = &model->overloads.items[slots[at] - 1];
            if (hashes[other->list] == hashes[added->list] &&
                collide(model, views, which, added, other))
                break;
        }
        if (slots[at] == 0)
            slots[at] = own->members[index] + 1;
    }
}

/* A plain symbol leaves no room for overloads, and shapes are not ranked against them. */
static void check_kinds(model *model, const overload_set *own)
{
    const overload *first = &model->overloads.items[own->members[0]];
    check_limit(model->job, place_of(model, first), own->count, MAX_SET_OVERLOADS,
                "overloads of one name");
    for (size_t index = 1; index < own->count; index++) {
        const overload *other = &model->overloads.items[own->members[index]];
        if ((first->traits | other->traits) & CLB_TRAIT_C_LINKAGE)
            report_pair(model, first, other, "overloads a name that has C linkage");
        else if ((first->traits ^ other->traits) & CLB_TRAIT_GENERIC)
            report_pair(model, first, other,
                        "shares its name with another, and only one of them is generic");
    }
}

void check_collisions(model *model)
{
    const size_t type_count = model->types.count;
    const width_view views[] = {view_at(model, 64, type_count), view_at(model, 32, type_count)};
    uint32_t *slots = NEW(model->job, uint32_t, 4 * (size_t)MAX_SET_OVERLOADS);
    for (size_t name = 0; name < model->sorted.count; name++) {
        check_kinds(model, &model->sorted.items[name]);
        for (size_t which = 0; which < COUNT(views); which++)
            check_params(model, views, which, &model->sorted.items[name], slots);
    }
}
