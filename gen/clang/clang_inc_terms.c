/* Lowering a gate for one version, and simplifying what is left. */
#include "outputs.h"

static term intern(term_pool *pool, term_kind kind, clb_text key)
{
    const map_entry *entry = map_get(pool->job, &pool->terms, kind, key, NULL);
    return (term)(entry - pool->terms.entries.items);
}

/* Clang refuses twins that differ, so the older macro serves every version with one row. */
static clb_text *macros_of_flags(const catalog *catalog)
{
    const clb_tables *tables = catalog->objects.tables;
    clb_text *macros = NEW(catalog->job, clb_text, tables->flags.count);
    for (uint32_t flag = 0; flag < tables->flags.count; flag++)
        macros[flag] = text_of(clb_flag_name(tables, flag));
    for (uint32_t flag = 0; flag < tables->flags.count; flag++)
        macros[clb_view_flags(tables)[flag].twin] = macros[flag];
    return macros;
}

term_pool terms_open(const catalog *catalog)
{
    term_pool pool = {.catalog = catalog, .job = catalog->job, .macros = macros_of_flags(catalog)};
    intern(&pool, TERM_AND, text_of(""));
    intern(&pool, TERM_OR, text_of(""));
    /* Operands are tested in the order of their numbers, so the rarely defined ones come last. */
    for (uint32_t flag = 0; flag < catalog->objects.tables->flags.count; flag++) {
        if (clb_view_flags(catalog->objects.tables)[flag].preset == CLB_PRESET_NONE)
            intern(&pool, TERM_DEFINED, pool.macros[flag]);
    }
    return pool;
}

term term_of_macro(term_pool *pool, term_kind kind, clb_text macro)
{
    return intern(pool, kind, macro);
}

size_t term_operand_count(const term_pool *pool, term whole, term_kind kind)
{
    return term_kind_of(pool, whole) == kind ? map_key(&pool->terms, whole).length / sizeof whole
                                             : 1;
}

term term_operand(const term_pool *pool, term whole, term_kind kind, size_t index)
{
    term operand = whole;
    if (term_kind_of(pool, whole) == kind)
        memcpy(&operand, map_key(&pool->terms, whole).data + index * sizeof operand,
               sizeof operand);
    return operand;
}

/* Both lists of operands are sorted, and so is their union. */
static void unite_operands(term_pool *pool, term_kind kind, term a, term b)
{
    const size_t a_count = term_operand_count(pool, a, kind);
    const size_t b_count = term_operand_count(pool, b, kind);
    pool->operands.count = 0;
    for (size_t in_a = 0, in_b = 0; in_a < a_count || in_b < b_count;) {
        const term of_a = in_a < a_count ? term_operand(pool, a, kind, in_a) : UINT32_MAX;
        const term of_b = in_b < b_count ? term_operand(pool, b, kind, in_b) : UINT32_MAX;
        APPEND(pool->job, pool->operands, of_a < of_b ? of_a : of_b);
        in_a += of_a <= of_b;
        in_b += of_b <= of_a;
    }
}

static bool has_opposite(const term_pool *pool, term operand)
{
    const term_kind kind = term_kind_of(pool, operand);
    const map_entry *opposite =
        kind > TERM_OR ? map_find(&pool->terms, kind ^ 1U, map_key(&pool->terms, operand)) : NULL;
    for (size_t index = 0; opposite && index < pool->operands.count; index++) {
        if (&pool->terms.entries.items[pool->operands.items[index]] == opposite)
            return true;
    }
    return false;
}

/* Whether each operand of `part` is one of `whole`. Both lists are sorted. */
static bool is_part_of(const term_pool *pool, term part, term whole, term_kind kind)
{
    const size_t count = term_operand_count(pool, part, kind);
    size_t found = 0;
    for (size_t at = 0; found < count && at < term_operand_count(pool, whole, kind); at++)
        found += term_operand(pool, whole, kind, at) == term_operand(pool, part, kind, found);
    return found == count;
}

/* In `a and (a or b)`, the second operand says nothing more. */
static bool is_absorbed(const term_pool *pool, term operand, term_kind outer)
{
    const term_kind inner = (term_kind)(outer ^ 1U);
    const size_t count = term_operand_count(pool, operand, inner);
    for (size_t index = 0; count > 1 && index < pool->operands.count; index++) {
        const term other = pool->operands.items[index];
        spend(pool->job, last_file_of(pool->catalog), count);
        if (other != operand && is_part_of(pool, other, operand, inner))
            return true;
    }
    return false;
}

term term_join(term_pool *pool, term_kind kind, term a, term b)
{
    const term decisive = kind == TERM_AND ? TERM_FALSE : TERM_TRUE;
    if (a == decisive || b == decisive)
        return decisive;
    if (a <= TERM_FALSE || b <= TERM_FALSE || a == b)
        return a > b ? a : b;
    unite_operands(pool, kind, a, b);
    term *items = pool->operands.items;
    for (size_t index = pool->operands.count; index-- > 0;) {
        if (has_opposite(pool, items[index]))
            return decisive;
        if (is_absorbed(pool, items[index], kind))
            memmove(items + index, items + index + 1, (--pool->operands.count - index) * sizeof a);
    }
    if (pool->operands.count == 1)
        return items[0];
    return intern(pool, kind, clb_slice((const char *)items, pool->operands.count * sizeof a));
}

static term lower(term_pool *pool, clb_gate_record gate, clb_version version, bool is_negated)
{
    const clb_tables *tables = pool->catalog->objects.tables;
    const term yes = is_negated ? TERM_FALSE : TERM_TRUE;
    switch (gate.op) {
    case CLB_GATE_VERSION:
        return version >= gate.left ? yes : yes ^ 1U;
    case CLB_GATE_POINTER64:
        return intern(pool, is_negated ? TERM_NARROW : TERM_WIDE, text_of(""));
    case CLB_GATE_ASKED:
        /* Most targets define no macro for a property of the device, such as image support. */
        if (clb_view_flags(tables)[gate.right].preset == CLB_PRESET_ON)
            return yes;
        return intern(pool, is_negated ? TERM_UNDEFINED : TERM_DEFINED, pool->macros[gate.right]);
    case CLB_GATE_FLAG:
        if (clb_private_clang_always_defines(tables, pool->catalog->objects.clang, gate.right))
            return yes;
        return term_of_gate(pool, gate.left, version, is_negated);
    case CLB_GATE_NOT:
        return term_of_gate(pool, gate.left, version, !is_negated);
    case CLB_GATE_AND:
    case CLB_GATE_OR: {
        const term left = term_of_gate(pool, gate.left, version, is_negated);
        const term right = term_of_gate(pool, gate.right, version, is_negated);
        const bool is_or = (gate.op == CLB_GATE_OR) != is_negated;
        return term_join(pool, is_or ? TERM_OR : TERM_AND, left, right);
    }
    default:
        return yes;
    }
}

term term_of_gate(term_pool *pool, clb_gate gate, clb_version version, bool is_negated)
{
    const uint16_t key[] = {gate, version};
    const map_entry *known = map_find(&pool->known, is_negated, BYTES(key));
    if (known)
        return known->value;
    const term result =
        lower(pool, clb_view_gates(pool->catalog->objects.tables)[gate], version, is_negated);
    map_get(pool->job, &pool->known, is_negated, BYTES(key), NULL)->value = result;
    return result;
}

void put_term(const term_pool *pool, buffer *out, term whole)
{
    job *job = pool->job;
    const term_kind kind = term_kind_of(pool, whole);
    spend(job, last_file_of(pool->catalog), 16);
    if (kind >= TERM_WIDE) {
        buffer_put(job, out, kind == TERM_WIDE ? "Is64Bit()" : "!Is64Bit()");
        return;
    }
    if (kind >= TERM_DEFINED) {
        buffer_printf(job, out, "%sDefined(\"%.*s\")", kind == TERM_DEFINED ? "" : "!",
                      WHOLE(map_key(&pool->terms, whole)));
        return;
    }
    for (size_t index = 0; index < term_operand_count(pool, whole, kind); index++) {
        const term operand = term_operand(pool, whole, kind, index);
        const bool is_nested = term_kind_of(pool, operand) <= TERM_OR;
        if (index > 0)
            buffer_put(job, out, kind == TERM_AND ? " && " : " || ");
        buffer_put(job, out, is_nested ? "(" : "");
        put_term(pool, out, operand);
        buffer_put(job, out, is_nested ? ")" : "");
    }
}
