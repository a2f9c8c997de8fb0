//===- CompileCommand.cpp - Commands of nvcc and Clang --------------------===//
//
// Few flags change what host code means. Those are picked out, and the rest are
// dropped, so that no flag of another compiler can stop the parse.
//
//===----------------------------------------------------------------------===//

#include "launchlint/Frontend/CompileCommand.h"
#include "launchlint/Support/Files.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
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
  Ignore, ///< Listed so that its value is not read as a flag.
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

/// The real targets in \p Text or, with none, the virtual ones.
std::vector<std::string> targetsIn(StringRef Text) {
  for (StringRef Prefix : {"sm_", "lto_"})
    if (std::vector<std::string> Real = targetsIn(Text, Prefix); !Real.empty())
      return Real;
  return targetsIn(Text, "compute_");
}

class Translator {
public:
  /// With \p SplitsLists, `-DA,B` defines two macros, as it does for nvcc.
  Translator(StringRef Directory, bool SplitsLists)
      : Directory(Directory), SplitsLists(SplitsLists) {}

  Expected<CompileCommand> translate(ArrayRef<std::string> Arguments) {
    if (Error E = read(Arguments))
      return E;
    for (const std::string &Target : Code.empty() ? Architectures : Code)
      addTarget(Target);
    return std::move(Result);
  }

private:
  Error read(ArrayRef<std::string> Arguments) {
    for (size_t I = 0; I < Arguments.size(); ++I) {
      StringRef Argument = Arguments[I];
      if (Argument.consume_front("@")) {
        if (Error E = readFile(Argument))
          return E;
        continue;
      }
      if (is_contained(LanguageFlags, Argument))
        Result.Flags.push_back(Argument.str());
      auto [Known, Value] = match(Argument);
      if (!Known)
        continue;
      // CMake writes `-Xclang -include -Xclang file`.
      while (!Value && ++I < Arguments.size())
        if (Arguments[I] != "-Xclang")
          Value = Arguments[I];
      if (!Value)
        return createStringError("the flag '" + Argument + "' needs a value");
      if (Error E = apply(*Known, *Value))
        return E;
    }
    return Error::success();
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
      Architectures = targetsIn(Value);
      break;
    case Action::Code:
      append_range(Code, targetsIn(Value));
      break;
    case Action::GenerateCode:
      for (const std::string &Target : targetsIn(Value))
        addTarget(Target);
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
    SmallString<256> Whole(sys::path::is_relative(Path) ? Directory : "");
    sys::path::append(Whole, Path);
    sys::path::remove_dots(Whole);
    return Whole.str().str();
  }

  void addTarget(const std::string &Target) {
    if (!is_contained(Result.Targets, Target))
      Result.Targets.push_back(Target);
  }

  Error readHostFlags(StringRef Value) {
    if (Value.size() > 1 && Value.front() == '"' && Value.back() == '"')
      Value = Value.drop_front().drop_back();
    // A flag and its value may come in two -Xcompiler options.
    std::string Text =
        std::exchange(PendingHostFlag, "") + " " + join(splitList(Value), " ");
    std::vector<std::string> Flags = tokenize(Text);
    if (!Flags.empty())
      if (auto [Known, Attached] = match(Flags.back()); Known && !Attached) {
        PendingHostFlag = std::move(Flags.back());
        Flags.pop_back();
      }
    bool Saved = std::exchange(SplitsLists, false);
    Error E = readNested(Flags);
    SplitsLists = Saved;
    return E;
  }

  Error readFile(StringRef Name) {
    std::string Path = absolute(Name);
    auto Text = MemoryBuffer::getFile(Path);
    if (!Text)
      return createStringError("cannot read the response file '" + Path +
                               "': " + Text.getError().message());
    StringRef Content = (*Text)->getBuffer();
    Content.consume_front(ByteOrderMark);
    return readNested(tokenize(Content));
  }

  Error readNested(ArrayRef<std::string> Arguments) {
    if (Depth == 16)
      return createStringError("response files include each other in a cycle");
    ++Depth;
    Error E = read(Arguments);
    --Depth;
    return E;
  }

  static std::vector<std::string> tokenize(StringRef Text) {
    BumpPtrAllocator Allocator;
    StringSaver Saver(Allocator);
    SmallVector<const char *> Words;
    cl::TokenizeGNUCommandLine(Text, Saver, Words);
    return {Words.begin(), Words.end()};
  }

  StringRef Directory;
  bool SplitsLists;
  unsigned Depth = 0;
  std::string PendingHostFlag;
  std::vector<std::string> Architectures;
  std::vector<std::string> Code;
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
  bool IsNvcc = any_of(Programs, [](StringRef Program) {
    return sys::path::filename(Program).starts_with("nvcc");
  });
  return Translator(Directory, IsNvcc)
      .translate(Arguments.drop_front(Programs.size()));
}

Expected<CompileCommand> translateFlags(ArrayRef<std::string> Flags,
                                        StringRef Directory) {
  return Translator(Directory, /*SplitsLists=*/false).translate(Flags);
}

} // namespace launchlint
