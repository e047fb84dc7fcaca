/* The loader's stages, in order. */
#include "load.h"

#include "documents.h"
#include "load/annotate/annotate.h"
#include "load/check/check.h"
#include "load/declare/declare.h"
#include "load/facts/facts.h"
#include "load/gates/gate.h"
#include "load/model/constant_store.h"
#include "load/model/deferred.h"
#include "load/model/replace.h"
#include "load/pack/pack.h"
#include "load/template/template.h"
#include "yaml/yaml_tree.h"

/* A unit may have these in any order and in any of its files. Each may mention what those above it
 * declare. */
static const struct {
    const char *key;
    void (*read)(model *model, const node *value);
    bool is_about_facts; /* so that a file with no other section can be passed over */
} sections[] = {
    {"keywords", read_keywords, false},
    {"specification", read_specification, false},
    {"versions", read_versions, false},
    {"targets", read_targets, false},
    {"triples", read_triples, false},
    {"defaults", read_defaults, false},
    {"registered", read_registered, false},
    {"flags", read_flags, false},
    {"languages", read_languages, false},
    {"gates", read_gates, false},
    {"types", read_types, false},
    {"implies", read_implies, false},
    {"clang_needs", read_clang_needs, false},
    {"clang", read_clang, false},
    {"capabilities", read_key_capabilities, false},
    {"limits", read_limits, false},
    {"sets", read_sets, true},
    {"enumerations", read_enumerations, true},
    {"layouts", read_layouts, false},
    {"base_header", read_base_header, false},
    {"constants", read_constants, false},
    {"macros", read_macros, false},
    {"lowering", read_lowering, false},
    {"shapes", read_shapes, false},
    {"builtins", read_builtins, false},
    {"spirv", read_spirv, true},
    {"annotate", read_annotations, true},
    {"describe", read_descriptions, true},
};

static void check_keys(job *job, const node *const *roots, size_t count)
{
    buffer keys = {0};
    buffer_put(job, &keys, "format include");
    for (size_t index = 0; index < COUNT(sections); index++)
        buffer_printf(job, &keys, " %s", sections[index].key);
    bool has_versions = false;
    bool has_types = false;
    for (size_t index = 0; index < count; index++) {
        for (size_t at = 0; at < roots[index]->count; at++) {
            const node *key = node_key(roots[index], at);
            if (clb_text_is(key->text, "extensions") || clb_text_is(key->text, "features"))
                report(job, CLB_CODE_UNKNOWN, key->at,
                       "unknown key '%s'" HINT "extensions and features are listed under 'flags'",
                       key->text.data);
            else
                expect_word(job, key, keys.items, "key");
        }
        has_versions |= node_get(roots[index], "versions") != NULL;
        has_types |= node_get(roots[index], "types") != NULL;
    }
    if (roots[0]->at.source->unit == 0 && !(has_versions && has_types))
        report_fatal(job, CLB_CODE_FORM, roots[count - 1]->at,
                     "the first file must be a library, with 'versions' and 'types'" HINT
                     "if this is an overlay, name builtins.yaml before it");
}

/* A repeated key is already reported. Reading both avoids the errors that would follow from it. */
static void read_section(model *model, const node *root, size_t section)
{
    model->file = root->at.source;
    for (size_t at = 0; at < root->count; at++) {
        const node *value = node_value(root, at);
        if (!clb_text_is(node_key(root, at)->text, sections[section].key) ||
            value->kind == NODE_NULL)
            continue;
        model->file->groups |= sections[section].is_about_facts ? 0 : CLB_WITH_ALL;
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

static void read_unit(model *model, const node *const *roots, size_t count)
{
    check_keys(model->job, roots, count);
    for (size_t index = 0; index < count; index++) {
        if (roots[index]->at.source->original)
            restore_names(model, roots[index]->at.source->original, roots[index]->at);
    }
    const size_t first_overload = model->overloads.count;
    for (size_t section = 0; section < COUNT(sections); section++) {
        if (sections[section].read == read_types)
            define_symbols(model);
        for (size_t index = 0; index < count; index++)
            read_section(model, roots[index], section);
        read_deferred(model);
        if (sections[section].read == read_types)
            make_base_tables(model);
    }
    derive_facts(model, first_overload);
    warn_of_placeholders(model, first_overload);
}

typedef struct {
    job *job;
    document_list roots;
    replacements replaced;
    name_filter *filter; /* NULL if every function of the bundled files is wanted */
    model *model;
} reading;

static model *new_model(reading *self)
{
    model *made = NEW(self->job, model, 1);
    made->job = self->job;
    made->file = self->roots.items[0]->at.source;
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
    const node *const *roots = self->roots.items;
    warn_of_replacements(self->job, &self->replaced);
    for (size_t first = 0, end = 0; first < self->roots.count; first = end) {
        while (roots[end++]->at.source->alias) {
        }
        read_unit(model, roots + first, end - first);
    }
    if (self->job->status == JOB_OK && (model->versions.count == 0 || model->targets.count == 0))
        report(self->job, CLB_CODE_FORM, (place){roots[0]->at.source, 1, 1},
               "a library needs at least one version and one target");
    sort_overloads(model);
    if (check_collisions(model))
        sort_overloads(model);
    check_shapes(model);
    finish_instructions(model);
}

static size_t names_learnt(const reading *self)
{
    return self->replaced.all.count + (self->filter ? self->filter->names.entries.count : 0);
}

/* A reading that finds names to replace, or to let through the filter, is thrown away with its
 * diagnostics. See replace.h and filter.h. */
static model *read_until_settled(reading *self)
{
    job *job = self->job;
    const struct job before = *job;
    for (;;) {
        const size_t known = names_learnt(self);
        if (job_run(job, read_and_check, self) == JOB_NO_MEMORY || names_learnt(self) == known)
            break;
        if (self->replaced.all.count > 0) /* which may take any function away */
            self->filter = NULL;
        forget_diagnostics(job, &before);
        job->work = before.work + (job->work - before.work) / 4; /* which bounds the readings */
    }
    if (job->status != JOB_OK)
        job_abort(job, job->status);
    return self->model;
}

static void record_origins(model *model, const document_list *roots)
{
    job *job = model->job;
    catalog *output = &model->output;
    for (size_t index = 0; index < roots->count; index++)
        APPEND(job, output->sources, roots->items[index]->at.source);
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
    const constant_store *store = constants_of(model);
    place *definitions = NEW(job, place, store->definitions.count);
    for (size_t index = 0; index < store->definitions.count; index++)
        definitions[index] = store->definitions.items[index].at;
    output->definition_origins = definitions;
    output->type_origins = types;
    output->overload_origins = names;
}

/* An annotation may choose any overload, so it needs them all. */
static bool overlays_annotate(const document_list *roots)
{
    for (size_t index = 0; index < roots->count; index++) {
        if (!roots->items[index]->at.source->is_bundled &&
            node_get(roots->items[index], "annotate"))
            return true;
    }
    return false;
}

const catalog *load_part(job *job, source *const *files, size_t count, load_wishes wishes)
{
    reading *self = NEW(job, reading, 1);
    *self = (reading){.job = job, .roots = read_documents(job, files, count)};
    if (wishes.only_additions && !overlays_annotate(&self->roots))
        self->filter = NEW(job, name_filter, 1);
    model *loaded = read_until_settled(self);
    loaded->output.job = job;
    loaded->output.prefix = "clb";
    loaded->output.capital_prefix = "CLB";
    record_origins(loaded, &self->roots);
    /* Only a load of everything can be compiled in, where size matters. */
    pack_tables(loaded, wishes.groups == CLB_WITH_ALL);
    pack_facts(loaded, wishes.groups);
    pack_constants(loaded);
    if (wishes.groups & CLB_WITH(CLB_GROUP_INSTRUCTIONS))
        pack_spirv(loaded);
    pack_clang(loaded);
    stamp_objects(&loaded->output.objects);
    return &loaded->output;
}

const catalog *load_selected(job *job, source *const *files, size_t count, uint32_t groups)
{
    return load_part(job, files, count, (load_wishes){groups, false});
}

const catalog *load_catalog(job *job, source *const *files, size_t count)
{
    return load_selected(job, files, count, CLB_WITH_ALL);
}
