/* The expressions whose type can be told with no knowledge of the user's program:
 *
 *     expression = operand {"|" operand}
 *     operand    = ("-" | "+") operand | "(" expression ")" | "(" type ")" anything
 *                | literal | constant | type
 *
 * A type stands for a variable. */
#include "parser.h"

#include "clb/types/type.h"

static bool read_operand(parser *self, span tokens);

static clb_kind kind_of(const parser *self, clb_type type)
{
    return type.flags == 0 ? clb_base_kind(self->session->profile.tables, type.base)
                           : CLB_KIND_OTHER;
}

static bool is_integer(const parser *self, clb_type type)
{
    return type.width == 0 && clb_is_integer_kind(kind_of(self, type));
}

static unsigned bits_of(const parser *self, clb_type type)
{
    const clb_profile *profile = &self->session->profile;
    return clb_view_bases(profile->tables)[clb_type_canonical(profile, type).base].bits;
}

/* C's integer promotions. */
static clb_type promoted(const parser *self, clb_type type)
{
    const clb_profile *profile = &self->session->profile;
    if (is_integer(self, type) &&
        (bits_of(self, type) < 32 || kind_of(self, type) == CLB_KIND_ENUM))
        type.base = base_named(profile->tables, "int");
    return clb_type_canonical(profile, type);
}

/* Gives the argument a value, wrapped into its integer type. */
static void set_value(parser *self, uint64_t value)
{
    const clb_kind kind = kind_of(self, self->arg.type);
    const unsigned bits = bits_of(self, self->arg.type);
    if (kind == CLB_KIND_BOOL) {
        value = value != 0;
    } else if (is_integer(self, self->arg.type) && bits > 0 && bits < 64) {
        const uint64_t sign = kind == CLB_KIND_UNSIGNED ? 0 : UINT64_C(1) << (bits - 1);
        value = ((value & ((UINT64_C(1) << bits) - 1)) ^ sign) - sign;
    }
    self->source.has_value = true;
    self->source.value = (int64_t)value;
    if (is_integer(self, self->arg.type))
        self->arg.constant = value == 0 ? CLB_ZERO : CLB_NONZERO;
}

static bool refuse_leftover(parser *self, span rest)
{
    return is_empty(rest) ||
           refuse(self,
                  "unexpected '%.*s'; of an expression other than a literal, a cast or integers "
                  "joined by '|', give the type",
                  QUOTED(span_text(rest)));
}

/* Notes the constant that a word names. Returns NULL if it names none. */
static const clb_definition *note_constant(parser *self, clb_text word)
{
    const session *session = self->session;
    clb_definition defined;
    if (clb_definition_find(&session->profile, session->library.constants, word.data, word.length,
                            &defined) == CLB_UNKNOWN ||
        defined.type.base == CLB_BASE_OTHER)
        return NULL;
    APPEND(session->job, self->source.constants, defined);
    return &self->source.constants.items[self->source.constants.count - 1];
}

static bool read_constant(parser *self, clb_text word)
{
    const clb_definition *defined = note_constant(self, word);
    if (!defined)
        return false;
    self->arg = clb_definition_arg(&self->session->profile, defined);
    self->source.has_value = self->arg.constant != CLB_VARIABLE;
    self->source.value = defined->integer;
    /* -cl-single-precision-constant makes M_PI a float too. */
    if (self->session->has_float_literals && clb_is_digit(*defined->expansion) &&
        defined->type.width == 0 && kind_of(self, defined->type) == CLB_KIND_FLOAT)
        read_number(self, text_of(defined->expansion));
    return true;
}

/* Cuts off a type in parentheses. */
static bool take_cast(const parser *self, span *rest)
{
    span after = *rest;
    span inside;
    clb_type type;
    if (!take_brackets(&after, "(", &inside) || is_empty(after))
        return false;
    const clb_text text = span_text(inside);
    const bool is_cast = clb_is_word(*after.at->text.data) ||
                         clb_type_parse(self->session->profile.tables, text.data, text.length,
                                        &type, NULL) == CLB_PARSED;
    *rest = is_cast ? after : *rest;
    return is_cast;
}

/* Cuts off a word, a literal or a pair of brackets. */
static bool take_term(span *rest)
{
    span inside;
    if (take_brackets(rest, "(", &inside) || take_brackets(rest, "{", &inside))
        return true;
    const bool is_term =
        !is_empty(*rest) && (clb_is_word(*rest->at->text.data) ||
                             (rest->at->text.length > 1 && strchr(".\"'", *rest->at->text.data)));
    rest->at += is_term;
    return is_term;
}

/* Cuts off all that a cast applies to: prefixes and further casts, a term, and its suffixes. */
static bool take_unary(const parser *self, span *tokens)
{
    span rest = *tokens;
    span inside;
    while (!is_empty(rest) && (take_cast(self, &rest) || take(&rest, "sizeof") ||
                               (strchr("-+~!&*", *rest.at->text.data) && rest.at++))) {
    }
    if (!take_term(&rest))
        return false;
    do {
        *tokens = rest;
    } while (take_brackets(&rest, "(", &inside) || take_brackets(&rest, "[", &inside) ||
             take(&rest, "++") || take(&rest, "--") ||
             ((take(&rest, ".") || take(&rest, "->")) && take_term(&rest)));
    return true;
}

/* Cuts off what follows a cast and leaves its type alone. `(float4)(1, 2, 3, 4)` is a literal and
 * no cast, so a `.xy` after it would change the type. An offset does not change a pointer's. */
static void take_operand(const parser *self, span *rest)
{
    span inside;
    span trial = *rest;
    if (self->arg.type.width == 0 || (self->arg.type.flags & CLB_POINTER) ||
        take_cast(self, &trial) || !take_brackets(rest, "(", &inside))
        take_unary(self, rest);
    for (trial = *rest; self->arg.type.flags & CLB_POINTER; *rest = trial) {
        const bool is_offset = take(&trial, "-") /* less a variable, it could be a ptrdiff_t */
                                   ? !is_empty(trial) && clb_is_digit(*trial.at->text.data)
                                   : take(&trial, "+") || take(&trial, "*");
        if (!is_offset || !take_unary(self, &trial))
            return;
    }
}

static bool read_cast(parser *self, span type, span operand)
{
    parser trial = *self;
    if (!read_type(self, type))
        return false;
    span rest = operand;
    take_operand(self, &rest);
    if (!refuse_leftover(self, rest))
        return false;
    /* An integer stays a constant, and so does a sampler that is made of one. */
    const clb_kind kind = kind_of(self, self->arg.type);
    trial.is_generic = true; /* so that an unknown word starts no search for spellings */
    if ((is_integer(self, self->arg.type) || kind == CLB_KIND_OPAQUE) &&
        read_operand(&trial, operand) && trial.source.has_value) {
        self->source.constants = trial.source.constants;
        set_value(self, (uint64_t)trial.source.value);
        return true;
    }
    for (const token *at = operand.at; at < operand.end; at++)
        note_constant(self, at->text);
    return true;
}

static bool read_signed(parser *self, span tokens)
{
    const bool is_negative = starts_with(tokens, "-");
    if (!read_operand(self, (span){tokens.at + 1, tokens.end}))
        return false;
    if (!clb_is_arithmetic_kind(kind_of(self, self->arg.type)))
        return refuse(self, "'%.*s' has a sign, but is no number", QUOTED(span_text(tokens)));
    self->arg.type = promoted(self, self->arg.type);
    if (self->source.has_value && is_negative)
        set_value(self, -(uint64_t)self->source.value);
    return true;
}

static bool read_term(parser *self, span tokens)
{
    const clb_text first = is_empty(tokens) ? text_of(" ") : tokens.at->text;
    const bool is_number = clb_is_digit(*first.data) ||
                           (*first.data == '.' && first.length > 1 && clb_is_digit(first.data[1]));
    if (tokens.end - tokens.at > 1 && tokens.at[1].partner &&
        (clb_text_is(first, "sizeof") || is_builtin(self->session, first)))
        return refuse_leftover(self, tokens);
    if (is_number && !read_number(self, first))
        return false;
    if (!is_number && !read_other_literal(self, first) && !read_constant(self, first))
        return read_type(self, tokens);
    self->has_expression = true;
    for (tokens.at++; *first.data == '"' && !is_empty(tokens) && *tokens.at->text.data == '"' &&
                      read_other_literal(self, tokens.at->text);)
        tokens.at++; /* adjacent strings are one */
    return !self->read.error && refuse_leftover(self, tokens);
}

static bool read_operand(parser *self, span tokens)
{
    const bool is_signed = starts_with(tokens, "-") || starts_with(tokens, "+");
    span inside;
    if (!is_signed && !take_brackets(&tokens, "(", &inside))
        return read_term(self, tokens);
    if (self->depth == MAX_NESTING)
        return refuse(self, "the expression is nested deeper than the limit of %d", MAX_NESTING);
    self->has_expression = true;
    self->depth++;
    const bool is_read = is_signed          ? read_signed(self, tokens)
                         : is_empty(tokens) ? read_expression(self, inside)
                                            : read_cast(self, inside, tokens);
    self->depth--;
    return is_read;
}

/* The wider type wins, and of two that are as wide, the unsigned one. */
static void join(parser *self, clb_arg left, const arg_source *known)
{
    clb_arg *right = &self->arg;
    left.type = promoted(self, left.type);
    right->type = promoted(self, right->type);
    const unsigned left_bits = bits_of(self, left.type);
    const unsigned right_bits = bits_of(self, right->type);
    if (left_bits > right_bits ||
        (left_bits == right_bits && kind_of(self, left.type) == CLB_KIND_UNSIGNED))
        right->type = left.type;
    if (right->constant != CLB_VARIABLE && left.constant != CLB_ZERO)
        right->constant = left.constant;
    self->source.has_value &= known->has_value;
    if (self->source.has_value)
        set_value(self, (uint64_t)known->value | (uint64_t)self->source.value);
}

bool read_expression(parser *self, span tokens)
{
    for (bool is_first = true; tokens.at; is_first = false) {
        const span operand = cut_item(&tokens, "|");
        if (is_first && !tokens.at)
            return read_operand(self, operand);
        const clb_arg left = self->arg;
        const arg_source known = self->source;
        if (is_empty(operand))
            return refuse(self, "'|' needs an integer on each side");
        if (!read_operand(self, operand))
            return false;
        if (!is_integer(self, self->arg.type))
            return refuse(self, "'|' joins integers, and '%.*s' is not one",
                          QUOTED(span_text(operand)));
        self->has_expression = true;
        if (!is_first)
            join(self, left, &known);
    }
    return true;
}
