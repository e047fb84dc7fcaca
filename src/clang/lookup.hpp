// The places where Clang asks the plugin for a name.
#ifndef CLB_CLANG_LOOKUP_HPP
#define CLB_CLANG_LOOKUP_HPP

#include "advice.hpp"

namespace clb
{

/// Hands Clang's failed lookups to `declarations`, and the names that stay unknown to `advice`.
void hook_lookups(clang::Sema &sema, Declarations &declarations, Advice &advice);

/// Switches the lookup of builtins on or off. It must be off when Clang saves its state.
void offer_builtins(clang::Sema &sema, bool is_on);

} // namespace clb

#endif
