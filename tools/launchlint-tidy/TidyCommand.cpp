//===- TidyCommand.cpp - What clang-tidy was asked ------------------------===//

#include "TidyCommand.h"
#include "launchlint/Driver/Project.h"
#include "launchlint/Support/Files.h"
#include "clang/Driver/Types.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/StringSaver.h"

using namespace launchlint;
using namespace llvm;
namespace tooling = clang::tooling;

static bool isSourceFile(StringRef Path) {
  namespace types = clang::driver::types;
  StringRef Extension = sys::path::extension(Path).substr(1);
  return Extension == "cuh" ||
         types::isDerivedFromC(types::lookupTypeForExtension(Extension));
}

/// The value of the option \p Name, if \p Arguments begin with it.
static std::optional<StringRef> valueOf(StringRef Name,
                                        ArrayRef<const char *> Arguments) {
  StringRef First = Arguments.front();
  if (!First.consume_front("--") && !First.consume_front("-"))
    return std::nullopt;
  if (!First.consume_front(Name))
    return std::nullopt;
  if (First.consume_front("="))
    return First;
  if (First.empty() && Arguments.size() > 1)
    return Arguments[1];
  return std::nullopt;
}

bool TidyCommand::wantsFixes() const {
  return any_of(Options, [](StringRef Option) {
    return Option.starts_with("-") &&
           (Option.ltrim('-').starts_with("fix") ||
            Option.ltrim('-').starts_with("export-fixes"));
  });
}

TidyCommand::TidyCommand(ArrayRef<const char *> Arguments) {
  if (Arguments.empty())
    return;
  BumpPtrAllocator Allocator;
  StringSaver Saver(Allocator);
  SmallVector<const char *> Expanded(Arguments.drop_front());
  cl::ExpandResponseFiles(Saver, cl::TokenizeGNUCommandLine, Expanded);

  for (ArrayRef<const char *> Rest = Expanded; !Rest.empty();
       Rest = Rest.drop_front()) {
    StringRef Argument = Rest.front();
    if (Argument == "--") {
      Database = std::make_unique<tooling::FixedCompilationDatabase>(
          realPath("."),
          std::vector<std::string>(Rest.begin() + 1, Rest.end()));
      break;
    }
    if (std::optional<StringRef> Path = valueOf("p", Rest)) {
      BuildPath = realPath(*Path);
      Rest = Rest.drop_front(!Argument.contains('='));
      continue;
    }
    std::optional<StringRef> Flag = valueOf("extra-arg", Rest);
    if (!Flag)
      Flag = valueOf("extra-arg-before", Rest);
    if (Flag) {
      ExtraFlags.push_back(Flag->str());
      if (!Argument.contains('=')) {
        Options.push_back(Argument.str());
        Rest = Rest.drop_front();
      }
    } else if (!Argument.starts_with("-") && isSourceFile(Argument)) {
      Sources.push_back(Argument.str());
    }
    Options.emplace_back(Rest.front());
  }

  // As clang-tidy does, which goes on without flags if there is no database.
  std::string Ignored;
  if (!Database && !BuildPath.empty())
    Database = tooling::CompilationDatabase::autoDetectFromDirectory(BuildPath,
                                                                     Ignored);
  else if (!Database && !Sources.empty())
    Database = tooling::CompilationDatabase::autoDetectFromSource(
        Sources.front(), Ignored);
}

TidyCommand &TidyCommand::ofThisProcess() {
  static TidyCommand Command = [] {
    auto Text =
        MemoryBuffer::getFileAsStream(sys::Process::GetEnv(CommandLineVariable)
                                          .value_or("/proc/self/cmdline"));
    std::vector<const char *> Arguments;
    if (Text && (*Text)->getBufferSize() > 0)
      for (StringRef Argument : split((*Text)->getBuffer().drop_back(), '\0'))
        Arguments.push_back(Argument.data());
    return TidyCommand(Arguments);
  }();
  return Command;
}

std::optional<tooling::CompileCommand> TidyCommand::commandFor(StringRef File) {
  if (!Database)
    return std::nullopt;
  std::vector<tooling::CompileCommand> All = Database->getCompileCommands(File);
  if (All.empty())
    return std::nullopt;
  return All.front();
}

Settings TidyCommand::complete(Settings Overrides) const {
  append_range(Overrides.Flags, ExtraFlags);
  if (!BuildPath.empty() &&
      sys::fs::exists(BuildPath + "/compile_commands.json"))
    Overrides.BuildDirectory = BuildPath;
  return Overrides;
}

Expected<Job> TidyCommand::jobFor(StringRef File, Project &P) {
  std::optional<tooling::CompileCommand> Command = commandFor(File);
  bool HasSeveral = Command && P.isCompiled(realPath(File)) &&
                    Database->getCompileCommands(File).size() > 1;
  // Clang garbles nvcc's options when it borrows another file's command.
  if (Command && Command->Heuristic.empty() && !HasSeveral)
    return P.jobFor(realPath(File), Command->CommandLine, Command->Directory);
  return P.jobFor(realPath(File));
}

Expected<Job> TidyCommand::jobFor(StringRef File, Settings Overrides) {
  Project P(complete(std::move(Overrides)));
  return jobFor(File, P);
}
