/* The slips that people make in YAML, each with its cause and its mend. */
#ifndef YAML_YAML_HINTS_H
#define YAML_YAML_HINTS_H

#include "tree.h"

#include <yaml.h>

#define YAML_TAG_MESSAGE                                                                           \
    "YAML reads a leading '!' as a tag, and there are no tags here" HINT                           \
    "to negate a gate, write 'not'"

static inline place yaml_place(source *file, yaml_mark_t mark)
{
    return (place){file, (uint32_t)mark.line + 1, (uint32_t)mark.column + 1};
}

/* Explains why libyaml stopped. */
_Noreturn void yaml_report_failure(job *job, source *file, const yaml_parser_t *parser);

/* Aborts on a scalar that libyaml accepts but its author cannot have meant. */
void yaml_check_scalar(job *job, const node *scalar, bool is_bare, bool in_brackets);

#endif
