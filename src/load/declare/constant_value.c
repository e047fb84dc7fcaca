/* The value of a constant: checking its text, and giving it its type. */
#include "declare.h"

#include "clb/types/type.h"

#include <inttypes.h>
#include <stdlib.h>
#include <strings.h>

static bool is_balanced(clb_text text)
{
    size_t depth = 0;
    for (size_t at = 0; at < text.length; at++) {
        if (strchr("([{", text.data[at]))
            depth++;
        else if (strchr(")]}", text.data[at]) && depth-- == 0)
            return false;
    }
    return depth == 0;
}

bool expect_macro_text(job *job, const node *text)
{
    if (!expect_characters(job, text, " .,;:?!=<>+-*/%&|^~()[]{}"))
        return false;
    const char *string = text->text.data;
    const char *fault = NULL;
    if (strstr(string, "/*") || strstr(string, "//"))
        fault = "a comment";
    else if (strstr(string, "??"))
        fault = "a trigraph";
    else if (!is_balanced(text->text))
        fault = "a bracket with no partner";
    if (fault)
        report(job, CLB_CODE_SYNTAX, text->at, "a value cannot hold %s", fault);
    return !fault;
}

static const char *cast_to(const model *model, clb_type type, const char *value)
{
    buffer text = {0};
    buffer_put(model->job, &text, "((");
    FORMAT(model->job, &text, clb_type_format, model->base_tables, type);
    buffer_printf(model->job, &text, ")(%s))", value);
    return text.items;
}

/* A literal needs no cast where one has the type, and then it works in an #if too. */
static const char *integer_expansion(const model *model, clb_type type, integer_value number)
{
    job *job = model->job;
    const clb_base_record *named = &model->bases.items[type.base].record;
    const bool has_literal = (named->bits == 32 || named->bits == 64) &&
                             named->narrow == named->wide &&
                             !text_has(model->bases.items[named->wide].name, ' ') &&
                             (named->kind == CLB_KIND_SIGNED || named->kind == CLB_KIND_UNSIGNED);
    const char *sign = named->kind == CLB_KIND_UNSIGNED && has_literal ? "U" : "";
    const char *size = named->bits >= 64 ? "L" : "";
    const char *literal = NULL;
    if (!number.is_negative)
        literal = format_text(job, "%" PRIu64 "%s%s", number.bits, sign, size).data;
    else if (~number.bits == largest_of(model, named)) /* its magnitude would be of a wider type */
        literal = format_text(job, "(-%" PRIu64 "%s - 1)", ~number.bits, size).data;
    else
        literal = format_text(job, "(-%" PRIu64 "%s)", ~number.bits + 1, size).data;
    return has_literal ? literal : cast_to(model, type, literal);
}

static bool read_integer(model *model, const node *value, clb_definition *defined)
{
    integer_value number;
    if (!evaluate_integer(model, value, &model->bases.items[defined->type.base], &number))
        return false;
    defined->integer = (int64_t)number.bits;
    defined->constant = number.bits == 0 ? CLB_ZERO : CLB_NONZERO;
    defined->expansion = integer_expansion(model, defined->type, number);
    return true;
}

/* A literal without a suffix gets that of its type, so that it needs no doubles. */
static const char *real_expansion(const model *model, clb_type type, const char *value)
{
    const unsigned bits = model->bases.items[type.base].record.bits;
    const char *suffix = bits == 16 ? "h" : bits == 32 ? "f" : "";
    const bool is_signed = *value == '-' || *value == '+';
    const char *digits = value + is_signed;
    char *end = NULL;
    (void)strtod(digits, &end);
    if (!clb_is_digit(*digits) || (*end != '\0' && strcasecmp(end, suffix) != 0) ||
        !strpbrk(digits, strncasecmp(digits, "0x", 2) == 0 ? "pP" : ".eE"))
        return cast_to(model, type, value);
    return format_text(model->job, is_signed ? "(%.*s%s)" : "%.*s%s", (int)(end - value), value,
                       suffix)
        .data;
}

/* In a second pair of brackets, a vector's elements would be one comma expression. */
static clb_text without_brackets(clb_text text)
{
    for (size_t depth = 0; depth < MAX_NESTING && text.length > 2 && strchr("([{", *text.data) &&
                           is_balanced(clb_slice(text.data + 1, text.length - 2));
         depth++)
        text = text_trim(clb_slice(text.data + 1, text.length - 2));
    return text;
}

bool read_constant_value(model *model, const node *value, clb_definition *defined)
{
    const clb_type type = defined->type;
    const clb_base_record *named = &model->bases.items[type.base].record;
    const bool is_scalar = type.width == 0 && !clb_is_pointer(type);
    if (is_scalar && clb_is_integer_kind(named->kind))
        return read_integer(model, value, defined);
    const clb_text elements =
        job_copy(model->job, type.width > 0 ? without_brackets(value->text) : value->text);
    warn_of_slips(model, value, elements, type);
    if (is_scalar && named->kind == CLB_KIND_FLOAT)
        defined->expansion = real_expansion(model, type, defined->value);
    else if (is_scalar && named->source != CLB_FROM_NOTHING) /* it converts, and takes no cast */
        defined->expansion = format_text(model->job, "(%s)", defined->value).data;
    else
        defined->expansion = cast_to(model, type, elements.data);
    if (clb_is_pointer(type) && clb_text_is(value->text, "0"))
        defined->constant = CLB_ZERO;
    return true;
}
