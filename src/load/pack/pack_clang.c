/* From the model to Clang's view of the library. */
#include "base/lay_out.h"
#include "load/model/clang_view.h"
#include "pack.h"

typedef struct {
    job *job;
    clang_arrays out;
    map strings;
} clang_packer;

static uint32_t add_string(clang_packer *pack, clb_text text)
{
    bool is_new = false;
    map_entry *entry = map_get(pack->job, &pack->strings, 0, text, &is_new);
    if (is_new) {
        entry->value = (uint32_t)pack->out.text.count;
        for (size_t at = 0; at <= text.length; at++)
            APPEND(pack->job, pack->out.text, entry->key[at]);
    }
    return entry->value;
}

static void add_sections(clang_packer *pack, const clang_view *view)
{
    for (size_t index = 0; index < view->getters.count; index++) {
        const clang_getter *getter = &view->getters.items[index];
        pack->out.types.items[getter->base].getter = add_string(pack, getter->method);
    }
    for (size_t index = 0; index < view->early_types.count; index++) {
        const clang_early_type *type = &view->early_types.items[index];
        pack->out.types.items[type->base].least_version = type->version;
    }
    for (size_t index = 0; index < view->blocks.count; index++)
        pack->out.types.items[view->blocks.items[index]].bits |= CLB_CLANG_BLOCK;
    for (size_t index = 0; index < view->versions.count; index++)
        APPEND(pack->job, pack->out.versions, view->versions.items[index]);
    for (size_t index = 0; index < view->pragmas.count; index++) {
        const clang_pragma *pragma = &view->pragmas.items[index];
        const uint32_t name = add_string(pack, pragma->name);
        APPEND(pack->job, pack->out.pragmas, (clb_clang_pragma_record){name, pragma->since});
    }
    for (size_t index = 0; index < view->macros.count; index++) {
        const clang_macro *macro = &view->macros.items[index];
        const uint32_t name = add_string(pack, macro->name);
        const uint32_t flags = add_string(pack, macro->flags);
        APPEND(pack->job, pack->out.macros, (clb_clang_macro_record){name, flags, macro->when});
    }
}

/* Returns false for a function of the library that a partial load has passed over. */
static bool find_name(const model *model, const node *given, clb_name *name)
{
    if (clb_name_find(model->output.objects.tables, given->text.data, given->text.length, name))
        return true;
    if (!model->filter || !given->at.source->is_bundled)
        report_fatal(model->job, CLB_CODE_UNKNOWN, given->at, "unknown builtin '%.*s'",
                     QUOTED(given->text));
    return false;
}

static void add_names(clang_packer *pack, const model *model)
{
    const clang_view *view = model->clang;
    clb_name name = 0;
    for (size_t index = 0; index < view->left_out.count; index++) {
        if (find_name(model, view->left_out.items[index], &name))
            APPEND(pack->job, pack->out.left_out, name);
    }
    for (size_t index = 0; index < view->companions.count; index++) {
        const clang_companion *rule = &view->companions.items[index];
        if (find_name(model, rule->name, &name))
            APPEND(pack->job, pack->out.companions, (clb_clang_companion_record){name, rule->base});
    }
}

void pack_clang(model *model)
{
    clang_packer pack = {.job = model->job};
    add_string(&pack, text_of(""));
    for (size_t index = 0; index < model->bases.count; index++) {
        const base *type = &model->bases.items[index];
        const clb_clang_type_record record = {.member = add_string(&pack, type->clang),
                                              .bits = type->is_typedef ? CLB_CLANG_TYPEDEF : 0};
        APPEND(pack.job, pack.out.types, record);
    }
    for (size_t index = 0; index < model->clang_needs.count; index++) {
        const rule *need = &model->clang_needs.items[index];
        const uint32_t macro = add_string(&pack, need->word);
        APPEND(pack.job, pack.out.needs, need->pattern);
        APPEND(pack.job, pack.out.needed, macro);
    }
    if (model->clang) {
        add_sections(&pack, model->clang);
        add_names(&pack, model);
    }
    model->output.objects.clang = lay_out_clang(pack.job, &pack.out);
}
