/* Which facts a load reads. Most outputs and queries need few of them. */
#include "facts.h"

/* The key `spirv` is in the notes, but is another way to state an instruction. */
static uint32_t group_that_reads(field_index field)
{
    return field >= FIELD_IMAGE_OP && field <= FIELD_IMAGE_TEXEL ? CLB_WITH(CLB_GROUP_INSTRUCTIONS)
                                                                 : group_bit(field);
}

field_set fields_to_read(uint32_t groups)
{
    field_set fields =
        FIELD_BIT(FIELD_CONVERGENT) | FIELD_BIT(FIELD_NORETURN) | FIELD_BIT(FIELD_CHECK);
    for (field_index field = 0; field < FIELD_COUNT; field++)
        fields |= groups & group_that_reads(field) ? FIELD_BIT(field) : 0;
    return fields;
}

uint32_t groups_to_read(field_set fields)
{
    uint32_t groups = 0;
    for (field_index field = 0; field < FIELD_COUNT; field++)
        groups |= fields & FIELD_BIT(field) ? group_that_reads(field) : 0;
    return groups;
}

field_set fields_in_text(clb_text yaml)
{
    field_set fields = 0;
    for (const char *colon;
         yaml.length > 0 && (colon = memchr(yaml.data, ':', yaml.length)) != NULL;) {
        const char *end = colon;
        while (end > yaml.data && (clb_is_space(end[-1]) || end[-1] == '"' || end[-1] == '\''))
            end--;
        const char *start = end;
        while (start > yaml.data && (clb_is_word(start[-1]) || start[-1] == '.'))
            start--;
        fields |= fields_of_key(text_between(start, end));
        yaml = text_between(colon + 1, yaml.data + yaml.length);
    }
    return fields;
}
