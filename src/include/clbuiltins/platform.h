/* Languages and targets, which profile.h declares. */
#include "clbuiltins.h"
