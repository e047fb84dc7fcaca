#include "declare.h"

#include "load/model/clang_view.h"
#include "yaml/yaml_tree.h"

/* Returns 0 after an error. */
static clb_version expect_version(model *model, const node *text)
{
    const clb_version version = clb_read_version(text->text);
    for (size_t index = 0; index < model->versions.count; index++) {
        if (model->versions.items[index] == version)
            return version;
    }
    report(model->job, CLB_CODE_FORM, text->at, "expected one of 'versions', such as CL2.0");
    return 0;
}

static void read_pairs(model *model, const node *map, clang_version_pairs *pairs)
{
    if (!expect(model->job, map, NODE_MAP, "the pairs of versions"))
        return;
    for (size_t index = 0; index < map->count; index++) {
        const clb_version asked = expect_version(model, node_key(map, index));
        const clb_version offered = expect_version(model, node_value(map, index));
        APPEND(model->job, *pairs, (clb_clang_version_record){asked, offered});
    }
}

static void read_version_pairs(model *model, const node *map)
{
    read_pairs(model, map, &model->clang->versions);
}

static void read_without_generic(model *model, const node *map)
{
    read_pairs(model, map, &model->clang->without_generic);
}

static void expect_flag(model *model, const node *name)
{
    const map_entry *entry = map_find(&model->symbol_names, 0, name->text);
    if (!entry || !model->symbols.items[entry->value].is_flag)
        report(model->job, CLB_CODE_FORM, name->at, "expected the name of a flag");
}

static void read_generic_macro(model *model, const node *name)
{
    expect_flag(model, name);
    model->clang->generic_macro = name;
}

static void read_generic_only(model *model, const node *map)
{
    if (!expect(model->job, map, NODE_MAP, "'generic_only'"))
        return;
    for (size_t index = 0; index < map->count; index++) {
        clang_generic_rule added = {.names = node_value(map, index)};
        add_rules(model, &added.first_params, node_key(map, index), (rule){0});
        for (size_t at = 0; at < item_count(added.names); at++)
            expect(model->job, item_at(added.names, at), NODE_TEXT, "a builtin's name");
        APPEND(model->job, model->clang->generic_only, added);
    }
}

static void read_early_types(model *model, const node *map)
{
    if (!expect(model->job, map, NODE_MAP, "'early_types'"))
        return;
    for (size_t index = 0; index < map->count; index++) {
        const clb_version version = expect_version(model, node_key(map, index));
        const node *list = node_value(map, index);
        for (size_t at = 0; at < item_count(list); at++) {
            const uint16_t type = expect_base(model, item_at(list, at), item_at(list, at)->text);
            APPEND(model->job, model->clang->early_types, (clang_early_type){type, version});
        }
    }
}

static void read_companions(model *model, const node *map)
{
    if (!expect(model->job, map, NODE_MAP, "'early_only_with'"))
        return;
    for (size_t index = 0; index < map->count; index++) {
        const uint16_t type = expect_base(model, node_key(map, index), node_key(map, index)->text);
        const node *list = node_value(map, index);
        for (size_t at = 0; at < item_count(list); at++) {
            const node *name = item_at(list, at);
            check_limit(model->job, name->at, model->clang->companions.count + 1, MAX_RULES,
                        "names under 'early_only_with'");
            if (expect_identifier(model->job, name, name->text, "a builtin"))
                APPEND(model->job, model->clang->companions, (clang_companion){name, type});
        }
    }
}

static void add_macro(model *model, const node *name, clang_macro macro)
{
    check_limit(model->job, name->at, model->clang->macros.count + 1, MAX_RULES, "Clang's macros");
    macro.name = name->text;
    if (expect_identifier(model->job, name, name->text, "a macro"))
        APPEND(model->job, model->clang->macros, macro);
}

static void read_always(model *model, const node *list)
{
    for (size_t index = 0; index < item_count(list); index++)
        add_macro(model, item_at(list, index),
                  (clang_macro){.flags = text_of(""), .when = CLB_DEFINED_ALWAYS});
}

/* The list has flags, and may have one version. */
static clang_macro derived_macro(model *model, const node *list, clb_defined when)
{
    clang_macro macro = {.when = when};
    buffer names = {0};
    for (size_t index = 0; index < item_count(list); index++) {
        const node *name = item_at(list, index);
        if (macro.since == 0 && clb_read_version(name->text) != 0) {
            macro.since = expect_version(model, name);
            continue;
        }
        expect_flag(model, name);
        buffer_put(model->job, &names, names.count > 0 ? " " : "");
        buffer_add(model->job, &names, name->text);
    }
    if (names.count == 0)
        report(model->job, CLB_CODE_FORM, list->at, "expected at least one flag");
    macro.flags = buffer_text(&names);
    return macro;
}

static void read_derived(model *model, const node *map, clb_defined when)
{
    if (!expect(model->job, map, NODE_MAP, "the macros, with their flags,"))
        return;
    for (size_t index = 0; index < map->count; index++)
        add_macro(model, node_key(map, index), derived_macro(model, node_value(map, index), when));
}

static void read_if_any(model *model, const node *map)
{
    read_derived(model, map, CLB_DEFINED_IF_ANY);
}

static void read_if_none(model *model, const node *map)
{
    read_derived(model, map, CLB_DEFINED_IF_NONE);
}

static void read_pragmas(model *model, const node *map)
{
    if (!expect(model->job, map, NODE_MAP, "'pragmas'"))
        return;
    for (size_t index = 0; index < map->count; index++) {
        const node *name = node_key(map, index);
        const clb_version since = expect_version(model, node_value(map, index));
        if (expect_identifier(model->job, name, name->text, "an extension"))
            APPEND(model->job, model->clang->pragmas, (clang_pragma){name->text, since});
    }
}

static void read_getters(model *model, const node *map)
{
    if (!expect(model->job, map, NODE_MAP, "'getters'"))
        return;
    for (size_t index = 0; index < map->count; index++) {
        const node *name = node_key(map, index);
        const node *method = node_value(map, index);
        const uint16_t type = expect_base(model, name, name->text);
        if (expect_identifier(model->job, method, method->text, "a method of ASTContext"))
            APPEND(model->job, model->clang->getters, (clang_getter){type, method->text});
    }
}

static void read_blocks(model *model, const node *list)
{
    for (size_t index = 0; index < item_count(list); index++) {
        const node *name = item_at(list, index);
        const uint16_t type = expect_base(model, name, name->text);
        if (type != CLB_BASE_OTHER && model->bases.items[type].record.kind != CLB_KIND_PLACEHOLDER)
            report(model->job, CLB_CODE_FORM, name->at, "only a placeholder can stand for a block");
        APPEND(model->job, model->clang->blocks, type);
    }
}

static void read_left_out(model *model, const node *list)
{
    for (size_t index = 0; index < item_count(list); index++) {
        const node *name = item_at(list, index);
        check_limit(model->job, name->at, model->clang->left_out.count + 1, MAX_TYPE_NAMES,
                    "names under 'left_out'");
        if (expect_identifier(model->job, name, name->text, "a builtin"))
            APPEND(model->job, model->clang->left_out, name);
    }
}

void read_clang(model *model, const node *map)
{
    static const struct {
        const char *key;
        void (*read)(struct model *model, const node *value);
    } parts[] = {{"versions", read_version_pairs},
                 {"generic_macro", read_generic_macro},
                 {"generic_only", read_generic_only},
                 {"without_generic", read_without_generic},
                 {"defined_always", read_always},
                 {"defined_if_any", read_if_any},
                 {"defined_if_none", read_if_none},
                 {"getters", read_getters},
                 {"blocks", read_blocks},
                 {"pragmas", read_pragmas},
                 {"early_types", read_early_types},
                 {"early_only_with", read_companions},
                 {"left_out", read_left_out}};
    buffer keys = {0};
    for (size_t index = 0; index < COUNT(parts); index++)
        buffer_printf(model->job, &keys, "%s%s", index > 0 ? " " : "", parts[index].key);
    if (!expect_keys(model->job, map, keys.items, "'clang'"))
        return;
    if (!model->clang)
        model->clang = NEW(model->job, clang_view, 1);
    for (size_t index = 0; index < COUNT(parts); index++) {
        const node *value = node_get(map, parts[index].key);
        if (value && value->kind != NODE_NULL)
            parts[index].read(model, value);
    }
}
