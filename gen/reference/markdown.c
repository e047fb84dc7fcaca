/* --emit=markdown: the reference as one Markdown document. */
#include "reference.h"

/* Adds prose so that no part of it is markup, even at the start of a line. */
static void put_prose(job *job, buffer *out, clb_text text)
{
    buffer printable = {0};
    buffer_add_printable(job, &printable, text);
    const clb_text plain = text_trim(buffer_text(&printable));
    bool may_start_list = true;
    for (size_t at = 0; at < plain.length; at++) {
        const char c = plain.data[at];
        if (strchr("\\`*_[]<>&#|~$", c) || (may_start_list && strchr("-+=.)", c)))
            buffer_put_char(job, out, '\\');
        buffer_put_char(job, out, c);
        may_start_list &= clb_is_digit(c);
    }
}

static void put_paragraph(job *job, buffer *out, const char *start, clb_text text)
{
    if (text.length == 0)
        return;
    buffer_printf(job, out, "\n%s", start);
    put_prose(job, out, text);
    buffer_put(job, out, "\n");
}

/* Names, types and gates hold no backquote, so they can stand in code spans. */
static void put_needs(job *job, buffer *out, const char *before, const conditions *known,
                      need_set needs, const char *after)
{
    if (needs.count > 0)
        buffer_printf(job, out, "%s`%s`%s", before, needs_text(job, known, needs).data, after);
}

static void put_block(job *job, buffer *out, const conditions *known, const prototype_block *block)
{
    put_needs(job, out, "\nWith ", known, block->needs, ":\n");
    buffer_put(job, out, "\n```c\n");
    for (size_t index = 0; index < block->lines.count; index++)
        buffer_printf(job, out, "%s;\n", block->lines.items[index].text.data);
    buffer_put(job, out, "```\n");
}

static void put_legend_variable(job *job, buffer *out, const conditions *known,
                                const folded_variable *variable)
{
    buffer_printf(job, out, "- `%s` is ", variable->name.data);
    for (size_t index = 0; index < variable->runs.count; index++) {
        buffer_put(job, out, index > 0 ? "; " : "");
        put_prose(job, out, values_in_words(job, variable->kind, &variable->runs.items[index]));
        put_needs(job, out, " with ", known, variable->runs.items[index].needs, "");
    }
    buffer_put(job, out, "\n");
}

/* Indented code has no fence that a user's text could close. */
static void put_source(job *job, buffer *out, clb_text rest)
{
    for (buffer_put(job, out, "\n"); rest.length > 0;) {
        const clb_text line = take_line(&rest);
        buffer_put(job, out, "\n      ");
        buffer_add_printable(job, out, line);
    }
}

static void put_facts(job *job, buffer *out, const worded_facts *facts)
{
    for (const worded_fact *fact = facts->items; fact < facts->items + facts->count; fact++) {
        if (fact->form == FACT_LINK && link_label(fact->text).length == 0)
            continue;
        buffer_printf(job, out, "- %s:%s", fact->label, fact->form == FACT_SOURCE ? "" : " ");
        if (fact->form == FACT_LINK) {
            buffer_put(job, out, "[");
            put_prose(job, out, link_label(fact->text));
            buffer_printf(job, out, "](%s)", fact->text.data);
        } else if (fact->form == FACT_SOURCE) {
            put_source(job, out, fact->text);
        } else {
            put_prose(job, out, fact->text);
        }
        buffer_put(job, out, "\n");
    }
}

static void put_meaning(job *job, buffer *out, const meaning *written)
{
    put_paragraph(job, out, "", written->summary);
    if (!written->is_flag)
        put_needs(job, out, "\nRequires ", written->known,
                  spoken_needs(job, written->known, written->needs), ".\n");
    for (size_t index = 0; index < written->blocks.count; index++)
        put_block(job, out, written->known, &written->blocks.items[index]);
    buffer_put(job, out, written->folded.variables.count + written->facts.count > 0 ? "\n" : "");
    for (size_t index = 0; index < written->folded.variables.count; index++)
        put_legend_variable(job, out, written->known, &written->folded.variables.items[index]);
    put_facts(job, out, &written->facts);
}

static void put_entry(const catalog *catalog, buffer *out, const entry *written)
{
    job *job = catalog->job;
    buffer_printf(job, out, "\n### `%.*s`\n", WHOLE(written->title));
    const article content = article_of(catalog, written);
    for (size_t index = 0; index < content.meanings.count; index++)
        put_meaning(job, out, &content.meanings.items[index]);
    if (content.facts.count > 0)
        buffer_put(job, out, content.meanings.count > 1 ? "\nOf all of these:\n\n" : "\n");
    put_facts(job, out, &content.facts);
}

void emit_markdown(const catalog *catalog, buffer *out)
{
    job *job = catalog->job;
    buffer_put(job, out, "<!-- ");
    put_provenance(catalog, out);
    const outline whole = make_outline(catalog);
    buffer_put(job, out, " -->");
    put_paragraph(job, out, "# ", whole.title);
    for (size_t index = 0; index < whole.chapters.count; index++) {
        const chapter *written = &whole.chapters.items[index];
        put_paragraph(job, out, "## ", written->title);
        for (size_t at = 0; at < written->entries.count; at++) {
            const job_block *mark = job_mark(job);
            put_entry(catalog, out, written->entries.items[at]);
            job_rewind(job, mark);
            spool_if_large(job, out);
        }
    }
}
