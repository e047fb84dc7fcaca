/* Writing a call: checking it, giving its arguments their types, and declaring what it needs. */
#include "write.h"

const char *clb_write_status_text(clb_write_status status)
{
    static const char texts[][48] = {"it is written",
                                     "a buffer is too small",
                                     "no SPIR-V is defined for it",
                                     "it takes a block",
                                     "an argument is missing, or is one too many",
                                     "an argument must be a constant",
                                     "it has a type that only the caller can give",
                                     "it needs a later version of SPIR-V"};
    return (size_t)status < sizeof texts / sizeof *texts ? texts[status] : NULL;
}

static void clb_start_run(clb_run *run, clb_spirv_writer *writer, const clb_spirv_value *args,
                          size_t count)
{
    run->writer = writer;
    run->status = CLB_WRITTEN;
    run->args = args;
    run->count = run->fixed_count = count;
    run->param_count = 0;
    run->uint_type = clb_private_scalar_type(writer, CLB_OP_TYPE_INT, 32);
    run->returned = clb_item_of(CLB_ROLE_TYPE, run->uint_type);
    run->result = clb_item_of(CLB_ROLE_VALUE, run->uint_type);
}

uint32_t clb_spirv_constant_id(clb_spirv_writer *writer, clb_type type, uint64_t bits)
{
    if (!clb_has_objects(writer))
        return 0;
    type = clb_type_canonical(writer->opaque.profile, type);
    const uint32_t first = clb_first_maker_token(writer->opaque.objects->spirv, type);
    if (first == 0)
        return clb_private_plain_constant(writer, type, 0, bits);
    const clb_spirv_value number = {0, 0, {CLB_BASE_OTHER, 0, 0, 0, 0, 0}, bits, true, {0}};
    clb_run run;
    clb_start_run(&run, writer, &number, 1);
    run.returned.type = type;
    clb_private_follow(&run, first);
    return run.status == CLB_WRITTEN ? clb_private_word_for(&run, run.result) : 0;
}

static bool clb_is_placeholder(const clb_tables *tables, clb_type type)
{
    return clb_view_bases(tables)[type.base].kind == CLB_KIND_PLACEHOLDER;
}

/* A placeholder takes its argument's type, and a placeholder in the result takes the same. */
static void clb_type_arguments(clb_run *run, const clb_spirv_call *call, size_t param_count)
{
    const clb_profile *profile = run->writer->opaque.profile;
    const clb_tables *tables = profile->tables;
    clb_type returned = clb_view_types(tables)[clb_return_index(tables, call->overload)];
    for (size_t index = 0; index < param_count; index++) {
        const clb_spirv_value *given = &call->args[index];
        clb_type type = clb_param_of(tables, call->overload.opaque, index);
        if (clb_is_placeholder(tables, type)) {
            const clb_type own = *clb_checked(tables, &given->type);
            type.base = own.base;
            type.width = own.width;
            returned.width = clb_is_placeholder(tables, returned) ? own.width : returned.width;
            returned.base = clb_is_placeholder(tables, returned) ? own.base : returned.base;
        }
        const clb_item param = {given->id,   given->type_id,     clb_type_canonical(profile, type),
                                given->bits, given->is_constant, CLB_ROLE_VALUE};
        run->params[index] = param;
        if (param.type.base != type.base) /* the facts cannot tell what a size_t needs */
            clb_private_type_capabilities(run->writer, param.type, false);
        if (param.id == 0 && param.is_constant &&
            clb_base_kind(tables, type.base) == CLB_KIND_OPAQUE)
            run->params[index].id = clb_spirv_constant_id(run->writer, type, param.bits);
    }
    run->param_count = param_count;
    run->returned.type = clb_type_canonical(profile, returned);
    run->returned.type_id = call->result_type;
}

/* A pointer that must be constant, as a format is, has no bits to give. */
static bool clb_lacks_constant(const clb_objects *objects, const clb_tables *tables,
                               const clb_spirv_call *call)
{
    const clb_value fixed =
        clb_fact(tables, objects->calls, call->overload, CLB_FACT_CONSTANT_PARAMS);
    for (size_t at = 0; at < fixed.count; at++) {
        if (!call->args[fixed.numbers[at]].is_constant &&
            !clb_is_pointer(clb_param_of(tables, call->overload.opaque, fixed.numbers[at])))
            return true;
    }
    return false;
}

static void clb_declare_instruction_needs(clb_spirv_writer *writer, clb_overload overload)
{
    const clb_tables *tables = writer->opaque.profile->tables;
    const clb_facts *facts = writer->opaque.objects->instructions;
    const clb_value capabilities = clb_fact(tables, facts, overload, CLB_FACT_CAPABILITIES);
    for (size_t at = 0; at < capabilities.count; at++)
        clb_declare_capability(writer, capabilities.numbers[at]);
    for (const char *rest = clb_fact(tables, facts, overload, CLB_FACT_EXTENSIONS).text;
         *rest != '\0';)
        clb_private_declare_named(writer, CLB_OP_EXTENSION, clb_take_word(&rest));
}

static void clb_run_call(clb_run *run, const clb_spirv_call *call)
{
    enum { MAX_ARGUMENTS = 255 }; /* SPIR-V's limit */
    const clb_objects *objects = run->writer->opaque.objects;
    const clb_tables *tables = run->writer->opaque.profile->tables;
    const clb_traits_record traits = clb_traits_of(tables, call->overload.opaque);
    const clb_form_record *form = clb_form_for(tables, objects->spirv, call->overload);
    const uint32_t first = clb_first_token(objects->spirv, form);
    run->fixed_count = traits.param_count;
    for (size_t index = 1; index <= form->count; index++)
        run->fixed_count += clb_result_of(objects->spirv, form)[index].kind == CLB_OPERAND_OTHER;
    const size_t most = traits.bits & CLB_TRAIT_VARIADIC ? (size_t)MAX_ARGUMENTS : run->fixed_count;

    if ((traits.bits & CLB_TRAIT_GENERIC) &&
        clb_lists_word(clb_fact(tables, objects->calls, call->overload, CLB_FACT_CHECK).text,
                       clb_text_of("block")))
        run->status = CLB_WRITE_BLOCK;
    else if (first == 0)
        run->status = CLB_WRITE_UNMAPPED;
    else if (call->count < run->fixed_count || call->count > most)
        run->status = CLB_WRITE_BAD_ARGUMENTS;
    else if (clb_lacks_constant(objects, tables, call))
        run->status = CLB_WRITE_NEEDS_CONSTANT;
    if (run->status != CLB_WRITTEN)
        return;
    clb_type_arguments(run, call, traits.param_count);
    clb_private_follow(run, first);
}

clb_write_status clb_spirv_write_call(clb_spirv_writer *writer, const clb_spirv_call *call,
                                      clb_spirv_value *result)
{
    if (!clb_has_objects(writer))
        return CLB_WRITE_UNMAPPED;
    const size_t code = writer->parts[CLB_PART_CODE].count;
    const size_t decorations = writer->parts[CLB_PART_DECORATIONS].count;
    const size_t variables = writer->parts[CLB_PART_INTERFACE].count;
    const uint32_t least_version = writer->least_version;
    const uint32_t label = writer->label;
    clb_run run;
    clb_start_run(&run, writer, call->args, call->count);
    clb_run_call(&run, call);
    const clb_type type = run.returned.type;
    const bool is_void = type.flags == 0 &&
                         clb_base_kind(writer->opaque.profile->tables, type.base) == CLB_KIND_VOID;
    const uint32_t id =
        run.status != CLB_WRITTEN || is_void ? 0 : clb_private_word_for(&run, run.result);
    if (run.status != CLB_WRITTEN) {
        writer->parts[CLB_PART_CODE].count = code;
        if (writer->parts[CLB_PART_INTERFACE].count == variables) /* which keep theirs */
            writer->parts[CLB_PART_DECORATIONS].count = decorations;
        writer->least_version = least_version;
        writer->label = label;
        return run.status;
    }
    clb_declare_instruction_needs(writer, call->overload);
    const clb_spirv_value made = {
        id, call->result_type, type, run.result.bits, run.result.is_constant, {0}};
    if (result)
        *result = made;
    return clb_private_is_full(writer) ? CLB_WRITE_FULL : CLB_WRITTEN;
}
