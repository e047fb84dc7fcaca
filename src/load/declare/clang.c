/* The section `clang`. Each function reads one entry of a key: a pair of a map, or an item of a
 * list. */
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

static void expect_flag(model *model, const node *name)
{
    const map_entry *symbol = map_find(&model->symbol_names, 0, name->text);
    if (!symbol || !model->symbols.items[symbol->value].is_flag)
        report(model->job, CLB_CODE_FORM, name->at, "expected the name of a flag");
}

static uint32_t expect_name(model *model, const node *name, const char *what)
{
    return expect_identifier(model->job, name, name->text, what) ? clang_string(model, name->text)
                                                                 : 0;
}

typedef struct {
    const node *key, *value; /* an item of a list is both */
} entry;

static clb_clang_version_record version_pair(model *model, entry pair)
{
    const clb_version asked = expect_version(model, pair.key);
    return (clb_clang_version_record){asked, expect_version(model, pair.value)};
}

static void read_version(model *model, entry pair)
{
    APPEND(model->job, model->clang->out.versions, version_pair(model, pair));
}

static void read_without_generic(model *model, entry pair)
{
    APPEND(model->job, model->clang->out.without_generic, version_pair(model, pair));
}

static void read_generic_macro(model *model, entry item)
{
    expect_flag(model, item.key);
    model->clang->generic_macro = item.key;
}

static void read_generic_only(model *model, entry pair)
{
    clang_generic_rule added = {.names = pair.value};
    add_rules(model, &added.first_params, pair.key, (rule){0});
    for (size_t at = 0; at < item_count(added.names); at++)
        expect(model->job, item_at(added.names, at), NODE_TEXT, "a builtin's name");
    APPEND(model->job, model->clang->generic_only, added);
}

static void read_early_types(model *model, entry pair)
{
    const clb_version version = expect_version(model, pair.key);
    for (size_t at = 0; at < item_count(pair.value); at++) {
        const node *name = item_at(pair.value, at);
        clang_type(model, expect_base(model, name, name->text))->least_version = version;
    }
}

static void read_companions(model *model, entry pair)
{
    const uint16_t type = expect_base(model, pair.key, pair.key->text);
    for (size_t at = 0; at < item_count(pair.value); at++) {
        const node *name = item_at(pair.value, at);
        check_limit(model->job, name->at, model->clang->companions.count + 1, MAX_RULES,
                    "names under 'early_only_with'");
        if (expect_identifier(model->job, name, name->text, "a builtin"))
            APPEND(model->job, model->clang->companions, (clang_companion){name, type});
    }
}

/* A derived macro has a list of flags, in which one version may stand. */
static void add_macro(model *model, entry pair, clb_defined when)
{
    clb_clang_macro_record macro = {.name = expect_name(model, pair.key, "a macro"),
                                    .when = (uint16_t)when};
    buffer flags = {0};
    for (size_t index = 0; when != CLB_DEFINED_ALWAYS && index < item_count(pair.value); index++) {
        const node *name = item_at(pair.value, index);
        if (macro.since == 0 && clb_read_version(name->text) != 0) {
            macro.since = expect_version(model, name);
            continue;
        }
        expect_flag(model, name);
        buffer_put(model->job, &flags, flags.count > 0 ? " " : "");
        buffer_add(model->job, &flags, name->text);
    }
    if (when != CLB_DEFINED_ALWAYS && flags.count == 0)
        report(model->job, CLB_CODE_FORM, pair.value->at, "expected at least one flag");
    macro.flags = clang_string(model, buffer_text(&flags));
    check_limit(model->job, pair.key->at, model->clang->out.macros.count + 1, MAX_RULES,
                "Clang's macros");
    APPEND(model->job, model->clang->out.macros, macro);
}

static void read_always(model *model, entry item)
{
    add_macro(model, item, CLB_DEFINED_ALWAYS);
}

static void read_if_any(model *model, entry pair)
{
    add_macro(model, pair, CLB_DEFINED_IF_ANY);
}

static void read_if_none(model *model, entry pair)
{
    add_macro(model, pair, CLB_DEFINED_IF_NONE);
}

static void read_pragma(model *model, entry pair)
{
    const uint32_t name = expect_name(model, pair.key, "an extension");
    APPEND(model->job, model->clang->out.pragmas,
           (clb_clang_pragma_record){name, expect_version(model, pair.value)});
}

static void read_getter(model *model, entry pair)
{
    const uint32_t method = expect_name(model, pair.value, "a method of ASTContext");
    clang_type(model, expect_base(model, pair.key, pair.key->text))->getter = method;
}

static void read_block(model *model, entry item)
{
    const uint16_t type = expect_base(model, item.key, item.key->text);
    if (type != CLB_BASE_OTHER && model->bases.items[type].record.kind != CLB_KIND_PLACEHOLDER)
        report(model->job, CLB_CODE_FORM, item.key->at, "only a placeholder can stand for a block");
    APPEND(model->job, model->clang->blocks, type);
}

static void read_left_out(model *model, entry item)
{
    check_limit(model->job, item.key->at, model->clang->left_out.count + 1, MAX_TYPE_NAMES,
                "names under 'left_out'");
    if (expect_identifier(model->job, item.key, item.key->text, "a builtin"))
        APPEND(model->job, model->clang->left_out, item.key);
}

void read_clang(model *model, const node *map)
{
    static const struct {
        const char *key;
        bool is_map;
        void (*read)(struct model *model, entry each);
    } parts[] = {{"versions", true, read_version},
                 {"generic_macro", false, read_generic_macro},
                 {"generic_only", true, read_generic_only},
                 {"without_generic", true, read_without_generic},
                 {"defined_always", false, read_always},
                 {"defined_if_any", true, read_if_any},
                 {"defined_if_none", true, read_if_none},
                 {"getters", true, read_getter},
                 {"blocks", false, read_block},
                 {"pragmas", true, read_pragma},
                 {"early_types", true, read_early_types},
                 {"early_only_with", true, read_companions},
                 {"left_out", false, read_left_out}};
    job *job = model->job;
    buffer keys = {0};
    for (size_t index = 0; index < COUNT(parts); index++)
        buffer_printf(job, &keys, "%s%s", index > 0 ? " " : "", parts[index].key);
    if (!expect_keys(job, map, keys.items, "'clang'"))
        return;
    clang_view_of(model);
    for (size_t index = 0; index < COUNT(parts); index++) {
        const node *all = node_get(map, parts[index].key);
        if (!all || all->kind == NODE_NULL)
            continue;
        if (!parts[index].is_map) {
            for (size_t at = 0; at < item_count(all); at++)
                parts[index].read(model, (entry){item_at(all, at), item_at(all, at)});
        } else if (expect(job, all, NODE_MAP, format_text(job, "'%s'", parts[index].key).data)) {
            for (size_t at = 0; at < all->count; at++)
                parts[index].read(model, (entry){node_key(all, at), node_value(all, at)});
        }
    }
}
