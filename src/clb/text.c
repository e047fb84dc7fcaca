/* Writing text. */
#include "text.h"

void clb_private_put(clb_writer *writer, const char *string)
{
    clb_writer local = *writer; /* a copy that the stores cannot alias stays in registers */
    for (; *string != '\0'; string++)
        clb_put_char(&local, *string);
    writer->length = local.length;
}

void clb_private_put_text(clb_writer *writer, clb_text text)
{
    const size_t room = clb_room(writer);
    const size_t fits = text.length < room ? text.length : room;
    char *tail = clb_tail(writer);
    for (size_t at = 0; at < fits; at++)
        tail[at] = text.data[at];
    writer->length += text.length;
}

void clb_private_put_number(clb_writer *writer, size_t number)
{
    size_t length = 1;
    for (size_t rest = number; rest >= 10; rest /= 10)
        length++;
    const size_t start = writer->length;
    writer->length += length;
    for (size_t at = writer->length; at-- > start; number /= 10) {
        if (at < writer->size)
            writer->buffer[at] = (char)('0' + number % 10);
    }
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
