/* A record in a signature gives only a name, a width and qualifiers. The type behind the name, and
 * its extension, come from the GenericType of that name, or else the first record that has it. */
#include "importer.h"

#include "clb/types/type.h"

void index_types(importer *import)
{
    const dump *dump = &import->dump;
    import->type_records = dump_instances(dump, "Type");
    for (uint32_t index = 0; index < import->type_records.count; index++) {
        const node *record = import->type_records.items[index];
        const clb_access access = access_of(field_text(dump, record, "AccessQualifier"));
        bool is_new = false;
        map_entry *entry = map_get(import->job, &import->definitions, access,
                                   field_text(dump, record, "Name"), &is_new);
        if (is_new || field_find(dump, record, "TypeList"))
            entry->value = index;
    }
}

static const node *definition_of(const importer *import, const node *record, clb_access access)
{
    const clb_text name = field_text(&import->dump, record, "Name");
    const map_entry *entry = map_find(&import->definitions, access, name);
    if (!entry)
        report_fatal(import->job, CLB_CODE_FORM, record->at,
                     "this is used as a type, but it is no Type record");
    return import->type_records.items[entry->value];
}

/* Types have no extension in older releases. */
static clb_text type_macros(const dump *dump, const node *record)
{
    return field_find(dump, record, "Extension") ? macros_of(dump, record) : text_of("");
}

static const char *add_element(importer *import, signature_type *type, const node *record)
{
    const found_base found = find_base(import, record);
    const clb_base_record *known = found.known;
    const bool has_access = access_of(field_text(&import->dump, record, "AccessQualifier")) != 0;
    if (known && known->kind == CLB_KIND_IMAGE && (type->is_generic || !has_access))
        return "Clang takes an image only as an ImageType in the signature itself";
    if (known && known->kind == CLB_KIND_PLACEHOLDER)
        return "a type has the name of one of the library's placeholders";

    element added = {found, text_of(""), type_macros(&import->dump, record)};
    /* Whether a pointer to half needs the type's gate is for each record to say. */
    const bool is_storage = known && known->storage && type->star.length > 0;
    const char *problem = read_macro_list(
        import, added.macros, known && !is_storage ? known->gate : CLB_ALWAYS, &added.gate);
    if (is_storage && added.macros.length == 0)
        type->waives = found.name;
    APPEND(import->job, type->elements, added);
    return problem;
}

static void add_width(job *job, signature_type *type, unsigned width)
{
    const clb_text text = width == 1 ? text_of("") : format_text(job, "%u", width);
    APPEND(job, type->widths, text);
}

static const node *list_in(const dump *dump, const node *generic, const char *key)
{
    const node *list = field_list(dump, field_record(dump, generic, key), "List");
    check_limit(dump->job, list->at, list->count, MAX_SET_OVERLOADS, "items in a generic type");
    spend(dump->job, list->at, 64 * list->count);
    return list;
}

static const char *read_generic(importer *import, signature_type *type, const node *generic,
                                unsigned own_width)
{
    const dump *dump = &import->dump;
    const node *types = list_in(dump, generic, "TypeList");
    const node *widths = list_in(dump, generic, "VectorList");
    for (size_t index = 0; index < types->count; index++) {
        const node *item = dump_follow(dump, types->items[index]);
        if (field_find(dump, item, "TypeList"))
            report_fatal(import->job, CLB_CODE_FORM, types->items[index]->at,
                         "a generic type cannot hold itself or another generic type");
        const char *problem = add_element(import, type, item);
        if (problem)
            return problem;
    }
    for (size_t index = 0; index < widths->count; index++) {
        const unsigned width = dump_number(dump, widths->items[index]);
        if (width != 1 && own_width > 1)
            return "it has a vector of vectors";
        add_width(import->job, type, own_width > 1 ? own_width : width);
    }
    return types->count > 0 && widths->count > 0 ? NULL : "one of its generic types is empty";
}

static void read_pointer(importer *import, signature_type *type, const node *record)
{
    const dump *dump = &import->dump;
    const clb_text written = field_text(dump, record, "AddrSpace");
    const char *last_colon = strrchr(written.data, ':');
    const clb_text name = last_colon ? text_of(last_colon + 1) : written;
    const char prefix[] = "opencl_";
    const uint8_t space =
        text_starts_with(name, prefix)
            ? clb_find_keyword(text_of(name.data + strlen(prefix)), clb_private_space_name)
            : CLB_SPACE_DEFAULT;
    if (clb_text_is(name, "Default"))
        type->space_problem =
            "its symbol has a pointer with no address space, and each pointer of OpenCL C has one";
    else if (space == CLB_SPACE_DEFAULT)
        type->space_problem =
            format_text(import->job, "the address space '%.*s' is unknown", QUOTED(written)).data;
    type->star = text_of(" *");
    type->qualifiers =
        format_text(import->job, "%s%s", field_number(dump, record, "IsConst") ? "const " : "",
                    field_number(dump, record, "IsVolatile") ? "volatile " : "");
    type->keyword = text_of(clb_private_space_name(space));
}

static void note_ignored_extension(importer *import, const node *record, const node *definition,
                                   bool is_generic)
{
    const dump *dump = &import->dump;
    const clb_text own = type_macros(dump, record);
    if (own.length > 0 && (is_generic || !clb_same_text(own, type_macros(dump, definition))))
        add_note(import, record_origin(dump, record),
                 "the extension '%.*s' of this %.*s is left out, as clang-tblgen ignores it too",
                 QUOTED(own), QUOTED(field_text(dump, record, "Name")));
}

static const char *read_type(importer *import, signature_type *type, const node *record)
{
    const dump *dump = &import->dump;
    const clb_access access = access_of(field_text(dump, record, "AccessQualifier"));
    const node *definition = definition_of(import, record, access);
    const unsigned width = field_number(dump, record, "VecWidth");
    if (field_number(dump, record, "IsPointer"))
        read_pointer(import, type, record);
    if (access != CLB_ACCESS_DEFAULT) {
        type->qualifiers = text_of("");
        type->keyword = text_of(clb_private_access_name(access));
    }
    type->is_generic = field_find(dump, definition, "TypeList") != NULL;
    note_ignored_extension(import, record, definition, type->is_generic);
    if (type->is_generic)
        return read_generic(import, type, definition, width);
    add_width(import->job, type, width > 1 ? width : 1);
    return add_element(import, type, definition);
}

const signature_type *read_signature_type(importer *import, const node *record)
{
    const uintptr_t key = (uintptr_t)record;
    bool is_new = false;
    map_entry *entry = map_get(import->job, &import->seen, SEEN_TYPE_RECORD, BYTES(key), &is_new);
    if (!is_new)
        return import->read_types.items[entry->value];
    entry->value = (uint32_t)import->read_types.count;
    signature_type *type = NEW(import->job, signature_type, 1);
    type->qualifiers = type->keyword = type->star = type->waives = text_of("");
    APPEND(import->job, import->read_types, type);
    type->problem = read_type(import, type, record);
    return type;
}
