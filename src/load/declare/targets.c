/* The targets, and the triples that have them. */
#include "declare.h"

static const char *const spaces[] = {"private", "global", "constant", "local", "generic"};

/* NVPTX mangles private and generic alike, and the library never has both forms in one profile. */
static void check_spaces(job *job, const target *read)
{
    for (size_t first = 0; first < COUNT(spaces); first++) {
        for (size_t second = first + 1; second < COUNT(spaces); second++) {
            const bool is_private_and_generic = first == 0 && second == COUNT(spaces) - 1;
            if (!is_private_and_generic && clb_same_text(read->spaces[first], read->spaces[second]))
                report_warning(job, CLB_CODE_SUSPECT, read->at,
                               "'%.*s' mangles %s and %s alike, so overloads that differ only in "
                               "those spaces get one symbol",
                               QUOTED(read->name), spaces[first], spaces[second]);
        }
    }
}

static void read_target(model *model, const node *header, const node *cells)
{
    job *job = model->job;
    const node *name = expect_cell(job, header, cells, "name");
    const node *pointer = expect_cell(job, header, cells, "pointer");
    if (!name || !pointer || !expect_identifier(job, name, name->text, "a target"))
        return;
    const node *triple = cell_of(header, cells, "triple");
    target read = {.name = name->text, .is_added = cell_of(header, cells, "added"), .at = name->at};
    if (read.is_added && is_replaced(model, REPLACED_TARGET, read.name))
        return;
    const size_t errors = job->error_count;
    read.triple = triple && expect_characters(job, triple, "-.") ? triple->text : read.name;
    read.pointer_bits = expect_word(job, pointer, "32 64", "pointer width") == 0 ? 32 : 64;
    for (size_t space = 0; space < COUNT(spaces); space++) {
        const node *cell = expect_cell(job, header, cells, spaces[space]);
        if (cell && (cell->text.length == 0 || expect_identifier(job, cell, cell->text, "a space")))
            read.spaces[space] = cell->text;
    }
    const size_t same = target_named(model, read.name);
    const target *earlier = same < model->targets.count ? &model->targets.items[same] : NULL;
    if (earlier && !(earlier->is_added &&
                     replace_addition(model, REPLACED_TARGET, read.name, read.at, earlier->at)))
        report(job, CLB_CODE_REDECLARED, name->at, "the target '%.*s' is already declared",
               QUOTED(read.name));
    if (job->error_count == errors)
        check_spaces(job, &read);
    size_t counted = 1; /* what the library gains takes none of an overlay's room */
    for (size_t index = 0; index < model->targets.count; index++)
        counted += read.is_added || !model->targets.items[index].is_added;
    check_limit(job, name->at, counted, MAX_TARGETS, "targets");
    APPEND(job, model->targets, read);
}

void read_targets(model *model, const node *table)
{
    if (!expect_table(model->job, table, "name pointer private global constant local generic",
                      "triple added"))
        return;
    for (size_t index = 1; index < table->count; index++)
        read_target(model, table->items[0], table->items[index]);
}

/* Returns the words of a cell separated by single spaces, as the runtime reads them. */
static clb_text words_in(job *job, const node *cell)
{
    buffer words = {0};
    for (clb_text rest = cell && expect_characters(job, cell, " .*") ? cell->text : text_of("");
         rest.length > 0; rest = text_trim(rest)) {
        const clb_text word = text_cut(&rest, ' ');
        buffer_printf(job, &words, "%s%.*s", words.count > 0 ? " " : "", WHOLE(word));
    }
    return buffer_text(&words);
}

static void read_triple(model *model, const node *header, const node *cells)
{
    job *job = model->job;
    const node *target = cell_of(header, cells, "target");
    const node *refusal = cell_of(header, cells, "refusal");
    const triple_rule read = {words_in(job, expect_cell(job, header, cells, "architecture")),
                              words_in(job, cell_of(header, cells, "with")),
                              words_in(job, cell_of(header, cells, "without")),
                              refusal ? refusal->text : text_of(""),
                              target ? target->text : text_of("")};
    if ((read.target.length > 0) == (read.refusal.length > 0))
        report(job, CLB_CODE_FORM, cells->at, "this needs either a 'target' or a 'refusal'");
    else if (read.target.length > 0 && target_named(model, read.target) == model->targets.count &&
             !is_replaced(model, REPLACED_TARGET, read.target))
        report(job, CLB_CODE_UNKNOWN, cells->at, "unknown target '%.*s'", QUOTED(read.target));
    check_limit(job, cells->at, model->triples.count + 1, MAX_TARGETS, "rows of triples");
    APPEND(job, model->triples, read);
}

void read_triples(model *model, const node *table)
{
    if (!expect_table(model->job, table, "architecture", "with without target refusal"))
        return;
    for (size_t index = 1; index < table->count; index++)
        read_triple(model, table->items[0], table->items[index]);
}
