/* What the library says of whatever is no function. */
#include "report.h"

clb_description describe_name(job *job, const clb_objects *library, clb_text name)
{
    clb_type type = {0};
    if (clb_type_parse(library->tables, name.data, name.length, &type, NULL) == CLB_PARSED)
        name = text_of(clb_base_name(library->tables, type.base));
    else
        type.width = 0;
    clb_description said;
    if (!clb_description_find(library->summaries, name.data, name.length, &said))
        said = (clb_description){.summary = "", .link = "", .keywords = ""};
    if (type.width > 1) {
        said.summary =
            format_text(job, "A vector of %u values of type %s.", type.width, name.data).data;
        said.keywords = "";
    }
    return said;
}

worded_facts description_in_words(job *job, const clb_description *said)
{
    worded_facts facts = {0};
    buffer words = {0};
    if (said->deprecated != 0) {
        buffer_put(job, &words, "since ");
        buffer_put_version(job, &words, said->deprecated);
        APPEND(job, facts, (worded_fact){"deprecated", buffer_text(&words), FACT_PROSE});
    }
    buffer keywords = {0};
    for (clb_text rest = text_of(said->keywords); rest.length > 0;) {
        buffer_add(job, &keywords, take_line(&rest));
        buffer_put(job, &keywords, rest.length > 0 ? ", " : "");
    }
    if (keywords.count > 0)
        APPEND(job, facts, (worded_fact){"keywords", buffer_text(&keywords), FACT_PROSE});
    if (*said->link != '\0')
        APPEND(job, facts, (worded_fact){"see", text_of(said->link), FACT_LINK});
    return facts;
}
