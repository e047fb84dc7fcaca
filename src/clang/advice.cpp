// Finds the calls to advise on in each finished declaration. Clang keeps a call that it has refused
// as a RecoveryExpr, whose parts are the function's name and the arguments.
#include "plugin.hpp"

#include <clang/AST/ExprCXX.h>
#include <clang/Basic/DiagnosticSema.h>
#include <clang/Sema/Sema.h>

using namespace clang;

namespace clb
{
namespace
{

// Null if the program has declared the name itself, for then no gate is to blame.
const IdentifierInfo *builtin_name(const Expr *callee)
{
    callee = callee->IgnoreParenImpCasts();
    if (const auto *one = dyn_cast<DeclRefExpr>(callee))
        return one->getDecl()->isImplicit() ? one->getDecl()->getIdentifier() : nullptr;
    const auto *many = dyn_cast<UnresolvedLookupExpr>(callee);
    const auto is_builtin = [](const NamedDecl *decl) {
        return decl->getUnderlyingDecl()->isImplicit();
    };
    return many && llvm::all_of(many->decls(), is_builtin) ? many->getName().getAsIdentifierInfo()
                                                           : nullptr;
}

clb_constant constant_of(const Expr *argument, ASTContext &context)
{
    if (argument->isNullPointerConstant(context, Expr::NPC_ValueDependentIsNotNull))
        return CLB_ZERO;
    return argument->isIntegerConstantExpr(context) ? CLB_NONZERO : CLB_VARIABLE;
}

// Clang cannot evaluate a sampler or the like, so it cannot tell whether one is constant.
bool is_variable(const Expr *argument, const ASTContext &context)
{
    return !argument->isValueDependent() && !argument->getType()->isOpenCLSpecificType() &&
           !argument->isEvaluatable(context);
}

} // namespace

Advice::Advice(Sema &sema, Profile &profile, Types &types, Declarations &declarations)
    : sema(sema), profile(profile), types(types), declarations(declarations)
{
}

void Advice::add_undeclared(StringRef name, SourceLocation use)
{
    undeclared.try_emplace(use, name);
}

// A note is dropped if the diagnostic before it was, and that may be a warning that is off.
void Advice::note(SourceLocation use, const std::string &text)
{
    if (text.empty())
        return;
    DiagnosticsEngine &diagnostics = sema.getDiagnostics();
    diagnostics.setLastDiagnosticIgnored(false);
    diagnostics.Report(use, diagnostics.getCustomDiagID(DiagnosticsEngine::Note, "%0")) << text;
}

Reasons Advice::reasons_about(StringRef name)
{
    const auto function = profile.find_function(name);
    return {function ? function->owner : profile, types, sema.getPreprocessor()};
}

void Advice::explain_call(const RecoveryExpr *call)
{
    const ArrayRef<const Expr *> parts = call->subExpressions();
    const IdentifierInfo *name = parts.empty() ? nullptr : builtin_name(parts.front());
    if (!name)
        return;
    std::vector<clb_arg> args;
    for (const Expr *argument : parts.drop_front()) {
        if (argument->isInstantiationDependent() || argument->hasPlaceholderType())
            return;
        args.push_back({types.describe(argument->getType()),
                        static_cast<uint8_t>(constant_of(argument, sema.Context)),
                        {}});
    }
    const std::string reason =
        reasons_about(name->getName()).for_call(name->getName(), std::move(args));
    if (!reason.empty())
        undeclared.erase(parts.front()->getExprLoc());
    note(parts.front()->getExprLoc(), reason);
}

void Advice::check_constants(const CallExpr *call)
{
    const FunctionDecl *callee = call->getDirectCallee();
    if (!callee)
        return;
    for (const uint32_t index : declarations.constant_params(callee)) {
        const Expr *argument = index < call->getNumArgs() ? call->getArg(index) : nullptr;
        if (!argument || !is_variable(argument, sema.Context))
            continue;
        sema.getDiagnostics().Report(argument->getExprLoc(), diag::warn_diagnose_if_succeeded)
            << ("argument " + Twine(index + 1) + " of '" + callee->getName() +
                "' must be a compile-time constant")
                   .str()
            << argument->getSourceRange();
    }
}

// Expressions can nest too deeply for recursion.
void Advice::walk(const Stmt *statement)
{
    SmallVector<const Stmt *, 32> pending = {statement};
    while (!pending.empty()) {
        const Stmt *next = pending.pop_back_val();
        if (!next)
            continue;
        if (const auto *refused = dyn_cast<RecoveryExpr>(next))
            explain_call(refused);
        else if (const auto *call = dyn_cast<CallExpr>(next))
            check_constants(call);
        else if (const auto *block = dyn_cast<BlockExpr>(next))
            pending.push_back(block->getBody());
        const size_t first_child = pending.size();
        pending.append(next->child_begin(), next->child_end());
        std::reverse(pending.begin() + first_child, pending.end());
    }
}

// A template is passed over, for Clang hands on each of its instances.
void Advice::walk(const Decl *decl)
{
    if (decl->isTemplated())
        return;
    if (const auto *function = dyn_cast<FunctionDecl>(decl)) {
        if (function->doesThisDeclarationHaveABody())
            walk(function->getBody());
    } else if (const auto *variable = dyn_cast<VarDecl>(decl)) {
        walk(variable->getInit());
    } else if (const auto *scope = dyn_cast<DeclContext>(decl)) {
        for (const Decl *member : scope->noload_decls())
            walk(member);
    }
}

void Advice::review(ArrayRef<Decl *> decls)
{
    DiagnosticsEngine &diagnostics = sema.getDiagnostics();
    // -verify fails on any message that a test written for Clang does not expect.
    if (diagnostics.getDiagnosticOptions().VerifyDiagnostics)
        return;
    profile.follow_macros();
    for (const Decl *decl : decls)
        walk(decl);
    for (const auto &[use, name] : undeclared.takeVector())
        note(use, diagnostics.hasErrorOccurred() ? reasons_about(name).for_name(name) : "");
}

} // namespace clb
