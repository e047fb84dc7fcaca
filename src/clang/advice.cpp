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

// A sampler cannot be assigned to, so a variable keeps the value that it starts with.
std::optional<uint32_t> sampler_value(const Expr *argument, const ASTContext &context)
{
    llvm::SmallPtrSet<const VarDecl *, 4> seen;
    while (argument && argument->getType()->isSamplerT()) {
        argument = argument->IgnoreParenCasts();
        if (!argument->getType()->isSamplerT()) {
            Expr::EvalResult value;
            if (argument->isValueDependent() || !argument->EvaluateAsInt(value, context))
                break;
            return static_cast<uint32_t>(value.Val.getInt().getLimitedValue());
        }
        const auto *name = dyn_cast<DeclRefExpr>(argument);
        const auto *variable = name ? dyn_cast<VarDecl>(name->getDecl()) : nullptr;
        const bool is_followed =
            variable && !isa<ParmVarDecl>(variable) && seen.insert(variable).second;
        argument = is_followed ? variable->getAnyInitializer() : nullptr;
    }
    return std::nullopt;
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

void Advice::warn(const Expr *place, const std::string &text)
{
    if (!text.empty())
        sema.getDiagnostics().Report(place->getExprLoc(), diag::warn_diagnose_if_succeeded)
            << text << place->getSourceRange();
}

void Advice::check_arguments(const CallExpr *call)
{
    const FunctionDecl *callee = call->getDirectCallee();
    const auto builtin = callee ? declarations.checked_overload(callee) : std::nullopt;
    if (!builtin)
        return;
    const clb_objects &library = builtin->library;
    const clb_value constants = clb_fact_of(&library, builtin->overload, CLB_FACT_CONSTANT_PARAMS);
    for (const uint32_t index : ArrayRef(constants.numbers, constants.count)) {
        if (index < call->getNumArgs() && is_variable(call->getArg(index), sema.Context))
            warn(call->getArg(index), "argument " + std::to_string(index + 1) + " of '" +
                                          callee->getNameAsString() +
                                          "' must be a compile-time constant");
    }
    // Clang puts a global sampler's initializer in its place, so this warning stands at the call.
    for (const Expr *argument : call->arguments()) {
        if (const std::optional<uint32_t> value = sampler_value(argument, sema.Context))
            warn(call, written(clb_sampler_explain, library.tables, library.calls,
                               builtin->overload, *value));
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
            check_arguments(call);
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
