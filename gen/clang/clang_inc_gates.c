/* Splitting a gate by version, and each version's term between a row and its overloads. */
#include "outputs.h"

enum { MAX_CLANG_VERSIONS = 16 }; /* the bits of a mask */

/* Clang gives each version of OpenCL C the next bit. A library may name only some of the versions
 * that have a bit already, so the data says only which come after those. */
static void list_versions(clang_gates *all, const catalog *catalog)
{
    static const clb_version numbered[] = {100, 110, 120, 200, 300, 310};
    for (size_t index = 0; index < COUNT(numbered); index++)
        APPEND(catalog->job, all->versions, numbered[index]);
    clb_version version = 0;
    for (size_t index = 0; (version = clb_version_at(catalog->objects.tables, index)); index++) {
        if (version > numbered[COUNT(numbered) - 1])
            APPEND(catalog->job, all->versions, version);
    }
    check_limit(catalog->job, last_file_of(catalog), all->versions.count, MAX_CLANG_VERSIONS,
                "versions for Clang's tables");
}

static uint32_t condition_number(clang_gates *all, term condition)
{
    return map_intern(all->pool.job, &all->conditions, BYTES(condition));
}

clang_gates clang_gates_open(const catalog *catalog)
{
    const clb_tables *tables = catalog->objects.tables;
    clang_gates all = {.pool = terms_open(catalog)};
    list_versions(&all, catalog);
    const clb_version newest = all.versions.items[all.versions.count - 1];
    map_intern(catalog->job, &all.extensions, text_of(""));
    condition_number(&all, TERM_TRUE);
    for (uint32_t index = 0; index < tables->bases.count; index++) {
        const clb_base_record *base = &clb_view_bases(tables)[index];
        if (!clb_is_builtin_kind(base->kind) || base->wide != index)
            continue;
        const term own = term_of_gate(&all.pool, base->gate, newest, false);
        map_intern(catalog->job, &all.scalar_terms, BYTES(own));
    }
    return all;
}

/* A row costs Clang more than a condition does, so overloads that differ only in a scalar type,
 * such as half, share one. */
static bool belongs_to_row(const clang_gates *all, term part)
{
    return term_kind_of(&all->pool, part) == TERM_DEFINED &&
           !map_find(&all->scalar_terms, 0, BYTES(part));
}

static gate_case case_of(clang_gates *all, term whole)
{
    term_pool *pool = &all->pool;
    buffer *list = &all->list;
    term rest = TERM_TRUE;
    list->count = 0;
    for (size_t index = 0; index < term_operand_count(pool, whole, TERM_AND); index++) {
        const term part = term_operand(pool, whole, TERM_AND, index);
        if (!belongs_to_row(all, part)) {
            rest = term_join(pool, TERM_AND, rest, part);
            continue;
        }
        buffer_put(pool->job, list, list->count > 0 ? " " : "");
        buffer_add(pool->job, list, map_key(&pool->terms, part));
    }
    spend(pool->job, last_file_of(pool->catalog), list->count);
    const uint32_t extension = map_intern(pool->job, &all->extensions, buffer_text(list));
    check_limit(pool->job, last_file_of(pool->catalog), extension, UINT16_MAX,
                "lists of macros for Clang's tables");
    return (gate_case){0, (uint16_t)extension, condition_number(all, rest)};
}

static void add_case(clang_gate *split, gate_case added, size_t version_bit)
{
    size_t at = 0;
    while (at < split->count && (split->cases[at].extension != added.extension ||
                                 split->cases[at].condition != added.condition))
        at++;
    if (at == split->count)
        split->cases[split->count++] = added;
    split->cases[at].versions |= (uint16_t)(1U << version_bit);
}

/* What clb_clang_declares asks of a profile. */
static term term_of_gating(term_pool *pool, const clb_clang_gating *gating, clb_version version)
{
    const clb_clang *clang = pool->catalog->objects.clang;
    term whole = term_of_gate(pool, gating->own, version, false);
    if (clang->generic_flag.count == 0)
        return whole;
    const clb_text macro = pool->macros[*CLB_ARRAY(clang, uint32_t, generic_flag)];
    const term has_macro = term_of_macro(pool, TERM_DEFINED, macro);
    const term lacks_macro = term_of_macro(pool, TERM_UNDEFINED, macro);
    const clb_version other = clb_private_version_without_generic(clang, version);
    const term there =
        gating->has_named_pointer ? term_of_gate(pool, gating->own, other, false) : whole;
    if (gating->count == 0)
        return term_join(pool, TERM_AND, lacks_macro, term_join(pool, TERM_OR, whole, there));
    if (there != whole)
        whole = term_join(pool, TERM_OR, whole, term_join(pool, TERM_AND, lacks_macro, there));
    for (size_t index = 1; index < gating->count; index++) {
        const term named = term_of_gate(pool, gating->with_generic[index], version, false);
        whole = term_join(pool, TERM_OR, whole, term_join(pool, TERM_AND, has_macro, named));
    }
    return whole;
}

static clang_gate split_by_version(clang_gates *all, gate_request request)
{
    term_pool *pool = &all->pool;
    clang_gate split = {.cases = NEW(pool->job, gate_case, all->versions.count)};
    for (size_t bit = 0; bit < all->versions.count; bit++) {
        clb_version version =
            clb_clang_version(pool->catalog->objects.clang, all->versions.items[bit]);
        if (version < request.gating.least_version)
            version = request.gating.least_version;
        const term whole = term_join(pool, TERM_AND, term_of_gating(pool, &request.gating, version),
                                     request.needs);
        if (whole != TERM_FALSE)
            add_case(&split, case_of(all, whole), bit);
    }
    return split;
}

clang_gate clang_gate_of(clang_gates *all, gate_request request)
{
    const uint32_t index = map_intern(all->pool.job, &all->requests, BYTES(request));
    if (index == all->gates.count) {
        const clang_gate split = split_by_version(all, request);
        APPEND(all->pool.job, all->gates, split);
    }
    return all->gates.items[index];
}

static void put_conditions(const clang_gates *all, buffer *out)
{
    job *job = all->pool.job;
    buffer_put(job, out,
               "static bool isOpenCLConditionMet(Sema &S, unsigned Condition) {\n"
               "  [[maybe_unused]] auto Defined = [&S](llvm::StringRef Macro) {\n"
               "    return S.getPreprocessor().isMacroDefined(Macro);\n"
               "  };\n"
               "  [[maybe_unused]] auto Is64Bit = [&S] {\n"
               "    return S.Context.getTypeSize(S.Context.getSizeType()) == 64;\n"
               "  };\n"
               "  switch (Condition) {\n");
    for (size_t index = NO_CONDITION + 1; index < all->conditions.entries.count; index++) {
        term condition;
        memcpy(&condition, map_key(&all->conditions, index).data, sizeof condition);
        buffer_printf(job, out, "  case %zu:\n    return ", index);
        put_term(&all->pool, out, condition);
        buffer_put(job, out, ";\n");
    }
    buffer_put(job, out, "  }\n  return true;\n}\n\n");
}

void put_gates(const clang_gates *all, buffer *out)
{
    job *job = all->pool.job;
    buffer_put(job, out,
               "// Macros that must all be defined.\n"
               "static const char *const FunctionExtensionTable[] = {\n");
    for (size_t index = 0; index < all->extensions.entries.count; index++)
        buffer_printf(job, out, "  \"%s\", // %zu\n", map_key(&all->extensions, index).data, index);
    buffer_put(job, out, "};\n\n");
    put_conditions(all, out);
}
