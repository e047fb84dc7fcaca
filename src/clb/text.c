/* Writing text. */
#include "text.h"

void clb_private_put(clb_writer *writer, const char *string)
{
    clb_writer local = *writer; /* a copy that the stores cannot alias stays in registers */
    for (; *string != '\0'; string++)
        clb_put_char(&local, *string);
    writer->length = local.length;
}

/* A compiler copies this in one instruction, where the runtime may not call memcpy. */
typedef struct {
    char bytes[8];
} clb_chunk;

void clb_private_put_text(clb_writer *writer, clb_text text)
{
    const size_t room = clb_room(writer);
    const size_t fits = text.length < room ? text.length : room;
    char *tail = clb_tail(writer);
    size_t at = 0;
    for (; at + sizeof(clb_chunk) <= fits; at += sizeof(clb_chunk))
        *(clb_chunk *)(tail + at) = *(const clb_chunk *)(text.data + at);
    for (; at < fits; at++)
        tail[at] = text.data[at];
    writer->length += text.length;
}

void clb_private_put_number(clb_writer *writer, size_t number)
{
    if (number >= 10)
        clb_private_put_number(writer, number / 10);
    clb_put_char(writer, (char)('0' + number % 10));
}

void clb_private_put_version(clb_writer *writer, clb_version version)
{
    clb_private_put(writer, "CL");
    clb_private_put_number(writer, version / 100U);
    clb_put_char(writer, '.');
    clb_private_put_number(writer, version / 10U % 10);
}

size_t clb_private_finish(const clb_writer *writer)
{
    if (writer->size > 0)
        writer->buffer[writer->length < writer->size ? writer->length : writer->size - 1] = '\0';
    return writer->length;
}
