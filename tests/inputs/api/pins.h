/* The .def files pin the public API, with the layouts of x86-64. Add lines to them; never change or
 * remove one. */
#include "clbuiltins.h"
#include "clbuiltins/load.h"

#define SAME(pointer, type) _Generic(pointer, __typeof__(type) *: true, default: false)
#define FUNCTION(name, returns, params) _Static_assert(SAME(&name, returns params), #name);
#define INLINE FUNCTION /* which no library exports */
#define TYPE(name, type) _Static_assert(SAME((name *)0, type), #name);
#define VALUE(name, value) _Static_assert(name == value, #name);
#define STRUCT(name, size, alignment)                                                              \
    _Static_assert(sizeof(name) == size && _Alignof(name) == alignment, #name);
#define MEMBER(type, name, offset, size)                                                           \
    _Static_assert(offsetof(type, name) == offset && sizeof((type *)0)->name == size, #name);
