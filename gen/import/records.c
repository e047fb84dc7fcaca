/* Expanding a Builtin record into candidate overloads. */
#include "importer.h"

/* The strongest claim on the optimizer comes first. */
static const struct {
    const char *field, *attribute;
} attributes[] = {{"IsConv", "convergent"}, {"IsConst", "const"}, {"IsPure", "pure"}};

static bool is_known_field(clb_text key)
{
    return text_starts_with(key, "!") ||
           clb_lists_word(
               "Name Signature Extension MinVersion MaxVersion IsConv IsConst IsPure IsVariadic",
               key);
}

static void note_other_fields(importer *import, const node *record, clb_text origin)
{
    for (size_t index = 0; index < record->count; index++) {
        const clb_text key = node_key(record, index)->text;
        spend(import->job, record->at, key.length);
        bool is_new = false;
        if (!is_known_field(key))
            map_get(import->job, &import->seen, SEEN_FIELD, key, &is_new);
        if (is_new)
            add_note(import, origin, "the field '%.*s' is left out, here and in any later Builtin",
                     QUOTED(key));
    }
}

static void read_attribute(importer *import, builtin_record *read, const node *record)
{
    for (size_t index = 0; index < COUNT(attributes); index++) {
        if (field_number(&import->dump, record, attributes[index].field) == 0)
            continue;
        if (read->attribute.length == 0) {
            read->attribute = text_of(attributes[index].attribute);
            continue;
        }
        const clb_text remark =
            format_text(import->job, "is %s and loses %s, as an overload has one attribute",
                        read->attribute.data, attributes[index].field);
        APPEND(import->job, read->remarks, remark.data);
    }
}

static const char *read_signature(importer *import, builtin_record *read, const node *record,
                                  signature *whole)
{
    const node *types = field_list(&import->dump, record, "Signature");
    if (types->count == 0)
        return "its signature has no return type";
    if (types->count > COUNT(whole->types))
        return format_text(import->job, "it has more than %d parameters", CLB_MAX_PARAMS).data;
    for (; whole->count < types->count; whole->count++) {
        const signature_type *type =
            read_signature_type(import, dump_follow(&import->dump, types->items[whole->count]));
        if (type->problem)
            return type->problem;
        whole->types[whole->count] = type;
        if (type->waives.length > 0)
            read->waives = type->waives;
    }
    whole->is_variadic = field_find(&import->dump, record, "IsVariadic") &&
                         field_number(&import->dump, record, "IsVariadic") != 0;
    return pair_types(whole);
}

static const char *read_gate(importer *import, const node *record, clb_text *gate)
{
    clb_text versions = text_of("");
    clb_text macros = text_of("");
    const char *problem = read_version_range(import, record, &versions);
    if (!problem)
        problem = read_macro_list(import, macros_of(&import->dump, record), CLB_ALWAYS, &macros);
    *gate = both_gates(import, versions, macros);
    return problem;
}

/* TableGen says `or` by repeating an overload under another gate. */
static void merge_gate(job *job, candidate *earlier, clb_text gate)
{
    if (gate.length == 0 || earlier->gate.count == 0) {
        earlier->gate.count = 0;
        return;
    }
    if (!earlier->is_merged) {
        const clb_text first = buffer_text(&earlier->gate);
        earlier->gate = (buffer){0};
        buffer_printf(job, &earlier->gate, "(%.*s)", WHOLE(first));
    }
    buffer_printf(job, &earlier->gate, " or (%.*s)", WHOLE(gate));
    earlier->is_merged = true;
}

static void add_candidate(importer *import, candidate added, clb_text gate)
{
    job *job = import->job;
    builtin_record *read = added.record;
    buffer joined = {0};
    for (size_t at = 0; at < added.cut.pieces.count; at++)
        buffer_add(job, &joined, added.cut.pieces.items[at].text);
    added.prototype.text = buffer_text(&joined);
    spend(job, import->dump.root->at, joined.count + gate.length);
    const clb_text key = format_text(job, "%s %s:%s:%s", read->attribute.data, read->waives.data,
                                     added.prototype.text.data,
                                     added.prototype.refusal ? added.prototype.refusal : "");
    bool is_new = false;
    map_entry *entry = map_get(job, &import->seen, SEEN_PROTOTYPE, key, &is_new);
    if (is_new)
        entry->value = (uint32_t)import->candidates.count;
    const uint32_t index = entry->value;
    bool is_new_case = false;
    map_get(job, &import->seen, SEEN_CASES + index, gate, &is_new_case);
    if (!is_new) {
        if (is_new_case)
            merge_gate(job, &import->candidates.items[index], gate);
        return;
    }
    buffer_add(job, &added.gate, gate);
    APPEND(job, import->candidates, added);
    read->count++;
}

static void expand(importer *import, builtin_record *read, const signature *whole,
                   clb_text own_gate, place at)
{
    job *job = import->job;
    map_entry *of_name = map_get(job, &import->seen, SEEN_NAME, read->name, NULL);
    read->name_rank = (uint32_t)(of_name - import->seen.entries.items);
    of_name->value += (uint32_t)whole->overload_count;
    check_limit(job, at, of_name->value, MAX_SET_OVERLOADS, "overloads of one name");
    import->expanded += whole->overload_count;
    check_limit(job, at, import->expanded, MAX_IMPORTED, "overloads to import");

    for (size_t index = 0; index < whole->overload_count; index++) {
        candidate added = {.record = read};
        const clb_text of_types = put_overload(import, &added, whole, index);
        add_candidate(import, added, both_gates(import, own_gate, of_types));
    }
    if (has_unstable_pairs(whole))
        APPEND(job, read->remarks,
               "keeps the pairs of types that Clang makes with every extension on; with one off, "
               "Clang's lists slip against each other");
}

void read_builtin(importer *import, const node *record)
{
    const clb_text none = text_of("");
    builtin_record *read = NEW(import->job, builtin_record, 1);
    *read = (builtin_record){.name = field_text(&import->dump, record, "Name"),
                             .origin = record_origin(&import->dump, record),
                             .attribute = none,
                             .waives = none,
                             .first = import->candidates.count};
    note_other_fields(import, record, read->origin);
    read_attribute(import, read, record);
    clb_text gate = none;
    signature whole = {.name = read->name};
    const char *problem = text_is_identifier(read->name) ? read_gate(import, record, &gate)
                                                         : "its name is not an identifier";
    if (!problem)
        problem = read_signature(import, read, record, &whole);
    if (problem) {
        add_note(import, read->origin, "%.*s is left out: %s", QUOTED(read->name), problem);
        return;
    }
    expand(import, read, &whole, gate, record->at);
    APPEND(import->job, import->records, read);
}
