/* The names, their sets of rows, and the rows' types, with everything that can be shared interned.
 */
#include "clb/names/digest.h"
#include "pack.h"

typedef struct {
    uint32_t rows, returns, count, loose;
} set_runs;

typedef struct {
    packer *pack;
    pool spellings, params, rows, returns;
    uint32_t *list_runs; /* of each list that an overload has */
    map traits;
    uint32_t last_traits; /* which the next overload mostly has too */
    map sets;             /* whose keys are set_runs */
} overload_packer;

static void add_params(overload_packer *self)
{
    const model *model = self->pack->model;
    self->list_runs = NEW(model->job, uint32_t, model->lists.count);
    bool *is_added = NEW(model->job, bool, model->lists.count);
    for (size_t index = 0; index < model->overloads.count; index++) {
        const uint32_t place = model->overloads.items[index].list;
        const param_list *list = &model->lists.items[place];
        if (!is_added[place])
            self->list_runs[place] =
                pool_add(model->job, &self->params,
                         list->count > 0 ? model->params.items + list->first : NULL, list->count);
        is_added[place] = true;
    }
    tables_arrays *out = &self->pack->out;
    out->params.items = pool_lay_out(model->job, &self->params, &out->params.count);
    narrow(self->pack->model, out->params.count, "parameters in different lists");
}

static uint16_t add_traits(overload_packer *self, const overload *declared)
{
    packer *pack = self->pack;
    const clb_traits_record traits = {pack_gate(pack, declared->gate),
                                      pack->model->lists.items[declared->list].count,
                                      declared->traits};
    if (pack->out.traits.count > 0 &&
        memcmp(&traits, &pack->out.traits.items[self->last_traits], sizeof traits) == 0)
        return (uint16_t)self->last_traits;
    const uint32_t index = self->last_traits = map_intern(pack->job, &self->traits, BYTES(traits));
    if (index == pack->out.traits.count)
        APPEND(pack->job, pack->out.traits, traits);
    return narrow(pack->model, index, "kinds of overloads");
}

static uint16_t add_set(overload_packer *self, const overload_list *own)
{
    job *job = self->pack->job;
    clb_row_record rows[MAX_SET_OVERLOADS];
    uint16_t returns[MAX_SET_OVERLOADS];
    for (size_t index = 0; index < own->count; index++) {
        const overload *declared = &self->pack->model->overloads.items[own->members[index]];
        rows[index] =
            (clb_row_record){(uint16_t)pool_start(&self->params, self->list_runs[declared->list]),
                             add_traits(self, declared)};
        returns[index] = declared->returns;
    }
    const set_runs runs = {pool_add(job, &self->rows, rows, own->count),
                           pool_add(job, &self->returns, returns, own->count), (uint32_t)own->count,
                           (uint32_t)own->loose};
    return (uint16_t)map_intern(job, &self->sets, BYTES(runs));
}

static void lay_out_sets(overload_packer *self)
{
    job *job = self->pack->job;
    tables_arrays *out = &self->pack->out;
    out->rows.items = pool_lay_out(job, &self->rows, &out->rows.count);
    out->returns.items = pool_lay_out(job, &self->returns, &out->returns.count);
    narrow(self->pack->model, out->returns.count, "return types in different lists");
    for (size_t index = 0; index < self->sets.entries.count; index++) {
        set_runs runs;
        memcpy(&runs, map_key(&self->sets, index).data, sizeof runs);
        APPEND(job, out->sets,
               (clb_set_record){pool_start(&self->rows, runs.rows), (uint16_t)runs.count,
                                (uint16_t)runs.loose});
        APPEND(job, out->set_returns, (uint16_t)pool_start(&self->returns, runs.returns));
    }
}

static void lay_out_names(overload_packer *self)
{
    packer *pack = self->pack;
    size_t length = 0;
    const char *text = pool_lay_out(pack->job, &self->spellings, &length);
    const size_t first = pack->strings.text.count;
    buffer_add(pack->job, &pack->strings.text, clb_slice(text, length));
    check_limit(pack->job, model_last_file(pack->model), pack->strings.text.count,
                UINT32_MAX >> CLB_LENGTH_BITS, "bytes of names");
    pack->out.sieve.items = NEW(pack->job, uint32_t, CLB_SIEVE_SIZE);
    pack->out.sieve.count = CLB_SIEVE_SIZE;
    for (uint32_t name = 0; name < pack->model->sorted.count; name++) {
        const clb_text spelled = pack->model->sorted.items[name].name;
        const size_t start = first + pool_start(&self->spellings, name);
        pack->out.sieve.items[clb_sieve_row(spelled.data, spelled.length)] |=
            UINT32_C(1) << clb_sieve_column(spelled.length);
        APPEND(pack->job, pack->out.names, (uint32_t)(start << CLB_LENGTH_BITS | spelled.length));
    }
}

void pack_overloads(packer *pack)
{
    const bool is_compact = pack->is_compact;
    overload_packer self = {.pack = pack,
                            .spellings = {.item_size = 1, .is_compact = is_compact},
                            .params = {.item_size = sizeof(uint16_t), .is_compact = is_compact},
                            .rows = {.item_size = sizeof(clb_row_record), .is_compact = is_compact},
                            .returns = {.item_size = sizeof(uint16_t), .is_compact = is_compact}};
    add_params(&self);
    for (size_t name = 0; name < pack->model->sorted.count; name++) {
        const overload_list *own = &pack->model->sorted.items[name];
        pool_add(pack->job, &self.spellings, own->name.data, own->name.length);
        const uint16_t set = add_set(&self, own);
        APPEND(pack->job, pack->out.name_sets, set);
    }
    lay_out_sets(&self);
    lay_out_names(&self);
}
