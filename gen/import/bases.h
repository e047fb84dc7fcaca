/* Finding the named type behind a Type record, and declaring it if the library lacks it. */
#ifndef IMPORT_BASES_H
#define IMPORT_BASES_H

#include "importer.h"

/* Reads an AccessQualifier, such as "RO". */
clb_access access_of(clb_text qualifier);

typedef struct {
    clb_text name;
    const clb_base_record *known; /* NULL for a vendor's own type */
    const char *problem;          /* why it cannot be carried over, or NULL */
} found_base;

found_base find_base(importer *import, const node *record);

#endif
