/* The last pass over a module: which builtin each instruction and each import stands for. */
#include "read.h"

enum { CLB_LINKAGE_IMPORT = 1, CLB_IMAGE_NONTEMPORAL = 0x4000 };

typedef struct {
    const clb_module_reader *reader;
    clb_profile profile;
    clb_use_visitor *visit;
    void *context;
    clb_instruction instruction;
    char name[CLB_MAX_IMPORT + 1];
} clb_use_finder;

bool clb_private_is_language_op(uint32_t op)
{
    static const uint16_t ranges[][2] = {
        {0, 86},      /* declarations, memory and composites, up to OpSampledImage */
        {100, 100},   /* OpImage */
        {109, 205},   /* casts, arithmetic, logic and bits */
        {245, 257},   /* control flow */
        {317, 317},   /* OpNoLine */
        {321, 321},   /* OpSizeOf */
        {325, 332},   /* sub-group dispatch, named barriers, and notes on the module */
        {400, 403},   /* copies and comparisons of pointers */
        {4418, 4420}, /* untyped variables and access chains */
        {4423, 4425}, /* the same */
        {5630, 5633}, /* assumptions, and decorations with strings */
        {5699, 5699}  /* OpVmeImageINTEL */
    };
    for (size_t index = 0; index < sizeof ranges / sizeof *ranges; index++) {
        if (op >= ranges[index][0] && op <= ranges[index][1])
            return true;
    }
    return false;
}

const clb_opcode_record *clb_private_opcode_of(const clb_module_reader *reader,
                                               clb_statement statement)
{
    uint32_t op = statement.op;
    uint32_t variant = op == CLB_OP_EXT_INST ? clb_word_of(reader, statement, 4) : 0;
    if (op == CLB_OP_LOAD || op == CLB_OP_STORE ||
        (op == CLB_OP_EXT_INST && clb_id_of(reader, statement, 3)->role != CLB_ID_STANDARD_SET))
        return NULL;
    const clb_opcode_record *own = clb_private_opcode(reader->spirv, op, variant);
    if (own || !clb_private_take_synonym(reader->spirv, &op, &variant))
        return own;
    return clb_private_opcode(reader->spirv, op, variant);
}

static void clb_start_use(clb_use_finder *finder, uint32_t op)
{
    clb_private_clear_instruction(&finder->instruction);
    finder->instruction.op = op;
    finder->name[0] = '\0';
}

/* A fence whose flags are known only at run time has them or-ed into a constant order. */
static void clb_decode_order(const clb_module_reader *reader, clb_statement made,
                             clb_spirv_operand *operand)
{
    for (uint32_t index = 3; made.op == CLB_OP_BITWISE_OR && index <= 4; index++) {
        const clb_id *part = clb_id_of(reader, made, index);
        if (part->role == CLB_ID_CONSTANT && (part->value & CLB_ORDER_BITS) != 0) {
            operand->kind = CLB_OPERAND_SEMANTICS;
            operand->value = part->value;
        }
    }
}

static bool clb_starts_with_image(const clb_use_finder *finder)
{
    return clb_base_kind(finder->profile.tables, finder->instruction.operands[0].type.base) ==
           CLB_KIND_IMAGE;
}

/* Hints are left out: Nontemporal on an image, and the further operands of a synonym. */
static void clb_decode_operands(clb_use_finder *finder, clb_statement statement,
                                const clb_opcode_record *opcode)
{
    const clb_module_reader *reader = finder->reader;
    clb_instruction *instruction = &finder->instruction;
    for (uint32_t index = clb_first_operand(reader, opcode, statement);
         index < statement.length && instruction->count < CLB_MAX_OPERANDS; index++) {
        const bool is_id = opcode->ids >> instruction->count & 1;
        if (!is_id && statement.op != opcode->op)
            return;
        const clb_id *id = is_id ? clb_id_of(reader, statement, index) : reader->ids;
        clb_spirv_operand *operand = &instruction->operands[instruction->count++];
        operand->type = id->type;
        if (!is_id) {
            const uint32_t hints = clb_starts_with_image(finder) ? CLB_IMAGE_NONTEMPORAL : 0;
            operand->kind = CLB_OPERAND_LITERAL;
            operand->value = clb_word_of(reader, statement, index) & ~hints;
        } else if (id->role == CLB_ID_CONSTANT) {
            operand->kind = CLB_OPERAND_CONSTANT;
            operand->value = id->value;
        } else if (id->role == CLB_ID_VALUE) {
            clb_decode_order(reader, clb_statement_at(reader->module, id->value), operand);
        }
    }
}

static void clb_decode(clb_use_finder *finder, clb_statement statement,
                       const clb_opcode_record *opcode)
{
    clb_instruction *instruction = &finder->instruction;
    clb_start_use(finder, opcode->op);
    instruction->extended = opcode->variant;
    clb_decode_operands(finder, statement, opcode);
    if (clb_first_operand(finder->reader, opcode, statement) == 1)
        return;
    const clb_id *result = clb_id_of(finder->reader, statement, 2);
    instruction->result = clb_id_of(finder->reader, statement, 1)->type;
    instruction->has_rounding = (result->marks & CLB_MARK_ROUNDED) != 0;
    instruction->rounding = result->rounding;
    instruction->saturated = (result->marks & CLB_MARK_SATURATED) != 0;
}

static clb_use clb_use_at(const clb_use_finder *finder, clb_statement statement)
{
    const clb_use use = {(size_t)statement.at * CLB_WORD_BYTES,
                         &finder->profile,
                         &finder->instruction,
                         finder->name,
                         CLB_NO_MATCH,
                         {0, 0},
                         {NULL, NULL, NULL, NULL}};
    return use;
}

/* Changes an instruction that fits no overload into the next form in which tools also write a
 * builtin. Returns false if none is left. */
static bool clb_loosen(clb_use_finder *finder)
{
    clb_instruction *instruction = &finder->instruction;
    const bool has_image = clb_starts_with_image(finder);
    if (instruction->op == CLB_OP_IMAGE_QUERY_SIZE) { /* which is the size of level 0 */
        const uint32_t word[] = {32, 0};
        instruction->op = CLB_OP_IMAGE_QUERY_SIZE_LOD;
        instruction->count = 2;
        instruction->operands[1].kind = CLB_OPERAND_CONSTANT;
        return clb_spirv_type(finder->reader->spirv, CLB_OP_TYPE_INT, word, 2,
                              &instruction->operands[1].type);
    }
    /* A 3D coordinate or gradient may lack its padding, and Clang does not widen ldexp's scalar. */
    const bool widens =
        instruction->op == CLB_OP_EXT_INST && !clb_is_pointer(instruction->operands[0].type);
    for (size_t index = 1; index < instruction->count; index++) {
        clb_type *type = &instruction->operands[index].type;
        const uint8_t width = type->width;
        if (has_image && width == 3)
            type->width = 4;
        if (widens && width == 0 && !clb_is_pointer(*type))
            type->width = instruction->operands[0].type.width;
        if (type->width != width)
            return true;
    }
    if (has_image && instruction->result.width == 4) { /* as the translator reads a depth image */
        instruction->result.width = 0;
        return true;
    }
    /* A pointer may be untyped or to a whole array, and Clang gives OpAny integers for bools. */
    const bool was_partial = instruction->partial;
    instruction->partial = true;
    return !was_partial;
}

/* `may_be_operator` lets an instruction that fits no overload pass as the language's own. */
static void clb_report_instruction(clb_use_finder *finder, clb_statement statement,
                                   bool may_be_operator)
{
    const clb_spirv *spirv = finder->reader->spirv;
    clb_instruction *instruction = &finder->instruction;
    clb_use use = clb_use_at(finder, statement);
    use.status = clb_spirv_raise(&finder->profile, spirv, instruction, &use.overload);
    while (use.status == CLB_NO_MATCH && !may_be_operator && clb_loosen(finder))
        use.status = clb_spirv_raise(&finder->profile, spirv, instruction, &use.overload);
    if (use.status != CLB_NO_MATCH) {
        const clb_set_record *set = clb_set_of(finder->profile.tables, use.overload.name);
        const clb_form_record *form =
            clb_form_of(spirv, use.overload.name, use.overload.opaque - set->first);
        instruction->op = form->op; /* which differs after a synonym */
        instruction->count = form->flags & CLB_FORM_VARIADIC || instruction->count < form->count
                                 ? instruction->count
                                 : form->count;
        instruction->ordinary = (form->flags & CLB_FORM_ORDINARY) != 0;
    } else if (may_be_operator && !instruction->has_rounding && !instruction->saturated) {
        return;
    }
    finder->visit(finder->context, &use);
}

/* A size query stands for the element that is taken from it, if one is. */
static void clb_report_builtin_op(clb_use_finder *finder, clb_statement statement,
                                  const clb_opcode_record *opcode)
{
    clb_decode(finder, statement, opcode);
    if (opcode->flags & CLB_FORM_COMPONENT) {
        const unsigned marks = clb_id_of(finder->reader, statement, 2)->marks;
        if ((marks & CLB_MARK_EXTRACTED) && !(marks & CLB_MARK_SHUFFLED))
            return;
        finder->instruction.has_component = finder->instruction.result.width == 0;
    }
    clb_report_instruction(finder, statement, (opcode->flags & CLB_FORM_ORDINARY) != 0);
}

static void clb_report_extraction(clb_use_finder *finder, clb_statement statement)
{
    const clb_module_reader *reader = finder->reader;
    const clb_id *whole = clb_id_of(reader, statement, 3);
    if (whole->role != CLB_ID_VALUE)
        return;
    const clb_statement query = clb_statement_at(reader->module, whole->value);
    const clb_opcode_record *opcode = clb_private_opcode_of(reader, query);
    if (!opcode || !(opcode->flags & CLB_FORM_COMPONENT))
        return;
    clb_decode(finder, query, opcode);
    finder->instruction.has_component = true;
    finder->instruction.component = clb_word_of(reader, statement, 4);
    clb_report_instruction(finder, statement, false);
}

/* A long name is cut short, or reading it again for each instruction would take quadratic time. */
static void clb_read_set_name(clb_use_finder *finder, clb_statement set)
{
    const uint32_t most = 2 + sizeof finder->name / CLB_WORD_BYTES;
    set.length = set.length < most ? set.length : most;
    clb_private_read_string(finder->reader, set, 2, finder->name, sizeof finder->name);
}

static void clb_report_unknown(clb_use_finder *finder, clb_statement statement)
{
    const clb_module_reader *reader = finder->reader;
    clb_start_use(finder, statement.op);
    if (statement.op == CLB_OP_EXT_INST) {
        const clb_id *set = clb_id_of(reader, statement, 3);
        if (set->role == CLB_ID_QUIET_SET)
            return;
        if (set->role == CLB_ID_FOREIGN_SET)
            clb_read_set_name(finder, clb_statement_at(reader->module, set->value));
        finder->instruction.extended = clb_word_of(reader, statement, 4);
    }
    const clb_use use = clb_use_at(finder, statement);
    finder->visit(finder->context, &use);
}

static void clb_report_import(clb_use_finder *finder, clb_statement statement)
{
    const clb_module_reader *reader = finder->reader;
    const uint32_t after =
        clb_private_read_string(reader, statement, 3, finder->name, sizeof finder->name);
    if (clb_word_of(reader, statement, after) != CLB_LINKAGE_IMPORT ||
        clb_id_of(reader, statement, 1)->role == CLB_ID_VALUE)
        return;
    size_t length = 0;
    while (finder->name[length] != '\0')
        length++;
    clb_use use = clb_use_at(finder, statement);
    use.status = clb_spirv_demangle(&finder->profile, reader->spirv, finder->name, length,
                                    &finder->instruction);
    if (use.status == CLB_OK || (use.status == CLB_AMBIGUOUS && finder->instruction.partial))
        use.status =
            clb_spirv_raise(&finder->profile, reader->spirv, &finder->instruction, &use.overload);
    else if (use.status == CLB_INVALID)
        use.status = clb_demangle(&finder->profile, finder->name, length, &use.overload);
    use.instruction = NULL;
    finder->visit(finder->context, &use);
}

/* A module declares only the built-in variables that it uses. */
static void clb_report_decoration(clb_use_finder *finder, clb_statement statement)
{
    const uint32_t decoration = clb_word_of(finder->reader, statement, 2);
    if (decoration == CLB_DECORATION_LINKAGE)
        clb_report_import(finder, statement);
    if (decoration != CLB_DECORATION_BUILTIN)
        return;
    clb_start_use(finder, CLB_OP_LOAD);
    finder->instruction.builtin = clb_word_of(finder->reader, statement, 3);
    clb_report_instruction(finder, statement, false);
}

static void clb_report_in_function(clb_use_finder *finder, clb_statement statement)
{
    const clb_opcode_record *opcode = clb_private_opcode_of(finder->reader, statement);
    if (opcode)
        clb_report_builtin_op(finder, statement, opcode);
    else if (statement.op == CLB_OP_COMPOSITE_EXTRACT)
        clb_report_extraction(finder, statement);
    else if (statement.op == CLB_OP_EXT_INST || !clb_private_is_language_op(statement.op))
        clb_report_unknown(finder, statement);
}

void clb_private_visit_uses(const clb_module_reader *reader, const clb_profile *profile,
                            clb_use_visitor *visit, void *context)
{
    clb_use_finder finder;
    finder.reader = reader;
    finder.profile = *profile;
    finder.visit = visit;
    finder.context = context;
    clb_target target = profile->target;
    clb_target_find(profile->tables, "spir64", reader->module->pointer_bits == 64 ? 6 : 4, &target);
    clb_profile_move(&finder.profile, profile->version, target);

    bool has_met_function = false;
    for (uint32_t at = CLB_HEADER_WORDS; at < reader->module->opaque.words;) {
        const clb_statement statement = clb_statement_at(reader->module, at);
        has_met_function |= statement.op == CLB_OP_FUNCTION;
        if (statement.op == CLB_OP_DECORATE)
            clb_report_decoration(&finder, statement);
        else if (has_met_function)
            clb_report_in_function(&finder, statement);
        at += statement.length;
    }
}
