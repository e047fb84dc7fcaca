/* Gathering overloads into rows, and writing the rows. */
#include "outputs.h"

#include <stdlib.h>

clang_rows clang_rows_open(const catalog *catalog)
{
    const size_t type_count = catalog->objects.tables->types.count;
    return (clang_rows){.catalog = catalog,
                        .plain_numbers = NEW(catalog->job, uint32_t, type_count)};
}

/* Ends a line of an array with the index of its first element. Returns that index. */
static uint32_t end_line(job *job, shared_array *array, size_t element_count)
{
    const uint32_t start = array->length;
    buffer_put(job, &array->text, " // ");
    buffer_put_number(job, &array->text, start);
    buffer_put_char(job, &array->text, '\n');
    array->length += (uint32_t)element_count;
    return start;
}

void put_element(job *job, buffer *out, const uint32_t *fields, size_t count)
{
    buffer_put(job, out, count > 1 ? " {" : " ");
    for (size_t index = 0; index < count; index++) {
        buffer_put(job, out, index > 0 ? ", " : "");
        buffer_put_number(job, out, fields[index]);
    }
    buffer_put(job, out, count > 1 ? "}," : ",");
}

/* Returns where a stretch of elements starts in an array. An element is `width` numbers. */
static uint32_t share(job *job, shared_array *array, const uint32_t *numbers, size_t count,
                      size_t width)
{
    bool is_new = false;
    const clb_text key = clb_slice((const char *)numbers, count * sizeof *numbers);
    map_entry *entry = map_get(job, &array->starts, 0, key, &is_new);
    if (is_new) {
        buffer_put_char(job, &array->text, ' ');
        for (size_t at = 0; at < count; at += width)
            put_element(job, &array->text, numbers + at, width);
        entry->value = end_line(job, array, count / width);
    }
    return entry->value;
}

static clb_type type_of(const clang_rows *all, uint16_t index)
{
    return clb_view_types(all->catalog->objects.tables)[index];
}

static uint32_t plain_number(clang_rows *all, uint16_t type)
{
    job *job = all->catalog->job;
    if (all->plain_numbers[type] == 0) {
        buffer_put(job, &all->plain_types.text, "  ");
        put_plain_type(all->catalog, &all->plain_types.text, type_of(all, type));
        buffer_put_char(job, &all->plain_types.text, ',');
        all->plain_numbers[type] = end_line(job, &all->plain_types, 1) + 1;
    }
    return all->plain_numbers[type] - 1;
}

/* Whether one item can serve all the overloads. If their conditions may all fail, the return type
 * must then vanish with them, and so must a type that a header may have left undeclared. */
static bool is_one_item(const clang_rows *all, const row_member *row, size_t count, size_t column)
{
    const uint16_t type = member_type(row, column);
    for (size_t index = 1; index < count; index++) {
        if (member_type(&row[index], column) != type)
            return false;
    }
    return row->when.condition == NO_CONDITION ||
           (column > 0 && !clang_looks_up_base(all->catalog, type_of(all, type).base));
}

/* The first members of an OpenCLTypeStruct. */
typedef struct {
    uint32_t first, count, item_count;
} run_range;

static run_range add_runs(clang_rows *all, const row_member *row, size_t count)
{
    job *job = all->catalog->job;
    all->run_scratch.count = 0;
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && row[end].when.condition == row[first].when.condition)
            end++;
        APPEND(job, all->run_scratch, row[first].when.condition);
        APPEND(job, all->run_scratch, (uint32_t)(end - first));
    }
    const uint32_t start =
        share(job, &all->runs, all->run_scratch.items, all->run_scratch.count, 2);
    return (run_range){start, (uint32_t)all->run_scratch.count / 2, (uint32_t)count};
}

static uint32_t add_list(clang_rows *all, const row_member *row, size_t column, run_range runs)
{
    job *job = all->catalog->job;
    all->item_scratch.count = 0;
    for (size_t index = 0; index < runs.item_count; index++)
        APPEND(job, all->item_scratch, plain_number(all, member_type(&row[index], column)));
    const uint32_t list[] = {runs.first, runs.count, runs.item_count,
                             share(job, &all->items, all->item_scratch.items, runs.item_count, 1)};
    return share(job, &all->lists, list, COUNT(list), COUNT(list));
}

static void add_row(clang_rows *all, const row_member *row, size_t count)
{
    static const row_member unconditional = {.when.condition = NO_CONDITION};
    job *job = all->catalog->job;
    const run_range one = add_runs(all, &unconditional, 1);
    const run_range each = add_runs(all, row, count);
    uint32_t lists[CLB_MAX_PARAMS + 1];
    for (size_t column = 0; column < row->type_count; column++)
        lists[column] =
            add_list(all, row, column, is_one_item(all, row, count, column) ? one : each);
    const unsigned attribute = row->attributes & CLB_TRAIT_ATTRIBUTE;
    const uint32_t fields[] = {share(job, &all->signatures, lists, row->type_count, 1),
                               row->type_count,
                               attribute == CLB_ATTR_PURE,
                               attribute == CLB_ATTR_CONST,
                               attribute == CLB_ATTR_CONVERGENT,
                               (row->attributes & CLB_TRAIT_NORETURN) != 0,
                               row->when.extension,
                               row->when.versions};
    buffer_put_char(job, &all->rows.text, ' ');
    put_element(job, &all->rows.text, fields, COUNT(fields));
    end_line(job, &all->rows, 1);
}

/* Members with equal keys share a row. */
static uint64_t row_key(const row_member *member)
{
    return (uint64_t)member->type_count << 40 | (uint64_t)member->attributes << 32 |
           (uint64_t)member->when.extension << 16 | member->when.versions;
}

static int compare_members(const void *left, const void *right)
{
    const row_member *a = left;
    const row_member *b = right;
    if (row_key(a) != row_key(b))
        return row_key(a) < row_key(b) ? -1 : 1;
    if (a->when.condition != b->when.condition)
        return a->when.condition < b->when.condition ? -1 : 1;
    return (a->position > b->position) - (a->position < b->position);
}

void add_rows(clang_rows *all, clb_text name, row_member *members, size_t count)
{
    qsort(members, count, sizeof *members, compare_members);
    buffer_printf(all->catalog->job, &all->rows.text, "  // %.*s\n", WHOLE(name));
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && row_key(&members[end]) == row_key(&members[first]))
            end++;
        add_row(all, members + first, end - first);
    }
}

static const char structs[] =
    "// Neighbouring items of a list, which count only if the condition is met.\n"
    "struct OpenCLRun {\n"
    "  const unsigned Condition; // 0 is always met\n"
    "  const unsigned NumItems;\n"
    "};\n\n"
    "// A list of types. The longer lists of one signature have the same runs.\n"
    "struct OpenCLTypeStruct {\n"
    "  const unsigned FirstRun;\n"
    "  const unsigned short NumRuns;\n"
    "  const unsigned short NumItems;\n"
    "  const unsigned FirstItem;\n"
    "};\n\n"
    "// Overload i has item i of each list, or the one item of a short list.\n"
    "struct OpenCLBuiltinStruct {\n"
    "  const unsigned SigTableIndex; // the return type, which the parameters follow\n"
    "  const unsigned char NumTypes;\n"
    "  const bool IsPure : 1;\n"
    "  const bool IsConst : 1;\n"
    "  const bool IsConv : 1;\n"
    "  const bool IsNoReturn : 1; // for a fork: Clang 22 does not read it\n"
    "  const unsigned short Extension; // in FunctionExtensionTable\n"
    "  const unsigned short Versions;  // a mask of OpenCLVersionID\n"
    "};\n\n";

static const char expansion[] =
    "// Appends the types of a list whose conditions are met. Neighbours often share a base.\n"
    "static void OCL2Qual(Sema &S, const OpenCLTypeStruct &Ty,\n"
    "                     llvm::SmallVectorImpl<QualType> &QT) {\n"
    "  QT.reserve(QT.size() + Ty.NumItems);\n"
    "  const unsigned short *Items = ItemTable + Ty.FirstItem;\n"
    "  const OpenCLPlainType *Last = nullptr;\n"
    "  QualType Base, T;\n"
    "  for (const OpenCLRun &Run : llvm::ArrayRef(RunTable + Ty.FirstRun, Ty.NumRuns)) {\n"
    "    const llvm::ArrayRef<unsigned short> Own(Items, Run.NumItems);\n"
    "    Items += Run.NumItems;\n"
    "    if (Run.Condition != 0 && !isOpenCLConditionMet(S, Run.Condition))\n"
    "      continue;\n"
    "    for (unsigned short Item : Own) {\n"
    "      const OpenCLPlainType *Plain = &PlainTypeTable[Item];\n"
    "      if (!Last || Plain->ID != Last->ID || Plain->AccessQualifier != Last->AccessQualifier)\n"
    "        Base = getOpenCLBaseType(S, *Plain);\n"
    "      if (Plain != Last)\n"
    "        T = getOpenCLDerivedType(S.Context, *Plain, Base);\n"
    "      QT.push_back(T);\n"
    "      Last = Plain;\n"
    "    }\n"
    "  }\n"
    "}\n\n";

static void put_table(job *job, buffer *out, const char *comment, const char *declaration,
                      const shared_array *array)
{
    buffer_printf(job, out, "// %s\nstatic const %s[] = {\n", comment, declaration);
    buffer_add(job, out, buffer_text(&array->text));
    buffer_put(job, out, "};\n\n");
}

void put_rows(const clang_rows *all, buffer *out)
{
    job *job = all->catalog->job;
    buffer_put(job, out, structs);
    put_table(job, out, "Each type that an overload uses.", "OpenCLPlainType PlainTypeTable",
              &all->plain_types);
    put_table(job, out, "The items of the lists, as indexes of PlainTypeTable.",
              "unsigned short ItemTable", &all->items);
    put_table(job, out, "The runs of the lists.", "OpenCLRun RunTable", &all->runs);
    put_table(job, out, "The lists.", "OpenCLTypeStruct TypeTable", &all->lists);
    put_table(job, out, "Indexes of TypeTable.", "unsigned SignatureTable", &all->signatures);
    put_table(job, out, "Names with the same overloads share rows; a comment gives the first name.",
              "OpenCLBuiltinStruct BuiltinTable", &all->rows);
    buffer_put(job, out, expansion);
}
