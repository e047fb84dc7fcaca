// Clang reads its OpenCL tables in Sema::LookupBuiltin, and the next thing that it asks there is
// the manager of RISC-V's intrinsics, on any target. By standing in for that manager, the plugin is
// asked exactly when the tables would be. An ExternalSemaSource would miss qualified names, and
// would be asked for corrections of typos, which the tables are not.
#include "plugin.hpp"

#include <clang/Lex/Preprocessor.h>
#include <clang/Sema/Lookup.h>
#include <clang/Sema/RISCVIntrinsicManager.h>
#include <clang/Sema/SemaRISCV.h>

using namespace clang;

namespace clb
{
namespace
{

class Builtins final : public sema::RISCVIntrinsicManager
{
  public:
    Builtins(Sema &sema, Declarations &declarations) : sema(sema), declarations(declarations)
    {
    }

    void InitIntrinsicList() override
    {
    }

    bool CreateIntrinsicIfFound(LookupResult &result, IdentifierInfo *identifier,
                                Preprocessor &preprocessor) override
    {
        if (declarations.find(result, identifier))
            return true;
        if (!sema.RISCV().DeclareRVVBuiltins && !sema.RISCV().DeclareSiFiveVectorBuiltins)
            return false;
        if (!real_manager)
            real_manager = CreateRISCVIntrinsicManager(sema);
        real_manager->InitIntrinsicList();
        return real_manager->CreateIntrinsicIfFound(result, identifier, preprocessor);
    }

  private:
    Sema &sema;
    Declarations &declarations;
    std::unique_ptr<sema::RISCVIntrinsicManager> real_manager;
};

// Clang does not look for a type among its builtins.
class OtherNames final : public ExternalSemaSource
{
  public:
    OtherNames(Declarations &declarations, Advice &advice)
        : declarations(declarations), advice(advice)
    {
    }

    bool LookupUnqualified(LookupResult &result, Scope * /*scope*/) override
    {
        return declarations.find_type(result);
    }

    TypoCorrection CorrectTypo(const DeclarationNameInfo &typo, int /*kind*/, Scope * /*scope*/,
                               CXXScopeSpec * /*qualifier*/,
                               CorrectionCandidateCallback & /*filter*/, DeclContext *owner,
                               bool /*is_entering*/,
                               const ObjCObjectPointerType * /*receiver*/) override
    {
        if (const IdentifierInfo *name = typo.getName().getAsIdentifierInfo(); name && !owner)
            advice.add_undeclared(name->getName(), typo.getLoc());
        return {};
    }

  private:
    Declarations &declarations;
    Advice &advice;
};

// Reading a module or a precompiled header overwrites the switch.
class Imports final : public PPCallbacks
{
  public:
    explicit Imports(Sema &sema) : sema(sema)
    {
    }

    void FileChanged(SourceLocation /*place*/, FileChangeReason /*reason*/,
                     SrcMgr::CharacteristicKind /*kind*/, FileID /*previous*/) override
    {
        offer_builtins(sema, true);
    }

    void InclusionDirective(SourceLocation /*place*/, const Token & /*directive*/,
                            StringRef /*name*/, bool /*is_angled*/, CharSourceRange /*range*/,
                            OptionalFileEntryRef /*file*/, StringRef /*folder*/,
                            StringRef /*relative*/, const Module * /*module*/, bool /*is_import*/,
                            SrcMgr::CharacteristicKind /*kind*/) override
    {
        offer_builtins(sema, true);
    }

    void moduleImport(SourceLocation /*place*/, ModuleIdPath /*path*/,
                      const Module * /*module*/) override
    {
        offer_builtins(sema, true);
    }

  private:
    Sema &sema;
};

} // namespace

void offer_builtins(Sema &sema, bool is_on)
{
    sema.RISCV().DeclareAndesVectorBuiltins = is_on;
}

void hook_lookups(Sema &sema, Declarations &declarations, Advice &advice)
{
    sema.RISCV().IntrinsicManager = std::make_unique<Builtins>(sema, declarations);
    sema.addExternalSource(llvm::makeIntrusiveRefCnt<OtherNames>(declarations, advice));
    sema.getPreprocessor().addPPCallbacks(std::make_unique<Imports>(sema));
    offer_builtins(sema, true);
}

} // namespace clb
