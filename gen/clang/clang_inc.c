/* --emit=clang-inc: the tables that Clang's SemaLookup.cpp includes as OpenCLBuiltins.inc. */
#include "outputs.h"

typedef struct {
    bool is_in_clang;
    term needs;
} type_facts;

/* The rows of BuiltinTable for a name. */
typedef struct {
    uint32_t first, count;
    uint32_t left_out;
} row_range;

typedef struct {
    const catalog *catalog;
    const clb_tables *tables;
    job *job;
    clang_gates gates;
    clang_rows rows;
    type_facts *types;
    const bool *has_own_rules; /* for each name: whether Clang's view singles it out */
    map sharers;               /* names with equal keys share their rows */
    VECTOR(row_range) ranges;  /* in the order of `sharers` */
    buffer key;
    VECTOR(row_member) members;
    VECTOR(named_rows) names;
    buffer left_out;
} inc_builder;

/* What becomes of an overload. */
typedef struct {
    row_member member;
    clang_gate gate;
    const char *obstacle;  /* why the tables cannot hold it, or NULL */
    uint16_t missing_base; /* the type that Clang lacks, if that is why */
} verdict;

static type_facts *facts_of_types(term_pool *pool)
{
    const catalog *catalog = pool->catalog;
    const clb_tables *tables = catalog->objects.tables;
    type_facts *facts = NEW(catalog->job, type_facts, tables->types.count);
    for (size_t index = 0; index < tables->types.count; index++) {
        const clb_type type = clb_view_types(tables)[index];
        facts[index].is_in_clang = clang_has_base(catalog, type.base);
        facts[index].needs = term_of_type(pool, type);
    }
    return facts;
}

static const char *obstacle_in(clb_traits_record traits)
{
    if (traits.bits & CLB_TRAIT_GENERIC)
        return "Clang's tables cannot hold a function that takes any type";
    if (traits.bits & CLB_TRAIT_VARIADIC)
        return "Clang's tables cannot hold a function that takes `...`";
    return traits.bits & CLB_TRAIT_C_LINKAGE ? "Clang mangles every function of its tables" : NULL;
}

static verdict judge(inc_builder *inc, clb_overload overload)
{
    const clb_tables *tables = inc->tables;
    const clb_traits_record traits = clb_traits_of(tables, overload.opaque);
    const row_member member = {
        .attributes = traits.bits & (CLB_TRAIT_ATTRIBUTE | CLB_TRAIT_NORETURN),
        .type_count = (uint8_t)(traits.param_count + 1),
        .returns = clb_return_index(tables, overload),
        .params = clb_view_params(tables) + clb_view_rows(tables)[overload.opaque].params,
        .position = overload.opaque};
    if (obstacle_in(traits))
        return (verdict){.obstacle = obstacle_in(traits)};
    gate_request request = {
        .gating = clb_private_clang_gating(tables, inc->catalog->objects.clang, overload)};
    for (size_t column = 0; column < member.type_count; column++) {
        const uint16_t type = member_type(&member, column);
        if (!inc->types[type].is_in_clang)
            return (verdict){.obstacle = "Clang lacks the type ",
                             .missing_base = clb_view_types(tables)[type].base};
        if (inc->types[type].needs != TERM_TRUE)
            request.needs =
                term_join(&inc->gates.pool, TERM_AND, request.needs, inc->types[type].needs);
    }
    const clang_gate gate = clang_gate_of(&inc->gates, request);
    return (verdict){member, gate,
                     gate.count == 0 ? "no version or target that Clang knows meets its gate"
                                     : NULL,
                     CLB_BASE_OTHER};
}

static const bool *names_with_own_rules(const catalog *catalog)
{
    const clb_clang *clang = catalog->objects.clang;
    bool *names = NEW(catalog->job, bool, clb_name_count(catalog->objects.tables));
    for (size_t index = 0; index < clang->companions.count; index++)
        names[CLB_ARRAY(clang, clb_clang_companion_record, companions)[index].name] = true;
    for (size_t index = 0; index < clang->with_generic.count; index++)
        names[CLB_ARRAY(clang, clb_clang_generic_record, with_generic)[index].name] = true;
    return names;
}

/* The runtime's set, and what Clang's view makes of it if that depends on the name. */
static clb_text sharing_key(inc_builder *inc, clb_name name)
{
    inc->key.count = 0;
    buffer_add(inc->job, &inc->key, BYTES(clb_view_name_sets(inc->tables)[name]));
    clb_iter all = clb_all_overloads(inc->tables, name);
    for (clb_overload overload; inc->has_own_rules[name] && clb_next(&all, &overload);) {
        const clb_clang_gating gating =
            clb_private_clang_gating(inc->tables, inc->catalog->objects.clang, overload);
        buffer_add(inc->job, &inc->key, BYTES(gating));
    }
    return buffer_text(&inc->key);
}

static const row_range *rows_of(inc_builder *inc, clb_name name)
{
    const uint32_t number = map_intern(inc->job, &inc->sharers, sharing_key(inc, name));
    if (number < inc->ranges.count)
        return &inc->ranges.items[number];
    APPEND(inc->job, inc->ranges, (row_range){.first = inc->rows.rows.length});
    row_range *range = &inc->ranges.items[number];
    inc->members.count = 0;
    clb_iter all = clb_all_overloads(inc->tables, name);
    for (clb_overload overload; clb_next(&all, &overload);) {
        verdict found = judge(inc, overload);
        range->left_out += found.obstacle != NULL;
        for (size_t index = 0; index < found.gate.count; index++) {
            found.member.when = found.gate.cases[index];
            APPEND(inc->job, inc->members, found.member);
        }
    }
    if (inc->members.count > 0)
        add_rows(&inc->rows, clb_name_text(inc->tables, name), inc->members.items,
                 inc->members.count);
    range->count = inc->rows.rows.length - range->first;
    return range;
}

static void warn_of_losses(inc_builder *inc, clb_name name)
{
    if (clb_clang_is_left_out(inc->catalog->objects.clang, name))
        return;
    const clb_text text = clb_name_text(inc->tables, name);
    clb_iter all = clb_all_overloads(inc->tables, name);
    for (clb_overload overload; clb_next(&all, &overload);) {
        const place origin = origin_of(inc->catalog, overload);
        const verdict found = judge(inc, overload);
        if (!found.obstacle || is_clangs_own(inc->catalog, overload))
            continue;
        if (found.missing_base == CLB_BASE_OTHER)
            report_warning(inc->job, CLB_CODE_LEFT_OUT, origin,
                           "the .inc leaves out '%.*s', since %s", WHOLE(text), found.obstacle);
        else
            report_warning(inc->job, CLB_CODE_LEFT_OUT, origin,
                           "the .inc leaves out '%.*s', since %s'%s'" HINT
                           "if your Clang or its base header has it, give it a `clang` column",
                           WHOLE(text), found.obstacle,
                           clb_base_name(inc->tables, found.missing_base));
    }
}

/* One warning serves each file. An enumerator comes with its enum, from the base header. */
static void warn_of_constants(const catalog *catalog)
{
    const source *warned = NULL;
    clb_definition each;
    for (size_t index = 0; clb_definition_at(catalog->objects.constants, index, &each); index++) {
        const place origin = catalog->definition_origins[index];
        if (each.provider != CLB_CLANG_LACKS || !is_from_overlay(origin) ||
            origin.source == warned ||
            (each.kind == CLB_DEFINES_ENUMERATOR && is_vendor_type(catalog, each.type.base)))
            continue;
        warned = origin.source;
        report_warning(catalog->job, CLB_CODE_LEFT_OUT, origin,
                       "the .inc leaves out '%s' and this file's other constants and macros, since "
                       "Clang's tables hold only functions" HINT "--emit=base-header defines them",
                       each.name);
    }
}

/* A name with no row stays unknown, so that Clang goes on to its own builtin of that name. */
static void add_name(inc_builder *inc, clb_name name)
{
    const row_range *range = rows_of(inc, name);
    const clb_text text = clb_name_text(inc->tables, name);
    note_loss(inc->catalog, &inc->left_out, name, range->left_out);
    if (range->left_out > 0)
        warn_of_losses(inc, name);
    if (range->count > 0)
        APPEND(inc->job, inc->names, (named_rows){text, range->first, range->count});
}

static void put_file(const inc_builder *inc, buffer *out)
{
    job *job = inc->job;
    put_c_banner(inc->catalog, out);
    buffer_put(
        job, out,
        "// The tables for SemaLookup.cpp. An OpenCL header that includes them sees nothing.\n"
        "#if !defined(__OPENCL_C_VERSION__) && !defined(__OPENCL_CPP_VERSION__)\n\n"
        "#include \"llvm/ADT/ArrayRef.h\"\n"
        "#include \"llvm/ADT/StringRef.h\"\n"
        "#include \"llvm/Support/DJB.h\"\n"
        "#include <iterator>\n"
        "#include <utility>\n"
        "using namespace clang;\n\n");
    put_type_declarations(inc->catalog, out);
    put_type_conversion(inc->catalog, out);
    put_gates(&inc->gates, out);
    put_rows(&inc->rows, out);
    put_name_lookup(job, out, inc->names.items, inc->names.count);
    buffer_add(job, out, buffer_text(&inc->left_out));
    buffer_put(job, out, "#endif\n");
}

void emit_clang_inc(const catalog *catalog, buffer *out)
{
    const clb_tables *tables = catalog->objects.tables;
    inc_builder inc = {.catalog = catalog,
                       .tables = tables,
                       .job = catalog->job,
                       .gates = clang_gates_open(catalog),
                       .rows = clang_rows_open(catalog),
                       .has_own_rules = names_with_own_rules(catalog)};
    inc.types = facts_of_types(&inc.gates.pool);
    for (clb_name name = 0; name < clb_name_count(tables); name++)
        add_name(&inc, name);
    if (inc.rows.rows.length == 0)
        report_fatal(inc.job, CLB_CODE_FORM, last_file_of(catalog),
                     "Clang's tables can hold none of the overloads" HINT
                     "each type needs a 'clang' column");
    warn_of_constants(catalog);
    put_file(&inc, out);
}
