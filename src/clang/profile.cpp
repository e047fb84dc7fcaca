// Turns the macros that are defined at each point into a profile.
#include "plugin.hpp"

#include <clang/Basic/OpenCLOptions.h>
#include <clang/Lex/Preprocessor.h>

using namespace clang;

namespace clb
{
namespace
{

clb_profile widest_known(const clb_objects &library, const Preprocessor &preprocessor)
{
    const OpenCLOptions clangs;
    Switches known;
    for (const StringRef flag : flags_of(library.tables)) {
        if (clangs.isKnown(flag))
            known.add(flag, true);
    }
    return profile_with(library, preprocessor, "-all" + known.list());
}

} // namespace

Profile::Profile(const clb_objects &library, Preprocessor &preprocessor)
    : library(library), preprocessor(preprocessor),
      clangs_widest(widest_known(library, preprocessor)), profile(clangs_widest)
{
    for (const StringRef name : flags_of(library.tables))
        flags.push_back({preprocessor.getIdentifierInfo(name), State::NeverDefined});
    while (const char *name = clb_clang_need(library.clang, needs.size()))
        needs.push_back({preprocessor.getIdentifierInfo(name), State::NeverDefined});
}

bool Profile::follow(std::vector<Macro> &macros)
{
    bool changed = false;
    for (Macro &macro : macros) {
        if (!macro.name->hadMacroDefinition())
            continue;
        const State state = macro.name->hasMacroDefinition() ? State::Defined : State::Undefined;
        changed |= std::exchange(macro.state, state) != state;
    }
    return changed;
}

unsigned Profile::follow_macros()
{
    // Every change to a macro allocates, even #pragma pop_macro, which no callback reports.
    const size_t allocated = preprocessor.getPreprocessorAllocator().getBytesAllocated();
    if (std::exchange(allocated_when_followed, allocated) == allocated)
        return generation;
    const bool flags_changed = follow(flags);
    if (follow(needs) || flags_changed || generation == 0)
        rebuild();
    return generation;
}

// A flag that `all` leaves alone keeps its preset unless a macro says otherwise: most targets have
// images without defining __IMAGE_SUPPORT__.
void Profile::rebuild()
{
    Switches switches;
    for (const Macro &flag : flags) {
        if (flag.state != State::NeverDefined)
            switches.add(flag.name->getName(), flag.state == State::Defined);
    }
    profile = profile_with(library, preprocessor, "-all" + switches.list());
    unmet_needs = 0;
    for (const auto &[index, need] : llvm::enumerate(needs))
        unmet_needs |= static_cast<uint64_t>(need.state != State::Defined) << index;
    generation++;
}

std::optional<Profile::Function> Profile::find_function(StringRef text)
{
    clb_name name = 0;
    if (clb_name_find(library.tables, text.data(), text.size(), &name)) {
        follow_macros();
        return Function{*this, name};
    }
    if (library.tables == clb_builtins() ||
        !clb_name_find(clb_builtins(), text.data(), text.size(), &name))
        return std::nullopt;
    if (!built_in)
        built_in = std::make_unique<Profile>(clb_builtin_objects(), preprocessor);
    built_in->follow_macros();
    return Function{*built_in, name};
}

SmallVector<clb_overload> Profile::overloads(clb_name name) const
{
    SmallVector<clb_overload> found;
    clb_iter all = clb_all_overloads(library.tables, name);
    for (clb_overload overload; clb_next(&all, &overload);) {
        if (clb_clang_declares(&profile, library.clang, overload))
            found.push_back(overload);
    }
    return found;
}

bool Profile::is_refused(clb_overload overload) const
{
    return unmet_needs != 0 && llvm::any_of(types_of(library.tables, overload), [&](clb_type type) {
               return (clb_clang_needs(library.tables, library.clang, type) & unmet_needs) != 0;
           });
}

bool Profile::adds(clb_type type) const
{
    const std::string name = written(clb_type_format, library.tables, type);
    clb_type built_in_type;
    return clb_type_blocker(&profile, type) == CLB_ALWAYS &&
           (clb_type_blocker(&clangs_widest, type) != CLB_ALWAYS ||
            clb_type_parse(clb_builtins(), name.data(), name.size(), &built_in_type, nullptr) !=
                CLB_PARSED);
}

bool Profile::adds(const clb_definition &definition) const
{
    return definition.provider == CLB_CLANG_LACKS &&
           clb_gate_holds(&profile, definition.header_gate);
}

} // namespace clb
