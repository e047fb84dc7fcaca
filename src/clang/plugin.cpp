// The plugin's entry: reads its arguments and puts our tables in the place of Clang's.
#include "plugin.hpp"

#include <clbuiltins/load.h>

#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendPluginRegistry.h>
#include <clang/Lex/HeaderSearch.h>
#include <clang/Lex/Preprocessor.h>
#include <clang/Sema/Sema.h>
#include <clang/Sema/SemaConsumer.h>

using namespace clang;

namespace clb
{
namespace
{

using Loaded = std::unique_ptr<clb_library, decltype(&clb_library_free)>;

/// What lasts while Clang parses one file.
struct Parts {
    Parts(Sema &sema, const clb_objects &library)
        : sema(sema), profile(library, sema.getPreprocessor()), types(sema, profile),
          declarations(sema, profile, types), advice(sema, profile, types, declarations)
    {
    }

    Sema &sema;
    Profile profile;
    Types types;
    Declarations declarations;
    Advice advice;
};

// Clang names the folder of its cached modules after the options, so the change must show there.
void switch_tables_off_for_modules(CompilerInstance &compiler)
{
    compiler.getLangOpts().DeclareOpenCLBuiltins = false;
    if (!compiler.getLangOpts().ImplicitModules)
        return;
    HeaderSearch &search = compiler.getPreprocessor().getHeaderSearchInfo();
    search.setModuleHash(compiler.getInvocation().getModuleHash());
    search.setModuleCachePath(compiler.getSpecificModuleCachePath());
}

// Whatever writes a depfile also lists the files that __has_include finds. This comes last, because
// a rule's first prerequisite must be the kernel.
void add_dependencies(CompilerInstance &compiler, const clb_library *loaded)
{
    PPCallbacks *listeners = compiler.getPreprocessor().getPPCallbacks();
    const char *path = nullptr;
    for (size_t index = 0; listeners && loaded && (path = clb_library_file(loaded, index)); index++)
        listeners->HasInclude({}, path, /*IsAngled=*/false,
                              compiler.getFileManager().getOptionalFileRef(path), SrcMgr::C_User);
}

class Consumer final : public SemaConsumer
{
  public:
    Consumer(CompilerInstance &compiler, Loaded overlays)
        : compiler(compiler), loaded(std::move(overlays)),
          library(loaded ? clb_library_objects(loaded.get()) : clb_builtin_objects()),
          flags(added_flags(library, compiler.getPreprocessor()))
    {
        if (compiler.getLangOpts().Modules)
            switch_tables_off_for_modules(compiler);
    }

    // This comes after a precompiled header is read, which replaces the predefined macros.
    void Initialize(ASTContext & /*context*/) override
    {
        plan_macros(flags, compiler.getPreprocessor());
    }

    void InitializeSema(Sema &sema) override
    {
        had_own_tables = compiler.getLangOpts().DeclareOpenCLBuiltins;
        compiler.getLangOpts().DeclareOpenCLBuiltins = false;
        parts = std::make_unique<Parts>(sema, library);
        define_macros(flags, parts->profile, sema);
        hook_lookups(sema, parts->declarations, parts->advice);
    }

    bool HandleTopLevelDecl(DeclGroupRef group) override
    {
        for (Decl *decl : group) {
            if (auto *function = dyn_cast<FunctionDecl>(decl))
                parts->declarations.complete_redeclaration(function);
        }
        parts->advice.review({group.begin(), group.end()});
        return true;
    }

    // What a precompiled header holds was completed when it was made.
    void HandleInterestingDecl(DeclGroupRef /*group*/) override
    {
    }

    // A precompiled header records the options, and must match those on its user's command line.
    void HandleTranslationUnit(ASTContext & /*context*/) override
    {
        add_dependencies(compiler, loaded.get());
        if (!parts)
            return;
        parts->advice.review({});
        offer_builtins(parts->sema, false);
        compiler.getLangOpts().DeclareOpenCLBuiltins = had_own_tables;
    }

  private:
    CompilerInstance &compiler;
    Loaded loaded;
    clb_objects library;
    std::vector<StringRef> flags;
    std::unique_ptr<Parts> parts;
    bool had_own_tables = false;
};

// -Werror does not make an error of it, so an overlay that a newer check dislikes keeps working.
void pass_on_warnings(DiagnosticsEngine &diagnostics, const clb_library *loaded)
{
    const StringRef warnings = StringRef(clb_library_warnings(loaded)).rtrim();
    if (!warnings.empty() && !diagnostics.getIgnoreAllWarnings())
        diagnostics.Report(diagnostics.getCustomDiagID(DiagnosticsEngine::Warning,
                                                       "clbuiltins: in the overlays:\n%0"))
            << warnings;
}

// The error is fatal, or one for each call of a builtin would follow it.
bool refuse(DiagnosticsEngine &diagnostics, const Twine &cause)
{
    diagnostics.Report(diagnostics.getCustomDiagID(DiagnosticsEngine::Fatal, "clbuiltins: %0"))
        << cause.str();
    return false;
}

class Action final : public PluginASTAction
{
  public:
    ActionType getActionType() override
    {
        return AddBeforeMainAction;
    }

    bool ParseArgs(const CompilerInstance &compiler, const std::vector<std::string> &args) override
    {
        if (!compiler.getLangOpts().OpenCL)
            return false;
        std::vector<const char *> paths;
        for (const std::string &arg : args) {
            StringRef path = arg;
            if (!path.consume_front("data=") || path.empty())
                return refuse(compiler.getDiagnostics(),
                              "the argument '" + arg + "' is not of the form data=FILE");
            paths.push_back(&arg[arg.size() - path.size()]);
        }
        if (paths.empty())
            return true;
        loaded.reset(clb_load_additions(paths.data(), paths.size(), CLB_WITH(CLB_GROUP_CALLS)));
        pass_on_warnings(compiler.getDiagnostics(), loaded.get());
        return clb_library_status(loaded.get()) == CLB_LOAD_OK ||
               refuse(compiler.getDiagnostics(),
                      "cannot load the overlays:\n" +
                          StringRef(clb_library_errors(loaded.get())).rtrim());
    }

    std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &compiler,
                                                   StringRef /*file*/) override
    {
        return std::make_unique<Consumer>(compiler, std::move(loaded));
    }

  private:
    Loaded loaded{nullptr, clb_library_free};
};

const FrontendPluginRegistry::Add<Action> registration("clbuiltins", "declare OpenCL C's builtins");

} // namespace
} // namespace clb
