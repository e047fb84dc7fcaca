// LLVM's demangler, for C.
#include <cstdlib>
#include <llvm/Demangle/Demangle.h>

extern "C" bool llvm_demangles(const char *symbol, size_t length)
{
    char *text = llvm::itaniumDemangle({symbol, length});
    const bool is_read = text != nullptr;
    std::free(text);
    return is_read;
}
