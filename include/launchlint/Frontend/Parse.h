//===- Parse.h - From a file and its flags to an AST ------------*- C++ -*-===//

#ifndef LAUNCHLINT_FRONTEND_PARSE_H
#define LAUNCHLINT_FRONTEND_PARSE_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace launchlint {

class ParsedUnit;

using UnitUser = llvm::function_ref<void(ParsedUnit &)>;

struct ParseOptions {
  std::string File;      ///< Absolute.
  std::string Directory; ///< Against which relative paths in Flags resolve.
  /// Clang's flags, without the compiler's name and the file.
  std::vector<std::string> Flags;
  /// The repository in which to look for headers that the flags do not find.
  /// Empty for no search.
  std::string Root;
  std::string CudaPath; ///< A toolkit to read in place of the prelude.
  /// Where precompiled headers may be kept. Empty for nowhere.
  std::string CacheDirectory;
  /// Unsaved text by absolute path, read in place of the files.
  std::map<std::string, std::string> Buffers;
  /// Off only to show that the shortcuts change no finding.
  bool Shortcuts = true;
  /// Headers that say what the functions of libraries do. Absolute.
  std::vector<std::string> Models = {};
  /// If set, these are defined as by `-D`, and so is each macro such as
  /// `HAVE_CUDA` that the code tests. All of them are only supposed.
  std::optional<std::vector<std::string>> SupposedMacros = std::nullopt;
  /// The `-D` and `-U` flags that turn the predefined macros into those of the
  /// build's compiler.
  std::vector<std::string> CompilerMacros = {};
  /// Whether a header's launches matter even where the file does not use them.
  bool WantsAllLaunches = true;
  /// The macros that the build's files name, if no command says how it compiles
  /// this file. Each is "\nNAME=" and then its number, if they give it only
  /// one.
  std::string BuildMacros = "";
  /// A link to File in another directory, if the compiler is given that. Its
  /// includes are then looked for beside the link.
  std::string Link = "";
};

/// One question to HeaderFinder and its answer.
struct HeaderGuess {
  std::string Spelling;
  std::string From;
  std::string Found; ///< Empty if nothing was.
};

/// What a parse depended on, and what Clang made of it.
struct ParseSummary {
  /// The files that were read, the main one included.
  std::vector<std::string> Read;
  /// Paths that were tried for an include and did not exist.
  std::vector<std::string> Absent;
  /// The searches under Root. A result is stale once one has another answer.
  std::vector<HeaderGuess> Guesses;
  /// Includes that were taken as empty, as they are spelled.
  std::vector<std::string> MissingIncludes;
  /// Clang's errors, a line each.
  std::vector<std::string> CompilerErrors;
  /// Each path that led to a file by another name, and that name.
  std::vector<std::pair<std::string, std::string>> Links = {};
};

/// The text of Options.File, unsaved or else from the disk.
llvm::Expected<std::string> readSource(const ParseOptions &Options);

/// Parses the host side of a file and calls \p Use once with the result. Errors
/// in the code are recovered from; an unreadable, binary or UTF-16 file and an
/// unusable flag are failures.
llvm::Expected<ParseSummary> parse(const ParseOptions &Options, UnitUser Use);

} // namespace launchlint

#endif // LAUNCHLINT_FRONTEND_PARSE_H
