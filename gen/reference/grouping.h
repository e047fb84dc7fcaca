/* Which overloads may share a prototype although their gates differ, as those of sin do for float,
 * double and half. */
#ifndef REFERENCE_GROUPING_H
#define REFERENCE_GROUPING_H

#include "outline.h"

/* Splits groups of overloads further, in place. A prototype that is folded within one group then
 * exists, for some values of its variables, exactly where the gates of those values hold and the
 * conditions that all of its overloads have hold too. */
void split_by_needs(const catalog *catalog, const overload_list *overloads, uint32_t *groups);

#endif
