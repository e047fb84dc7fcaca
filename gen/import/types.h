/* The Type records of a signature, read as clang-tblgen reads them. */
#ifndef IMPORT_TYPES_H
#define IMPORT_TYPES_H

#include "importer.h"

typedef struct {
    clb_text name;
    clb_text gate;   /* less what the library's type implies */
    clb_text macros; /* as the record lists them */
} element;

/* Every element at every width. A type that is not generic has one of each. */
typedef struct signature_type {
    const char *problem; /* why it cannot be carried over, or NULL */
    bool is_generic;
    clb_text qualifiers; /* each with a space after it */
    clb_text keyword;    /* an address space or an access qualifier */
    clb_text star;
    clb_text waives;
    VECTOR(element) elements;
    VECTOR(clb_text) widths; /* "" for a scalar */
} signature_type;

/* Finds the record that defines each type's name. */
void index_types(importer *import);

const signature_type *read_signature_type(importer *import, const node *record);

#endif
