/* What every program here needs: jobs and their memory, text, maps, files and diagnostics. */
#ifndef BASE_BASE_H
#define BASE_BASE_H

#include "bounds.h"
#include "clb/text.h"
#include "clbuiltins/clbuiltins.h"
#include "clbuiltins/load.h"

#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

/* ---- One piece of work: the memory that it owns and the diagnostics that it has collected.
 *
 * Everything is freed together, so no caller checks an allocation or frees one. Running out of
 * memory, like passing a limit, leaves through job_run. */

typedef enum {
    JOB_OK,
    JOB_INVALID,     /* the input has errors */
    JOB_MISUSED,     /* the command line is wrong */
    JOB_UNREADABLE,  /* an input cannot be read */
    JOB_UNWRITABLE,  /* an output cannot be written */
    JOB_TOOL_FAILED, /* another program could not be run, or failed */
    JOB_NO_MEMORY
} job_status;

#define VECTOR(type)                                                                               \
    struct {                                                                                       \
        type *items;                                                                               \
        size_t count, capacity;                                                                    \
    }

/* The text is followed by a NUL once anything has been added. */
typedef VECTOR(char) buffer;

typedef struct job_block job_block;

typedef struct job {
    job_status status;
    const char *program; /* starts the diagnostics that have no place; NULL in a library */
    VECTOR(struct diagnostic *) diagnostics;
    size_t error_count, warning_count;
    struct map *reported; /* the place and format of each diagnostic, to report it once */
    uint64_t work;

    job_block *blocks;
    char *spare;
    size_t spare_size;
    jmp_buf *way_out;
    void (*release)(void *resource); /* for the one resource that is not the job's own memory */
    void *resource;
} job;

/* Runs `work` and returns the job's status. A job starts zeroed, and may run several times. */
job_status job_run(job *job, void work(void *context), void *context);
_Noreturn void job_abort(job *job, job_status status);
void job_release(job *job);
void job_free(job *job);

/* Frees all that was allocated since the mark, and the mark. A vector that was empty at the mark
 * must not be used again. */
const job_block *job_mark(job *job);
void job_rewind(job *job, const job_block *mark);

/* Zeroed. */
void *job_alloc(job *job, size_t count, size_t size);
#define NEW(job, type, count) ((type *)job_alloc(job, count, sizeof(type)))

/* A copy with a NUL after it. */
clb_text job_copy(job *job, clb_text text);

void *job_grow(job *job, void *items, size_t needed, size_t *capacity, size_t size);

/* NOLINTBEGIN(bugprone-sizeof-expression): a vector's items may be pointers */
#define RESERVE(job, vector, extra)                                                                \
    ((vector).count + (extra) > (vector).capacity                                                  \
         ? (void)((vector).items = job_grow(job, (vector).items, (vector).count + (extra),         \
                                            &(vector).capacity, sizeof *(vector).items))           \
         : (void)0)
/* NOLINTEND(bugprone-sizeof-expression) */

/* The value must not itself append to the vector. */
#define APPEND(job, vector, ...)                                                                   \
    (RESERVE(job, vector, 1), (vector).items[(vector).count] = __VA_ARGS__, (void)(vector).count++)

#define COUNT(array) (sizeof(array) / sizeof *(array))

/* ---- Small operations on counted text ---- */

/* The two arguments of "%.*s". QUOTED cuts a user's text down to what a message can bear. */
enum { MAX_QUOTED = 80 };
#define WHOLE(text) (int)(text).length, (text).data
#define QUOTED(text) quoted_length(text), (text).data

int quoted_length(clb_text text);

/* False for the second and later bytes of a UTF-8 character. */
static inline bool starts_character(char byte)
{
    return ((unsigned char)byte & 0xc0) != 0x80;
}

static inline clb_text text_of(const char *string)
{
    return clb_slice(string, strlen(string));
}

static inline clb_text text_between(const char *start, const char *end)
{
    return clb_slice(start, (size_t)(end - start));
}

static inline clb_text text_skip(clb_text text, size_t bytes)
{
    return clb_slice(text.data + bytes, text.length - bytes);
}

static inline clb_text text_trim(clb_text text)
{
    for (; text.length > 0 && clb_is_space(*text.data); text.length--)
        text.data++;
    while (text.length > 0 && clb_is_space(text.data[text.length - 1]))
        text.length--;
    return text;
}

static inline bool text_has(clb_text text, char c)
{
    return text.length > 0 && memchr(text.data, c, text.length) != NULL;
}

/* Cuts off what comes before the first separator, trimmed. `rest->data` is NULL after the last. */
static inline clb_text text_cut(clb_text *rest, char separator)
{
    const clb_text whole = *rest;
    const char *found = whole.length > 0 ? memchr(whole.data, separator, whole.length) : NULL;
    *rest = found ? text_between(found + 1, whole.data + whole.length) : clb_slice(NULL, 0);
    return text_trim(found ? text_between(whole.data, found) : whole);
}

static inline bool text_starts_with(clb_text text, const char *prefix)
{
    const size_t length = strlen(prefix);
    return text.length >= length && memcmp(text.data, prefix, length) == 0;
}

/* Where a string first stands in the text, or NULL. */
const char *text_find(clb_text text, const char *string);

bool text_ends_with(clb_text text, const char *suffix);

bool text_is_identifier(clb_text text);
clb_text text_without_bom(clb_text text);

/* "float4" gives "float". */
clb_text text_without_number(clb_text text);

/* ---- Text that grows ---- */

#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

void buffer_add(job *job, buffer *out, clb_text text);
void buffer_put_number(job *job, buffer *out, size_t number);
void buffer_put_version(job *job, buffer *out, clb_version version);
void buffer_printf(job *job, buffer *out, const char *format, ...) PRINTF_LIKE(3, 4);
void buffer_vprintf(job *job, buffer *out, const char *format, va_list values) PRINTF_LIKE(3, 0);

/* New text, with a NUL after it. */
clb_text format_text(job *job, const char *format, ...) PRINTF_LIKE(2, 3);
clb_text vformat_text(job *job, const char *format, va_list values) PRINTF_LIKE(2, 0);

static inline void buffer_put(job *job, buffer *out, const char *string)
{
    buffer_add(job, out, text_of(string));
}

static inline void buffer_put_char(job *job, buffer *out, char c)
{
    RESERVE(job, *out, 2);
    out->items[out->count++] = c;
    out->items[out->count] = '\0';
}

static inline clb_text buffer_text(const buffer *text)
{
    return clb_slice(text->count > 0 ? text->items : "", text->count);
}

/* Adds what a runtime function writes: FORMAT(job, &out, clb_format, tables, overload). */
#define FORMAT(job, out, function, ...)                                                            \
    do {                                                                                           \
        RESERVE(job, *(out), 256);                                                                 \
        const size_t room_ = (out)->capacity - (out)->count;                                       \
        const size_t length_ = function(__VA_ARGS__, (out)->items + (out)->count, room_);          \
        if (length_ >= room_) {                                                                    \
            RESERVE(job, *(out), length_ + 1);                                                     \
            function(__VA_ARGS__, (out)->items + (out)->count, length_ + 1);                       \
        }                                                                                          \
        (out)->count += length_;                                                                   \
    } while (0)

/* ---- The text of an input file, and places in it ---- */

typedef struct source {
    const char *path;
    clb_text text;
    uint32_t unit;     /* which of the files that the user named is or includes it, from 0 */
    uint32_t index;    /* in the order of reading */
    const char *alias; /* the path as an `include` spells it; NULL if it was not included */
    const struct source *original; /* if an earlier unit has read the file, so that this is empty */
    bool is_utf16;                 /* on disk; `text` is UTF-8 once the file is parsed */
    bool is_on_disk;               /* so that it can include others */
    bool is_bundled;               /* the files that it includes are supplied with it */
    const char
        *functions; /* if bundled: those that it declares or annotates, each between spaces */
    VECTOR(size_t) line_starts; /* filled by the first error */
    struct {
        uint32_t line, column;
        size_t byte;
    } cursor; /* the last place quoted, so that errors on a long line do not each count from its
                 start */
} source;

/* Both count from 1, and columns count characters. */
typedef struct {
    source *source;
    uint32_t line, column;
} place;

source *source_of(job *job, const char *path, clb_text text);

/* The text from a place to the end of its line. */
clb_text source_rest_of_line(job *job, place at);

/* Where a byte of the file is. */
place source_place_of(job *job, source *source, size_t offset);

/* Moves a place on to where a word first starts, if that is by the end of line `last_line`. */
bool source_find(job *job, place *found, uint32_t last_line, clb_text word);

/* Adds the line around a place, and a caret under the place. */
void source_quote(job *job, buffer *out, place at);

/* ---- Errors and warnings. Each is a record, which becomes text only when the work is over. */

typedef struct diagnostic {
    clb_code code;
    clb_severity severity;
    place at;            /* no source if it has no place; line 0 for a file as a whole */
    const char *message; /* what is wrong */
    const char *hint;    /* how to mend it, or "" */
    place related;       /* another place that bears on it; no source if there is none */
    const char *note;    /* what is at that place */
} diagnostic;

/* In a format below, separates the message from the hint: "unknown key '%s'" HINT "write '%s'". */
#define HINT "\037"

/* Reports an error. One format is reported once for a place, however many expansions of a
 * prototype meet it. Returns whether this was the first time. */
bool report(job *job, clb_code code, place at, const char *format, ...) PRINTF_LIKE(4, 5);

/* The same for a warning, which does not stop the work. */
bool report_warning(job *job, clb_code code, place at, const char *format, ...) PRINTF_LIKE(4, 5);

/* Reports an error even if the same format was reported at the place. */
void report_again(job *job, clb_code code, place at, const char *format, ...) PRINTF_LIKE(4, 5);

/* Gives the latest diagnostic its related place. */
void report_note(job *job, place at, const char *format, ...) PRINTF_LIKE(3, 4);

/* These report an error and abort. job_fail is for one that has no place in a file. */
_Noreturn void report_fatal(job *job, clb_code code, place at, const char *format, ...)
    PRINTF_LIKE(4, 5);
_Noreturn void job_fail(job *job, job_status status, const char *format, ...) PRINTF_LIKE(3, 4);
_Noreturn void report_limit(job *job, place at, size_t limit, const char *what);

/* Reports that input is past a limit, and aborts, if `count` is above `limit`. */
static inline void check_limit(job *job, place at, size_t count, size_t limit, const char *what)
{
    if (count > limit)
        report_limit(job, at, limit, what);
}

/* Counts steps against MAX_WORK, so that no input takes long. */
static inline void spend(job *job, place at, size_t steps)
{
    job->work += steps;
    check_limit(job, at, job->work, MAX_WORK, "steps to expand and check the data");
}

/* Takes back what was reported since `before`, an earlier copy of the job, and its status too. */
void forget_diagnostics(job *job, const struct job *before);

/* Makes a record without reporting it. */
diagnostic diagnostic_of(job *job, clb_code code, clb_severity severity, place at,
                         const char *format, va_list values) PRINTF_LIKE(5, 0);

/* Adds "file:line:column: error: message; hint", the quoted line, and the same for the note. */
void diagnostic_render(job *job, buffer *out, const diagnostic *record);

/* The job's diagnostics of one severity, as lines for standard error. Call it outside job_run. */
const char *job_messages(job *job, clb_severity severity);

/* The two arguments of "%s%s" that put a hint, if there is one, after a message. */
#define AFTER_MESSAGE(hint) (*(hint) != '\0' ? "; " : ""), (hint)

/* ---- Writing a user's text so that it stays text ---- */

/* Adds text with control characters and broken UTF-8 replaced, so that it is safe to show. */
void buffer_add_printable(job *job, buffer *out, clb_text text);

/* Adds a JSON string, quotes included. */
void buffer_add_json(job *job, buffer *out, clb_text text);

/* ---- Reading input files ---- */

/* Reads a whole file, or standard input for "-". Aborts if it is unreadable or too large. */
source *source_read(job *job, const char *path, size_t max_bytes);

/* If the file starts with UTF-16's byte order mark, as one from PowerShell does, replaces its text
 * with UTF-8 and sets `is_utf16`. Returns false if only the start of it could be decoded. */
bool source_decode(job *job, source *file);

/* ---- Suggestions for misspelt words ---- */

/* The known spelling nearest to a misspelt word, among those offered before the steps run out. */
enum { MAX_SPELLING_STEPS = 4000000 };
typedef struct {
    clb_text typed, nearest;
    unsigned distance;
    size_t steps;
} spelling;

static inline spelling spelling_of(clb_text typed)
{
    return (spelling){.typed = typed, .distance = CLB_FAR};
}

void spelling_offer(spelling *spelling, clb_text known);

/* "did you mean 'x'?", or "" if nothing is near. The search counts as the job's work. */
const char *spelling_hint(job *job, const spelling *spelling);

/* ---- A hash table from bytes to a number, which remembers the order of its keys ---- */

typedef struct {
    const char *key; /* the map's own copy, with a NUL after it */
    uint32_t length;
    uint32_t tag;
    uint32_t hash;
    uint32_t value;
} map_entry;

/* Starts zeroed. A key is its bytes and a tag, which lets one map serve several purposes. */
typedef struct map {
    VECTOR(map_entry) entries;
    VECTOR(uint32_t) slots; /* an entry's index plus 1, or 0 */
} map;

/* Returns NULL if the key is absent. An entry moves when another is added. */
map_entry *map_find(const map *map, uint32_t tag, clb_text key);

/* Adds the key, with the value 0, if it is absent. `added` may be NULL. */
map_entry *map_get(job *job, map *map, uint32_t tag, clb_text key, bool *added);

/* Adds the key if it is absent, and returns its place in the order. */
uint32_t map_intern(job *job, map *map, clb_text key);

void offer_keys(spelling *spelling, const map *map);

static inline clb_text map_key(const map *map, size_t index)
{
    return (clb_text){map->entries.items[index].key, map->entries.items[index].length};
}

/* A value as a key. It must have no padding. */
#define BYTES(value) ((clb_text){(const char *)&(value), sizeof(value)})

/* ---- Words for what the runtime's type parser refuses, in a prototype or in a query ---- */

typedef struct {
    const char *cause;
    const char *hint; /* "" if there is none */
} type_error;

/* `word` is the part of `text` that clb_type_parse found at fault. */
type_error describe_type_error(job *job, const clb_tables *tables, clb_parse_status status,
                               clb_text text, clb_text word);

/* The type or qualifier that is spelled most like a word. */
spelling nearest_type_word(job *job, const clb_tables *tables, clb_text word);

#endif
