/* Name lookup beside Clang's isOpenCLBuiltin, and beside itself on ten times the names. */
#include "bench.h"

#include <string.h>

enum { DRAWS = 1 << 17, ROUNDS = 41, MAX_WORDS = 1 << 16 };

typedef struct {
    clb_text *items;
    size_t count;
} words;

typedef struct {
    const clb_tables *tables;
    words draws;
    size_t hits;
} lookups;

static words draw(words pool)
{
    words drawn = {allocate(DRAWS, sizeof(clb_text)), DRAWS};
    for (size_t index = 0; index < DRAWS; index++)
        drawn.items[index] = pool.items[random_below(pool.count)];
    return drawn;
}

static double finish(const lookups *work, size_t hits, double start)
{
    const double seconds = cpu_seconds() - start;
    if (hits != work->hits)
        fail("a lookup", "gave a wrong answer");
    return seconds / (double)work->draws.count;
}

static double our_lookups(const void *input)
{
    const lookups work = *(const lookups *)input;
    clb_profile profile;
    clb_profile_init(&profile, work.tables, full_profile().version, full_profile().target);
    const double start = cpu_seconds();
    size_t hits = 0;
    clb_iter iter;
    for (size_t index = 0; index < work.draws.count; index++)
        hits += clb_lookup(&profile, work.draws.items[index].data, work.draws.items[index].length,
                           &iter);
    return finish(&work, hits, start);
}

static double clang_lookups(const void *input)
{
    const lookups work = *(const lookups *)input;
    const double start = cpu_seconds();
    size_t hits = 0;
    for (size_t index = 0; index < work.draws.count; index++)
        hits +=
            clang_lookup(work.draws.items[index].data, work.draws.items[index].length).count != 0;
    return finish(&work, hits, start);
}

/* The names that Clang knows too. They are slices of one other text, as a lexer's would be. */
static words shared_names(const clb_tables *tables)
{
    words names = {allocate(clb_name_count(tables), sizeof(clb_text)), 0};
    char *source = allocate(clb_name_count(tables), CLB_MAX_NAME + 1);
    for (clb_name name = 0; name < clb_name_count(tables); name++) {
        const clb_text own = clb_name_text(tables, name);
        if (clang_lookup(own.data, own.length).count == 0)
            continue;
        names.items[names.count++] = (clb_text){memcpy(source, own.data, own.length), own.length};
        source += own.length + 1;
    }
    return names;
}

static words other_identifiers(void)
{
    words found = {allocate(MAX_WORDS, sizeof(clb_text)), 0};
    clb_name name = 0;
    for (char *word = strtok(read_whole("identifiers.txt"), "\n"); word && found.count < MAX_WORDS;
         word = strtok(NULL, "\n")) {
        if (!clb_name_find(clb_builtins(), word, strlen(word), &name))
            found.items[found.count++] = (clb_text){word, strlen(word)};
    }
    return found;
}

static void compare_lookups(comparison row, lookups work)
{
    compare(row, (contender){our_lookups, &work}, (contender){clang_lookups, &work});
}

static void compare_tenfold(const char *title, lookups large, lookups small)
{
    compare((comparison){title, AT_MOST, 1.5, ROUNDS, SECONDS}, (contender){our_lookups, &large},
            (contender){our_lookups, &small});
}

void bench_lookup(void)
{
    const clb_tables *tables = clb_builtins();
    const words names = shared_names(tables);
    const words others = other_identifiers();
    const lookups hits = {tables, draw(names), DRAWS};
    const lookups misses = {tables, draw(others), 0};
    compare_lookups((comparison){"Lookup, random hits", FASTER, 2, ROUNDS, SECONDS}, hits);
    compare_lookups((comparison){"Lookup, random misses", FASTER, 2.7, ROUNDS, SECONDS}, misses);

    const clb_tables *tenfold = tenfold_builtins();
    compare_tenfold("Tenfold lookup, the same hits", (lookups){tenfold, hits.draws, DRAWS}, hits);
    compare_tenfold("Tenfold lookup, the same misses", (lookups){tenfold, misses.draws, 0}, misses);
}
