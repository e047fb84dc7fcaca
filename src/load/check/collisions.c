/* Finding overloads that one profile would have with the same parameters. */
#include "check.h"
#include "clb/names/digest.h"
#include "load/declare/declare.h"
#include "load/gates/gate.h"

/* What lists and types are at one pointer width. */
typedef struct {
    unsigned bits;
    uint16_t *types;      /* with typedefs replaced */
    uint32_t *hashes;     /* of each list */
    const target *merger; /* if set, private and generic are one space, as in its symbols */
} width_view;

static width_view view_at(model *model, unsigned bits, size_t type_count, const target *merger)
{
    width_view view = {bits, NEW(model->job, uint16_t, type_count),
                       NEW(model->job, uint32_t, model->lists.count), merger};
    for (size_t index = 0; index < type_count; index++) {
        clb_type type = model->types.items[index].type;
        const clb_base_record *named = &model->bases.items[type.base].record;
        type.base = bits == 64 ? named->wide : named->narrow;
        if (merger && type.space == CLB_SPACE_GENERIC)
            type.space = CLB_SPACE_PRIVATE;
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

static void put_call(const model *model, buffer *out, const overload *declared)
{
    job *job = model->job;
    const param_list *list = &model->lists.items[declared->list];
    buffer_printf(job, out, "%.*s(", QUOTED(map_key(&model->names, declared->name)));
    const size_t start = out->count;
    for (size_t at = 0; at < list->count; at++) {
        buffer_put(job, out, at > 0 ? ", " : "");
        if (out->count - start > MAX_QUOTED) {
            buffer_put(job, out, "and more");
            break;
        }
        FORMAT(job, out, clb_type_format, model->base_tables, model_param(model, list, at));
    }
    buffer_put(job, out, list->ellipsis != NO_ELLIPSIS ? ", ...)" : ")");
}

/* Each pair of lines is reported once. */
static bool is_new_pair(model *model, const overload *a, const overload *b)
{
    const uint32_t pair[] = {(a > b ? a : b)->origin, (a > b ? b : a)->origin};
    bool is_new = false;
    map_get(model->job, &model->collisions, 0, BYTES(pair), &is_new);
    return is_new;
}

/* Blames the later of the two. `how` completes "f(int) ...". */
static void report_pair(model *model, clb_code code, const overload *a, const overload *b,
                        const char *how)
{
    const overload *later = a > b ? a : b;
    const overload *earlier = a > b ? b : a;
    buffer call = {0};
    put_call(model, &call, later);
    report_again(model->job, code, overload_place(model, later), "%s %s", call.items, how);
    report_note(model->job, overload_place(model, earlier), "the other is %s%s",
                later->origin != earlier->origin ? "declared here"
                                                 : "an expansion of the same line",
                later->gate != earlier->gate ? ", and some profile meets both gates" : "");
}

static const char *describe_returns(model *model, const overload *later, const overload *earlier)
{
    buffer how = {0};
    buffer_put(model->job, &how, "returns ");
    FORMAT(model->job, &how, clb_type_format, model->base_tables,
           model->types.items[later->returns].type);
    buffer_put(model->job, &how, " where another overload returns ");
    FORMAT(model->job, &how, clb_type_format, model->base_tables,
           model->types.items[earlier->returns].type);
    buffer_put(model->job, &how, ", and differs from it only in its return type");
    return how.items;
}

/* Whether two overloads have one signature at both pointer widths. */
static bool is_repeat(const model *model, const width_view *views, const overload *a,
                      const overload *b)
{
    return same_params(model, &views[0], a, b) && same_params(model, &views[1], a, b) &&
           views[0].types[a->returns] == views[0].types[b->returns] &&
           views[1].types[a->returns] == views[1].types[b->returns];
}

/* Whether an overlay's overload is only for older versions, in which the library's is optional. It
 * may date from a release that had none there. */
static bool is_stopgap(model *model, const overload *earlier, const overload *later, place at)
{
    const gate_id newest = gate_node_of(model, CLB_GATE_VERSION, model->newest_version, 0);
    return !gate_can_hold(model, gate_and(model, later->gate, newest), 0, at) &&
           gate_can_hold(model, gate_and(model, later->gate, gate_not(model, earlier->gate)), 0,
                         at);
}

/* Whether two overloads can exist at once. If the later one is an overlay's, and the library may
 * have gained the earlier one since, that one gives way wherever the overlay's exists. */
static bool coexist(model *model, const width_view *views, overload *a, overload *b,
                    unsigned pointer_bits)
{
    overload *earlier = a < b ? a : b;
    const overload *later = a < b ? b : a;
    const place at = overload_place(model, later);
    const place earlier_at = overload_place(model, earlier);
    const gate_id both = gate_and(model, a->gate, b->gate);
    if (!gate_can_hold(model, both, pointer_bits, at))
        return false;
    if (at.source->unit == 0)
        return true;
    const bool gives_way =
        !gate_holds_without_additions(model, both, pointer_bits, at) ||
        (earlier_at.source->unit == 0 &&
         (is_repeat(model, views, a, b) || is_stopgap(model, earlier, later, at)));
    if (!gives_way)
        return true;
    const gate_id rest = gate_and(model, earlier->gate, gate_not(model, later->gate));
    earlier->gate = gate_can_hold(model, rest, 0, at) ? rest : GATE_NEVER;
    buffer call = {0};
    put_call(model, &call, later);
    if (report_warning(model->job, CLB_CODE_REPLACED, at,
                       "the library has %s too, and this declaration takes its place" HINT
                       "remove it to use the library's",
                       call.items))
        report_note(model->job, earlier_at, "the library's is here");
    return false;
}

/* The first release accepted such a pair, and it is sound on other targets. */
static void warn_of_one_symbol(model *model, const width_view *view, const overload *a,
                               const overload *b)
{
    const overload *later = a > b ? a : b;
    const place at = overload_place(model, later);
    if (at.source->unit == 0 || later->has_collided || (later->traits & CLB_TRAIT_GENERIC) ||
        !gate_can_hold(model, gate_and(model, a->gate, b->gate), view->bits, at))
        return;
    buffer call = {0};
    put_call(model, &call, later);
    if (report_warning(
            model->job, CLB_CODE_SUSPECT, at,
            "%s has another overload's symbol on %.*s, which mangles private and generic alike" HINT
            "a pointer with no address space gives each profile just one of the two",
            call.items, QUOTED(view->merger->name)))
        report_note(model->job, overload_place(model, a > b ? b : a), "the other is declared here");
}

static bool collide(model *model, const width_view *views, size_t which, overload *a, overload *b)
{
    const width_view *view = &views[which];
    spend(model->job, overload_place(model, a), 8 + model->lists.items[a->list].count);
    if (!same_params(model, view, a, b))
        return false;
    if (view->merger)
        warn_of_one_symbol(model, view, a, b);
    if (view->merger || !coexist(model, views, a, b, view->bits))
        return false;
    overload *later = a > b ? a : b;
    later->has_collided = true;
    if (!is_new_pair(model, a, b))
        return true;
    static const char duplicate[] = "collides with a duplicate overload";
    const char *how = duplicate;
    if (view->types[a->returns] != view->types[b->returns])
        how = describe_returns(model, later, a > b ? b : a);
    else if (!same_params(model, &views[1 - which], a, b))
        how = view->bits == 64 ? "collides with another overload where pointers have 64 bits"
                               : "collides with another overload where pointers have 32 bits";
    report_pair(model, how == duplicate ? CLB_CODE_DUPLICATE : CLB_CODE_COLLISION, a, b, how);
    return true;
}

static void check_params(model *model, const width_view *views, size_t which,
                         const overload_list *own, uint32_t *slots)
{
    size_t size = 4;
    while (size < 2 * own->count)
        size *= 2;
    memset(slots, 0, size * sizeof *slots);
    const uint32_t *hashes = views[which].hashes;
    for (size_t index = 0; index < own->count; index++) {
        overload *added = &model->overloads.items[own->members[index]];
        size_t at = hashes[added->list] & (size - 1);
        for (; slots[at] != 0; at = (at + 1) & (size - 1)) {
            overload *other = &model->overloads.items[slots[at] - 1];
            if (hashes[other->list] == hashes[added->list] &&
                collide(model, views, which, added, other))
                break;
        }
        if (slots[at] == 0)
            slots[at] = own->members[index] + 1;
    }
}

/* A plain symbol leaves no room for another overload in the same profile. */
static void check_c_linkage(model *model, const width_view *views, const overload_list *own,
                            overload *plain)
{
    for (size_t index = 0; index < own->count; index++) {
        overload *other = &model->overloads.items[own->members[index]];
        spend(model->job, overload_place(model, plain), 8);
        if (other != plain && coexist(model, views, plain, other, 0) &&
            is_new_pair(model, plain, other))
            report_pair(model, CLB_CODE_COLLISION, plain, other,
                        "overloads a name that has C linkage");
    }
}

/* Whether the later overload is an overlay's, which takes a name that the library has gained. */
static bool takes_name(model *model, const overload_list *own, const overload *a, const overload *b)
{
    const overload *earlier = a < b ? a : b;
    const place at = overload_place(model, earlier);
    return !gate_holds_without_additions(model, earlier->gate, 0, at) &&
           replace_addition(model, REPLACED_IDENTIFIER, own->name,
                            overload_place(model, a < b ? b : a), at);
}

static void check_kinds(model *model, const width_view *views, const overload_list *own)
{
    const overload *first = &model->overloads.items[own->members[0]];
    for (size_t index = 0; index < own->count; index++) {
        overload *other = &model->overloads.items[own->members[index]];
        if (other->traits & CLB_TRAIT_C_LINKAGE)
            check_c_linkage(model, views, own, other);
        /* A generic overload is only a shape, which cannot be ranked against real ones. */
        if (((first->traits ^ other->traits) & CLB_TRAIT_GENERIC) &&
            !takes_name(model, own, first, other) && is_new_pair(model, first, other))
            report_pair(model, CLB_CODE_COLLISION, first, other,
                        "shares its name with another overload, and only one of them is generic");
    }
}

static const target *find_merger(const model *model)
{
    for (size_t index = 0; index < model->targets.count; index++) {
        const clb_text *spaces = model->targets.items[index].spaces;
        if (clb_same_text(spaces[0], spaces[CLB_SPACE_GENERIC - CLB_SPACE_PRIVATE]))
            return &model->targets.items[index];
    }
    return NULL;
}

bool check_collisions(model *model)
{
    const size_t type_count = model->types.count;
    const target *merger = find_merger(model);
    const width_view views[] = {
        view_at(model, 64, type_count, NULL), view_at(model, 32, type_count, NULL),
        merger ? view_at(model, merger->pointer_bits, type_count, merger) : (width_view){0}};
    _Static_assert((MAX_SET_OVERLOADS & (MAX_SET_OVERLOADS - 1)) == 0,
                   "the slots need a power of 2");
    uint32_t slots[2 * MAX_SET_OVERLOADS];
    for (size_t name = 0; name < model->sorted.count; name++) {
        const overload_list *own = &model->sorted.items[name];
        check_limit(model->job,
                    overload_place(model, &model->overloads.items[own->members[own->count - 1]]),
                    own->count, MAX_SET_OVERLOADS, "overloads of one name");
        check_kinds(model, views, own);
        const overload *last =
            &model->overloads
                 .items[last_overload(model, model->overloads.items[own->members[0]].name) - 1];
        const bool needs_merged_view = merger && overload_place(model, last).source->unit > 0;
        for (size_t which = 0; which < COUNT(views) - !needs_merged_view && own->count > 1; which++)
            check_params(model, views, which, own, slots);
    }
    for (size_t index = 0; index < model->overloads.count; index++) {
        if (model->overloads.items[index].gate == GATE_NEVER)
            return true;
    }
    return false;
}
