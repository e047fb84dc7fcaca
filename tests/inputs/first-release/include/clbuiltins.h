/* With this, `#include <clbuiltins.h>` suits both the library and the single header. */
#include "clbuiltins/clbuiltins.h"
