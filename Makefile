# `make` builds the programs, the libraries and the headers into $(OUT).
# mk/ holds the rules for tests, benchmarks, packages and the Clang plugin.

OUT ?= out
CFLAGS ?= -O2
OBJCOPY ?= objcopy
YAML_LIBS ?= -lyaml

# The library, then its overlays.
DATA := data/builtins.yaml $(sort $(wildcard data/vendor/*.yaml)) $(OVERLAYS)

WARNINGS := -Wall -Wextra
PROJECT_FLAGS := -std=c11 $(WARNINGS) -D_XOPEN_SOURCE=700 -Isrc/include -Isrc -Igen
COMPILE = $(CC) $(PROJECT_FLAGS) -fPIC -fno-semantic-interposition $(CPPFLAGS) $(CFLAGS) -MD -MP
LINK = $(CC) $(CFLAGS) $(LDFLAGS)

objects = $(patsubst %.c,$(OUT)/obj/%.o,$(sort $(wildcard $(1))))
GENERATED := $(OUT)/generated
RUNTIME := $(call objects,src/clb/*.c)
TABLES := $(OUT)/obj/generated/tables.o $(OUT)/obj/generated/notes.o
LOADER_API := $(OUT)/obj/gen/load/library.o $(OUT)/obj/generated/sources.o
USAGE := $(OUT)/obj/gen/base/usage.o
LOADER := $(filter-out $(LOADER_API) $(USAGE),$(call objects,gen/base/*.c gen/load/*.c))
GENERATOR := $(call objects,gen/*.c gen/emit/*.c gen/import/*.c)
QUERY := $(call objects,src/query/*.c)

PROGRAMS := $(OUT)/bin/builtin-gen $(OUT)/bin/builtin-query
LIBRARY := $(OUT)/lib/libclbuiltins.a
LOAD_LIBRARY := $(OUT)/lib/libclbuiltins-load.a
HEADERS := $(patsubst src/%,$(OUT)/%,$(wildcard src/include/clbuiltins/*.h)) \
	$(OUT)/include/clbuiltins/builtins.def

.PHONY: all clean FORCE
.DELETE_ON_ERROR:
.SUFFIXES:

all: $(PROGRAMS) $(LIBRARY) $(LOAD_LIBRARY) $(HEADERS)

# A stamp changes when its value does, so that new flags or a removed file rebuild what they affect.
$(OUT)/stamps/compile: export VALUE = $(COMPILE) $(LDFLAGS)
$(OUT)/stamps/data: export VALUE = $(DATA)
$(OUT)/stamps/%: FORCE
	+@mkdir -p $(@D); [ "$$(cat $@ 2>/dev/null)" = "$$VALUE" ] || printf '%s\n' "$$VALUE" >$@

$(OUT)/obj/%.o: %.c $(OUT)/stamps/compile
	@mkdir -p $(@D)
	$(COMPILE) $(OBJECT_FLAGS) -c $< -o $@

$(RUNTIME): OBJECT_FLAGS := -ffreestanding

$(OUT)/bin/builtin-gen: $(GENERATOR) $(USAGE) $(LOADER) $(RUNTIME)
	@mkdir -p $(@D)
	$(LINK) $^ $(YAML_LIBS) -o $@

$(OUT)/bin/builtin-query: $(QUERY) $(USAGE) $(LOADER_API) $(LOADER) $(LIBRARY)
	@mkdir -p $(@D)
	$(LINK) $^ $(YAML_LIBS) -o $@

# A cross build needs a generator that runs here.
ifeq ($(filter-out $(CC),$(CC_FOR_BUILD)),)
BUILTIN_GEN := $(OUT)/bin/builtin-gen
else
BUILTIN_GEN := $(OUT)/for-build/bin/builtin-gen
CFLAGS_FOR_BUILD ?= -O2
$(BUILTIN_GEN): FORCE
	$(MAKE) OUT=$(OUT)/for-build CC='$(CC_FOR_BUILD)' CC_FOR_BUILD= CFLAGS='$(CFLAGS_FOR_BUILD)' \
		CPPFLAGS='$(CPPFLAGS_FOR_BUILD)' LDFLAGS='$(LDFLAGS_FOR_BUILD)' $@
endif

GENERATOR_INPUTS := $(BUILTIN_GEN) $(DATA) $(OUT)/stamps/data
define generate
@mkdir -p $(@D)
$(BUILTIN_GEN) --emit=$(1) -o $@ $(DATA)
endef

$(GENERATED)/tables.c $(GENERATED)/sources.c: $(GENERATED)/%.c: $(GENERATOR_INPUTS)
	$(call generate,$*)

$(OUT)/include/clbuiltins/builtins.def: $(GENERATOR_INPUTS)
	$(call generate,def)

# The notes get an object of their own, which a compiler need not link.
$(OUT)/obj/generated/tables.o: OBJECT_FLAGS := -DCLB_NO_NOTES
$(OUT)/obj/generated/notes.o: OBJECT_FLAGS := -DCLB_NO_TABLES
$(TABLES): $(GENERATED)/tables.c
$(OUT)/obj/generated/sources.o: $(GENERATED)/sources.c
$(TABLES) $(OUT)/obj/generated/sources.o: $(OUT)/stamps/compile
	@mkdir -p $(@D)
	$(COMPILE) $(OBJECT_FLAGS) -c $(firstword $(filter %.c,$^)) -o $@

# Only the public names stay global, so the loader cannot clash with the program that links it.
$(OUT)/obj/clbuiltins-load.o: $(LOADER_API) $(LOADER)
	$(CC) -r -nostdlib $^ -o $@
	$(OBJCOPY) --wildcard --keep-global-symbol='clb_*' $@

$(LIBRARY): $(RUNTIME) $(TABLES)
$(LOAD_LIBRARY): $(OUT)/obj/clbuiltins-load.o
$(LIBRARY) $(LOAD_LIBRARY):
	@mkdir -p $(@D)
	rm -f $@
	$(AR) rcs $@ $^

$(OUT)/include/%.h: src/include/%.h
	@mkdir -p $(@D)
	cp $< $@

clean:
	rm -rf $(OUT)/*

include $(sort $(wildcard mk/*.mk))
-include $(wildcard $(addprefix $(OUT)/obj/,*/*.d */*/*.d))
