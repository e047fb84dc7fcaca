/* Finding the conditions of each value of a variable. */
#include "legend.h"

#include "base/base.h"
#include "report/fold_rows.h"

#include <stdlib.h>

typedef struct {
    const catalog *catalog;
    legend result;
    map needs;  /* the gates of result.needs, in their order */
    map values; /* those that result.needs names */
} reader;

static void add_value_need(reader *self, clb_text value, const gate_set *conditions)
{
    job *job = self->catalog->job;
    bool is_new = false;
    map_get(job, &self->values, 0, value, &is_new);
    if (!is_new)
        return;
    const clb_text requires = conditions_text(self->catalog, conditions);
    const uint32_t index = map_intern(job, &self->needs, requires);
    if (index == self->result.needs.count)
        APPEND(job, self->result.needs, (value_need){.requires = requires});
    buffer *values = &self->result.needs.items[index].values;
    buffer_printf(job, values, "%s%.*s", values->count > 0 ? ", " : "", WHOLE(value));
}

/* The text is a width, a mode, a type, or several types in parentheses. */
static gate_set conditions_of_value(reader *self, clb_text text)
{
    job *job = self->catalog->job;
    const clb_tables *tables = self->catalog->objects.tables;
    gate_set all = {0};
    clb_text rest = *text.data == '(' ? clb_slice(text.data + 1, text.length - 2) : text;
    while (rest.data) {
        const clb_text word = text_cut(&rest, ',');
        const bool is_width = clb_is_digit(*word.data);
        const uint16_t base = clb_base_find(tables, word.data, word.length);
        gate_set own = {0};
        if (is_width)
            add_rule_conditions(self->catalog, &own,
                                (clb_type){.width = (uint8_t)strtoul(word.data, NULL, 10)});
        else if (is_element(tables, base))
            add_conditions(self->catalog, &own, clb_view_bases(tables)[base].gate);
        if (own.count > 0)
            add_value_need(self, format_text(job, "%s%.*s", is_width ? "width " : "", WHOLE(word)),
                           &own);
        for (size_t index = 0; index < own.count; index++)
            gate_set_add(job, &all, own.items[index]);
    }
    return all;
}

static legend_variable read_variable(reader *self, const folded_variable *variable)
{
    job *job = self->catalog->job;
    legend_variable read = {.name = variable->name};
    for (size_t index = 0; index < variable->values.count; index++) {
        const clb_text text = variable->values.items[index];
        const gate_set conditions = conditions_of_value(self, text);
        const value_run *last = index > 0 ? &read.runs.items[read.runs.count - 1] : NULL;
        if (!last || last->conditions.count != conditions.count ||
            other_conditions(job, &conditions, &last->conditions).count > 0)
            APPEND(job, read.runs, (value_run){.conditions = conditions});
        buffer *values = &read.runs.items[read.runs.count - 1].values;
        buffer_printf(job, values, "%s%.*s", values->count > 0 ? ", " : "", WHOLE(text));
    }
    return read;
}

legend make_legend(const catalog *catalog, const folding *folded)
{
    reader self = {.catalog = catalog};
    for (size_t index = 0; index < folded->variables.count; index++) {
        const legend_variable variable = read_variable(&self, &folded->variables.items[index]);
        APPEND(catalog->job, self.result.variables, variable);
    }
    return self.result;
}
