/* The library that ships with the generator. Its YAML is read when needed and not linked in, so
 * that a change to the data does not rebuild the program that compiles it. */
#ifndef IMPORT_LIBRARY_H
#define IMPORT_LIBRARY_H

#include "import.h"

/* Reads builtins.yaml and the overlays in vendor/ from $CLBUILTINS_DATA, which by default is
 * ../share/clbuiltins from this program. Aborts if they are not there. */
import_library read_shipped_library(job *job);

#endif
