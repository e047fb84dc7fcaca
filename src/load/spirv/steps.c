/* An overload's steps. Its instruction is written out as the definitions of `instruction`
 * and `result_type`, and the fact `steps` follows them, or else the usual steps do. */
#include "clb/spirv/forms.h"
#include "load/annotate/annotate.h"
#include "spirv.h"

#include <stdlib.h>

bool read_spirv_version(clb_text word, uint32_t *version)
{
    if (word.length != 3 || word.data[0] != '1' || word.data[1] != '.' ||
        !clb_is_digit(word.data[2]))
        return false;
    *version = 0x10000U | (uint32_t)(word.data[2] - '0') << 8;
    return true;
}

/* The word is followed by a character that is no part of a number. */
bool read_step_number(clb_text word, uint32_t *number)
{
    char *end = NULL;
    const bool is_hexadecimal = text_starts_with(word, "0x");
    const long long value = strtoll(word.data, &end, is_hexadecimal ? 16 : 10);
    *number = (uint32_t)value;
    return word.length > 0 && end == word.data + word.length && value >= INT32_MIN &&
           value <= INT32_MAX;
}

typedef struct {
    model *model;
    size_t overload;
    const clb_form_record *form;
    buffer text;
    uint32_t argument_count; /* an operand `other` is one more argument */
} speller;

static void put(speller *self, const char *before, size_t number, const char *after)
{
    buffer_put(self->model->job, &self->text, before);
    buffer_put_number(self->model->job, &self->text, number);
    buffer_put(self->model->job, &self->text, after);
}

static void put_text(speller *self, const char *text)
{
    buffer_put(self->model->job, &self->text, text);
}

/* An alternative is for OpenCL 1.2's environment, but that of a mask tells the texel's sign. */
static void put_value(speller *self, const clb_operand_record *operand)
{
    if (operand->value == operand->alternative) {
        put(self, "", operand->value, "");
        return;
    }
    put(self, operand->kind == CLB_OPERAND_LITERAL ? "signed_mask(" : "either(", operand->value,
        ", ");
    put(self, "", operand->alternative, ")");
}

/* Image operands that have none of their own end the instruction. */
static bool is_image_mask(const speller *self, const clb_operand_record *operand)
{
    const clb_form_record *form = self->form;
    return operand == &self->model->spirv->arrays.operands.items[form->result + form->count] &&
           text_ends_with(fact_value_of(self->model, FIELD_OP_OPERANDS, self->overload).text,
                          "image_operands");
}

static void put_operand(speller *self, const clb_operand_record *operand)
{
    if (operand->kind == CLB_OPERAND_ARGUMENT) {
        put(self, "arg", operand->argument, "");
    } else if (operand->kind == CLB_OPERAND_OTHER) {
        put(self, "arg", self->argument_count++, "");
    } else if (operand->kind <= CLB_OPERAND_FENCE) {
        put_text(self, operand_stem(operand));
        put(self, "(arg", operand->argument, ")");
    } else if (operand->kind != CLB_OPERAND_CONSTANT) {
        const char *literal = is_image_mask(self, operand) ? "mask(" : "literal(";
        put_text(self, operand->kind == CLB_OPERAND_LITERAL ? literal : "semantics(");
        put_value(self, operand);
        put_text(self, ")");
    } else if (operand->base == CLB_BASE_OTHER) {
        put_text(self, "zero");
    } else if (clb_text_is(self->model->bases.items[operand->base].name, "uint")) {
        put_value(self, operand);
    } else {
        buffer_printf(self->model->job, &self->text, "constant(%.*s, %u)",
                      WHOLE(self->model->bases.items[operand->base].name), operand->value);
    }
}

static void put_result_type(speller *self, const clb_operand_record *result)
{
    if (result->argument == CLB_NO_ARGUMENT)
        return;
    put_text(self, "result_type = ");
    if (result->argument != CLB_AS_RETURNED)
        put(self, self->form->flags & CLB_FORM_AS_INTEGERS ? "integers(arg" : "type(arg",
            result->argument, ")");
    else if (result->width > 1)
        put(self, "like(returned, uint", result->width, ")");
    else
        put_text(self, result->kind == CLB_OPERAND_NONZERO ? "like(bool, returned)" : "returned");
    put_text(self, "; ");
}

static void put_operands(speller *self, const clb_operand_record *result, bool has_result)
{
    const clb_form_record *form = self->form;
    const bool as_integers = (form->flags & CLB_FORM_AS_INTEGERS) != 0;
    const size_t start = self->text.count;
    if (form->op == CLB_OP_EXT_INST)
        put(self, ", result_type, std, literal(", form->variant, ")");
    else if (form->op == CLB_OP_LOAD)
        put(self, ", result_type, variable(result_type, ", form->variant, ")");
    else if (has_result)
        put_text(self, ", result_type");
    for (size_t index = 1; index <= form->count; index++) {
        const bool is_cast = as_integers && result[index].kind < CLB_OPERAND_SCOPE;
        put_text(self, is_cast ? ", bits(" : ", ");
        put_operand(self, &result[index]);
        put_text(self, is_cast ? ")" : "");
    }
    put_text(self, form->flags & CLB_FORM_VARIADIC ? ", rest" : "");
    if (self->text.count > start) {
        self->text.items[start] = '(';
        put_text(self, ")");
    }
}

static void put_instruction(speller *self, bool has_result)
{
    const clb_form_record *form = self->form;
    const clb_operand_record *result = &self->model->spirv->arrays.operands.items[form->result];
    put_result_type(self, result);
    put_text(self, "instruction = ");
    put_text(self, form->flags & CLB_FORM_ROUNDED ? "rounded(" : "");
    put_text(self, form->flags & CLB_FORM_SATURATED ? "saturated(" : "");
    put_text(self, fact_value_of(self->model, FIELD_OP, self->overload).text.data);
    put_operands(self, result, has_result);
    put_text(self, form->flags & CLB_FORM_SATURATED ? ")" : "");
    if (form->flags & CLB_FORM_ROUNDED)
        put(self, ", ", form->rounding, ")");
    put_text(self, "; ");
}

/* Returns false if the instruction's result is not the call's, and nothing tells how to make it so.
 */
static bool put_usual_steps(speller *self)
{
    const clb_form_record *form = self->form;
    const clb_operand_record *result = &self->model->spirv->arrays.operands.items[form->result];
    if (form->flags & CLB_FORM_COMPONENT)
        put(self, "component(instruction, ", form->component, ")");
    else if (result->kind == CLB_OPERAND_NONZERO)
        put_text(self, "truth(instruction)");
    else if (result->kind == CLB_OPERAND_ARGUMENT && result->argument == CLB_AS_RETURNED)
        put_text(self, "instruction");
    else
        return false;
    return true;
}

static uint32_t add_overload_steps(model *model, size_t overload, const clb_form_record *form)
{
    const node *own = fact_origin(model, FIELD_STEPS, overload);
    const node *op = fact_origin(model, FIELD_OP, overload);
    const bool is_described = !(form->flags & CLB_FORM_UNDESCRIBED);
    /* A library that defines no word is from before the steps, and its instructions are not all. */
    if (!own && (!is_described || model->spirv->definitions.count == 0))
        return 0;
    speller self = {model, overload, form, {0}, param_count_of(model, overload)};
    step_request request = {.has_result = !returns_void(model, overload),
                            .is_strict =
                                own && (!op || own->at.source->unit >= op->at.source->unit)};
    if (fact_origin(model, FIELD_OP_VERSION, overload))
        buffer_printf(model->job, &self.text, "needs(%s); ",
                      fact_value_of(model, FIELD_OP_VERSION, overload).text.data);
    if (is_described)
        put_instruction(&self, request.has_result);
    if (!own && !put_usual_steps(&self))
        return 0;
    request.argument_count = self.argument_count;
    if (self.text.count > 0)
        request.derived = read_phrases(model, op, self.text.items);
    if (own)
        request.written =
            read_phrases(model, own, fact_value_of(model, FIELD_STEPS, overload).text.data);
    return (own ? request.written : request.derived) == NULL ? 0 : add_steps(model, request);
}

/* Forms are numbered in the order of their first overloads. */
static void add_form_steps(model *model, bool are_written)
{
    spirv_arrays *arrays = &model->spirv->arrays;
    for (size_t index = 0, form = 1; form < arrays->forms.count; index++) {
        if (model->spirv->overload_forms[index] != form)
            continue;
        if ((fact_origin(model, FIELD_STEPS, index) != NULL) == are_written)
            arrays->first_tokens.items[form] =
                add_overload_steps(model, index, &arrays->forms.items[form]);
        form++;
    }
}

void add_usual_steps(model *model)
{
    add_form_steps(model, false);
}

static const phrase *use_of(model *model, const phrase *defined)
{
    buffer use = {0};
    buffer_printf(model->job, &use, "instruction = arg0; result_type = returned; %.*s",
                  WHOLE(defined->word));
    for (const phrase *param = defined->operands; param; param = param->next)
        buffer_put(model->job, &use, param == defined->operands ? "(arg0" : ", arg0");
    buffer_put(model->job, &use, defined->operands ? ")" : "");
    return read_phrases(model, defined->origin, use.items);
}

/* A definition that has the name of an opaque type makes its constants. */
void add_written_steps(model *model)
{
    spirv_store *store = model->spirv;
    for (size_t index = 0; index < store->definition_names.entries.count; index++) {
        const phrase *defined = section_definition(model, map_key(&store->definition_names, index));
        const map_entry *type = map_find(&model->base_names, 0, defined->word);
        const bool is_maker =
            type && model->bases.items[type->value].record.kind == CLB_KIND_OPAQUE;
        const uint32_t first = add_steps(model, (step_request){.written = use_of(model, defined),
                                                               .argument_count = 1,
                                                               .has_result = is_maker,
                                                               .is_strict = true,
                                                               .is_trial = !is_maker});
        if (is_maker)
            APPEND(model->job, store->arrays.constant_makers,
                   (clb_maker_record){type->value, first});
    }
    add_form_steps(model, true);
}
