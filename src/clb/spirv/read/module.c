/* Reading a SPIR-V module: its header, and the checks on its structure. */
#include "read.h"

enum { CLB_SPIRV_MAGIC = 0x07230203, CLB_CAPABILITY_LINKAGE = 5, CLB_MEMORY_MODEL_OPENCL = 2 };

bool clb_private_refuse_module(clb_module *module, clb_module_status status, uint32_t at,
                               const char *error)
{
    if (module->status == CLB_MODULE_OK) {
        module->status = status;
        module->error = error;
        module->error_offset = (size_t)at * CLB_WORD_BYTES;
    }
    return false;
}

/* A module may be cut even within its magic number. */
static bool clb_starts_as_spirv(const clb_module *module, size_t size)
{
    for (size_t at = 0; at < size && at < CLB_WORD_BYTES; at++) {
        const size_t place = module->opaque.is_big_endian ? CLB_WORD_BYTES - 1 - at : at;
        if (module->opaque.bytes[at] != (uint8_t)(CLB_SPIRV_MAGIC >> 8 * place))
            return false;
    }
    return size > 0;
}

static bool clb_read_header(clb_module *module, size_t size)
{
    module->opaque.is_big_endian = size > 0 && *module->opaque.bytes == CLB_SPIRV_MAGIC >> 24;
    if (!clb_starts_as_spirv(module, size))
        return clb_private_refuse_module(module, CLB_MODULE_NOT_SPIRV, 0,
                                         "it does not start with SPIR-V's magic number");
    if (size > CLB_MAX_MODULE)
        return clb_private_refuse_module(module, CLB_MODULE_TOO_LARGE, 0,
                                         "it is larger than the limit of 64 MiB");
    const uint32_t words = module->opaque.words = (uint32_t)(size / CLB_WORD_BYTES);
    if (words < CLB_HEADER_WORDS || size % CLB_WORD_BYTES != 0)
        return clb_private_refuse_module(module, CLB_MODULE_TRUNCATED, words,
                                         words < CLB_HEADER_WORDS ? "it ends within its header"
                                                                  : "it ends within a word");
    if (clb_module_word(module, 1) >> 16 != 1)
        return clb_private_refuse_module(module, CLB_MODULE_NOT_OPENCL, 1,
                                         "its version of SPIR-V is not 1.x");
    const uint32_t bound = module->opaque.bound = clb_module_word(module, 3);
    if (bound > CLB_MAX_IDS)
        return clb_private_refuse_module(module, CLB_MODULE_TOO_LARGE, 3,
                                         "its bound is above the limit of 4194303 ids");
    return bound > 0 ||
           clb_private_refuse_module(module, CLB_MODULE_MALFORMED, 3, "its bound is 0");
}

clb_module_status clb_module_open(clb_module *module, const void *bytes, size_t size)
{
    module->status = CLB_MODULE_OK;
    module->error = "";
    module->error_offset = module->workspace_size = 0;
    module->pointer_bits = 0;
    module->opaque.bytes = (const uint8_t *)bytes;
    if (clb_read_header(module, size))
        module->workspace_size = module->opaque.bound * sizeof(clb_id);
    return module->status;
}

typedef struct {
    bool is_in_function, has_entry_point, can_be_linked;
} clb_outline;

static bool clb_read_memory_model(const clb_module_reader *reader, clb_statement statement)
{
    const uint32_t addressing = clb_word_of(reader, statement, 1);
    if (clb_word_of(reader, statement, 2) != CLB_MEMORY_MODEL_OPENCL ||
        (addressing != 1 && addressing != 2))
        return clb_private_refuse_module(reader->module, CLB_MODULE_NOT_OPENCL, statement.at,
                                         "its memory model is not OpenCL's, so it holds no kernel");
    reader->module->pointer_bits = 32 * addressing;
    return true;
}

static bool clb_follow_outline(const clb_module_reader *reader, clb_statement statement,
                               clb_outline *outline)
{
    outline->has_entry_point |= statement.op == CLB_OP_ENTRY_POINT;
    outline->can_be_linked |= statement.op == CLB_OP_CAPABILITY &&
                              clb_word_of(reader, statement, 1) == CLB_CAPABILITY_LINKAGE;
    if (statement.op == CLB_OP_MEMORY_MODEL)
        return clb_read_memory_model(reader, statement);
    if (statement.op != CLB_OP_FUNCTION && statement.op != CLB_OP_FUNCTION_END)
        return true;
    outline->is_in_function = !outline->is_in_function;
    return outline->is_in_function == (statement.op == CLB_OP_FUNCTION) ||
           clb_private_refuse_module(reader->module, CLB_MODULE_MALFORMED, statement.at,
                                     "OpFunction and OpFunctionEnd do not pair up");
}

static bool clb_check_end(clb_module *module, const clb_outline *outline)
{
    const char *error = NULL;
    if (module->pointer_bits == 0)
        error = "it ends with no OpMemoryModel";
    else if (outline->is_in_function)
        error = "it ends within a function";
    else if (!outline->has_entry_point && !outline->can_be_linked)
        error = "it ends with no entry point, and is no library";
    return !error ||
           clb_private_refuse_module(module, CLB_MODULE_TRUNCATED, module->opaque.words, error);
}

static bool clb_read_definitions(clb_module_reader *reader)
{
    clb_module *module = reader->module;
    clb_outline outline = {false, false, false};
    for (uint32_t at = CLB_HEADER_WORDS; at < module->opaque.words;) {
        const clb_statement statement = clb_statement_at(module, at);
        if (clb_module_word(module, at) == CLB_SPIRV_MAGIC)
            return clb_private_refuse_module(
                module, CLB_MODULE_MALFORMED, at,
                "another module follows it; join them with spirv-link");
        if (statement.length == 0)
            return clb_private_refuse_module(module, CLB_MODULE_MALFORMED, at,
                                             "an instruction has a word count of 0");
        if (statement.length > module->opaque.words - at)
            return clb_private_refuse_module(module, CLB_MODULE_TRUNCATED, at,
                                             "it ends within an instruction");
        if (!clb_follow_outline(reader, statement, &outline) ||
            !clb_private_define_ids(reader, statement))
            return false;
        at += statement.length;
    }
    return clb_check_end(module, &outline);
}

/* A module that is cut between two functions shows it only by naming one that is gone. */
static bool clb_check_target(const clb_module_reader *reader, clb_statement statement)
{
    const bool is_linked = statement.op == CLB_OP_DECORATE &&
                           clb_word_of(reader, statement, 2) == CLB_DECORATION_LINKAGE;
    if (!is_linked && statement.op != CLB_OP_ENTRY_POINT && statement.op != CLB_OP_FUNCTION_CALL)
        return true;
    const uint32_t index = statement.op == CLB_OP_ENTRY_POINT ? 2 : 3;
    const unsigned role = clb_id_of(reader, statement, is_linked ? 1 : index)->role;
    return role == CLB_ID_FUNCTION ||
           (is_linked && (role == CLB_ID_VALUE || role == CLB_ID_GROUP)) ||
           clb_private_refuse_module(reader->module, CLB_MODULE_TRUNCATED, statement.at,
                                     "it names a function or a variable that it does not hold");
}

static bool clb_check_operands(const clb_module_reader *reader, clb_statement statement)
{
    if (statement.op == CLB_OP_EXT_INST &&
        (statement.length < 5 || clb_id_of(reader, statement, 3)->role < CLB_ID_STANDARD_SET))
        return clb_private_refuse_module(reader->module, CLB_MODULE_MALFORMED, statement.at,
                                         "an OpExtInst names no imported instruction set");
    const clb_opcode_record *opcode = clb_private_opcode_of(reader, statement);
    if (!opcode)
        return true;
    const uint32_t first = clb_first_operand(reader, opcode, statement);
    if (first > 1 &&
        !(clb_private_check_id(reader, statement, 1) && clb_private_check_id(reader, statement, 2)))
        return false;
    for (uint32_t index = 0; index < CLB_MAX_OPERANDS && first + index < statement.length;
         index++) {
        if ((opcode->ids >> index & 1) && !clb_private_check_id(reader, statement, first + index))
            return false;
    }
    return true;
}

static bool clb_check_references(const clb_module_reader *reader)
{
    for (uint32_t at = CLB_HEADER_WORDS; at < reader->module->opaque.words;) {
        const clb_statement statement = clb_statement_at(reader->module, at);
        if (!clb_check_target(reader, statement) || !clb_check_operands(reader, statement))
            return false;
        at += statement.length;
    }
    return true;
}

clb_module_status clb_module_read(clb_module *module, const clb_profile *profile,
                                  const clb_spirv *spirv, void *workspace, clb_use_visitor *visit,
                                  void *context)
{
    if (!CLB_BELONGS(spirv, profile->tables))
        clb_private_refuse_module(module, CLB_MODULE_NOT_OPENCL, 0,
                                  "the instructions are not those of the profile's tables");
    if (module->status != CLB_MODULE_OK)
        return module->status;
    clb_module_reader reader = {module, spirv, (clb_id *)workspace};
    const clb_id unknown = {{CLB_BASE_OTHER, 0, 0, 0, 0, 0}, 0, CLB_ID_UNKNOWN, 0, 0};
    for (uint32_t id = 0; id < module->opaque.bound; id++)
        reader.ids[id] = unknown;
    if (clb_read_definitions(&reader) && clb_check_references(&reader))
        clb_private_visit_uses(&reader, profile, visit, context);
    return module->status;
}
