/* Writing merged rows in the YAML's notation. */
#include "fold_rows.h"

enum { MAX_CHOICE_BYTES = 80 };

typedef struct {
    const folder *folder;
    buffer text, variables;
    clb_text names[MAX_CELLS]; /* of the variable that each cell leads */
    size_t named[PIECE_FIXED]; /* how many of each kind */
} template_writer;

static clb_text join_values(const folder *folded, fold_cell cell, const char *between,
                            const char *empty)
{
    const fold_domain *domain = &folded->domains.items[cell.value];
    buffer out = {0};
    for (size_t index = 0; index < domain->count; index++) {
        const char *value = map_key(&folded->values, *domain->items[index].values).data;
        buffer_printf(folded->job, &out, "%s%s", index > 0 ? between : "",
                      *value != '\0' ? value : empty);
    }
    return buffer_text(&out);
}

/* A variable that stands once, with few values, is a choice in place: <global|local>. */
static clb_text hole_for(template_writer *self, const fold_row *row, size_t at, piece_kind kind)
{
    static const char *const words[] = {[PIECE_MODE] = "mode",
                                        [PIECE_WIDTH] = "n",
                                        [PIECE_KEYWORD] = "qualifier",
                                        [PIECE_ELEMENT] = "T",
                                        [PIECE_NAME] = "name"};
    job *job = self->folder->job;
    const fold_cell cell = row->cells[at];
    if (cell.leader < at)
        return self->names[cell.leader];
    size_t uses = 0;
    for (size_t other = at; other < row->frame->cell_count; other++)
        uses += row->cells[other].arity > 0 && row->cells[other].leader == at;
    const clb_text choice = join_values(self->folder, cell, "|", "");
    if (uses == 1 && choice.length <= MAX_CHOICE_BYTES && !text_has(choice, ' '))
        return choice;
    const size_t number = ++self->named[kind];
    self->names[at] =
        number == 1 ? text_of(words[kind]) : format_text(job, "%s%zu", words[kind], number);
    buffer_printf(job, &self->variables, "%s: [%s]\n", self->names[at].data,
                  join_values(self->folder, cell, ", ", "\"\"").data);
    return self->names[at];
}

static template_line write_template(const folder *folded, const fold_row *row)
{
    template_writer self = {.folder = folded};
    size_t cell = 0;
    for (size_t at = 0; at < row->frame->pieces.count; at++) {
        const prototype_piece *piece = &row->frame->pieces.items[at];
        if (piece->kind == PIECE_FIXED)
            buffer_add(folded->job, &self.text, piece->text);
        else if (row->cells[cell].arity == 0)
            buffer_add(folded->job, &self.text, map_key(&folded->values, row->cells[cell++].value));
        else
            buffer_printf(folded->job, &self.text, "<%s>",
                          hole_for(&self, row, cell++, piece->kind).data);
    }
    return (template_line){buffer_text(&self.text), buffer_text(&self.variables), row->first};
}

template_lines fold_as_templates(job *job, const cut_prototype *prototypes, size_t count)
{
    const folder folded = fold_prototypes(job, prototypes, count, FOLD_FOR_YAML);
    template_lines lines = {0};
    for (size_t index = 0; index < folded.rows.count; index++)
        APPEND(job, lines, write_template(&folded, &folded.rows.items[index]));
    return lines;
}
