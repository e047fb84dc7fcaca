/* --emit=tables: each object as C, one constant struct with no pointer in it. */
#include "emit.h"

/* The element types that are no records of ours. */
#define char_FIELDS(F) F(char, value)
#define uint8_t_FIELDS(F) F(uint8_t, value)
#define uint16_t_FIELDS(F) F(uint16_t, value)
#define uint32_t_FIELDS(F) F(uint32_t, value)
#define clb_type_FIELDS(F)                                                                         \
    F(uint16_t, base)                                                                              \
    F(uint8_t, width)                                                                              \
    F(uint8_t, space)                                                                              \
    F(uint8_t, access)                                                                             \
    F(uint8_t, flags)                                                                              \
    F(uint16_t, reserved)

#define FIELD_SIZE(type, member) sizeof(struct { type member; })
#define ADD_FIELD_SIZE(type, member) +FIELD_SIZE(type, member)
#define CHECK_ARRAY(member, type, purpose)                                                         \
    _Static_assert(sizeof(type) == 0 type##_FIELDS(ADD_FIELD_SIZE), #type " has padding");
#define CHECK_OBJECT(name, type, function, arrays) arrays(CHECK_ARRAY)
CLB_OBJECTS(CHECK_OBJECT)

typedef struct {
    const char *member, *type, *purpose;
    size_t size;
    element_kind kind;
    const field_layout *fields;
} array_layout;

#define KIND_OF(type)                                                                              \
    _Generic((type){0},                                                                            \
        char: ELEMENT_CHARACTER,                                                                   \
        uint8_t: ELEMENT_NUMBER,                                                                   \
        uint16_t: ELEMENT_NUMBER,                                                                  \
        uint32_t: ELEMENT_NUMBER,                                                                  \
        default: ELEMENT_RECORD)
#define FIELD_LAYOUT(type, member) {sizeof(type), FIELD_SIZE(type, member) / sizeof(type)},
#define ARRAY_LAYOUT(member, type, purpose)                                                        \
    {#member,      #type,         purpose,                                                         \
     sizeof(type), KIND_OF(type), (const field_layout[]){type##_FIELDS(FIELD_LAYOUT){0, 0}}},
#define OBJECT_ARRAYS(name, type, function, arrays)                                                \
    static const array_layout name##_layout[] = {arrays(ARRAY_LAYOUT)};
CLB_OBJECTS(OBJECT_ARRAYS)

typedef struct {
    const char *name, *header, *function;
    const array_layout *arrays;
    size_t count;
} object_layout;

/* An object's header is one span for each of its arrays, in their order. */
static clb_span span_of(const char *header, size_t array)
{
    clb_span span;
    memcpy(&span, header + array * sizeof span, sizeof span);
    return span;
}

static void put_struct(job *job, buffer *out, const object_layout *object, const char *header)
{
    buffer_printf(job, out, "struct %s_data {\n    %s header;\n", object->function, object->header);
    for (size_t index = 0; index < object->count; index++) {
        const array_layout *array = &object->arrays[index];
        const uint32_t count = span_of(header, index).count;
        buffer_printf(job, out, "    %s %s[%u]; /* %zu bytes */\n", array->type, array->member,
                      count > 0 ? count : 1, count * array->size);
    }
    buffer_put(job, out, "};\n\n");
}

static void put_object(job *job, buffer *out, const object_layout *object, const char *header)
{
    const char *name = object->function;
    buffer_printf(job, out, "\n#if !defined(%s) && (!defined(CLB_ONLY) || defined(CLB_ONLY_%s))\n",
                  object->arrays == tables_layout ? "CLB_NO_TABLES" : "CLB_NO_NOTES", object->name);
    put_struct(job, out, object, header);
    buffer_printf(job, out, "static const struct %s_data %s_packed = {\n    {\n", name, name);
    for (size_t index = 0; index < object->count; index++)
        buffer_printf(job, out, "        {offsetof(struct %s_data, %s), %u},\n", name,
                      object->arrays[index].member, span_of(header, index).count);
    buffer_put(job, out, "    },\n");
    for (size_t index = 0; index < object->count; index++) {
        const array_layout *array = &object->arrays[index];
        const clb_span span = span_of(header, index);
        buffer_printf(job, out, "    /* %s: %s */\n", array->member, array->purpose);
        put_array(job, out, header + span.offset, span.count, array->kind, array->fields);
        buffer_put(job, out, ",\n");
    }
    buffer_printf(job, out,
                  "};\n\nconst %s *%s(void)\n{\n    return &%s_packed.header;\n}\n#endif\n",
                  object->header, name, name);
}

/* The name of one of our functions, with the user's prefix in place of clb. */
static const char *renamed(const catalog *catalog, const char *function)
{
    return format_text(catalog->job, "%s%s", catalog->prefix, function + strlen("clb")).data;
}

static void put_bundle(const catalog *catalog, buffer *out)
{
    job *job = catalog->job;
    buffer_printf(job, out,
                  "\n#if !defined(CLB_NO_TABLES) && !defined(CLB_NO_NOTES) && "
                  "(!defined(CLB_ONLY) || defined(CLB_ONLY_bundle))\n"
                  "clb_objects %s_builtin_objects(void)\n{\n    const clb_objects all = {\n",
                  catalog->prefix);
#define PUT_MEMBER(name, type, function, arrays)                                                   \
    buffer_printf(job, out, "        %s(),\n", renamed(catalog, #function));
    CLB_OBJECTS(PUT_MEMBER)
    buffer_put(job, out, "        {NULL},\n    };\n    return all;\n}\n#endif\n");
}

/* The public headers declare only the built-in library's functions. */
static void put_prototypes(const catalog *catalog, buffer *out)
{
    buffer_put(catalog->job, out, "\n#ifdef __cplusplus\nextern \"C\" {\n#endif\n");
#define PUT_PROTOTYPE(name, type, function, arrays)                                                \
    buffer_printf(catalog->job, out, "const " #type " *%s(void);\n", renamed(catalog, #function));
    CLB_OBJECTS(PUT_PROTOTYPE)
    buffer_printf(catalog->job, out, "clb_objects %s_builtin_objects(void);\n", catalog->prefix);
    buffer_put(catalog->job, out, "#ifdef __cplusplus\n}\n#endif\n");
}

void emit_tables(const catalog *catalog, buffer *out)
{
    job *job = catalog->job;
    put_c_banner(catalog, out);
    buffer_printf(job, out,
                  "#include \"clbuiltins/tables.h\"\n\n"
                  "#if CLB_TABLES_LAYOUT != %d\n"
                  "#error \"generate this file again with the builtin-gen of this release\"\n"
                  "#endif\n",
                  CLB_TABLES_LAYOUT);
    if (catalog_has_prefix(catalog))
        put_prototypes(catalog, out);
    hashing *work = start_perfect_hash(job, catalog->objects.tables);
#define PUT_OBJECT(name, type, function, object)                                                   \
    put_object(job, out,                                                                           \
               &(object_layout){#name, #type, renamed(catalog, #function), name##_layout,          \
                                COUNT(name##_layout)},                                             \
               (const char *)(object));
#define PUT_UNLESS_TABLES(name, type, function, arrays)                                            \
    if (strcmp(#name, "tables") != 0)                                                              \
    PUT_OBJECT(name, type, function, catalog->objects.name)
    CLB_OBJECTS(PUT_UNLESS_TABLES)
    PUT_OBJECT(tables, clb_tables, clb_builtins, finish_perfect_hash(job, work))
    put_bundle(catalog, out);
}
