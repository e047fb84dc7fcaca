// A gate is known only once Clang has defined its own macros, and a header may open more gates. So
// a pragma of ours stands before each header of the command line, and after the last one.
#include "plugin.hpp"

#include <clang/Lex/Preprocessor.h>
#include <clang/Sema/Sema.h>

using namespace clang;

namespace clb
{
namespace
{

constexpr llvm::StringLiteral pragma_name = "clbuiltins";

class Definitions final : public PragmaHandler
{
  public:
    Definitions(ArrayRef<StringRef> flags, Profile &profile, Sema &sema)
        : PragmaHandler(pragma_name), flags(flags), profile(profile), sema(sema)
    {
    }

    void HandlePragma(Preprocessor &preprocessor, PragmaIntroducer introducer,
                      Token & /*name*/) override
    {
        if (introducer.Kind != PIK_HashPragma)
            return;
        preprocessor.DiscardUntilEndOfDirective();
        for (const StringRef flag : flags) {
            sema.getOpenCLOptions().support(flag);
            sema.getOpenCLOptions().acceptsPragma(flag);
        }
        const std::string lines = new_lines(preprocessor);
        if (lines.empty())
            return;
        const FileID file = preprocessor.getSourceManager().createFileID(
            llvm::MemoryBuffer::getMemBufferCopy(lines, "<clbuiltins>"), SrcMgr::C_System,
            /*LoadedID=*/0, /*LoadedOffset=*/0, introducer.Loc);
        preprocessor.EnterSourceFile(file, nullptr, introducer.Loc);
    }

  private:
    std::string new_lines(Preprocessor &preprocessor)
    {
        if (const unsigned now = profile.follow_macros(); std::exchange(generation, now) == now)
            return "";
        std::string lines;
        clb_definition each;
        for (size_t index = 0; clb_definition_at(profile.objects().constants, index, &each);
             index++) {
            const bool is_macro =
                each.kind == CLB_DEFINES_CONSTANT || each.kind == CLB_DEFINES_MACRO;
            if (is_macro && profile.adds(each) &&
                !preprocessor.getIdentifierInfo(each.name)->hadMacroDefinition())
                lines += ("#define " + Twine(each.name) + each.params + " " +
                          each.header_expansion + "\n")
                             .str();
        }
        return lines;
    }

    ArrayRef<StringRef> flags;
    Profile &profile;
    Sema &sema;
    unsigned generation = 0; // of the profile at the last pragma
};

} // namespace

void plan_macros(ArrayRef<StringRef> flags, Preprocessor &preprocessor)
{
    predefine(flags, preprocessor);
    const std::string pragma = ("#pragma " + pragma_name + "\n").str();
    std::string text;
    for (const StringRef line : llvm::split(preprocessor.getPredefines(), '\n'))
        text.append(line.starts_with("#include ") ? pragma : "").append(line).append("\n");
    preprocessor.setPredefines(text + pragma);
}

void define_macros(ArrayRef<StringRef> flags, Profile &profile, Sema &sema)
{
    sema.getPreprocessor().AddPragmaHandler(new Definitions(flags, profile, sema));
}

} // namespace clb
