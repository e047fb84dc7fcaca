/* What the library says of constants, macros, types and extensions. */
#include "facts.h"

bool clb_description_find(const clb_facts *summaries, const char *name, size_t length,
                          clb_description *description)
{
    if (!clb_is_group(summaries, CLB_GROUP_SUMMARIES))
        return false;
    for (uint32_t low = 0, high = summaries->descriptions.count; low < high;) {
        const uint32_t middle = (low + high) / 2;
        const clb_description_record record =
            CLB_ARRAY(summaries, clb_description_record, descriptions)[middle];
        const int order = clb_order_texts(clb_slice(name, length),
                                          clb_text_of(clb_value_at(summaries, record.name).text));
        if (order == 0) {
            const clb_description found = {
                clb_value_at(summaries, record.summary).text,
                clb_value_at(summaries, record.link).text,
                clb_value_at(summaries, record.keywords).text,
                (clb_version)clb_value_at(summaries, record.deprecated).number,
                {NULL, NULL, NULL, NULL}};
            *description = found;
            return true;
        }
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return false;
}
