/* What a part holds in place of a base: a user's type, a pointer or an array. */
#include "mangling.h"

uint16_t clb_private_box(clb_boxes *boxes, const clb_full_type *box)
{
    for (size_t index = 0; index < boxes->count; index++) {
        const clb_full_type *known = &boxes->items[index];
        if (clb_type_bytes(&known->type) == clb_type_bytes(&box->type) &&
            known->length == box->length && known->is_array == box->is_array &&
            known->is_restrict == box->is_restrict && clb_same_text(known->name, box->name))
            return (uint16_t)(index + 1);
    }
    if (boxes->count == boxes->capacity)
        return 0;
    boxes->items[boxes->count++] = *box;
    return (uint16_t)boxes->count;
}

bool clb_private_is_identifier(clb_text name)
{
    /* '1' for each byte that an identifier cannot have. Only '1' is odd: '0' is not, and nor is the
     * NUL that stands for each byte past ASCII. */
    static const char forbidden[256] = "11111111111111111111111111111111" /* controls */
                                       "11110111111111110000000000111111" /* $ and digits */
                                       "10000000000000000000000000011110" /* capitals and _ */
                                       "10000000000000000000000000011111";
    unsigned seen = 0;
    for (size_t at = 0; at < name.length; at++)
        seen |= (unsigned char)forbidden[(unsigned char)name.data[at]];
    return name.length > 0 && !clb_is_digit(*name.data) && !(seen & 1);
}
