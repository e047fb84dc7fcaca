/* The loader's stages, in order. */
#include "load.h"

#include "documents.h"
#include "load/annotate/annotate.h"
#include "load/check/check.h"
#include "load/declare/clang.h"
#include "load/declare/constants.h"
#include "load/declare/declare.h"
#include "load/declare/names.h"
#include "load/facts/values.h"
#include "load/gates/gate.h"
#include "load/model/replace.h"
#include "load/pack/pack.h"
#include "load/template/scope.h"
#include "yaml/schema.h"

/* A unit may have these in any order and in any of its files. Each may mention what those above it
 * declare. */
static const struct {
    const char *key;
    void (*read)(model *model, const node *value);
    bool is_about_facts; /* so that a file with no other section can be passed over */
} sections[] = {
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
    {"capabilities", read_capabilities, false},
    {"limits", read_limits, false},
    {"sets", read_sets, true},
    {"enumerations", read_enumerations, true},
    {"constants", read_constants, false},
    {"macros", read_macros, false},
    {"lowering", read_lowering, false},
    {"shapes", read_shapes, false},
    {"builtins", read_builtins, false},
    {"spirv", read_spirv, true},
    {"annotate", read_annotations, true},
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

static void read_unit(model *model, const node *const *roots, size_t count)
{
    check_keys(model->job, roots, count);
    const size_t first_overload = model->overloads.count;
    for (size_t section = 0; section < COUNT(sections); section++) {
        if (sections[section].read == read_types)
            define_symbols(model);
        for (size_t index = 0; index < count; index++)
            read_section(model, roots[index], section);
    }
    derive_facts(model, first_overload);
}

typedef struct {
    job *job;
    document_list roots;
    replacements replaced;
    model *model;
} reading;

static model *new_model(reading *self)
{
    model *made = NEW(self->job, model, 1);
    made->job = self->job;
    made->file = self->roots.items[0]->at.source;
    made->replaced = &self->replaced;
    made->specification = text_of("");
    add_fixed_gates(made);
    add_other_type(made);
    reserve_keywords(made);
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

/* A reading that finds names to replace is thrown away, with its diagnostics. See replace.h. */
static model *read_until_settled(reading *self)
{
    job *job = self->job;
    const struct job before = *job;
    for (;;) {
        const size_t known = self->replaced.all.count;
        if (job_run(job, read_and_check, self) == JOB_NO_MEMORY ||
            self->replaced.all.count == known)
            break;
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
    output->type_origins = types;
    output->overload_origins = names;
}

static model *load_groups(job *job, source *const *files, size_t count, uint32_t groups)
{
    reading *self = NEW(job, reading, 1);
    *self = (reading){.job = job, .roots = read_documents(job, files, count)};
    model *loaded = read_until_settled(self);
    loaded->output.job = job;
    record_origins(loaded, &self->roots);
    pack_tables(loaded);
    pack_facts(loaded, groups);
    pack_constants(loaded);
    if (groups & CLB_WITH(CLB_GROUP_INSTRUCTIONS))
        pack_spirv(loaded);
    pack_clang(loaded);
    return loaded;
}

model *load_model(job *job, source *const *files, size_t count)
{
    return load_groups(job, files, count, CLB_WITH_ALL);
}

const catalog *load_selected(job *job, source *const *files, size_t count, uint32_t groups)
{
    return &load_groups(job, files, count, groups)->output;
}

const catalog *load_catalog(job *job, source *const *files, size_t count)
{
    return load_selected(job, files, count, CLB_WITH_ALL);
}
