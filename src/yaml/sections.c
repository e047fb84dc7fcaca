/* Finding a file's top-level sections without parsing it. Lines keep their numbers throughout. */
#include "yaml_tree.h"

static clb_text next_line(clb_text *rest)
{
    const char *end = memchr(rest->data, '\n', rest->length);
    const clb_text line = end ? text_between(rest->data, end + 1) : *rest;
    *rest = text_skip(*rest, line.length);
    return line;
}

static bool continues_section(clb_text line)
{
    return *line.data == ' ' || *line.data == '-' || *line.data == '#' || *line.data == '\n';
}

static bool has_anchor(clb_text text)
{
    for (const char *at; (at = memchr(text.data, '&', text.length)) != NULL;) {
        text = text_between(at + 1, text.data + text.length);
        if (text.length > 0 && (clb_is_word(*text.data) || *text.data == '-'))
            return true;
    }
    return false;
}

bool has_plain_sections(clb_text text)
{
    if (text_has(text, '\r') || has_anchor(text))
        return false;
    while (text.length > 0) {
        clb_text line = next_line(&text);
        if (!continues_section(line) && !(text_is_identifier(text_cut(&line, ':')) && line.data))
            return false;
    }
    return true;
}

static void put_empty_lines(job *job, buffer *out, clb_text text)
{
    while (text.length > 0) {
        next_line(&text);
        buffer_put_char(job, out, '\n');
    }
}

clb_text cut_section(job *job, clb_text *text, const char *key)
{
    const clb_text heading = format_text(job, "%s:\n", key);
    clb_text after = *text;
    const char *start = NULL;
    while (after.length > 0 && !start) {
        const clb_text line = next_line(&after);
        start = clb_same_text(line, heading) ? line.data : NULL;
    }
    if (!start)
        return text_of("");
    const char *body = after.data;
    while (after.length > 0 && continues_section(after))
        next_line(&after);

    buffer section = {0};
    put_empty_lines(job, &section, text_between(text->data, start));
    buffer_add(job, &section, text_between(start, after.data));
    buffer others = {0};
    buffer_add(job, &others, text_between(text->data, body));
    if (after.length > 0)
        put_empty_lines(job, &others, text_between(body, after.data));
    buffer_add(job, &others, after);
    *text = buffer_text(&others);
    return buffer_text(&section);
}
