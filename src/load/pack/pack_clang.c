/* From the model to Clang's view of the library. */
#include "clb/facts/clang_view.h"
#include "clb/types/type.h"
#include "load/model/clang_view.h"
#include "pack.h"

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

static void add_names(const model *model)
{
    const clang_view *view = model->clang;
    clb_name name = 0;
    for (size_t index = 0; index < view->left_out.count; index++) {
        if (find_name(model, view->left_out.items[index], &name))
            APPEND(model->job, model->clang->out.left_out, name);
    }
    for (size_t index = 0; index < view->companions.count; index++) {
        const clang_companion *rule = &view->companions.items[index];
        if (find_name(model, rule->name, &name))
            APPEND(model->job, model->clang->out.companions,
                   (clb_clang_companion_record){name, rule->base});
    }
}

static bool is_listed(const node *names, clb_text name)
{
    for (size_t index = 0; index < item_count(names); index++) {
        clb_text wanted = item_at(names, index)->text;
        const bool is_prefix = wanted.length > 0 && wanted.data[wanted.length - 1] == '*';
        wanted.length -= is_prefix;
        if (is_prefix && name.length > wanted.length
                ? memcmp(name.data, wanted.data, wanted.length) == 0
                : clb_same_text(name, wanted))
            return true;
    }
    return false;
}

/* The row with generic pointers in the place of a row's named ones, or else the row itself. */
static uint32_t generic_twin(const clb_tables *tables, const clb_set_record *set, uint32_t row)
{
    const size_t count = clb_traits_of(tables, row).param_count;
    for (uint32_t twin = set->first; twin < set->first + set->count; twin++) {
        bool is_twin = clb_traits_of(tables, twin).param_count == count;
        for (size_t index = 0; is_twin && index < count; index++) {
            clb_type wanted = clb_param_of(tables, row, index);
            const clb_type found = clb_param_of(tables, twin, index);
            wanted.space = clb_is_within_generic(wanted.space) ? CLB_SPACE_GENERIC : wanted.space;
            is_twin = memcmp(&wanted, &found, sizeof found) == 0;
        }
        if (is_twin)
            return twin;
    }
    return row;
}

static bool leads_with(const clb_tables *tables, uint32_t row, const rules *patterns)
{
    for (size_t index = 0; clb_traits_of(tables, row).param_count > 0 && index < patterns->count;
         index++) {
        const clb_type first = clb_param_of(tables, row, 0);
        if (clb_pattern_matches(&patterns->items[index].pattern, first,
                                clb_base_kind(tables, first.base)))
            return true;
    }
    return false;
}

/* `records` has one for each row of the set. Those that change get their `name` plus 1. An overload
 * that a later overlay adds is meant to be called, so it stays. */
static void apply_generic_rule(const model *model, clb_name name, const clang_generic_rule *rule,
                               clb_clang_generic_record *records)
{
    const clb_tables *tables = model->output.objects.tables;
    const clb_set_record *set = clb_set_of(tables, name);
    for (uint32_t row = set->first; row < set->first + set->count; row++) {
        const place origin = origin_of(&model->output, clb_overload_at(name, row));
        if (origin.source->unit > rule->names->at.source->unit ||
            !leads_with(tables, row, &rule->first_params))
            continue;
        spend(model->job, rule->names->at, set->count);
        const uint32_t twin = generic_twin(tables, set, row);
        if (twin == row)
            continue;
        clb_clang_generic_record *stays = &records[twin - set->first];
        stays->name = records[row - set->first].name = name + 1;
        const clb_gate gate = clb_traits_of(tables, row).gate;
        size_t at = 0;
        while (at < stays->gate_count && stays->gates[at] != gate)
            at++;
        check_limit(model->job, rule->names->at, at + 1, CLB_MAX_STAND_INS,
                    "different gates on the named forms of a generic overload");
        stays->gates[at] = gate;
        stays->gate_count += at == stays->gate_count;
    }
}

static void add_generic_changes(const model *model, clb_name name)
{
    const clb_tables *tables = model->output.objects.tables;
    const clb_set_record *set = clb_set_of(tables, name);
    clb_clang_generic_record *records = NULL;
    for (size_t index = 0; index < model->clang->generic_only.count; index++) {
        const clang_generic_rule *rule = &model->clang->generic_only.items[index];
        spend(model->job, rule->names->at, item_count(rule->names));
        if (!is_listed(rule->names, clb_name_text(tables, name)))
            continue;
        records = records ? records : NEW(model->job, clb_clang_generic_record, set->count);
        apply_generic_rule(model, name, rule, records);
    }
    for (uint32_t index = 0; records && index < set->count; index++) {
        if (records[index].name == 0)
            continue;
        records[index].name = name;
        records[index].row = set->first + index;
        APPEND(model->job, model->clang->out.with_generic, records[index]);
    }
}

static void add_generic_space(const model *model)
{
    const clb_tables *tables = model->output.objects.tables;
    for (uint32_t flag = 0; clb_flag_name(tables, flag); flag++) {
        if (clb_text_is(model->clang->generic_macro->text, clb_flag_name(tables, flag)))
            APPEND(model->job, model->clang->out.generic_flag, flag);
    }
    for (clb_name name = 0; name < clb_name_count(tables); name++)
        add_generic_changes(model, name);
}

void pack_clang(model *model)
{
    clang_view *view = clang_view_of(model);
    for (size_t index = 0; index < model->bases.count; index++) {
        const base *type = &model->bases.items[index];
        clb_clang_type_record *record = clang_type(model, (uint16_t)index);
        record->member = clang_string(model, type->clang);
        record->bits = type->is_typedef ? CLB_CLANG_TYPEDEF : 0;
        if (type->record.kind == CLB_KIND_PLACEHOLDER && clb_text_is(type->name, "block"))
            record->bits = CLB_CLANG_BLOCK;
    }
    for (size_t index = 0; index < view->blocks.count; index++)
        clang_type(model, view->blocks.items[index])->bits = CLB_CLANG_BLOCK;
    for (size_t index = 0; index < model->clang_needs.count; index++) {
        const rule *need = &model->clang_needs.items[index];
        APPEND(model->job, view->out.needs, need->pattern);
        APPEND(model->job, view->out.needed, clang_string(model, need->word));
    }
    add_names(model);
    if (view->generic_macro)
        add_generic_space(model);
    model->output.objects.clang = lay_out_clang(model->job, &view->out);
}
