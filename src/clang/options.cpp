// Reads Clang's language, target, -cl-ext, -D and -U, and writes the options that change them.
#include "plugin.hpp"

#include <clang/Basic/LangStandard.h>
#include <clang/Basic/TargetInfo.h>
#include <clang/Basic/TargetOptions.h>
#include <clang/Lex/Preprocessor.h>
#include <clang/Lex/PreprocessorOptions.h>

using namespace clang;

namespace clb
{
namespace
{

// Clang does the mangling, so any target with the right size_t will do for an unknown triple.
clb_target target_for(const clb_tables *tables, const TargetInfo &info)
{
    const std::string &triple = info.getTriple().str();
    const uint64_t bits = info.getMaxPointerWidth();
    clb_target target = 0;
    if (clb_target_find(tables, triple.data(), triple.size(), &target) &&
        clb_target_pointer_bits(tables, target) == bits)
        return target;
    return target_with_bits(tables, bits);
}

clb_language language_for(const clb_objects &library, const LangOptions &options)
{
    const StringRef name = LangStandard::getLangStandardForKind(options.LangStd).getName();
    clb_language language = {static_cast<clb_version>(options.getOpenCLCompatibleVersion()), 0};
    clb_language_find(library.tables, name.data(), name.size(), &language);
    language.version = clb_clang_version(library.clang, language.version);
    return language;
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
clb_profile command_line_profile(const clb_objects &library, const Preprocessor &preprocessor,
                                 const OpenCLOptions &clangs)
{
    const TargetInfo &target = preprocessor.getTargetInfo();
    Switches supported;
    Switches macros;
    for (const StringRef flag : flags_of(library.tables)) {
        if (clangs.isKnown(flag))
            supported.add(flag, target.getSupportedOpenCLOpts().lookup(flag));
        if (const std::optional<bool> is_defined = defined_by_option(flag, preprocessor))
            macros.add(flag, *is_defined);
    }
    const std::string listed = llvm::join(target.getTargetOpts().OpenCLExtensionsAsWritten, ",");
    return profile_with(library, preprocessor, supported.list() + "," + listed + macros.list());
}

bool has(const clb_profile &profile, StringRef flag)
{
    return clb_profile_has(&profile, flag.data(), flag.size());
}

// -cl-ext does nothing for an extension that Clang offers only in later versions, nor against a -D
// or -U.
bool is_past_cl_ext(StringRef flag, clb_version version, const Preprocessor &preprocessor)
{
    OpenCLOptions clangs;
    const bool is_known = clangs.isKnown(flag);
    clangs.support(flag);
    LangOptions language;
    language.OpenCLVersion = version;
    return (is_known && !clangs.isSupported(flag, language)) ||
           defined_by_option(flag, preprocessor).has_value();
}

} // namespace

clb_target target_with_bits(const clb_tables *tables, uint64_t bits)
{
    for (clb_target target = 0; clb_target_name(tables, target); target++) {
        if (clb_target_pointer_bits(tables, target) == bits)
            return target;
    }
    return clb_default_target(tables);
}

clb_profile profile_with(const clb_objects &library, const Preprocessor &preprocessor,
                         const std::string &switches)
{
    const clb_language language = language_for(library, preprocessor.getLangOpts());
    clb_profile profile;
    clb_profile_init(&profile, library.tables, language.version,
                     target_for(library.tables, preprocessor.getTargetInfo()));
    clb_profile_set_language(&profile, language);
    clb_profile_apply(&profile, switches.data(), switches.size(), nullptr, nullptr);
    return profile;
}

std::vector<StringRef> added_flags(const clb_objects &library, const Preprocessor &preprocessor)
{
    const OpenCLOptions clangs;
    const std::vector<StringRef> built_in = flags_of(clb_builtins());
    const llvm::StringMap<bool> &named = preprocessor.getTargetInfo().getSupportedOpenCLOpts();
    std::vector<StringRef> added = flags_of(library.tables);
    llvm::erase_if(added, [&](StringRef flag) {
        return clangs.isKnown(flag) ||
               !(named.lookup(flag) || defined_by_option(flag, preprocessor) ||
                 (library.tables != clb_builtins() && !llvm::is_contained(built_in, flag)));
    });
    if (added.empty())
        return added;
    const clb_profile profile = command_line_profile(library, preprocessor, clangs);
    llvm::erase_if(added, [&](StringRef flag) { return !has(profile, flag); });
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

// Clang switches no twin by itself, so this names every flag that the fix changes.
std::string options_for(const clb_profile &profile, const clb_fix &fix,
                        const Preprocessor &preprocessor)
{
    clb_profile fixed = profile;
    clb_fix_apply(&fixed, &fix);
    clb_profile moved = profile;
    clb_profile_set_language(&moved, clb_profile_language(&fixed));
    const std::string language = written(clb_profile_language_name, &fixed);
    if (!LangStandard::getLangStandardForName(StringRef(language).lower()))
        return "";

    SmallVector<std::string> options;
    SmallVector<std::string> switches;
    if (language != written(clb_profile_language_name, &profile))
        options.push_back("-cl-std=" + language);
    for (const StringRef flag : flags_of(profile.tables)) {
        const bool is_on = has(fixed, flag);
        if (is_on == has(moved, flag))
            continue;
        if (is_past_cl_ext(flag, fixed.version, preprocessor))
            options.push_back((is_on ? "-D" : "-U") + flag.str());
        else
            switches.push_back((is_on ? "+" : "-") + flag.str());
    }
    if (!switches.empty())
        options.push_back("-Xclang -cl-ext=" + llvm::join(switches, ","));
    return llvm::join(options, " ");
}

} // namespace clb
