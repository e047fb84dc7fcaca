/* Thousands of expansions share a return type, a parameter or a whole list of them, so each
 * spelling is read once and looked up after that. */
#include "prototype.h"

#include "clb/type.h"
#include "gate.h"
#include "notes.h"
#include "schema.h"

enum { SPELLED_RETURN, SPELLED_PARAM, SPELLED_LIST };

/* What model.spellings holds for a type. */
typedef struct {
    uint16_t type;
    uint8_t name_length; /* the name ends the text, unless brackets follow it */
    bool has_default_space;
} spelled_type;

static uint32_t tag_of(const prototype_context *context, unsigned role)
{
    return role | (uint32_t)context->default_space << 2 | (uint32_t)context->waived << 8;
}

static const char *illegality(const model *model, clb_type type, unsigned role)
{
    const unsigned kind = model->bases.items[type.base].record.kind;
    if (kind == CLB_KIND_OTHER)
        return "a struct needs an entry under 'types', and a pointer cannot point to a pointer";
    if ((type.flags & CLB_PIPE) && (kind != CLB_KIND_PLACEHOLDER || clb_is_pointer(type) ||
                                    type.access == CLB_ACCESS_READ_WRITE))
        return "a pipe is a read_only or write_only pipe of a placeholder";
    if (kind == CLB_KIND_IMAGE && (clb_is_pointer(type) || role == SPELLED_RETURN))
        return "an image can only be a parameter itself";
    if (clb_is_pointer(type))
        return model->bases.items[type.base].record.source == CLB_FROM_INTEGER
                   ? "a pointer cannot point to a sampler"
                   : NULL;
    if (type.space != CLB_SPACE_DEFAULT)
        return "only what a pointer points to has an address space";
    if (kind == CLB_KIND_ATOMIC)
        return "an atomic is passed by pointer";
    return kind == CLB_KIND_VOID && role == SPELLED_PARAM ? "a parameter cannot be void" : NULL;
}

static bool read_new_type(model *model, const prototype_context *context, clb_text text,
                          unsigned role, spelled_type *spelled)
{
    job *job = model->job;
    const node *origin = context->origin;
    clb_type type;
    clb_text name;
    if (!parse_type(model, origin, text, &type, &name))
        return false;
    const char *why = illegality(model, type, role);
    if (!why && role == SPELLED_RETURN && name.length > 0)
        why = "a return type is followed by one name, with no space in it";
    if (why) {
        const place at = node_place_of(job, origin, text);
        report(job, at, "illegal type '%.*s': %s", QUOTED(text), why);
        return false;
    }
    if (name.length > 0 && !expect_identifier(job, origin, name, "a parameter"))
        return false;
    spelled->has_default_space = clb_is_pointer(type) && type.space == CLB_SPACE_DEFAULT;
    if (spelled->has_default_space)
        type.space = (uint8_t)context->default_space;
    spelled->type = use_type(model, type, origin->at);
    spelled->name_length = (uint8_t)name.length;
    return true;
}

static bool read_type(model *model, const prototype_context *context, clb_text text, unsigned role,
                      spelled_type *spelled)
{
    _Static_assert(sizeof *spelled == sizeof(uint32_t), "a spelled type is a map's value");
    const map_entry *known = map_find(&model->spellings, tag_of(context, role), text);
    if (known) {
        memcpy(spelled, &known->value, sizeof *spelled);
        return true;
    }
    if (!read_new_type(model, context, text, role, spelled))
        return false;
    memcpy(&map_get(model->job, &model->spellings, tag_of(context, role), text, NULL)->value,
           spelled, sizeof *spelled);
    return true;
}

static gate_id gate_of_type(const model *model, const prototype_context *context, uint16_t index)
{
    const used_type *used = &model->types.items[index];
    const bool is_waived =
        used->type.base == context->waived && clb_is_pointer(used->type) && used->type.width == 0;
    return is_waived ? used->qualifier_gate : used->gate;
}

static bool is_placeholder(const model *model, uint16_t type)
{
    return model->bases.items[model->types.items[type].type.base].record.kind ==
           CLB_KIND_PLACEHOLDER;
}

static void put_param_name(clb_writer *names, clb_text param, size_t length)
{
    const clb_text declarator = text_cut(&param, '[');
    const bool is_last = length > 0 && length <= declarator.length;
    const clb_text name =
        clb_slice(declarator.data + declarator.length - (is_last ? length : 0), length);
    clb_private_put(names, names->length > 0 ? " " : "");
    clb_private_put_text(names, is_last && text_is_identifier(name) ? name : text_of("-"));
}

static bool add_param(model *model, const prototype_context *context, clb_text text,
                      param_list *list, clb_writer *names)
{
    if (clb_text_is(text, "...")) {
        if (list->ellipsis != NO_ELLIPSIS || model->params.count == list->first) {
            report(model->job, context->origin->at, "'...' comes once, after a parameter");
            return false;
        }
        list->ellipsis = list->count;
        return true;
    }
    check_limit(model->job, context->origin->at, list->count + 1U, CLB_MAX_PARAMS, "parameters");
    spelled_type spelled;
    if (!read_type(model, context, text, SPELLED_PARAM, &spelled))
        return false;
    APPEND(model->job, model->params, spelled.type);
    list->count++;
    list->gate = gate_and(model, list->gate, gate_of_type(model, context, spelled.type));
    list->has_placeholder |= is_placeholder(model, spelled.type);
    list->has_default_space |= spelled.has_default_space;
    put_param_name(names, text, spelled.name_length);
    return true;
}

static bool read_list(model *model, const prototype_context *context, clb_text text,
                      uint32_t *index)
{
    const map_entry *known = map_find(&model->spellings, tag_of(context, SPELLED_LIST), text);
    if (known) {
        *index = known->value;
        return true;
    }
    param_list list = {.first = (uint32_t)model->params.count, .ellipsis = NO_ELLIPSIS};
    char names[CLB_MAX_PARAMS * (CLB_MAX_NAME + 1)];
    clb_writer writer = clb_writer_on(names, sizeof names);
    bool is_sound = true;
    for (clb_text rest = clb_text_is(text, "void") ? text_of("") : text; rest.data;) {
        const clb_text param = text_cut(&rest, ',');
        if (param.length > 0) /* a hole may leave a parameter out */
            is_sound &= add_param(model, context, param, &list, &writer);
    }
    if (!is_sound)
        return false;
    list.names = note_string(model, clb_slice(names, writer.length), context->origin->at);
    *index = (uint32_t)model->lists.count;
    map_get(model->job, &model->spellings, tag_of(context, SPELLED_LIST), text, NULL)->value =
        *index;
    APPEND(model->job, model->lists, list);
    return true;
}

static bool read_name(model *model, const node *origin, clb_text name, uint32_t *index)
{
    const map_entry *known = map_find(&model->names, 0, name);
    if (known) {
        *index = (uint32_t)(known - model->names.entries.items);
        return true;
    }
    if (!expect_identifier(model->job, origin, name, "a builtin") ||
        !expect_free_name(model, origin, name, "a builtin"))
        return false;
    *index = map_intern(model->job, &model->names, name);
    check_limit(model->job, origin->at, model->names.entries.count, MAX_NAMES, "builtin names");
    return true;
}

typedef struct {
    clb_text returns, name, params;
} prototype_parts;

static bool split_prototype(job *job, const node *origin, clb_text text, prototype_parts *parts)
{
    clb_text rest = text;
    const clb_text head = text_cut(&rest, '(');
    parts->params = rest.data ? text_cut(&rest, ')') : rest;
    const char *start = head.data + head.length;
    while (start > head.data && !clb_is_space(start[-1]) && start[-1] != '*')
        start--;
    parts->name = text_between(start, head.data + head.length);
    parts->returns = text_trim(text_between(head.data, start));
    if (!rest.data || parts->returns.length == 0 || parts->name.length == 0) {
        report(job, origin->at, "expected a prototype, such as 'int f(float x)', not '%.*s'",
               QUOTED(text));
        return false;
    }
    rest = text_trim(rest);
    if (rest.length == 0 || clb_text_is(rest, ";"))
        return true;
    report(job, node_place_of(job, origin, clb_slice(rest.data, 1)),
           "unexpected '%.*s' after the prototype; each needs a '- ' line of its own, all indented "
           "alike",
           QUOTED(rest));
    return false;
}

bool parse_prototype(model *model, const prototype_context *context, clb_text text, prototype *read)
{
    prototype_parts parts;
    if (!split_prototype(model->job, context->origin, text, &parts))
        return false;
    spelled_type returns;
    const bool has_returns = read_type(model, context, parts.returns, SPELLED_RETURN, &returns);
    const bool has_name = read_name(model, context->origin, parts.name, &read->name);
    if (!read_list(model, context, parts.params, &read->list) || !has_returns || !has_name)
        return false;
    const param_list *list = &model->lists.items[read->list];
    read->returns = returns.type;
    read->gate = gate_and(model, list->gate, gate_of_type(model, context, returns.type));
    read->has_placeholder = list->has_placeholder || is_placeholder(model, returns.type);
    read->has_default_space = list->has_default_space || returns.has_default_space;
    return true;
}
