#include "print.h"

#include "base/base.h"
#include "clbuiltins/clang.h"

/* Adds one fact of an overload in words, or nothing if it does not apply. */
typedef void describer(const session *session, clb_overload overload, buffer *value);

static const char *fact_text(const session *session, clb_overload overload, clb_fact_key key)
{
    return fact_of(&session->library, overload, key).text;
}

static void describe_convergence(const session *session, clb_overload overload, buffer *value)
{
    if (fact_of(&session->library, overload, CLB_FACT_CONVERGENT).number)
        buffer_put(session->job, value, "work-items must reach the call together");
}

static void describe_constant_params(const session *session, clb_overload overload, buffer *value)
{
    const clb_value constant = fact_of(&session->library, overload, CLB_FACT_CONSTANT_PARAMS);
    for (size_t index = 0; index < constant.count; index++) {
        const char *names = fact_text(session, overload, CLB_FACT_PARAM_NAMES);
        clb_text name = clb_take_word(&names);
        for (uint32_t skipped = 0; skipped < constant.numbers[index]; skipped++)
            name = clb_take_word(&names);
        buffer_put(session->job, value, index > 0 ? " and " : "");
        if (text_is_identifier(name))
            buffer_add(session->job, value, name);
        else
            buffer_printf(session->job, value, "argument %u", constant.numbers[index] + 1);
    }
    buffer_put(session->job, value, constant.count > 0 ? " must be known at compile time" : "");
}

static void describe_deprecation(const session *session, clb_overload overload, buffer *value)
{
    const char *version = fact_text(session, overload, CLB_FACT_DEPRECATED);
    if (*version != '\0')
        buffer_printf(session->job, value, "since %s", version);
}

/* The placeholder is a variable too, but one whose values cannot be listed. */
static void describe_placeholder(const session *session, clb_overload overload, buffer *value)
{
    const clb_tables *tables = session->profile.tables;
    const clb_info info = clb_describe(tables, overload);
    for (size_t index = 0; info.generic && index < info.param_count && value->count == 0; index++) {
        const uint16_t base = clb_param(tables, overload, index).base;
        if (clb_base_kind(tables, base) == CLB_KIND_PLACEHOLDER &&
            !clb_clang_type_of(session->library.clang, base).is_block)
            buffer_printf(session->job, value, "%s is a type that the call chooses",
                          clb_base_name(tables, base));
    }
}

static void describe_link(const session *session, clb_overload overload, buffer *value)
{
    FORMAT(session->job, value, clb_overload_link, session->profile.tables, session->library.notes,
           overload);
}

/* The instruction, with the extended instruction or the variable that it names. */
static void describe_instruction(const session *session, clb_overload overload, buffer *value)
{
    const char *op = fact_text(session, overload, CLB_FACT_OP);
    const char *operand = fact_text(session, overload, CLB_FACT_EXTENDED);
    if (*operand == '\0')
        operand = fact_text(session, overload, CLB_FACT_OP_BUILTIN);
    buffer_put(session->job, value,
               *op != '\0' ? op : fact_text(session, overload, CLB_FACT_IMAGE_OP));
    if (*operand != '\0')
        buffer_printf(session->job, value, " %s", operand);
}

static void describe_image_details(const session *session, clb_overload overload, buffer *value)
{
    const clb_note note =
        clb_overload_note(session->profile.tables, session->library.notes, overload);
    if (*note.spirv_operands != '\0')
        buffer_printf(session->job, value, " with %s", note.spirv_operands);
    if (*note.spirv_texel != '\0')
        buffer_printf(session->job, value, "; texel %s", note.spirv_texel);
    if (*note.spirv_capabilities != '\0')
        buffer_printf(session->job, value, "; capabilities %s", note.spirv_capabilities);
}

/* Each further fact that people want of the instruction, under the last part of its key. */
static void describe_details(const session *session, clb_overload overload, buffer *value)
{
    static const clb_fact_key keys[] = {CLB_FACT_OP_SCOPE,     CLB_FACT_OP_GROUP_OPERATION,
                                        CLB_FACT_OP_ROUNDING,  CLB_FACT_OP_SATURATED,
                                        CLB_FACT_OP_COMPONENT, CLB_FACT_CAPABILITIES,
                                        CLB_FACT_EXTENSIONS};
    job *job = session->job;
    for (size_t index = 0; index < COUNT(keys); index++) {
        const clb_fact_info info = clb_fact_describe(keys[index]);
        const clb_value fact = fact_of(&session->library, overload, keys[index]);
        const bool is_boolean = info.kind == CLB_VALUE_BOOLEAN;
        if (*fact.text == '\0' || (is_boolean && fact.number == 0))
            continue;
        buffer_put(job, value, value->count > 0 ? "; " : "");
        for (const char *at = strchr(info.name, '.') + 1; *at != '\0'; at++)
            buffer_put_char(job, value, (char)(*at == '_' ? ' ' : *at));
        if (!is_boolean)
            buffer_printf(job, value, " %s", fact.text);
    }
}

/* The different descriptions that the overloads have, each with the number that have it. */
static map count_descriptions(const session *session, describer *describe,
                              const clb_overload *overloads, size_t count)
{
    map texts = {0};
    buffer value = {0};
    for (size_t index = 0; index < count; index++) {
        value.count = 0;
        describe(session, overloads[index], &value);
        if (value.count > 0)
            map_get(session->job, &texts, 0, buffer_text(&value), NULL)->value++;
    }
    return texts;
}

static void put_caveats(const session *session, buffer *out, const clb_overload *overloads,
                        size_t count)
{
    static const struct {
        const char *label;
        describer *describe;
    } caveats[] = {{"convergent", describe_convergence},
                   {"constant", describe_constant_params},
                   {"deprecated", describe_deprecation}};
    buffer value = {0};
    for (size_t index = 0; index < COUNT(caveats); index++) {
        const map texts = count_descriptions(session, caveats[index].describe, overloads, count);
        for (size_t at = 0; at < texts.entries.count; at++) {
            buffer_add(session->job, &value, map_key(&texts, at));
            if (texts.entries.items[at].value < count)
                buffer_printf(session->job, &value, ", for %u of the overloads",
                              texts.entries.items[at].value);
            put_fact(session, out, caveats[index].label, &value);
        }
    }
}

/* Adds a line for each different description. */
static void put_each(const session *session, buffer *out, const char *label, describer *describe,
                     const clb_overload *overloads, size_t count)
{
    const map texts = count_descriptions(session, describe, overloads, count);
    buffer value = {0};
    for (size_t index = 0; index < texts.entries.count; index++) {
        buffer_add(session->job, &value, map_key(&texts, index));
        put_fact(session, out, label, &value);
    }
}

void put_overload_facts(const session *session, buffer *out, clb_overload overload)
{
    job *job = session->job;
    const clb_info info = clb_describe(session->profile.tables, overload);
    buffer value = {0};
    FORMAT(job, &value, clb_mangle, &session->profile, overload);
    put_fact(session, out, "symbol", &value);
    FORMAT(job, &value, clb_gate_format_short, &session->profile, info.gate);
    put_fact(session, out, "needs", &value);
    if (info.attribute != CLB_ATTR_NONE)
        buffer_put(job, &value, clb_attribute_name(info.attribute));
    put_fact(session, out, "attribute", &value);
    put_caveats(session, out, &overload, 1);
    describe_instruction(session, overload, &value);
    if (*fact_text(session, overload, CLB_FACT_IMAGE_OP) != '\0')
        describe_image_details(session, overload, &value);
    else
        describe_details(session, overload, &value);
    put_fact(session, out, "SPIR-V", &value);
    buffer_put(job, &value, fact_text(session, overload, CLB_FACT_SUMMARY));
    put_fact(session, out, "summary", &value);
    describe_link(session, overload, &value);
    put_fact(session, out, "see", &value);
}

void put_listing_facts(const session *session, buffer *out, const clb_overload *overloads,
                       size_t count)
{
    put_each(session, out, "generic", describe_placeholder, overloads, count);
    put_caveats(session, out, overloads, count);
    const map instructions = count_descriptions(session, describe_instruction, overloads, count);
    text_list names = {0};
    for (size_t index = 0; index < instructions.entries.count; index++)
        APPEND(session->job, names, map_key(&instructions, index));
    put_list(session, out, "SPIR-V", &names);
    put_each(session, out, "see", describe_link, overloads, count);
}
