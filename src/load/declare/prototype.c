#include "declare.h"

#include "load/gates/gate.h"

static bool is_placeholder(const model *model, uint16_t type)
{
    return model->bases.items[model->types.items[type].type.base].record.kind ==
           CLB_KIND_PLACEHOLDER;
}

typedef struct {
    param_list list;
    buffer constants;    /* the indexes of the parameters that are marked constexpr */
    size_t names_length; /* each name has a space after it */
    char names[CLB_MAX_PARAMS * (CLB_MAX_NAME + 1)];
} list_reader;

static bool add_param(model *model, const prototype_context *context, clb_text text,
                      list_reader *reader)
{
    param_list *list = &reader->list;
    check_limit(model->job, context->origin->at, list->count + 1U, CLB_MAX_PARAMS, "parameters");
    static const char marker[] = "constexpr ";
    if (text_starts_with(text, marker)) {
        buffer_printf(model->job, &reader->constants, "%u ", list->count);
        text = text_trim(text_skip(text, strlen(marker)));
    }
    const uint32_t found = read_parameter(model, context, text);
    if (found == 0)
        return false;
    const spelled_type *spelled = &model->spelled.items[found - 1];
    APPEND(model->job, model->params, spelled->type);
    list->count++;
    list->gate = gate_and(model, list->gate, spelled->gate);
    list->has_placeholder |= is_placeholder(model, spelled->type);
    list->has_default_space |= spelled->has_default_space;

    const clb_text name =
        spelled->name_length > 0 ? clb_slice(spelled->name, spelled->name_length) : text_of("-");
    memcpy(reader->names + reader->names_length, name.data, name.length);
    reader->names_length += name.length;
    reader->names[reader->names_length++] = ' ';
    return true;
}

static bool add_ellipsis(job *job, const node *origin, param_list *list, bool is_first)
{
    const bool is_sound = list->ellipsis == NO_ELLIPSIS && !is_first;
    if (!is_sound)
        report(job, CLB_CODE_FORM, node_place_of(job, origin, text_of("...")),
               "'...' comes once, after a parameter");
    list->ellipsis = list->count;
    return is_sound;
}

static uint32_t read_new_list(model *model, const prototype_context *context, clb_text text)
{
    list_reader reader; /* too large to clear */
    reader.list = (param_list){.first = (uint32_t)model->params.count, .ellipsis = NO_ELLIPSIS};
    reader.names_length = 0;
    reader.constants = (buffer){0};
    bool is_sound = true;
    for (clb_text rest = clb_text_is(text, "void") ? text_of("") : text; rest.data;) {
        const clb_text param = text_cut(&rest, ',');
        if (clb_text_is(param, "..."))
            is_sound &= add_ellipsis(model->job, context->origin, &reader.list,
                                     is_sound && reader.list.count == 0);
        else if (param.length > 0) /* a hole may leave a parameter out */
            is_sound &= add_param(model, context, param, &reader);
    }
    spend(model->job, context->origin->at, text.length + 16 * (size_t)reader.list.count);
    if (!is_sound)
        return 0;
    const clb_text names = text_trim(clb_slice(reader.names, reader.names_length));
    reader.list.names = text_value(model->job, &model->facts, names);
    reader.list.constants =
        read_value(model, FIELD_CONSTANT_PARAMS, context->origin, buffer_text(&reader.constants));
    APPEND(model->job, model->lists, reader.list);
    return (uint32_t)model->lists.count;
}

/* Each reader of a part returns an index plus 1, or 0 after an error. */
typedef uint32_t part_reader(model *model, const prototype_context *context, clb_text text);

static uint32_t read_list(model *model, const prototype_context *context, clb_text text)
{
    map_entry *entry =
        map_get(model->job, &model->list_spellings, context_tag(context), text, NULL);
    if (entry->value == 0)
        entry->value = read_new_list(model, context, text);
    return entry->value;
}

static uint32_t read_name(model *model, const prototype_context *context, clb_text name)
{
    if (is_replaced(model, REPLACED_IDENTIFIER, name))
        return 0;
    filter_learn(model, name);
    map_entry *entry = map_get(model->job, &model->names, 0, name, NULL);
    check_limit(model->job, context->origin->at, model->names.entries.count, MAX_NAMES,
                "builtin names");
    if (entry->value == 0 && expect_free_name(model, context->origin, name, NAME_BUILTIN))
        entry->value = (uint32_t)(entry - model->names.entries.items) + 1;
    return entry->value;
}

static inline uint32_t read_part(expansion *each, const prototype_context *context, template *part,
                                 part_reader *read)
{
    uint32_t *memo = expansion_memo(each, part);
    if (*memo == 0) {
        const clb_text text = text_trim(expansion_fill(each, part));
        *memo = each->has_failed ? 0 : read(each->model, context, text);
    }
    return *memo;
}

bool prototype_read(expansion *each, prototype_template *text, prototype *read)
{
    const uint32_t spelled = read_part(each, &text->context, &text->returns, read_return_type);
    const uint32_t name = read_part(each, &text->context, &text->name, read_name);
    const uint32_t listed = read_part(each, &text->context, &text->params, read_list);
    if (spelled == 0 || name == 0 || listed == 0)
        return false;
    model *model = each->model;
    const spelled_type *returns = &model->spelled.items[spelled - 1];
    const param_list *list = &model->lists.items[listed - 1];
    *read = (prototype){name - 1,
                        listed - 1,
                        returns->type,
                        gate_and(model, list->gate, returns->gate),
                        list->has_placeholder || is_placeholder(model, returns->type),
                        list->has_default_space || returns->has_default_space};
    return true;
}
