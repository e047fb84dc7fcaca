/* What the steps of an import share. Records are expanded, the loader judges each overload, and
 * what it accepts is written. */
#ifndef IMPORT_IMPORTER_H
#define IMPORT_IMPORTER_H

#include "dump.h"
#include "import.h"
#include "lines.h"
#include "load/model/catalog.h"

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
typedef enum { FAMILY_IMAGE, FAMILY_OPAQUE, FAMILY_ENUM, FAMILY_COUNT } type_family;

/* One Builtin record. */
typedef struct {
    clb_text name, origin;
    group_keys keys;
    slot_list pattern;   /* one prototype for all of its overloads; empty if there is no such one */
    size_t first, count; /* in importer.candidates */
    VECTOR(const char *) remarks; /* on what its overloads lose */
} builtin_record;

typedef struct {
    declaration prototype;
    slot_list slots;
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
    size_t expanded; /* overloads, with their repeats */

    map definitions; /* which of `type_records` defines a name, tagged by access */
    record_list type_records;
    map seen;
    VECTOR(const struct signature_type *) read_types;
    map notes;
} importer;

/* The tags of importer.seen. The gates of candidate i have the tag SEEN_CASES + i. */
enum { SEEN_FLAG, SEEN_TYPE, SEEN_TYPE_RECORD, SEEN_NAME, SEEN_FIELD, SEEN_PROTOTYPE, SEEN_CASES };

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

#endif
