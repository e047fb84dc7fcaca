/* A SPIR-V module: its imports, its instructions and what it declares. */
#include "query/setup/setup.h"
#include "symbols.h"

/* No constant chooses among the overloads of OpenCL.std, so calls that differ in those are one. */
static void add_instruction(compiled_code *code, clb_instruction instruction)
{
    for (size_t at = 0; instruction.op == CLB_OP_EXT_INST && at < instruction.count; at++) {
        if (instruction.operands[at].kind == CLB_OPERAND_CONSTANT)
            instruction.operands[at] = (clb_spirv_operand){.type = instruction.operands[at].type};
    }
    if (add_new(code->job, &code->seen, SEEN_INSTRUCTION, BYTES(instruction)))
        APPEND(code->job, code->instructions, instruction);
}

/* The instructions of a foreign set are left to the need for that set. */
static void collect_use(void *code, const clb_use *use)
{
    if (!use->instruction)
        add_symbol(code, text_of(use->name), SYMBOL_CALLED);
    else if (!use->instruction->ordinary && *use->name == '\0')
        add_instruction(code, *use->instruction);
}

static void collect_need(void *code, const clb_need *need)
{
    add_need(code, need);
}

compiled_code read_compiled_code(const session *session, source *file)
{
    job *job = session->job;
    const clb_spirv *spirv = session->library.spirv;
    clb_module module;
    if (clb_module_open(&module, file->text.data, file->text.length) == CLB_MODULE_NOT_SPIRV)
        return read_listed_code(session, file);
    compiled_code code = {.job = job, .file = file, .profile = session->profile, .is_module = true};
    void *workspace = job_alloc(job, module.workspace_size, 1);
    if (clb_module_read(&module, &code.profile, spirv, workspace, collect_use, &code) !=
        CLB_MODULE_OK)
        report_fatal(job, module.status == CLB_MODULE_TOO_LARGE ? CLB_CODE_LIMIT : CLB_CODE_SYNTAX,
                     (place){file, 0, 0}, "cannot read this %sSPIR-V module: %s (at byte %zu)",
                     module.status == CLB_MODULE_TRUNCATED ? "truncated " : "", module.error,
                     module.error_offset);
    clb_module_needs(&module, spirv, workspace, collect_need, &code);
    clb_profile_move(
        &code.profile, code.profile.version,
        target_of_width(job, code.profile.tables, module.pointer_bits, (place){file, 0, 0}));
    return code;
}
