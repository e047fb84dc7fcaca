/* Grouping the overloads that OpenCL C can declare by their #if. */
#include "outputs.h"

/* It has no padding, because its bytes are a key. */
typedef struct {
    clb_gate gate;
    clb_version least_version;
    uint32_t scalars;
    uint64_t needs;
} condition;

typedef struct {
    condition when;
    VECTOR(clb_overload) overloads;
} gated_group;

/* OpenCL C has no way to spell a vector of bool. */
static const spelled_type *spell_types(const catalog *catalog)
{
    const clb_tables *tables = catalog->objects.tables;
    spelled_type *types = NEW(catalog->job, spelled_type, tables->types.count);
    for (size_t index = 0; index < tables->types.count; index++) {
        const clb_type type = clb_view_types(tables)[index];
        const c_scalar *scalar = c_scalar_of(catalog, clb_view_bases(tables)[type.base].wide);
        buffer text = {0};
        put_clang_type(catalog, &text, type);
        types[index] = (spelled_type){
            .text = text_trim(buffer_text(&text)),
            .needs = clb_clang_needs(tables, catalog->objects.clang, type),
            .scalars = scalar && scalar->macro ? UINT32_C(1) << (scalar - c_scalars) : 0,
            .is_missing = !can_spell(catalog, type.base) ||
                          (type.width > 0 && clb_base_kind(tables, type.base) == CLB_KIND_BOOL),
            .is_early = clb_clang_type_of(catalog->objects.clang, type.base).least_version != 0};
    }
    return types;
}

/* Sets the overload's condition. Returns one of its types that is missing, or NULL. */
static const spelled_type *survey(const catalog *catalog, clb_overload overload,
                                  const spelled_type *types, condition *when)
{
    const clb_tables *tables = catalog->objects.tables;
    const clb_traits_record traits = clb_traits_of(tables, overload.opaque);
    const uint16_t *params = clb_params_of(tables, overload.opaque);
    *when = (condition){.gate = traits.gate};
    for (size_t index = 0; index <= traits.param_count; index++) {
        const spelled_type *type =
            &types[index < traits.param_count ? params[index] : clb_return_index(tables, overload)];
        if (type->is_missing)
            return type;
        if (type->is_early)
            when->least_version =
                clb_clang_overload_version(tables, catalog->objects.clang, overload, 0);
        when->needs |= type->needs;
        when->scalars |= type->scalars;
    }
    return NULL;
}

/* Whether the output can hold an overload. Warns if it cannot. */
static bool is_held(const catalog *catalog, clb_overload overload, const spelled_type *missing,
                    const overload_output *output)
{
    const unsigned bits = clb_traits_of(catalog->objects.tables, overload.opaque).bits;
    if (!missing && !(bits & (CLB_TRAIT_GENERIC | CLB_TRAIT_VARIADIC)))
        return true;
    if (!missing && is_clangs_own(catalog, overload))
        return output->has_clangs_own;
    if (clb_clang_is_left_out(catalog->objects.clang, overload.name))
        return false;
    const place origin = origin_of(catalog, overload);
    const clb_text name = clb_name_text(catalog->objects.tables, overload.name);
    if (missing)
        report_warning(catalog->job, CLB_CODE_LEFT_OUT, origin,
                       "%s out '%.*s' where it has the type '%.*s', which Clang lacks",
                       output->name, WHOLE(name), WHOLE(missing->text));
    else
        report_warning(catalog->job, CLB_CODE_LEFT_OUT, origin,
                       "%s out '%.*s', since OpenCL C cannot declare a function that takes %s",
                       output->name, WHOLE(name), bits & CLB_TRAIT_GENERIC ? "any type" : "`...`");
    return false;
}

static void put_gated(const catalog *catalog, buffer *out, const gated_group *group,
                      const spelled_type *types, const overload_output *output)
{
    job *job = catalog->job;
    buffer_put(job, out, "\n#if ");
    put_conjunct(catalog, out, group->when.gate, group->when.least_version);
    const char *macro = NULL;
    for (size_t at = 0; (macro = clb_clang_need(catalog->objects.clang, at)); at++) {
        if (group->when.needs >> at & 1)
            buffer_printf(job, out, " && defined(%s)", macro);
    }
    for (size_t at = 0; c_scalars[at].member; at++) {
        if (group->when.scalars >> at & 1)
            buffer_printf(job, out, " && defined(%s)", c_scalars[at].macro);
    }
    buffer_put(job, out, "\n");
    for (size_t index = 0; index < group->overloads.count; index++) {
        output->print(catalog, out, group->overloads.items[index], types);
        spool_if_large(job, out);
    }
    buffer_put(job, out, "#endif\n");
}

void put_under_gates(const catalog *catalog, buffer *out, const overload_output *output)
{
    const clb_tables *tables = catalog->objects.tables;
    const spelled_type *types = spell_types(catalog);
    VECTOR(gated_group) groups = {0};
    map places = {0};
    buffer losses = {0};
    for (clb_name name = 0; name < clb_name_count(tables); name++) {
        unsigned left_out = 0;
        clb_iter iter = clb_all_overloads(tables, name);
        for (clb_overload overload; clb_next(&iter, &overload);) {
            condition when;
            if (!is_held(catalog, overload, survey(catalog, overload, types, &when), output)) {
                left_out++;
                continue;
            }
            const uint32_t place = map_intern(catalog->job, &places, BYTES(when));
            if (place >= groups.count)
                APPEND(catalog->job, groups, (gated_group){.when = when});
            APPEND(catalog->job, groups.items[place].overloads, overload);
        }
        note_loss(catalog, &losses, name, left_out);
    }
    for (size_t index = 0; index < groups.count; index++)
        put_gated(catalog, out, &groups.items[index], types, output);
    buffer_add(catalog->job, out, buffer_text(&losses));
}
