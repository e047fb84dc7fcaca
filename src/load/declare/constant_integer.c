/* Working out an integer from literals, other constants and C's usual operators. */
#include "declare.h"

#include <errno.h>
#include <stdlib.h>

typedef struct {
    model *model;
    const node *origin;
    const char *rest;
    size_t depth;
    bool has_failed;
    bool has_wrapped;  /* in unsigned arithmetic */
    bool outgrows_int; /* where OpenCL C would overflow */
} evaluator;

/* From the one that binds least. */
static const struct {
    char text[3];
    unsigned level;
} operators[] = {{"|", 0}, {"&", 1}, {"<<", 2}, {"+", 3}, {"-", 3}, {"*", 4}};

static integer_value refuse(evaluator *self, const char *cause)
{
    if (!self->has_failed)
        report(self->model->job, CLB_CODE_FORM, self->origin->at, "%s", cause);
    self->has_failed = true;
    return (integer_value){0};
}

static integer_value refuse_form(evaluator *self)
{
    return refuse(self, "an integer's value is made of whole numbers, integer constants, "
                        "parentheses and the operators | & << + - * ~");
}

static bool take(evaluator *self, const char *token)
{
    self->rest += strspn(self->rest, " ");
    const bool is_there = strncmp(self->rest, token, strlen(token)) == 0;
    self->rest += is_there ? strlen(token) : 0;
    return is_there;
}

static integer_value negated(evaluator *self, integer_value a)
{
    if (!a.is_negative && a.bits > (uint64_t)INT64_MAX + 1)
        return refuse(self, "this value is past 64 bits");
    return (integer_value){.bits = 0 - a.bits, .is_negative = !a.is_negative && a.bits != 0};
}

static integer_value product(evaluator *self, integer_value a, integer_value b)
{
    const uint64_t left = a.is_negative ? 0 - a.bits : a.bits;
    const uint64_t right = b.is_negative ? 0 - b.bits : b.bits;
    if (left != 0 && right > UINT64_MAX / left)
        return refuse(self, "this value is past 64 bits");
    const integer_value magnitude = {.bits = left * right};
    return a.is_negative != b.is_negative ? negated(self, magnitude) : magnitude;
}

/* The sign stands for all of the bits above the 64. */
static integer_value sum(evaluator *self, integer_value a, integer_value b)
{
    const uint64_t bits = a.bits + b.bits;
    const int above = (bits < a.bits) - a.is_negative - b.is_negative;
    if (above != 0 && !(above == -1 && bits > INT64_MAX))
        return refuse(self, "this value is past 64 bits");
    return (integer_value){.bits = bits, .is_negative = above != 0};
}

static integer_value exactly(evaluator *self, char symbol, integer_value a, integer_value b)
{
    if (symbol == '|')
        return (integer_value){.bits = a.bits | b.bits,
                               .is_negative = a.is_negative || b.is_negative};
    if (symbol == '&')
        return (integer_value){.bits = a.bits & b.bits,
                               .is_negative = a.is_negative && b.is_negative};
    return symbol == '*' ? product(self, a, b) : sum(self, a, symbol == '-' ? negated(self, b) : b);
}

static uint64_t modulo_64_bits(char symbol, uint64_t a, uint64_t b)
{
    if (symbol == '|' || symbol == '&')
        return symbol == '|' ? a | b : a & b;
    return symbol == '*' ? a * b : a + (symbol == '-' ? 0 - b : b);
}

static bool fits_int(integer_value a)
{
    return (a.is_negative ? ~a.bits : a.bits) <= INT32_MAX;
}

/* The operands are converted as C converts them. */
static integer_value apply(evaluator *self, char symbol, integer_value a, integer_value b)
{
    if (symbol == '<') {
        if (b.bits >= 64)
            return refuse(self, "a shift must be by 0 to 63 bits");
        self->outgrows_int |= b.bits >= 32 && !a.is_long;
        a.is_long |= b.bits >= 32;
        b = (integer_value){UINT64_C(1) << b.bits, false, a.is_unsigned, a.is_long};
        symbol = '*';
    }
    const bool is_long = a.is_long || b.is_long;
    if ((a.is_unsigned && a.is_long == is_long) || (b.is_unsigned && b.is_long == is_long)) {
        const uint64_t bits = modulo_64_bits(symbol, a.bits, b.bits);
        const uint64_t kept = is_long ? bits : (uint32_t)bits;
        self->has_wrapped |=
            kept != bits || a.is_negative || b.is_negative || (symbol == '-' && b.bits > a.bits);
        return (integer_value){kept, false, true, is_long};
    }
    integer_value result = exactly(self, symbol, a, b);
    self->outgrows_int |= !is_long && !fits_int(result);
    result.is_long = is_long || !fits_int(result);
    return result;
}

static integer_value read_literal(evaluator *self)
{
    const bool is_decimal = *self->rest != '0';
    char *end = NULL;
    errno = 0;
    const uint64_t bits = strtoull(self->rest, &end, 0);
    const clb_text suffix = clb_slice(end, strspn(end, "uUlL"));
    self->rest = end + suffix.length;
    if (errno != 0)
        return refuse(self, "this value is past 64 bits");
    const bool has_u = text_has(suffix, 'u') || text_has(suffix, 'U');
    const bool is_long =
        suffix.length > has_u || bits > (has_u || !is_decimal ? UINT32_MAX : INT32_MAX);
    const bool is_unsigned = has_u || (!is_decimal && bits > (is_long ? INT64_MAX : INT32_MAX));
    return suffix.length <= 2 ? (integer_value){bits, false, is_unsigned, is_long}
                              : refuse_form(self);
}

static integer_value read_constant(evaluator *self)
{
    model *model = self->model;
    const char *start = self->rest;
    while (clb_is_word(*self->rest))
        self->rest++;
    const clb_text name = text_between(start, self->rest);
    if (name.length == 0 || *self->rest == '(')
        return refuse_form(self);
    if (!last_definition(model, name))
        read_early(model, name, self->origin->at);
    const definition *known = mentioned_definition(model, name);
    if (!known || known->previous != 0 || known->defined.constant == CLB_VARIABLE)
        return refuse(self, format_text(model->job,
                                        "'%.*s' is not another constant with one integer value",
                                        QUOTED(name))
                                .data);
    const clb_base_record *type = &model->bases.items[known->defined.type.base].record;
    return (integer_value){(uint64_t)known->defined.integer,
                           known->defined.integer < 0 && type->kind != CLB_KIND_UNSIGNED,
                           type->kind == CLB_KIND_UNSIGNED && type->bits >= 32, type->bits >= 64};
}

static integer_value read_expression(evaluator *self, unsigned level);

static integer_value read_operand(evaluator *self)
{
    check_limit(self->model->job, self->origin->at, ++self->depth, MAX_NESTING,
                "levels of nesting in a value");
    static const integer_value minus_one = {.bits = UINT64_MAX, .is_negative = true};
    integer_value value;
    if (take(self, "(")) {
        value = read_expression(self, 0);
        value = take(self, ")") ? value : refuse_form(self);
    } else if (take(self, "-")) {
        value = apply(self, '-', (integer_value){0}, read_operand(self));
    } else if (take(self, "~")) {
        value = apply(self, '-', minus_one, read_operand(self));
    } else if (take(self, "+")) {
        value = read_operand(self);
    } else {
        value = clb_is_digit(*self->rest) ? read_literal(self) : read_constant(self);
    }
    self->depth--;
    return value;
}

static integer_value read_expression(evaluator *self, unsigned level)
{
    integer_value value = read_operand(self);
    for (size_t index = 0; index < COUNT(operators) && !self->has_failed;) {
        if (operators[index].level < level || !take(self, operators[index].text)) {
            index++;
            continue;
        }
        const integer_value right = read_expression(self, operators[index].level + 1);
        value = apply(self, *operators[index].text, value, right);
        index = 0;
    }
    return value;
}

/* A wider type has no more values here. */
static unsigned bits_of(const clb_base_record *named)
{
    return named->bits < 64 ? named->bits : 64;
}

uint64_t largest_of(const model *model, const clb_base_record *named)
{
    const unsigned kind =
        named->kind == CLB_KIND_ENUM ? model->bases.items[named->element].record.kind : named->kind;
    if (kind == CLB_KIND_BOOL)
        return 1;
    return UINT64_MAX >> (64 - bits_of(named) + (kind == CLB_KIND_SIGNED));
}

static bool fits(const model *model, const clb_base_record *named, integer_value number)
{
    const uint64_t largest = largest_of(model, named);
    const bool is_signed = named->kind != CLB_KIND_BOOL && !(largest >> (bits_of(named) - 1));
    return number.is_negative ? is_signed && ~number.bits <= largest : number.bits <= largest;
}

/* Keeps the bits that the type has room for. */
static integer_value converted(uint64_t largest, unsigned bits, integer_value number)
{
    const uint64_t mask = UINT64_MAX >> (64 - bits);
    const bool is_negative = (number.bits & mask) > largest;
    return (integer_value){.bits = is_negative ? number.bits | ~mask : number.bits & mask,
                           .is_negative = is_negative};
}

bool evaluate_integer(model *model, const node *text, const base *type, integer_value *value)
{
    const clb_base_record *named = &type->record;
    evaluator self = {.model = model, .origin = text, .rest = text->text.data};
    *value = read_expression(&self, 0);
    if (*self.rest != '\0')
        refuse_form(&self);
    if (self.has_wrapped && named->bits > 0) /* as in an int that is ~0U */
        *value = converted(largest_of(model, named), bits_of(named), *value);
    if (named->bits == 0 || !fits(model, named, *value))
        refuse(&self, format_text(model->job, "this value does not fit the type '%.*s'",
                                  QUOTED(type->name))
                          .data);
    if (!self.has_failed && self.outgrows_int && named->bits >= 64)
        report_warning(model->job, CLB_CODE_SUSPECT, text->at,
                       "OpenCL C would work this out in 32 bits, and get another value" HINT
                       "give the first number the suffix L");
    return !self.has_failed;
}
