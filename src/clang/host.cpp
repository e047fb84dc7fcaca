// Stops a Clang that the plugin was not built for. Clang's classes change between releases, so
// there the plugin would crash, or fail to register and do nothing.
#include <clang/Basic/Version.h>

#include <cstdio>
#include <cstdlib>
#include <string>

#define SPELLED(number) #number
#define RELEASE(major, minor) "Clang " SPELLED(major) "." SPELLED(minor)

namespace
{

// The priority puts this before the registration. It cannot use Clang's diagnostics, for they are
// among the classes that change.
[[gnu::constructor(101)]] void check_host()
{
    static constexpr char built_for[] = RELEASE(CLANG_VERSION_MAJOR, CLANG_VERSION_MINOR);
    // The build makes Clang's symbols weak, so one that the host lacks is null.
    std::string (*volatile const version)() = clang::getClangFullCPPVersion;
    const std::string host = version ? version() : "another program";
    if (host.find(std::string(built_for) + ".") != std::string::npos)
        return;
    std::fprintf(stderr,
                 "clbuiltins: error: this plugin was built for %s, but it is loaded into %s; "
                 "use %s, or leave the plugin out and include clbuiltins' opencl-c.h\n",
                 built_for, host.c_str(), built_for);
    std::_Exit(EXIT_FAILURE);
}

} // namespace
