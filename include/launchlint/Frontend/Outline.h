//===- Outline.h - What a file defines, by the lexer ------------*- C++ -*-===//

#ifndef LAUNCHLINT_FRONTEND_OUTLINE_H
#define LAUNCHLINT_FRONTEND_OUTLINE_H

#include "launchlint/Support/Archive.h"

namespace launchlint {

/// Stands for an identifier. Two may share one, which costs only a needless
/// parse.
using NameHash = uint32_t;

NameHash hashName(llvm::StringRef Identifier);

/// A definition or a declaration outside any function.
struct Entity {
  enum Kind : uint8_t { Function, Macro, Variable, Other };

  Kind What = Other;
  /// What it may define. The lexer cannot always tell which name is its own.
  std::vector<NameHash> Names;
  NameHash Owner = 0; ///< The class or namespace before or around the name.
  std::vector<NameHash> Mentions; ///< All its other identifiers, sorted.
  /// The functions and variables that it may declare for another file to
  /// define.
  std::vector<NameHash> Declared;
  bool IsStatic = false;
  bool Launches = false;
};

/// Enough of a file to tell which others may define or use a name. It takes
/// every branch of an `#if`.
struct Outline {
  std::vector<Entity> Entities;
  std::vector<std::string> Includes; ///< As they are spelled.
};

Outline outlineOf(llvm::StringRef Text);

LAUNCHLINT_FIELDS(Entity, What, Names, Owner, Mentions, Declared, IsStatic,
                  Launches)
LAUNCHLINT_FIELDS(Outline, Entities, Includes)

} // namespace launchlint

#endif // LAUNCHLINT_FRONTEND_OUTLINE_H
