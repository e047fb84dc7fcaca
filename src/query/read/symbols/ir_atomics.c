/* LLVM IR's own atomic instructions need what a SPIR-V module would declare for them. */
#include "clbuiltins/platform.h"
#include "symbols.h"

typedef struct {
    const char *operations, *types;
    uint32_t capability;
} atomic_capability;

static const atomic_capability capabilities[] = {
    {"atomicrmw cmpxchg atomic", "i64", 12}, /* Int64Atomics */
    {"xchg atomic", "double", 12},
    {"fadd fsub", "half", 6095},   /* AtomicFloat16AddEXT */
    {"fadd fsub", "float", 6033},  /* AtomicFloat32AddEXT */
    {"fadd fsub", "double", 6034}, /* AtomicFloat64AddEXT */
    {"fmin fmax", "half", 5616},   /* AtomicFloat16MinMaxEXT */
    {"fmin fmax", "float", 5612},  /* AtomicFloat32MinMaxEXT */
    {"fmin fmax", "double", 5613}, /* AtomicFloat64MinMaxEXT */
};

/* In the order of their bits in SPIR-V's Memory Semantics, from 2. */
static const char *const orders[] = {"acquire", "release", "acq_rel", "seq_cst"};

/* On other targets than SPIR's, an order may only show how a linked library makes atomic_add. */
void read_ir_atomics(ir_reader *self, clb_text line)
{
    const clb_profile *profile = &self->code->profile;
    if (!has_ir_word(line, "atomicrmw cmpxchg atomic fence"))
        return;
    for (size_t index = 0; index < COUNT(capabilities); index++) {
        if (has_ir_word(line, capabilities[index].operations) &&
            has_ir_word(line, capabilities[index].types))
            add_spirv_need(self, CLB_NEED_CAPABILITY, capabilities[index].capability);
    }
    if (!text_starts_with(text_of(clb_target_triple(profile->tables, profile->target)), "spir"))
        return;
    const clb_need_kind kind =
        has_ir_word(line, "fence") ? CLB_NEED_FENCE_ORDER : CLB_NEED_ATOMIC_ORDER;
    for (size_t index = 0; index < COUNT(orders); index++) {
        if (has_ir_word(line, orders[index]))
            add_spirv_need(self, kind, 2U << index);
    }
}
