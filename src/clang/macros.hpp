// Gives a kernel the constants and macros that the plugin adds to Clang's.
#ifndef CLB_CLANG_MACROS_HPP
#define CLB_CLANG_MACROS_HPP

#include "profile.hpp"

#include <llvm/ADT/ArrayRef.h>

namespace clang
{
class Sema;
} // namespace clang

namespace clb
{

/// Predefines the added flags, and marks the places where define_macros does its work. This must
/// come before Clang reads its predefined text.
void plan_macros(llvm::ArrayRef<llvm::StringRef> flags, clang::Preprocessor &preprocessor);

/// At each of those places, defines what the profile then has, and lets a #pragma name the flags.
void define_macros(llvm::ArrayRef<llvm::StringRef> flags, Profile &profile, clang::Sema &sema);

} // namespace clb

#endif
