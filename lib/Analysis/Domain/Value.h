//===- Value.h - The values that the evaluator computes ---------*- C++ -*-===//

#ifndef LAUNCHLINT_LIB_ANALYSIS_DOMAIN_VALUE_H
#define LAUNCHLINT_LIB_ANALYSIS_DOMAIN_VALUE_H

#include "launchlint/Facts/Summary.h"
#include "clang/AST/DeclCXX.h"
#include "llvm/ADT/PointerUnion.h"

namespace clang {
class LambdaExpr;
} // namespace clang

namespace launchlint {

constexpr llvm::StringLiteral AxisNames[] = {"x", "y", "z"};

class Datum;
struct Object;
struct Scope;
struct Step;

/// Selects a part of an aggregate: a field by its name, which serves members
/// that did not resolve too; a base class or a nameless field; or an element.
using Key = llvm::PointerUnion<const clang::IdentifierInfo *,
                               const clang::Decl *, const Term *>;

/// A datum and where it came from.
struct Value {
  const Datum *Data = nullptr;
  const Step *Trail = nullptr;

  explicit operator bool() const { return Data != nullptr; }
  const Datum *operator->() const { return Data; }
  void print(llvm::raw_ostream &OS) const;
  void dump() const;
};

/// What an expression gives. Code that did not resolve has no reliable value
/// categories, so an operand says for itself whether it is a place.
struct Operand {
  Value V; ///< For a place, a pointer to it.
  bool IsPlace = false;
};

/// A link in the trail of a value.
struct Step {
  enum Kind : uint8_t {
    Variable,    ///< It was stored in Name.
    Parameter,   ///< It was passed as Name.
    Access,      ///< It was read out of the object whose trail is Other.
    Computation, ///< It was computed from From and Other.
  };

  Kind What = Variable;
  Op Operation = Op::Constant; ///< For a Computation.
  /// See Quantity::Guessed. It holds for what is computed from the value too.
  bool Guessed = false;
  clang::SourceLocation Where;
  const Step *From = nullptr;
  const Step *Other = nullptr;
  llvm::StringRef Name;
  const Datum *Held = nullptr;
  const clang::Expr *Argument = nullptr; ///< For a Parameter.
  const Term *Divisor = nullptr;         ///< For a division.
  unsigned Frame = 0;                    ///< The call that stored or took it.
  /// Memory::Exposure when it was stored in an exposed object, or 0.
  unsigned Exposure = 0;
  // These two belong to OpaqueTests.
  mutable unsigned LastWalk = 0;
  mutable unsigned Testers = 0;
};

/// What an unknown stands for, if another file can tell. See UnknownValue.
struct Link {
  StandsFor What = StandsFor::None;
  unsigned Call = NoIndex;
  unsigned Argument = 0;
  /// The value is what the argument or the result points into: 1 for the array,
  /// 2 for its first element.
  unsigned Indirection = 0;
  /// Of an Unchanged value, what it was. Of a Field, what its class stores.
  Value Held = {};
  Escapes Holders = {};
  const clang::ValueDecl *Variable = nullptr;
  // See UnknownValue.
  bool IsSize = false, IsAfterCall = false;
  unsigned OtherArgument = 0;
  /// The steps that go before those of Indirection.
  std::vector<std::string> Within = {};
};

/// An unknown value of any type. Its parts come into being when they are first
/// read, and are the same from then on.
struct Origin {
  /// The name of its \p Member as the user would write it: "p->rows".
  std::string nameOf(const llvm::Twine &Member) const;

  Symbol Meaning;
  Origin *Parent = nullptr;
  Key InParent; ///< Null for the array behind a pointer, and for an alias.
  const Link *Linked = nullptr;
  const Datum *Self = nullptr;               ///< The value that it is.
  bool IsGetter = false, IsReadLate = false; ///< See UnknownValue.
  /// It is all the extents of its parent, as `sizes()` gives them.
  bool IsExtents = false;
  /// It is a pointer whose escape matters even if nothing has followed it.
  bool IsTracked = false;
  /// It is the array that a pointer points into, or that array's first element.
  bool BehindPointer = false;
  /// It points to memory that was just allocated, and so to no other object.
  bool IsAllocation = false;
  /// It is a field, and the writers in its class have been accounted for.
  bool IsSettled = false;
  /// The number that those writers make it, if they are all in sight.
  Value Settled;
  /// What it is unless code out of sight does the unusual. May be empty.
  Value Usual;
  /// What a model has made it of. To all other code it is one opaque whole, so
  /// that what leaves the sizes of an unknown object alone leaves these too.
  Value Contents;
  /// The class in a model header that it is an object of, if that is known.
  const clang::CXXRecordDecl *Model = nullptr;
  /// It is a handle, and one of its copies has been changed. This object holds
  /// what all of them are now. See Handles.h.
  Object *Referent = nullptr;
  /// On its scalar, beyond those of its type. Few have any.
  std::unique_ptr<Range> Bounds;

  const Term *Scalar = nullptr;
  const Term *IsNull = nullptr;
  /// A path on which it is followed as a pointer, and so is not null.
  const Term *FollowedWhen = nullptr;
  Object *Pointee = nullptr;
  /// The id of its pointee, which is as old as the pointer and not as its first
  /// use.
  unsigned Age = 0;
  llvm::SmallDenseMap<Key, Origin *, 2> Parts;
  /// See Quantity::TestedBy. It holds for the parts too.
  llvm::SmallVector<unsigned, 1> TestedBy;
};

/// Who has been given a pointer, and may have kept it.
enum class Keeper : uint8_t {
  Nobody,
  /// Code out of sight. It writes there when it is called.
  UnseenCode,
  /// A library's object or a thread, which any call may set going.
  Library,
};

/// A variable, a temporary or an allocation.
struct Object {
  unsigned Id = 0; ///< In order of creation.
  Value Initial;   ///< What it holds until the state says otherwise.
  llvm::StringRef Name;
  const clang::CXXRecordDecl *Class = nullptr; ///< Its dynamic type, if known.
  bool IsConst = false;
  bool OutOfScope = false;
  /// Some state has written it, so a read must look there.
  bool IsWritten = false;
  /// The entry point's caller owns it, and may have other pointers to it.
  bool IsExposed = false;
  /// It was reached through an opaque pointer, so it may be any object that
  /// escaped.
  bool IsOpaque = false;
  bool IsGlobal = false;
  bool IsExternal = false; ///< A global that other files can name.
  /// Code outside the repository is supposed not to write it.
  bool IsSupposed = false;
  bool IsOnHeap = false;
  /// It holds a container, to an element of which a pointer was made.
  bool LendsElement = false;
  Keeper KeptBy = Keeper::Nobody;
};

/// Immutable, so copying a struct copies one pointer. A large file makes a
/// million of them, so what only some kinds have shares its room.
class Datum {
public:
  using Part = std::pair<Key, Value>;

  enum Kind : uint8_t {
    Number,    ///< Scalar, of Type.
    Zero,      ///< Zero in every part, or a null pointer.
    Unknown,   ///< Source.
    Aggregate, ///< parts(), and first() for the parts that are not listed.
    Pointer,   ///< To path() within Target.
    Function,  ///< Callee.
    Closure,   ///< Lambda, with captures().
    Choice,    ///< first() if Scalar holds, and otherwise second().
  };

  explicit Datum(Kind What) : What(What) {}

  bool is(Kind K) const { return What == K; }

  // Each is empty for a kind that does not have it.
  Value first() const {
    return is(Aggregate) || is(Choice) ? Held[0] : Value();
  }
  Value second() const { return is(Choice) ? Held[1] : Value(); }
  llvm::ArrayRef<Part> parts() const {
    return is(Aggregate) ? llvm::ArrayRef(Parts, Length)
                         : llvm::ArrayRef<Part>();
  }
  llvm::ArrayRef<Key> path() const {
    return is(Pointer) ? llvm::ArrayRef(Path, Length) : llvm::ArrayRef<Key>();
  }
  Origin *origin() const { return is(Unknown) ? Source : nullptr; }
  const Scope *captures() const { return is(Closure) ? Captures : nullptr; }

  Kind What;
  Arithmetic Type;

private:
  friend class ValueFactory;

  uint16_t Size = 0; ///< The choices and parts within it, at any depth.
  uint16_t Length = 0;
  union {
    const Part *Parts = nullptr;
    const Key *Path;
    const Scope *Captures;
  };

public:
  const Term *Scalar = nullptr;
  union {
    Origin *Source = nullptr;
    Object *Target;
    const clang::FunctionDecl *Callee;
    const clang::LambdaExpr *Lambda;
    const Value *Held;
  };
};

/// What \p V holds in the parts that it does not list.
inline Value restOf(Value V) {
  return V->is(Datum::Aggregate) ? V->first() : V;
}

/// Whether \p V is a number, or an unknown that has been read as one.
inline bool isUsedAsNumber(Value V) {
  return V->is(Datum::Number) || (V->origin() && V->Source->Scalar);
}

/// Whether \p V is an unknown that is no input.
inline bool isOpaque(Value V) {
  return V->origin() && V->Source->Meaning.isOpaque();
}

/// Whether \p V is unknown, and no other file can tell what it was at some
/// time.
inline bool isBlank(Value V) {
  if (!V->is(Datum::Unknown))
    return false;
  for (const Origin *O = V->Source; O; O = O->Parent)
    if (O->Linked && !O->IsGetter &&
        llvm::is_contained(
            {StandsFor::Result, StandsFor::Written, StandsFor::Unchanged},
            O->Linked->What))
      return false;
  return true;
}

/// Whether the pointers \p A and \p B may lead to the same part of an object.
inline bool mayOverlap(Value A, Value B) {
  return A->Target == B->Target &&
         llvm::all_of(llvm::zip(A->path(), B->path()), [](const auto &Keys) {
           const auto &[X, Y] = Keys;
           return X == Y || llvm::isa<const Term *>(X);
         });
}

/// Whether \p P points to an element of an array.
inline bool pointsToElement(Value P) {
  return !P->path().empty() && llvm::isa<const Term *>(P->path().back());
}

/// Whether \p P points to a base class within some object.
inline bool pointsToBase(Value P) {
  return !P->path().empty() &&
         llvm::isa_and_nonnull<clang::CXXRecordDecl>(
             llvm::dyn_cast<const clang::Decl *>(P->path().back()));
}

/// \p V, or the first of the values that it is chosen from.
Value sampleOf(Value V);
/// What \p V is, if it is an object or a pointer of the caller's or was read
/// from one. Otherwise null.
const Symbol *asCallersData(Value V);
/// Gives \p Opaque, which is \p Same in another guise, its source, and returns
/// it.
Value inheriting(Value Opaque, Value Same);
/// Whether \p V is the caller's data, or a number that it can make as large as
/// it likes.
bool growsWithCallersData(Value V);

/// Makes and owns values, and takes them apart. It knows nothing of the state.
class ValueFactory {
public:
  ValueFactory(TermFactory &Terms, clang::IdentifierTable &Names)
      : Terms(Terms), Names(Names) {}

  /// The values made since this was last asked, which bound the memory taken.
  unsigned takeWork() { return std::exchange(Work, 0); }
  /// Notes that \p V lives on where it is not tracked, so that an opaque value
  /// may be any pointer within it.
  void forget(Value V) {
    if (!V->is(Datum::Number) && !V->is(Datum::Zero))
      Forgotten.push_back(V);
  }
  std::vector<Value> takeForgotten() { return std::exchange(Forgotten, {}); }
  const Step *step(Step S);
  /// \p V, with a trail that says that it supports no error.
  Value guessed(Value V);
  Value number(const Term *T, Arithmetic Type, const Step *Trail = nullptr);
  Value integer(Int N, Arithmetic Type = IntType) {
    return number(Terms.constant(N), Type);
  }
  Value zero() { return {&ZeroDatum, nullptr}; }
  Value function(const clang::FunctionDecl *F);
  Value closure(const clang::LambdaExpr *Lambda, const Scope *Captures);
  Value pointer(Object *Target, llvm::ArrayRef<Key> Path = {});
  /// A pointer to the array or the struct that \p P points to a part of.
  Value parentOf(Value P) { return pointer(P->Target, P->path().drop_back()); }
  Value unknown(Origin *Source);
  Value unknown(Symbol::Kind Source, const llvm::Twine &Name, Reason Why = {});
  /// An opaque value of this file that is \p Same to a caller in another.
  Value alias(Origin *Same, Reason Why);
  void link(Origin &O, Link L) { O.Linked = &Links.emplace_back(std::move(L)); }
  /// An opaque whole with \p Contents. See Origin::Contents.
  Value sealed(Value Contents, const llvm::Twine &Name);
  /// An array of \p Elements with their number as its `size`, as a vector is.
  Value list(llvm::ArrayRef<Value> Elements);
  /// An input even if it is called "threads", as what the program's user gives
  /// is.
  Value input(const llvm::Twine &Name);
  /// Says that \p Opaque most often is \p Usual, and returns it.
  static Value presume(Value Opaque, Value Usual);
  /// A condition that can go either way.
  Value flag(Symbol::Kind Source, const llvm::Twine &Name, Reason Why) {
    return toNumber(unknown(Source, Name, Why), BoolType);
  }
  Value lost(const llvm::Twine &Name, Reason Why) {
    return unknown(Symbol::Lost, Name, Why);
  }
  Object *object(Value Initial, llvm::StringRef Name = "");
  unsigned objectCount() const { return ObjectCount; }
  Key index(Int I) { return Terms.constant(I); }
  Key key(llvm::StringRef Field) { return &Names.get(Field); }
  static Key key(const clang::FieldDecl *Field);

  /// The trail of something computed from values with these trails.
  const Step *computed(const Step *A, const Step *B,
                       Op Operation = Op::Constant,
                       const Term *Divisor = nullptr);
  /// \p Part, with a trail that tells that it was read out of \p Holder.
  Value accessed(Value Part, const Step *Holder);

  /// \p V as a number of \p Type, converted as C++ would.
  Value toNumber(Value V, Arithmetic Type);
  /// \p V as a number of its own type, or of long if it has none yet.
  Value toNumber(Value V);
  /// The term of \p V as a number of \p Type.
  const Term *scalar(Value V, Arithmetic Type) {
    return toNumber(V, Type)->Scalar;
  }
  const Term *truth(Value V);

  Value part(Value Whole, Key K);
  Value field(Value Whole, llvm::StringRef Name) {
    return part(Whole, key(Name));
  }
  /// The part of \p Whole, named \p Name if this is its first use.
  Origin *part(Origin *Whole, Key K, llvm::StringRef Name = "");
  /// \p Whole with the part at \p Path replaced.
  Value with(Value Whole, llvm::ArrayRef<Key> Path, Value Part);
  Value choose(const Term *If, Value Then, Value Else);

  /// Notes that \p Pointer is followed on \p Path.
  void follow(Value Pointer, const Term *Path);
  /// The pointer that an unknown pointer stands for. Others stay as they are.
  Value resolve(Value Pointer);
  /// A pointer to a part of what \p Pointer points to.
  Value select(Value Pointer, Key K);

  /// A pointer to the base \p Base of what \p Pointer points to.
  Value selectBase(Value Pointer, const clang::CXXRecordDecl *Base,
                   bool IsVirtual);

  /// The unknown that the symbol \p T is the scalar or the null test of, or
  /// null.
  Origin *originOf(const Term *T) const { return Origins.lookup(T); }

private:
  Value make(const Datum &D);
  Origin &newOrigin() {
    ++UnknownCount;
    return *new (Unknowns.Allocate()) Origin;
  }
  Value aggregate(llvm::ArrayRef<Datum::Part> Parts, Value Rest);
  static void spotConfiguration(Symbol &S, llvm::StringRef Identifier);
  void constrainNull(Origin &O);
  bool isLastOf(const Origin &Whole, const Term *Index);
  Value element(Value Whole, const Term *Index);
  const Term *convert(const Term *T, Arithmetic From, Arithmetic To);

  TermFactory &Terms;
  clang::IdentifierTable &Names;
  llvm::BumpPtrAllocator Arena;
  llvm::SpecificBumpPtrAllocator<Origin> Unknowns;
  unsigned UnknownCount = 0;
  unsigned ObjectCount = 0;
  std::deque<Link> Links;
  llvm::DenseMap<const Term *, Origin *> Origins;
  std::vector<Value> Forgotten;
  unsigned Work = 0;
  const Datum ZeroDatum{Datum::Zero};
};

} // namespace launchlint

#endif // LAUNCHLINT_LIB_ANALYSIS_DOMAIN_VALUE_H
