/* Writing merged rows as prototypes. Equal variables get one name in all of a listing. */
#include "fold_rows.h"

typedef struct {
    const folder *folder;
    map variables;          /* from a variable's identity to the place of its first name */
    VECTOR(clb_text) names; /* one for each component of each variable */
    size_t names_tried[CELL_KINDS];
    VECTOR(folded_variable) legend[CELL_KINDS];
} writer;

/* An overlay may have a type named `T` or `floatn`, which must not be taken for a variable. */
static bool reads_as_type(const clb_tables *tables, cell_kind kind, clb_text name)
{
    for (uint16_t base = 0; clb_base_name(tables, base); base++) {
        const clb_text type = text_of(clb_base_name(tables, base));
        if (kind == CELL_ELEMENT && text_starts_with(type, name.data))
            return true;
        if (kind == CELL_WIDTH && type.length > name.length &&
            strcmp(type.data + type.length - name.length, name.data) == 0 &&
            clb_base_find(tables, type.data, type.length - name.length) != CLB_BASE_OTHER)
            return true;
    }
    return false;
}

/* When the letters run out they are doubled, and so on. */
static clb_text fresh_name(writer *self, cell_kind kind)
{
    job *job = self->folder->job;
    if (kind == CELL_MODE) {
        const size_t number = ++self->names_tried[kind];
        return number == 1 ? text_of("mode") : format_text(job, "mode%zu", number);
    }
    const char *letters = kind == CELL_ELEMENT ? "TUVWXYZABCDEFGH" : "nmkjpq";
    for (;;) {
        const size_t tried = self->names_tried[kind]++;
        buffer name = {0};
        while (name.count <= tried / strlen(letters))
            buffer_put_char(job, &name, letters[tried % strlen(letters)]);
        if (!reads_as_type(self->folder->library->tables, kind, buffer_text(&name)))
            return buffer_text(&name);
    }
}

static void put_constant(const folder *folder, buffer *out, cell_kind kind, uint32_t value)
{
    if (kind == CELL_ELEMENT)
        buffer_put(folder->job, out, clb_base_name(folder->library->tables, (uint16_t)value));
    else if (kind == CELL_MODE)
        buffer_add(folder->job, out, map_key(&folder->modes, value));
    else if (value > 0)
        buffer_put_number(folder->job, out, value);
}

/* What comes before one of `arity` items. Several items stand in parentheses. */
static const char *before_item(size_t index, size_t arity)
{
    if (index > 0)
        return ", ";
    return arity > 1 ? "(" : "";
}

static void declare_variable(writer *self, cell_kind kind, fold_cell cell)
{
    job *job = self->folder->job;
    const char *closing = cell.arity > 1 ? ")" : "";
    buffer names = {0};
    for (size_t index = 0; index < cell.arity; index++) {
        const clb_text name = fresh_name(self, kind);
        APPEND(job, self->names, name);
        buffer_printf(job, &names, "%s%.*s", before_item(index, cell.arity), WHOLE(name));
    }
    buffer_put(job, &names, closing);
    folded_variable variable = {.name = buffer_text(&names)};
    const clb_text domain = map_key(&self->folder->domains, cell.value);
    for (const char *at = domain.data; at < domain.data + domain.length;) {
        buffer tuple = {0};
        for (size_t index = 0; index < cell.arity; index++, at += sizeof(uint32_t)) {
            uint32_t value = 0;
            memcpy(&value, at, sizeof value);
            buffer_put(job, &tuple, before_item(index, cell.arity));
            put_constant(self->folder, &tuple, kind, value);
        }
        buffer_put(job, &tuple, tuple.count > 0 ? closing : "nothing");
        APPEND(job, variable.values, buffer_text(&tuple));
    }
    APPEND(job, self->legend[kind], variable);
}

static clb_text variable_name(writer *self, const fold_row *row, cell_kind kind, fold_cell cell)
{
    /* Two variables of one row need two names, even if they have the same values. */
    uint32_t earlier_twins = 0;
    for (size_t slot = 0; slot < cell.leader; slot++) {
        const fold_cell *other = cell_at(row, slot, kind);
        earlier_twins += other->arity > 0 && other->leader == slot && other->value == cell.value;
    }
    const uint32_t identity[] = {cell.value, cell.arity, earlier_twins};
    bool is_new = false;
    map_entry *entry = map_get(self->folder->job, &self->variables, kind, BYTES(identity), &is_new);
    if (is_new) {
        entry->value = (uint32_t)self->names.count;
        declare_variable(self, kind, cell);
    }
    return self->names.items[entry->value + cell.component];
}

static void put_cell(writer *self, buffer *out, const fold_row *row, size_t slot, cell_kind kind)
{
    const fold_cell cell = *cell_at(row, slot, kind);
    if (cell.arity > 0) {
        const clb_text name = variable_name(self, row, kind, cell);
        buffer_printf(self->folder->job, out, slot == SLOT_NAME ? "<%.*s>" : "%.*s", WHOLE(name));
    } else if (slot != SLOT_NAME || kind != CELL_ELEMENT || cell.value != CLB_BASE_OTHER) {
        put_constant(self->folder, out, kind, cell.value);
    }
}

/* Ends with a space or a star if a name follows. */
static void put_type(writer *self, buffer *out, const fold_row *row, size_t slot, bool is_named)
{
    job *job = self->folder->job;
    const clb_tables *tables = self->folder->library->tables;
    clb_type type = slot_type(tables, self->folder->overloads[row->first], slot);
    const bool is_pointer = type.flags & CLB_POINTER;
    type.flags &= (uint8_t)~CLB_POINTER;
    type.width = 0;
    FORMAT(job, out, clb_type_format, tables, type);
    out->count -= strlen(clb_base_name(tables, type.base)); /* which leaves the qualifiers */
    put_cell(self, out, row, slot, CELL_ELEMENT);
    put_cell(self, out, row, slot, CELL_WIDTH);
    if (is_pointer || is_named)
        buffer_put(job, out, is_pointer ? " *" : " ");
}

static folded_line write_row(writer *self, const fold_row *row, buffer *out)
{
    job *job = self->folder->job;
    const object_set *library = self->folder->library;
    const clb_overload first = self->folder->overloads[row->first];
    put_type(self, out, row, SLOT_RESULT, true);
    const size_t name_start = out->count;
    buffer_add(job, out, row->stem);
    put_cell(self, out, row, SLOT_NAME, CELL_ELEMENT);
    put_cell(self, out, row, SLOT_NAME, CELL_WIDTH);
    put_cell(self, out, row, SLOT_NAME, CELL_MODE);
    const size_t name_length = out->count - name_start;
    buffer_put(job, out, row->slot_count == SLOT_PARAMS ? "(void" : "(");
    const char *names = fact_of(library, first, CLB_FACT_PARAM_NAMES).text;
    for (size_t slot = SLOT_PARAMS; slot < row->slot_count; slot++) {
        const clb_text name = clb_take_word(&names);
        const bool is_named = name.length > 0 && !clb_text_is(name, "-");
        buffer_put(job, out, slot > SLOT_PARAMS ? ", " : "");
        put_type(self, out, row, slot, is_named);
        if (is_named)
            buffer_add(job, out, name);
    }
    buffer_put(job, out, clb_describe(library->tables, first).variadic ? ", ...)" : ")");
    const clb_text text = job_copy(job, buffer_text(out));
    return (folded_line){text, clb_slice(text.data + name_start, name_length), first, 0};
}

folding write_rows(const folder *folder, const fold_rows *rows, const uint32_t *groups)
{
    writer self = {.folder = folder};
    folding result = {0};
    buffer scratch = {0};
    for (size_t index = 0; index < rows->count; index++) {
        const fold_row *row = &rows->items[index];
        scratch.count = 0;
        folded_line line = write_row(&self, row, &scratch);
        line.group = groups ? groups[row->first] : 0;
        APPEND(folder->job, result.lines, line);
    }
    for (size_t kind = 0; kind < CELL_KINDS; kind++) {
        for (size_t index = 0; index < self.legend[kind].count; index++)
            APPEND(folder->job, result.variables, self.legend[kind].items[index]);
    }
    return result;
}

void put_variable(job *job, buffer *out, const folded_variable *variable)
{
    buffer_printf(job, out, "%.*s is ", WHOLE(variable->name));
    for (size_t index = 0; index < variable->values.count; index++) {
        if (index > 0)
            buffer_put(job, out, index + 1 < variable->values.count ? ", " : " or ");
        buffer_add(job, out, variable->values.items[index]);
    }
}
