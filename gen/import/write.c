/* Writing the declarations that were not refused as YAML. Each word of theirs is an identifier, a
 * number or our own, so none needs quotes. */
#include "importer.h"

static void put_list(job *job, buffer *out, const char *heading, declarations list,
                     const char *indent, declaration_visitor *visit, void *context)
{
    for (size_t index = 0; index < list.count; index++) {
        if (list.items[index].refusal)
            continue;
        buffer_put(job, out, heading);
        heading = "";
        if (visit)
            visit(context, &list.items[index]);
        buffer_printf(job, out, "%s- %s\n", indent, list.items[index].text.data);
    }
}

static void add_words(job *job, map *words, const char *gate)
{
    while (*gate != '\0') {
        const size_t length = strcspn(gate, " ()");
        map_intern(job, words, clb_slice(gate, length));
        gate += length + strspn(gate + length, " ()");
    }
}

void drop_unused_flags(importer *import)
{
    map words = {0};
    for (size_t index = 0; index < import->candidates.count; index++) {
        const candidate *own = &import->candidates.items[index];
        if (!own->prototype.refusal)
            add_words(import->job, &words, buffer_text(&own->gate).data);
    }
    size_t kept = 0;
    for (size_t index = 0; index < import->flags.count; index++) {
        if (map_find(&words, 0, import->flags.items[index].text))
            import->flags.items[kept++] = import->flags.items[index];
    }
    import->flags.count = kept;
}

static bool has_types(const importer *import)
{
    for (size_t family = 0; family < FAMILY_COUNT; family++) {
        for (size_t index = 0; index < import->types[family].count; index++) {
            if (!import->types[family].items[index].refusal)
                return true;
        }
    }
    return false;
}

void put_preamble(importer *import, buffer *out, declaration_visitor *visit, void *context)
{
    static const char *const headings[FAMILY_COUNT] = {
        "  scalar:\n  - [name, class, bits, mangled, clang]\n", "  vector:\n  - [name, of]\n",
        "  image:\n  - [name, clang]\n", "  opaque:\n  - [name, mangled, clang]\n",
        "  enum:\n  - [name, of, clang]\n"};
    buffer_put(import->job, out, "format: 1\n");
    put_list(import->job, out, "flags:\n", import->flags, "", visit, context);
    buffer_put(import->job, out, has_types(import) ? "types:\n" : "");
    for (size_t family = 0; family < FAMILY_COUNT; family++)
        put_list(import->job, out, headings[family], import->types[family], "  ", visit, context);
}

static void put_key(job *job, buffer *keys, const char *key, clb_text value)
{
    if (value.length > 0)
        buffer_printf(job, keys, "  %s: %.*s\n", key, WHOLE(value));
}

/* Only overloads with the same keys may fold together. `keys` gets those of each that is accepted.
 */
static template_lines fold_accepted(importer *import, clb_text *keys)
{
    job *job = import->job;
    VECTOR(cut_prototype) accepted = {0};
    buffer own_keys = {0};
    map groups = {0};
    for (size_t index = 0; index < import->candidates.count; index++) {
        candidate *own = import->by_name[index];
        if (own->prototype.refusal)
            continue;
        own_keys.count = 0;
        put_key(job, &own_keys, "requires", buffer_text(&own->gate));
        put_key(job, &own_keys, "attribute", own->record->attribute);
        put_key(job, &own_keys, "waives", own->record->waives);
        own->cut.group = map_intern(job, &groups, buffer_text(&own_keys));
        keys[accepted.count] = job_copy(job, buffer_text(&own_keys));
        APPEND(job, accepted, own->cut);
    }
    return fold_as_templates(job, accepted.items, accepted.count);
}

/* The lines of a group up to `declare`, or "" if it has no keys. */
static clb_text heading_of(job *job, clb_text keys, clb_text variables)
{
    buffer heading = {0};
    buffer_printf(job, &heading, "%.*s%s", WHOLE(keys), variables.length > 0 ? "  for:\n" : "");
    while (variables.length > 0) {
        const clb_text line = text_cut(&variables, '\n');
        buffer_printf(job, &heading, "    %.*s\n", WHOLE(line));
    }
    if (heading.count > 0) {
        buffer_put(job, &heading, "  declare:\n");
        heading.items[0] = '-';
    }
    return buffer_text(&heading);
}

/* Lines with the same heading share it, at the place of the first of them. */
void put_builtins(importer *import, buffer *out)
{
    job *job = import->job;
    clb_text *keys = NEW(job, clb_text, import->candidates.count);
    const template_lines lines = fold_accepted(import, keys);
    map headings = {0};
    buffer *bodies = NEW(job, buffer, lines.count);
    for (size_t index = 0; index < lines.count; index++) {
        const template_line *line = &lines.items[index];
        const clb_text heading = heading_of(job, keys[line->first], line->variables);
        buffer_printf(job, &bodies[map_intern(job, &headings, heading)], "%s- %.*s\n",
                      heading.length > 0 ? "  " : "", WHOLE(line->text));
    }
    buffer_put(job, out, lines.count > 0 ? "\nbuiltins:\n" : "");
    for (size_t index = 0; index < headings.entries.count; index++) {
        buffer_add(job, out, map_key(&headings, index));
        buffer_add(job, out, buffer_text(&bodies[index]));
    }
}
