/* A hash table of the names. It holds no pointers, so it needs no relocations. */
#include "outputs.h"

/* The same as llvm::djbHash, which DWARF's name index fixes. */
static uint32_t hash_of(clb_text name)
{
    uint32_t hash = 5381;
    for (size_t at = 0; at < name.length; at++)
        hash = hash * 33 + (unsigned char)name.data[at];
    return hash;
}

static void put_texts(job *job, buffer *out, const named_rows *names, size_t count)
{
    buffer_put(job, out, "  static const char Names[] =");
    for (size_t index = 0; index < count; index++) {
        buffer_put(job, out, "\n    \"");
        buffer_add(job, out, names[index].text);
        buffer_put_char(job, out, '"');
    }
    buffer_put(job, out, ";\n");
}

/* Chains the names of each bucket. Fills `heads` with the number of the first, counted from 1. */
static void put_entries(job *job, buffer *out, const named_rows *names, size_t count,
                        uint32_t *heads, uint32_t bucket_count)
{
    buffer_put(job, out,
               "  static const struct {\n"
               "    unsigned Start, FirstRow;\n"
               "    unsigned short Length, NumRows;\n"
               "    unsigned short Next; // in the same bucket, counted from 1\n"
               "  } Entries[] = {\n");
    uint32_t start = 0;
    for (uint32_t index = 0; index < count; index++) {
        const named_rows *name = &names[index];
        uint32_t *head = &heads[hash_of(name->text) % bucket_count];
        const uint32_t fields[] = {start, name->first_row + 1, (uint32_t)name->text.length,
                                   name->row_count, *head};
        buffer_put(job, out, "   ");
        put_element(job, out, fields, COUNT(fields));
        buffer_put_char(job, out, '\n');
        *head = index + 1;
        start += (uint32_t)name->text.length;
    }
    buffer_put(job, out, "  };\n");
}

void put_name_lookup(job *job, buffer *out, const named_rows *names, size_t count)
{
    enum { HEADS_PER_LINE = 16 };
    uint32_t bucket_count = HEADS_PER_LINE;
    while (bucket_count < count)
        bucket_count *= 2;
    uint32_t *heads = NEW(job, uint32_t, bucket_count);
    buffer_put(job, out,
               "// A name's first row in BuiltinTable, counted from 1, and its number of rows.\n"
               "// Both are 0 for any other name.\n"
               "static std::pair<unsigned, unsigned> isOpenCLBuiltin(llvm::StringRef Name) {\n");
    put_texts(job, out, names, count);
    put_entries(job, out, names, count, heads, bucket_count);
    buffer_put(job, out, "  static const unsigned short Buckets[] = {");
    for (uint32_t index = 0; index < bucket_count; index++) {
        buffer_put(job, out, index % HEADS_PER_LINE == 0 ? "\n   " : "");
        put_element(job, out, &heads[index], 1);
    }
    buffer_put(job, out,
               "\n  };\n"
               "  for (unsigned I = Buckets[llvm::djbHash(Name) % std::size(Buckets)]; I != 0;) {\n"
               "    const auto &E = Entries[I - 1];\n"
               "    if (Name == llvm::StringRef(Names + E.Start, E.Length))\n"
               "      return {E.FirstRow, E.NumRows};\n"
               "    I = E.Next;\n"
               "  }\n"
               "  return {0, 0};\n"
               "}\n");
}
