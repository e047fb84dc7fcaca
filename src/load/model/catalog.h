/* What a load gives to the emitters: the packed objects, and where things were declared. */
#ifndef LOAD_MODEL_CATALOG_H
#define LOAD_MODEL_CATALOG_H

#include "base/base.h"
#include "clb/view.h"

typedef struct {
    job *job;
    clb_objects objects;
    const char *prefix, *capital_prefix; /* of the names that an output defines: "clb" and "CLB" */
    VECTOR(source *) sources;  /* in the order of reading: what a file includes comes before it */
    map annotated;             /* the functions that each source annotates, tagged with its index */
    const place *type_origins; /* of each base */
    const place *definition_origins;      /* of each constant and macro */
    const place *const *overload_origins; /* of each name's overloads, in the tables' order */
} catalog;

/* Whether the outputs are of a library that stands beside the built-in one. */
static inline bool catalog_has_prefix(const catalog *catalog)
{
    return strcmp(catalog->prefix, "clb") != 0;
}

/* The prototype that declares an overload. The first file and what it includes have unit 0. */
static inline place origin_of(const catalog *catalog, clb_overload overload)
{
    const uint32_t first = clb_set_of(catalog->objects.tables, overload.name)->first;
    return catalog->overload_origins[overload.name][overload.opaque - first];
}

#endif
