/* What the library says of whatever is no function. */
#include "report.h"

static clb_description stated_description(const clb_objects *library, clb_text name)
{
    clb_description said;
    if (!clb_description_find(library->summaries, name.data, name.length, &said))
        said = (clb_description){.summary = "", .link = "", .keywords = ""};
    return said;
}

/* The library describes only base types. Those that are made of them are described here. */
static clb_description describe_type(job *job, const clb_objects *library, clb_type type)
{
    const char *base = clb_base_name(library->tables, type.base);
    clb_description said = stated_description(library, text_of(base));
    buffer words = {0};
    if (type.flags & (CLB_POINTER | CLB_PIPE)) {
        buffer_put(job, &words,
                   type.flags & CLB_PIPE ? "A pipe of packets of type " : "A pointer to ");
        FORMAT(job, &words, clb_type_format, library->tables,
               (clb_type){.base = type.base, .width = type.width});
        buffer_put_char(job, &words, '.');
        said.link = "";
    } else if (type.width > 1) {
        buffer_printf(job, &words, "A vector of %u values of type %s.", type.width, base);
    } else {
        return said;
    }
    said.summary = words.items;
    said.keywords = "";
    return said;
}

clb_description describe_name(job *job, const clb_objects *library, clb_text name)
{
    clb_type type;
    if (clb_type_parse(library->tables, name.data, name.length, &type, NULL) == CLB_PARSED)
        return describe_type(job, library, type);
    return stated_description(library, name);
}

void add_worded_fact(job *job, worded_facts *facts, const char *label, clb_text text,
                     fact_form form)
{
    if (text.length > 0)
        APPEND(job, *facts, (worded_fact){label, text, form});
}

worded_facts description_in_words(job *job, const clb_description *said)
{
    buffer since = {0};
    if (said->deprecated != 0) {
        buffer_put(job, &since, "since ");
        buffer_put_version(job, &since, said->deprecated);
    }
    worded_facts facts = {0};
    add_worded_fact(job, &facts, "deprecated", buffer_text(&since), FACT_PROSE);
    add_worded_fact(job, &facts, "keywords", join_lines(job, text_of(said->keywords)), FACT_PROSE);
    add_worded_fact(job, &facts, "see", text_of(said->link), FACT_LINK);
    return facts;
}
