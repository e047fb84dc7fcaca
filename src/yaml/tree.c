/* The tree is built from libyaml's events. Its own loader bounds neither nesting nor aliases. */
#include "yaml_tree.h"

#include "base/bounds.h"

/* How much a node stands for once its aliases are expanded. */
typedef struct {
    const node *node;
    size_t bytes, nodes, depth;
} measured;

typedef struct {
    job *job;
    source *file;
    clb_text text;
    tree_dialect dialect;
    size_t max_bytes;
    yaml_parser_t parser;
    yaml_event_t event;
    size_t bytes, nodes;
    VECTOR(const node *) pending; /* the items of the open lists and maps */
    map anchor_names;
    VECTOR(measured) anchors;
    map keys;
    uint32_t map_count;
} builder;

static void release_parser(void *context)
{
    builder *build = context;
    yaml_event_delete(&build->event);
    yaml_parser_delete(&build->parser);
}

/* libyaml compares each %TAG directive with all before it, within one event, so a file
 * with many is refused before libyaml sees it. */
static void refuse_tag_directives(job *job, source *file)
{
    const clb_text text = file->text;
    const char *const end = text.data + text.length;
    size_t count = 0;
    for (const char *at = text.data; (at = memchr(at, '%', (size_t)(end - at))) != NULL; at++) {
        if (!text_starts_with(text_between(at, end), "%TAG"))
            continue;
        const bool starts_line = at == text_without_bom(text).data || at[-1] == '\n' ||
                                 at[-1] == '\r' || (unsigned char)at[-1] >= 0x80;
        if (starts_line && ++count > MAX_NESTING)
            report_fatal(job, CLB_CODE_SYNTAX, (place){file, 1, 1},
                         "there are no tags here" HINT "remove the %%TAG lines");
    }
}

static void advance(builder *build)
{
    yaml_event_delete(&build->event);
    if (!yaml_parser_parse(&build->parser, &build->event))
        yaml_report_failure(build->job, build->file, build->text, &build->parser);
}

static void add_size(builder *build, place at, size_t nodes, size_t bytes)
{
    check_limit(build->job, at, build->nodes += nodes, build->max_bytes / BYTES_PER_NODE,
                "items in the file, with any aliases expanded");
    check_limit(build->job, at, build->bytes += bytes, build->max_bytes,
                "bytes in the file, with its aliases expanded");
}

/* The earlier key of the same text in the map whose items are pending from `first` on, or NULL. The
 * first few keys are compared one by one, which is quicker. */
static const node *find_same_key(builder *build, const node *key, size_t first, uint32_t map_number)
{
    enum { COMPARED = 16 };
    const size_t count = build->pending.count;
    for (size_t at = first; at < count && at < first + COMPARED; at += 2) {
        if (clb_same_text(build->pending.items[at]->text, key->text))
            return build->pending.items[at];
    }
    if (count < first + COMPARED)
        return NULL;
    bool is_new = false;
    map_entry *entry = map_get(build->job, &build->keys, map_number, key->text, &is_new);
    entry->value = is_new ? (uint32_t)count : entry->value;
    return is_new ? NULL : build->pending.items[entry->value];
}

static void check_key(builder *build, const node *key, size_t first, uint32_t map_number)
{
    if (key->kind == NODE_LIST || key->kind == NODE_MAP)
        report_fatal(build->job, CLB_CODE_SYNTAX, key->at,
                     "a key must be text" HINT "put quotes around it");
    if (build->dialect == TREE_JSON)
        return;
    if (clb_text_is(key->text, "<<"))
        report_fatal(build->job, CLB_CODE_SYNTAX, key->at,
                     "a merge key (<<) is not supported" HINT
                     "nest the entries in a group, which they inherit from");
    const node *same = find_same_key(build, key, first, map_number);
    if (same &&
        report(build->job, CLB_CODE_REDECLARED, key->at, "duplicate key '%.*s'", QUOTED(key->text)))
        report_note(build->job, same->at, "it first appears here");
}

static measured build_node(builder *build, size_t depth, bool in_brackets);

static size_t build_items(builder *build, node *parent, size_t depth, bool in_brackets)
{
    const size_t first = build->pending.count;
    const uint32_t map_number = build->map_count++;
    size_t deepest = 0;
    for (advance(build); build->event.type != YAML_SEQUENCE_END_EVENT &&
                         build->event.type != YAML_MAPPING_END_EVENT;
         advance(build)) {
        const measured item = build_node(build, depth + 1, in_brackets);
        if (parent->kind == NODE_MAP && (build->pending.count - first) % 2 == 0)
            check_key(build, item.node, first, map_number);
        APPEND(build->job, build->pending, item.node);
        deepest = item.depth > deepest ? item.depth : deepest;
    }
    const size_t count = build->pending.count - first;
    parent->items = NEW(build->job, const node *, count);
    for (size_t index = 0; index < count; index++)
        parent->items[index] = build->pending.items[first + index];
    parent->count = parent->kind == NODE_MAP ? count / 2 : count;
    build->pending.count = first;
    return deepest + 1;
}

static void build_scalar(builder *build, node *scalar, bool in_brackets)
{
    const yaml_event_t *event = &build->event;
    const clb_text text = {(const char *)event->data.scalar.value, event->data.scalar.length};
    const bool is_plain = event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
    const bool is_null = text.length == 0 || clb_text_is(text, "~") || clb_text_is(text, "null");
    scalar->kind = is_plain && is_null ? NODE_NULL : NODE_TEXT;
    scalar->text = job_copy(build->job, build->dialect == TREE_YAML ? text_trim(text) : text);
    if (text_has(text, '\0'))
        report_fatal(build->job, CLB_CODE_SYNTAX, scalar->at,
                     "the text holds a NUL character" HINT "remove it");
    if (build->dialect == TREE_YAML)
        yaml_check_scalar(build->job, scalar, is_plain, in_brackets);
}

static measured follow_alias(builder *build, place at, size_t depth)
{
    const clb_text name = text_of((const char *)build->event.data.alias.anchor);
    const map_entry *entry = map_find(&build->anchor_names, 0, name);
    if (!entry)
        report_fatal(build->job, CLB_CODE_SYNTAX, at,
                     "the alias '*%.*s' has no finished anchor before it" HINT
                     "if it is text, put quotes around it",
                     QUOTED(name));
    const measured target = build->anchors.items[entry->value];
    add_size(build, at, target.nodes, target.bytes);
    check_limit(build->job, at, depth + target.depth, MAX_NESTING, "levels of nesting");
    return target;
}

typedef struct {
    const yaml_char_t *anchor, *tag;
} node_properties;

static node_properties properties_of(const yaml_event_t *event)
{
    if (event->type == YAML_SCALAR_EVENT)
        return (node_properties){event->data.scalar.anchor, event->data.scalar.tag};
    if (event->type == YAML_MAPPING_START_EVENT)
        return (node_properties){event->data.mapping_start.anchor, event->data.mapping_start.tag};
    return (node_properties){event->data.sequence_start.anchor, event->data.sequence_start.tag};
}

static measured build_node(builder *build, size_t depth, bool in_brackets)
{
    const yaml_event_t *event = &build->event;
    const place at = yaml_place(build->file, event->start_mark);
    if (event->type == YAML_ALIAS_EVENT)
        return follow_alias(build, at, depth);
    check_limit(build->job, at, depth, MAX_NESTING, "levels of nesting");
    const node_properties properties = properties_of(event);
    if (properties.tag)
        report_fatal(build->job, CLB_CODE_SYNTAX, at, YAML_TAG_MESSAGE);
    const char *anchor = (const char *)properties.anchor;
    const clb_text anchor_name = anchor ? job_copy(build->job, text_of(anchor)) : clb_slice("", 0);

    node *built = NEW(build->job, node, 1);
    *built = (node){.at = at, .last_line = (uint32_t)event->end_mark.line + 1, .text = {"", 0}};
    measured result = {built, build->bytes, build->nodes, 0};
    if (event->type == YAML_SCALAR_EVENT) {
        build_scalar(build, built, in_brackets);
        add_size(build, at, 1, built->text.length);
    } else {
        built->kind = event->type == YAML_MAPPING_START_EVENT ? NODE_MAP : NODE_LIST;
        const bool is_flow = built->kind == NODE_MAP
                                 ? event->data.mapping_start.style == YAML_FLOW_MAPPING_STYLE
                                 : event->data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE;
        add_size(build, at, 1, 0);
        result.depth = build_items(build, built, depth, is_flow);
    }
    result.bytes = build->bytes - result.bytes;
    result.nodes = build->nodes - result.nodes;
    if (anchor_name.length > 0) {
        check_limit(build->job, at, build->anchors.count + 1, MAX_ANCHORS, "anchors");
        map_get(build->job, &build->anchor_names, 0, anchor_name, NULL)->value =
            (uint32_t)build->anchors.count;
        APPEND(build->job, build->anchors, result);
    }
    return result;
}

static const node *parse(job *job, source *file, clb_text text, tree_dialect dialect,
                         size_t max_bytes)
{
    builder *build = NEW(job, builder, 1);
    *build = (builder){
        .job = job, .file = file, .text = text, .dialect = dialect, .max_bytes = max_bytes};
    if (!yaml_parser_initialize(&build->parser))
        job_abort(job, JOB_NO_MEMORY);
    job->release = release_parser;
    job->resource = build;
    yaml_parser_set_input_string(&build->parser, (const unsigned char *)text.data, text.length);
    source_decode(job, file); /* libyaml decodes for itself; this is for quoting in errors */
    refuse_tag_directives(job, file);

    const node *root = NULL;
    for (advance(build); build->event.type != YAML_STREAM_END_EVENT; advance(build)) {
        if (build->event.type != YAML_DOCUMENT_START_EVENT)
            continue;
        advance(build);
        const node *document = build_node(build, 0, false).node;
        if (document->kind != NODE_NULL && root)
            report_fatal(job, CLB_CODE_SYNTAX, document->at,
                         "a second document starts here" HINT
                         "join the two, or give each its own file");
        root = document->kind != NODE_NULL ? document : root;
    }
    job_release(job);
    if (!root)
        report_fatal(job, CLB_CODE_SYNTAX, (place){file, 1, 1}, "the file is empty" HINT "%s",
                     dialect == TREE_YAML ? "start it with 'format: 1'" : "");
    return root;
}

const node *tree_parse(job *job, source *file, tree_dialect dialect, size_t max_bytes)
{
    return parse(job, file, file->text, dialect, max_bytes);
}

const node *tree_parse_part(job *job, source *file, clb_text part)
{
    return parse(job, file, part, TREE_YAML, MAX_YAML_BYTES);
}

const node *node_get(const node *map, const char *key)
{
    for (size_t index = 0; map && map->kind == NODE_MAP && index < map->count; index++) {
        if (clb_text_is(node_key(map, index)->text, key))
            return node_value(map, index);
    }
    return NULL;
}

place node_place_of(job *job, const node *scalar, clb_text word)
{
    place at = scalar->at;
    source_find(job, &at, scalar->last_line, word);
    return at;
}
