//===- CompileCommand.cpp - Commands of nvcc and Clang --------------------===//
//
// Few flags change what host code means. Those are picked out, and the rest are
// dropped, so that no flag of another compiler can stop the parse.
//
//===----------------------------------------------------------------------===//

#include "launchlint/Frontend/CompileCommand.h"
#include "Toolchain.h"
#include "launchlint/Device/Profile.h"
#include "launchlint/Support/Files.h"
#include "launchlint/Support/Spaces.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/SaveAndRestore.h"
#include "llvm/Support/StringSaver.h"

using namespace llvm;

namespace launchlint {
namespace {

enum class Action {
  Keep,         ///< Under Clang's name.
  Architecture, ///< One target.
  Code,         ///< Targets that, if real, replace the architecture.
  GenerateCode,
  HostFlags,
  OptionsFile,
  Toolchain, ///< It changes the predefined macros.
  Ignore,    ///< Listed so that its value is not read as a flag.
};

/// An option that takes a value.
struct Option {
  StringRef Long;
  StringRef Short;
  Action Does;
  StringRef Clang = "";
};

constexpr Option Options[] = {
    {"--define-macro", "-D", Action::Keep, "-D"},
    {"--undefine-macro", "-U", Action::Keep, "-U"},
    {"--include-path", "-I", Action::Keep, "-I"},
    {"--include-directory", "", Action::Keep, "-I"},
    {"--system-include", "-isystem", Action::Keep, "-isystem"},
    {"", "-include-pch", Action::Ignore},
    {"--pre-include", "-include", Action::Keep, "-include"},
    {"--include", "", Action::Keep, "-include"},
    {"", "-iquote", Action::Keep, "-iquote"},
    {"", "-idirafter", Action::Keep, "-idirafter"},
    {"", "-imacros", Action::Keep, "-imacros"},
    {"--std", "-std", Action::Keep, "-std="},
    {"--gpu-architecture", "-arch", Action::Architecture},
    {"--cuda-gpu-arch", "", Action::GenerateCode},
    {"--offload-arch", "", Action::GenerateCode},
    {"--gpu-code", "-code", Action::Code},
    {"--generate-code", "-gencode", Action::GenerateCode},
    {"--compiler-options", "-Xcompiler", Action::HostFlags},
    {"--options-file", "-optf", Action::OptionsFile},
    {"--compiler-bindir", "-ccbin", Action::Toolchain},
    {"--optimize", "", Action::Toolchain},
    {"--x", "-x", Action::Toolchain},
    {"--relocatable-device-code", "-rdc", Action::Toolchain},
    {"--default-stream", "-default-stream", Action::Toolchain},
    {"--linker-options", "-Xlinker", Action::Ignore},
    {"--archive-options", "-Xarchive", Action::Ignore},
    {"--ptxas-options", "-Xptxas", Action::Ignore},
    {"--nvlink-options", "-Xnvlink", Action::Ignore},
    {"--run-args", "-run-args", Action::Ignore},
    {"--output-file", "-o", Action::Ignore},
    {"", "-Xcudafe", Action::Ignore},
    {"", "-Xfatbin", Action::Ignore},
    {"", "-Xcicc", Action::Ignore},
    {"", "-Xcuda-ptxas", Action::Ignore},
    {"", "-Xarch_device", Action::Ignore},
    {"", "-mllvm", Action::Ignore},
};

/// Flags without a value that change the meaning of host code.
constexpr StringRef LanguageFlags[] = {"-fsigned-char", "-funsigned-char",
                                       "-fshort-enums", "-fms-extensions"};

/// Splits a list of nvcc's at the commas that no backslash, quote or bracket
/// protects.
std::vector<std::string> splitList(StringRef List) {
  std::vector<std::string> Items(1);
  bool InQuotes = false;
  int Depth = 0;
  for (size_t I = 0; I < List.size(); ++I) {
    char C = List[I];
    InQuotes ^= C == '"';
    Depth += (C == '(') - (C == ')');
    if (List.substr(I).starts_with("\\,"))
      Items.back() += List[++I];
    else if (C == ',' && !InQuotes && Depth <= 0)
      Items.emplace_back();
    else
      Items.back() += C;
  }
  llvm::erase(Items, "");
  return Items;
}

/// The targets that \p Text names with \p Prefix, as "sm_80".
std::vector<std::string> targetsIn(StringRef Text, StringRef Prefix) {
  std::vector<std::string> Found;
  SmallVector<StringRef> Words;
  SplitString(Text, Words, ",=[]\"'\\ ");
  for (StringRef Word : Words)
    if (Word.consume_front(Prefix))
      Found.push_back(("sm_" + Word).str());
    else if (Word == "native")
      Found.emplace_back("native");
  return Found;
}

/// The targets in \p Text that get machine code.
std::vector<std::string> realTargetsIn(StringRef Text) {
  std::vector<std::string> Real = targetsIn(Text, "sm_");
  return Real.empty() ? targetsIn(Text, "lto_") : Real;
}

/// 900 for the first target in \p Text, such as "compute_90a", or 0 for none.
unsigned architectureIn(StringRef Text) {
  unsigned Number = 0;
  Text.split('_').second.take_while(isDigit).getAsInteger(10, Number);
  return Number * 10;
}

/// \p Argument with one of MSVC's flags in the usual spelling. A path may begin
/// as such a flag does, so the ambiguous ones count only if \p MayBeMSVC.
std::string fromMSVC(StringRef Argument, bool MayBeMSVC) {
  static const Regex Macro("^/[DU][A-Za-z_][A-Za-z0-9_]*([=#(].*)?$");
  if (Macro.match(Argument)) {
    std::string Flag = ("-" + Argument.drop_front()).str();
    if (size_t At = Flag.find_first_of("=#"); At != std::string::npos)
      Flag[At] = '=';
    return Flag;
  }
  if (Argument == "/D" || Argument == "/U")
    return ("-" + Argument.drop_front()).str();
  if (Argument.consume_front("/std:") || Argument.consume_front("-std:"))
    return ("-std=" + (Argument == "c++latest" ? "c++23" : Argument)).str();
  constexpr std::pair<StringRef, StringRef> Paths[] = {
      {"/I", "-I"},
      {"/FI", "-include"},
      {"-FI", "-include"},
      {"/external:I", "-isystem"},
      {"-external:I", "-isystem"}};
  for (auto [Theirs, Ours] : Paths)
    if (MayBeMSVC && Argument.consume_front(Theirs))
      return (Ours + Argument).str();
  return Argument.str();
}

class Translator {
public:
  /// \p Programs are the launchers and the compiler, or none for flags alone.
  Translator(StringRef Directory, ArrayRef<std::string> Programs)
      : Directory(Directory), HasCompiler(!Programs.empty()) {
    Tools.readPrograms(Programs);
    SplitsLists = !Tools.Nvcc.empty();
    StringRef Host = sys::path::stem(Tools.Host);
    MayBeMSVC = !HasCompiler || Host == "cl" || Host == "clang-cl";
  }

  Expected<CompileCommand> translate(ArrayRef<std::string> Arguments) {
    if (Error E = read(Arguments))
      return E;
    if (!Architecture.empty())
      Tools.Architectures.insert(architectureIn(Architecture));
    addCode(Code.empty() ? Architecture : Code);
    // For nvcc, `-arch=sm_75` is short for `code=[sm_75,compute_75]`.
    if (Code.empty())
      append_range(PTX, targetsIn(Architecture, "sm_"));
    // PTX beside the machine code of its own GPU is a fallback for later ones.
    // One of them is enough to tell an error from a limit of the GPUs named.
    for (const std::string &Virtual : PTX)
      if (is_contained(WithMachineCode, architectureIn(Virtual)))
        addTarget(roomiestTargetOfPTX(Virtual));
      else
        for (const std::string &Target : targetsOfPTX(Virtual))
          addTarget(Target);
    if (StringRef(Architecture).starts_with("all") && !Result.Targets.empty())
      addTarget("any");
    Result.Macros = HasCompiler ? Tools.allMacros() : Tools.flagMacros();
    return std::move(Result);
  }

private:
  Error read(ArrayRef<std::string> Arguments) {
    for (size_t I = 0; I < Arguments.size(); ++I) {
      const std::string Spelled = fromMSVC(Arguments[I], MayBeMSVC);
      StringRef Argument = Spelled;
      if (Error E = checkSpaces(Argument))
        return E;
      // CMake writes a map of C++ modules only during the build.
      if (Argument.ends_with(".modmap"))
        continue;
      if (Argument.consume_front("@")) {
        if (Error E = readFile(Argument))
          return E;
        continue;
      }
      if (Argument.consume_front("-Wp,")) {
        if (Error E = readNested(splitList(Argument)))
          return E;
        continue;
      }
      Tools.readWord(Argument);
      if (is_contained(LanguageFlags, Argument))
        Result.Flags.push_back(Argument.str());
      auto [Known, Value] = match(Argument);
      if (!Known)
        continue;
      // CMake writes `-Xclang -include -Xclang file`.
      while (!Value && ++I < Arguments.size())
        if (Arguments[I] != "-Xclang" && Arguments[I] != "-Xpreprocessor")
          Value = Arguments[I];
      if (!Value)
        return createStringError("the flag '" + Argument + "' needs a value");
      if (Error E = checkSpaces(Arguments[I]))
        return E;
      if (Error E = apply(*Known, *Value))
        return E;
    }
    return Error::success();
  }

  /// Fails if \p Argument is several words with a no-break space between them.
  /// A path or a quoted string may hold one.
  static Error checkSpaces(StringRef Argument) {
    const std::string Spaced = withPlainSpaces(Argument);
    if (Spaced == Argument)
      return Error::success();
    StringRef Plain = Spaced;
    auto [Known, Value] = match(Plain.split(' ').first);
    bool TakesPath =
        Known &&
        (Known->Clang == "-I" || Known->Clang.starts_with("-i") ||
         Known->Does == Action::OptionsFile ||
         Known->Does == Action::Toolchain || Known->Does == Action::Ignore);
    bool IsOneWord = Plain == Plain.trim() && !Plain.contains(" -") &&
                     !Plain.contains(" @") &&
                     (!Known || (Value && (TakesPath || Plain.contains('"'))));
    if (IsOneWord)
      return Error::success();
    return createStringError(
        "the flags have a no-break space or the like in '" + Plain +
        "': write a plain space");
  }

  /// The option that \p Argument is, and its value if that is attached.
  static std::pair<const Option *, std::optional<StringRef>>
  match(StringRef Argument) {
    for (const Option &O : Options)
      for (StringRef Name : {O.Long, O.Short}) {
        StringRef Rest = Argument;
        if (Name.empty() || !Rest.consume_front(Name))
          continue;
        if (Rest.empty())
          return {&O, std::nullopt};
        if (Rest.consume_front("=") || Name == O.Clang)
          return {&O, Rest};
      }
    return {nullptr, std::nullopt};
  }

  Error apply(const Option &O, StringRef Value) {
    switch (O.Does) {
    case Action::Keep:
      for (const std::string &Item :
           SplitsLists ? splitList(Value) : std::vector{Value.str()})
        keep(O.Clang, Item);
      break;
    case Action::Architecture:
      Architecture = Value;
      break;
    case Action::Code:
      Code += ("," + Value).str();
      break;
    case Action::GenerateCode:
      Tools.Architectures.insert(architectureIn(
          Value.substr(Value.contains("arch=") ? Value.find("arch=") : 0)));
      addCode(Value);
      break;
    case Action::Toolchain:
      Tools.readOption(O.Long, Value);
      break;
    case Action::HostFlags:
      return readHostFlags(Value);
    case Action::OptionsFile:
      for (const std::string &Path : splitList(Value))
        if (Error E = readFile(Path))
          return E;
      break;
    case Action::Ignore:
      break;
    }
    return Error::success();
  }

  void keep(StringRef Flag, StringRef Value) {
    // A shell takes the quotes off what nvcc hands to the host compiler.
    if (Flag != "-D" && Value.size() > 1 && Value.front() == '"' &&
        Value.back() == '"')
      Value = Value.drop_front().drop_back();
    // Recorded builds and editors' settings may ask for the device pass.
    if (Value.empty() || Value.split('=').first == "__CUDA_ARCH__")
      return;
    // A forced include that is not in the directory is looked for like any
    // other.
    bool IsPath = Flag == "-include" || Flag == "-imacros"
                      ? sys::fs::exists(absolute(Value))
                      : Flag == "-I" || Flag.starts_with("-i");
    Result.Flags.push_back(Flag.str() +
                           (IsPath ? absolute(Value) : Value.str()));
  }

  std::string absolute(StringRef Path) const {
    SmallString<256> Whole(joinPath(Directory, Path));
    sys::path::remove_dots(Whole);
    return Whole.str().str();
  }

  void addTarget(const std::string &Target) {
    if (!is_contained(Result.Targets, Target))
      Result.Targets.push_back(Target);
  }

  /// Adds the targets that the value of `-arch`, `-code` or `-gencode` names.
  void addCode(StringRef Text) {
    if (Text.contains("code="))
      Text = Text.split("code=").second;
    for (const std::string &Target : realTargetsIn(Text)) {
      addTarget(Target);
      WithMachineCode.push_back(architectureIn(Target));
    }
    append_range(PTX, targetsIn(Text, "compute_"));
  }

  Error readHostFlags(StringRef Value) {
    if (Value.size() > 1 && Value.front() == '"' && Value.back() == '"')
      Value = Value.drop_front().drop_back();
    // A flag and its value may come in two -Xcompiler options.
    std::string Text =
        std::exchange(PendingHostFlag, "") + " " + join(splitList(Value), " ");
    std::vector<std::string> Flags = tokenize(Text);
    if (!Flags.empty())
      if (auto [Known, Attached] = match(fromMSVC(Flags.back(), true));
          Known && !Attached) {
        PendingHostFlag = std::move(Flags.back());
        Flags.pop_back();
      }
    SaveAndRestore Whole(SplitsLists, false), Slashes(MayBeMSVC, true);
    size_t Before = Result.Flags.size();
    Error E = readNested(Flags);
    // nvcc puts these ahead of its own, wherever they are written.
    auto First = Result.Flags.begin();
    std::rotate(First + std::min(HostFlags, Before), First + Before,
                Result.Flags.end());
    HostFlags += Result.Flags.size() - Before;
    return E;
  }

  Error readFile(StringRef Name) {
    auto Text = launchlint::readFile(absolute(Name));
    if (!Text)
      return createStringError("a response file is needed: " +
                               toString(Text.takeError()));
    // A few files that each name the next many times would take for ever.
    if (++FilesRead > 256)
      return createStringError(
          "response files include each other in a cycle, or over 256 times");
    StringRef Content = (*Text)->getBuffer();
    Content.consume_front(ByteOrderMark);
    return readNested(tokenize(Content));
  }

  Error readNested(ArrayRef<std::string> Arguments) {
    if (Depth == 16)
      return createStringError("response files include each other in a cycle");
    SaveAndRestore Nested(Depth, Depth + 1);
    return read(Arguments);
  }

  static std::vector<std::string> tokenize(StringRef Text) {
    BumpPtrAllocator Allocator;
    StringSaver Saver(Allocator);
    SmallVector<const char *> Words;
    cl::TokenizeGNUCommandLine(Text, Saver, Words);
    return {Words.begin(), Words.end()};
  }

  StringRef Directory;
  bool HasCompiler;
  bool SplitsLists; ///< `-DA,B` defines two macros, as it does for nvcc.
  bool MayBeMSVC;
  unsigned Depth = 0, FilesRead = 0;
  size_t HostFlags = 0; ///< How many of Result.Flags came through -Xcompiler.
  std::string PendingHostFlag;
  std::string Architecture, Code;
  std::vector<std::string> PTX;
  std::vector<unsigned> WithMachineCode;
  Toolchain Tools;
  CompileCommand Result;
};

} // namespace

Expected<CompileCommand> translateCommand(ArrayRef<std::string> Arguments,
                                          StringRef Directory) {
  if (Arguments.empty())
    return createStringError("the compile command is empty");
  // Launchers and the compiler are the words before the first flag.
  ArrayRef<std::string> Programs = Arguments.take_until([](StringRef Argument) {
    return Argument.starts_with("-") || Argument.starts_with("@");
  });
  // MSVC's flags and the source file may be among them.
  return Translator(Directory, Programs).translate(Arguments);
}

Expected<CompileCommand> translateFlags(ArrayRef<std::string> Flags,
                                        StringRef Directory) {
  return Translator(Directory, /*Programs=*/{}).translate(Flags);
}

} // namespace launchlint
