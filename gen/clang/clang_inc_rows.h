/* The tables of OpenCLBuiltins.inc. A row stands for several overloads: each type of its signature
 * is a list, and Clang makes overload i from item i of each list. */
#ifndef CLANG_CLANG_INC_ROWS_H
#define CLANG_CLANG_INC_ROWS_H

#include "clang_inc_gates.h"

/* One case of the gate of one overload. */
typedef struct {
    gate_case when;
    uint8_t attribute, type_count;
    uint16_t returns;
    const uint16_t *params; /* these and `returns` index the library's types */
    uint32_t position;      /* among the name's overloads */
} row_member;

/* The return type is in column 0. */
static inline uint16_t member_type(const row_member *member, size_t column)
{
    return column == 0 ? member->returns : member->params[column - 1];
}

/* An array in the output. Equal stretches of it are written once. */
typedef struct {
    buffer text;
    map starts;
    uint32_t length;
} shared_array;

typedef struct {
    const catalog *catalog;
    uint32_t *plain_numbers; /* each type's place in PlainTypeTable, plus 1; 0 until it is used */
    shared_array plain_types, items, runs, lists, signatures, rows;
    VECTOR(uint32_t) item_scratch, run_scratch;
} clang_rows;

clang_rows clang_rows_open(const catalog *catalog);

/* Adds the rows for the overloads of a name, which it reorders. */
void add_rows(clang_rows *all, clb_text name, row_member *members, size_t count);

/* Adds one element of an array: " 1," or " {1, 2},". */
void put_element(job *job, buffer *out, const uint32_t *fields, size_t count);

/* Adds the structs, the tables and OCL2Qual. */
void put_rows(const clang_rows *all, buffer *out);

#endif
