//===- PytestModule.cpp - A test that calls a PyTorch extension -----------===//

#include "InputValues.h"
#include "Writers.h"
#include "launchlint/Policy/Conventions.h"
#include "launchlint/Policy/Roles.h"
#include "launchlint/Report/Sources.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

using namespace llvm;

namespace launchlint {

static constexpr char TestTemplate[] =
#include "test.py.inc"
    ;

static constexpr int64_t MaxRank = 16;

/// A JSON string is a Python string too.
static std::string literal(StringRef Text) {
  return formatv("{0}", json::Value(toUTF8(Text)));
}

static std::string listOf(ArrayRef<std::string> Items) {
  return "[" + join(map_range(Items, literal), ", ") + "]";
}

static std::string expression(InputValue V) {
  return V.varies()
             ? itostr(V.Witness) + " if at_witness else " + itostr(V.Control)
             : itostr(V.Witness);
}

/// By the numbers of at::ScalarType. "" for one that has no plain zeros.
static StringRef dtypeOf(int64_t ScalarType) {
  constexpr StringLiteral Names[] = {
      "uint8",   "int8",    "int16", "int32",     "int64",      "float16",
      "float32", "float64", "",      "complex64", "complex128", "bool",
      "",        "",        "",      "bfloat16"};
  return uint64_t(ScalarType) < std::size(Names) ? Names[ScalarType] : "";
}

static StringRef dtypeOf(StringRef Element) {
  Element.consume_front("const ");
  const StringRef Name = Element.substr(Element.rfind(':') + 1);
  if (Name.ends_with("_t") && Name.contains("int"))
    return Name.drop_back(2);
  return StringSwitch<StringRef>(Name)
      .Case("bool", "bool")
      .Case("unsigned char", "uint8")
      .Case("short", "int16")
      .Case("int", "int32")
      .Case("long", "int64")
      .Case("Half", "float16")
      .Case("BFloat16", "bfloat16")
      .Case("double", "float64")
      .Default("float32");
}

namespace {

/// What the inputs say of one tensor.
struct TensorPlan {
  std::map<int, InputValue> Extents, Strides; ///< By axis.
  std::optional<InputValue> Rank, Elements;
  StringRef DType;

  void take(const std::string &Name, InputValues &Inputs);
  std::optional<std::vector<InputValue>> shape(int64_t LeastRank) const;
};

} // namespace

/// Takes the input \p Name if it is one that the tensor can be given.
void TensorPlan::take(const std::string &Name, InputValues &Inputs) {
  const StringRef Getter = lastIdentifier(Name);
  const StringRef Index = StringRef(Name).rsplit('(').second.drop_back();
  if (const std::optional<Measure> M = measureOf(Name)) {
    const InputValue Value = *Inputs.take(Name);
    if (M->What == Measure::Extent)
      Extents[M->Axis] = Value;
    else
      (M->What == Measure::Rank ? Rank : Elements) = Value;
  } else if (int Axis = 0; Getter == "stride" && to_integer(Index, Axis, 10)) {
    Strides[Axis] = *Inputs.take(Name);
  } else if (Getter == "scalar_type" || Getter == "dtype") {
    DType = dtypeOf(Inputs.take(Name)->Witness);
  } else if (describesPlacement(Getter)) {
    // The code checks these, and a tensor on the GPU passes.
    Inputs.take(Name);
  }
}

/// None if no shape has all that the inputs ask for.
std::optional<std::vector<InputValue>>
TensorPlan::shape(int64_t LeastRank) const {
  for (const int Axis : make_first_range(Extents))
    LeastRank = std::max<int64_t>({LeastRank, Axis + 1, -Axis});
  const int64_t Axes = Rank ? Rank->Witness : std::max<int64_t>(LeastRank, 1);
  if ((Rank && Rank->varies()) || Axes < 0 || Axes > MaxRank)
    return std::nullopt;
  std::vector<std::optional<InputValue>> Given(Axes);
  for (const auto &[Axis, Value] : Extents) {
    const int64_t At = Axis < 0 ? Axes + Axis : Axis;
    if (At < 0 || At >= Axes)
      continue;
    if (Given[At] && Given[At]->Witness != Value.Witness)
      return std::nullopt;
    Given[At] = Value;
  }
  // The first open axis makes up the number of elements.
  if (auto Open = find(Given, std::nullopt); Elements && Open != Given.end()) {
    InputValue Rest = *Elements;
    for (const std::optional<InputValue> &Extent : Given)
      if (Extent && Extent->Control > 0 && Extent->Witness > 0)
        Rest = {divideCeilSigned(Rest.Control, Extent->Control),
                divideCeilSigned(Rest.Witness, Extent->Witness)};
    *Open = Rest;
  }
  std::vector<InputValue> Shape;
  Shape.reserve(Given.size());
  for (const std::optional<InputValue> &Extent : Given)
    Shape.push_back(Extent.value_or(1));
  return Shape;
}

static Expected<std::string> tensorFor(const Slot &S, InputValues &Inputs) {
  TensorPlan Plan;
  Plan.DType = dtypeOf(S.Use.ElementType);
  for (const std::string &Name : Inputs.namesFrom(S.Name + "."))
    Plan.take(Name, Inputs);
  const auto Shape = Plan.shape(S.Use.LeastRank);
  if (!Shape || Plan.DType.empty())
    return cannotBuild(S);
  std::vector<std::string> Strides;
  Strides.reserve(Plan.Strides.size());
  for (const auto &[Axis, Value] : Plan.Strides)
    Strides.push_back(itostr(Axis < 0 ? Axis + int64_t(Shape->size()) : Axis) +
                      ": " + expression(Value));
  return "tensor([" + join(map_range(*Shape, expression), ", ") + "], torch." +
         Plan.DType.str() +
         (Strides.empty() ? "" : ", {" + join(Strides, ", ") + "}") + ")";
}

static Expected<std::string> argumentFor(const Slot &S, InputValues &Inputs) {
  switch (S.What) {
  case Slot::Tensor:
    return tensorFor(S, Inputs);
  case Slot::Integer:
    return expression(
        Inputs.take(S.Name).value_or(namesDevice(S.Name) ? 0 : 1));
  case Slot::Real: {
    const std::optional<InputValue> V = Inputs.take(S.Name);
    return V ? expression(*V) : OrdinaryReal.str();
  }
  case Slot::Flag:
    return "bool(" + expression(Inputs.take(S.Name).value_or(0)) + ")";
  case Slot::Optional:
    // Any other input of it needs a value, and is left over.
    if (Inputs.take(S.Name + ".has_value()").value_or(0).most() == 0)
      return "None";
    return cannotBuild(S);
  default:
    return cannotBuild(S);
  }
}

Expected<std::string> writePytestModule(const Scenario &S) {
  InputValues Inputs(*S.Found.Example);
  const StringRef Name = S.start().PythonName;
  const auto [Owner, Member] = Name.rsplit('.');
  // If the build defines the name of the module, load() does.
  const std::string Module = Member.empty() || S.IsOperator
                                 ? "reproduce_" + S.Entry.Of.Name
                                 : Owner.str();
  const std::string Holder = !S.IsOperator    ? "extension"
                             : Member.empty() ? "torch.ops." + Module
                                              : Owner.str();
  std::string Call =
      "    " + Holder + "." + (Member.empty() ? Owner : Member).str() + "(\n";
  if (S.Entry.Object)
    return cannotBuild(*S.Entry.Object);
  for (const Slot &Parameter : S.Entry.Parameters) {
    Expected<std::string> Argument = argumentFor(Parameter, Inputs);
    if (!Argument)
      return Argument.takeError();
    Call += "        " + *Argument + ",  # " + Parameter.Name + "\n";
  }
  if (Error E = Inputs.checkAllTaken())
    return E;

  return fillIn(TestTemplate,
                {{"FINDING", headlineOf(S)},
                 {"MODULE", literal(Module)},
                 {"SOURCES", listOf(S.Build.Sources)},
                 {"INCLUDES", listOf(S.Build.IncludeDirectories)},
                 {"FLAGS", listOf(S.Build.Flags)},
                 {"LIBRARIES", listOf(S.Build.Libraries)},
                 {"IS_MODULE", S.IsOperator ? "False" : "True"},
                 {"CALL", Call + "    )"},
                 {"AT", "@"},
                 {"CASES", Inputs.hasControl() ? listOf({"control", "witness"})
                                               : listOf({"witness"})},
                 {"CAPABILITIES", capabilitiesOf(S.Found)},
                 {"KERNEL", literal(kernelWordOf(S.Found))}});
}

} // namespace launchlint
