/* The loader's stages, in order. */
#include "load.h"

#include "documents.h"
#include "load/annotate/annotate.h"
#include "load/check/check.h"
#include "load/declare/declare.h"
#include "load/gates/gate.h"
#include "load/pack/pack.h"

/* A unit may have these in any order and in any of its files. Each may mention what those above it
 * declare. */
static const struct {
    const char *key;
    section_reader *read;
} sections[] = {
    {"keywords", read_keywords},
    {"specification", read_specification},
    {"versions", read_versions},
    {"targets", read_targets},
    {"triples", read_triples},
    {"defaults", read_defaults},
    {"registered", read_registered},
    {"flags", read_flags},
    {"languages", read_languages},
    {"gates", read_gates},
    {"types", read_types},
    {"implies", read_implies},
    {"clang_needs", read_clang_needs},
    {"clang", read_clang},
    {"capabilities", read_key_capabilities},
    {"limits", read_limits},
    {"sets", read_sets},
    {"enumerations", read_enumerations},
    {"layouts", read_layouts},
    {"base_header", read_base_header},
    {"constants", read_constants},
    {"macros", read_macros},
    {"lowering", read_lowering},
    {"shapes", read_shapes},
    {"builtins", read_builtins},
    {"spirv", read_spirv},
    {"annotate", read_annotations},
    {"describe", read_descriptions},
};

static void check_keys(job *job, const document *unit, size_t count)
{
    buffer keys = {0};
    buffer_put(job, &keys, "format include");
    for (size_t index = 0; index < COUNT(sections); index++)
        buffer_printf(job, &keys, " %s", sections[index].key);
    bool has_versions = false;
    bool has_types = false;
    for (size_t index = 0; index < count; index++) {
        for (size_t at = 0; at < unit[index].root->count; at++) {
            const node *key = node_key(unit[index].root, at);
            if (clb_text_is(key->text, "extensions") || clb_text_is(key->text, "features"))
                report(job, CLB_CODE_UNKNOWN, key->at,
                       "unknown key '%s'" HINT "extensions and features are listed under 'flags'",
                       key->text.data);
            else
                expect_word(job, key, keys.items, "key");
        }
        has_versions |= node_get(unit[index].root, "versions") != NULL;
        has_types |= node_get(unit[index].root, "types") != NULL;
    }
    if (unit[0].file->unit == 0 && !(has_versions && has_types))
        report_fatal(job, CLB_CODE_FORM, unit[count - 1].root->at,
                     "the first file must be a library, with 'versions' and 'types'" HINT
                     "if this is an overlay, name builtins.yaml before it");
}

/* `cut` is the section's text, if it has not been parsed. */
static bool is_needed(const model *model, optional_section section, clb_text cut)
{
    if (section == SECTION_SPIRV)
        return model->read_fields & FIELD_BIT(FIELD_OP);
    if (section == SECTION_DESCRIBE)
        return (model->read_fields & FIELD_BIT(FIELD_SUMMARY)) && !is_filtered(model);
    if (section == SECTION_BUILTINS) /* `waives` says something of a type too */
        return cut.length == 0 || !filter_drops_file(model) || text_find(cut, "waives");
    if (section == SECTION_ANNOTATE && filter_drops_file(model))
        return false;
    const field_set stated = fields_in_text(cut);
    return stated == 0 || (stated & model->read_fields);
}

/* A repeated key is already reported. Reading both avoids the errors that would follow from it. */
static void read_section(model *model, document *from, size_t section)
{
    const char *key = sections[section].key;
    model->file = from->file;
    for (size_t at = 0; at < from->root->count; at++) {
        if (!clb_text_is(node_key(from->root, at)->text, key))
            continue;
        const node *value = node_value(from->root, at);
        const optional_section optional = optional_section_of(key);
        const clb_text cut = optional != OPTIONAL_SECTIONS ? from->cut[optional].text : text_of("");
        if (optional != OPTIONAL_SECTIONS && !is_needed(model, optional, cut))
            continue;
        if (value->kind == NODE_NULL && cut.length > 0)
            value = parse_cut_section(model->job, from, optional);
        if (value->kind != NODE_NULL)
            sections[section].read(model, value);
    }
}

/* A file that is included again declares nothing, but its sets and named gates come back in view.
 */
static void restore_names(model *model, const source *file, place at)
{
    spend(model->job, at, model->sets.count + model->symbol_names.entries.count);
    for (uint32_t index = 0; index < model->sets.count; index++) {
        if (model->sets.items[index]->file == file)
            map_find(&model->set_names, 0, model->sets.items[index]->name)->value = index;
    }
    for (uint32_t index = 0; index < model->symbols.count; index++) {
        const gate_symbol *symbol = &model->symbols.items[index];
        if (symbol->at.source == file && !symbol->is_flag)
            map_find(&model->symbol_names, 0, symbol->name)->value = index;
    }
}

static void read_unit(model *model, document *unit, size_t count)
{
    check_keys(model->job, unit, count);
    for (size_t index = 0; index < count; index++) {
        if (unit[index].file->original)
            restore_names(model, unit[index].file->original, unit[index].root->at);
    }
    const size_t first_overload = model->overloads.count;
    for (size_t section = 0; section < COUNT(sections); section++) {
        if (sections[section].read == read_types)
            define_symbols(model);
        for (size_t index = 0; index < count; index++)
            read_section(model, &unit[index], section);
        read_deferred(model);
        if (sections[section].read == read_types)
            make_base_tables(model);
    }
    derive_facts(model, first_overload);
    warn_of_placeholders(model, first_overload);
}

typedef struct {
    job *job;
    document_list documents;
    load_wishes wishes;
    replacements replaced;
    name_filter *filter; /* NULL if every function of the bundled files is wanted */
    model *model;
} reading;

static model *new_model(reading *self)
{
    model *made = NEW(self->job, model, 1);
    made->job = self->job;
    made->file = self->documents.items[0].file;
    made->read_fields = fields_to_read(self->wishes.packed | self->wishes.checked);
    made->replaced = &self->replaced;
    made->filter = self->filter;
    made->specification = text_of("");
    add_fixed_gates(made);
    add_other_type(made);
    fact_store_open(self->job, &made->facts);
    return made;
}

static void read_and_check(void *context)
{
    reading *self = context;
    model *model = self->model = new_model(self);
    document *documents = self->documents.items;
    warn_of_replacements(self->job, &self->replaced);
    for (size_t first = 0, end = 0; first < self->documents.count; first = end) {
        while (documents[end++].file->alias) {
        }
        read_unit(model, documents + first, end - first);
    }
    if (self->job->status == JOB_OK && (model->versions.count == 0 || model->targets.count == 0))
        report(self->job, CLB_CODE_FORM, (place){documents[0].file, 1, 1},
               "a library needs at least one version and one target");
    finish_facts(model);
    sort_overloads(model);
    if (check_collisions(model))
        sort_overloads(model);
    check_shapes(model);
    finish_instructions(model);
    if (self->filter && self->wishes.name.length > 0)
        self->filter->needs_all |= !map_find(&model->names, 0, self->wishes.name);
}

static size_t names_learnt(const reading *self)
{
    return self->replaced.all.count + (self->filter ? self->filter->wanted.entries.count : 0);
}

/* A reading that finds names to replace, or to let through the filter, is thrown away with its
 * diagnostics. See replace_addition and name_filter. */
static model *read_until_settled(reading *self)
{
    job *job = self->job;
    const struct job before = *job;
    for (;;) {
        const size_t known = names_learnt(self);
        if (job_run(job, read_and_check, self) == JOB_NO_MEMORY)
            break;
        /* A name that is replaced may take any function away. */
        if (self->filter && (self->filter->needs_all || self->replaced.all.count > 0))
            self->filter = NULL;
        else if (names_learnt(self) == known)
            break;
        forget_diagnostics(job, &before);
        job->work = before.work + (job->work - before.work) / 4; /* which bounds the readings */
    }
    if (job->status != JOB_OK)
        job_abort(job, job->status);
    return self->model;
}

static void record_origins(model *model, const document_list *documents)
{
    job *job = model->job;
    catalog *output = &model->output;
    for (size_t index = 0; index < documents->count; index++)
        APPEND(job, output->sources, documents->items[index].file);
    place *types = NEW(job, place, model->bases.count);
    for (size_t index = 0; index < model->bases.count; index++)
        types[index] = model->bases.items[index].at;
    const place **names = NEW(job, const place *, model->sorted.count);
    for (size_t name = 0; name < model->sorted.count; name++) {
        const overload_list *own = &model->sorted.items[name];
        place *origins = NEW(job, place, own->count);
        for (size_t index = 0; index < own->count; index++)
            origins[index] = overload_place(model, &model->overloads.items[own->members[index]]);
        names[name] = origins;
    }
    const constant_store *store = &model->constants;
    place *definitions = NEW(job, place, store->definitions.count);
    for (size_t index = 0; index < store->definitions.count; index++)
        definitions[index] = store->definitions.items[index].at;
    output->definition_origins = definitions;
    output->type_origins = types;
    output->overload_origins = names;
}

/* The overlays of bundled files are checked whole, which takes the groups of facts that they state.
 * Clang's view may name any function. */
static void widen_wishes(load_wishes *wishes, const document_list *documents)
{
    for (size_t index = 0; index < documents->count && documents->items[0].file->is_bundled;
         index++) {
        const document *overlay = &documents->items[index];
        if (overlay->file->is_bundled)
            continue;
        wishes->checked |= groups_to_read(fields_in_text(overlay->file->text));
        wishes->checked |= node_get(overlay->root, "describe") ? CLB_WITH(CLB_GROUP_SUMMARIES) : 0;
        wishes->only_additions &= !node_get(overlay->root, "clang");
    }
}

const catalog *load_part(job *job, source *const *files, size_t count, load_wishes wishes)
{
    const bool is_partial =
        (wishes.packed | wishes.checked) != CLB_WITH_ALL || wishes.only_additions;
    reading *self = NEW(job, reading, 1);
    *self = (reading){
        .job = job, .documents = read_documents(job, files, count, is_partial), .wishes = wishes};
    widen_wishes(&self->wishes, &self->documents);
    if (self->wishes.only_additions)
        self->filter = filter_for(job, files, count, wishes.name);
    model *loaded = read_until_settled(self);
    loaded->output.job = job;
    loaded->output.prefix = "clb";
    loaded->output.capital_prefix = "CLB";
    record_origins(loaded, &self->documents);
    /* Only a load of everything can be compiled in, where size matters. */
    pack_tables(loaded, !is_partial && wishes.packed == CLB_WITH_ALL);
    pack_facts(loaded, wishes.packed);
    pack_constants(loaded);
    if (wishes.packed & CLB_WITH(CLB_GROUP_INSTRUCTIONS)) {
        add_usual_steps(loaded);
        pack_spirv(loaded);
    }
    pack_clang(loaded);
    stamp_objects(&loaded->output.objects);
    return &loaded->output;
}

const catalog *load_selected(job *job, source *const *files, size_t count, uint32_t groups)
{
    return load_part(job, files, count, (load_wishes){.packed = groups});
}
