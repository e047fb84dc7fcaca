#include "declare.h"

#include "clb/types/type.h"
#include "yaml/yaml_tree.h"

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

/* The largest value of an integer type, at the narrower of the pointer widths. */
static uint64_t largest_of(const model *model, const clb_base_record *named)
{
    const unsigned kind =
        named->kind == CLB_KIND_ENUM ? model->bases.items[named->element].record.kind : named->kind;
    if (kind == CLB_KIND_BOOL)
        return 1;
    return UINT64_MAX >> (64 - named->bits + (kind == CLB_KIND_SIGNED));
}

static bool fits(const model *model, const clb_base_record *named, integer_value number)
{
    const uint64_t largest = largest_of(model, named);
    const bool is_signed = named->kind != CLB_KIND_BOOL && !(largest >> (named->bits - 1));
    return number.is_negative ? is_signed && ~number.bits <= largest : number.bits <= largest;
}

/* A literal needs no cast where one has the type, and then it works in an #if too. */
static const char *integer_expansion(const model *model, clb_type type, integer_value number)
{
    job *job = model->job;
    const clb_base_record *named = &model->bases.items[type.base].record;
    const bool has_literal = named->bits >= 32 && named->narrow == named->wide &&
                             (named->kind == CLB_KIND_SIGNED || named->kind == CLB_KIND_UNSIGNED);
    const char *sign = named->kind == CLB_KIND_UNSIGNED && has_literal ? "U" : "";
    const char *size = named->bits == 64 ? "L" : "";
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
    const base *named = &model->bases.items[defined->type.base];
    integer_value number;
    if (!evaluate_integer(model, value, &number))
        return false;
    if (!fits(model, &named->record, number)) {
        report(model->job, CLB_CODE_FORM, value->at, "this value does not fit the type '%.*s'",
               QUOTED(named->name));
        return false;
    }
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

bool read_constant_value(model *model, const node *value, clb_definition *defined)
{
    const clb_type type = defined->type;
    const clb_base_record *named = &model->bases.items[type.base].record;
    const bool is_scalar = type.width == 0 && !clb_is_pointer(type);
    if (is_scalar && clb_is_integer_kind(named->kind))
        return read_integer(model, value, defined);
    if (is_scalar && named->kind == CLB_KIND_FLOAT)
        defined->expansion = real_expansion(model, type, defined->value);
    else if (is_scalar && named->source != CLB_FROM_NOTHING) /* it converts, and takes no cast */
        defined->expansion = format_text(model->job, "(%s)", defined->value).data;
    else
        defined->expansion = cast_to(model, type, defined->value);
    if (clb_is_pointer(type) && clb_text_is(value->text, "0"))
        defined->constant = CLB_ZERO;
    return true;
}
