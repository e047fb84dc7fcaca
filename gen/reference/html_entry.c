/* One entry of the page. An element with `data-any` exists where any of those gates holds, and one
 * with `data-all` where all of them do. The end tags of list items are optional, and left out. */
#include "article.h"
#include "html.h"

/* Adds an attribute to a start tag, unless the element always exists. */
static void put_gates(job *job, buffer *out, const char *rule, const gate_set *gates)
{
    if (gates->count == 0 || gates->items[0] == CLB_ALWAYS)
        return;
    buffer_printf(job, out, " data-%s=\"", rule);
    for (size_t index = 0; index < gates->count; index++)
        buffer_printf(job, out, index > 0 ? " %u" : "%u", gates->items[index]);
    buffer_put(job, out, "\"");
}

static void put_block(job *job, buffer *out, const prototype_block *block)
{
    MARKUP(job, out, "<div class=block><p>@", text_of(block->lead));
    if (block->requires.length > 0)
        MARKUP(job, out, " <code>@</code>", block->requires);
    if (block->remarks.length > 0)
        MARKUP(job, out, " <i>@</i>", block->remarks);
    buffer_put(job, out, "</p><ul>\n");
    for (size_t index = 0; index < block->lines.count; index++) {
        const folded_line *line = &block->lines.items[index].line;
        buffer_put(job, out, "<li");
        put_gates(job, out, "any", &block->lines.items[index].gates);
        MARKUP(job, out, ">@<b>@</b>@\n", text_between(line->text.data, line->name.data),
               line->name, text_of(line->name.data + line->name.length));
    }
    buffer_put(job, out, "</ul></div>");
}

static void put_sources(job *job, buffer *out, const meaning *written)
{
    buffer_put(job, out, "<dl class=sources>");
    for (source_kind kind = 0; kind < SOURCE_KINDS; kind++) {
        const map *texts = &written->sources[kind];
        if (texts->entries.count > 0)
            MARKUP(job, out, "<dt>@", text_of(source_titles[kind]));
        for (size_t index = 0; index < texts->entries.count; index++) {
            const clb_text text = map_key(texts, index);
            if (kind == SOURCE_LINK)
                MARKUP(job, out, "<dd><a href=\"@\">@</a>", text, link_label(text));
            else
                MARKUP(job, out, "<dd>@", text);
        }
    }
    buffer_put(job, out, "</dl>");
}

static void put_legend(job *job, buffer *out, const legend *written)
{
    if (written->variables.count == 0)
        return;
    buffer_put(job, out, "<div class=legend>");
    for (size_t index = 0; index < written->variables.count; index++) {
        const legend_variable *variable = &written->variables.items[index];
        MARKUP(job, out, "<p><var>@</var> is", variable->name);
        for (size_t at = 0; at < variable->runs.count; at++) {
            buffer_put(job, out, "<code");
            put_gates(job, out, "all", &variable->runs.items[at].conditions);
            MARKUP(job, out, "> @</code>", buffer_text(&variable->runs.items[at].values));
        }
        buffer_put(job, out, "</p>\n");
    }
    for (size_t index = 0; index < written->needs.count; index++) {
        const value_need *need = &written->needs.items[index];
        MARKUP(job, out, "<small>@ only with <code>@</code></small>\n", buffer_text(&need->values),
               need->requires);
    }
    buffer_put(job, out, "</div>");
}

static void put_meaning(job *job, buffer *out, const meaning *written)
{
    buffer_put(job, out, "<div class=meaning>");
    if (written->summary.length > 0)
        MARKUP(job, out, "<p class=summary>@</p>\n", written->summary);
    if (written->requires.length > 0)
        MARKUP(job, out, "<p class=shared>All require <code>@</code></p>\n", written->requires);
    for (size_t index = 0; index < written->blocks.count; index++)
        put_block(job, out, &written->blocks.items[index]);
    put_legend(job, out, &written->legend);
    put_sources(job, out, written);
    buffer_put(job, out, "</div>");
}

static void put_names(job *job, buffer *out, const entry *written)
{
    buffer_put(job, out, "<ul class=names>\n");
    for (size_t index = 0; index < written->names.count; index++) {
        const listed_name *listed = &written->names.items[index];
        buffer_put(job, out, "<li");
        put_gates(job, out, "any", &listed->gates);
        put_gates(job, out, "all", &listed->conditions);
        MARKUP(job, out, " id=\"@\"><a href=\"#@\">@</a>", listed->anchor, listed->anchor,
               listed->name);
        if (listed->params.length > 0)
            MARKUP(job, out, " <var>@</var>", listed->params);
        if (listed->summary.length > 0)
            MARKUP(job, out, " <span>@</span>", listed->summary);
        if (listed->value.length > 0)
            MARKUP(job, out, " <code>@</code>", listed->value);
        if (listed->requires.length > 0)
            MARKUP(job, out, " <small>Requires <code>@</code></small>", listed->requires);
        buffer_put(job, out, "\n");
    }
    buffer_put(job, out, "</ul>");
}

/* The names of functions that share an entry are many, so they start folded away. */
static void put_shared_names(job *job, buffer *out, const entry *written)
{
    const listed_name *first = written->names.items;
    if (first->summary.length > 0)
        MARKUP(job, out, "<p class=\"summary example\">For example, <code>@</code>: @</p>\n",
               first->name, first->summary);
    buffer_put(job, out, "<details><summary>Names</summary>");
    put_names(job, out, written);
    buffer_put(job, out, "</details>");
}

void put_html_entry(const catalog *catalog, buffer *out, const entry *written)
{
    job *job = catalog->job;
    MARKUP(job, out, "<article id=\"@\"><h3><a href=\"#@\">@</a></h3>\n", written->anchor,
           written->anchor, written->title);
    if (written->overloads.count == 0)
        put_names(job, out, written);
    else if (written->names.count > 0)
        put_shared_names(job, out, written);
    const article content = make_article(catalog, written);
    for (size_t index = 0; index < content.count; index++)
        put_meaning(job, out, &content.items[index]);
    for (const entry *twin = written->twin; twin && twin != written; twin = twin->twin)
        MARKUP(job, out, "<p class=twin>Also in <a href=\"#@\">@</a></p>", twin->anchor,
               twin->topic);
    buffer_put(job, out, "</article>");
}
