/* What the steps of an import share. Records are expanded, the loader judges each overload, and
 * what it accepts is written. */
#ifndef IMPORT_IMPORTER_H
#define IMPORT_IMPORTER_H

#include "base/base.h"
#include "import.h"
#include "load/model/catalog.h"
#include "report/report.h"
#include "yaml/yaml_tree.h"
#include "clang/scalars.h"

/* ---- dump.c: the records. A missing key or a value of the wrong kind aborts the job ---- */

typedef struct {
    job *job;
    const node *root;
    map names; /* the index of each record in `root` */
} dump;

typedef VECTOR(const node *) record_list;

dump dump_open(job *job, source *file);

/* The records of a class, in the order in which clang-tblgen visits them. */
record_list dump_instances(const dump *dump, const char *class_name);

/* The record that a value such as {"def": "Int"} refers to. */
const node *dump_follow(const dump *dump, const node *reference);

uint16_t dump_number(const dump *dump, const node *value);

/* A record's fields. field_find gives NULL for an absent one. */
const node *field_find(const dump *dump, const node *record, const char *key);
const node *field_list(const dump *dump, const node *record, const char *key);
const node *field_record(const dump *dump, const node *record, const char *key);
clb_text field_text(const dump *dump, const node *record, const char *key);
uint16_t field_number(const dump *dump, const node *record, const char *key);

/* Where the .td defines a record, as "vendor.td:12". */
clb_text record_origin(const dump *dump, const node *record);

/* ---- The state of an import, and its steps ---- */

enum { MAX_IMPORTED = 100000 }; /* overloads */

/* A flag, a type or an overload, which the loader may refuse. */
typedef struct {
    clb_text text;
    const char *refusal;
    bool meets_library;   /* the refusal is a clash with one of the library's own */
    bool repeats_library; /* and the two are the same overload */
} declaration;

typedef VECTOR(declaration) declarations;

/* The families under `types` in which a vendor's own type can be declared. */
typedef enum {
    FAMILY_SCALAR,
    FAMILY_VECTOR,
    FAMILY_IMAGE,
    FAMILY_OPAQUE,
    FAMILY_ENUM,
    FAMILY_COUNT
} type_family;

/* One Builtin record. */
typedef struct {
    clb_text name, origin;
    clb_text attribute, waives;   /* each may be empty */
    uint32_t name_rank;           /* orders names as the .td first gives them */
    size_t first, count;          /* in importer.candidates */
    VECTOR(const char *) remarks; /* on what its overloads lose */
} builtin_record;

typedef struct {
    declaration prototype;
    cut_prototype cut;
    buffer gate;
    builtin_record *record;
    bool is_merged; /* the gate is an `or` of several records' */
} candidate;

typedef struct {
    job *job;
    dump dump;
    const catalog *library; /* with the vendors' overlays */
    const clb_tables *core; /* without them */

    declarations flags, types[FAMILY_COUNT];
    VECTOR(builtin_record *) records;
    VECTOR(candidate) candidates;
    candidate **by_name; /* the same, with each name's together */
    size_t expanded;     /* overloads, with their repeats */

    map definitions; /* which of `type_records` defines a name, tagged by access */
    record_list type_records;
    map seen;
    VECTOR(const struct signature_type *) read_types;
    map notes;
    buffer scratch;
} importer;

/* The tags of importer.seen. The gates of candidate i have the tag SEEN_CASES + i. */
enum {
    SEEN_FLAG,
    SEEN_TYPE,
    SEEN_VECTORS,
    SEEN_TYPE_RECORD,
    SEEN_NAME,
    SEEN_FIELD,
    SEEN_PROTOTYPE,
    SEEN_CASES
};

/* Names something that is not carried over. */
void add_note(importer *import, clb_text origin, const char *format, ...) PRINTF_LIKE(3, 4);

/* Names what the loader has refused, and sums up what is left to the library. */
void note_losses(importer *import);

void read_builtin(importer *import, const node *record);

/* Gives a refusal to each declaration that does not load on top of the library. */
void judge_declarations(importer *import);

/* Aborts unless the finished overlay loads. */
void judge_overlay(importer *import, clb_text yaml);

/* Forgets the flags that only refused overloads test. */
void drop_unused_flags(importer *import);

/* Writes the flags and the types that are not refused. `visit` hears of each before its line. */
typedef void declaration_visitor(void *context, declaration *written);
void put_preamble(importer *import, buffer *out, declaration_visitor *visit, void *context);

void put_builtins(importer *import, buffer *out);

/* ---- bases.c: the named type behind a Type record, declared if the library lacks it ---- */

/* Reads an AccessQualifier, such as "RO". */
clb_access access_of(clb_text qualifier);

typedef struct {
    clb_text name;
    const clb_base_record *known; /* NULL for a vendor's own type */
    const c_scalar *scalar;       /* NULL unless it is one of C's */
    const char *problem;          /* why it cannot be carried over, or NULL */
} found_base;

found_base find_base(importer *import, const node *record);

/* What a width follows in the names of its vectors. Declares them if the library has none. */
clb_text vector_stem(importer *import, const found_base *base);

/* ---- gates.c: lists of macros and versions as the text of gates. "" always holds ---- */

/* The macros of a record's Extension, separated by spaces. */
clb_text macros_of(const dump *dump, const node *record);

/* Reads those, less the flags that the library's gate `given` already demands. Returns why they
 * cannot be a gate, or NULL. */
const char *read_macro_list(importer *import, clb_text macros, clb_gate given, clb_text *gate);

/* The same for a Builtin's MinVersion and MaxVersion. */
const char *read_version_range(importer *import, const node *record, clb_text *gate);

/* Joins two such gates with `and`, leaving out repeats. */
clb_text both_gates(importer *import, clb_text a, clb_text b);

/* ---- types.c: the Type records of a signature, read as clang-tblgen reads them ---- */

typedef struct {
    found_base base; /* its problem costs only the overloads that have this element */
    clb_text gate;   /* less what the library's type implies */
    clb_text macros; /* as the record lists them */
} element;

/* Every element at every width. A type that is not generic has one of each. */
typedef struct signature_type {
    const char *problem;       /* why its record cannot be expanded, or NULL */
    const char *space_problem; /* why no overload with it can be carried over, or NULL */
    bool is_generic;
    clb_text qualifiers; /* each with a space after it */
    clb_text keyword;    /* an address space or an access qualifier */
    clb_text star;
    clb_text waives;
    VECTOR(element) elements;
    VECTOR(clb_text) widths; /* "" for a scalar */
} signature_type;

/* Finds the record that defines each type's name. */
void index_types(importer *import);

const signature_type *read_signature_type(importer *import, const node *record);

/* ---- signature.c: how Clang pairs the generic types of a signature ---- */

typedef struct {
    clb_text name;
    const signature_type *types[CLB_MAX_PARAMS + 1]; /* the return type first */
    size_t count;
    bool is_variadic;
    size_t element_count, width_count, overload_count; /* the most that any of the types has */
} signature;

/* Fills in the counts. Returns why the types cannot be paired, or NULL. */
const char *pair_types(signature *whole);

/* Whether Clang's pairs depend on which extensions are on. */
bool has_unstable_pairs(const signature *whole);

/* Gives an overload its pieces, and any refusal of its types. Returns the gate of its types. */
clb_text put_overload(importer *import, candidate *out, const signature *whole, size_t index);

#endif
