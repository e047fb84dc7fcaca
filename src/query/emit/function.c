/* Writing the functions, and the module that holds them. */
#include "emit.h"

enum {
    OP_CAPABILITY = 17,
    OP_TYPE_FUNCTION = 33,
    OP_FUNCTION = 54,
    OP_FUNCTION_PARAMETER = 55,
    OP_FUNCTION_END = 56,
    OP_STORE = 62,
    OP_DECORATE = 71,
    OP_LABEL = 248,
    OP_RETURN = 253,
    OP_RETURN_VALUE = 254
};
enum {
    CAPABILITY_LINKAGE = 5,
    FUNC_PARAM_ATTR = 38,
    SRET = 3,
    LINKAGE_ATTRIBUTES = 41,
    EXPORT = 0
};

/* The pointer for a result, the call's own, and the size and alignment of a packet. */
enum { MAX_FUNCTION_PARAMS = 1 + CLB_MAX_PARAMS + CLB_MAX_OPERANDS };

#define PUT(writer, part, op, ...)                                                                 \
    clb_spirv_put(writer, part, op, (uint32_t[]){__VA_ARGS__},                                     \
                  sizeof((uint32_t[]){__VA_ARGS__}) / sizeof(uint32_t))

static void export_as(clb_spirv_writer *writer, uint32_t id, clb_text symbol)
{
    const size_t start = writer->parts[CLB_PART_DECORATIONS].count;
    PUT(writer, CLB_PART_DECORATIONS, OP_DECORATE, id, LINKAGE_ATTRIBUTES);
    clb_spirv_add_string(writer, CLB_PART_DECORATIONS, start, symbol.data, symbol.length);
    clb_spirv_add_words(writer, CLB_PART_DECORATIONS, start, &(uint32_t){EXPORT}, 1);
}

/* `types` are the result's and the parameters'. The ids of the parameters follow the function's. */
static uint32_t start_function(clb_spirv_writer *writer, const uint32_t *types, size_t count)
{
    const uint32_t type = clb_spirv_declare(
        writer,
        &(clb_spirv_declaration){.op = OP_TYPE_FUNCTION, .operands = types, .count = count});
    const uint32_t id = writer->next_id;
    writer->next_id += (uint32_t)count + 1;
    PUT(writer, CLB_PART_CODE, OP_FUNCTION, types[0], id, 0, type);
    for (uint32_t index = 1; index < count; index++)
        PUT(writer, CLB_PART_CODE, OP_FUNCTION_PARAMETER, types[index], id + index);
    PUT(writer, CLB_PART_CODE, OP_LABEL, id + (uint32_t)count);
    return id;
}

/* As in Clang's calls, a struct is returned through a pointer that comes before the arguments. */
clb_write_status write_function(clb_spirv_writer *writer, const clb_objects *library,
                                const exported *function)
{
    clb_type returns = function->returns;
    clb_member member;
    const bool returns_struct =
        returns.flags == 0 && clb_member_at(library->constants, returns.base, 0, &member);
    uint32_t types[1 + MAX_FUNCTION_PARAMS];
    size_t count = 1;
    if (returns_struct) {
        types[count++] = clb_spirv_type_id(
            writer,
            (clb_type){.base = returns.base, .space = CLB_SPACE_PRIVATE, .flags = CLB_POINTER});
        returns = (clb_type){.base = clb_base_find(library->tables, "void", strlen("void"))};
    }
    types[0] = clb_spirv_type_id(writer, returns);
    for (size_t index = 0; index < function->count; index++)
        types[count++] = clb_spirv_type_id(writer, function->params[index].type);
    const uint32_t id = start_function(writer, types, count);
    export_as(writer, id, function->symbol);

    clb_spirv_value args[MAX_FUNCTION_PARAMS];
    for (size_t index = 0; index < function->count; index++) {
        args[index] = function->params[index];
        args[index].id = args[index].is_constant ? 0 : id + 1 + returns_struct + (uint32_t)index;
    }
    clb_spirv_value result;
    const clb_spirv_call call = {
        .overload = function->overload, .args = args, .count = function->count};
    const clb_write_status status = clb_spirv_write_call(writer, &call, &result);
    if (status > CLB_WRITE_FULL)
        return status;
    for (size_t index = 0; index < count; index++) {
        if (types[index] == 0)
            return CLB_WRITE_NEEDS_TYPE;
    }
    if (returns_struct) {
        PUT(writer, CLB_PART_DECORATIONS, OP_DECORATE, id + 1, FUNC_PARAM_ATTR, SRET);
        PUT(writer, CLB_PART_CODE, OP_STORE, id + 1, result.id);
    }
    const bool has_value = result.id != 0 && !returns_struct;
    clb_spirv_put(writer, CLB_PART_CODE, has_value ? OP_RETURN_VALUE : OP_RETURN, &result.id,
                  has_value);
    clb_spirv_put(writer, CLB_PART_CODE, OP_FUNCTION_END, NULL, 0);
    return status;
}

clb_text write_module(const session *session, const emission *emission)
{
    for (size_t size = 4096 + 128 * emission->functions.count;; size *= 2) {
        clb_spirv_writer writer;
        clb_spirv_start(&writer, &session->profile, &session->library,
                        NEW(session->job, uint32_t, size), size);
        writer.version = emission->version != 0 ? emission->version : emission->trial.least_version;
        clb_spirv_declare(&writer,
                          &(clb_spirv_declaration){.op = OP_CAPABILITY,
                                                   .operands = &(uint32_t){CAPABILITY_LINKAGE},
                                                   .count = 1});
        for (size_t index = 0; index < emission->functions.count; index++)
            write_function(&writer, &session->library, &emission->functions.items[index]);
        clb_words module = {NEW(session->job, uint32_t, size), size, 0};
        if (clb_spirv_finish(&writer, &module) == CLB_WRITTEN)
            return clb_slice((const char *)module.words, module.count * sizeof *module.words);
    }
}
