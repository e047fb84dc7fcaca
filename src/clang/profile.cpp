// Turns Clang's options and macros into profiles, and the plugin's own flags into macros.
#include "profile.hpp"

#include <clang/Basic/TargetInfo.h>
#include <clang/Basic/TargetOptions.h>
#include <clang/Lex/Preprocessor.h>
#include <clang/Lex/PreprocessorOptions.h>

using namespace clang;

namespace clb
{
namespace
{

std::vector<StringRef> flags_of(const clb_tables *tables)
{
    std::vector<StringRef> flags;
    while (const char *name = clb_flag_name(tables, flags.size()))
        flags.emplace_back(name);
    return flags;
}

// Clang does the mangling, so any target with the right size_t will do for an unknown triple.
clb_target target_for(const clb_tables *tables, const TargetInfo &info)
{
    const std::string &triple = info.getTriple().str();
    const uint64_t bits = info.getMaxPointerWidth();
    clb_target target = 0;
    if (clb_target_find(tables, triple.data(), triple.size(), &target) &&
        clb_target_pointer_bits(tables, target) == bits)
        return target;
    for (target = 0; clb_target_name(tables, target); target++) {
        if (clb_target_pointer_bits(tables, target) == bits)
            return target;
    }
    return 0;
}

/// Switches in the form of -cl-ext. Those that are on come last, so that either of two twins
/// switches both on.
class Switches
{
  public:
    void add(StringRef flag, bool is_on)
    {
        (is_on ? on : off).append(is_on ? ",+" : ",-").append(flag);
    }

    std::string list() const
    {
        return off + on;
    }

  private:
    std::string off, on;
};

clb_profile profile_with(const clb_tables *tables, const Preprocessor &preprocessor,
                         const std::string &switches)
{
    clb_profile profile;
    clb_profile_init(&profile, tables, preprocessor.getLangOpts().getOpenCLCompatibleVersion(),
                     target_for(tables, preprocessor.getTargetInfo()));
    clb_profile_apply(&profile, switches.data(), switches.size(), nullptr, nullptr);
    return profile;
}

/// Whether the last -D or -U of a macro defines it. Nothing if there is neither.
std::optional<bool> defined_by_option(StringRef macro, const Preprocessor &preprocessor)
{
    for (const auto &[text, is_undef] : llvm::reverse(preprocessor.getPreprocessorOpts().Macros)) {
        if (StringRef(text).split('=').first == macro)
            return !is_undef;
    }
    return std::nullopt;
}

/// What the target supports, then -cl-ext, then -D and -U.
clb_profile command_line_profile(const clb_tables *tables, const Preprocessor &preprocessor,
                                 const OpenCLOptions &clangs)
{
    const TargetInfo &target = preprocessor.getTargetInfo();
    Switches supported;
    Switches macros;
    for (const StringRef flag : flags_of(tables)) {
        if (clangs.isKnown(flag))
            supported.add(flag, target.getSupportedOpenCLOpts().lookup(flag));
        if (const std::optional<bool> is_defined = defined_by_option(flag, preprocessor))
            macros.add(flag, *is_defined);
    }
    const std::string written = llvm::join(target.getTargetOpts().OpenCLExtensionsAsWritten, ",");
    return profile_with(tables, preprocessor, supported.list() + "," + written + macros.list());
}

bool has_generic_space(const clb_profile &profile)
{
    const clb_type pointer = {CLB_BASE_OTHER, 0, CLB_SPACE_DEFAULT, 0, CLB_POINTER, 0};
    return clb_type_canonical(&profile, pointer).space == CLB_SPACE_GENERIC;
}

// OpenCL C 2.0 demands the generic space, but Clang withholds its macro on some targets and then
// binds calls to the overloads for named spaces. The next version, where the space is optional,
// has those.
std::optional<clb_profile> profile_without_generic(clb_profile profile)
{
    size_t next = 0;
    clb_version version = 0;
    while ((version = clb_version_at(profile.tables, next)) && version <= profile.version)
        next++;
    if (version == 0 || !has_generic_space(profile))
        return std::nullopt;
    clb_profile_move(&profile, version, profile.target);
    return has_generic_space(profile) ? std::nullopt : std::optional(profile);
}

} // namespace

std::vector<StringRef> added_flags(const clb_tables *tables, const Preprocessor &preprocessor)
{
    const OpenCLOptions clangs;
    const std::vector<StringRef> built_in = flags_of(clb_builtins());
    const llvm::StringMap<bool> &named = preprocessor.getTargetInfo().getSupportedOpenCLOpts();
    std::vector<StringRef> added = flags_of(tables);
    llvm::erase_if(added, [&](StringRef flag) {
        return clangs.isKnown(flag) ||
               !(named.lookup(flag) || defined_by_option(flag, preprocessor) ||
                 (tables != clb_builtins() && !llvm::is_contained(built_in, flag)));
    });
    if (added.empty())
        return added;
    const clb_profile profile = command_line_profile(tables, preprocessor, clangs);
    llvm::erase_if(added, [&](StringRef flag) {
        return !clb_profile_has(&profile, flag.data(), flag.size());
    });
    return added;
}

void predefine(ArrayRef<StringRef> flags, Preprocessor &preprocessor)
{
    std::string lines;
    for (const StringRef flag : flags) {
        if (!defined_by_option(flag, preprocessor))
            lines.append("#define ").append(flag).append(" 1\n");
    }
    if (!lines.empty())
        preprocessor.setPredefines(lines + preprocessor.getPredefines());
}

Profile::Profile(const clb_tables *tables, Preprocessor &preprocessor) : preprocessor(preprocessor)
{
    for (const StringRef name : flags_of(tables))
        flags.push_back({preprocessor.getIdentifierInfo(name), Macro::NeverDefined});
    profile.tables = tables;
    if (!follow_macros())
        rebuild();
}

bool Profile::follow_macros()
{
    // Every change to a macro allocates, even #pragma pop_macro, which no callback reports.
    const size_t allocated = preprocessor.getPreprocessorAllocator().getBytesAllocated();
    if (std::exchange(allocated_when_followed, allocated) == allocated)
        return false;
    bool changed = false;
    for (Flag &flag : flags) {
        if (!flag.name->hadMacroDefinition())
            continue;
        const Macro state = flag.name->hasMacroDefinition() ? Macro::Defined : Macro::Undefined;
        changed |= state != flag.state;
        flag.state = state;
    }
    if (changed)
        rebuild();
    return changed;
}

// A flag that `all` leaves alone keeps its preset unless a macro says otherwise: most targets have
// images without defining __IMAGE_SUPPORT__.
void Profile::rebuild()
{
    Switches switches;
    for (const Flag &flag : flags) {
        if (flag.state != Macro::NeverDefined)
            switches.add(flag.name->getName(), flag.state == Macro::Defined);
    }
    profile = profile_with(profile.tables, preprocessor, "-all" + switches.list());
    without_generic = profile_without_generic(profile);
}

SmallVector<clb_overload> Profile::overloads(clb_name name) const
{
    SmallVector<clb_overload> found;
    clb_iter all = clb_all_overloads(profile.tables, name);
    for (clb_overload overload; clb_next(&all, &overload);) {
        const clb_info info = clb_describe(profile.tables, overload);
        if (!info.generic && (clb_gate_holds(&profile, info.gate) ||
                              (without_generic && clb_gate_holds(&*without_generic, info.gate))))
            found.push_back(overload);
    }
    return found;
}

bool Profile::adds(clb_type type) const
{
    const StringRef name = clb_base_name(profile.tables, type.base);
    if (clb_type_blocker(&profile, type) != CLB_ALWAYS)
        return false;
    if (clb_base_find(clb_builtins(), name.data(), name.size()) == CLB_BASE_OTHER)
        return true;
    const OpenCLOptions clangs;
    Switches known;
    for (const Flag &flag : flags) {
        if (clangs.isKnown(flag.name->getName()))
            known.add(flag.name->getName(), true);
    }
    const clb_profile widest = profile_with(profile.tables, preprocessor, "-all" + known.list());
    return clb_type_blocker(&widest, type) != CLB_ALWAYS;
}

} // namespace clb
