/* Reading the records of a dump. */
#include "importer.h"

#include <stdlib.h>

static const node *of_kind(const dump *dump, const node *value, node_kind kind, const char *what)
{
    static const char *const kinds[] = {"null", "text or a number", "a list", "an object"};
    if (value->kind != kind)
        report_fatal(dump->job, CLB_CODE_FORM, value->at, "'%s' must be %s, not %s", what,
                     kinds[kind], kinds[value->kind]);
    spend(dump->job, value->at, value->text.length);
    return value;
}

const node *field_find(const dump *dump, const node *record, const char *key)
{
    spend(dump->job, record->at, record->count);
    return node_get(record, key);
}

static const node *field(const dump *dump, const node *record, const char *key, node_kind kind)
{
    const node *value = field_find(dump, record, key);
    if (!value)
        report_fatal(dump->job, CLB_CODE_FORM, record->at,
                     "this lacks the key '%s', which clang-tblgen's OpenCL back end reads", key);
    return of_kind(dump, value, kind, key);
}

dump dump_open(job *job, source *file)
{
    dump opened = {.job = job, .root = tree_parse(job, file, TREE_JSON, MAX_DUMP_BYTES)};
    if (!node_get(opened.root, "!instanceof"))
        report_fatal(job, CLB_CODE_FORM, opened.root->at,
                     "expected the output of 'clang-tblgen --dump-json', which is an object with "
                     "the key '!instanceof'");
    for (uint32_t index = 0; index < opened.root->count; index++)
        map_get(job, &opened.names, 0, node_key(opened.root, index)->text, NULL)->value = index;
    return opened;
}

static const node *record_named(const dump *dump, const node *name)
{
    const clb_text text = of_kind(dump, name, NODE_TEXT, "a record's name")->text;
    const map_entry *entry = map_find(&dump->names, 0, text);
    if (!entry)
        report_fatal(dump->job, CLB_CODE_FORM, name->at, "the dump has no record '%.*s'",
                     QUOTED(text));
    return of_kind(dump, node_value(dump->root, entry->value), NODE_MAP, "a record");
}

/* TableGen sorts records by name, with a run of digits taken as a number. */
static int compare_names(const void *left, const void *right)
{
    const char *a = (*(const node *const *)left)->text.data;
    const char *b = (*(const node *const *)right)->text.data;
    size_t at = 0;
    while (a[at] != '\0' && a[at] == b[at])
        at++;
    const size_t a_digits = strspn(a + at, "0123456789");
    const size_t b_digits = strspn(b + at, "0123456789");
    const bool in_number = (a_digits > 0 && b_digits > 0) || (at > 0 && clb_is_digit(a[at - 1]));
    if (in_number && a_digits != b_digits)
        return a_digits < b_digits ? -1 : 1;
    return (unsigned char)a[at] - (unsigned char)b[at];
}

record_list dump_instances(const dump *dump, const char *class_name)
{
    const node *names =
        field_list(dump, field(dump, dump->root, "!instanceof", NODE_MAP), class_name);
    record_list records = {0};
    for (size_t index = 0; index < names->count; index++) {
        const node *name = of_kind(dump, names->items[index], NODE_TEXT, "a record's name");
        APPEND(dump->job, records, name);
    }
    if (records.count > 0)
        qsort(records.items, records.count, sizeof(const node *), compare_names);
    for (size_t index = 0; index < records.count; index++)
        records.items[index] = record_named(dump, records.items[index]);
    return records;
}

const node *dump_follow(const dump *dump, const node *reference)
{
    of_kind(dump, reference, NODE_MAP, "a reference to a record");
    return record_named(dump, field(dump, reference, "def", NODE_TEXT));
}

uint16_t dump_number(const dump *dump, const node *value)
{
    const clb_text text = value->text;
    const bool is_number = text.length > 0 && strspn(text.data, "0123456789") == text.length;
    const unsigned long number = is_number ? strtoul(text.data, NULL, 10) : 0;
    spend(dump->job, value->at, text.length);
    if (!is_number || number > UINT16_MAX)
        report_fatal(dump->job, CLB_CODE_FORM, value->at, "expected a number from 0 to %d",
                     UINT16_MAX);
    return (uint16_t)number;
}

const node *field_list(const dump *dump, const node *record, const char *key)
{
    return field(dump, record, key, NODE_LIST);
}

const node *field_record(const dump *dump, const node *record, const char *key)
{
    return dump_follow(dump, field(dump, record, key, NODE_MAP));
}

clb_text field_text(const dump *dump, const node *record, const char *key)
{
    const node *value = field(dump, record, key, NODE_TEXT);
    check_limit(dump->job, value->at, value->text.length, MAX_LINE, "bytes in a field");
    return value->text;
}

uint16_t field_number(const dump *dump, const node *record, const char *key)
{
    return dump_number(dump, field(dump, record, key, NODE_TEXT));
}

clb_text record_origin(const dump *dump, const node *record)
{
    const node *places = field_find(dump, record, "!locs");
    if (places && places->count > 0 && places->items[0]->kind == NODE_TEXT)
        return places->items[0]->text;
    return field_text(dump, record, "!name");
}
