// The classes and fields that clang-tblgen's OpenCL back end reads, and some standard types.
class Version<int id> { int ID = id; }
def Forever : Version<0>;
def V10 : Version<100>;
def V12 : Version<120>;
def V20 : Version<200>;
def V30 : Version<300>;

class AbstractExtension<string macros> { string ExtName = macros; }
class FunctionExtension<string macros> : AbstractExtension<macros>;
class TypeExtension<string macros> : AbstractExtension<macros>;
def AnyFunction : FunctionExtension<"">;
def AnyType : TypeExtension<"">;

class QualType<string cpp, bit abstract = 0> { string TypeExpr = cpp; bit IsAbstract = abstract; }
class Type<string name, QualType expression, TypeExtension gate = AnyType> {
  string Name = name;
  QualType QTExpr = expression;
  TypeExtension Extension = gate;
  int VecWidth = 1;
  bit IsPointer = 0;
  bit IsConst = 0;
  bit IsVolatile = 0;
  string AccessQualifier = "";
  string AddrSpace = "clang::LangAS::Default";
}
class Member<string name, string member, TypeExtension gate = AnyType>
    : Type<name, QualType<"Context." # member>, gate>;
class Named<string name, string kind>
    : Type<name, QualType<"getOpenCL" # kind # "Type(S, \"" # name # "\")">>;
class Vec<Type of, int width> : Type<of.Name, of.QTExpr> { let VecWidth = width; }
class Ptr<Type to, string space, bit const = 0, bit volatile = 0> : Vec<to, to.VecWidth> {
  let IsPointer = 1;
  let IsConst = const;
  let IsVolatile = volatile;
  let AddrSpace = "clang::LangAS::" # space;
}
class ImageType<string name, string stem, string access, TypeExtension gate = AnyType>
    : Member<name, stem # access # "Ty", gate> {
  let VecWidth = 0;
  let AccessQualifier = access;
}

class IntList<string name, list<int> widths> { string Name = name; list<int> List = widths; }
class TypeList<list<Type> types> { list<Type> List = types; }
class GenericType<string name, TypeList types, IntList widths> : Type<name, QualType<"null", 1>> {
  TypeList TypeList = types;
  IntList VectorList = widths;
  let VecWidth = 0;
}

class Builtin<string name, list<Type> signature, string macros = ""> {
  string Name = name;
  list<Type> Signature = signature;
  FunctionExtension Extension = FunctionExtension<macros>;
  Version MinVersion = V10;
  Version MaxVersion = Forever;
  bit IsPure = 0;
  bit IsConst = 0;
  bit IsConv = 0;
}

def Void : Member<"void", "VoidTy">;
def Char : Member<"char", "CharTy">;
def UChar : Member<"uchar", "UnsignedCharTy">;
def Int : Member<"int", "IntTy">;
def UInt : Member<"uint", "UnsignedIntTy">;
def Long : Member<"long", "LongTy">;
def ULong : Member<"ulong", "UnsignedLongTy">;
def Float : Member<"float", "FloatTy">;
def Double : Member<"double", "DoubleTy", TypeExtension<"cl_khr_fp64">>;
def Half : Member<"half", "HalfTy", TypeExtension<"cl_khr_fp16">>;
def Size : Member<"size_t", "getSizeType()">;
def Sampler : Member<"sampler_t", "OCLSamplerTy">;
def AtomicInt : Member<"atomic_int", "getAtomicType(Context.IntTy)">;
def Fence : Named<"cl_mem_fence_flags", "Typedef">;
def Scope : Named<"memory_scope", "Enum">;

def Scalar : IntList<"Scalar", [1]>;
def Some : IntList<"Some", [1, 2, 4]>;
def Vectors : IntList<"Vectors", [2, 4, 16]>;
