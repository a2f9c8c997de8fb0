//===- Compiler.cpp - Clang, set up for the host pass ---------------------===//

#include "Compiler.h"
#include "Prelude/Trim.h"
#include "launchlint/Frontend/Installation.h"
#include "launchlint/Frontend/Models.h"
#include "launchlint/Support/Files.h"
#include "clang/Basic/Version.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Frontend/Utils.h"
#include "clang/Lex/HeaderSearchOptions.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "clang/Sema/Sema.h"
#include "clang/Serialization/ASTWriter.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"
#if LLVM_VERSION_MAJOR >= 22
#include "clang/Driver/CreateInvocationFromArgs.h"
#endif

using namespace clang;
using llvm::createStringError;

namespace launchlint {
namespace {

constexpr StringRef PreludeHeader = "/<launchlint>/include/prelude.h";
constexpr StringRef ModelsHeader = "/<launchlint>/include/models.h";
constexpr StringRef PrecompiledHeader = "/<launchlint>/include/prelude.pch";

/// An assertion states what its author knows, in a release build too.
constexpr StringRef AssertHeader = R"(#pragma push_macro("NDEBUG")
#undef NDEBUG
#include_next <assert.h>
#pragma pop_macro("NDEBUG")
)";

class PreludeWriter : public PCHGenerator {
public:
  using PCHGenerator::PCHGenerator;

private:
  bool shouldSkipFunctionBody(Decl *D) override { return !isInModel(D); }

  void InitializeSema(Sema &S) override {
    Semantics = &S;
    PCHGenerator::InitializeSema(S);
  }

  void HandleTranslationUnit(ASTContext &Context) override {
    trimClassTemplates(Semantics->getASTContext());
#if LLVM_VERSION_MAJOR >= 22
    // Clang would load all of these for every file, to look for errors in
    // device code. In LLVM 19 the list is private.
    Semantics->DeclsToCheckForDeferredDiags.clear();
#endif
    PCHGenerator::HandleTranslationUnit(Context);
  }

  Sema *Semantics = nullptr;
};

/// Writes a precompiled header to memory.
class Precompile : public ASTFrontendAction {
public:
  std::shared_ptr<PCHBuffer> Output = std::make_shared<PCHBuffer>();

private:
  TranslationUnitKind getTranslationUnitKind() override { return TU_Prefix; }

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &CI,
                                                 StringRef) override {
    return std::make_unique<PreludeWriter>(
        CI.getPreprocessor(), CI.getModuleCache(), PrecompiledHeader, "",
        Output,
#if LLVM_VERSION_MAJOR >= 22
        CI.getCodeGenOpts(),
#endif
        ArrayRef<std::shared_ptr<ModuleFileExtension>>());
  }
};

void execute(FrontendAction &Action,
             std::shared_ptr<CompilerInvocation> Invocation,
             IntrusiveRefCntPtr<FileView> FS, ErrorLog &Errors) {
#if LLVM_VERSION_MAJOR >= 22
  CompilerInstance CI(std::move(Invocation));
  CI.setVirtualFileSystem(std::move(FS));
  CI.createDiagnostics(&Errors, /*ShouldOwnClient=*/false);
  CI.createFileManager();
#else
  CompilerInstance CI;
  CI.setInvocation(std::move(Invocation));
  CI.createDiagnostics(&Errors, /*ShouldOwnClient=*/false);
  CI.createFileManager(std::move(FS));
#endif
  CI.ExecuteAction(Action);
}

/// The entries of \p Directory, sorted.
std::vector<std::string> listDirectory(const Twine &Directory) {
  std::vector<std::string> Paths;
  std::error_code Error;
  for (llvm::sys::fs::directory_iterator It(Directory, Error), End;
       !Error && It != End; It.increment(Error))
    Paths.push_back(It->path());
  llvm::sort(Paths);
  return Paths;
}

/// Older standards are read as C++14, which the prelude needs, and C as C++.
std::string standardFlag(StringRef Standard) {
  StringRef Year = Standard.split("++").second;
  if (Year.empty())
    return "-std=gnu++17";
  bool IsOld = llvm::is_contained({"98", "03", "0x", "11"}, Year);
  return ("-std=gnu++" + (IsOld ? "14" : Year)).str();
}

/// The directive for `-D` and \p Value.
std::string definitionOf(StringRef Value) {
  auto [Name, Body] = Value.split('\n').first.split('=');
  return ("#define " + Name + " " + (Value.contains('=') ? Body : "1") +
          " \n\n")
      .str();
}

bool isToolkitDirectory(StringRef Directory) {
  using llvm::sys::fs::exists;
  return exists(Directory + "/cuda_runtime_api.h") ||
         exists(Directory + "/../cuda_runtime_api.h");
}

} // namespace

llvm::Expected<Compiler> Compiler::create(const ParseOptions &Options,
                                          StringRef Standard) {
  const Installation &Installed = installation();
  if (Installed.ResourceDirectory.empty())
    return createStringError("cannot find Clang's own headers, such as "
                             "stddef.h: install libclang-common-" +
                             Twine(CLANG_VERSION_MAJOR) + "-dev");
  Compiler C(Options);
  C.Arguments = {"/usr/bin/clang++", "-fsyntax-only", "-xcuda",
                 "--cuda-host-only", "-nocudalib", "-nocudainc", "-w",
                 "-Wno-everything", "-ferror-limit=0", "-fno-spell-checking",
                 "-fno-caret-diagnostics", "-fdeclspec", "-Xclang",
                 "-fcuda-allow-variadic-functions",
                 // Without this, the function behind <<<>>> depends on the
                 // toolkit that Clang finds.
                 "-Xclang", "-target-sdk-version=12.0",
                 "-resource-dir=" + Installed.ResourceDirectory,
                 ("-isystem" + FileView::BuiltIn).str()};
  if (llvm::Error E = C.addToolkit())
    return E;
  C.addSysroot();
  C.Standard = Standard;
  C.readFlags();
  C.Arguments.push_back(standardFlag(C.Standard));
  if (llvm::Error E = C.createInvocation())
    return E;
  return C;
}

llvm::Error Compiler::addToolkit() {
  const std::string &Path = Options->CudaPath;
  if (Path.empty()) {
    // Naming a path keeps Clang from looking for a toolkit.
    Arguments.push_back(("--cuda-path=" + FileView::Toolkit).str());
    Arguments.push_back(("-isystem" + FileView::Toolkit).str());
    return llvm::Error::success();
  }
  if (!llvm::sys::fs::exists(Path + "/include/cuda_runtime.h"))
    return createStringError("'" + Path +
                             "' is not a CUDA Toolkit: it has no "
                             "include/cuda_runtime.h");
  // Stand-ins come last, for the libraries that this toolkit lacks.
  Arguments.insert(Arguments.end(),
                   {"--cuda-path=" + Path, "-isystem" + Path + "/include",
                    "-isystem" + Path + "/include/cccl",
                    ("-idirafter" + FileView::Toolkit).str()});
  return llvm::Error::success();
}

/// Clang finds a C++ library only beside a GCC, which a sysroot of headers
/// alone does not have.
void Compiler::addSysroot() {
  if (installation().Sysroot.empty())
    return;
  std::string Include = installation().Sysroot + "/usr/include";
  Arguments.insert(Arguments.end(),
                   {"--sysroot=" + installation().Sysroot, "-nostdlibinc"});
  std::vector<std::string> Roots = {Include};
  for (const std::string &Path : listDirectory(Include))
    if (llvm::sys::path::filename(Path).contains("-linux-"))
      Roots.insert(Roots.begin(), Path);
  for (const std::string &Root : Roots) {
    std::vector<std::string> Versions = listDirectory(Root + "/c++");
    if (!Versions.empty())
      Arguments.insert(Arguments.end(),
                       {"-isystem" + Versions.back(),
                        "-isystem" + Versions.back() + "/backward"});
    Arguments.push_back("-idirafter" + Root);
  }
}

/// Keeps macros and include paths apart from the other flags, so that files
/// that differ only in those share a precompiled prelude.
void Compiler::readFlags() {
  // The standard library spells an attribute so, hence the late definition.
  FlagsText = ";\n#define __noinline__\n";
  for (StringRef Flag : Options->CompilerMacros)
    FlagsText += Flag.consume_front("-D")
                     ? definitionOf(Flag)
                     : ("#undef " + Flag.drop_front(2) + "\n").str();
  std::string Includes;
  ArrayRef<std::string> Flags = Options->Flags;
  for (size_t I = 0; I < Flags.size(); ++I) {
    StringRef Flag = Flags[I];
    StringRef Value;
    auto Is = [&](StringRef Name) {
      if (!Flag.starts_with(Name) || (Flag == Name && I + 1 == Flags.size()))
        return false;
      Value = Flag == Name ? StringRef(Flags[++I]) : Flag.substr(Name.size());
      Flag = Name;
      return true;
    };
    if (Is("-D")) {
      FlagsText += definitionOf(Value);
    } else if (Is("-U")) {
      FlagsText += ("#undef " + Value.split('\n').first + "\n").str();
    } else if (Is("-include") || Is("-imacros")) {
      std::string Path = joinPath(Options->Directory, Value);
      Includes += "#include \"" +
                  (llvm::sys::fs::exists(Path) ? Path : Value.str()) + "\"\n";
    } else if (Is("-I") || Is("-isystem") || Is("-iquote") ||
               Is("-idirafter")) {
      std::string Path = joinPath(Options->Directory, Value);
      if (!isToolkitDirectory(Path))
        SearchPaths.push_back({Flag.str(), Path});
    } else if (Is("-std=")) {
      Standard = Value;
    } else {
      Arguments.push_back(Flag.str());
    }
  }
  FlagsText += Includes;
}

llvm::Error Compiler::createInvocation() {
  SmallVector<const char *> Argv;
  for (const std::string &Argument : Arguments)
    Argv.push_back(Argument.c_str());
  const std::string Prelude = PreludeHeader.str();
  Argv.push_back(Prelude.c_str());

  ErrorLog Errors;
  CreateInvocationOptions Creation;
#if LLVM_VERSION_MAJOR >= 22
  DiagnosticOptions Unused;
  Creation.Diags = CompilerInstance::createDiagnostics(
      *llvm::vfs::getRealFileSystem(), Unused, &Errors, false);
#else
  Creation.Diags = CompilerInstance::createDiagnostics(new DiagnosticOptions,
                                                       &Errors, false);
#endif
  std::shared_ptr<CompilerInvocation> Invocation =
      clang::createInvocation(Argv, Creation);
  if (!Errors.Entries.empty())
    return createStringError("unusable compiler flag: " +
                             Errors.Entries.front().Message);
  if (!Invocation)
    return createStringError("unusable compiler flags: " +
                             llvm::join(Options->Flags, " "));

  Invocation->getFrontendOpts().DisableFree = false;
  Invocation->getFrontendOpts().SkipFunctionBodies = true;
  Invocation->getDependencyOutputOpts() = {};
  HeaderSearchOptions &Search = Invocation->getHeaderSearchOpts();
  Search.ModulesValidateSystemHeaders = true;
  // Clang's wrappers of standard headers need the toolkit's device library.
  if (Options->CudaPath.empty())
    llvm::erase_if(Search.UserEntries, [](const auto &Entry) {
      return StringRef(Entry.Path).ends_with("cuda_wrappers");
    });
  Base = std::move(Invocation);
  return llvm::Error::success();
}

IntrusiveRefCntPtr<FileView>
Compiler::files(Library Headers, ArrayRef<std::string> Macros) const {
  auto FS = llvm::makeIntrusiveRefCnt<FileView>(Options->Directory,
                                                !Options->CudaPath.empty());
  FS->add(PreludeHeader, preludeText(Headers, !Options->CudaPath.empty()));
  std::string Flags = FlagsText;
  for (StringRef Macro : Macros)
    Flags += definitionOf(Macro);
  FS->add(FlagsHeader, Flags);
  FS->add(ModelsHeader, modelsText(Options->Models));
  FS->add(FileView::BuiltIn + "/assert.h", AssertHeader);
  for (const auto &[Path, Text] : Options->Buffers) {
    FS->add(Path, llvm::MemoryBufferRef(Text, Path));
    if (Path == Options->File && !Options->Link.empty())
      FS->add(Options->Link, llvm::MemoryBufferRef(Text, Options->Link));
  }
  return FS;
}

void Compiler::run(FrontendAction &Action, IntrusiveRefCntPtr<FileView> FS,
                   StringRef Precompiled, ErrorLog &Errors) const {
  auto Invocation = std::make_shared<CompilerInvocation>(*Base);
  FrontendInputFile &Input = Invocation->getFrontendOpts().Inputs.front();
  Input = FrontendInputFile(
      Options->Link.empty() ? Options->File : Options->Link, Input.getKind());

  PreprocessorOptions &Preprocessing = Invocation->getPreprocessorOpts();
  if (Precompiled.empty()) {
    Preprocessing.Includes.push_back(PreludeHeader.str());
  } else {
    FS->add(PrecompiledHeader, llvm::MemoryBufferRef(Precompiled, "prelude"));
    Preprocessing.ImplicitPCHInclude = PrecompiledHeader;
  }
  if (!Options->Models.empty())
    Preprocessing.Includes.push_back(ModelsHeader.str());
  Preprocessing.Includes.push_back(FlagsHeader.str());

  auto &Entries = Invocation->getHeaderSearchOpts().UserEntries;
  for (const SearchPath &Path : llvm::reverse(SearchPaths))
    Entries.emplace(Entries.begin(), Path.Directory,
                    Path.Flag == "-I"         ? frontend::Angled
                    : Path.Flag == "-iquote"  ? frontend::Quoted
                    : Path.Flag == "-isystem" ? frontend::System
                                              : frontend::After,
                    /*IsFramework=*/false, /*IgnoreSysRoot=*/true);
  execute(Action, std::move(Invocation), std::move(FS), Errors);
}

std::string Compiler::precompile(Library Headers) const {
  auto Invocation = std::make_shared<CompilerInvocation>(*Base);
  // Without this, every file would repeat the instantiations that the headers
  // ask for.
  Invocation->getLangOpts().PCHInstantiateTemplates = true;
  Precompile Action;
  ErrorLog Errors;
  execute(Action, std::move(Invocation), files(Headers), Errors);
  if (!Action.Output->IsComplete)
    return "";
  return {Action.Output->Data.begin(), Action.Output->Data.end()};
}

uint64_t Compiler::preludeKey(Library Headers) const {
  std::string Key = getClangFullVersion() + llvm::join(Arguments, "\n") +
                    AssertHeader.str() +
                    preludeText(Headers, !Options->CudaPath.empty());
  for (const auto &Entry : Base->getHeaderSearchOpts().UserEntries)
    Key += Entry.Path;
  for (const PreludeFile &File : preludeFiles())
    Key += File.Text;
  return llvm::xxh3_64bits(Key);
}

std::vector<std::string> Compiler::searchDirectories() const {
  auto Directories =
      llvm::map_range(SearchPaths, std::mem_fn(&SearchPath::Directory));
  return {Directories.begin(), Directories.end()};
}

} // namespace launchlint
