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

static void put_empty_lines(job *job, buffer *out, size_t count)
{
    while (count-- > 0)
        buffer_put_char(job, out, '\n');
}

/* Takes a line and those that continue it. Returns how many. */
static size_t take_section(clb_text *rest)
{
    size_t count = 1;
    for (next_line(rest); rest->length > 0 && continues_section(*rest); count++)
        next_line(rest);
    return count;
}

clb_text cut_sections(job *job, clb_text text, const char *const *keys, size_t count,
                      cut_section *cut)
{
    if (text_has(text, '\r') || has_anchor(text))
        return text;
    buffer kept = {0};
    size_t lines = 0;
    size_t owed = 0; /* empty lines, in place of those that were cut */
    for (clb_text rest = text; rest.length > 0;) {
        clb_text section = rest;
        const size_t length = take_section(&rest);
        section.length -= rest.length;
        clb_text value = section;
        const clb_text key = continues_section(section) ? text_of("") : text_cut(&value, ':');
        if (!continues_section(section) && !(value.data && text_is_identifier(key))) {
            memset(cut, 0, count * sizeof *cut);
            return text;
        }
        size_t which = 0;
        while (which < count && !clb_text_is(key, keys[which]))
            which++;
        put_empty_lines(job, &kept, owed);
        owed = 0;
        if (which < count && cut[which].text.length == 0 && text_starts_with(value, "\n")) {
            cut[which] = (cut_section){section, lines};
            section = text_between(section.data, value.data + 1);
            owed = length - 1;
        }
        buffer_add(job, &kept, section);
        lines += length;
    }
    return buffer_text(&kept);
}

const node *parse_section(job *job, source *file, cut_section section)
{
    buffer text = {0};
    put_empty_lines(job, &text, section.lines_before);
    buffer_add(job, &text, section.text);
    return tree_parse_part(job, file, buffer_text(&text));
}
