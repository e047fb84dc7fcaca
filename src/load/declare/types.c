/* The named types. */
#include "base/lay_out.h"
#include "clb/types/type.h"
#include "declare.h"
#include "load/gates/gate.h"

typedef struct {
    const char *key;
    const char *needed, *optional; /* columns */
    clb_kind kind;
    bool (*read)(model *model, base *type);
} family;

static const node *type_cell(const base *type, const char *column)
{
    return cell_of(type->row->header, type->row->cells, column);
}

static bool read_scalar(model *model, base *type)
{
    static const clb_kind kinds[] = {CLB_KIND_VOID, CLB_KIND_BOOL, CLB_KIND_SIGNED,
                                     CLB_KIND_UNSIGNED, CLB_KIND_FLOAT};
    job *job = model->job;
    const node *class = expect_cell(job, type->row->header, type->row->cells, "class");
    const node *bits = expect_cell(job, type->row->header, type->row->cells, "bits");
    if (!class || !bits || !expect_cell(job, type->row->header, type->row->cells, "mangled"))
        return false;
    const int kind = expect_word(job, class, "void bool signed unsigned float", "class");
    const int size = expect_word(job, bits, "0 8 16 32 64 128", "number of bits");
    if (kind < 0 || size < 0)
        return false;
    type->record.kind = (uint8_t)kinds[kind];
    type->record.bits = (uint8_t)(size == 0 ? 0 : 4 << size);
    if (kinds[kind] != CLB_KIND_VOID && kinds[kind] != CLB_KIND_BOOL &&
        !text_has(type->name, ' ') && !clb_is_digit(type->name.data[type->name.length - 1]))
        type->vector_name = type->name;
    return true;
}

static bool read_image(model *model, base *type)
{
    const clb_text stem = type_stem(type->name);
    if (!type_cell(type, "mangled")) {
        buffer mangled = {0};
        buffer_printf(model->job, &mangled, "ocl_%.*s", WHOLE(stem));
        type->mangled = buffer_text(&mangled);
    }
    return true;
}

static bool read_opaque(model *model, base *type)
{
    const node *from = type_cell(type, "from");
    if (from)
        type->record.source =
            (uint8_t)(expect_word(model->job, from, "integer zero pointer", "conversion") + 1);
    return true;
}

/* The type that a column names. */
static const base *type_in(model *model, const base *type, const char *column)
{
    const node *name = expect_cell(model->job, type->row->header, type->row->cells, column);
    const uint16_t index = name ? expect_base(model, name, name->text) : CLB_BASE_OTHER;
    return index != CLB_BASE_OTHER ? &model->bases.items[index] : NULL;
}

/* For an enum or an atomic. */
static bool read_element(model *model, base *type)
{
    const base *element = type_in(model, type, "of");
    if (!element)
        return false;
    const unsigned kind = element->record.kind;
    const bool is_enum = type->record.kind == CLB_KIND_ENUM;
    if (element->record.wide != element->record.narrow ||
        !(kind == CLB_KIND_SIGNED || kind == CLB_KIND_UNSIGNED ||
          (kind == CLB_KIND_FLOAT && !is_enum))) {
        report(model->job, CLB_CODE_FORM, type_cell(type, "of")->at,
               "'of' must be %s of a fixed size", is_enum ? "an integer" : "a number");
        return false;
    }
    type->record.element = element->record.wide;
    type->record.bits = element->record.bits;
    type->gate = gate_and(model, type->gate, element->gate);
    return true;
}

static bool read_typedef(model *model, base *type)
{
    const base *narrow = type_in(model, type, "of");
    const base *wide = type_cell(type, "of64") ? type_in(model, type, "of64") : narrow;
    if (!narrow || !wide)
        return false;
    const unsigned kind = narrow->record.kind;
    if (kind != wide->record.kind || kind == CLB_KIND_VOID || kind == CLB_KIND_IMAGE ||
        kind == CLB_KIND_PLACEHOLDER) {
        report(
            model->job, CLB_CODE_ILLEGAL_TYPE, type->at,
            "a typedef stands for types of one class, and not for void, an image or a placeholder");
        return false;
    }
    type->is_typedef = true;
    type->record = narrow->record;
    type->record.wide = wide->record.wide;
    type->record.storage = false;
    if (narrow == wide)
        type->gate = gate_and(model, type->gate, narrow->gate);
    return true;
}

static const family families[] = {
    {"scalar", "name class bits mangled", "clang requires *", CLB_KIND_VOID, read_scalar},
    {"image", "name", "mangled clang requires *", CLB_KIND_IMAGE, read_image},
    {"opaque", "name", "mangled from clang requires *", CLB_KIND_OPAQUE, read_opaque},
    {"enum", "name of", "mangled clang requires *", CLB_KIND_ENUM, read_element},
    {"atomic", "name of", "requires *", CLB_KIND_ATOMIC, read_element},
    {"typedef", "name of", "of64 clang requires *", CLB_KIND_OTHER, read_typedef},
    {"placeholder", "name", "requires *", CLB_KIND_PLACEHOLDER, NULL},
};

/* The scalars that C and Clang spell with keywords, although OpenCL C has none of them. */
static bool is_spelled_by_c(clb_text name)
{
    static const char *const names[] = {"signed char", "long long", "unsigned long long",
                                        "long double", "__int128",  "unsigned __int128",
                                        "_Float16",    "__bf16",    "__fp16",
                                        "__float128",  "wchar_t",   "char16_t",
                                        "char32_t"};
    for (size_t index = 0; index < COUNT(names); index++) {
        if (clb_text_is(name, names[index]))
            return true;
    }
    return false;
}

static bool is_new_name(model *model, const family *family, const node *name)
{
    job *job = model->job;
    const map_entry *entry = map_find(&model->base_names, 0, name->text);
    if (!entry)
        return (family->read == read_scalar && is_spelled_by_c(name->text)) ||
               expect_free_name(model, name, name->text, NAME_TYPE);
    if (replace_added_type(model, &model->bases.items[entry->value], name->at))
        return true;
    if (report(job, CLB_CODE_REDECLARED, name->at, "the type '%.*s' is already declared",
               QUOTED(name->text)))
        report_note(job, model->bases.items[entry->value].at, "the other declaration is here");
    return false;
}

/* Two types that mangle alike would give two overloads one symbol. */
static void check_mangling(model *model, const base *type, uint16_t index)
{
    const clb_base_record *record = &type->record;
    if (record->wide != index)
        return;
    const bool is_atomic = record->kind == CLB_KIND_ATOMIC;
    const uint32_t tag = is_atomic ? 0 : 1U + clb_is_builtin_kind(record->kind);
    bool is_new = false;
    map_entry *entry = map_get(model->job, &model->manglings, tag,
                               is_atomic ? BYTES(record->element) : type->mangled, &is_new);
    if (is_new)
        entry->value = index;
    else if (!replace_added_type(model, &model->bases.items[entry->value], type->at))
        report(model->job, CLB_CODE_REDECLARED, type->at,
               "'%.*s' would be mangled as '%.*s' is" HINT "make it a typedef", QUOTED(type->name),
               QUOTED(model->bases.items[entry->value].name));
}

static clb_text word_in(model *model, const base *type, const char *column, clb_text otherwise)
{
    const node *cell = type_cell(type, column);
    return cell && expect_identifier(model->job, cell, cell->text, "a type") ? cell->text
                                                                             : otherwise;
}

/* A type whose entry was in error is not reported again wherever it is used. */
static void lose_type(model *model, const node *name)
{
    if (name->text.length > 0 && !map_find(&model->base_names, 0, name->text))
        map_intern(model->job, &model->lost_types, name->text);
}

static void lose_types(model *model, const node *table)
{
    for (size_t index = 0; index < item_count(table); index++) {
        const node *cells = item_at(table, index);
        if (item_count(cells) > 0)
            lose_type(model, item_at(cells, 0));
    }
}

typedef struct {
    const family *family;
    const row *row;
    const node *name;
    set *all; /* the family's types in this file */
} type_entry;

static void add_type(model *model, void *declaration)
{
    const type_entry *entry = declaration;
    const family *family = entry->family;
    const row *row = entry->row;
    const node *name = entry->name;
    for (size_t index = 0; index < 2; index++) {
        const node *needed = cell_of(row->header, row->cells, index == 0 ? "of" : "of64");
        if (needed && !map_find(&model->base_names, 0, needed->text))
            read_early(model, needed->text, needed->at);
    }
    if (!expect(model->job, name, NODE_TEXT, "a type's name") || !is_new_name(model, family, name))
        return;
    const bool is_added = cell_of(row->header, row->cells, "added") != NULL;
    if (is_added && is_replaced(model, REPLACED_IDENTIFIER, name->text)) {
        lose_type(model, name);
        return;
    }
    check_limit(model->job, name->at, model->bases.count, MAX_TYPE_NAMES, "named types");
    const uint16_t index = (uint16_t)model->bases.count;
    base type = {.name = name->text, .is_added = is_added, .row = row, .at = name->at};
    type.record = (clb_base_record){.narrow = index, .wide = index, .kind = (uint8_t)family->kind};
    type.mangled = word_in(model, &type, "mangled", type.name);
    const bool has_tag = family->kind == CLB_KIND_OPAQUE || family->kind == CLB_KIND_ENUM;
    if (has_tag && type.mangled.data != type.name.data)
        expect_free_name(model, type_cell(&type, "mangled"), type.mangled, NAME_TAG);
    type.clang = word_in(model, &type, "clang", text_of(""));
    type.gate = gate_read(model, type_cell(&type, "requires"));
    if (family->read && !family->read(model, &type)) {
        lose_type(model, name);
        return;
    }
    check_mangling(model, &type, index);
    map_get(model->job, &model->base_names, 0, type.name, NULL)->value = index;
    APPEND(model->job, model->bases, type);
    APPEND(model->job, *entry->all, *row);
}

/* The first file's families are also sets, such as <image>. */
static void read_family(model *model, const family *family, const node *types)
{
    job *job = model->job;
    const bool is_table =
        strcmp(family->needed, "name") != 0 ||
        (types->kind == NODE_LIST && types->count > 0 && types->items[0]->kind == NODE_LIST);
    if (is_table && !expect_table(job, types, family->needed, family->optional)) {
        lose_types(model, types);
        return;
    }
    set *all = NEW(job, set, 1);
    for (size_t index = is_table; index < item_count(types); index++) {
        row *added = NEW(job, row, 1);
        const node *name = item_at(types, index);
        if (is_table) {
            added->header = types->items[0];
            added->cells = types->items[index];
            name = expect_cell(job, added->header, added->cells, "name");
        }
        if (!name)
            continue;
        added->name = name->text;
        defer(model, name->text, add_type, &(type_entry){family, added, name, all},
              sizeof(type_entry));
    }
    if (model->file->unit == 0)
        set_define(model, text_of(family->key), all);
}

static bool expect_vector_names(model *model, const node *stem)
{
    job *job = model->job;
    bool is_taken = clb_is_digit(stem->text.data[stem->text.length - 1]);
    spend(job, stem->at, model->bases.count);
    for (size_t index = 0; index < model->bases.count; index++)
        is_taken |= clb_same_text(model->bases.items[index].vector_name, stem->text);
    if (is_taken) {
        report(job, CLB_CODE_REDECLARED, stem->at,
               "the name of vectors cannot end in a digit, or be that of another type's");
        return false;
    }
    for (clb_text widths = text_of("2 3 4 8 16"); widths.data;) {
        const clb_text width = text_cut(&widths, ' ');
        if (!expect_free_name(model, stem,
                              format_text(job, "%s%.*s", stem->text.data, WHOLE(width)), NAME_TYPE))
            return false;
    }
    return true;
}

/* A row of `vector` gives a scalar vectors. One that the library has gained already is no error. */
static void add_vectors(model *model, void *declaration)
{
    const row *row = declaration;
    const node *stem = expect_cell(model->job, row->header, row->cells, "name");
    const node *of = expect_cell(model->job, row->header, row->cells, "of");
    if (!stem || !of || !expect_identifier(model->job, stem, stem->text, "a type"))
        return;
    read_early(model, of->text, of->at);
    const uint16_t index = expect_base(model, of, of->text);
    base *element = &model->bases.items[index];
    if (index == CLB_BASE_OTHER || clb_same_text(element->vector_name, stem->text))
        return;
    if (element->is_typedef || element->record.kind == CLB_KIND_VOID ||
        !clb_is_builtin_kind(element->record.kind) || element->vector_name.length > 0)
        report(model->job, CLB_CODE_ILLEGAL_TYPE, of->at,
               "'of' must be a scalar that has no vectors yet");
    else if (expect_vector_names(model, stem))
        element->vector_name =
            map_key(&model->vector_names, map_intern(model->job, &model->vector_names, stem->text));
}

void make_base_tables(model *model)
{
    tables_arrays out = {0};
    string_pool names = {0};
    for (size_t index = 0; index < model->bases.count; index++) {
        const base *type = &model->bases.items[index];
        clb_base_record record = type->record;
        record.name = record.mangled = pool_string(model->job, &names, type->name);
        record.vector_name = type->vector_name.length > 0
                                 ? pool_string(model->job, &names, type->vector_name)
                                 : CLB_NO_VECTORS;
        APPEND(model->job, out.bases, record);
    }
    TAKE_STRINGS(out.text, names);
    model->base_tables = lay_out_tables(model->job, &out);
}

void add_other_type(model *model)
{
    APPEND(
        model->job, model->bases,
        (base){.name = text_of("struct other"), .mangled = text_of("other"), .clang = text_of("")});
    make_base_tables(model);
}

void read_types(model *model, const node *map)
{
    if (!expect_keys(model->job, map, "scalar image opaque enum atomic typedef placeholder vector",
                     "'types'"))
        return;
    for (size_t index = 0; index < COUNT(families); index++) {
        const node *types = node_get(map, families[index].key);
        if (types)
            read_family(model, &families[index], types);
    }
    const node *vectors = node_get(map, "vector");
    if (!vectors || !expect_table(model->job, vectors, "name of", ""))
        return;
    for (size_t index = 1; index < vectors->count; index++)
        defer(model, text_of(""), add_vectors,
              &(row){.header = vectors->items[0], .cells = vectors->items[index]}, sizeof(row));
}
