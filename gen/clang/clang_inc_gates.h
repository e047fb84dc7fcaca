/* Gates as Clang's tables hold them. A row has a mask of versions and macros that must all be
 * defined. What is left is a condition in C++, which picks among the row's overloads. */
#ifndef CLANG_CLANG_INC_GATES_H
#define CLANG_CLANG_INC_GATES_H

#include "clang_inc_terms.h"
#include "clb/facts/clang_view.h"

enum { NO_CONDITION = 0 };

typedef struct {
    uint16_t versions;
    uint16_t extension; /* in FunctionExtensionTable */
    uint32_t condition;
} gate_case;

/* No two cases share a version. There is none if no version of Clang's meets the gate. */
typedef struct {
    size_t count;
    gate_case *cases;
} clang_gate;

/* What decides an overload's cases. It has no padding, because its bytes are a key. */
typedef struct {
    term needs; /* of its types */
    clb_clang_gating gating;
} gate_request;

typedef struct {
    term_pool pool;
    VECTOR(clb_version) versions; /* in the order of their bits in Clang's OpenCLVersionID */
    map extensions;               /* FunctionExtensionTable */
    map conditions;               /* the terms, in the order of their numbers */
    map scalar_terms;             /* the gates of the scalar types */
    map requests;
    VECTOR(clang_gate) gates; /* in the order of `requests` */
    buffer list;
} clang_gates;

clang_gates clang_gates_open(const catalog *catalog);

clang_gate clang_gate_of(clang_gates *all, gate_request request);

/* Adds FunctionExtensionTable and isOpenCLConditionMet. */
void put_gates(const clang_gates *all, buffer *out);

#endif
