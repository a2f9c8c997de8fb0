//===- CudaProgram.cpp - A program that calls a function ------------------===//

#include "InputValues.h"
#include "Writers.h"
#include "launchlint/Policy/Conventions.h"
#include "launchlint/Report/Report.h"
#include "launchlint/Support/Text.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace launchlint {

static constexpr char ProgramTemplate[] =
#include "program.cu.inc"
    ;

/// For a pitch that no input gives. Every vector type is aligned at it.
static constexpr int64_t AlignedPitch = 256;
/// The most elements of an array or a vector that are set one by one.
static constexpr int64_t MaxSetElements = 64;

namespace {

/// Writes the statements that give each argument its value.
class ArgumentWriter {
public:
  explicit ArgumentWriter(InputValues &Inputs) : Inputs(Inputs) {}

  /// Declares \p S, whose inputs have names that begin with \p Input.
  Error declare(const Slot &S, const std::string &Input);

  std::string Code;
  unsigned Buffers = 0;
  Int Elements = 1; ///< The product of the inputs, until it passes 2^63.

private:
  // In these, Input is what the analysis calls the value, and Place is code for
  // it.
  std::string valueOf(const Slot &S, const std::string &Input);
  std::string pointerFor(const Slot &S, const std::string &Input);
  void set(const Slot &S, const std::string &Input, const std::string &Place,
           bool SetsAll);
  void setParts(const Slot &S, const std::string &Input,
                const std::string &Place, bool SetsAll);
  void setElements(const Slot &Element, const std::string &Input,
                   const std::string &Place, int64_t Count, bool SetsAll);
  int64_t elementsNamed(const std::string &Input) const;
  bool hasInputsBehind(const std::string &Pointer) const;
  void emit(const Twine &Statement) {
    Code += ("  " + Statement + ";\n").str();
  }

  InputValues &Inputs;
};

} // namespace

static std::string spell(InputValue V) {
  return V.varies()
             ? "atWitness ? " + itostr(V.Witness) + " : " + itostr(V.Control)
             : itostr(V.Witness);
}

/// One more than the largest index of \p Input that an input names.
int64_t ArgumentWriter::elementsNamed(const std::string &Input) const {
  int64_t Count = 0;
  for (const std::string &Name : Inputs.namesFrom(Input + "["))
    if (int64_t Index = 0; !StringRef(Name)
                                .substr(Input.size() + 1)
                                .split(']')
                                .first.getAsInteger(10, Index) &&
                           Index < MaxSetElements)
      Count = std::max(Count, Index + 1);
  return Count;
}

bool ArgumentWriter::hasInputsBehind(const std::string &Pointer) const {
  return elementsNamed(Pointer) || !Inputs.namesFrom(Pointer + "->").empty() ||
         Inputs.has(Pointer);
}

std::string ArgumentWriter::pointerFor(const Slot &S,
                                       const std::string &Input) {
  const Slot &To = S.Parts.front();
  std::string Made = "reproducer::deviceBuffer()";
  if (To.What == Slot::Pointer)
    Made = "reproducer::tableOfBuffers()";
  else if (To.What == Slot::Record && !Inputs.namesFrom(Input + "->").empty())
    Made = "new " + To.Type + "{}";
  else if (S.Use.IsTouchedOnHost || hasInputsBehind(Input))
    Made = "reproducer::hostBuffer()";
  const InputValue IsNull = Inputs.take("!" + Input).value_or(0);
  Buffers += !IsNull.Control || !IsNull.Witness;
  if (IsNull.varies())
    return std::string(IsNull.Witness ? "" : "!") +
           "atWitness ? nullptr : static_cast<" + S.Type + ">(" + Made + ")";
  return IsNull.Witness ? "nullptr" : Made;
}

/// The value of \p S, or "" if it is no number or pointer.
std::string ArgumentWriter::valueOf(const Slot &S, const std::string &Input) {
  switch (S.What) {
  case Slot::Integer: {
    const std::optional<InputValue> V = Inputs.take(Input);
    if (V && Elements <= INT64_MAX)
      Elements *= std::max<int64_t>(1, V->most());
    return spell(V.value_or(namesPitch(S.Name)    ? AlignedPitch
                            : namesDevice(S.Name) ? 0
                                                  : 1));
  }
  case Slot::Flag: {
    const InputValue V = Inputs.take(Input).value_or(0);
    return V.varies() ? (V.Witness ? "atWitness" : "!atWitness")
                      : toStringRef(V.Witness != 0).str();
  }
  case Slot::Enum:
    return "static_cast<" + S.Type + ">(" +
           spell(Inputs.take(Input).value_or(S.Count)) + ")";
  case Slot::Real:
    if (const std::optional<InputValue> V = Inputs.take(Input))
      return spell(*V);
    return OrdinaryReal.str();
  case Slot::Stream:
    return Inputs.take("!" + Input).value_or(0).Witness
               ? "nullptr"
               : "reproducer::stream()";
  case Slot::Pointer:
    return pointerFor(S, Input);
  default:
    return "";
  }
}

void ArgumentWriter::setElements(const Slot &Element, const std::string &Input,
                                 const std::string &Place, int64_t Count,
                                 bool SetsAll) {
  for (int64_t I = 0; I < std::min(Count, MaxSetElements); ++I) {
    const std::string Index = "[" + itostr(I) + "]";
    set(Element, Input + Index, Place + Index, SetsAll);
  }
}

void ArgumentWriter::setParts(const Slot &S, const std::string &Input,
                              const std::string &Place, bool SetsAll) {
  if (S.What == Slot::Record) {
    const std::string Owner =
        Input.empty() || StringRef(Input).ends_with("->") ? Input : Input + ".";
    for (const Slot &Field : S.Parts)
      set(Field, Owner + Field.Name, Place + "." + Field.Name,
          SetsAll && !S.KeepsDefaults);
  } else if (S.What == Slot::Array) {
    setElements(S.Parts.front(), Input, Place, S.Count, SetsAll);
  } else if (S.What == Slot::Sequence) {
    const int64_t Named = elementsNamed(Input);
    const std::optional<InputValue> Size = Inputs.take(Input + ".size()");
    const InputValue Count = Size.value_or(std::max<int64_t>(Named, 1));
    emit(Place + ".resize(" + spell(Count) + ")");
    setElements(S.Parts.front(), Input, Place,
                std::min(Count.Control, Count.Witness),
                SetsAll && Count.most() <= MaxSetElements);
  } else if (S.What == Slot::Pointer && hasInputsBehind(Input)) {
    const Slot &To = S.Parts.front();
    const std::string Writable = "const_cast<" + To.Type + " *>(" + Place + ")";
    if (!Inputs.namesFrom(Input + "->").empty())
      setParts(To, Input + "->", Writable + "[0]", /*SetsAll=*/true);
    // The analysis names `*p` as it does the pointer.
    if (Inputs.has(Input))
      set(To, Input, Writable + "[0]", /*SetsAll=*/false);
    setElements(To, Input, Writable, elementsNamed(Input), /*SetsAll=*/false);
  }
}

/// Without \p SetsAll, only what is an input is set.
void ArgumentWriter::set(const Slot &S, const std::string &Input,
                         const std::string &Place, bool SetsAll) {
  const bool IsNamed = any_of(Inputs.namesFrom(Input), [&](StringRef Name) {
    return Name == Input || StringRef(".-[").contains(Name[Input.size()]);
  });
  if (!SetsAll && !IsNamed && !Inputs.has("!" + Input))
    return;
  const std::string Writable =
      S.IsConstant && S.What != Slot::Array
          ? "const_cast<" + S.Type + " &>(" + Place + ")"
          : Place;
  if (const std::string Value = valueOf(S, Input); !Value.empty())
    emit(Writable + " = " + Value);
  setParts(S, Input, Writable, SetsAll);
}

Error ArgumentWriter::declare(const Slot &S, const std::string &Input) {
  if (S.What == Slot::Tensor || (S.What == Slot::Unknown && S.IsUsed))
    return cannotBuild(S);
  const std::string Value = valueOf(S, Input);
  emit(S.Declaration + (Value.empty() ? "{}" : " = " + Value));
  setParts(S, Input, S.Name, /*SetsAll=*/true);
  return Error::success();
}

/// No buffer's size is known, so each gets far more than the inputs suggest, as
/// long as all fit an ordinary GPU.
static Int bufferMegabytes(const ArgumentWriter &Arguments, const Witness &W) {
  constexpr Int BytesPerElement = 32, Least = 64, Most = 8192, InAll = 12288;
  const Int Bytes =
      std::max(std::min<Int>(Arguments.Elements, INT64_MAX) * BytesPerElement,
               Int(W.DataBytes) * 2);
  return std::max(Least, std::min({Bytes >> 20, Most,
                                   InAll / std::max(1U, Arguments.Buffers)}));
}

Expected<std::string> writeCudaProgram(const Scenario &S) {
  const Witness &W = *S.Found.Example;
  const std::string &Source = S.Build.Sources.front();
  if (S.UsesDriver)
    return createStringError(
        "the driver API tells only its caller of an error, "
        "so the program could not see one");
  if (StringRef(Source).find_first_of("\"\n\r") != StringRef::npos)
    return createStringError("an #include cannot name '" + Source + "'");

  InputValues Inputs(W);
  ArgumentWriter Arguments(Inputs);
  std::vector<std::string> Passed;
  for (const Slot &Parameter : S.Entry.Parameters) {
    if (Error E = Arguments.declare(Parameter, Parameter.Name))
      return E;
    Passed.push_back(Parameter.IsMovedFrom ? "std::move(" + Parameter.Name + ")"
                                           : Parameter.Name);
  }
  if (S.Entry.Object)
    if (Error E = Arguments.declare(*S.Entry.Object, ""))
      return E;
  if (Error E = Inputs.checkAllTaken())
    return E;

  std::vector<std::string> Sources = S.Build.Sources;
  Sources.front() = "reproduce.cu";
  const std::string Include = "#include \"" + Source + "\"";
  return fillIn(
      ProgramTemplate,
      {{"COMMAND",
        printable(nvccCommand(
            S.Build, Sources,
            {"-Xlinker=--wrap=cudaGetLastError,--wrap=cudaLaunchKernel,"
             "--wrap=__cudaGetKernel"}))},
       {"FINDING", headlineOf(S)},
       {"INCLUDE", S.Entry.UnitHasMain ? "#define main mainOfTheSource\n" +
                                             Include + "\n#undef main"
                                       : Include},
       {"MEGABYTES", toDecimal(bufferMegabytes(Arguments, W))},
       {"HAS_CONTROL", toStringRef(Inputs.hasControl()).str()},
       {"KERNEL", S.HasChevrons ? kernelWordOf(S.Found) : ""},
       {"NEEDS_SANITIZER", toStringRef(!W.Refused).str()},
       {"CAPABILITIES", capabilitiesOf(S.Found)},
       {"CALL",
        Arguments.Code +
            (S.Entry.ReturnsCudaError ? "  reproducerResult = " : "  ") +
            (S.Entry.Object ? "object." : "::") + S.start().QualifiedName +
            "(" + join(Passed, ", ") + ");"}});
}

} // namespace launchlint
