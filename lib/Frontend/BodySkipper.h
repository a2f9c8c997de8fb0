//===- BodySkipper.h - Decisions made while Clang parses --------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_FRONTEND_BODYSKIPPER_H
#define LAUNCHLINT_LIB_FRONTEND_BODYSKIPPER_H

#include "Lex/BodyIndex.h"
#include "clang/AST/ASTConsumer.h"

namespace launchlint {

/// Skips the bodies that no launch depends on.
class BodySkipper : public clang::ASTConsumer {
public:
  explicit BodySkipper(bool Shortcuts) : Shortcuts(Shortcuts) {}

  /// Called once the prelude is parsed, of which every body is skipped.
  void startCode(const BodyIndex &Known) { Bodies = &Known; }

  /// Whether \p Whole leads to the decisions that were made with less in sight.
  bool wouldSkipTheSame(const BodyIndex &Whole) const;

  /// Keeps Clang from instantiating device templates. They are parsed only for
  /// their shared memory, and instantiated if that is asked for.
  void finishCode();

private:
  enum class Treatment { Skip, Parse, ParseButNotInstantiate };

  Treatment treatmentOf(const clang::FunctionDecl *F,
                        const BodyIndex &Known) const;
  bool shouldSkipFunctionBody(clang::Decl *D) override;
  void HandleTagDeclDefinition(clang::TagDecl *D) override;

  bool Shortcuts;
  const BodyIndex *Bodies = nullptr;
  std::vector<std::pair<clang::FunctionDecl *, Treatment>> Decisions;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_FRONTEND_BODYSKIPPER_H
