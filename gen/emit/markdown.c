/* --emit=markdown: a reference with a chapter for each section of the specification. */
#include "base/map.h"
#include "emit.h"

typedef struct {
    clb_gate gate;
    clb_attribute attribute;
    buffer prototypes;
} paragraph;

typedef struct {
    VECTOR(clb_overload) overloads;
} family;

/* "table-image-read" is "Image read", and ".../cl_intel_subgroups.html" is the extension's name.
 * Only words survive, so a title holds no markup. */
static void put_title(job *job, buffer *out, const char *section)
{
    const char *slash = strrchr(section, '/');
    if (slash && slash[1] != '\0')
        section = slash + 1;
    if (text_starts_with(text_of(section), "table-"))
        section += strlen("table-");
    const size_t length = strcspn(section, ".#?");
    if (length == 0)
        buffer_put(job, out, "Other functions");
    for (size_t at = 0; at < length; at++) {
        char c = (char)(clb_is_word(section[at]) ? section[at] : ' ');
        if (at == 0 && !slash && c >= 'a' && c <= 'z')
            c = (char)(c - 'a' + 'A');
        buffer_put(job, out, c == '_' ? "\\" : "");
        buffer_put_char(job, out, c);
    }
}

static void put_paragraph(const catalog *catalog, buffer *out, const paragraph *group)
{
    job *job = catalog->job;
    buffer_put(job, out, group->gate == CLB_ALWAYS ? "\nAlways there" : "\nRequires `");
    FORMAT(job, out, clb_gate_format, catalog->objects.tables, group->gate);
    buffer_put(job, out, group->gate == CLB_ALWAYS ? "" : "`");
    if (group->attribute != CLB_ATTR_NONE)
        buffer_printf(job, out, "; %s", clb_attribute_name(group->attribute));
    buffer_put(job, out, ":\n\n```c\n");
    buffer_add(job, out, buffer_text(&group->prototypes));
    buffer_put(job, out, "```\n");
}

/* The overloads are all of one name. */
static void put_name(const catalog *catalog, buffer *out, const clb_overload *overloads,
                     size_t count)
{
    job *job = catalog->job;
    buffer_printf(job, out, "\n### `%.*s`\n",
                  WHOLE(clb_name_text(catalog->objects.tables, overloads->name)));
    if (clb_describe(catalog->objects.tables, *overloads).generic)
        buffer_put(job, out, "\nGeneric over user types: the compiler checks a call itself.\n");
    paragraph *groups = NEW(job, paragraph, count);
    map places = {0};
    for (size_t index = 0; index < count; index++) {
        const clb_info info = clb_describe(catalog->objects.tables, overloads[index]);
        const uint32_t key[] = {info.gate, info.attribute};
        const uint32_t place = map_intern(job, &places, BYTES(key));
        groups[place].gate = info.gate;
        groups[place].attribute = info.attribute;
        buffer *prototypes = &groups[place].prototypes;
        FORMAT(job, prototypes, clb_format_named, catalog->objects.tables, catalog->objects.notes,
               overloads[index]);
        buffer_put(job, prototypes, ";\n");
    }
    for (size_t index = 0; index < places.entries.count; index++)
        put_paragraph(catalog, out, &groups[index]);
}

static void put_family(const catalog *catalog, buffer *out, const char *section,
                       const family *members)
{
    job *job = catalog->job;
    const clb_overload *overloads = members->overloads.items;
    buffer_put(job, out, "\n## ");
    put_title(job, out, section);
    buffer_put(job, out, "\n");
    if (*section != '\0') {
        buffer_put(job, out, "\n[Specification](");
        FORMAT(job, out, clb_overload_link, catalog->objects.tables, catalog->objects.notes,
               *overloads);
        buffer_put(job, out, ")\n");
    }
    for (size_t start = 0, end = 0; start < members->overloads.count; start = end) {
        while (end < members->overloads.count && overloads[end].name == overloads[start].name)
            end++;
        const job_block *mark = job_mark(job);
        put_name(catalog, out, overloads + start, end - start);
        job_rewind(job, mark);
    }
}

void emit_markdown(const catalog *catalog, buffer *out)
{
    job *job = catalog->job;
    buffer_put(job, out, "<!-- ");
    put_provenance(catalog, out);
    buffer_put(job, out, " -->\n# The builtin functions of OpenCL C\n");
    /* The strings of the notes are numbered as the files first use them, which orders the chapters.
     */
    family *families = NEW(job, family, catalog->objects.notes->values.count);
    map sections = {0};
    for (clb_name name = 0; name < clb_name_count(catalog->objects.tables); name++) {
        clb_iter iter = clb_all_overloads(catalog->objects.tables, name);
        for (clb_overload overload; clb_next(&iter, &overload);) {
            const char *section =
                clb_overload_note(catalog->objects.tables, catalog->objects.notes, overload)
                    .section;
            const uint32_t entry = map_intern(job, &sections, text_of(section));
            APPEND(job, families[entry].overloads, overload);
        }
    }
    for (size_t index = 1; index <= sections.entries.count; index++) {
        const size_t place =
            index % sections.entries.count; /* those with no section last */
        if (families[place].overloads.count > 0)
            put_family(catalog, out, map_key(&sections, place).data, &families[place]);
    }
}
