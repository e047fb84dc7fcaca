/* The loader's passes, in order. */
#include "load/gates/gate.h"
#include "load/declare/names.h"
#include "load/model/notes.h"
#include "passes.h"
#include "yaml/schema.h"

enum { NEWEST_FORMAT = 1 };

/* A file may have these in any order. Each may mention what those above it declare. */
static const struct {
    const char *key;
    void (*read)(model *model, const node *value);
} sections[] = {
    {"specification", read_specification},
    {"versions", read_versions},
    {"targets", read_targets},
    {"flags", read_flags},
    {"gates", read_gates},
    {"types", read_types},
    {"implies", read_implies},
    {"clang_needs", read_clang_needs},
    {"capabilities", read_capabilities},
    {"limits", read_limits},
    {"sets", read_sets},
    {"lowering", read_lowering},
    {"shapes", read_shapes},
    {"builtins", read_builtins},
};

static void check_format(job *job, const node *root)
{
    const node *format = node_get(root, "format");
    uint32_t number = 0;
    if (!format)
        report(job, root->at,
               "the file does not say which format it is in; start it with 'format: %d'",
               NEWEST_FORMAT);
    else if (expect_number(job, format, &number, "'format', as in 'format: 1',") && number == 0)
        report(job, format->at, "there is no format 0; write 'format: %d'", NEWEST_FORMAT);
    if (number > NEWEST_FORMAT)
        report_fatal(
            job, format->at,
            "format %u is newer than this release, which reads format %d; upgrade clbuiltins",
            number, NEWEST_FORMAT);
}

static void read_file(model *model, source *file)
{
    job *job = model->job;
    const node *root = tree_parse(job, file, TREE_YAML, MAX_YAML_BYTES);
    if (root->kind != NODE_MAP)
        report_fatal(job, root->at,
                     "expected keys such as 'format: %d' and 'builtins:', each with a space or a "
                     "new line after its colon",
                     NEWEST_FORMAT);
    check_format(job, root);
    buffer keys = {0};
    buffer_put(job, &keys, "format");
    for (size_t index = 0; index < COUNT(sections); index++)
        buffer_printf(job, &keys, " %s", sections[index].key);
    expect_keys(job, root, keys.items, "the file");
    if (model->sources.count == 1 && !(node_get(root, "versions") && node_get(root, "types")))
        report_fatal(job, root->at,
                     "the first file must be a library, with 'versions' and 'types'; if this is an "
                     "overlay, name builtins.yaml before it");

    for (size_t index = 0; index < COUNT(sections); index++) {
        if (sections[index].read == read_types)
            define_symbols(model);
        /* A repeated key has been reported. Reading both spares the errors that would follow. */
        for (size_t at = 0; at < root->count; at++) {
            const node *value = node_value(root, at);
            if (clb_text_is(node_key(root, at)->text, sections[index].key) &&
                value->kind != NODE_NULL)
                sections[index].read(model, value);
        }
    }
}

/* The entries that are 0 in the tables: no gate, no type, no text and no note. */
static void add_defaults(model *model)
{
    const place start = model_last_file(model);
    gate_node_of(model, CLB_GATE_TRUE, 0, 0);
    APPEND(
        model->job, model->bases,
        (base){.name = text_of("struct other"), .mangled = text_of("other"), .clang = text_of("")});
    pack_bases(model);
    reserve_keywords(model);
    note_string(model, text_of(""), start);
    map_get(model->job, &model->strings, CLB_SPECIFICATION_STRING, text_of(""), NULL);
    model->specification = text_of("");
    note_index(model, (clb_note_record){0}, start);
}

static model *read_and_check(job *job, source *const *files, size_t count)
{
    model *loaded = NEW(job, model, 1);
    loaded->job = job;
    for (size_t index = 0; index < count; index++) {
        APPEND(job, loaded->sources, files[index]);
        if (index == 0)
            add_defaults(loaded);
        read_file(loaded, files[index]);
    }
    if (job->status == JOB_OK && (loaded->versions.count == 0 || loaded->targets.count == 0))
        report(job, (place){files[0], 1, 1}, "a library needs at least one version and one target");
    sort_overloads(loaded);
    check_collisions(loaded);
    check_shapes(loaded);
    if (job->status != JOB_OK)
        job_abort(job, job->status);
    return loaded;
}

static model *pack(model *model)
{
    pack_tables(model);
    pack_notes(model);
    return model;
}

model *model_load(job *job, source *const *files, size_t count)
{
    return pack(read_and_check(job, files, count));
}

/* Packing fails only if an index outgrows its field. It only shares and drops what the model
 * holds, so a model this small fits. */
static bool surely_fits(const model *model)
{
    return model->overloads.count <= INT16_MAX && model->params.count <= UINT16_MAX &&
           model->gates.count < CLB_MAX_GATES;
}

void model_check(job *job, source *const *files, size_t count)
{
    model *checked = read_and_check(job, files, count);
    if (!surely_fits(checked))
        pack(checked);
}
