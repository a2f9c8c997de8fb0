//===- Streams.h - The streams around a launch ------------------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_RECORDING_STREAMS_H
#define LAUNCHLINT_LIB_ANALYSIS_RECORDING_STREAMS_H

#include "launchlint/Facts/LaunchFact.h"
#include "launchlint/Frontend/ParsedUnit.h"
#include "clang/AST/Decl.h"
#include "llvm/ADT/DenseMap.h"

namespace launchlint {

struct Frame;

/// Tells from declarations alone which stream some code works on.
class StreamFinder {
public:
  explicit StreamFinder(ParsedUnit &Unit) : Unit(Unit) {}

  /// The stream that the launch at \p Site ignores, as it goes to the default
  /// one. \p Top is the call that holds it.
  std::optional<IgnoredStream> ignoredAt(clang::SourceLocation Site,
                                         const Frame *Top);

private:
  /// A variable that holds a given stream, and where it can be named.
  struct LocalStream {
    const clang::VarDecl *Variable;
    clang::SourceRange Scope;
  };
  /// What is read once of a function, however many launches it has.
  struct Body {
    llvm::SmallVector<LocalStream, 1> Streams;
    /// Code that waits for the whole device keeps its work in order itself.
    bool KeepsOwnOrder = false;
  };
  const Body &bodyOf(const clang::FunctionDecl *F);

  /// The one that \p F has been given when it gets to \p Site.
  const clang::ValueDecl *streamOf(const clang::FunctionDecl *F,
                                   clang::SourceLocation Site);
  /// A function of the user's that gives the current stream.
  void searchFiles();

  ParsedUnit &Unit;
  llvm::DenseMap<const clang::FunctionDecl *, Body> Bodies;
  std::optional<IgnoredStream> Getter;
  bool HasSearched = false, HasTorchStreams = false;
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_RECORDING_STREAMS_H
