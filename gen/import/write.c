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
    static const char *const headings[FAMILY_COUNT] = {"  image:\n  - [name, clang]\n",
                                                       "  opaque:\n  - [name, mangled, clang]\n",
                                                       "  enum:\n  - [name, of, clang]\n"};
    buffer_put(import->job, out, "format: 1\n");
    put_list(import->job, out, "flags:\n", import->flags, "", visit, context);
    buffer_put(import->job, out, has_types(import) ? "types:\n" : "");
    for (size_t family = 0; family < FAMILY_COUNT; family++)
        put_list(import->job, out, headings[family], import->types[family], "  ", visit, context);
}

/* Prototypes with the same keys share a group, which stands where the first of them does. */
typedef struct {
    job *job;
    map headings;
    VECTOR(buffer) bodies;
    buffer heading;
} grouping;

static void put_key(grouping *groups, const char *key, clb_text value)
{
    if (value.length > 0)
        buffer_printf(groups->job, &groups->heading, "%c %s%.*s\n",
                      groups->heading.count > 0 ? ' ' : '-', key, WHOLE(value));
}

static void add_to_group(grouping *groups, const line *added)
{
    const group_keys keys = added->keys;
    groups->heading.count = 0;
    put_key(groups, "requires: ", keys.gate);
    put_key(groups, "attribute: ", keys.attribute);
    put_key(groups, "waives: ", keys.waives);
    put_key(groups, "for:", keys.variables);
    const bool is_nested = groups->heading.count > 0;
    buffer_put(groups->job, &groups->heading, is_nested ? "  declare:\n" : "");
    const uint32_t index =
        map_intern(groups->job, &groups->headings, buffer_text(&groups->heading));
    if (index == groups->bodies.count)
        APPEND(groups->job, groups->bodies, (buffer){0});
    buffer_printf(groups->job, &groups->bodies.items[index], "%s- %s\n", is_nested ? "  " : "",
                  join_slots(groups->job, added->slots).data);
}

static void add_record(job *job, line_list *lines, const builtin_record *record,
                       const candidate *own)
{
    bool is_whole = record->pattern.count > 0;
    for (size_t index = 0; index < record->count; index++)
        is_whole &= !own[index].prototype.refusal;
    if (is_whole) {
        APPEND(job, *lines, (line){record->keys, record->pattern});
        return;
    }
    for (size_t index = 0; index < record->count; index++) {
        const group_keys keys = {buffer_text(&own[index].gate), record->keys.attribute,
                                 record->keys.waives, text_of("")};
        if (!own[index].prototype.refusal)
            APPEND(job, *lines, (line){keys, own[index].slots});
    }
}

void put_builtins(importer *import, buffer *out)
{
    line_list lines = {0};
    for (size_t index = 0; index < import->records.count; index++) {
        const builtin_record *record = import->records.items[index];
        add_record(import->job, &lines, record, import->candidates.items + record->first);
    }
    fold_lines(import->job, &lines);
    grouping groups = {.job = import->job};
    for (size_t index = 0; index < lines.count; index++)
        add_to_group(&groups, &lines.items[index]);
    buffer_put(import->job, out, groups.bodies.count > 0 ? "\nbuiltins:\n" : "");
    for (size_t index = 0; index < groups.bodies.count; index++) {
        buffer_add(import->job, out, map_key(&groups.headings, index));
        buffer_add(import->job, out, buffer_text(&groups.bodies.items[index]));
    }
}
