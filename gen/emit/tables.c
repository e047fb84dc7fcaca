/* --emit=tables: the tables and the notes as C, each one constant struct with no pointer in it. */
#include "array.h"
#include "clb/view.h"
#include "emit.h"
#include "hash.h"

typedef struct {
    const char *member, *type, *fields, *purpose;
    size_t size, span_at;
} array_layout;

typedef struct {
    const char *header, *function, *guard;
    const array_layout *arrays;
    size_t count;
} object_layout;

#define TABLE_LAYOUT(member, type, fields, purpose)                                                \
    {#member, #type, fields, purpose, sizeof(type), offsetof(clb_tables, member)},
#define NOTE_LAYOUT(member, type, fields, purpose)                                                 \
    {#member, #type, fields, purpose, sizeof(type), offsetof(clb_notes, member)},

static const array_layout table_layouts[] = {CLB_TABLE_ARRAYS(TABLE_LAYOUT)};
static const array_layout note_layouts[] = {CLB_NOTE_ARRAYS(NOTE_LAYOUT)};

static clb_span span_of(const char *header, const array_layout *array)
{
    clb_span span;
    memcpy(&span, header + array->span_at, sizeof span);
    return span;
}

static void put_struct(job *job, buffer *out, const object_layout *object, const char *header)
{
    buffer_printf(job, out, "struct %s_data {\n    %s header;\n", object->function, object->header);
    for (size_t index = 0; index < object->count; index++) {
        const array_layout *array = &object->arrays[index];
        const uint32_t count = span_of(header, array).count;
        buffer_printf(job, out, "    %s %s[%u]; /* %zu bytes */\n", array->type, array->member,
                      count > 0 ? count : 1, count * array->size);
    }
    buffer_put(job, out, "};\n\n");
}

static void put_object(job *job, buffer *out, const object_layout *object, const char *header)
{
    const char *name = object->function;
    buffer_printf(job, out, "\n#ifndef %s\n", object->guard);
    put_struct(job, out, object, header);
    buffer_printf(job, out, "static const struct %s_data %s_packed = {\n    {\n", name, name);
    for (size_t index = 0; index < object->count; index++)
        buffer_printf(job, out, "        {offsetof(struct %s_data, %s), %u},\n", name,
                      object->arrays[index].member, span_of(header, &object->arrays[index]).count);
    buffer_put(job, out, "    },\n");
    for (size_t index = 0; index < object->count; index++) {
        const array_layout *array = &object->arrays[index];
        const clb_span span = span_of(header, array);
        buffer_printf(job, out, "    /* %s: %s */\n", array->member, array->purpose);
        put_array(job, out, header + span.offset, span.count, array->fields);
        buffer_put(job, out, ",\n");
    }
    buffer_printf(job, out,
                  "};\n\nconst %s *%s(void)\n{\n    return &%s_packed.header;\n}\n#endif\n",
                  object->header, name, name);
}

void emit_tables(const model *model, buffer *out)
{
    static const object_layout tables = {"clb_tables", "clb_builtins", "CLB_NO_TABLES",
                                         table_layouts, COUNT(table_layouts)};
    static const object_layout notes = {"clb_notes", "clb_builtin_notes", "CLB_NO_NOTES",
                                        note_layouts, COUNT(note_layouts)};
    job *job = model->job;
    put_c_banner(model, out);
    buffer_printf(job, out,
                  "#include \"clbuiltins/tables.h\"\n\n"
                  "#if CLB_TABLES_LAYOUT != %d\n"
                  "#error \"generate this file again with the builtin-gen of this release\"\n"
                  "#endif\n",
                  CLB_TABLES_LAYOUT);
    put_object(job, out, &tables, (const char *)with_perfect_hash(job, model->tables));
    put_object(job, out, &notes, (const char *)model->packed_notes);
}
