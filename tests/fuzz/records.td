// A seed for the TableGen dump reader: a few records of each kind.
include "tblgen-classes.td"

def Real : GenericType<"Real", TypeList<[Float, Half]>, Some>;
def Picture : ImageType<"image2d_t", "OCLImage2d", "RO", TypeExtension<"cl_x_a">>;
let IsConst = 1, MinVersion = V20 in
  def : Builtin<"x_sin", [Real, Real], "cl_x_a cl_khr_fp64">;
let MaxVersion = V30 in
  def : Builtin<"x_load", [Vec<Float, 4>, Picture, Size, Ptr<Real, "opencl_global", 1>]>;
def : Builtin<"cos", [Float, Float]>;
def : Builtin<"x_tick", [Fence, Scope, Ptr<AtomicInt, "opencl_local", 0, 1>]>;
