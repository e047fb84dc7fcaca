/* The words of `instruction.operands` and `instruction.result`. docs/back-ends.md lists them. */
#include "spirv.h"

#include <stdlib.h>

enum { SIGN_EXTEND = 0x1000, ZERO_EXTEND = 0x2000, MAX_DIGITS = 9, MAX_WIDTH = 16 };

/* What the number that ends a word is. */
typedef enum { NUMBER_ABSENT, NUMBER_ARGUMENT, NUMBER_VALUE, NUMBER_WIDTH } number_role;

typedef struct {
    const char *stem;
    number_role role;
    clb_operand_kind kind;
    const char *base; /* NULL to keep the argument's */
    uint16_t argument, width;
} operand_word;

static const operand_word operand_words[] = {
    {"arg", NUMBER_ARGUMENT, CLB_OPERAND_ARGUMENT, NULL, 0, 0},
    {"widened", NUMBER_ARGUMENT, CLB_OPERAND_WIDENED, NULL, 0, CLB_AS_RETURNED},
    {"nonzero", NUMBER_ARGUMENT, CLB_OPERAND_NONZERO, "bool", 0, 0},
    {"negative", NUMBER_ARGUMENT, CLB_OPERAND_NEGATIVE, "bool", 0, 0},
    {"negated", NUMBER_ARGUMENT, CLB_OPERAND_NEGATED, NULL, 0, 0},
    {"loaded", NUMBER_ARGUMENT, CLB_OPERAND_LOADED, NULL, 0, 0},
    {"pair", NUMBER_ARGUMENT, CLB_OPERAND_GATHERED, NULL, 0, 2},
    {"triple", NUMBER_ARGUMENT, CLB_OPERAND_GATHERED, NULL, 0, 3},
    {"sampled", NUMBER_ARGUMENT, CLB_OPERAND_SAMPLED, NULL, 0, 0},
    {"converted", NUMBER_ARGUMENT, CLB_OPERAND_CONVERTED, NULL, 0, 0},
    {"scope", NUMBER_ARGUMENT, CLB_OPERAND_SCOPE, "uint", 0, 0},
    {"order", NUMBER_ARGUMENT, CLB_OPERAND_ORDER, "uint", 0, 0},
    {"fence", NUMBER_ARGUMENT, CLB_OPERAND_FENCE, "uint", 0, 0},
    {"uint", NUMBER_VALUE, CLB_OPERAND_CONSTANT, "uint", CLB_NO_ARGUMENT, 0},
    {"size", NUMBER_VALUE, CLB_OPERAND_CONSTANT, "size_t", CLB_NO_ARGUMENT, 0},
    {"literal", NUMBER_VALUE, CLB_OPERAND_LITERAL, NULL, CLB_NO_ARGUMENT, 0},
    {"float_zero", NUMBER_ABSENT, CLB_OPERAND_CONSTANT, "float", CLB_NO_ARGUMENT, 0},
    {"zero", NUMBER_ABSENT, CLB_OPERAND_CONSTANT, NULL, CLB_NO_ARGUMENT, 0},
    {"other", NUMBER_ABSENT, CLB_OPERAND_OTHER, NULL, CLB_NO_ARGUMENT, 0},
    {NULL, NUMBER_ABSENT, CLB_OPERAND_OTHER, NULL, 0, 0}};

/* A result of the kind OTHER is not compared on the way back. */
static const operand_word result_words[] = {
    {"", NUMBER_ABSENT, CLB_OPERAND_ARGUMENT, NULL, CLB_AS_RETURNED, 0},
    {"arg", NUMBER_ARGUMENT, CLB_OPERAND_ARGUMENT, NULL, 0, 0},
    {"bits", NUMBER_ARGUMENT, CLB_OPERAND_ARGUMENT, NULL, 0, 0},
    {"bool", NUMBER_ABSENT, CLB_OPERAND_NONZERO, "bool", CLB_AS_RETURNED, 0},
    {"elements", NUMBER_WIDTH, CLB_OPERAND_OTHER, NULL, CLB_AS_RETURNED, 0},
    {"other", NUMBER_ABSENT, CLB_OPERAND_OTHER, NULL, CLB_NO_ARGUMENT, 0},
    {NULL, NUMBER_ABSENT, CLB_OPERAND_OTHER, NULL, 0, 0}};

typedef struct {
    model *model;
    size_t overload;
    const node *origin;
} operand_reader;

const char *operand_stem(const clb_operand_record *operand)
{
    const operand_word *known = operand_words;
    while (known->kind != operand->kind || known->width != operand->width)
        known++;
    return known->stem;
}

static uint16_t base_named(const model *model, const char *name)
{
    const map_entry *entry = name ? map_find(&model->base_names, 0, text_of(name)) : NULL;
    return entry ? (uint16_t)entry->value : CLB_BASE_OTHER;
}

static void check_number(const operand_reader *reader, const operand_word *known, uint32_t number)
{
    model *model = reader->model;
    if (known->role == NUMBER_ARGUMENT && number >= param_count_of(model, reader->overload))
        report(model->job, CLB_CODE_FORM, reader->origin->at,
               "an overload of %.*s has no parameter %u" HINT "they count from 0",
               QUOTED(map_key(&model->names, model->overloads.items[reader->overload].name)),
               number);
    if (known->role == NUMBER_WIDTH && (number == 0 || number > MAX_WIDTH))
        report(model->job, CLB_CODE_FORM, reader->origin->at, "a result has 1 to %d elements",
               MAX_WIDTH);
}

/* Returns false if the word is not in the list. */
static bool read_listed(const operand_reader *reader, const operand_word *known, clb_text word,
                        clb_operand_record *read)
{
    const clb_text stem = text_without_number(word);
    const size_t digits = word.length - stem.length;
    while (known->stem &&
           (!clb_text_is(stem, known->stem) || (digits == 0) != (known->role == NUMBER_ABSENT)))
        known++;
    if (!known->stem || digits > MAX_DIGITS)
        return false;
    const uint32_t number = digits > 0 ? (uint32_t)strtoul(stem.data + stem.length, NULL, 10) : 0;
    check_number(reader, known, number);
    *read = (clb_operand_record){
        .base = base_named(reader->model, known->base),
        .kind = known->kind,
        .argument = known->role == NUMBER_ARGUMENT ? (uint16_t)number : known->argument,
        .width = known->role == NUMBER_WIDTH ? (uint16_t)number : known->width};
    read->value = read->alternative = known->role == NUMBER_VALUE ? number : 0;
    return true;
}

static clb_operand_record fixed_operand(const model *model, clb_operand_kind kind, uint32_t value,
                                        uint32_t alternative)
{
    const uint16_t base = kind == CLB_OPERAND_LITERAL ? CLB_BASE_OTHER : base_named(model, "uint");
    return (clb_operand_record){value, alternative, base, kind, CLB_NO_ARGUMENT, 0};
}

/* `scope`, `group_operation` and `rounding` stand for the facts with those names. */
static bool read_stated(const operand_reader *reader, clb_text word, clb_operand_record *read)
{
    const bool is_scope = clb_text_is(word, "scope");
    const bool is_rounding = clb_text_is(word, "rounding");
    if (!is_scope && !is_rounding && !clb_text_is(word, "group_operation"))
        return false;
    const field_index other = is_rounding ? FIELD_OP_ROUNDING : FIELD_OP_GROUP_OPERATION;
    const fact_value value =
        fact_value_of(reader->model, is_scope ? FIELD_OP_SCOPE : other, reader->overload);
    if (value.count == 0)
        report(reader->model->job, CLB_CODE_FORM, reader->origin->at,
               "the operand '%.*s' needs the instruction to have that key", QUOTED(word));
    else
        *read = fixed_operand(reader->model, is_scope ? CLB_OPERAND_CONSTANT : CLB_OPERAND_LITERAL,
                              *value.numbers, *value.numbers);
    return true;
}

/* The mask is that of the key `image_operands`. From SPIR-V 1.4 on, it may also give the texel's
 * sign. */
static bool read_image_operands(const operand_reader *reader, clb_text word,
                                clb_operand_record *read)
{
    model *model = reader->model;
    if (!clb_text_is(word, "image_operands"))
        return false;
    uint32_t mask = 0;
    const char *rest = fact_value_of(model, FIELD_OP_IMAGE_OPERANDS, reader->overload).text.data;
    while (*rest != '\0') {
        const clb_text part = clb_take_word(&rest);
        const clb_text name = format_text(model->job, "ImageOperands%.*s", WHOLE(part));
        const map_entry *bit = map_find(&model->spirv->operand_values, 0, name);
        if (!bit)
            report(model->job, CLB_CODE_UNKNOWN, reader->origin->at,
                   "'%.*s' has no number" HINT
                   "give it one under 'operands' in the section 'spirv'",
                   QUOTED(name));
        mask |= bit ? bit->value : 0;
    }
    const char *texel = fact_value_of(model, FIELD_IMAGE_TEXEL, reader->overload).text.data;
    const unsigned kind = model->bases.items[base_named(model, texel)].record.kind;
    const uint32_t sign =
        (kind == CLB_KIND_SIGNED ? SIGN_EXTEND : 0) | (kind == CLB_KIND_UNSIGNED ? ZERO_EXTEND : 0);
    *read = fixed_operand(model, CLB_OPERAND_LITERAL, mask, mask | sign);
    return true;
}

/* A name from the section `spirv`, or two joined by "_or_", of which a back end emits the first. */
static bool read_named(const operand_reader *reader, clb_text word, clb_operand_record *read)
{
    const map *values = &reader->model->spirv->operand_values;
    const char *copy = job_copy(reader->model->job, word).data;
    const char *joint = strstr(copy, "_or_");
    const map_entry *first = map_find(values, 0, joint ? text_between(copy, joint) : word);
    const map_entry *second = joint ? map_find(values, 0, text_of(joint + strlen("_or_"))) : first;
    if (!first || !second)
        return false;
    clb_operand_kind kind =
        text_starts_with(word, "Scope") ? CLB_OPERAND_CONSTANT : CLB_OPERAND_LITERAL;
    if (text_starts_with(word, "MemorySemantics"))
        kind = CLB_OPERAND_SEMANTICS;
    *read = fixed_operand(reader->model, kind, first->value, second->value);
    return true;
}

static void refuse_word(const operand_reader *reader, clb_text word, const char *hint)
{
    job *job = reader->model->job;
    report(job, CLB_CODE_UNKNOWN, node_place_of(job, reader->origin, word),
           "unknown word '%.*s'" HINT "%s", QUOTED(word), hint);
}

static void append_operand(const operand_reader *reader, clb_form_record *form,
                           clb_operand_record operand)
{
    job *job = reader->model->job;
    check_limit(job, reader->origin->at, ++form->count, CLB_MAX_OPERANDS, "operands");
    APPEND(job, reader->model->spirv->arrays.operands, operand);
}

static void read_operands(const operand_reader *reader, const char *rest, clb_form_record *form)
{
    unsigned next_argument = 0;
    while (*rest != '\0') {
        const clb_text word = clb_take_word(&rest);
        clb_operand_record read = {0};
        if (clb_text_is(word, "rest") && *rest == '\0') {
            form->flags |= CLB_FORM_VARIADIC;
            return;
        }
        if (!read_listed(reader, operand_words, word, &read) && !read_stated(reader, word, &read) &&
            !read_image_operands(reader, word, &read) && !read_named(reader, word, &read))
            refuse_word(reader, word, "an operand is written like arg0, uint1 or ScopeDevice");
        const bool is_argument = read.kind == CLB_OPERAND_ARGUMENT;
        if ((is_argument && read.argument < next_argument) || read.kind == CLB_OPERAND_NEGATED ||
            read.kind == CLB_OPERAND_CONVERTED || read.kind == CLB_OPERAND_LOADED)
            form->flags |= CLB_FORM_INDIRECT;
        next_argument = is_argument ? read.argument : next_argument;
        append_operand(reader, form, read);
    }
}

/* Without operands of its own, an instruction takes the arguments in order. The released key
 * `spirv` makes no such promise, and a built-in variable needs none. */
static void add_usual_operands(const operand_reader *reader, clb_form_record *form)
{
    const model *model = reader->model;
    if (fact_origin(model, FIELD_OP, reader->overload) ==
        fact_origin(model, FIELD_IMAGE_OP, reader->overload)) {
        form->flags |= CLB_FORM_UNDESCRIBED;
        return;
    }
    const size_t count = form->op == CLB_OP_LOAD ? 0 : param_count_of(model, reader->overload);
    for (size_t index = 0; index < count; index++)
        append_operand(reader, form, (clb_operand_record){.argument = (uint16_t)index});
}

bool add_operands(model *model, size_t overload, clb_form_record *form)
{
    spirv_arrays *arrays = &model->spirv->arrays;
    operand_reader reader = {model, overload, fact_origin(model, FIELD_OP_RESULT, overload)};
    const clb_text word = fact_value_of(model, FIELD_OP_RESULT, overload).text;
    clb_operand_record result = {0};
    if (!read_listed(&reader, result_words, word, &result))
        refuse_word(&reader, word, "a result is bool, other, or like arg0, bits0 or elements3");
    form->flags |= text_starts_with(word, "bits") ? CLB_FORM_AS_INTEGERS : 0;

    const node *origin = fact_origin(model, FIELD_OP_OPERANDS, overload);
    reader.origin = origin ? origin : fact_origin(model, FIELD_OP, overload);
    check_limit(model->job, reader.origin->at, arrays->operands.count, UINT16_MAX,
                "operands of different instructions");
    form->result = (uint16_t)arrays->operands.count;
    APPEND(model->job, arrays->operands, result);
    if (origin)
        read_operands(&reader, fact_value_of(model, FIELD_OP_OPERANDS, overload).text.data, form);
    else
        add_usual_operands(&reader, form);
    return model->job->status == JOB_OK;
}
