// A vendor's builtins for clang-tblgen. zeta.yaml declares the same ones.
include "tblgen-classes.td"

def Real : GenericType<"Real", TypeList<[Float, Double, Half]>, Some>;
def RealVector : GenericType<"RealVector", TypeList<[Float, Double, Half]>, Vectors>;
def RealScalar : GenericType<"RealScalar", TypeList<[Float, Double, Half]>, Scalar>;
def Signed : GenericType<"Signed", TypeList<[Char, Int, Long]>, Some>;
def Unsigned : GenericType<"Unsigned", TypeList<[UChar, UInt, ULong]>, Some>;
def Floats : GenericType<"Floats", TypeList<[Float]>, Some>;
def IntVector : GenericType<"IntVector", TypeList<[Int]>, Vectors>;
def OneInt : GenericType<"OneInt", TypeList<[Int]>, Scalar>;
def WideInt : Member<"wide_int", "LongTy", TypeExtension<"cl_zeta_wide">>;
def Counter : GenericType<"Counter", TypeList<[Int, WideInt]>, Scalar>;
def StoredHalf : Member<"stored_half", "HalfTy">;
def Picture : ImageType<"image2d_t", "OCLImage2d", "RO", TypeExtension<"cl_zeta_images">>;
def Canvas : ImageType<"image2d_t", "OCLImage2d", "RW",
                       TypeExtension<"cl_zeta_images __opencl_c_read_write_images">>;
def Volume : ImageType<"image3d_t", "OCLImage3d", "WO",
                       TypeExtension<"cl_zeta_images cl_khr_3d_image_writes">>;
// Unused, but the generated switch should cover every access qualifier.
def : ImageType<"image2d_t", "OCLImage2d", "WO">;
def : ImageType<"image3d_t", "OCLImage3d", "RO">;
def : ImageType<"image3d_t", "OCLImage3d", "RW">;

let IsConst = 1 in {
  foreach name = ["zeta_sin", "zeta_cos"] in
    def : Builtin<name, [Real, Real], "cl_zeta_math">;
  def : Builtin<"zeta_scale", [RealVector, RealVector, RealScalar], "cl_zeta_math">;
  def : Builtin<"zeta_abs", [Unsigned, Signed]>;
  def : Builtin<"zeta_widen", [IntVector, Floats]>;
  def : Builtin<"zeta_shift", [Signed, Signed, OneInt]>;
  def : Builtin<"zeta_count", [Counter, Counter], "cl_zeta_math cl_khr_fp16">;
  def : Builtin<"zeta_four", [Vec<RealScalar, 4>, RealScalar]>;
}
let IsPure = 1 in {
  def : Builtin<"zeta_load", [Real, Size, Ptr<Real, "opencl_constant", 1>]>;
  def : Builtin<"zeta_load_half", [Float, Ptr<StoredHalf, "opencl_global", 1>]>;
  def : Builtin<"zeta_gather", [Vec<Float, 4>, Picture, Sampler, Vec<Float, 2>]>;
}
def : Builtin<"zeta_clear", [Void, Canvas]>;
def : Builtin<"zeta_clear", [Void, Volume]>;
def : Builtin<"zeta_base", [Ptr<Float, "opencl_global">]>;
foreach space = ["opencl_private", "opencl_local"] in
  def : Builtin<"zeta_split", [Void, Ptr<Vec<Double, 2>, space>],
                "__opencl_c_named_address_space_builtins">;
def : Builtin<"zeta_split", [Void, Ptr<Vec<Double, 2>, "opencl_generic">],
              "__opencl_c_generic_address_space">;
let IsConv = 1, MinVersion = V20 in {
  def : Builtin<"zeta_barrier", [Void, Fence, Scope], "__opencl_subgroup_builtins">;
  def : Builtin<"zeta_tick", [Int, Ptr<AtomicInt, "opencl_local", 0, 1>]>;
}
let MinVersion = V12, MaxVersion = V30 in
  def : Builtin<"zeta_legacy", [UInt]>;
let MaxVersion = V20 in
  def : Builtin<"zeta_lanes", [UInt], "cl_zeta_math">;
let MinVersion = V20 in
  def : Builtin<"zeta_lanes", [UInt], "cl_zeta_wide">;

// For the importer alone: types whose names mislead, and types that OpenCL C lacks.
def OddTypes : TypeList<[
  Member<"ulong_", "UnsignedLongLongTy">, Member<"int64", "LongLongTy">,
  Member<"short", "Float16Ty">, Member<"quad", "Int128Ty">,
  Member<"ushort", "SignedCharTy">, Member<"bool", "BoolTy">,
  Member<"i64", "getIntTypeForBitwidth(64, true)">, Member<"u16", "getIntTypeForBitwidth(16, false)">]>;
def Odd : GenericType<"Odd", OddTypes, Some>;
def : Builtin<"odd_echo", [Odd, Odd]>;
def : Builtin<"odd_copy", [Void, Ptr<Odd, "opencl_global">, Ptr<Odd, "opencl_generic", 1, 1>, Odd]>;
def : Builtin<"odd_span", [Void, Size, Member<"event_t", "getPointerDiffType()">, Scope, Fence]>;
