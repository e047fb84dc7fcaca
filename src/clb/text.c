/* Writing text, and measuring how alike two spellings are. */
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

static unsigned clb_least(unsigned a, unsigned b)
{
    return a < b ? a : b;
}

/* Levenshtein's distance, with a swap of two neighbours counted as one edit. */
unsigned clb_private_distance(clb_text typed, clb_text known)
{
    const size_t allowed = clb_least((unsigned)(typed.length + 2) / 3, 6);
    if (typed.length > known.length + allowed || known.length > typed.length + allowed ||
        known.length > CLB_MAX_NAME)
        return CLB_FAR;

    uint16_t rows[3][CLB_MAX_NAME + 1];
    for (size_t j = 0; j <= known.length; j++)
        rows[0][j] = (uint16_t)j;
    for (size_t i = 1; i <= typed.length; i++) {
        uint16_t *row = rows[i % 3];
        const uint16_t *above = rows[(i + 2) % 3];
        const char letter = clb_lower(typed.data[i - 1]);
        unsigned best = row[0] = (uint16_t)i;
        for (size_t j = 1; j <= known.length; j++) {
            const char other = clb_lower(known.data[j - 1]);
            unsigned cost =
                clb_least(above[j - 1] + (letter != other), clb_least(above[j], row[j - 1]) + 1);
            if (i > 1 && j > 1 && letter == clb_lower(known.data[j - 2]) &&
                other == clb_lower(typed.data[i - 2]))
                cost = clb_least(cost, rows[(i + 1) % 3][j - 2] + 1U);
            row[j] = (uint16_t)cost;
            best = clb_least(best, cost);
        }
        if (best > allowed)
            return CLB_FAR;
    }
    const unsigned distance = rows[typed.length % 3][known.length];
    return distance <= allowed ? distance : (unsigned)CLB_FAR;
}
