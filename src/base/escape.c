#include "base.h"

/* The bytes of the UTF-8 character that starts the text, or 0 if it is malformed. */
static size_t character_length(const unsigned char *bytes, size_t available)
{
    if (bytes[0] < 0x80)
        return 1;
    const size_t length = 2U + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    if (bytes[0] < 0xc2 || bytes[0] > 0xf4 || length > available)
        return 0;
    uint32_t code = bytes[0] & (0x7fU >> length);
    for (size_t at = 1; at < length; at++) {
        if (starts_character((char)bytes[at]))
            return 0;
        code = code << 6 | (bytes[at] & 0x3fU);
    }
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const bool is_surrogate = code >= 0xd800 && code <= 0xdfff;
    return code >= least[length] && code <= 0x10ffff && !is_surrogate ? length : 0;
}

/* Whether eight bytes are all printable ASCII, and for JSON neither a quote nor a backslash. Each
 * sum or difference sets the top bit of a byte that is not. */
static bool are_plain(const unsigned char *bytes, bool as_json)
{
    const uint64_t ones = UINT64_MAX / 0xff;
    uint64_t word = 0;
    memcpy(&word, bytes, sizeof word);
    uint64_t tops = word | (word + ones) | (word - ' ' * ones);
    if (as_json)
        tops |= ((word ^ '"' * ones) - ones) | ((word ^ '\\' * ones) - ones);
    return (tops & 0x80 * ones) == 0;
}

static void add_escaped(job *job, buffer *out, clb_text text, bool as_json)
{
    size_t start = 0;
    for (size_t at = 0; at < text.length;) {
        const unsigned char *bytes = (const unsigned char *)text.data + at;
        if (text.length - at >= sizeof(uint64_t) && are_plain(bytes, as_json)) {
            at += sizeof(uint64_t);
            continue;
        }
        const size_t length = character_length(bytes, text.length - at);
        const bool is_control = bytes[0] < ' ' || bytes[0] == 0x7f;
        if (length > 0 && !is_control && !(as_json && (bytes[0] == '"' || bytes[0] == '\\'))) {
            at += length;
            continue;
        }
        buffer_add(job, out, clb_slice(text.data + start, at - start));
        if (!as_json)
            buffer_put(job, out, clb_is_space(text.data[at]) ? " " : "?");
        else if (length == 0 || is_control)
            buffer_printf(job, out, "\\u%04x", length == 0 ? 0xfffdU : bytes[0]);
        else
            buffer_printf(job, out, "\\%c", bytes[0]);
        start = ++at;
    }
    buffer_add(job, out, clb_slice(text.data + start, text.length - start));
}

void buffer_add_printable(job *job, buffer *out, clb_text text)
{
    add_escaped(job, out, text, false);
}

void buffer_add_json(job *job, buffer *out, clb_text text)
{
    buffer_put(job, out, "\"");
    add_escaped(job, out, text, true);
    buffer_put(job, out, "\"");
}
