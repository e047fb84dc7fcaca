# `make` builds the programs, the libraries and the headers into $(OUT).
# mk/ holds the rules for tests, benchmarks, packages and the Clang plugin.

# Only the command line moves it: other tools put an OUT of their own in the environment.
OUT := out
CFLAGS ?= -O2
OBJCOPY ?= objcopy
YAML_LIBS ?= -lyaml
PIC_FLAGS ?= -fPIC -fno-semantic-interposition

# These follow CFLAGS for the runtime. A stack protector would make it need a C library.
RUNTIME_FLAGS ?= -ffreestanding -fno-stack-protector

ifneq ($(words $(OUT))$(findstring <$(patsubst %/,%,$(abspath $(OUT)))/,<$(CURDIR)/),1)
$(error OUT must be a folder that `make clean` may empty, with no space in its name)
endif

VERSION := $(shell awk '$$2 ~ /^CLB_VERSION_(MAJOR|MINOR|PATCH)$$/ { printf "%s%s", dot, $$3; dot = "." }' \
	src/include/clbuiltins/clbuiltins.h)

# The library, then its overlays.
LIBRARY_DATA := data/builtins.yaml $(sort $(wildcard data/vendor/*.yaml))
DATA := $(LIBRARY_DATA) $(OVERLAYS)

WARNINGS := -Wall -Wextra
PROJECT_FLAGS := -std=c11 $(WARNINGS) -D_XOPEN_SOURCE=700 -Isrc/include -Isrc -Igen
COMPILE = $(CC) $(PROJECT_FLAGS) $(PIC_FLAGS) $(CPPFLAGS) $(CFLAGS) -MD -MP
LINK = $(CC) $(CFLAGS) $(LDFLAGS)
LINK_INPUTS = $(filter %.o %.a,$^)

# One word of a shell command, whatever the text holds.
quote = '$(subst ','\'',$(1))'

objects = $(patsubst %.c,$(OUT)/obj/%.o,$(sort $(wildcard $(1))))
GENERATED := $(OUT)/generated
RUNTIME := $(call objects,src/clb/*.c src/clb/*/*.c src/clb/*/*/*.c)
OBJECT_NAMES := $(shell sed -n 's/^ *X.\([a-z]*\), clb_.*/\1/p' src/include/clbuiltins/tables.h) bundle
TABLES := $(OBJECT_NAMES:%=$(OUT)/obj/generated/%.o)
LOADER_API := $(OUT)/obj/src/load/library.o $(OUT)/obj/generated/sources.o
CLI := $(call objects,src/cli/*.c src/report/*.c)
LOADER := $(filter-out $(LOADER_API),\
	$(call objects,src/base/*.c src/yaml/*.c src/load/*.c src/load/*/*.c))
GENERATOR := $(call objects,gen/*.c gen/*/*.c)
QUERY := $(call objects,src/query/*.c src/query/*/*.c src/query/*/*/*.c)

PROGRAMS := $(OUT)/bin/builtin-gen $(OUT)/bin/builtin-query
LIBRARY := $(OUT)/lib/libclbuiltins.a
LOAD_LIBRARY := $(OUT)/lib/libclbuiltins-load.a
HEADERS := $(patsubst src/%,$(OUT)/%,$(wildcard src/include/*.h src/include/*/*.h src/include/*/*/*.h)) \
	$(OUT)/include/clbuiltins/builtins.def
OPENCL_HEADER := $(OUT)/opencl/opencl-c.h
# Beside opencl-c.h, this would silently take the place of Clang's own.
BASE_HEADER := $(OUT)/opencl/base/opencl-c-base.h

.PHONY: all runtime version clean FORCE
.DELETE_ON_ERROR:
.SECONDEXPANSION:
.SUFFIXES:

all: runtime $(PROGRAMS) $(LOAD_LIBRARY)

# The part that builds for any target.
runtime: $(LIBRARY) $(HEADERS) $(OPENCL_HEADER) $(BASE_HEADER)

# A stamp changes when its value does, so that new flags or a removed file rebuild what they affect.
# The comparison is made before any recipe runs, so that `make -n` and `make -q` write nothing.
differ = $(subst <$(strip $(1))>,,<$(strip $(2))>)
$(OUT)/stamps/compile: VALUE = $(COMPILE) $(RUNTIME_FLAGS)
$(OUT)/stamps/link: VALUE = $(LINK) $(YAML_LIBS) $(AR) $(RUNTIME) $(LOADER) $(GENERATOR) $(QUERY)
$(OUT)/stamps/data: VALUE = $(DATA)
$(OUT)/stamps/%: $$(if $$(call differ,$$(VALUE),$$(shell cat $$@ 2>/dev/null)),FORCE)
	@mkdir -p $(@D)
	@printf '%s\n' $(call quote,$(VALUE)) >$@

$(OUT)/obj/%.o: %.c $(OUT)/stamps/compile
	@mkdir -p $(@D)
	$(COMPILE) $(OBJECT_FLAGS) -c $< -o $@

$(RUNTIME): private OBJECT_FLAGS := $(RUNTIME_FLAGS)

$(OUT)/bin/builtin-gen: $(GENERATOR) $(CLI) $(LOADER) $(RUNTIME)
$(OUT)/bin/builtin-query: $(QUERY) $(CLI) $(LOADER_API) $(LOADER) $(LIBRARY)
$(PROGRAMS): $(OUT)/stamps/link
	@mkdir -p $(@D)
	$(LINK) $(LINK_INPUTS) $(YAML_LIBS) -o $@

# A cross build needs a generator that runs here.
ifeq ($(CC_FOR_BUILD),)
BUILTIN_GEN := $(OUT)/bin/builtin-gen
else
BUILTIN_GEN := $(OUT)/for-build/bin/builtin-gen
CFLAGS_FOR_BUILD ?= -O2
YAML_LIBS_FOR_BUILD ?= -lyaml
$(OUT)/for-build/bin/builtin-gen: FORCE
	@$(MAKE) --no-print-directory OUT=$(OUT)/for-build CC_FOR_BUILD= \
		$(foreach name,CC CFLAGS CPPFLAGS LDFLAGS YAML_LIBS,$(name)=$(call quote,$($(name)_FOR_BUILD))) $@
endif

# The depfile adds the files that these include.
GENERATOR_INPUTS := $(BUILTIN_GEN) $(DATA) $(OUT)/stamps/data
%.yaml: ;
define generate
@mkdir -p $(@D) $(OUT)/obj/data
$(BUILTIN_GEN) --emit=$(1) -o $@ -d $(OUT)/obj/data/$(@F).d $(DATA)
endef

$(GENERATED)/tables.c $(GENERATED)/sources.c: $(GENERATED)/%.c: $(GENERATOR_INPUTS)
	$(call generate,$*)

$(OUT)/include/clbuiltins/builtins.def: $(GENERATOR_INPUTS)
	$(call generate,def)

$(OPENCL_HEADER): $(GENERATOR_INPUTS)
	$(call generate,header)

$(BASE_HEADER): $(GENERATOR_INPUTS)
	$(call generate,base-header)

# Each group of facts gets an object file of its own, which a compiler need not link.
$(TABLES): private OBJECT_FLAGS = $(RUNTIME_FLAGS) -DCLB_ONLY -DCLB_ONLY_$(basename $(@F))
$(TABLES): $(GENERATED)/tables.c
$(OUT)/obj/generated/sources.o: $(GENERATED)/sources.c
$(TABLES) $(OUT)/obj/generated/sources.o: $(OUT)/stamps/compile
	@mkdir -p $(@D)
	$(COMPILE) $(OBJECT_FLAGS) -c $(firstword $(filter %.c,$^)) -o $@

# Only the public names stay global, so the loader cannot clash with the program that links it.
# objcopy cannot hide a name from link-time optimisation.
$(LOADER_API) $(LOADER): private OBJECT_FLAGS := -fno-lto
$(OUT)/obj/clbuiltins-load.o: $(LOADER_API) $(LOADER) $(OUT)/stamps/link
	$(CC) $(filter -m% --target=%,$(CFLAGS)) -r -nostdlib $(LINK_INPUTS) -o $@
	$(OBJCOPY) --wildcard --keep-global-symbol='clb_*' $@

# The loader brings the runtime along: it calls private functions, which the shared library hides,
# and the tables that it makes are laid out for this release.
$(LOAD_LIBRARY): $(OUT)/obj/clbuiltins-load.o
$(LIBRARY) $(LOAD_LIBRARY): $(RUNTIME) $(TABLES) $(OUT)/stamps/link
	@mkdir -p $(@D)
	rm -f $@
	$(AR) rcs $@ $(LINK_INPUTS)

$(OUT)/include/%.h: src/include/%.h
	@mkdir -p $(@D)
	cp $< $@

version:
	@echo $(VERSION)

clean:
	rm -rf $(OUT)/*

include $(sort $(wildcard mk/*.mk))
-include $(wildcard $(addprefix $(OUT)/obj/,*/*.d */*/*.d */*/*/*.d */*/*/*/*.d))
