/* The specification's address, the versions, the languages and the defaults. */
#include "declare.h"

void read_specification(model *model, const node *url)
{
    if (model->file->unit > 0)
        report(model->job, CLB_CODE_FORM, url->at,
               "only the first file names the specification" HINT
               "in an overlay, give 'section' a whole URL");
    else if (expect_link(model->job, url, url->text))
        model->specification = url->text;
}

void read_versions(model *model, const node *list)
{
    for (size_t index = 0; index < item_count(list); index++) {
        const node *item = item_at(list, index);
        const clb_version version = clb_read_version(item->text);
        const size_t count = model->versions.count;
        if (version == 0)
            report(model->job, CLB_CODE_FORM, item->at, "a version is written like CL2.0");
        else if (has_version(model, version) && model->file->unit > 0)
            continue; /* the library may have gained it since the overlay was written */
        else if (count > 0 && version <= model->versions.items[count - 1])
            report(model->job, CLB_CODE_FORM, item->at,
                   "versions must be listed oldest first, each once");
        else
            APPEND(model->job, model->versions, version);
        if (model->file->unit == 0)
            model->newest_version = version;
    }
}

static clb_version expect_listed_version(model *model, const node *text)
{
    const clb_version version = clb_read_version(text->text);
    if (!has_version(model, version))
        report(model->job, CLB_CODE_UNKNOWN, text->at, "this must be one of the 'versions'");
    return version;
}

static void read_language(model *model, const node *header, const node *cells)
{
    job *job = model->job;
    const node *name = expect_cell(job, header, cells, "name");
    const node *version = expect_cell(job, header, cells, "version");
    const node *flag = expect_cell(job, header, cells, "flag");
    if (!name || !version || !flag || is_replaced(model, REPLACED_IDENTIFIER, flag->text))
        return;
    check_limit(job, name->at, model->languages.count + 1, MAX_TARGETS, "languages");
    const gate_symbol *symbol = flag_named(model, flag->text);
    if (!symbol || model->flags.items[symbol->flag].preset != CLB_PRESET_LANGUAGE)
        report(job, CLB_CODE_UNKNOWN, flag->at, "this must be a flag with 'preset: language'");
    else if (expect_characters(job, name, "+."))
        APPEND(job, model->languages,
               (language){name->text, expect_listed_version(model, version), symbol->flag});
}

void read_languages(model *model, const node *table)
{
    if (!expect_table(model->job, table, "name version flag", ""))
        return;
    for (size_t index = 1; index < table->count; index++)
        read_language(model, table->items[0], table->items[index]);
}

void read_defaults(model *model, const node *map)
{
    if (!expect_keys(model->job, map, "version target", "'defaults'"))
        return;
    const node *version = node_get(map, "version");
    const node *target = node_get(map, "target");
    if (version)
        model->defaults.version = expect_listed_version(model, version);
    if (target)
        model->defaults.target = (uint16_t)target_named(model, target->text);
    if (target && model->defaults.target == model->targets.count)
        report(model->job, CLB_CODE_UNKNOWN, target->at, "this must be one of the 'targets'");
}
