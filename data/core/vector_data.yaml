# Loading and storing vectors. The _half forms use half for storage only, which needs no extension.
format: 1

builtins:
- topic: Vector Data Load and Store Functions
  section: vector-data-load-and-store-functions
  elementwise: no
  traits: {width: <vector>}
  declare:
  - family: vload
    attribute: pure
    declare:
    - <T><vector> vload<vector>(size_t offset, const <space> <T> *p)
    - <T><vector> vload<vector>(size_t offset, const constant <T> *p)
  - family: vstore
    declare: void vstore<vector>(<T><vector> data, size_t offset, <space> <T> *p)
  - waives: half
    declare:
    - family: vload_half
      traits: {width: <n>}
      attribute: pure
      declare:
      - float<n> vload_half<n>(size_t offset, const <space> half *p)
      - float<n> vload_half<n>(size_t offset, const constant half *p)
    - family: vloada_half
      attribute: pure
      declare:
      - float<vector> vloada_half<vector>(size_t offset, const <space> half *p)
      - float<vector> vloada_half<vector>(size_t offset, const constant half *p)
    - family: vstore_half
      traits: {width: <n>, rounding: <rounded.mode>}
      declare: void vstore_half<n><rounded>(<float|double><n> data, size_t offset, <space> half *p)
    - family: vstorea_half
      traits: {rounding: <rounded.mode>}
      declare: void vstorea_half<vector><rounded>(<float|double><vector> data, size_t offset, <space> half *p)

annotate:
- for:
    mode:
    - [name, way]
    - ["",   to nearest even by default]
    - [_rte, to nearest even]
    - [_rtz, toward zero]
    - [_rtp, toward +infinity]
    - [_rtn, toward -infinity]
    aligned: [[name, step, bytes], [2, 2, 4], [3, 4, 8], [4, 4, 8], [8, 8, 16], [16, 16, 32]]
  match:
  - match: vload<vector>
    summary: Loads a vector of <vector> elements from p + offset * <vector>, which need only be aligned for one element.
    keywords: [vector load, unaligned load]
  - match: vstore<vector>
    summary: Stores a vector of <vector> elements at p + offset * <vector>, which need only be aligned for one element.
    keywords: [vector store, unaligned store]
  - match: vload_half
    summary: Loads the half at p + offset as a float, and needs no cl_khr_fp16.
    keywords: [load half precision, half to float, fp16, unpackHalf2x16, f16tof32, __half2float]
  - match: vload_half<vector>
    summary: Loads <vector> halves from p + offset * <vector> as floats; the address need only be aligned to 2 bytes.
  - match: vloada_half<aligned>
    summary: Loads <aligned> halves from p + offset * <aligned.step> as floats; the address must be aligned to
      <aligned.bytes> bytes.
  - match: vstore_half<mode>
    summary: Stores a value as a half at p + offset, rounding <mode.way>, and needs no cl_khr_fp16.
    keywords: [store half precision, float to half, fp16, packHalf2x16, f32tof16]
  - match: vstore_half<vector><mode>
    summary: Stores <vector> values as halves at p + offset * <vector>, rounding <mode.way>; the address need only be
      aligned to 2 bytes.
  - match: vstorea_half<aligned><mode>
    summary: Stores <aligned> values as halves at p + offset * <aligned.step>, rounding <mode.way>; the address must be
      aligned to <aligned.bytes> bytes.

# SPIR-V.
- instruction: {op: OpExtInst}
  match:
  - instruction: {operands: arg0 arg1 literal<vector>}
    match:
    - {instruction: {extended: vloadn}, match: vload<vector>}
    - {instruction: {extended: vload_halfn}, match: vload_half<vector>}
    - {instruction: {extended: vloada_halfn}, match: vloada_half<vector>}
  - {instruction: {extended: vload_half}, match: vload_half}
  - {instruction: {extended: vstoren}, match: vstore<vector>}
  - for:
      store:
      - [name,         op,            widths]
      - [vstore_half,  vstore_half,   [""]]
      - [vstore_half,  vstore_halfn,  vector]
      - [vstorea_half, vstorea_halfn, vector]
      w: store.widths
    match:
    - {instruction: {extended: <store.op>}, match: <store><w>}
    - where: {rounded: [_rte, _rtz, _rtp, _rtn]}
      instruction: {extended: <store.op>_r, rounding: <rounded.mode>, operands: arg0 arg1 arg2 rounding}
      match: <store><w><rounded>
