/* Finding and listing constants and macros. */
#include "../text.h"
#include "../view.h"

static const clb_definition_record *clb_definition_records(const clb_constants *constants)
{
    return CLB_ARRAY(constants, clb_definition_record, definitions);
}

bool clb_definition_at(const clb_constants *constants, size_t index, clb_definition *definition)
{
    if (!constants || index >= constants->definitions.count)
        return false;
    const clb_definition_record *record = clb_definition_records(constants) + index;
    const char *text = CLB_ARRAY(constants, char, text);
    const clb_definition found = {text + record->name,
                                  text + record->params,
                                  text + record->value,
                                  text + record->expansion,
                                  (clb_definition_kind)record->kind,
                                  {record->base, record->width, record->space, 0, record->flags, 0},
                                  record->value_of,
                                  record->gate,
                                  (clb_constant)record->constant,
                                  (int64_t)((uint64_t)record->high << 32 | record->low),
                                  (clb_provider)record->provider,
                                  record->header_gate,
                                  text + record->header_expansion,
                                  {0, 0, 0, 0}};
    *definition = found;
    return true;
}

/* The name that stands at a place in byte order. */
static const char *clb_sorted_name(const clb_constants *constants, size_t place)
{
    const uint16_t index = CLB_ARRAY(constants, uint16_t, by_name)[place];
    return CLB_ARRAY(constants, char, text) + clb_definition_records(constants)[index].name;
}

clb_status clb_definition_find(const clb_profile *profile, const clb_constants *constants,
                               const char *name, size_t length, clb_definition *definition)
{
    if (!CLB_BELONGS(constants, profile->tables))
        return CLB_UNKNOWN;
    const clb_text wanted = clb_slice(name, length);
    size_t place = 0;
    for (size_t end = constants->by_name.count; place < end;) {
        const size_t middle = (place + end) / 2;
        if (clb_order_texts(clb_text_of(clb_sorted_name(constants, middle)), wanted) < 0)
            place = middle + 1;
        else
            end = middle;
    }
    clb_status status = CLB_UNKNOWN;
    for (; status != CLB_OK && place < constants->by_name.count &&
           clb_text_is(wanted, clb_sorted_name(constants, place));
         place++) {
        const uint16_t index = CLB_ARRAY(constants, uint16_t, by_name)[place];
        const bool is_open = clb_is_open(profile, clb_definition_records(constants)[index].gate);
        if (is_open || status == CLB_UNKNOWN)
            clb_definition_at(constants, index, definition);
        status = is_open ? CLB_OK : CLB_DISABLED;
    }
    return status;
}

clb_arg clb_definition_arg(const clb_profile *profile, const clb_definition *definition)
{
    clb_arg arg = {definition->type, (uint8_t)definition->constant, {0, 0, 0}};
    if (definition->kind != CLB_DEFINES_ENUMERATOR || clb_is_cpp(profile))
        return arg;
    const bool fits_int = definition->integer >= INT32_MIN && definition->integer <= INT32_MAX;
    arg.type.base = fits_int ? clb_base_find(profile->tables, "int", sizeof "int" - 1)
                             : clb_base_element(profile->tables, arg.type.base);
    return arg;
}

static void clb_put_define(clb_writer *writer, const char *name, const char *params,
                           const char *expansion)
{
    clb_private_put(writer, "#define ");
    clb_private_put(writer, name);
    clb_private_put(writer, params);
    clb_put_char(writer, ' ');
    clb_private_put(writer, expansion);
    clb_put_char(writer, '\n');
}

size_t clb_predefines(const clb_profile *profile, const clb_constants *constants, char *buffer,
                      size_t size)
{
    const clb_tables *tables = profile->tables;
    clb_writer writer = clb_writer_on(buffer, size);
    if (!CLB_BELONGS(constants, tables))
        return clb_private_finish(&writer);
    clb_definition defined;
    for (size_t index = 0; index < tables->flags.count; index++) {
        const clb_flag_record *flag = &clb_view_flags(tables)[index];
        const char *name = clb_string_at(tables, flag->name);
        if (clb_is_open(profile, flag->gate) &&
            clb_definition_find(profile, constants, name, flag->length, &defined) == CLB_UNKNOWN)
            clb_put_define(&writer, name, "", "1");
    }
    for (size_t index = 0; clb_definition_at(constants, index, &defined); index++) {
        if ((defined.kind == CLB_DEFINES_CONSTANT || defined.kind == CLB_DEFINES_MACRO) &&
            clb_is_open(profile, defined.gate))
            clb_put_define(&writer, defined.name, defined.params, defined.expansion);
    }
    return clb_private_finish(&writer);
}
