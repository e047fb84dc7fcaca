/* --emit=clang-inc: the tables that Clang's SemaLookup.cpp includes as OpenCLBuiltins.inc. */
#include "clang_inc_gates.h"
#include "clang_inc_types.h"
#include "clb/type.h"
#include "emit/emit.h"
#include "opencl_c.h"

typedef struct {
    bool is_in_clang;
    uint64_t needs; /* a bit for each of model.clang_needs */
    uint32_t row;   /* in TypeTable, plus 1; 0 until it is used */
} type_facts;

/* The rows of BuiltinTable for one of the runtime's sets, which names share in the same way. */
typedef struct {
    uint32_t first, count;
    uint32_t left_out;
    bool is_written;
} row_range;

typedef struct {
    const model *model;
    const clb_tables *tables;
    job *job;
    clang_gates gates;
    type_facts *types;
    row_range *sets;
    map signatures; /* where each starts in SignatureTable */
    uint32_t type_count, signature_length, row_count;
    buffer type_table, signature_table, builtin_table, name_table, left_out;
} inc_builder;

static type_facts *facts_of_types(const model *model)
{
    type_facts *facts = NEW(model->job, type_facts, model->output.objects.tables->types.count);
    for (size_t index = 0; index < model->output.objects.tables->types.count; index++) {
        const clb_type type = clb_view_types(model->output.objects.tables)[index];
        facts[index].is_in_clang = clang_has_base(model, type.base);
        facts[index].needs = clang_needs_of(model, type);
    }
    return facts;
}

static void put_cell(job *job, buffer *out, size_t number, const char *after)
{
    buffer_put_number(job, out, number);
    buffer_put(job, out, after);
}

/* The runtime numbers types in 16 bits too, so a row fits SignatureTable's elements. */
static uint32_t type_row(inc_builder *inc, uint16_t type)
{
    if (inc->types[type].row == 0) {
        put_type_row(inc->model, &inc->type_table, clb_view_types(inc->tables)[type]);
        buffer_put(inc->job, &inc->type_table, " // ");
        put_cell(inc->job, &inc->type_table, inc->type_count, "\n");
        inc->types[type].row = ++inc->type_count;
    }
    return inc->types[type].row - 1;
}

static uint32_t signature_start(inc_builder *inc, const uint16_t *types, size_t count)
{
    bool is_new = false;
    const clb_text key = clb_slice((const char *)types, count * sizeof *types);
    map_entry *entry = map_get(inc->job, &inc->signatures, 0, key, &is_new);
    if (!is_new)
        return entry->value;
    entry->value = inc->signature_length;
    inc->signature_length += (uint32_t)count;
    buffer_put(inc->job, &inc->signature_table, "  ");
    for (size_t index = 0; index < count; index++)
        put_cell(inc->job, &inc->signature_table, type_row(inc, types[index]), ", ");
    buffer_put(inc->job, &inc->signature_table, "// ");
    put_cell(inc->job, &inc->signature_table, entry->value, "\n");
    return entry->value;
}

static void put_rows(inc_builder *inc, const uint16_t *types, clb_traits_record traits,
                     const clang_gate *gate)
{
    /* IsPure, IsConst and IsConv, by clb_attribute. */
    static const char *const attributes[] = {", 0, 0, 0, ", ", 0, 1, 0, ", ", 1, 0, 0, ",
                                             ", 0, 0, 1, "};
    buffer *out = &inc->builtin_table;
    const uint32_t start = signature_start(inc, types, traits.param_count + 1U);
    for (size_t index = 0; index < gate->count; index++, inc->row_count++) {
        buffer_put(inc->job, out, "  {");
        put_cell(inc->job, out, start, ", ");
        put_cell(inc->job, out, traits.param_count + 1U,
                 attributes[traits.bits & CLB_TRAIT_ATTRIBUTE]);
        put_cell(inc->job, out, gate->cases[index].extension, ", ");
        put_cell(inc->job, out, gate->cases[index].versions, "},\n");
    }
}

/* Returns false if Clang's tables cannot hold the overload. */
static bool add_overload(inc_builder *inc, clb_overload overload)
{
    const uint32_t row = overload.opaque;
    const clb_row_record *record = &clb_view_rows(inc->tables)[row];
    const clb_traits_record traits = clb_traits_of(inc->tables, row);
    if (traits.bits & (CLB_TRAIT_VARIADIC | CLB_TRAIT_C_LINKAGE | CLB_TRAIT_GENERIC))
        return false;
    uint16_t types[CLB_MAX_PARAMS + 1] = {clb_return_index(inc->tables, overload)};
    memcpy(types + 1, clb_view_params(inc->tables) + record->params,
           traits.param_count * sizeof *types);
    uint64_t needs = 0;
    for (size_t index = 0; index <= traits.param_count; index++) {
        if (!inc->types[types[index]].is_in_clang)
            return false;
        needs |= inc->types[types[index]].needs;
    }
    const clang_gate gate = clang_gate_of(&inc->gates, traits.gate, needs);
    if (gate.count > 0)
        put_rows(inc, types, traits, &gate);
    return gate.count > 0;
}

static const row_range *rows_of(inc_builder *inc, clb_name name)
{
    row_range *range = &inc->sets[clb_view_name_sets(inc->tables)[name]];
    if (range->is_written)
        return range;
    const clb_set_record *set = clb_set_of(inc->tables, name);
    const size_t before = inc->builtin_table.count;
    *range = (row_range){.first = inc->row_count + 1, .is_written = true};
    buffer_put(inc->job, &inc->builtin_table, "  // ");
    put_cell(inc->job, &inc->builtin_table, range->first, ": ");
    buffer_add(inc->job, &inc->builtin_table, clb_name_text(inc->tables, name));
    buffer_put(inc->job, &inc->builtin_table, "\n");
    for (uint32_t row = set->first; row < set->first + set->count; row++)
        range->left_out += !add_overload(inc, clb_overload_at(name, row));
    range->count = inc->row_count + 1 - range->first;
    if (range->count == 0)
        inc->builtin_table.count = before;
    return range;
}

/* A name with no row must stay unknown, or Clang would not go on to its own builtin of that name.
 */
static void add_name(inc_builder *inc, clb_name name)
{
    const row_range *range = rows_of(inc, name);
    const clb_text text = clb_name_text(inc->tables, name);
    if (range->left_out > 0)
        buffer_printf(inc->job, &inc->left_out, "//   %.*s (%u)\n", WHOLE(text), range->left_out);
    if (range->count == 0)
        return;
    buffer_put(inc->job, &inc->name_table, "    {\"");
    buffer_add(inc->job, &inc->name_table, text);
    buffer_put(inc->job, &inc->name_table, "\", ");
    put_cell(inc->job, &inc->name_table, range->first, ", ");
    put_cell(inc->job, &inc->name_table, range->count, "},\n");
}

static void put_between(job *job, buffer *out, const char *before, const buffer *body,
                        const char *after)
{
    buffer_put(job, out, before);
    buffer_add(job, out, buffer_text(body));
    buffer_put(job, out, after);
}

static void put_tables(const inc_builder *inc, buffer *out)
{
    job *job = inc->job;
    buffer_put(job, out,
               "struct OpenCLBuiltinStruct {\n"
               "  const unsigned SigTableIndex; // the return type, which the parameters follow\n"
               "  const unsigned NumTypes;\n"
               "  const bool IsPure : 1;\n"
               "  const bool IsConst : 1;\n"
               "  const bool IsConv : 1;\n"
               "  const unsigned short Extension; // in FunctionExtensionTable\n"
               "  const unsigned short Versions;  // a mask of OpenCLVersionID\n"
               "};\n\n"
               "// Macros that must all be defined.\n"
               "static const char *FunctionExtensionTable[] = {\n");
    for (size_t index = 0; index < inc->gates.extensions.entries.count; index++)
        buffer_printf(job, out, "  \"%s\", // %zu\n", map_key(&inc->gates.extensions, index).data,
                      index);
    buffer_put(job, out, "};\n\n");
    put_between(job, out, "static const OpenCLTypeStruct TypeTable[] = {\n", &inc->type_table,
                "};\n\n");
    put_between(job, out,
                "// Rows of TypeTable.\nstatic const unsigned short SignatureTable[] = {\n",
                &inc->signature_table, "};\n\n");
    put_between(job, out,
                "// Names with the same overloads share their rows; a comment gives the first.\n"
                "static const OpenCLBuiltinStruct BuiltinTable[] = {\n",
                &inc->builtin_table, "};\n\n");
}

static void put_lookup(const inc_builder *inc, buffer *out)
{
    put_between(inc->job, out,
                "// A name's first row in BuiltinTable, counted from 1, and its number of rows; or "
                "{0, 0}.\n"
                "static std::pair<unsigned, unsigned> isOpenCLBuiltin(llvm::StringRef Name) {\n"
                "  struct Entry {\n"
                "    llvm::StringLiteral Text;\n"
                "    unsigned First, Count;\n"
                "  };\n"
                "  static constexpr Entry Sorted[] = {\n",
                &inc->name_table,
                "  };\n"
                "  const Entry *Found = std::partition_point(\n"
                "      std::begin(Sorted), std::end(Sorted), [&](const Entry &E) { return E.Text < "
                "Name; });\n"
                "  if (Found == std::end(Sorted) || Found->Text != Name)\n"
                "    return {0, 0};\n"
                "  return {Found->First, Found->Count};\n"
                "}\n\n");
}

static void put_file(const inc_builder *inc, buffer *out)
{
    job *job = inc->job;
    put_c_banner(&inc->model->output, out);
    put_between(
        job, out,
        "// As OpenCL, this file defines the macros that stand in for `or` and `not`; include\n"
        "// it from opencl-c-base.h. As C++, it is the tables for SemaLookup.cpp.\n"
        "#if defined(__OPENCL_C_VERSION__) || defined(__OPENCL_CPP_VERSION__)\n"
        "// Begin stand-ins.\n",
        &inc->gates.definitions,
        "// End stand-ins.\n"
        "#else\n\n"
        "#include \"llvm/ADT/StringRef.h\"\n"
        "#include <algorithm>\n"
        "#include <iterator>\n"
        "#include <utility>\n"
        "using namespace clang;\n\n");
    put_type_declarations(inc->model, out);
    put_tables(inc, out);
    put_lookup(inc, out);
    put_type_conversion(inc->model, out);
    if (inc->left_out.count > 0)
        put_between(
            job, out,
            "\n// These overloads are left out. They are generic, variadic or unmangled, or\n"
            "// need a type or a version that Clang lacks.\n",
            &inc->left_out, "");
    buffer_put(job, out, "#endif\n");
}

void emit_clang_inc(const catalog *catalog, buffer *out)
{
    const model *model = catalog->model;
    inc_builder inc = {.model = model,
                       .tables = model->output.objects.tables,
                       .job = model->job,
                       .gates = clang_gates_open(model),
                       .types = facts_of_types(model),
                       .sets =
                           NEW(model->job, row_range, model->output.objects.tables->sets.count)};
    for (clb_name name = 0; name < clb_name_count(inc.tables); name++)
        add_name(&inc, name);
    if (inc.row_count == 0)
        report_fatal(inc.job, CLB_CODE_FORM, model_last_file(model),
                     "Clang's tables can hold none of the overloads" HINT
                     "each type needs a 'clang' column");
    put_file(&inc, out);
}
