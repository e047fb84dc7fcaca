/* The whole runtime. With this, `#include <clbuiltins.h>` suits both the library and the single
 * header. */
#include "clbuiltins/clbuiltins.h"

#include "clbuiltins/calls.h"
#include "clbuiltins/clang.h"
#include "clbuiltins/constants.h"
#include "clbuiltins/facts.h"
#include "clbuiltins/layout.h"
#include "clbuiltins/module_needs.h"
#include "clbuiltins/signatures.h"
#include "clbuiltins/spirv.h"
#include "clbuiltins/spirv_writer.h"
