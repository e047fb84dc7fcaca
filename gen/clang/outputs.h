/* What the outputs for Clang share: the headers and tests in OpenCL C, and OpenCLBuiltins.inc. */
#ifndef CLANG_OUTPUTS_H
#define CLANG_OUTPUTS_H

#include "clb/facts/clang_view.h"
#include "clb/types/type.h"
#include "clbuiltins/clang.h"
#include "emit/emit.h"
#include "scalars.h"

/* ---- opencl_c.c: gates as #if, and types as Clang spells them ---- */

/* Our own text, with the user's prefix in place of clb in the names that we define. */
const char *with_prefix(const catalog *catalog, const char *text) __attribute__((format_arg(2)));

/* Defines the macros that conditions use and enables the types' extensions; then undoes both. */
void put_prologue(const catalog *catalog, buffer *out);
void put_epilogue(const catalog *catalog, buffer *out);

/* Writes a gate as an expression for #if. */
void put_condition(const catalog *catalog, buffer *out, clb_gate gate);

/* The same as one side of an `&&`. Clang takes the version to be at least `least`, which may be 0.
 */
void put_conjunct(const catalog *catalog, buffer *out, clb_gate gate, clb_version least);

/* Writes a type with the keywords that no macro and no C++ can take over, and a space or a star. */
void put_clang_type(const catalog *catalog, buffer *out, clb_type type);

/* Whether something was declared by an overlay, and not by the library. */
static inline bool is_from_overlay(place origin)
{
    return origin.source && origin.source->unit > 0;
}

/* Whether it is one of the library's functions that the compiler itself declares and checks, so
 * that no header or table needs to. */
bool is_clangs_own(const catalog *catalog, clb_overload overload);

/* Adds a name to the comment that ends an output, if `count` of its overloads are left out. */
void note_loss(const catalog *catalog, buffer *comment, clb_name name, unsigned count);

/* ---- vendor_types.c: declaring the types and constants that Clang lacks ---- */

/* The scalar of C that a base is, by its `clang` column or else its mangling; or NULL. */
const c_scalar *c_scalar_of(const catalog *catalog, uint16_t base);

/* Adds the typedefs of a scalar and of its vectors: those that OpenCL C has, or the others. */
void put_scalar_names(const catalog *catalog, buffer *out, uint16_t base, bool standard_ones);

/* Whether Clang has a type, or put_vendor_types declares it. */
bool can_spell(const catalog *catalog, uint16_t base);

/* Whether put_vendor_types declares it. */
bool is_vendor_type(const catalog *catalog, uint16_t base);

/* The macro that put_vendor_types defines along with a type. */
clb_text declared_macro(const catalog *catalog, uint16_t base);

/* Declares a typedef of the library, at the width of pointers. */
void put_typedef(const catalog *catalog, buffer *out, uint16_t base);

/* Declares each under its gate, with its enumerators, unless another of our headers has. Warns of
 * what is lost of an overlay's types. This must stand between put_prologue and put_epilogue. */
void put_vendor_types(const catalog *catalog, buffer *out);

/* Defines the other constants and macros that Clang lacks. It stands in the same place. */
void put_vendor_constants(const catalog *catalog, buffer *out);

/* ---- gated_overloads.c: each overload under its #if, and a warning for each that is lost ---- */

/* What is known of one of the tables' types. */
typedef struct {
    clb_text text;    /* from put_clang_type, with no space at the end */
    uint64_t needs;   /* from clb_clang_needs */
    uint32_t scalars; /* the bit of its place in c_scalars, if that has a macro */
    bool is_missing;  /* neither Clang nor a header can provide it */
    bool is_early;
} spelled_type;

typedef struct {
    const char *name;    /* the start of a warning: "the header leaves" */
    bool has_clangs_own; /* it takes the generic and variadic functions that are built into Clang */
    void (*print)(const catalog *catalog, buffer *out, clb_overload overload,
                  const spelled_type *types);
} overload_output;

/* One #if stands around all the overloads that share a condition. */
void put_under_gates(const catalog *catalog, buffer *out, const overload_output *output);

/* ---- clang_inc_terms.c: a gate in one version, as a simplified condition on macros ---- */

/* Equal terms have one number. */
typedef uint32_t term;
enum { TERM_TRUE, TERM_FALSE };

/* A kind's opposite differs in the lowest bit. A term's operands never have its own kind. */
typedef enum { TERM_AND, TERM_OR, TERM_DEFINED, TERM_UNDEFINED, TERM_WIDE, TERM_NARROW } term_kind;

typedef struct {
    const catalog *catalog;
    job *job;
    map terms;             /* the tag is the kind, and the key is a macro or the sorted operands */
    map known;             /* the term of each gate, version and sign */
    VECTOR(term) operands; /* of the term that is being made */
    clb_text *macros;      /* by which each flag is tested */
} term_pool;

term_pool terms_open(const catalog *catalog);

/* Where a limit that the library as a whole passes is reported. */
static inline place last_file_of(const catalog *catalog)
{
    return (place){catalog->sources.items[catalog->sources.count - 1], 0, 0};
}

term term_of_gate(term_pool *pool, clb_gate gate, clb_version version, bool is_negated);
term term_of_macro(term_pool *pool, term_kind kind, clb_text macro);
term term_join(term_pool *pool, term_kind kind, term a, term b);

static inline term_kind term_kind_of(const term_pool *pool, term whole)
{
    return (term_kind)pool->terms.entries.items[whole].tag;
}

/* A term seen as an `and` or an `or`. One of another kind is its own only operand. */
size_t term_operand_count(const term_pool *pool, term whole, term_kind kind);
term term_operand(const term_pool *pool, term whole, term_kind kind, size_t index);

/* Adds a term as C++ that calls Defined() and Is64Bit(). */
void put_term(const term_pool *pool, buffer *out, term whole);

/* ---- clang_inc_gates.c: gates as Clang's tables hold them ---- */

/* A row has a mask of versions and macros that must all be
 * defined. What is left is a condition in C++, which picks among the row's overloads. */
enum { NO_CONDITION = 0 };

typedef struct {
    uint16_t versions;
    uint16_t extension; /* in FunctionExtensionTable */
    uint32_t condition;
} gate_case;

/* No two cases share a version. There is none if no version of Clang's meets the gate. */
typedef struct {
    size_t count;
    gate_case *cases;
} clang_gate;

/* What decides an overload's cases. It has no padding, because its bytes are a key. */
typedef struct {
    term needs; /* of its types */
    clb_clang_gating gating;
} gate_request;

typedef struct {
    term_pool pool;
    VECTOR(clb_version) versions; /* in the order of their bits in Clang's OpenCLVersionID */
    map extensions;               /* FunctionExtensionTable */
    map conditions;               /* the terms, in the order of their numbers */
    map scalar_terms;             /* the gates of the scalar types */
    map requests;
    VECTOR(clang_gate) gates; /* in the order of `requests` */
    buffer list;
} clang_gates;

clang_gates clang_gates_open(const catalog *catalog);

clang_gate clang_gate_of(clang_gates *all, gate_request request);

/* Adds FunctionExtensionTable and isOpenCLConditionMet. */
void put_gates(const clang_gates *all, buffer *out);

/* ---- clang_inc_names.c: isOpenCLBuiltin, which Clang calls for every unknown identifier ---- */

typedef struct {
    clb_text text;
    uint32_t first_row, row_count; /* in BuiltinTable */
} named_rows;

/* Adds the function with its hash table. There must be at least one name. */
void put_name_lookup(job *job, buffer *out, const named_rows *names, size_t count);

/* ---- clang_inc_rows.c: the tables ---- */

/* A row stands for several overloads: each type of its signature is a list, and Clang makes
 * overload i from item i of each list. A member is one case of the gate of one overload. */
typedef struct {
    gate_case when;
    uint8_t attributes; /* CLB_TRAIT_ATTRIBUTE and CLB_TRAIT_NORETURN */
    uint8_t type_count;
    uint16_t returns;
    const uint16_t *params; /* these and `returns` index the library's types */
    uint32_t position;      /* among the name's overloads */
} row_member;

/* The return type is in column 0. */
static inline uint16_t member_type(const row_member *member, size_t column)
{
    return column == 0 ? member->returns : member->params[column - 1];
}

/* An array in the output. Equal stretches of it are written once. */
typedef struct {
    buffer text;
    map starts;
    uint32_t length;
} shared_array;

typedef struct {
    const catalog *catalog;
    uint32_t *plain_numbers; /* each type's place in PlainTypeTable, plus 1; 0 until it is used */
    shared_array plain_types, items, runs, lists, signatures, rows;
    VECTOR(uint32_t) item_scratch, run_scratch;
} clang_rows;

clang_rows clang_rows_open(const catalog *catalog);

/* Adds the rows for the overloads of a name, which it reorders. */
void add_rows(clang_rows *all, clb_text name, row_member *members, size_t count);

/* Adds one element of an array: " 1," or " {1, 2},". */
void put_element(job *job, buffer *out, const uint32_t *fields, size_t count);

/* Adds the structs, the tables and OCL2Qual. */
void put_rows(const clang_rows *all, buffer *out);

/* ---- clang_inc_types.c: the C++ that names types and turns them into QualTypes ---- */

/* Whether Clang has a type, or the types behind it. */
bool clang_has_base(const catalog *catalog, uint16_t base);

/* Whether Clang finds such a type in a header, which is an error if no header has declared it. */
bool clang_looks_up_base(const catalog *catalog, uint16_t base);

/* The macros without which Clang refuses a type, or has no declaration of it. */
term term_of_type(term_pool *pool, clb_type type);

/* Adds OpenCLTypeID, OpenCLAccessQual and OpenCLPlainType. */
void put_type_declarations(const catalog *catalog, buffer *out);

/* Adds the initializer of one OpenCLPlainType. */
void put_plain_type(const catalog *catalog, buffer *out, clb_type type);

/* Adds getOpenCLBaseType and getOpenCLDerivedType, and declares the two look-ups that the file's
 * user defines. */
void put_type_conversion(const catalog *catalog, buffer *out);

#endif
