/* The parsers behind builtin-gen: templates, gates, whole overlays and TableGen dumps. */
#include "fuzz.h"

#include "clbuiltins/spirv_writer.h"
#include "emit/emit.h"
#include "import/import.h"

enum { MAX_CHECKED = 64, MAX_EMITTED = 300, SMALL_FLAGS = 6 };

static const catalog *load_overlay(job *job, clb_text text)
{
    source *files[] = {small_library(job), source_of(job, "overlay.yaml", text)};
    return load_selected(job, files, COUNT(files), CLB_WITH_ALL);
}

/* For text that we wrote ourselves, which has to load. */
typedef struct {
    job *job;
    clb_text text;
    const catalog *loaded;
} reload;

static void run_reload(void *context)
{
    reload *self = context;
    self->loaded = load_overlay(self->job, self->text);
}

static const catalog *must_load(job *job, clb_text text)
{
    reload self = {job, text, NULL};
    if (job_run(job, run_reload, &self) != JOB_OK)
        broken(job_messages(job, CLB_ERROR), __FILE__, __LINE__);
    return self.loaded;
}

static clb_text with_quoted(job *job, const char *before, clb_text text)
{
    buffer yaml = {0};
    buffer_printf(job, &yaml, "format: 1\nbuiltins:\n- %s: ", before);
    buffer_add_json(job, &yaml, text);
    return buffer_text(&yaml);
}

/* Its parameters read back as they are written, and its symbol leads back to it. */
static void check_overload(job *job, const clb_profile *profile, clb_overload overload)
{
    const clb_info info = clb_describe(profile->tables, overload);
    buffer text = {0};
    for (size_t index = 0; index < info.param_count; index++) {
        const clb_type param = clb_param(profile->tables, overload, index);
        clb_type read;
        text.count = 0;
        FORMAT(job, &text, clb_type_format, profile->tables, param);
        PROMISE(clb_type_parse(profile->tables, text.items, text.count, &read, NULL) == CLB_PARSED);
        PROMISE(memcmp(&read, &param, sizeof read) == 0);
    }
    clb_fix fix;
    if (info.generic || !clb_fix_gates(profile, &info.gate, 1, &fix))
        return;
    clb_profile fixed = *profile;
    clb_fix_apply(&fixed, &fix);
    text.count = 0;
    FORMAT(job, &text, clb_mangle, &fixed, overload);
    clb_overload found;
    PROMISE(clb_demangle(&fixed, text.items, text.count, &found) == CLB_OK);
    PROMISE(found.name == overload.name && found.opaque == overload.opaque);
}

/* Whatever the steps are, the writer stays within its memory, and a refusal adds no code. */
static void check_steps(const clb_objects *objects, const clb_profile *profile,
                        clb_overload overload)
{
    uint32_t memory[1024];
    clb_spirv_writer writer;
    clb_spirv_start(&writer, profile, objects, memory, COUNT(memory));
    clb_spirv_value args[CLB_MAX_PARAMS];
    const clb_spirv_call call = {overload, args,
                                 .count = clb_describe(objects->tables, overload).param_count};
    for (size_t index = 0; index < call.count; index++)
        args[index] =
            (clb_spirv_value){writer.next_id++, .bits = index, .is_constant = index % 3 == 2};
    const clb_write_status status = clb_spirv_write_call(&writer, &call, NULL);
    PROMISE(status == CLB_WRITTEN || status == CLB_WRITE_FULL ||
            writer.parts[CLB_PART_CODE].count == 0);
}

static void check_library(const catalog *loaded)
{
    const clb_tables *tables = loaded->objects.tables;
    clb_profile profile;
    clb_profile_init(&profile, tables, clb_version_at(tables, 0), 0);
    size_t checked = 0;
    for (clb_name name = 0; name < clb_name_count(tables); name++) {
        clb_iter iter = clb_all_overloads(tables, name);
        for (clb_overload overload; checked < MAX_CHECKED && clb_next(&iter, &overload);
             checked++) {
            check_overload(loaded->job, &profile, overload);
            check_steps(&loaded->objects, &profile, overload);
        }
    }
}

void fuzz_template(job *job, clb_text input)
{
    check_library(load_overlay(job, with_quoted(job, "declare", input)));
}

static void run_partial_load(void *context)
{
    reload *self = context;
    source *files[] = {small_library(self->job), source_of(self->job, "overlay.yaml", self->text)};
    self->loaded = load_selected(self->job, files, COUNT(files), 0);
}

/* The tables are left out, since they start gperf, and the sources, since they parse nothing. */
void fuzz_overlay(job *job, clb_text input)
{
    const catalog *loaded = load_overlay(job, input);
    check_library(loaded);
    reload without_facts = {job, input, NULL};
    job->work = 0;
    PROMISE(job_run(job, run_partial_load, &without_facts) == JOB_OK &&
            clb_name_count(without_facts.loaded->objects.tables) ==
                clb_name_count(loaded->objects.tables));
    for (const output_format *format = output_formats; format->name; format++) {
        buffer out = {0};
        if (format->emit != emit_tables && format->emit != emit_sources &&
            loaded->objects.tables->rows.count <= MAX_EMITTED)
            format->emit(loaded, &out);
        PROMISE(!text_has(buffer_text(&out), '\0'));
    }
}

typedef struct {
    const clb_tables *tables;
    clb_gate gate;
} loaded_gate;

static const char gated[] = "declare: int f(int)\n  requires";

static loaded_gate gate_in(const catalog *loaded)
{
    clb_name name = 0;
    PROMISE(clb_name_find(loaded->objects.tables, "f", 1, &name));
    clb_iter iter = clb_all_overloads(loaded->objects.tables, name);
    clb_overload overload;
    PROMISE(clb_next(&iter, &overload));
    return (loaded_gate){loaded->objects.tables,
                         clb_describe(loaded->objects.tables, overload).gate};
}

/* The low bits of `number` switch the flags, and the rest choose the version. */
static bool holds_in(loaded_gate gate, unsigned number, clb_profile *profile)
{
    clb_fix fix = {clb_version_at(gate.tables, number >> SMALL_FLAGS), SMALL_FLAGS, {{0}}};
    for (unsigned flag = 0; flag < SMALL_FLAGS; flag++) {
        fix.switches[flag].flag = (uint16_t)flag;
        fix.switches[flag].on = number >> flag & 1;
    }
    clb_fix_apply(profile, &fix);
    return clb_gate_holds(profile, gate.gate);
}

/* A gate means the same once written out, and a fix is found just when some profile meets it. */
void fuzz_gate(job *job, clb_text input)
{
    const catalog *loaded = load_overlay(job, with_quoted(job, gated, input));
    if (!clb_name_find(loaded->objects.tables, "f", 1, &(clb_name){0})) /* the gate never holds */
        return;
    const loaded_gate gate = gate_in(loaded);
    buffer written = {0};
    FORMAT(job, &written, clb_gate_format, gate.tables, gate.gate);
    if (written.count == 0)
        return;
    const loaded_gate again =
        gate_in(must_load(job, with_quoted(job, gated, buffer_text(&written))));
    clb_profile profile;
    clb_profile other;
    clb_profile_init(&profile, gate.tables, clb_version_at(gate.tables, 0), input.length % 2);
    clb_profile_init(&other, again.tables, profile.version, profile.target);
    bool can_hold = false;
    for (unsigned number = 0; clb_version_at(gate.tables, number >> SMALL_FLAGS) != 0; number++) {
        const bool holds = holds_in(gate, number, &profile);
        PROMISE(holds == holds_in(again, number, &other));
        can_hold |= holds;
    }
    const bool holds = holds_in(gate, input.length % (3U << SMALL_FLAGS), &profile);
    PROMISE(holds || clb_gate_format_short(&profile, gate.gate, NULL, 0) > 0);
    clb_fix fix;
    PROMISE(clb_fix_gates(&profile, &gate.gate, 1, &fix) == can_hold);
    clb_fix_apply(&profile, &fix);
    PROMISE(clb_gate_holds(&profile, gate.gate) == can_hold);
}

void fuzz_tblgen(job *job, clb_text input)
{
    buffer yaml = {0};
    buffer warnings = {0};
    source *library = small_library(job);
    import_tblgen(job, source_of(job, "dump.json", input), (import_library){&library, 1}, &yaml,
                  &warnings);
    if (job->status == JOB_OK)
        check_library(must_load(job, buffer_text(&yaml)));
}
