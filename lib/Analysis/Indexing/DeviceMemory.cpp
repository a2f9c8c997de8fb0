//===- DeviceMemory.cpp - Pointers, loads and stores in a kernel ----------===//

#include "DeviceMemory.h"
#include "AST/Syntax.h"
#include "launchlint/Frontend/DeviceCode.h"
#include "clang/AST/ASTContext.h"

using namespace clang;
using namespace llvm;

namespace launchlint {

using V = DeviceValue;

bool DeviceMemory::isUnresolved(QualType T) {
  return T.isNull() || T->isDependentType() || T->containsErrors() ||
         Unit.isPlaceholder(T);
}

std::optional<int64_t> DeviceMemory::sizeOf(QualType T) {
  if (isUnresolved(T) || T->isIncompleteType() || T->isFunctionType() ||
      !T->isConstantSizeType() || !Unit.deviceCode().isReliable(T))
    return std::nullopt;
  return Context.getTypeSizeInChars(T).getQuantity();
}

DeviceValue DeviceMemory::argument(const ParmVarDecl *P, QualType T) {
  return P->isInvalidDecl() ? V()
                            : held(unpack({V::Argument, nullptr, P, T}), P);
}

DeviceValue DeviceMemory::unpack(const DeviceValue &Part) {
  if (WrittenArguments.contains(Part.Decl))
    return {};
  if (Part.Type.isNull())
    return Part;
  if (Part.Type->isPointerType())
    return {V::Global, Terms.constant(0), nullptr, Part.Type->getPointeeType()};
  if (Part.Type->isArrayType())
    return {V::Private};
  std::optional<Arithmetic> Type = arithmeticOf(Part.Type, Context);
  if (!Type)
    return Part;
  return Type->Real ? V() : V::integer(toInteger(Part), *Type);
}

DeviceValue DeviceMemory::sharedVariable(const VarDecl *Variable, QualType T) {
  int64_t Bytes = 0;
  if (!Variable->hasExternalStorage()) {
    if (!T->isConstantArrayType() || Variable->isInvalidDecl())
      return {V::Data};
    Bytes = 1;
    QualType Element = T;
    while (const auto *Array = Context.getAsConstantArrayType(Element)) {
      Bytes *= Array->getSize().getLimitedValue(INT32_MAX);
      Element = Array->getElementType();
      if (Bytes > INT32_MAX)
        return {V::Data};
    }
    Bytes *= sizeOf(Element).value_or(1);
    if (Element->isArrayType() || !Bytes)
      return {V::Data};
  }
  Capacities[Variable] = Bytes;
  return {V::Shared, Terms.constant(0), Variable, T};
}

bool DeviceMemory::mayBeInteger(const DeviceValue &Value) {
  return Value.is(V::Integer) ||
         (Value.is(V::Argument) && isUnresolved(Value.Type));
}

const Term *DeviceMemory::toInteger(const DeviceValue &Value) {
  if (Value.is(V::Integer))
    return Value.Scalar;
  if (Value.is(V::Argument)) {
    const bool IsKnown = !isUnresolved(Value.Type);
    const std::optional<Arithmetic> Type =
        IsKnown ? arithmeticOf(Value.Type, Context) : std::nullopt;
    if (Type || !IsKnown)
      return Collector.parameter(
          {cast<ParmVarDecl>(Value.Decl)->getFunctionScopeIndex(),
           Value.Fields.str()},
          Type);
  }
  return State.opaque(Value.is(V::Data) ? Symbol::Foreign : Symbol::Lost);
}

DeviceValue DeviceMemory::convert(DeviceValue Value, QualType To) {
  if (To.isNull())
    return Value;
  To = To.getNonReferenceType();
  if (To->isPointerType()) {
    QualType Pointee = To->getPointeeType();
    if (Value.is(V::Argument))
      return {V::Global, Terms.constant(0), nullptr, Pointee};
    if (!Value.isInMemory())
      return Value.is(V::Integer) ? V() : Value;
    if (Pointee->getContainedAutoType() && Pointee->isDependentType())
      return Value;
    if (!Value.Type.isNull() &&
        !Context.hasSameUnqualifiedType(Value.Type, Pointee)) {
      // The capacity was counted in elements, for want of their size.
      if (Value.is(V::Shared) && Capacities.lookup(Value.Decl) &&
          !sizeOf(Value.Type))
        return {V::Data};
      Value.IsRecast |= !Value.Type->isVoidType() && !Value.Type->isCharType();
      Value.RowStart = nullptr;
      if (auto Old = sizeOf(Value.Type), New = sizeOf(Pointee);
          Old && New && *Old)
        Value.Lanes = std::max<int64_t>(1, Value.Lanes * *New / *Old);
    }
    Value.Type = Pointee;
    return Value;
  }
  std::optional<Arithmetic> Type = arithmeticOf(To, Context);
  if (!Type) {
    if (!To->getContainedAutoType())
      Value.Width = {};
    return Value.is(V::Integer) && !isUnresolved(To) ? V() : Value;
  }
  if (Type->Real)
    return Value.is(V::Data) ? Value : V();
  const Term *Number = toInteger(Value);
  DeviceValue Result = V::integer(*Type == BoolType ? Terms.truth(Number)
                                  : Type->Bits < 32 && !Number->Opaque
                                      ? Terms.wrap(Number, *Type)
                                      : Number,
                                  Value.Width);
  Result.Narrow = Value.Narrow;
  Collector.Narrow.convert(Result, *Type);
  return Result;
}

DeviceValue DeviceMemory::held(DeviceValue Value, const VarDecl *Variable) {
  Collector.Narrow.store(Value, Variable);
  return Value;
}

DeviceValue DeviceMemory::element(const DeviceValue &Base,
                                  const DeviceValue &Index) {
  DeviceValue Place = offset(Base, toInteger(Index));
  Place.Narrow = NarrowResults::larger(
      Base.is(V::Global) ? Base.Narrow : nullptr, Index.Narrow);
  return Place;
}

DeviceValue DeviceMemory::offset(DeviceValue Pointer, const Term *By) {
  switch (Pointer.What) {
  case V::Shared: {
    int64_t Stride = 1;
    QualType Element = Pointer.Type;
    while (const auto *Array = Context.getAsConstantArrayType(Element)) {
      Stride *= Array->getSize().getLimitedValue(INT32_MAX);
      Element = Array->getElementType();
    }
    Pointer.Scalar = Terms.add(
        Pointer.Scalar,
        Terms.mul(By, Terms.constant(Stride * sizeOf(Element).value_or(1))));
    return Pointer;
  }
  case V::Global:
    Pointer.Scalar =
        Terms.add(Pointer.Scalar, Terms.mul(By, Terms.constant(Pointer.Lanes)));
    return Pointer;
  case V::Private:
    return Pointer;
  default:
    // Such as a tensor's accessor, or a pointer that was loaded.
    return {V::Global, Pointer.Scalar ? Terms.add(Pointer.Scalar, By) : By};
  }
}

static const FieldDecl *fieldOf(QualType T, StringRef Name) {
  const RecordDecl *Record = T.isNull() ? nullptr : T->getAsRecordDecl();
  if (const RecordDecl *Defined = Record ? Record->getDefinition() : nullptr)
    for (const FieldDecl *Field : Defined->fields())
      if (nameOf(Field) == Name && !Field->isInvalidDecl())
        return Field;
  return nullptr;
}

DeviceValue DeviceMemory::member(DeviceValue Object, StringRef Name) {
  if (Object.is(V::Variable)) {
    DeviceValue Held = State.valueOf(Object.Decl);
    if (!Held.is(V::Builtin) && !Held.is(V::Argument) && !Held.is(V::Data))
      return {V::Private};
    Object = Held;
  }
  if (Object.is(V::Builtin)) {
    size_t Axis = Name.size() == 1 ? StringRef("xyz").find(Name) : 3;
    return Axis < 3 ? V::integer(Collector.builtin(nameOf(Object.Decl), Axis),
                                 UnsignedType)
                    : V();
  }
  const FieldDecl *Field = fieldOf(Object.Type, Name);
  if (Object.is(V::Argument))
    Object.Fields = Terms.save(Object.Fields + "." + Name);
  else if (Object.is(V::Shared) && Field && sizeOf(Object.Type))
    Object.Scalar = Terms.add(
        Object.Scalar, Terms.constant(Context.getFieldOffset(Field) / 8));
  else if (Object.is(V::Shared))
    Field = nullptr;
  else if (!Object.is(V::Global))
    return Object.is(V::Integer) ? V() : Object;
  Object.Type = Field && !Field->isBitField() ? Field->getType() : QualType();
  // What follows an index into a member of unknown layout is no offset at all.
  if (Object.Type.isNull() && Object.is(V::Shared)) {
    Object.Type = Context.VoidTy;
    if (Capacities.lookup(Object.Decl))
      return {V::Data};
  }
  return Object;
}

DeviceValue DeviceMemory::decay(DeviceValue Array) {
  // A constant row, as in `Tile[0][I]`, is how code flattens an array.
  if (Array.is(V::Shared) && Capacities.lookup(Array.Decl) &&
      !Array.Scalar->isConstant() && !Array.IsRecast && sizeOf(Array.Type)) {
    Array.RowStart = Array.Scalar;
    Array.RowBytes = *sizeOf(Array.Type);
  }
  Array.Type = Context.getAsArrayType(Array.Type)->getElementType();
  return Array;
}

void DeviceMemory::touch(const DeviceValue &Place, bool IsStore,
                         SourceLocation Where) {
  if (Place.is(V::Global))
    return Collector.noteWork(
        State.Path, {Place.Scalar, IsStore, Place.IsRecast, Where, Place.Narrow,
                     sizeOf(Place.Type).value_or(1), Place.Lanes});
  SharedAccess Access;
  Access.Array = ("'" + nameOf(Place.Decl) + "'").str();
  Access.Capacity = Capacities.lookup(Place.Decl);
  Access.ElementBytes = sizeOf(Place.Type).value_or(1);
  if (const auto *Plain = Place.Type->getAs<BuiltinType>();
      Plain && Access.ElementBytes > 1)
    Access.ElementType = Plain->getName(Context.getPrintingPolicy());
  const Term *Size = Terms.constant(Access.ElementBytes);
  Access.End = Terms.add(Place.Scalar, Size);
  Collector.noteShared(State.Path, Access, Where);
  if (!Place.RowStart)
    return;
  Access.Array = "a row of " + Access.Array;
  Access.Capacity = Place.RowBytes;
  Access.End = Terms.add(Terms.sub(Place.Scalar, Place.RowStart), Size);
  Collector.noteShared(State.Path, std::move(Access), Where);
}

DeviceValue DeviceMemory::load(const DeviceValue &Place, SourceLocation Where) {
  switch (Place.What) {
  case V::Variable:
    return State.valueOf(Place.Decl);
  case V::Argument:
    return unpack(Place);
  case V::Private:
    return {};
  case V::Shared:
  case V::Global:
    if (!Place.Type.isNull() && Place.Type->isArrayType())
      return decay(Place);
    touch(Place, /*IsStore=*/false, Where);
    return {V::Data, Place.is(V::Global) ? Place.Scalar : nullptr};
  default:
    return Place;
  }
}

void DeviceMemory::store(const DeviceValue &Place, const DeviceValue &Value,
                         SourceLocation Where) {
  if (Place.is(V::Variable))
    State.assign(Place.Decl, held(convert(Value, Place.Type), Place.Decl));
  else if (Place.is(V::Argument))
    WrittenArguments.insert(Place.Decl);
  else if (Place.isInMemory())
    touch(Place, /*IsStore=*/true, Where);
  else if (Place.is(V::Data) && Place.Scalar)
    touch({V::Global, Place.Scalar}, /*IsStore=*/true, Where);
}

} // namespace launchlint
