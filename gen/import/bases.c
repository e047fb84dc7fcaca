/* Clang goes by a record's TypeExpr, which is C++, and treats its Name as a mere key. */
#include "importer.h"

static const char *const qualifiers[] = {"", "RO", "WO", "RW"};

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
        !text_ends_with(text, suffix))
        return text_of("");
    return clb_slice(text.data + before, text.length - before - after);
}

static uint16_t base_named(const importer *import, clb_text name)
{
    return clb_base_find(import->library->objects.tables, name.data, name.length);
}

/* The integer that Clang picks for "64, true". */
static clb_text integer_member(job *job, clb_text arguments)
{
    const clb_text bits = text_cut(&arguments, ',');
    arguments = text_trim(arguments);
    const bool is_signed = clb_lists_word("true 1", arguments);
    for (const c_scalar *each = c_scalars; each->member; each++) {
        if ((is_signed || clb_lists_word("false 0", arguments)) && each->class &&
            strcmp(each->class, is_signed ? "signed" : "unsigned") == 0 &&
            clb_same_text(bits, format_text(job, "%u", each->bits)))
            return text_of(each->member);
    }
    return text_of("");
}

/* The member of ASTContext as a `clang` column has it, which for an image is a stem. */
static clb_text member_in(const importer *import, clb_text expression, clb_access access)
{
    const clb_text arguments = inside(expression, "Context.getIntTypeForBitwidth(", ")");
    if (arguments.length > 0)
        return integer_member(import->job, arguments);
    const char *suffix = access == CLB_ACCESS_DEFAULT
                             ? ""
                             : format_text(import->job, "%sTy", qualifiers[access]).data;
    const clb_text member = inside(expression, "Context.", suffix);
    return text_is_identifier(member) ? member : text_of("");
}

static uint16_t plain_base(const importer *import, clb_text expression, clb_access access)
{
    const clb_objects *library = &import->library->objects;
    const clb_text getter = inside(expression, "Context.", "()");
    const clb_text member = member_in(import, expression, access);
    for (uint16_t base = 0; clb_base_name(library->tables, base); base++) {
        const clb_clang_type clangs = clb_clang_type_of(library->clang, base);
        if ((getter.length > 0 && clb_text_is(getter, clangs.getter)) ||
            (member.length > 0 && clb_text_is(member, clangs.member)))
            return base;
    }
    return CLB_BASE_OTHER;
}

static uint16_t library_base(const importer *import, clb_text expression, clb_access access)
{
    const clb_text held = inside(expression, "Context.getAtomicType(", ")");
    if (held.length == 0)
        return plain_base(import, expression, access);
    const uint16_t element = plain_base(import, held, access);
    if (element == CLB_BASE_OTHER)
        return element;
    const char *name = clb_base_name(import->library->objects.tables, element);
    return base_named(import, format_text(import->job, "atomic_%s", name));
}

/* Older releases name a member of ASTContext where later ones give a whole expression. */
static clb_text expression_of(const dump *dump, const node *record)
{
    if (field_find(dump, record, "QTExpr") || !field_find(dump, record, "QTName"))
        return field_text(dump, field_record(dump, record, "QTExpr"), "TypeExpr");
    const clb_text member = field_text(dump, field_record(dump, record, "QTName"), "Name");
    return format_text(dump->job, "Context.%.*s", WHOLE(member));
}

/* Adds a row under `types`, unless one has its name. Returns whether it did. */
static bool add_row(importer *import, type_family family, clb_text name, clb_text cells)
{
    job *job = import->job;
    bool is_new = false;
    map_get(job, &import->seen, family == FAMILY_VECTOR ? SEEN_VECTORS : SEEN_TYPE, name, &is_new);
    check_limit(job, import->dump.root->at, import->types[family].count, MAX_TYPE_NAMES,
                "named types");
    if (is_new)
        APPEND(job, import->types[family],
               (declaration){.text = format_text(job, "[%.*s, %s]", WHOLE(name), cells.data)});
    return is_new;
}

/* A name that the library has, or that a scalar of ours may get, would stand for another type. */
static bool is_free_name(const importer *import, clb_text name)
{
    clb_type type;
    for (const c_scalar *each = c_scalars; each->member; each++) {
        if (clb_text_is(name, each->spelling) || clb_text_is(text_without_number(name), each->stem))
            return false;
    }
    return text_is_identifier(name) && clb_type_parse(import->library->objects.tables, name.data,
                                                      name.length, &type, NULL) != CLB_PARSED;
}

/* `cells` follow the name in its row, and `guess` is what the record does not say. */
static found_base declare_base(importer *import, const node *record, type_family family,
                               clb_text name, clb_text cells, const char *guess)
{
    found_base found = {.name = job_copy(import->job, name)};
    if (!is_free_name(import, name))
        found.problem =
            format_text(import->job, "'%.*s' cannot be the name of a new type", QUOTED(name)).data;
    else if (add_row(import, family, name, cells))
        add_note(import, record_origin(&import->dump, record), "check the type %.*s: %s",
                 QUOTED(name), guess);
    return found;
}

static found_base own_base(importer *import, const node *record, clb_text expression,
                           clb_access access)
{
    job *job = import->job;
    const clb_text name = field_text(&import->dump, record, "Name");
    const clb_text member = member_in(import, expression, access);
    const c_scalar *scalar = c_scalar_with_member(member);
    if (scalar && scalar->class) {
        add_row(import, FAMILY_SCALAR, text_of(scalar->spelling),
                format_text(job, "%s, %u, %s, %s", scalar->class, scalar->bits, scalar->mangled,
                            scalar->member));
        if (scalar->varies)
            add_note(
                import, text_of(""),
                "check the type %s: it is mangled as %s on SPIR and on GPUs, but not on every CPU",
                scalar->spelling, scalar->mangled);
        return (found_base){.name = text_of(scalar->spelling), .scalar = scalar};
    }
    if (!text_starts_with(member, "OCL"))
        return (found_base){.name = name,
                            .problem = format_text(job, "the type '%.*s' is the unknown C++ '%.*s'",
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
    const clb_tables *tables = import->library->objects.tables;
    const clb_text expression = expression_of(dump, record);
    const clb_access access = access_of(field_text(dump, record, "AccessQualifier"));
    const clb_text typedef_name = inside(expression, "getOpenCLTypedefType(S, \"", "\")");
    const clb_text enum_name = inside(expression, "getOpenCLEnumType(S, \"", "\")");
    const clb_text looked_up = typedef_name.length > 0 ? typedef_name : enum_name;
    spend(import->job, record->at, tables->bases.count);

    const uint16_t known = looked_up.length > 0 ? base_named(import, looked_up)
                                                : library_base(import, expression, access);
    if (known != CLB_BASE_OTHER)
        return (found_base){text_of(clb_base_name(tables, known)), &clb_view_bases(tables)[known],
                            c_scalar_with_member(member_in(import, expression, access)), NULL};
    if (typedef_name.length > 0)
        return declare_base(import, record, FAMILY_OPAQUE, looked_up, text_of("~, typedef"),
                            "it is taken for a struct; if it is not, move it under 'typedef'");
    if (enum_name.length > 0)
        return declare_base(import, record, FAMILY_ENUM, looked_up, text_of("uint, typedef"),
                            "uint is taken to underlie it");
    return own_base(import, record, expression, access);
}

clb_text vector_stem(importer *import, const found_base *base)
{
    if (base->known && base->known->vector_name != CLB_NO_VECTORS)
        return text_of(clb_string_at(import->library->objects.tables, base->known->vector_name));
    if (!base->scalar || base->scalar->bits == 0)
        return base->name;
    add_row(import, FAMILY_VECTOR, text_of(base->scalar->stem), base->name);
    return text_of(base->scalar->stem);
}
