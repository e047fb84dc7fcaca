/* The record of compiled code, which each reader adds to. */
#include "symbols.h"

void add_symbol(compiled_code *code, clb_text symbol, uint32_t bits)
{
    map_get(code->job, &code->symbols, 0, symbol, NULL)->value |= bits;
}

void add_need(compiled_code *code, const clb_need *need)
{
    const uint32_t numbers[] = {need->kind, need->number, need->type.base, need->type.access,
                                need->type.flags};
    bool is_new = false;
    const map_entry *entry =
        map_get(code->job, &code->seen, SEEN_NEED,
                need->kind == CLB_NEED_EXTENSION ? text_of(need->name) : BYTES(numbers), &is_new);
    if (!is_new)
        return;
    APPEND(code->job, code->needs, *need);
    if (need->kind == CLB_NEED_EXTENSION) /* whose name would not last */
        code->needs.items[code->needs.count - 1].name = entry->key;
}
