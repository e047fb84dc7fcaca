#include "facts.h"

/* "instruction.op" is the key `op` in the map `instruction`. This gives the latter. */
static clb_text outer_key_of(field_index field)
{
    return clb_slice(field_infos[field].name, strcspn(field_infos[field].name, "."));
}

field_set fields_of_key(clb_text key)
{
    field_set fields = 0;
    for (field_index field = 0; field < FIELD_COUNT && key.length > 0; field++) {
        const char *name = field_infos[field].name;
        if (*name == *key.data && strncmp(name, key.data, key.length) == 0 &&
            (name[key.length] == '\0' || name[key.length] == '.'))
            fields |= FIELD_BIT(field);
    }
    return fields;
}

void put_fact_keys(job *job, buffer *keys)
{
    clb_text last = text_of("");
    for (field_index field = 0; field < FIELD_COUNT; field++) {
        const clb_text key = outer_key_of(field);
        if (key.length > 0 && !clb_same_text(key, last)) {
            buffer_put_char(job, keys, ' ');
            buffer_add(job, keys, key);
        }
        last = key;
    }
}

const node *as_text(job *job, clb_fact_kind kind, const node *value)
{
    if (value->kind != NODE_LIST || !(clb_fact_is_list(kind) || kind == CLB_VALUE_LINES))
        return value;
    buffer items = {0};
    for (size_t index = 0; index < value->count; index++) {
        if (!expect(job, value->items[index], NODE_TEXT, "an item of the list"))
            continue;
        buffer_add(job, &items, value->items[index]->text);
        buffer_put_char(job, &items, kind == CLB_VALUE_LINES ? '\n' : ' ');
    }
    node *joined = NEW(job, node, 1);
    *joined = (node){NODE_TEXT, value->last_line, value->at, buffer_text(&items), NULL, 0};
    return joined;
}

static void read_nested(job *job, const node *key, const node *map, field_set fields,
                        fact_texts *facts)
{
    /* In the first release, an inner `spirv` replaced all of an outer one. */
    const bool replaces_all = clb_same_text(key->text, outer_key_of(FIELD_IMAGE_OP));
    buffer keys = {0};
    for (field_index field = 0; field < FIELD_COUNT; field++) {
        if (!(fields & FIELD_BIT(field)))
            continue;
        const char *inner = field_infos[field].name + key->text.length + 1;
        buffer_put(job, &keys, keys.count > 0 ? " " : "");
        buffer_put(job, &keys, inner);
        const node *value = node_get(map, inner);
        if (value || replaces_all)
            facts->texts[field] = value ? as_text(job, field_infos[field].kind, value) : NULL;
    }
    if (expect_keys(job, map, keys.items, format_text(job, "'%s'", key->text.data).data) &&
        replaces_all && !facts->texts[FIELD_IMAGE_OP])
        report(job, CLB_CODE_FORM, map->at, "'spirv' lacks an 'op'");
}

void read_fact_texts(model *model, const node *group, fact_texts *facts)
{
    for (size_t index = 0; index < group->count; index++) {
        const node *key = node_key(group, index);
        const node *value = node_value(group, index);
        const field_set fields = text_has(key->text, '.') ? 0 : fields_of_key(key->text);
        facts->has_unread |= (fields & ~model->read_fields) != 0;
        if (!(fields & model->read_fields))
            continue;
        const field_index field = (field_index)__builtin_ctzll(fields);
        if (strchr(field_infos[field].name, '.'))
            read_nested(model->job, key, value, fields, facts);
        else if (field_infos[field].kind != CLB_VALUE_LINK || text_has(value->text, '<') ||
                 expect_link(model->job, value, value->text))
            facts->texts[field] = as_text(model->job, field_infos[field].kind, value);
    }
}

void add_fact_templates(expansion *each, const fact_texts *facts, fact_templates *added)
{
    added->count = 0;
    for (field_index field = 0; field < FIELD_COUNT; field++) {
        const node *text = facts->texts[field];
        if (!text)
            continue;
        added->fields[added->count] = field;
        added->templates[added->count++] =
            field_infos[field].kind == CLB_VALUE_TEXT || field_infos[field].kind == CLB_VALUE_LINES
                ? expansion_add_prose(each, text)
                : expansion_add(each, text);
    }
}

void fill_facts(expansion *each, fact_templates *facts)
{
    model *model = each->model;
    for (size_t index = 0; index < facts->count; index++) {
        template *text = &facts->templates[index];
        uint32_t *memo = expansion_memo(each, text); /* a statement plus 1 */
        if (*memo == 0) {
            const clb_text filled = text_trim(expansion_fill(each, text));
            const value_id value =
                each->has_failed ? 0
                                 : read_value(model, facts->fields[index], text->origin, filled);
            *memo = statement_of(model->job, &model->facts, value, text->origin) + 1;
        }
        facts->filled[index] = *memo - 1;
    }
}

/* Whether a second statement in one unit adds to the first. */
static bool gathers(clb_fact_kind kind)
{
    return kind == CLB_VALUE_NAMES || kind == CLB_VALUE_WORD_SET || kind == CLB_VALUE_LINES;
}

static bool has_item(clb_text items, char separator, clb_text wanted)
{
    while (items.data) {
        if (clb_same_text(text_cut(&items, separator), wanted))
            return true;
    }
    return false;
}

static statement_id unite(model *model, field_index field, statement_id old, statement_id added)
{
    job *job = model->job;
    const statement_id pair[] = {old, added};
    const map_entry *known = map_find(&model->facts.unions, field, BYTES(pair));
    if (known)
        return known->value;
    const char separator = field_infos[field].kind == CLB_VALUE_LINES ? '\n' : ' ';
    buffer items = {0};
    buffer_add(job, &items, value_of(&model->facts, old).text);
    const node *origin = model->facts.statements.items[added].origin;
    for (clb_text rest = value_of(&model->facts, added).text; rest.data;) {
        const clb_text item = text_cut(&rest, separator);
        spend(job, origin->at, items.count);
        if (has_item(buffer_text(&items), separator, item))
            continue;
        buffer_put_char(job, &items, separator);
        buffer_add(job, &items, item);
    }
    const statement_id united = statement_of(
        job, &model->facts, read_value(model, field, origin, buffer_text(&items)), origin);
    map_get(job, &model->facts.unions, field, BYTES(pair), NULL)->value = united;
    return united;
}

static void state_again(model *model, field_index field, size_t overload, statement_id added)
{
    job *job = model->job;
    fact_store *store = &model->facts;
    const statement_id old = stated(store, field, overload);
    const statement before = store->statements.items[old];
    if (added == 0)
        return;
    if (!is_in_this_unit(model, before.origin->at)) {
        store_fact(job, store, field, overload, added);
    } else if (before.value == store->statements.items[added].value) {
        return;
    } else if (gathers(field_infos[field].kind)) {
        store_fact(job, store, field, overload, unite(model, field, old, added));
    } else if (report(job, CLB_CODE_CONFLICT, store->statements.items[added].origin->at,
                      "an overload of %.*s is given '%s: %.*s', but already has '%.*s'",
                      QUOTED(map_key(&model->names, model->overloads.items[overload].name)),
                      field_infos[field].name, QUOTED(value_of(store, added).text),
                      QUOTED(value_of(store, old).text))) {
        report_note(job, before.origin->at, "the other value is given here");
    }
}

void state_facts(model *model, const fact_templates *facts, size_t overload)
{
    for (size_t index = 0; index < facts->count; index++) {
        const field_index field = facts->fields[index];
        if (stated(&model->facts, field, overload) == 0)
            store_fact(model->job, &model->facts, field, overload, facts->filled[index]);
        else
            state_again(model, field, overload, facts->filled[index]);
    }
}
