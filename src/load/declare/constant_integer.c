#include "declare.h"

#include <errno.h>
#include <stdlib.h>

typedef struct {
    model *model;
    const node *origin;
    const char *rest;
    size_t depth;
    bool has_failed;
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
    return refuse(self, "an integer's value is made of whole numbers, earlier integer constants, "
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
    return (integer_value){0 - a.bits, !a.is_negative && a.bits != 0};
}

static integer_value product(evaluator *self, integer_value a, integer_value b)
{
    const uint64_t left = a.is_negative ? 0 - a.bits : a.bits;
    const uint64_t right = b.is_negative ? 0 - b.bits : b.bits;
    if (left != 0 && right > UINT64_MAX / left)
        return refuse(self, "this value is past 64 bits");
    const integer_value magnitude = {left * right, false};
    return a.is_negative != b.is_negative ? negated(self, magnitude) : magnitude;
}

/* The sign stands for all of the bits above the 64. */
static integer_value sum(evaluator *self, integer_value a, integer_value b)
{
    const uint64_t bits = a.bits + b.bits;
    const int above = (bits < a.bits) - a.is_negative - b.is_negative;
    if (above != 0 && !(above == -1 && bits > INT64_MAX))
        return refuse(self, "this value is past 64 bits");
    return (integer_value){bits, above != 0};
}

static integer_value apply(evaluator *self, char symbol, integer_value a, integer_value b)
{
    switch (symbol) {
    case '|':
        return (integer_value){a.bits | b.bits, a.is_negative || b.is_negative};
    case '&':
        return (integer_value){a.bits & b.bits, a.is_negative && b.is_negative};
    case '<':
        return b.bits < 64 ? product(self, a, (integer_value){UINT64_C(1) << b.bits, false})
                           : refuse(self, "a shift must be by 0 to 63 bits");
    case '*':
        return product(self, a, b);
    default:
        return sum(self, a, symbol == '-' ? negated(self, b) : b);
    }
}

static integer_value read_literal(evaluator *self)
{
    char *end = NULL;
    errno = 0;
    const uint64_t bits = strtoull(self->rest, &end, 0);
    const size_t suffix = strspn(end, "uUlL");
    self->rest = end + suffix;
    if (errno != 0)
        return refuse(self, "this value is past 64 bits");
    return suffix <= 2 ? (integer_value){bits, false} : refuse_form(self);
}

static integer_value read_constant(evaluator *self)
{
    const model *model = self->model;
    const char *start = self->rest;
    while (clb_is_word(*self->rest))
        self->rest++;
    const clb_text name = text_between(start, self->rest);
    const definition *known = last_definition(model, name);
    if (name.length == 0 || *self->rest == '(')
        return refuse_form(self);
    if (!known || known->previous != 0 || known->defined.constant == CLB_VARIABLE)
        return refuse(self, format_text(model->job,
                                        "'%.*s' is not an earlier constant with one integer value",
                                        QUOTED(name))
                                .data);
    const clb_base_record *type = &model->bases.items[known->defined.type.base].record;
    return (integer_value){(uint64_t)known->defined.integer,
                           known->defined.integer < 0 && type->kind != CLB_KIND_UNSIGNED};
}

static integer_value read_expression(evaluator *self, unsigned level);

static integer_value read_operand(evaluator *self)
{
    check_limit(self->model->job, self->origin->at, ++self->depth, MAX_NESTING,
                "levels of nesting in a value");
    integer_value value;
    if (take(self, "(")) {
        value = read_expression(self, 0);
        value = take(self, ")") ? value : refuse_form(self);
    } else if (take(self, "-")) {
        value = negated(self, read_operand(self));
    } else if (take(self, "~")) {
        value = sum(self, negated(self, read_operand(self)), (integer_value){UINT64_MAX, true});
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

bool evaluate_integer(model *model, const node *text, integer_value *value)
{
    evaluator self = {.model = model, .origin = text, .rest = text->text.data};
    *value = read_expression(&self, 0);
    if (*self.rest != '\0')
        refuse_form(&self);
    return !self.has_failed;
}
