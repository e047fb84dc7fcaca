/* What a SPIR-V module asks of a device besides its builtins, and the gate under which OpenCL
 * promises each such thing. */
#ifndef CLB_MODULE_NEEDS_H
#define CLB_MODULE_NEEDS_H

#include "spirv.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum {
    CLB_NEED_VERSION,    /* of SPIR-V: 140 is 1.4. Only a device tells which it takes. */
    CLB_NEED_CAPABILITY, /* of OpCapability */
    CLB_NEED_EXTENSION,  /* of OpExtension, or an imported instruction set */
    CLB_NEED_TYPE,       /* an image, a pipe or another opaque type */
    CLB_NEED_VARIABLE,   /* the storage class of a variable outside any function */
    CLB_NEED_SCOPE,      /* the memory scope of an atomic, a fence or a barrier */
    CLB_NEED_ATOMIC_ORDER,
    CLB_NEED_FENCE_ORDER
} clb_need_kind;

typedef struct {
    clb_need_kind kind;
    uint32_t number;  /* SPIR-V's own */
    const char *name; /* "Float64", or "" if it is not known */
    clb_type type;    /* for CLB_NEED_TYPE, whose gates clb_type_blocker gives */
    clb_gate gate;
    bool is_known;   /* if not, no profile is known to have it */
    bool is_queried; /* the gate only lets a driver list it, and does not promise it */
    uint32_t reserved[4];
} clb_need;

/* Finds an extension by its name, and any other need by its number. */
clb_need clb_spirv_need(const clb_spirv *spirv, clb_need_kind kind, uint32_t number,
                        const char *name);

/* What `need` points to lasts only for the call. */
typedef void clb_need_visitor(void *context, const clb_need *need);

/* Visits what a module declares, from its version to its variables. Call it after clb_module_read
 * has returned CLB_MODULE_OK, with the same workspace. Scopes and orders belong to the uses. */
void clb_module_needs(clb_module *module, const clb_spirv *spirv, void *workspace,
                      clb_need_visitor *visit, void *context);

#ifdef __cplusplus
}
#endif

#endif
