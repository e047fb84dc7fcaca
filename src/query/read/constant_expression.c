#include "read.h"

#include "clb/types/type.h"
#include "query/answer/answer.h"

typedef struct {
    const session *session;
    arg_source *source;
    const char *error;
    size_t depth;
    bool is_expression;
} reader;

static bool is_integer(const clb_tables *tables, clb_type type)
{
    return type.flags == 0 && type.width == 0 &&
           clb_is_integer_kind(clb_base_kind(tables, type.base));
}

/* C's integer promotions. */
static clb_type promoted(const clb_profile *profile, clb_type type)
{
    const clb_base_record *named = &clb_view_bases(profile->tables)[type.base];
    if (is_integer(profile->tables, type) && (named->bits < 32 || named->kind == CLB_KIND_ENUM))
        type.base = clb_base_find(profile->tables, "int", strlen("int"));
    return clb_type_canonical(profile, type);
}

/* The wider type wins, and of two that are as wide, the unsigned one. */
static clb_arg joined(const clb_profile *profile, clb_arg a, clb_arg b)
{
    const clb_base_record *bases = clb_view_bases(profile->tables);
    a.type = promoted(profile, a.type);
    b.type = promoted(profile, b.type);
    const clb_base_record *left = &bases[a.type.base];
    const clb_base_record *right = &bases[b.type.base];
    if (right->bits > left->bits || (right->bits == left->bits && right->kind == CLB_KIND_UNSIGNED))
        a.type = b.type;
    if (a.constant != CLB_VARIABLE && b.constant != CLB_ZERO)
        a.constant = b.constant;
    return a;
}

static bool read_constant(reader *self, clb_text name, clb_arg *arg)
{
    const session *session = self->session;
    clb_definition defined;
    const clb_status status = clb_definition_find(&session->profile, session->library.constants,
                                                  name.data, name.length, &defined);
    if (status == CLB_UNKNOWN || defined.type.base == CLB_BASE_OTHER)
        return false;
    if (status == CLB_DISABLED)
        APPEND(session->job, self->source->blocked, defined);
    self->is_expression = true;
    *arg = clb_definition_arg(&session->profile, &defined);
    if (session->has_float_literals && clb_is_digit(*defined.expansion) &&
        clb_base_kind(session->profile.tables, defined.type.base) == CLB_KIND_FLOAT)
        read_literal(session, text_of(defined.expansion), arg);
    return true;
}

static bool is_type(const session *session, clb_text text, clb_type *type)
{
    return clb_type_parse(session->profile.tables, text.data, text.length, type, NULL) ==
           CLB_PARSED;
}

static bool read_joined(reader *self, clb_text text, clb_arg *arg);

/* A type stands for a variable, and may come as a cast. */
static bool read_operand(reader *self, clb_text text, clb_arg *arg)
{
    const session *session = self->session;
    if (text.length == 0 || self->depth >= MAX_NESTING)
        return false;
    const literal_status literal = read_literal(session, text, arg);
    if (literal != NOT_A_LITERAL)
        return literal != LITERAL_MALFORMED;
    self->depth++;
    bool is_read = true;
    if (*text.data == '-' || *text.data == '+') {
        is_read = read_operand(self, text_trim(clb_slice(text.data + 1, text.length - 1)), arg);
        arg->type = promoted(&session->profile, arg->type);
    } else if (*text.data == '(') {
        const clb_text inside = inside_parentheses(text);
        is_read = read_joined(self, inside, arg) &&
                  (inside.length + 2 == text.length || is_type(session, inside, &(clb_type){0}));
    } else if (!read_constant(self, text, arg)) {
        *arg = (clb_arg){0};
        is_read = is_type(session, text, &arg->type);
    }
    self->depth--;
    return is_read;
}

static void refuse_operand(reader *self, clb_text operand, bool is_read)
{
    job *job = self->session->job;
    spelling near = spelling_of(operand);
    offer_constants(self->session, &near);
    const char *hint = is_read ? "" : spelling_hint(job, &near);
    if (self->error)
        return;
    self->error =
        operand.length == 0
            ? "'|' needs an integer on each side"
            : format_text(job, "'|' joins integers, and '%.*s' is %s%s%s", QUOTED(operand),
                          is_read ? "not one" : "no constant, number or type", AFTER_MESSAGE(hint))
                  .data;
}

static bool read_joined(reader *self, clb_text text, clb_arg *arg)
{
    const clb_profile *profile = &self->session->profile;
    for (size_t count = 0; text.data; count++) {
        const clb_text operand = cut_outermost(&text, '|');
        if (count == 0 && !text.data)
            return read_operand(self, operand, arg);
        self->is_expression = true;
        clb_arg next = {0};
        const bool is_read = read_operand(self, operand, &next);
        if (!is_read || !is_integer(profile->tables, next.type)) {
            refuse_operand(self, operand, is_read);
            return false;
        }
        *arg = count == 0 ? next : joined(profile, *arg, next);
    }
    return true;
}

bool read_constant_expression(const session *session, clb_text text, clb_arg *arg,
                              arg_source *source, const char **error)
{
    reader self = {.session = session, .source = source};
    const bool is_read = read_joined(&self, text, arg);
    *error = self.error;
    return self.error || (is_read && self.is_expression);
}
