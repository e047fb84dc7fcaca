// A consumer of OpenCLBuiltins.inc, whichever generator wrote it. It lists the overloads that Clang
// would declare under some options: for each a symbol, an attribute and a return type.
//
// Usage: opencl_builtins CLANG_OPTION... <names
#include "clang/AST/Attr.h"
#include "clang/AST/Mangle.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Sema/Sema.h"
#include "clang/Tooling/Tooling.h"

#include <iostream>

#include "OpenCLBuiltins.inc"

template <typename Declaration> static const Declaration *declared(Sema &sema, StringRef name)
{
    const DeclContext *unit = sema.Context.getTranslationUnitDecl();
    for (const NamedDecl *found : unit->lookup(&sema.Context.Idents.get(name))) {
        if (const auto *wanted = dyn_cast<Declaration>(found))
            return wanted;
    }
    llvm::reportFatalUsageError("the tables use " + name + ", which Clang has not declared");
}

static QualType getOpenCLEnumType(Sema &S, llvm::StringRef Name)
{
    return S.Context.getCanonicalTagType(declared<EnumDecl>(S, Name));
}

static QualType getOpenCLTypedefType(Sema &S, llvm::StringRef Name)
{
    return S.Context.getTypeDeclType(cast<TypeDecl>(declared<TypedefNameDecl>(S, Name)));
}

namespace
{

// As builtin-query writes a type: "uchar4", "global float *".
std::string spelling(QualType type)
{
    if (isa<PredefinedSugarType>(type))
        return spelling(type.getCanonicalType());
    if (const auto *vector = dyn_cast<ExtVectorType>(type))
        return spelling(vector->getElementType()) + std::to_string(vector->getNumElements());
    if (type->isHalfType())
        return "half";
    const std::string text = type.getAsString();
    StringRef rest = text;
    if (rest.consume_front("unsigned "))
        return "u" + rest.str();
    rest.consume_front("__");
    rest.consume_front("enum ");
    return rest == "_Bool" ? "bool" : rest.str();
}

bool is_available(Sema &sema, const OpenCLBuiltinStruct &row)
{
    SmallVector<StringRef> macros;
    StringRef(FunctionExtensionTable[row.Extension]).split(macros, ' ', -1, false);
    return isOpenCLVersionContainedInMask(sema.getLangOpts(), row.Versions) &&
           llvm::all_of(macros, [&](StringRef macro) { return sema.PP.isMacroDefined(macro); });
}

void print_symbol(ASTContext &context, StringRef name, ArrayRef<QualType> types)
{
    const QualType type = context.getFunctionType(types.front(), types.drop_front(), {});
    FunctionDecl *function =
        FunctionDecl::Create(context, context.getTranslationUnitDecl(), {}, {},
                             &context.Idents.get(name), type, nullptr, SC_Extern);
    SmallVector<ParmVarDecl *> params;
    for (const QualType param : types.drop_front())
        params.push_back(
            ParmVarDecl::Create(context, function, {}, {}, nullptr, param, nullptr, SC_None, {}));
    function->setParams(params);
    function->addAttr(OverloadableAttr::CreateImplicit(context));
    const std::unique_ptr<MangleContext> mangler(context.createMangleContext());
    mangler->mangleName(function, llvm::outs());
}

// A generic type gives a list. Lists advance together, and a shorter one starts again.
void print_row(Sema &sema, StringRef name, const OpenCLBuiltinStruct &row)
{
    std::vector<SmallVector<QualType>> lists(row.NumTypes);
    size_t longest = 0;
    for (unsigned at = 0; at < row.NumTypes; at++) {
        OCL2Qual(sema, TypeTable[SignatureTable[row.SigTableIndex + at]], lists[at]);
        if (lists[at].empty())
            return;
        longest = std::max(longest, lists[at].size());
    }
    for (size_t index = 0; index < longest; index++) {
        SmallVector<QualType> types;
        for (const auto &list : lists)
            types.push_back(list[index % list.size()]);
        print_symbol(sema.Context, name, types);
        llvm::outs() << " [" << (row.IsPure ? "pure" : "") << (row.IsConst ? "const" : "")
                     << (row.IsConv ? "convergent" : "") << "] " << spelling(types.front()) << '\n';
    }
}

class Lister : public ASTFrontendAction
{
  protected:
    std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &, StringRef) override
    {
        return std::make_unique<ASTConsumer>();
    }

    void EndSourceFileAction() override
    {
        Sema &sema = getCompilerInstance().getSema();
        for (std::string name; std::cin >> name;) {
            const auto [first, count] = isOpenCLBuiltin(name);
            if (first == 0)
                continue;
            if (count == 0 || first - 1 + count > std::size(BuiltinTable))
                llvm::reportFatalUsageError(StringRef(name) + " has no rows in the table");
            for (const OpenCLBuiltinStruct &row : ArrayRef(BuiltinTable).slice(first - 1, count)) {
                if (is_available(sema, row))
                    print_row(sema, name, row);
            }
        }
    }
};

} // namespace

int main(int argc, char **argv)
{
    const std::vector<std::string> options(argv + 1, argv + argc);
    return !tooling::runToolOnCodeWithArgs(std::make_unique<Lister>(), "", options, "empty.cl");
}
