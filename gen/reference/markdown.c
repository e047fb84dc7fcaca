/* --emit=markdown: the reference as one Markdown document. */
#include "article.h"
#include "base/base.h"
#include "emit/emit.h"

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
static void put_block(job *job, buffer *out, const prototype_block *block)
{
    buffer_printf(job, out, "\n%s", block->lead);
    if (block->requires.length > 0)
        buffer_printf(job, out, " `%.*s`", WHOLE(block->requires));
    if (block->remarks.length > 0)
        buffer_printf(job, out, "; %.*s", WHOLE(block->remarks));
    buffer_put(job, out, ":\n\n```c\n");
    for (size_t index = 0; index < block->lines.count; index++)
        buffer_printf(job, out, "%.*s;\n", WHOLE(block->lines.items[index].line.text));
    buffer_put(job, out, "```\n");
}

static void put_legend(job *job, buffer *out, const legend *written)
{
    buffer_put(job, out, written->variables.count > 0 ? "\nWhere:\n\n" : "");
    for (size_t index = 0; index < written->variables.count; index++) {
        const legend_variable *variable = &written->variables.items[index];
        buffer_printf(job, out, "- `%.*s` is one of", WHOLE(variable->name));
        for (size_t at = 0; at < variable->runs.count; at++) {
            buffer_put(job, out, at > 0 ? ", " : " ");
            put_prose(job, out, buffer_text(&variable->runs.items[at].values));
        }
        buffer_put(job, out, "\n");
    }
    for (size_t index = 0; index < written->needs.count; index++) {
        const value_need *need = &written->needs.items[index];
        buffer_put(job, out, "- ");
        put_prose(job, out, buffer_text(&need->values));
        buffer_printf(job, out, " only with `%.*s`\n", WHOLE(need->requires));
    }
}

static void put_sources(job *job, buffer *out, source_kind kind, const map *texts)
{
    if (texts->entries.count == 0)
        return;
    buffer_printf(job, out, "\n%s:", source_titles[kind]);
    for (size_t index = 0; index < texts->entries.count; index++) {
        const clb_text text = map_key(texts, index);
        buffer_put(job, out, index > 0 ? ", " : " ");
        if (kind == SOURCE_LINK) {
            buffer_put(job, out, "[");
            put_prose(job, out, link_label(text));
        }
        buffer_printf(job, out, kind == SOURCE_LINK ? "](%.*s)" : "`%.*s`", WHOLE(text));
    }
    buffer_put(job, out, "\n");
}

static void put_meaning(job *job, buffer *out, const meaning *written)
{
    put_paragraph(job, out, "", written->summary);
    if (written->requires.length > 0)
        buffer_printf(job, out, "\nAll require `%.*s`.\n", WHOLE(written->requires));
    for (size_t index = 0; index < written->blocks.count; index++)
        put_block(job, out, &written->blocks.items[index]);
    put_legend(job, out, &written->legend);
    for (source_kind kind = 0; kind < SOURCE_KINDS; kind++)
        put_sources(job, out, kind, &written->sources[kind]);
}

static void put_listed_name(job *job, buffer *out, const listed_name *listed)
{
    buffer_printf(job, out, "- `%.*s`", WHOLE(listed->name));
    put_prose(job, out, listed->params);
    buffer_put(job, out, listed->summary.length > 0 ? ": " : "");
    put_prose(job, out, listed->summary);
    buffer_put(job, out, listed->value.length > 0 ? " is " : "");
    put_prose(job, out, listed->value);
    if (listed->requires.length > 0)
        buffer_printf(job, out, " (requires `%.*s`)", WHOLE(listed->requires));
    buffer_put(job, out, "\n");
}

static void put_entry(const catalog *catalog, buffer *out, const entry *written)
{
    job *job = catalog->job;
    const char *quote = written->overloads.count > 0 ? "`" : "";
    buffer_printf(job, out, "\n### %s%.*s%s\n", quote, WHOLE(written->title), quote);
    const article content = make_article(catalog, written);
    for (size_t index = 0; index < content.count; index++)
        put_meaning(job, out, &content.items[index]);
    if (written->names.count > 0)
        buffer_put(job, out, written->overloads.count > 0 ? "\nNames:\n\n" : "\n");
    for (size_t index = 0; index < written->names.count; index++)
        put_listed_name(job, out, &written->names.items[index]);
    for (const entry *twin = written->twin; twin && twin != written; twin = twin->twin)
        put_paragraph(job, out, "Also in ", twin->topic);
}

void emit_markdown(const catalog *catalog, buffer *out)
{
    job *job = catalog->job;
    buffer_put(job, out, "<!-- ");
    put_provenance(catalog, out);
    buffer_put(job, out, " -->\n# " REFERENCE_TITLE "\n");
    const outline whole = make_outline(catalog);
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
