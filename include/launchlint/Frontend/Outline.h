//===- Outline.h - What a file defines, by the lexer ------------*- C++ -*-===//

#ifndef LAUNCHLINT_FRONTEND_OUTLINE_H
#define LAUNCHLINT_FRONTEND_OUTLINE_H

#include "launchlint/Support/Archive.h"
#include "launchlint/Support/NameHash.h"

namespace launchlint {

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
  /// The class or alias by whose name other code may run it without naming it,
  /// or 0: it is a base, a field's initialiser, an overrider or an operator.
  NameHash Carrier = 0;
  bool IsStatic = false;
  bool Launches = false;
  bool Pastes = false; ///< It is a macro that makes names with `##`.
};

/// Enough of a file to tell which others may define or use a name. It takes
/// every branch of an `#if`.
struct Outline {
  std::vector<Entity> Entities;
  std::vector<std::string> Includes; ///< As they are spelled.
  /// Its strings that are identifiers, if it looks functions up by name.
  std::vector<NameHash> LookedUp;
};

Outline outlineOf(llvm::StringRef Text);

LAUNCHLINT_FIELDS(Entity, What, Names, Owner, Mentions, Declared, Carrier,
                  IsStatic, Launches, Pastes)
LAUNCHLINT_FIELDS(Outline, Entities, Includes, LookedUp)

} // namespace launchlint

#endif // LAUNCHLINT_FRONTEND_OUTLINE_H
