/* The parts of a module: appending to them, declaring things once, and joining them. */
#include "write.h"

enum { CLB_SPV_MAGIC = 0x07230203, CLB_SPV_1_0 = 0x10000, CLB_SPV_COUNT_SHIFT = 16 };

void clb_spirv_start(clb_spirv_writer *writer, const clb_profile *profile,
                     const clb_objects *objects, uint32_t *memory, size_t count)
{
    static const uint8_t shares[CLB_PARTS] = {1, 1, 1, 2, 12, 7, 24, 1, 15}; /* of 64 */
    for (size_t at = 0; at < sizeof *writer; at++)
        ((unsigned char *)writer)[at] = 0;
    for (size_t part = 0; part < CLB_PARTS && memory; part++) {
        writer->parts[part].words = memory;
        writer->parts[part].capacity = count / 64 * shares[part];
        memory += writer->parts[part].capacity;
    }
    writer->next_id = 1;
    writer->least_version = CLB_SPV_1_0;
    writer->environment = profile->version;
    writer->opaque.profile = profile;
    writer->opaque.objects = objects;
}

void clb_spirv_add_words(clb_spirv_writer *writer, clb_part part, size_t start,
                         const uint32_t *words, size_t count)
{
    clb_words *out = &writer->parts[part];
    for (size_t at = 0; at < count; at++)
        clb_append_word(out, words[at]);
    if (start < out->capacity)
        out->words[start] += (uint32_t)count << CLB_SPV_COUNT_SHIFT;
}

void clb_spirv_put(clb_spirv_writer *writer, clb_part part, uint32_t op, const uint32_t *operands,
                   size_t count)
{
    const size_t start = writer->parts[part].count;
    clb_append_word(&writer->parts[part], 1U << CLB_SPV_COUNT_SHIFT | op);
    clb_spirv_add_words(writer, part, start, operands, count);
}

/* A string has four bytes in a word, the first lowest, and ends in a NUL. */
static uint32_t clb_string_word(clb_text text, size_t index)
{
    uint32_t word = 0;
    for (size_t at = 4 * index; at < 4 * index + 4 && at < text.length; at++)
        word |= (uint32_t)(unsigned char)text.data[at] << 8 * (at % 4);
    return word;
}

void clb_spirv_add_string(clb_spirv_writer *writer, clb_part part, size_t start, const char *text,
                          size_t length)
{
    for (size_t index = 0; index <= length / 4; index++) {
        const uint32_t word = clb_string_word(clb_slice(text, length), index);
        clb_spirv_add_words(writer, part, start, &word, 1);
    }
}

/* The index is a tree that branches on the bits of a hash, so it needs no table of a fixed size. A
 * node is these words and then the operands. The first node is the root. */
enum {
    CLB_NODE_BRANCHES,
    CLB_NODE_ID = 2,
    CLB_NODE_OP,
    CLB_NODE_TYPE,
    CLB_NODE_BUILTIN,
    CLB_NODE_OPERANDS
};

static uint32_t clb_head_word(const clb_spirv_declaration *key)
{
    return (uint32_t)key->count << CLB_SPV_COUNT_SHIFT | key->op;
}

static uint32_t clb_hash_declaration(const clb_spirv_declaration *key)
{
    const uint32_t multiplier = 0x9e3779b1U;
    uint32_t hash = (key->op ^ key->type << 8 ^ key->builtin << 16) * multiplier;
    for (size_t at = 0; at < key->count; at++)
        hash = (hash ^ hash >> 15 ^ key->operands[at]) * multiplier;
    return hash;
}

static bool clb_node_is(const uint32_t *node, const clb_spirv_declaration *key)
{
    bool is_same = node[CLB_NODE_OP] == clb_head_word(key) && node[CLB_NODE_TYPE] == key->type &&
                   node[CLB_NODE_BUILTIN] == key->builtin;
    for (size_t at = 0; is_same && at < key->count; at++)
        is_same = node[CLB_NODE_OPERANDS + at] == key->operands[at];
    return is_same;
}

uint32_t *clb_private_index_entry(clb_spirv_writer *writer, const clb_spirv_declaration *key,
                                  uint32_t *spare)
{
    clb_words *index = &writer->parts[CLB_PART_INDEX];
    uint32_t *branch = NULL;
    if (index->count > 0 && index->count <= index->capacity) {
        uint32_t *node = index->words;
        for (uint32_t hash = clb_hash_declaration(key);; hash <<= 1) {
            if (clb_node_is(node, key))
                return &node[CLB_NODE_ID];
            branch = &node[CLB_NODE_BRANCHES + (hash >> 31)];
            if (*branch == 0)
                break;
            node = index->words + *branch;
        }
    }
    const size_t start = index->count;
    const uint32_t head[CLB_NODE_OPERANDS] = {0, 0, 0, clb_head_word(key), key->type, key->builtin};
    for (size_t at = 0; at < CLB_NODE_OPERANDS + key->count; at++)
        clb_append_word(index,
                        at < CLB_NODE_OPERANDS ? head[at] : key->operands[at - CLB_NODE_OPERANDS]);
    *spare = 0;
    if (index->count > index->capacity)
        return spare;
    if (branch)
        *branch = (uint32_t)start;
    return &index->words[start + CLB_NODE_ID];
}

static uint32_t clb_add_declaration(clb_spirv_writer *writer, const clb_spirv_declaration *wanted)
{
    if (wanted->op == CLB_OP_CAPABILITY || wanted->op == CLB_OP_EXTENSION) {
        clb_spirv_put(writer,
                      wanted->op == CLB_OP_CAPABILITY ? CLB_PART_CAPABILITIES : CLB_PART_EXTENSIONS,
                      wanted->op, wanted->operands, wanted->count);
        return 1;
    }
    const clb_part part =
        wanted->op == CLB_OP_EXT_INST_IMPORT ? CLB_PART_IMPORTS : CLB_PART_GLOBALS;
    const size_t start = writer->parts[part].count;
    const uint32_t id = writer->next_id++;
    clb_spirv_put(writer, part, wanted->op, &wanted->type, wanted->type != 0);
    clb_spirv_add_words(writer, part, start, &id, 1);
    clb_spirv_add_words(writer, part, start, wanted->operands, wanted->count);
    if (wanted->builtin != 0) {
        enum { BUILT_IN = 11 };
        const uint32_t decoration[] = {id, BUILT_IN, wanted->builtin};
        clb_spirv_put(writer, CLB_PART_DECORATIONS, CLB_OP_DECORATE, decoration, 3);
        clb_append_word(&writer->parts[CLB_PART_INTERFACE], id);
    }
    return id;
}

uint32_t clb_spirv_declare(clb_spirv_writer *writer, const clb_spirv_declaration *wanted)
{
    uint32_t spare;
    uint32_t *id = clb_private_index_entry(writer, wanted, &spare);
    if (*id == 0 && writer->supply)
        *id = writer->supply(writer->context, wanted);
    if (*id == 0)
        *id = clb_add_declaration(writer, wanted);
    return *id;
}

uint32_t clb_private_declare(clb_spirv_writer *writer, uint32_t op, uint32_t type,
                             const uint32_t *operands, size_t count)
{
    const clb_spirv_declaration wanted = {op, type, operands, count, 0, 0};
    return clb_spirv_declare(writer, &wanted);
}

uint32_t clb_private_declare_named(clb_spirv_writer *writer, uint32_t op, clb_text name)
{
    uint32_t words[CLB_MAX_NAME / 4 + 1];
    size_t count = 0;
    for (; count <= name.length / 4 && count < sizeof words / sizeof *words; count++)
        words[count] = clb_string_word(name, count);
    return clb_private_declare(writer, op, 0, words, count);
}

bool clb_private_is_full(const clb_spirv_writer *writer)
{
    bool is_full = false;
    for (size_t part = 0; part < CLB_PARTS; part++)
        is_full |= writer->parts[part].count > writer->parts[part].capacity;
    return is_full;
}

static void clb_append_part(clb_words *module, const clb_words *part)
{
    for (size_t at = 0; at < part->count; at++)
        clb_append_word(module, at < part->capacity ? part->words[at] : 0);
}

clb_write_status clb_spirv_finish(clb_spirv_writer *writer, clb_words *module)
{
    enum { ADDRESSES = 4, KERNEL = 6, PHYSICAL_32 = 1, PHYSICAL_64 = 2, OPENCL = 2 };
    clb_declare_capability(writer, ADDRESSES);
    clb_declare_capability(writer, KERNEL);
    uint32_t header[] = {CLB_SPV_MAGIC, writer->version ? writer->version : writer->least_version,
                         0, writer->next_id, 0};
    const bool is_wide = writer->opaque.profile->opaque.pointer_bits == 64;
    uint32_t model[] = {3U << CLB_SPV_COUNT_SHIFT | CLB_OP_MEMORY_MODEL,
                        is_wide ? PHYSICAL_64 : PHYSICAL_32, OPENCL};
    const clb_words header_part = {header, 5, 5};
    const clb_words model_part = {model, 3, 3};
    clb_append_part(module, &header_part);
    for (size_t part = 0; part <= CLB_PART_CODE; part++) {
        if (part == CLB_PART_ENTRY_POINTS)
            clb_append_part(module, &model_part);
        clb_append_part(module, &writer->parts[part]);
    }
    return clb_private_is_full(writer) || module->count > module->capacity ? CLB_WRITE_FULL
                                                                           : CLB_WRITTEN;
}
