// The parts of the plugin. Each uses only those above it.
#ifndef CLB_CLANG_PLUGIN_HPP
#define CLB_CLANG_PLUGIN_HPP

#include <clbuiltins.h>

#include <clang/AST/TypeBase.h>
#include <clang/Basic/SourceLocation.h>
#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/MapVector.h>
#include <llvm/ADT/SmallVector.h>
#include <llvm/ADT/StringMap.h>
#include <llvm/ADT/StringRef.h>

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace clang
{
class CallExpr;
class Decl;
class EnumConstantDecl;
class EnumDecl;
class Expr;
class FunctionDecl;
class IdentifierInfo;
class LookupResult;
class NamedDecl;
class Preprocessor;
class RecoveryExpr;
class Sema;
class Stmt;
class TypeDecl;
} // namespace clang

namespace clb
{

// ---- Small helpers over the C library.

inline std::vector<llvm::StringRef> flags_of(const clb_tables *tables)
{
    std::vector<llvm::StringRef> flags;
    while (const char *name = clb_flag_name(tables, flags.size()))
        flags.emplace_back(name);
    return flags;
}

inline clb_type plain(uint16_t base, uint8_t access = CLB_ACCESS_DEFAULT)
{
    return {base, 0, CLB_SPACE_DEFAULT, access, 0, 0};
}

/// The result, and then the parameters.
inline llvm::SmallVector<clb_type, 8> types_of(const clb_tables *tables, clb_overload overload)
{
    const clb_info info = clb_describe(tables, overload);
    llvm::SmallVector<clb_type, 8> types = {info.returns};
    for (size_t index = 0; index < info.param_count; index++)
        types.push_back(clb_param(tables, overload, index));
    return types;
}

/// The whole text of one of the functions that end in `buffer` and `size`.
template <typename Writer, typename... Args> std::string written(Writer write, Args... args)
{
    std::string text(write(args..., nullptr, 0), '\0');
    write(args..., text.data(), text.size() + 1);
    return text;
}

// ---- options.cpp: between Clang's command line and our profiles, in both directions.

/// Switches in the form of -cl-ext. Those that are on come last, so that either of two twins
/// switches both on.
class Switches
{
  public:
    void add(llvm::StringRef flag, bool is_on)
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

/// The first target whose pointers have that width.
clb_target target_with_bits(const clb_tables *tables, uint64_t bits);

/// A profile with Clang's language and target, after a list in the form of -cl-ext.
clb_profile profile_with(const clb_objects &library, const clang::Preprocessor &preprocessor,
                         const std::string &switches);

/// Of the flags that Clang does not know, those that the command line leaves on: an overlay's own,
/// and any that -cl-ext or -D names.
std::vector<llvm::StringRef> added_flags(const clb_objects &library,
                                         const clang::Preprocessor &preprocessor);

/// Defines each flag as a macro, unless -D does.
void predefine(llvm::ArrayRef<llvm::StringRef> flags, clang::Preprocessor &preprocessor);

/// The options that make Clang apply a fix. Empty if this Clang lacks the fix's version.
std::string options_for(const clb_profile &profile, const clb_fix &fix,
                        const clang::Preprocessor &preprocessor);

// ---- profile.cpp: the profile of one compilation, which follows Clang's macros as they change.

class Profile
{
  public:
    Profile(const clb_objects &library, clang::Preprocessor &preprocessor);

    /// Catches up with #define and #undef. Returns a number that changes when the profile does.
    unsigned follow_macros();

    const clb_profile *get() const
    {
        return &profile;
    }

    const clb_objects &objects() const
    {
        return library;
    }

    /// A load of overlays holds only the functions that they declare, so the others have a second
    /// profile, over the built-in tables. A base means the same in both.
    struct Function {
        const Profile &owner;
        clb_name name;
    };
    std::optional<Function> find_function(llvm::StringRef text);

    llvm::SmallVector<clb_overload> overloads(clb_name name) const;

    /// Whether Clang refuses one of the overload's types, because a macro is not defined.
    bool is_refused(clb_overload overload) const;

    /// Whether the profile has the type, and from an overlay or a flag that Clang does not know.
    bool adds(clb_type type) const;

    /// Whether the profile has the definition, and Clang lacks it.
    bool adds(const clb_definition &definition) const;

  private:
    enum class State { NeverDefined, Defined, Undefined };
    struct Macro {
        clang::IdentifierInfo *name;
        State state;
    };

    static bool follow(std::vector<Macro> &macros);
    void rebuild();

    clb_objects library;
    clang::Preprocessor &preprocessor;
    std::vector<Macro> flags;
    std::vector<Macro> needs; // in the order of clb_clang_need
    size_t allocated_when_followed = SIZE_MAX;
    unsigned generation = 0;
    clb_profile clangs_widest; // with just the flags that Clang knows
    clb_profile profile;
    uint64_t unmet_needs = 0;
    std::unique_ptr<Profile> built_in;
};

// ---- types.cpp: clang's types for the types of the tables.

class Types
{
  public:
    /// The profile must outlive this, and may change.
    Types(clang::Sema &sema, const Profile &profile);

    /// Null if the overload is generic, or this compilation lacks or refuses one of its types.
    clang::QualType function_type(const Profile &owner, clb_overload overload);

    /// Declares a type, if it is one that the profile adds to Clang's.
    clang::TypeDecl *declare_added(clb_type type);

    /// Null if this compilation lacks the enumerator's enum.
    clang::EnumConstantDecl *enumerator(const clb_definition &definition);

    /// Reports Clang's error, once for each type of its base header that is not declared.
    void ask_for_base_header(const Profile &owner, clb_overload overload,
                             clang::SourceLocation use);

    /// The other direction: the type of an argument as the tables name it.
    clb_type describe(clang::QualType type);

  private:
    clang::QualType convert(clb_type type);
    clang::QualType convert_base(clb_type type);
    clang::QualType define(clb_type type);
    clang::QualType define_tag(clb_type type);
    clang::QualType define_enum(uint16_t base, llvm::StringRef name);
    clang::EnumConstantDecl *define_enumerator(clang::EnumDecl *tag,
                                               const clb_definition &definition);
    clb_type find_base(clang::QualType type);
    clang::QualType declared(llvm::StringRef name) const;
    clang::QualType pointer_to(clang::QualType pointee, clb_type type) const;
    std::string mangling(clb_type type) const;
    bool is_typedef(clb_type type) const;

    clang::Sema &sema;
    clang::ASTContext &context;
    const clb_objects &library;
    const clb_tables *tables;
    const Profile &profile;
    llvm::StringMap<clang::QualType> clangs_own; // by mangling
    llvm::DenseMap<uint64_t, clang::QualType> converted;
    llvm::DenseSet<uint32_t> asked_for; // the bases that ask_for_base_header has seen
};

// ---- declarations.cpp: the builtins, types and enumerators that stand behind a name that Clang
// cannot find.

class Declarations
{
  public:
    Declarations(clang::Sema &sema, Profile &profile, Types &types);

    /// These add to a lookup that has found nothing, and return whether they did.
    bool find(clang::LookupResult &result, clang::IdentifierInfo *identifier);
    bool find_type(clang::LookupResult &result);

    /// A builtin whose arguments are to be checked: it takes a constant or a sampler.
    struct Checked {
        const clb_objects &library;
        clb_overload overload;
    };
    std::optional<Checked> checked_overload(const clang::FunctionDecl *function);

    /// Gives the attribute of a builtin to a file-scope function that declares it again.
    void complete_redeclaration(clang::FunctionDecl *function);

  private:
    struct Overload {
        clb_overload overload;
        clb_info info;
        clang::QualType type; // null if it is left out
        clang::FunctionDecl *function;
    };
    struct Name {
        const Profile *owner = nullptr;
        std::vector<Overload> overloads;
        bool is_used = false;
        bool is_checked = false;
    };

    Name *builtin_named(const clang::IdentifierInfo *identifier);
    const Overload *overload_of(const clang::FunctionDecl *function);
    void add_functions(clang::LookupResult &result, clang::IdentifierInfo *identifier);
    clang::NamedDecl *added_type(llvm::StringRef name);
    clang::NamedDecl *added_enumerator(llvm::StringRef name);

    clang::Sema &sema;
    Profile &profile;
    Types &types;
    llvm::DenseMap<const clang::IdentifierInfo *, Name> by_name;
    unsigned generation = 0; // of the profile that by_name reflects
};

// ---- reasons.cpp: puts into words the gate that hides a name or an overload, and the options that
// would open it.

class Reasons
{
  public:
    /// `owner` is the profile whose tables hold the name that will be asked about.
    Reasons(const Profile &owner, Types &types, const clang::Preprocessor &preprocessor);

    /// Each is empty if the plugin has nothing to add to Clang's error.
    std::string for_call(llvm::StringRef name, std::vector<clb_arg> args) const;
    std::string for_name(llvm::StringRef name) const;

  private:
    std::string for_function(clb_name name) const;
    std::string left_out(clb_overload overload) const;
    std::string needs(llvm::StringRef what, clb_gate gate, const clb_fix *fix) const;

    const Profile &owner;
    const clb_profile &profile;
    const clb_tables *tables;
    Types &types;
    const clang::Preprocessor &preprocessor;
};

// ---- advice.cpp: what the plugin says beyond Clang: why a name or a call is refused, and which
// arguments must be constants.

class Advice
{
  public:
    Advice(clang::Sema &sema, Profile &profile, Types &types, Declarations &declarations);

    /// Remembers a name that Clang is about to report as undeclared.
    void add_undeclared(llvm::StringRef name, clang::SourceLocation use);

    /// Advises on finished declarations, and on the undeclared names so far. No hook shows a call's
    /// arguments any earlier.
    void review(llvm::ArrayRef<clang::Decl *> decls);

  private:
    void walk(const clang::Decl *decl);
    void walk(const clang::Stmt *statement);
    void check_arguments(const clang::CallExpr *call);
    void warn(const clang::Expr *place, const std::string &text);
    void explain_call(const clang::RecoveryExpr *call);
    Reasons reasons_about(llvm::StringRef name);
    void note(clang::SourceLocation use, const std::string &text);

    clang::Sema &sema;
    Profile &profile;
    Types &types;
    Declarations &declarations;
    llvm::MapVector<clang::SourceLocation, llvm::StringRef> undeclared;
};

// ---- lookup.cpp: the places where Clang asks the plugin for a name.

/// Hands Clang's failed lookups to `declarations`, and the names that stay unknown to `advice`.
void hook_lookups(clang::Sema &sema, Declarations &declarations, Advice &advice);

/// Switches the lookup of builtins on or off. It must be off when Clang saves its state.
void offer_builtins(clang::Sema &sema, bool is_on);

// ---- macros.cpp: gives a kernel the constants and macros that the plugin adds to Clang's.

/// Predefines the added flags, and marks the places where define_macros does its work. This must
/// come before Clang reads its predefined text.
void plan_macros(llvm::ArrayRef<llvm::StringRef> flags, clang::Preprocessor &preprocessor);

/// At each of those places, defines what the profile then has, and lets a #pragma name the flags.
void define_macros(llvm::ArrayRef<llvm::StringRef> flags, Profile &profile, clang::Sema &sema);

} // namespace clb

#endif
