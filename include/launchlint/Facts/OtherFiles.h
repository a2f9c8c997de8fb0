//===- OtherFiles.h - What one file asks of the others ----------*- C++ -*-===//

#ifndef LAUNCHLINT_FACTS_OTHERFILES_H
#define LAUNCHLINT_FACTS_OTHERFILES_H

#include "launchlint/Support/Archive.h"
#include "launchlint/Support/NameHash.h"
#include "llvm/ADT/ArrayRef.h"
#include <climits>

namespace launchlint {

/// Names a function or a variable in every file that declares it.
struct Signature {
  std::string Name;  ///< The one identifier that its uses and definition show.
  std::string Owner; ///< The same of its class, if it has one.
  /// With namespaces and template arguments; as Name for C's linkage.
  std::string Qualified;
  /// The types that tell overloads apart. One that did not resolve is "".
  std::vector<std::string> Parameters;
  bool HasCLinkage = false;
  /// The headers that declare it, which tell whose it is.
  std::vector<std::string> Headers;

  bool isConstructor() const { return Name == Owner; }
  /// Whether the two could be one symbol to a linker.
  bool matches(const Signature &Other) const;
};

/// A Summary as it is stored and passed between processes.
struct PackedSummary {
  enum Kind { Function, Kernel, Variable };

  Kind What = Function;
  Signature Of;
  /// Other files can use this definition.
  bool IsExported = false;
  /// The functions of other files that it calls, and the kernels it opts in.
  std::vector<Signature> Uses;
  std::string Bytes;
};

/// The part of PackedSummary::Bytes that stays the same when code only moves
/// within its file.
llvm::StringRef withoutPositions(llvm::StringRef Bytes);

/// All that one file tells the others. It depends on no other file's summary.
struct UnitSummary {
  std::vector<PackedSummary> Summaries;
  /// The names that it uses in ways that the summaries do not show, as by
  /// taking an address.
  std::vector<std::string> Unaccounted;
  // The lists of hashes are sorted.
  /// The functions that it may call with arguments that no summary shows: in
  /// code that is not in its AST, or through a library's template.
  std::vector<NameHash> HiddenCalls;
  /// The names that code which is not in its AST may hand out, or write.
  std::vector<NameHash> HiddenHandovers, HiddenWrites;
  /// The macros that the file tests and finds undefined.
  std::vector<NameHash> UndefinedMacros;
  /// See ParsedUnit::isComplete.
  bool IsComplete = true;
};

struct Question {
  enum Kind {
    Definition, ///< Of a function or a kernel.
    Callers,    ///< Of a function; or who opts a kernel in.
    Writers,    ///< Of a global or a field.
    /// Whether a file names both a kernel and the attribute that requires a
    /// cluster; with no name, the attribute alone. Only IsNamed is answered.
    ClusterSetters,
  };

  Kind What = Definition;
  Signature About;
  std::string From; ///< The translation unit in which About is named.
  /// If more files may hold the answer, it is not worth their parse.
  unsigned MaxFiles = UINT_MAX;
  /// If many files call it, only those among these matter. Sorted.
  std::vector<std::string> Focus = {};
  /// The macros that are supposed for From, as "GPU" or "LEVEL=2".
  std::vector<std::string> Macros = {};

  /// Sets Focus, if this asks for the callers of a forwarder.
  void focusOn(llvm::ArrayRef<std::string> Files) {
    if (What == Callers && MaxFiles == UINT_MAX)
      Focus = Files;
  }
};

struct Answer {
  struct Found {
    std::string File;
    /// Of a Summary. They last as long as whoever answered.
    llvm::StringRef Bytes;
    /// It is a test or an example, whose arguments say little about real ones.
    bool IsSample = false;
  };

  std::vector<Found> Summaries;
  /// False if the program may hold more than these.
  bool IsComplete = true;
  /// Some function in another file names it, perhaps in a skipped `#if`.
  bool IsNamed = false;
  /// Some file calls it with arguments that are not known. See
  /// UnitSummary::HiddenCalls.
  bool HasHiddenCall = false;
  /// The initialiser of a global names it. This takes no parse.
  bool IsNamedAtStartup = false;
  /// False if the other files were not looked at.
  bool WasSearched = true;

  /// Whether a search has found something, or could not rule that out. A file
  /// that is checked alone is judged by what it does itself.
  bool pointsToSome() const {
    return !Summaries.empty() || (WasSearched && !IsComplete);
  }
};

/// The rest of the program.
class OtherFiles {
public:
  virtual ~OtherFiles() = default;

  /// Gives an answer to each question. Many at once are answered sooner.
  virtual std::vector<Answer> ask(llvm::ArrayRef<Question> Questions) = 0;
};

/// What a file that is checked alone is linked with. It has nothing to tell,
/// which does not show that the real program has nothing.
class EmptyProgram : public OtherFiles {
public:
  std::vector<Answer> ask(llvm::ArrayRef<Question> Questions) override {
    Answer Nothing;
    Nothing.IsComplete = Nothing.WasSearched = false;
    return {Questions.size(), Nothing};
  }
};

LAUNCHLINT_FIELDS(Signature, Name, Owner, Qualified, Parameters, HasCLinkage,
                  Headers)
LAUNCHLINT_FIELDS(PackedSummary, What, Of, IsExported, Uses, Bytes)
LAUNCHLINT_FIELDS(UnitSummary, Summaries, Unaccounted, HiddenCalls,
                  HiddenHandovers, HiddenWrites, UndefinedMacros, IsComplete)
LAUNCHLINT_FIELDS(Question, What, About, From, MaxFiles, Focus, Macros)
LAUNCHLINT_FIELDS(Answer::Found, File, Bytes, IsSample)
LAUNCHLINT_FIELDS(Answer, Summaries, IsComplete, IsNamed, HasHiddenCall,
                  IsNamedAtStartup, WasSearched)

} // namespace launchlint

#endif // LAUNCHLINT_FACTS_OTHERFILES_H
