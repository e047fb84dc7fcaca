/* Declaring in OpenCL C the types and constants that Clang lacks. */
#include "outputs.h"

#include <inttypes.h>

enum { INT_BITS = 32 };

static bool is_clangs(const catalog *catalog, uint16_t base)
{
    return *clb_clang_type_of(catalog->objects.clang, base).member != '\0';
}

static bool is_typedef(const catalog *catalog, uint16_t base)
{
    return clb_clang_type_of(catalog->objects.clang, base).is_typedef;
}

const c_scalar *c_scalar_of(const catalog *catalog, uint16_t base)
{
    const clb_base_record *type = &clb_view_bases(catalog->objects.tables)[base];
    if (!clb_is_builtin_kind(type->kind) || is_typedef(catalog, base))
        return NULL;
    if (is_clangs(catalog, base))
        return c_scalar_with_member(
            text_of(clb_clang_type_of(catalog->objects.clang, base).member));
    for (const c_scalar *each = c_scalars; each->member; each++) {
        if (strcmp(each->mangled, clb_string_at(catalog->objects.tables, type->mangled)) == 0)
            return each;
    }
    return NULL;
}

void put_scalar_names(const catalog *catalog, buffer *out, uint16_t base, bool standard_ones)
{
    static const unsigned widths[] = {2, 3, 4, 8, 16};
    const clb_tables *tables = catalog->objects.tables;
    const clb_base_record *type = &clb_view_bases(tables)[base];
    const c_scalar *scalar = c_scalar_of(catalog, base);
    const char *name = clb_base_name(tables, base);
    const char *standard = scalar->is_standard ? scalar->stem : "";
    if (strcmp(name, scalar->spelling) != 0 && (strcmp(name, standard) == 0) == standard_ones)
        buffer_printf(catalog->job, out, "typedef %s %s;\n", scalar->spelling, name);
    if (type->vector_name == CLB_NO_VECTORS || type->kind == CLB_KIND_BOOL)
        return;
    const char *stem = clb_string_at(tables, type->vector_name);
    for (size_t at = 0; at < COUNT(widths) && (strcmp(stem, standard) == 0) == standard_ones; at++)
        buffer_printf(
            catalog->job, out, "typedef %s %s%u __attribute__((__ext_vector_type__(%u)));\n",
            strcmp(name, standard) == 0 ? name : scalar->spelling, stem, widths[at], widths[at]);
}

bool is_vendor_type(const catalog *catalog, uint16_t base)
{
    const clb_base_record *type = &clb_view_bases(catalog->objects.tables)[base];
    if (base == CLB_BASE_OTHER || is_clangs(catalog, base))
        return false;
    if (is_typedef(catalog, base))
        return can_spell(catalog, type->narrow) && can_spell(catalog, type->wide);
    return type->kind == CLB_KIND_OPAQUE || type->kind == CLB_KIND_ENUM;
}

/* Clang's atomics are the library's own, for OpenCL C has no way to declare another. */
bool can_spell(const catalog *catalog, uint16_t base)
{
    if (is_clangs(catalog, base) || c_scalar_of(catalog, base) || is_vendor_type(catalog, base))
        return true;
    const clb_kind kind = clb_base_kind(catalog->objects.tables, base);
    return kind == CLB_KIND_PLACEHOLDER ||
           (kind == CLB_KIND_ATOMIC && !is_from_overlay(catalog->type_origins[base]));
}

/* A scalar's name may be several words. */
clb_text declared_macro(const catalog *catalog, uint16_t base)
{
    const char *name = clb_base_name(catalog->objects.tables, base);
    return format_text(catalog->job, "__%s_declared_%s", catalog->prefix,
                       strchr(name, ' ') ? c_scalar_of(catalog, base)->member : name);
}

typedef VECTOR(clb_definition) enumerator_list;

/* Returns a list for each base. */
static const enumerator_list *enumerators_by_base(const catalog *catalog)
{
    enumerator_list *lists =
        NEW(catalog->job, enumerator_list, catalog->objects.tables->bases.count);
    clb_definition each;
    for (size_t index = 0; clb_definition_at(catalog->objects.constants, index, &each); index++) {
        if (each.kind == CLB_DEFINES_ENUMERATOR)
            APPEND(catalog->job, lists[each.type.base], each);
    }
    return lists;
}

static void put_if(const catalog *catalog, buffer *out, clb_gate gate)
{
    buffer_put(catalog->job, out, "#if ");
    put_condition(catalog, out, gate);
    buffer_put(catalog->job, out, "\n");
}

void put_typedef(const catalog *catalog, buffer *out, uint16_t base)
{
    const clb_tables *tables = catalog->objects.tables;
    const clb_base_record *type = &clb_view_bases(tables)[base];
    const char *name = clb_base_name(tables, base);
    const char *wide = clb_base_name(tables, type->wide);
    if (type->narrow == type->wide)
        buffer_printf(catalog->job, out, "typedef %s %s;\n", wide, name);
    else
        buffer_printf(catalog->job, out,
                      "#if __SIZE_WIDTH__ >= 64\ntypedef %s %s;\n#else\ntypedef %s %s;\n#endif\n",
                      wide, name, clb_base_name(tables, type->narrow), name);
}

/* A symbol spells a struct or an enum by its tag, so the tag is the type's mangled name. */
static const char *tag_of(const clb_tables *tables, uint16_t base)
{
    return clb_string_at(tables, clb_view_bases(tables)[base].mangled);
}

/* The value is written as a number, for its text may name a macro that is defined later. The
 * complement of a negative number always fits a literal. */
static void put_enumerator(const catalog *catalog, buffer *out, const clb_definition *enumerator)
{
    const clb_tables *tables = catalog->objects.tables;
    const uint16_t base = enumerator->type.base;
    const bool has_own_gate = enumerator->header_gate != clb_view_bases(tables)[base].gate;
    if (has_own_gate)
        put_if(catalog, out, enumerator->header_gate);
    if (enumerator->integer >= 0)
        buffer_printf(catalog->job, out, "    %s = %" PRId64 ",\n", enumerator->name,
                      enumerator->integer);
    else
        buffer_printf(catalog->job, out, "    %s = (%s)~%" PRId64 ",\n", enumerator->name,
                      clb_base_name(tables, clb_base_element(tables, base)), ~enumerator->integer);
    buffer_put(catalog->job, out, has_own_gate ? "#endif\n" : "");
}

/* The first enumerator keeps the enum from being empty, and gives it the right sign. Being marked
 * as unused, it need not be a case of a switch. Any size but that of an int takes an extension. */
static void put_enum(const catalog *catalog, buffer *out, uint16_t base, const enumerator_list *own)
{
    job *job = catalog->job;
    const clb_tables *tables = catalog->objects.tables;
    const char *name = clb_base_name(tables, base);
    const uint16_t integer = clb_base_element(tables, base);
    if (clb_view_bases(tables)[integer].bits == INT_BITS)
        buffer_printf(job, out, "typedef enum %s {\n", tag_of(tables, base));
    else
        buffer_printf(job, out, "__extension__ typedef enum %s : %s {\n", tag_of(tables, base),
                      clb_base_name(tables, integer));
    buffer_printf(job, out,
                  with_prefix(catalog, "    __clb_some_%s __attribute__((__unused__)) = %d,\n"),
                  name, clb_base_kind(tables, integer) == CLB_KIND_SIGNED ? -1 : 0);
    for (size_t index = 0; index < own->count; index++)
        put_enumerator(catalog, out, &own->items[index]);
    buffer_printf(job, out, "} %s;\n", name);
}

/* Clang refuses a kernel's parameter that holds a pointer, or a typedef named size_t. */
static void put_handle(const catalog *catalog, buffer *out, uint16_t base)
{
    const clb_tables *tables = catalog->objects.tables;
    buffer_printf(
        catalog->job, out,
        with_prefix(catalog, "typedef struct %s { __UINTPTR_TYPE__ __clb_handle; } %s;\n"),
        tag_of(tables, base), clb_base_name(tables, base));
}

static void warn_of_losses(const catalog *catalog, uint16_t base)
{
    const char *name = clb_base_name(catalog->objects.tables, base);
    const place origin = catalog->type_origins[base];
    if (base == CLB_BASE_OTHER)
        return;
    if (!can_spell(catalog, base))
        report_warning(catalog->job, CLB_CODE_LEFT_OUT, origin,
                       "the header leaves out the type '%s', which OpenCL C cannot declare" HINT
                       "if your Clang has it, give it a `clang` column",
                       name);
    else if (is_vendor_type(catalog, base) && !is_typedef(catalog, base) &&
             clb_view_bases(catalog->objects.tables)[base].source != CLB_FROM_NOTHING)
        report_warning(catalog->job, CLB_CODE_LEFT_OUT, origin,
                       "the header leaves out the `from` of '%s', since nothing converts to the "
                       "struct that stands for it",
                       name);
}

static void put_declaration(const catalog *catalog, buffer *out, uint16_t base,
                            const enumerator_list *enumerators)
{
    if (c_scalar_of(catalog, base))
        put_scalar_names(catalog, out, base, false);
    else if (!is_vendor_type(catalog, base))
        return;
    else if (is_typedef(catalog, base))
        put_typedef(catalog, out, base);
    else if (clb_base_kind(catalog->objects.tables, base) == CLB_KIND_ENUM)
        put_enum(catalog, out, base, &enumerators[base]);
    else
        put_handle(catalog, out, base);
}

void put_vendor_types(const catalog *catalog, buffer *out)
{
    job *job = catalog->job;
    const clb_tables *tables = catalog->objects.tables;
    const enumerator_list *enumerators = enumerators_by_base(catalog);
    for (uint16_t base = 0; clb_base_name(tables, base); base++) {
        warn_of_losses(catalog, base);
        buffer declaration = {0};
        put_declaration(catalog, &declaration, base, enumerators);
        if (declaration.count == 0)
            continue;
        const c_scalar *scalar = c_scalar_of(catalog, clb_view_bases(tables)[base].wide);
        const char *macro = declared_macro(catalog, base).data;
        buffer_printf(job, out, "\n#if !defined(%s) && ", macro);
        put_conjunct(catalog, out, clb_view_bases(tables)[base].gate, 0);
        if (scalar && scalar->macro)
            buffer_printf(job, out, " && defined(%s)", scalar->macro);
        buffer_printf(job, out, "\n#define %s\n%s#endif\n", macro, declaration.items);
    }
}

/* An enum of Clang's cannot gain an enumerator, so a macro stands for that too. */
void put_vendor_constants(const catalog *catalog, buffer *out)
{
    clb_definition each;
    for (size_t index = 0; clb_definition_at(catalog->objects.constants, index, &each); index++) {
        if (each.provider != CLB_CLANG_LACKS || each.kind == CLB_DEFINES_NAME ||
            (each.kind == CLB_DEFINES_ENUMERATOR && is_vendor_type(catalog, each.type.base)))
            continue;
        buffer_printf(catalog->job, out, "#if !defined(%s) && ", each.name);
        put_conjunct(catalog, out, each.header_gate, 0);
        buffer_printf(catalog->job, out, "\n#define %s%s %s\n#endif\n", each.name, each.params,
                      with_prefix(catalog, each.header_expansion));
    }
}
