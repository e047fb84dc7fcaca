/* The specification's address, the versions and the targets. */
#include "declare.h"
#include "load/facts/values.h"
#include "yaml/schema.h"

void read_specification(model *model, const node *url)
{
    if (model->file->unit > 0)
        report(model->job, CLB_CODE_FORM, url->at,
               "only the first file names the specification" HINT
               "in an overlay, give 'section' a whole URL");
    else if (expect_link(model->job, url, url->text))
        model->specification = url->text;
}

static bool is_listed(const model *model, clb_version version)
{
    for (size_t index = 0; index < model->versions.count; index++) {
        if (model->versions.items[index] == version)
            return true;
    }
    return false;
}

void read_versions(model *model, const node *list)
{
    for (size_t index = 0; index < item_count(list); index++) {
        const node *item = item_at(list, index);
        const clb_version version = clb_read_version(item->text);
        const size_t count = model->versions.count;
        if (version == 0)
            report(model->job, CLB_CODE_FORM, item->at, "a version is written like CL2.0");
        else if (is_listed(model, version) && model->file->unit > 0)
            continue; /* the library may have gained it since the overlay was written */
        else if (count > 0 && version <= model->versions.items[count - 1])
            report(model->job, CLB_CODE_FORM, item->at,
                   "versions must be listed oldest first, each once");
        else
            APPEND(model->job, model->versions, version);
    }
}

static void read_target(model *model, const node *header, const node *cells)
{
    static const char *const spaces[] = {"private", "global", "constant", "local", "generic"};
    job *job = model->job;
    const node *name = expect_cell(job, header, cells, "name");
    const node *pointer = expect_cell(job, header, cells, "pointer");
    if (!name || !pointer || !expect_identifier(job, name, name->text, "a target"))
        return;
    target read = {.name = name->text};
    read.pointer_bits = expect_word(job, pointer, "32 64", "pointer width") == 0 ? 32 : 64;
    for (size_t space = 0; space < COUNT(spaces); space++) {
        const node *cell = expect_cell(job, header, cells, spaces[space]);
        if (cell && (cell->text.length == 0 || expect_identifier(job, cell, cell->text, "a space")))
            read.spaces[space] = cell->text;
    }
    for (size_t index = 0; index < model->targets.count; index++) {
        if (clb_same_text(model->targets.items[index].name, read.name))
            report(job, CLB_CODE_REDECLARED, name->at, "the target '%.*s' is already declared",
                   QUOTED(read.name));
    }
    check_limit(job, name->at, model->targets.count + 1, MAX_TARGETS, "targets");
    APPEND(job, model->targets, read);
}

void read_targets(model *model, const node *table)
{
    if (!expect_table(model->job, table, "name pointer private global constant local generic", ""))
        return;
    for (size_t index = 1; index < table->count; index++)
        read_target(model, table->items[0], table->items[index]);
}
