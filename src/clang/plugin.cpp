// The plugin's entry: reads its arguments and puts our tables in the place of Clang's.
#include "declarations.hpp"

#include <clbuiltins/load.h>

#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendPluginRegistry.h>
#include <clang/Sema/Sema.h>
#include <clang/Sema/SemaConsumer.h>

using namespace clang;

namespace clb
{
namespace
{

using Library = std::unique_ptr<clb_library, decltype(&clb_library_free)>;

class Consumer final : public SemaConsumer
{
  public:
    Consumer(CompilerInstance &compiler, Library loaded)
        : compiler(compiler), library(std::move(loaded)),
          tables(library ? clb_library_tables(library.get()) : clb_builtins()),
          flags(added_flags(tables, compiler.getPreprocessor()))
    {
    }

    // This comes after a precompiled header is read, which replaces the predefined macros.
    void Initialize(ASTContext & /*context*/) override
    {
        predefine(flags, compiler.getPreprocessor());
    }

    void InitializeSema(Sema &sema) override
    {
        for (const StringRef flag : flags) {
            sema.getOpenCLOptions().support(flag);
            sema.getOpenCLOptions().acceptsPragma(flag);
        }
        had_own_tables = compiler.getLangOpts().DeclareOpenCLBuiltins;
        compiler.getLangOpts().DeclareOpenCLBuiltins = false;
        declarations = llvm::makeIntrusiveRefCnt<Declarations>(sema, tables);
        sema.addExternalSource(declarations);
    }

    bool HandleTopLevelDecl(DeclGroupRef group) override
    {
        for (Decl *decl : group) {
            if (auto *function = dyn_cast<FunctionDecl>(decl))
                declarations->complete_redeclaration(function);
        }
        return true;
    }

    // What a precompiled header holds was completed when it was made.
    void HandleInterestingDecl(DeclGroupRef /*group*/) override
    {
    }

    // A precompiled header records the options, and must match those on its user's command line.
    void HandleTranslationUnit(ASTContext & /*context*/) override
    {
        compiler.getLangOpts().DeclareOpenCLBuiltins = had_own_tables;
    }

  private:
    CompilerInstance &compiler;
    Library library;
    const clb_tables *tables;
    std::vector<StringRef> flags;
    IntrusiveRefCntPtr<Declarations> declarations;
    bool had_own_tables = false;
};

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
        library.reset(clb_load_overlays(paths.data(), paths.size()));
        return clb_library_status(library.get()) == CLB_LOAD_OK ||
               refuse(compiler.getDiagnostics(),
                      "cannot load the overlays:\n" +
                          StringRef(clb_library_errors(library.get())).rtrim());
    }

    std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &compiler,
                                                   StringRef /*file*/) override
    {
        return std::make_unique<Consumer>(compiler, std::move(library));
    }

  private:
    Library library{nullptr, clb_library_free};
};

const FrontendPluginRegistry::Add<Action> registration("clbuiltins", "declare OpenCL C's builtins");

} // namespace
} // namespace clb
