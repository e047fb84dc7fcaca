/* Clang goes by a record's TypeExpr, which is C++, and treats its Name as a mere key. */
#include "bases.h"

static const char *const qualifiers[] = {"", "RO", "WO", "RW"};

/* The types that ASTContext gives by a function, as they depend on the target. */
static const struct {
    const char *call, *name;
} sized_types[] = {
    {"Context.getSizeType()", "size_t"},
    {"Context.getPointerDiffType()", "ptrdiff_t"},
    {"Context.getIntPtrType()", "intptr_t"},
    {"Context.getUIntPtrType()", "uintptr_t"},
};

clb_access access_of(clb_text qualifier)
{
    for (unsigned access = CLB_ACCESS_READ_ONLY; access < COUNT(qualifiers); access++) {
        if (clb_text_is(qualifier, qualifiers[access]))
            return (clb_access)access;
    }
    return CLB_ACCESS_DEFAULT;
}

/* What lies between a prefix and a suffix. It is empty if the text has another form. */
static clb_text inside(clb_text text, const char *prefix, const char *suffix)
{
    const size_t before = strlen(prefix);
    const size_t after = strlen(suffix);
    if (text.length < before + after || !text_starts_with(text, prefix) ||
        memcmp(text.data + text.length - after, suffix, after) != 0)
        return text_of("");
    return clb_slice(text.data + before, text.length - before - after);
}

static const base *base_named(const importer *import, clb_text name)
{
    const map_entry *entry = map_find(&import->library->base_names, 0, name);
    return entry ? &import->library->bases.items[entry->value] : NULL;
}

/* The member of ASTContext as a `clang` column has it, which for an image is a stem. */
static clb_text member_in(const importer *import, clb_text expression, clb_access access)
{
    const char *suffix = access == CLB_ACCESS_DEFAULT
                             ? ""
                             : format_text(import->job, "%sTy", qualifiers[access]).data;
    const clb_text member = inside(expression, "Context.", suffix);
    return text_is_identifier(member) ? member : text_of("");
}

static const base *plain_base(const importer *import, clb_text expression, clb_access access)
{
    for (size_t index = 0; index < COUNT(sized_types); index++) {
        if (clb_text_is(expression, sized_types[index].call))
            return base_named(import, text_of(sized_types[index].name));
    }
    const clb_text member = member_in(import, expression, access);
    for (size_t index = 0; member.length > 0 && index < import->library->bases.count; index++) {
        if (clb_same_text(import->library->bases.items[index].clang, member))
            return &import->library->bases.items[index];
    }
    return NULL;
}

static const base *library_base(const importer *import, clb_text expression, clb_access access)
{
    const clb_text held = inside(expression, "Context.getAtomicType(", ")");
    if (held.length == 0)
        return plain_base(import, expression, access);
    const base *element = plain_base(import, held, access);
    return element ? base_named(import, format_text(import->job, "atomic_%s", element->name.data))
                   : NULL;
}

/* `cells` follow the name in its row, and `guess` is what the record does not say. */
static found_base declare_base(importer *import, const node *record, type_family family,
                               clb_text name, clb_text cells, const char *guess)
{
    job *job = import->job;
    if (!text_is_identifier(name))
        return (found_base){.problem =
                                format_text(job, "'%.*s' is not a type's name", QUOTED(name)).data};
    bool is_new = false;
    map_entry *entry = map_get(job, &import->seen, SEEN_TYPE, name, &is_new);
    if (is_new) {
        check_limit(job, record->at, import->types[family].count, MAX_TYPE_NAMES, "named types");
        const clb_text row = format_text(job, "[%.*s, %s]", WHOLE(name), cells.data);
        APPEND(job, import->types[family], (declaration){.text = row});
        add_note(import, record_origin(&import->dump, record), "check the type %.*s: %s",
                 QUOTED(name), guess);
    }
    return (found_base){.name = text_of(entry->key)};
}

static found_base own_base(importer *import, const node *record, clb_text expression,
                           clb_access access)
{
    job *job = import->job;
    const clb_text name = field_text(&import->dump, record, "Name");
    const clb_text member = member_in(import, expression, access);
    if (!text_starts_with(member, "OCL"))
        return (found_base){.problem = format_text(job, "the type '%.*s' is the unknown C++ '%.*s'",
                                                   QUOTED(name), QUOTED(expression))
                                           .data};
    const char *guess = "its mangling is taken to follow Clang's other OpenCL types";
    if (access != CLB_ACCESS_DEFAULT)
        return declare_base(import, record, FAMILY_IMAGE, name, job_copy(job, member), guess);
    return declare_base(import, record, FAMILY_OPAQUE, name,
                        format_text(job, "ocl_%.*s, %.*s", WHOLE(name), WHOLE(member)), guess);
}

found_base find_base(importer *import, const node *record)
{
    const dump *dump = &import->dump;
    const clb_text expression = field_text(dump, field_record(dump, record, "QTExpr"), "TypeExpr");
    const clb_access access = access_of(field_text(dump, record, "AccessQualifier"));
    const clb_text typedef_name = inside(expression, "getOpenCLTypedefType(S, \"", "\")");
    const clb_text enum_name = inside(expression, "getOpenCLEnumType(S, \"", "\")");
    const clb_text looked_up = typedef_name.length > 0 ? typedef_name : enum_name;
    spend(import->job, record->at, import->library->bases.count);

    const base *known = looked_up.length > 0 ? base_named(import, looked_up)
                                             : library_base(import, expression, access);
    if (!known && looked_up.length == 0)
        known = base_named(import, field_text(dump, record, "Name"));
    if (known)
        return (found_base){known->name, known, NULL};
    if (typedef_name.length > 0)
        return declare_base(import, record, FAMILY_OPAQUE, looked_up, text_of("~, typedef"),
                            "it is taken for a struct; if it is not, move it under 'typedef'");
    if (enum_name.length > 0)
        return declare_base(import, record, FAMILY_ENUM, looked_up, text_of("uint, typedef"),
                            "uint is taken to underlie it");
    return own_base(import, record, expression, access);
}
