/* Writes the overloads that Clang can take, each under its #if, and warns of the others. */
#ifndef CLANG_GATED_OVERLOADS_H
#define CLANG_GATED_OVERLOADS_H

#include "load/model/catalog.h"

typedef struct {
    const char *name;    /* the start of a warning: "the header leaves" */
    bool has_clangs_own; /* it takes the generic and variadic functions that are built into Clang */
    void (*print)(const catalog *catalog, buffer *out, clb_overload overload);
} overload_output;

/* One #if stands around all the overloads that share a condition. */
void put_under_gates(const catalog *catalog, buffer *out, const overload_output *output);

#endif
