/* One entry of the page. An element with `data-needs` exists where all of those gates hold, and a
 * <q> in it or over it spells them. The end tags that HTML lets one leave out are left out. */
#include "reference.h"

/* Adds a start tag, from its name and attributes. */
static void open_gated(job *job, buffer *out, const char *tag, const conditions *known,
                       need_set needs)
{
    const need_set stated = stated_needs(job, known, needs);
    buffer_printf(job, out, "<%s", tag);
    for (size_t index = 0; index < stated.count; index++)
        buffer_printf(job, out, index > 0 ? ",%u" : " data-needs=%u",
                      gate_of_need(known, stated.items[index]));
    buffer_put(job, out, ">");
}

static void put_needs(job *job, buffer *out, const char *markup, const conditions *known,
                      need_set needs)
{
    if (needs.count > 0)
        MARKUP(job, out, markup, needs_text(job, known, needs));
}

/* Adds a part of a prototype, with its variables in <i>. */
static void put_part(job *job, buffer *out, const folded_line *line, const char *start,
                     const char *end)
{
    for (size_t index = 0; index < line->variables.count; index++) {
        const clb_text variable = line->variables.items[index];
        if (variable.data < start || variable.data >= end)
            continue;
        MARKUP(job, out, "@<i>@</i>", text_between(start, variable.data), variable);
        start = variable.data + variable.length;
    }
    MARKUP(job, out, "@", text_between(start, end));
}

static void put_block(job *job, buffer *out, const conditions *known, const prototype_block *block)
{
    put_needs(job, out, "<h4>With <q>@</q></h4>", known, block->needs);
    open_gated(job, out, "ul", known, block->needs);
    for (size_t index = 0; index < block->lines.count; index++) {
        const folded_line *line = &block->lines.items[index];
        const char *name_end = line->name.data + line->name.length;
        open_gated(job, out, "li", known,
                   needs_without(job, line->needs, spoken_needs(job, known, line->needs)));
        put_part(job, out, line, line->text.data, line->name.data);
        buffer_put(job, out, "<b>");
        put_part(job, out, line, line->name.data, name_end);
        buffer_put(job, out, "</b>");
        put_part(job, out, line, name_end, line->text.data + line->text.length);
    }
    buffer_put(job, out, "</ul>");
}

static void put_legend_variable(job *job, buffer *out, const conditions *known,
                                const folded_variable *variable)
{
    MARKUP(job, out, "<dt><i>@</i>", variable->name);
    for (size_t index = 0; index < variable->runs.count; index++) {
        const value_run *run = &variable->runs.items[index];
        open_gated(job, out, "dd", known, run->needs);
        MARKUP(job, out, "@", values_in_words(job, variable->kind, run));
        put_needs(job, out, " <q>@</q>", known, run->needs);
    }
}

static void put_fact(job *job, buffer *out, const worded_fact *fact)
{
    static const char *const markups[] = {[FACT_PROSE] = "<dd>@",
                                          [FACT_CODE] = "<dd><code>@</code>",
                                          [FACT_NAMES] = "<dd class=names>@"};
    if (fact->form == FACT_LINK) {
        MARKUP(job, out, "<dd><a href=\"@\">@</a>", fact->text, link_label(fact->text));
    } else if (fact->form == FACT_TERM) {
        const size_t length = strcspn(fact->text.data, ",:");
        MARKUP(job, out, "<dd><b>@</b>@", clb_slice(fact->text.data, length),
               text_of(fact->text.data + length));
    } else if (fact->form == FACT_SOURCE) {
        buffer_put(job, out, "<dd><pre>");
        for (clb_text rest = fact->text; rest.length > 0;)
            MARKUP(job, out, "@\n", take_line(&rest));
        buffer_put(job, out, "</pre>");
    } else {
        MARKUP(job, out, markups[fact->form], fact->text);
    }
}

static void put_facts(job *job, buffer *out, const worded_facts *facts)
{
    const char *label = "";
    buffer_put(job, out, "<dl>");
    for (const worded_fact *fact = facts->items; fact < facts->items + facts->count; fact++) {
        if (fact->form == FACT_LINK && link_label(fact->text).length == 0)
            continue;
        if (strcmp(fact->label, label) != 0)
            MARKUP(job, out, "<dt>@", text_of(label = fact->label));
        put_fact(job, out, fact);
    }
    buffer_put(job, out, "</dl>");
}

/* Returns where the lists under the prototypes start. */
static size_t put_meaning(job *job, buffer *out, const meaning *written)
{
    open_gated(job, out, "div", written->known, written->needs);
    if (written->summary.length > 0)
        MARKUP(job, out, "<p>@</p>", written->summary);
    if (!written->is_flag)
        put_needs(job, out, "<h4>Requires <q>@</q></h4>", written->known,
                  spoken_needs(job, written->known, written->needs));
    for (size_t index = 0; index < written->blocks.count; index++)
        put_block(job, out, written->known, &written->blocks.items[index]);
    const size_t lists = out->count;
    buffer_put(job, out, written->folded.variables.count > 0 ? "<dl class=legend>" : "");
    for (size_t index = 0; index < written->folded.variables.count; index++)
        put_legend_variable(job, out, written->known, &written->folded.variables.items[index]);
    buffer_put(job, out, written->folded.variables.count > 0 ? "</dl>" : "");
    put_facts(job, out, &written->facts);
    buffer_put(job, out, "</div>");
    return lists;
}

size_t put_html_entry(const catalog *catalog, buffer *out, const entry *written)
{
    job *job = catalog->job;
    MARKUP(job, out, written->head ? "<article id=@ class=member>" : "<article id=@>",
           written->anchor);
    MARKUP(job, out, "<h3>@</h3>", written->title);
    const article content = article_of(catalog, written);
    size_t lists = 0;
    for (size_t index = 0; index < content.meanings.count; index++)
        lists = put_meaning(job, out, &content.meanings.items[index]);
    if (content.facts.count > 0)
        put_facts(job, out, &content.facts);
    buffer_put(job, out, "</article>");
    return content.meanings.count == 1 && content.facts.count == 0 ? lists : 0;
}
