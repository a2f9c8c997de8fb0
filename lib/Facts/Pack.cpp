//===- Pack.cpp - Summaries as bytes --------------------------------------===//

#include "Fields.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Endian.h"

using namespace llvm;

namespace launchlint {

bool Signature::matches(const Signature &Other) const {
  return Qualified == Other.Qualified && HasCLinkage == Other.HasCLinkage &&
         Parameters.size() == Other.Parameters.size() &&
         all_of(zip(Parameters, Other.Parameters), [](const auto &Types) {
           const auto &[A, B] = Types;
           return A == B || A.empty() || B.empty();
         });
}

// A packed summary is a byte for markCalledUnseen, its kind, the macros, the
// summary, the positions of its locations, and the number of bytes before those
// positions.
using PositionsOffset = support::ulittle32_t;

StringRef withoutPositions(StringRef Bytes) {
  return Bytes.take_front(
      support::endian::read32le(Bytes.end() - sizeof(PositionsOffset)));
}

namespace {

/// Writes each term where it is first used, and its number from then on.
class SummaryWriter : public ArchiveWriter<SummaryWriter> {
public:
  explicit SummaryWriter(const UnitFacts &Facts) : Facts(Facts) {}

  using ArchiveWriter::put;
  void put(const Term *T);
  void put(const Symbol &S) {
    (*this)(S.Source, S.Name, S.Why, S.Family, S.IsFlag, S.IsNullTest,
            S.Enumerators, S.IsPersistent, S.IsOftenZero, S.MayBeFixed,
            S.MeasuresData, S.IsCallersOwn);
  }
  void put(const Location &Where) {
    put(Where.File);
    Positions(Where.Line, Where.Column, Where.Offset);
  }

  RecordWriter Positions;

private:
  const UnitFacts &Facts;
  DenseMap<const Term *, uint32_t> Numbers = {{nullptr, 0}};
};

class SummaryReader : public ArchiveReader<SummaryReader> {
public:
  SummaryReader(StringRef Bytes, UnitFacts &Facts, unsigned FirstFamily)
      : ArchiveReader(withoutPositions(Bytes)),
        Positions(Bytes.substr(withoutPositions(Bytes).size())), Facts(Facts),
        FirstFamily(FirstFamily) {}

  using ArchiveReader::get;
  void get(const Term *&T);
  void get(Symbol &S) {
    (*this)(S.Source, S.Name, S.Why, S.Family, S.IsFlag, S.IsNullTest,
            S.Enumerators, S.IsPersistent, S.IsOftenZero, S.MayBeFixed,
            S.MeasuresData, S.IsCallersOwn);
    S.Why = Facts.Terms.save(S.Why);
    renumber(S.Family);
  }
  void get(Location &Where) {
    get(Where.File);
    Positions(Where.Line, Where.Column, Where.Offset);
  }
  void get(Quantity &Q) {
    ArchiveReader::get(Q);
    renumber(Q.TestedBy);
  }
  void get(UnknownValue &U) {
    ArchiveReader::get(U);
    renumber(U.TestedBy);
  }
  void get(ExternalCall &Call) {
    ArchiveReader::get(Call);
    renumber(Call.Family);
  }

  unsigned lastFamily() const { return FirstFamily + Families.size(); }

private:
  void renumber(MutableArrayRef<unsigned> Old) {
    for (unsigned &Family : Old)
      Family = Families.try_emplace(Family, lastFamily() + 1).first->second;
  }
  const Term *readSymbol(Arithmetic Type);

  RecordReader Positions;
  UnitFacts &Facts;
  const unsigned FirstFamily;
  DenseMap<unsigned, unsigned> Families;
  std::vector<const Term *> Terms = {nullptr};
};

} // namespace

void SummaryWriter::put(const Term *T) {
  // An operand can lead back to its term, through the constraint of a symbol.
  // So only a symbol has its number before its parts.
  if (auto It = Numbers.find(T); It != Numbers.end())
    return (*this)(false, It->second);
  (*this)(true, T->Kind, T->Type, Facts.LoopTests.contains(T));
  if (T->isConstant()) {
    put(T->value());
  } else if (T->Unknown) {
    (*this)(*T->Unknown, T->Bounds, Facts.Queries.lookup(T).What);
  } else {
    put(uint8_t(T->Operands.size()));
    for (const Term *Operand : T->Operands)
      put(Operand);
  }
  put(Numbers.try_emplace(T, Numbers.size()).first->second);
  if (T->Unknown)
    (*this)(T->Unknown->Constraint, T->Unknown->Presumed);
}

const Term *SummaryReader::readSymbol(Arithmetic Type) {
  auto S = next<Symbol>();
  auto Bounds = next<Range>();
  auto What = next<DeviceQuery::Kind>();
  if (S.Source != Symbol::Device)
    return Facts.Terms.symbol(S, Bounds, Type);
  if (What >= DeviceQuery::StaticShared) {
    S.Source = Symbol::Lost;
    S.Why = Reason::AskedInOtherFile;
    return Facts.Terms.symbol(S, Bounds, Type);
  }
  for (const auto &[Asked, Query] : Facts.Queries)
    if (Query.What == What)
      return Asked;
  const Term *Asked = Facts.Terms.symbol(S, Bounds, Type);
  Facts.Queries[Asked] = {What};
  return Asked;
}

void SummaryReader::get(const Term *&T) {
  if (!next<bool>()) {
    T = Terms[next<uint32_t>()];
    return;
  }
  auto Kind = next<Op>();
  auto Type = next<Arithmetic>();
  bool IsLoopTest = next<bool>();
  if (Kind == Op::Constant) {
    T = Facts.Terms.constant(next<Int>(), Type);
  } else if (Kind == Op::Symbol) {
    T = readSymbol(Type);
  } else {
    SmallVector<const Term *, 3> Operands(next<uint8_t>());
    for (const Term *&Operand : Operands)
      get(Operand);
    T = Facts.Terms.make(Kind, Operands, Type);
  }
  if (IsLoopTest)
    Facts.LoopTests.insert(T);
  if (next<uint32_t>() == Terms.size())
    Terms.push_back(T);
  if (Kind == Op::Symbol)
    (*this)(T->Unknown->Constraint, T->Unknown->Presumed);
}

std::string pack(const Summary &S, ArrayRef<std::string> Macros,
                 const UnitFacts &Facts) {
  SummaryWriter Write(Facts);
  Write(/*IsCalledUnseen=*/false, PackedSummary::Kind(S.index()), Macros.vec());
  std::visit([&](const auto &Record) { Write(Record); }, S);
  const PositionsOffset Offset(Write.Bytes.size());
  Write.Bytes += Write.Positions.Bytes;
  Write.Bytes.append(reinterpret_cast<const char *>(&Offset), sizeof Offset);
  return std::move(Write.Bytes);
}

void markCalledUnseen(PackedSummary &Packed) { Packed.Bytes.front() = true; }

Summary unpack(StringRef Bytes, std::vector<std::string> &Macros,
               UnitFacts &Facts, unsigned &Families) {
  SummaryReader Read(Bytes, Facts, Families);
  const bool IsCalledUnseen = Read.next<bool>();
  const auto What = Read.next<PackedSummary::Kind>();
  Macros = Read.next<std::vector<std::string>>();
  Summary S = What == PackedSummary::Function ? Summary(FunctionSummary())
              : What == PackedSummary::Kernel ? Summary(KernelSummary())
                                              : Summary(VariableSummary());
  std::visit([&](auto &Record) { Read(Record); }, S);
  if (IsCalledUnseen)
    std::get<FunctionSummary>(S).Callers.MayBeCalledUnseen = true;
  assert(Read.readAll() &&
         "a summary is read only by the program that wrote it");
  Families = Read.lastFamily();
  return S;
}

} // namespace launchlint
