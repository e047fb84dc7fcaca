/* Writing and reading every overload's symbol, beside LLVM's demangler on the same symbols. */
#include "bench.h"

#include "clbuiltins/signatures.h"

enum { ROUNDS = 21, MAX_OVERLOADS = 1 << 16, MAX_SYMBOL = 512 };

typedef struct {
    clb_profile profile;
    clb_overload overloads[MAX_OVERLOADS];
    clb_text symbols[MAX_OVERLOADS];
    size_t count;
} symbol_list;

typedef struct {
    const symbol_list *list;
    bool (*is_right)(const symbol_list *list, size_t index);
} symbol_work;

static bool mangles(const symbol_list *list, size_t index)
{
    char symbol[MAX_SYMBOL];
    return clb_mangle(&list->profile, list->overloads[index], symbol, sizeof symbol) ==
           list->symbols[index].length;
}

static bool demangles(const symbol_list *list, size_t index)
{
    clb_overload overload;
    return clb_demangle(&list->profile, list->symbols[index].data, list->symbols[index].length,
                        &overload) == CLB_OK;
}

static bool reads_types(const symbol_list *list, size_t index)
{
    clb_signature signature;
    return clb_symbol_read(&list->profile, list->symbols[index].data, list->symbols[index].length,
                           &signature) == CLB_READ_OK;
}

static bool peer_demangles(const symbol_list *list, size_t index)
{
    return llvm_demangles(list->symbols[index].data, list->symbols[index].length);
}

static double each_symbol(const void *input)
{
    const symbol_work *work = input;
    const double start = cpu_seconds();
    for (size_t index = 0; index < work->list->count; index++) {
        if (!work->is_right(work->list, index))
            fail("a wrong answer for", work->list->symbols[index].data);
    }
    return (cpu_seconds() - start) / (double)work->list->count;
}

void bench_symbols(void)
{
    symbol_list *list = allocate(1, sizeof *list);
    list->profile = full_profile();
    for (clb_name name = 0; name < clb_name_count(clb_builtins()); name++) {
        clb_iter iter = clb_all_overloads(clb_builtins(), name);
        for (clb_overload overload; clb_next(&iter, &overload) && list->count < MAX_OVERLOADS;) {
            char symbol[MAX_SYMBOL];
            const size_t length = clb_mangle(&list->profile, overload, symbol, sizeof symbol);
            /* LLVM cannot read the few symbols that refer back past a private pointer. */
            if (!llvm_demangles(symbol, length) || *symbol != '_' ||
                !clb_gate_holds(&list->profile, clb_describe(clb_builtins(), overload).gate))
                continue;
            list->overloads[list->count] = overload;
            list->symbols[list->count++] = (clb_text){text("%s", symbol), length};
        }
    }
    const contender peer = {each_symbol, &(symbol_work){list, peer_demangles}};
    compare((comparison){"Mangling", FASTER, 1, ROUNDS, SECONDS},
            (contender){each_symbol, &(symbol_work){list, mangles}}, peer);
    compare((comparison){"Demangling", FASTER, 1, ROUNDS, SECONDS},
            (contender){each_symbol, &(symbol_work){list, demangles}}, peer);
    compare((comparison){"Reading a symbol into its types", FASTER, 2, ROUNDS, SECONDS},
            (contender){each_symbol, &(symbol_work){list, reads_types}}, peer);
}
