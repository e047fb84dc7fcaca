/* From phrases to the flat steps that the writer follows. Each defined word is replaced by its
 * meaning, and a step that is written twice is made once. */
#include "spirv.h"

typedef struct {
    clb_token_kind kind;
    uint32_t value;
} token;

typedef struct {
    token items[CLB_MAX_STEP_OPERANDS];
    size_t count;
} token_list;

typedef enum { GIVES_NOTHING, GIVES_VALUE, GIVES_TYPE } yield;

/* A defined word whose meaning is being expanded. */
typedef struct binding {
    const phrase *defined;
    const token_list *operands;
    const struct binding *caller; /* the word whose meaning has this one */
    const struct binding
        *owner; /* the word whose meaning defines this one, and lends its operands */
} binding;

typedef struct {
    const phrase *defined;
    const binding *owner;
} local_definition;

typedef struct {
    model *model;
    spirv_arrays *arrays;
    step_request request;
    VECTOR(local_definition) definitions; /* those among the steps, which hide the section's */
    struct {
        size_t start, length;
        yield gives;
        bool can_be_shared;
    } steps[CLB_MAX_STEPS];
    size_t count, depth;
    bool has_failed;
} expander;

#define HELPER_ROW(id, word, operands, gives) {#word, operands, GIVES_##gives},
static const struct {
    const char *word;
    size_t operands;
    yield gives;
} helpers[] = {CLB_HELPERS(HELPER_ROW)};

static void fail(expander *self, const phrase *at, const char *problem, const char *hint)
{
    job *job = self->model->job;
    if (!self->has_failed && self->request.is_strict)
        report(job, CLB_CODE_FORM, node_place_of(job, at->origin, at->word), "'%.*s' %s" HINT "%s",
               QUOTED(at->word), problem, hint);
    self->has_failed = true;
}

static void add_token(expander *self, const phrase *at, token_list *list, clb_token_kind kind,
                      uint32_t value)
{
    check_limit(self->model->job, at->origin->at, list->count + 1, CLB_MAX_STEP_OPERANDS,
                "operands of a step");
    list->items[list->count++] = (token){kind, value};
}

static yield yield_of(const expander *self, token operand)
{
    if (operand.kind == CLB_TOKEN_STEP)
        return self->steps[operand.value].gives;
    const bool is_type = operand.kind == CLB_TOKEN_TYPE || operand.kind == CLB_TOKEN_RETURNED ||
                         (operand.kind == CLB_TOKEN_ARGUMENT && self->request.is_trial);
    return is_type ? GIVES_TYPE : GIVES_VALUE;
}

static void pack_token(expander *self, token added)
{
    APPEND(self->model->job, self->arrays->token_kinds, (uint8_t)added.kind);
    APPEND(self->model->job, self->arrays->token_values, added.value);
}

static bool are_same_tokens(const spirv_arrays *arrays, size_t a, size_t b, size_t length)
{
    return memcmp(arrays->token_kinds.items + a, arrays->token_kinds.items + b, length) == 0 &&
           memcmp(arrays->token_values.items + a, arrays->token_values.items + b,
                  length * sizeof(uint32_t)) == 0;
}

/* Returns the step's number. */
static uint32_t add_step(expander *self, const phrase *at, token head, const token_list *operands,
                         yield gives, bool can_be_shared)
{
    spirv_arrays *arrays = self->arrays;
    const size_t start = arrays->token_kinds.count;
    const size_t length = 1 + operands->count;
    pack_token(self, head);
    for (size_t index = 0; index < operands->count; index++)
        pack_token(self, operands->items[index]);
    for (uint32_t step = 0; step < self->count; step++) {
        if (self->steps[step].can_be_shared && self->steps[step].length == length &&
            are_same_tokens(arrays, self->steps[step].start, start, length)) {
            arrays->token_kinds.count = arrays->token_values.count = start;
            return step;
        }
    }
    check_limit(self->model->job, at->origin->at, self->count + 1, CLB_MAX_STEPS,
                "steps of a call");
    self->steps[self->count].start = start;
    self->steps[self->count].length = length;
    self->steps[self->count].gives = gives;
    self->steps[self->count].can_be_shared = can_be_shared;
    return (uint32_t)self->count++;
}

static uint32_t add_helper(expander *self, const phrase *at, clb_helper helper,
                           const token_list *operands)
{
    const yield gives = helpers[helper].gives;
    return add_step(self, at, (token){CLB_TOKEN_HELPER, helper}, operands, gives,
                    gives != GIVES_NOTHING);
}

static void expand(expander *self, const phrase *at, const binding *bound, token_list *out);

/* Only an instruction may take `rest`, as its last operand. */
static void check_operands(expander *self, const phrase *at, const token_list *operands, bool is_op)
{
    for (size_t index = 0; index < operands->count; index++) {
        if (yield_of(self, operands->items[index]) == GIVES_NOTHING)
            fail(self, at, "has an operand that gives no result",
                 "an instruction has one if its first operand is a type");
        if (operands->items[index].kind == CLB_TOKEN_REST &&
            (!is_op || index + 1 < operands->count))
            fail(self, at, "cannot take 'rest' there", "it ends the operands of an instruction");
    }
}

/* The last item that is no definition gives the value. */
static void expand_items(expander *self, const phrase *item, const binding *bound, token_list *out)
{
    const size_t start = out->count;
    for (; item && !self->has_failed; item = item->next) {
        if (item->meaning) {
            APPEND(self->model->job, self->definitions, (local_definition){item, bound});
            continue;
        }
        out->count = start;
        expand(self, item, bound, out);
    }
}

/* What the guarded steps make does not exist on the other way, so no later step may share it. */
static void expand_unless(expander *self, const phrase *at, const binding *bound, token_list *out)
{
    token_list operands = {.count = 0};
    if (at->operands && at->operands->next)
        expand(self, at->operands, bound, &operands);
    check_operands(self, at, &operands, false);
    if (operands.count != 1) {
        fail(self, at, "takes a condition and then steps", "");
        return;
    }
    const uint32_t opening = add_helper(self, at, CLB_HELPER_UNLESS, &operands);
    expand_items(self, at->operands->next, bound, &operands);
    for (size_t step = opening; step < self->count; step++)
        self->steps[step].can_be_shared = false;
    operands = (token_list){{{CLB_TOKEN_STEP, opening}}, 1};
    add_token(self, at, out, CLB_TOKEN_STEP, add_helper(self, at, CLB_HELPER_END, &operands));
}

static bool is_being_expanded(const phrase *defined, const binding *bound)
{
    while (bound && bound->defined != defined)
        bound = bound->caller;
    return bound != NULL;
}

/* Inside its own definition, a word means what it did before. */
static local_definition definition_of(const expander *self, clb_text word, const binding *bound)
{
    self->model->job->work += self->definitions.count;
    for (size_t index = self->definitions.count; index-- > 0;) {
        const local_definition known = self->definitions.items[index];
        if (clb_same_text(known.defined->word, word) && !is_being_expanded(known.defined, bound))
            return known;
    }
    const phrase *defined = section_definition(self->model, word);
    return (local_definition){is_being_expanded(defined, bound) ? NULL : defined, NULL};
}

static void expand_defined(expander *self, const phrase *at, const binding *bound, token_list *out)
{
    size_t count = 0;
    for (const phrase *param = bound->defined->operands; param; param = param->next)
        count++;
    const size_t outer_definitions = self->definitions.count;
    if (count == bound->operands->count)
        expand_items(self, bound->defined->meaning, bound, out);
    else
        fail(self, at, "has another number of operands where it is defined", "");
    self->definitions.count = outer_definitions;
}

static void expand_op(expander *self, const phrase *at, uint32_t op, const token_list *operands,
                      token_list *out)
{
    token head = {CLB_TOKEN_OP, spirv_number(self->model, at->origin, op)};
    const bool is_typed = operands->count > 0 && yield_of(self, operands->items[0]) == GIVES_TYPE;
    yield gives = is_typed ? GIVES_VALUE : GIVES_NOTHING;
    if (text_starts_with(at->word, "OpType")) {
        head.kind = CLB_TOKEN_TYPE_OP;
        gives = GIVES_TYPE;
    } else if (is_typed && text_starts_with(at->word, "OpConstant")) {
        head.kind = CLB_TOKEN_CONSTANT_OP;
    }
    add_token(self, at, out, CLB_TOKEN_STEP,
              add_step(self, at, head, operands, gives,
                       gives != GIVES_NOTHING || clb_text_is(at->word, "OpDecorate")));
}

static void expand_helper(expander *self, const phrase *at, clb_helper helper,
                          const token_list *operands, token_list *out)
{
    const size_t wanted = helpers[helper].operands;
    if (helper == CLB_HELPER_PICK ? operands->count < wanted || operands->count % 2 != 0
                                  : operands->count != wanted)
        fail(self, at, "has the wrong number of operands", "");
    else if (helper == CLB_HELPER_LITERAL && operands->items[0].kind == CLB_TOKEN_NUMBER)
        add_token(self, at, out, CLB_TOKEN_LITERAL, operands->items[0].value);
    else
        add_token(self, at, out, CLB_TOKEN_STEP, add_helper(self, at, helper, operands));
}

static void add_argument(expander *self, const phrase *at, uint32_t index, token_list *out)
{
    if (index >= self->request.argument_count && !self->request.is_trial)
        fail(self, at, "asks for an argument that the call lacks", "they count from 0");
    add_token(self, at, out, CLB_TOKEN_ARGUMENT, index);
}

/* A number, a version, or the name of an operand, a capability or one of OpenCL C's constants. */
static bool find_number(const model *model, clb_text word, uint32_t *number)
{
    if (clb_is_digit(*word.data) || *word.data == '-')
        return read_spirv_version(word, number) || read_step_number(word, number);
    const map_entry *named = map_find(&model->spirv->operand_values, 0, word);
    named = named ? named : map_find(&model->facts.enumerations[FIELD_CAPABILITIES], 0, word);
    const definition *constant = named ? NULL : mentioned_definition(model, word);
    if (named)
        *number = named->value;
    else if (constant)
        *number = (uint32_t)constant->defined.integer;
    return named || (constant && constant->defined.constant != CLB_VARIABLE);
}

/* Returns false if the word is none of the things that take no operands. */
static bool expand_plain(expander *self, const phrase *at, token_list *out)
{
    const clb_text word = at->word;
    uint32_t number = 0;
    clb_type type;
    if (text_starts_with(word, "arg") &&
        read_step_number(clb_slice(word.data + 3, word.length - 3), &number))
        add_argument(self, at, number, out);
    else if (clb_text_is(word, "returned"))
        add_token(self, at, out, CLB_TOKEN_RETURNED, 0);
    else if (clb_text_is(word, "rest"))
        add_token(self, at, out, CLB_TOKEN_REST, 0);
    else if (find_number(self->model, word, &number))
        add_token(self, at, out, CLB_TOKEN_NUMBER, number);
    else if (clb_type_parse(self->model->base_tables, word.data, word.length, &type, NULL) ==
             CLB_PARSED)
        add_token(self, at, out, CLB_TOKEN_TYPE, type.base | (uint32_t)type.width << 16);
    else
        return false;
    return true;
}

static void refuse_unknown(expander *self, const phrase *at)
{
    model *model = self->model;
    spelling near = spelling_of(at->word);
    if (self->request.is_strict) {
        offer_keys(&near, &model->spirv->definition_names);
        offer_keys(&near, &model->spirv->operand_values);
        offer_keys(&near, &model->facts.enumerations[FIELD_OP]);
    }
    fail(self, at, "is no word of the steps", spelling_hint(model->job, &near));
}

static void expand_word(expander *self, const phrase *at, const binding *bound,
                        const token_list *operands, token_list *out)
{
    /* A type's own definition makes its constants, and leaves its name a type. */
    const local_definition known = definition_of(self, at->word, bound);
    if (known.defined && (operands->count > 0 || !known.defined->operands)) {
        expand_defined(self, at, &(binding){known.defined, operands, bound, known.owner}, out);
        return;
    }
    const map_entry *op = text_starts_with(at->word, "Op")
                              ? map_find(&self->model->facts.enumerations[FIELD_OP], 0, at->word)
                              : NULL;
    check_operands(self, at, operands, op != NULL);
    if (op) {
        expand_op(self, at, op->value, operands, out);
        return;
    }
    if (!at->operands && expand_plain(self, at, out))
        return;
    for (clb_helper helper = 0; helper < CLB_HELPER_UNLESS; helper++) {
        if (clb_text_is(at->word, helpers[helper].word)) {
            expand_helper(self, at, helper, operands, out);
            return;
        }
    }
    if (clb_text_is(at->word, "after") && operands->count == 1 &&
        operands->items[0].kind == CLB_TOKEN_ARGUMENT)
        add_argument(self, at, operands->items[0].value + 1, out);
    else
        refuse_unknown(self, at);
}

static const token *parameter_named(clb_text word, const binding *bound)
{
    for (; bound; bound = bound->owner) {
        const token *operand = bound->operands->items;
        for (const phrase *param = bound->defined->operands; param;
             param = param->next, operand++) {
            if (clb_same_text(param->word, word))
                return operand;
        }
    }
    return NULL;
}

static void expand(expander *self, const phrase *at, const binding *bound, token_list *out)
{
    spend(self->model->job, at->origin->at, 8);
    check_limit(self->model->job, at->origin->at, ++self->depth, MAX_STEP_DEPTH, "levels of steps");
    const token *operand = at->operands ? NULL : parameter_named(at->word, bound);
    if (operand) {
        add_token(self, at, out, operand->kind, operand->value);
    } else if (clb_text_is(at->word, "unless")) {
        expand_unless(self, at, bound, out);
    } else {
        token_list operands;
        operands.count = 0;
        for (const phrase *next = at->operands; next && !self->has_failed; next = next->next)
            expand(self, next, bound, &operands);
        if (!self->has_failed)
            expand_word(self, at, bound, &operands, out);
    }
    self->depth--;
}

uint32_t add_steps(model *model, step_request request)
{
    expander self = {.model = model, .arrays = &model->spirv->arrays, .request = request};
    if (self.arrays->token_kinds.count == 0) /* so that no steps start at 0 */
        pack_token(&self, (token){CLB_TOKEN_END, 0});
    const size_t start = self.arrays->token_kinds.count;
    token_list result = {.count = 0};
    expand_items(&self, request.derived, NULL, &result);
    if (request.written) {
        result.count = 0;
        expand_items(&self, request.written, NULL, &result);
    }
    const phrase *whole = request.written ? request.written : request.derived;
    if (request.has_result &&
        (result.count != 1 || yield_of(&self, result.items[0]) != GIVES_VALUE ||
         result.items[0].kind == CLB_TOKEN_REST))
        fail(&self, whole, "starts steps that give no value", "the last step must be the result");
    if (self.has_failed || request.is_trial) {
        self.arrays->token_kinds.count = self.arrays->token_values.count = start;
        return 0;
    }
    if (request.has_result)
        add_helper(&self, whole, CLB_HELPER_RESULT, &result);
    pack_token(&self, (token){CLB_TOKEN_END, 0});
    return (uint32_t)start;
}
