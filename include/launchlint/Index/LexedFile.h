//===- LexedFile.h - What the lexer shows of a file -------------*- C++ -*-===//

#ifndef LAUNCHLINT_INDEX_LEXEDFILE_H
#define LAUNCHLINT_INDEX_LEXEDFILE_H

#include "launchlint/Support/Archive.h"
#include "launchlint/Support/NameHash.h"

namespace launchlint {

/// A definition or a declaration outside any function.
struct Entity {
  enum Kind : uint8_t { Function, Macro, Variable, Other };

  Kind What = Other;
  /// What it may define. The lexer cannot always tell which name is its own.
  std::vector<NameHash> Names;
  std::string Spelling; ///< The last of a function's or a macro's Names.
  NameHash Owner = 0;   ///< The class or namespace before or around the name.
  std::vector<NameHash> Mentions; ///< All its identifiers, sorted.
  /// Those that it assigns, counts up or down, or takes the address of.
  /// Sorted.
  std::vector<NameHash> Stored;
  /// The functions and variables that it may declare for another file to
  /// define.
  std::vector<NameHash> Declared;
  /// The words and numbers in the template arguments that it is instantiated or
  /// specialised for, but for a macro's parameters. Sorted.
  std::vector<NameHash> Arguments;
  /// The class or alias by whose name other code may run it without naming it,
  /// or 0: it is a base, a field's initialiser, an overrider or an operator.
  NameHash Carrier = 0;
  /// One of Names that it spells only to define or instantiate it, or 0.
  NameHash OnlyDefines = 0;
  bool IsStatic = false; ///< Or in an unnamed namespace.
  /// It is inline and in no template, so no file exports it.
  bool IsInline = false;
  bool IsTemplate = false; ///< It has template parameters of its own.
  bool IsConstant = false; ///< It is a variable that nothing can write.
  /// It is a table that its file only hands on whole, so the functions in it
  /// are called out of sight.
  bool IsOnlyCopied = false;
  bool Launches = false;
  bool SetsKernelAttribute = false;
  bool Pastes = false;       ///< It is a macro that makes names with `##`.
  bool PastesCallee = false; ///< One of those may be a function's.
  bool HasBraces = false;    ///< It is a macro that may define functions.
};

/// Enough of a file to tell, with no parse, whether it leads to a launch and
/// which names it may define or use. It takes every branch of an `#if`.
struct LexedFile {
  std::vector<Entity> Entities;
  std::vector<std::string> Includes; ///< As they are spelled.
  /// Its strings that are identifiers, if it looks functions up by name.
  std::vector<NameHash> LookedUp;
  std::vector<Location> Launches;
  std::vector<std::string> LaunchMacros; ///< Those that hold some of Launches.
  /// It has launches outside macros, or may have some that the lexer cannot
  /// see.
  bool MayLaunch = false;
  bool MayLaunchUnseen = false;    ///< The second of those holds.
  bool HasComputedInclude = false; ///< As `#include NAME` is.
  bool HasMain = false;
  /// Why it cannot be read, or its launches cannot be told.
  std::string Problem;
};

/// \p Path is only copied into the locations and the problem.
LexedFile lexFile(llvm::StringRef Path, llvm::StringRef Text);

LAUNCHLINT_FIELDS(Entity, What, Names, Spelling, Owner, Mentions, Stored,
                  Declared, Arguments, Carrier, OnlyDefines, IsStatic, IsInline,
                  IsTemplate, IsConstant, IsOnlyCopied, Launches,
                  SetsKernelAttribute, Pastes, PastesCallee, HasBraces)
LAUNCHLINT_FIELDS(LexedFile, Entities, Includes, LookedUp, Launches,
                  LaunchMacros, MayLaunch, MayLaunchUnseen, HasComputedInclude,
                  HasMain, Problem)

} // namespace launchlint

#endif // LAUNCHLINT_INDEX_LEXEDFILE_H
