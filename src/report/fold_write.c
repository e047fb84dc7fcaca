/* Writing merged rows for readers. Equal variables get one name in all of a listing. */
#include "fold_rows.h"

typedef struct {
    const folder *folder;
    const conditions *known;
    map variables;          /* from a variable's identity to the place of its first name */
    VECTOR(clb_text) names; /* one for each component of each variable */
    size_t names_tried[PIECE_FIXED];
    VECTOR(folded_variable) legend[PIECE_FIXED];
} writer;

/* An overlay may have a type named `T` or `floatn`, which must not be taken for a variable. */
static bool reads_as_type(const clb_tables *tables, piece_kind kind, clb_text name)
{
    for (uint16_t base = 0; clb_base_name(tables, base); base++) {
        const clb_text type = text_of(clb_base_name(tables, base));
        if (kind == PIECE_ELEMENT && text_starts_with(type, name.data))
            return true;
        if (kind == PIECE_WIDTH && type.length > name.length &&
            strcmp(type.data + type.length - name.length, name.data) == 0 &&
            clb_base_find(tables, type.data, type.length - name.length) != CLB_BASE_OTHER)
            return true;
    }
    return false;
}

/* When the letters run out they are doubled, and so on. */
static clb_text fresh_name(writer *self, piece_kind kind)
{
    job *job = self->folder->job;
    if (kind == PIECE_MODE || kind == PIECE_KEYWORD) {
        const char *word = kind == PIECE_MODE ? "mode" : "space";
        const size_t number = ++self->names_tried[kind];
        return number == 1 ? text_of(word) : format_text(job, "%s%zu", word, number);
    }
    const char *letters = kind == PIECE_ELEMENT ? "TUVWXYZABCDEFGH" : "nmkjpq";
    for (;;) {
        const size_t tried = self->names_tried[kind]++;
        buffer name = {0};
        while (name.count <= tried / strlen(letters))
            buffer_put_char(job, &name, letters[tried % strlen(letters)]);
        if (!reads_as_type(self->known->tables, kind, buffer_text(&name)))
            return buffer_text(&name);
    }
}

/* One item as it is, or several in parentheses. */
static clb_text tuple_text(job *job, const clb_text *items, size_t arity)
{
    buffer out = {0};
    for (size_t index = 0; index < arity; index++)
        buffer_printf(job, &out, "%s%.*s", index > 0 ? ", " : "", WHOLE(items[index]));
    return arity > 1 ? format_text(job, "(%s)", out.items) : buffer_text(&out);
}

/* The run with those needs, which is added if there is none. */
static value_run *run_for(job *job, folded_variable *variable, need_set needs)
{
    size_t at = 0;
    for (; at < variable->runs.count && variable->runs.items[at].needs.count <= needs.count; at++) {
        if (needs_without(job, needs, variable->runs.items[at].needs).count == 0)
            return &variable->runs.items[at];
    }
    RESERVE(job, variable->runs, 1);
    value_run *run = &variable->runs.items[at];
    memmove(run + 1, run, (variable->runs.count++ - at) * sizeof *run);
    *run = (value_run){.needs = needs};
    return run;
}

static clb_text meaning_of(const writer *self, const folded_variable *variable)
{
    job *job = self->folder->job;
    buffer out = {0};
    buffer_printf(job, &out, "%.*s is ", WHOLE(variable->name));
    for (size_t at = 0; at < variable->runs.count; at++) {
        const value_run *run = &variable->runs.items[at];
        clb_text *words = NEW(job, clb_text, run->values.count);
        for (size_t index = 0; index < run->values.count; index++)
            words[index] =
                run->values.items[index].length > 0 ? run->values.items[index] : text_of("nothing");
        buffer_put(job, &out, at > 0 ? "; " : "");
        put_series(job, &out, words, run->values.count, "or");
        if (run->needs.count > 0)
            buffer_printf(job, &out, " with %s", needs_text(job, self->known, run->needs).data);
    }
    return buffer_text(&out);
}

static void declare_variable(writer *self, piece_kind kind, fold_cell cell)
{
    job *job = self->folder->job;
    clb_text items[MAX_CELLS];
    for (size_t index = 0; index < cell.arity; index++) {
        items[index] = fresh_name(self, kind);
        APPEND(job, self->names, items[index]);
    }
    folded_variable variable = {.name = tuple_text(job, items, cell.arity), .kind = kind};
    const fold_domain *domain = &self->folder->domains.items[cell.value];
    for (const fold_tuple *tuple = domain->items; tuple < domain->items + domain->count; tuple++) {
        for (size_t index = 0; index < cell.arity; index++)
            items[index] = map_key(&self->folder->values, tuple->values[index]);
        value_run *run = run_for(job, &variable, tuple->needs);
        APPEND(job, run->values, tuple_text(job, items, cell.arity));
    }
    variable.meaning = meaning_of(self, &variable);
    APPEND(job, self->legend[kind], variable);
}

static clb_text variable_name(writer *self, const fold_row *row, piece_kind kind, fold_cell cell)
{
    /* Two variables of one row need two names, even if they have the same values. */
    uint32_t earlier_twins = 0;
    for (size_t at = 0; at < cell.leader; at++) {
        const fold_cell *other = &row->cells[at];
        earlier_twins += other->arity > 0 && other->leader == at && other->value == cell.value;
    }
    const uint32_t identity[] = {cell.value, earlier_twins};
    bool is_new = false;
    map_entry *entry = map_get(self->folder->job, &self->variables, kind, BYTES(identity), &is_new);
    if (is_new) {
        entry->value = (uint32_t)self->names.count;
        declare_variable(self, kind, cell);
    }
    return self->names.items[entry->value + cell.component];
}

/* A part of a buffer, as offsets, because the buffer moves as it grows. */
typedef struct {
    size_t start, end;
} span;

static folded_line write_row(writer *self, const fold_row *row, buffer *out)
{
    job *job = self->folder->job;
    const fold_frame *frame = row->frame;
    span name = {0};
    span variables[MAX_CELLS];
    size_t variable_count = 0;
    const fold_cell *cell = row->cells;
    for (size_t at = 0; at < frame->pieces.count; at++) {
        const prototype_piece *piece = &frame->pieces.items[at];
        const bool is_in_name = at >= frame->name_start && at < frame->name_end;
        const size_t start = out->count;
        if (piece->kind == PIECE_FIXED) {
            buffer_add(job, out, piece->text);
        } else if (cell->arity == 0) {
            buffer_add(job, out, map_key(&self->folder->values, cell++->value));
        } else {
            const clb_text variable = variable_name(self, row, piece->kind, *cell++);
            buffer_printf(job, out, is_in_name ? "<%s>" : "%s", variable.data);
            variables[variable_count++] = (span){start, out->count};
        }
        if (is_in_name)
            name = (span){at == frame->name_start ? start : name.start, out->count};
    }
    folded_line line = {.text = job_copy(job, buffer_text(out)), .needs = row->needs};
    line.name = text_between(line.text.data + name.start, line.text.data + name.end);
    for (const span *each = variables; each < variables + variable_count; each++)
        APPEND(job, line.variables,
               text_between(line.text.data + each->start, line.text.data + each->end));
    return line;
}

folding write_rows(const folder *folded, const conditions *known)
{
    static const piece_kind order[] = {PIECE_ELEMENT, PIECE_WIDTH, PIECE_MODE, PIECE_KEYWORD};
    writer self = {.folder = folded, .known = known};
    folding result = {0};
    buffer scratch = {0};
    for (size_t index = 0; index < folded->rows.count; index++) {
        scratch.count = 0;
        APPEND(folded->job, result.lines, write_row(&self, &folded->rows.items[index], &scratch));
    }
    for (const piece_kind *kind = order; kind < order + COUNT(order); kind++) {
        for (size_t index = 0; index < self.legend[*kind].count; index++)
            APPEND(folded->job, result.variables, self.legend[*kind].items[index]);
    }
    return result;
}
