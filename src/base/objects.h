/* The old names of the bundle, until the last of their users has moved. */
#ifndef BASE_OBJECTS_H
#define BASE_OBJECTS_H

#include "clbuiltins/tables.h"

typedef clb_objects object_set;
#define fact_of clb_fact_of
#define facts_of_group clb_facts_of_group
#define builtin_objects clb_builtin_objects

#endif
