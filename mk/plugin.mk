# The Clang plugin. Only its own recipes run llvm-config, so the rest builds where Clang is absent.

LLVM_CONFIG ?= llvm-config-22
CXXFLAGS ?= -O2

PLUGIN := $(OUT)/lib/clbuiltins-clang.so
PLUGIN_SOURCES := $(sort $(wildcard src/clang/*.cpp))
PLUGIN_UNIT := $(GENERATED)/plugin.cpp
PLUGIN_OBJECT := $(OUT)/obj/generated/plugin.o

CLANG_INCLUDE = $(or \
	$(patsubst %/clang/Sema/Sema.h,%,$(wildcard \
		$(shell $(LLVM_CONFIG) --includedir 2>/dev/null)/clang/Sema/Sema.h)), \
	$(error the plugin needs Clang 22's headers, and '$(LLVM_CONFIG)' does not lead to them; \
		install llvm-22-dev and libclang-22-dev, or set LLVM_CONFIG))

# Clang's classes must be laid out as they were in Clang's own build.
PLUGIN_FLAGS = -std=c++17 $(WARNINGS) -Isrc/include -Isrc/clang -isystem $(CLANG_INCLUDE) \
	-fno-exceptions -fno-rtti $(filter -D%,$(shell $(LLVM_CONFIG) --cxxflags)) \
	$(if $(filter OFF,$(shell $(LLVM_CONFIG) --assertion-mode)),-DNDEBUG)
PLUGIN_COMPILE = $(CXX) $(PLUGIN_FLAGS) -fPIC -fno-semantic-interposition $(CPPFLAGS) $(CXXFLAGS)

.PHONY: plugin

plugin: $(PLUGIN)

$(OUT)/stamps/plugin: export VALUE = $(PLUGIN_COMPILE) $(LDFLAGS) $(PLUGIN_SOURCES)

# Nearly all of the time goes into Clang's headers, so the files are compiled and tidied as one.
$(PLUGIN_UNIT): $(PLUGIN_SOURCES) $(OUT)/stamps/plugin
	@mkdir -p $(@D)
	awk 'FNR == 1 { print "#line 1 \"" FILENAME "\"" } 1' $(PLUGIN_SOURCES) >$@

# Clang's symbols are weak, so that another release can load the plugin far enough for host.cpp to run.
$(PLUGIN_OBJECT): $(PLUGIN_UNIT)
	@mkdir -p $(@D)
	$(PLUGIN_COMPILE) -fno-lto -MD -MP -c $< -o $@
	$(OBJCOPY) --wildcard --weaken-symbol='_Z*5clang*' --weaken-symbol='_Z*4llvm*' $@

# Clang's symbols come from the process that loads the plugin.
$(PLUGIN): $(PLUGIN_OBJECT) $(LOAD_LIBRARY) $(LIBRARY) src/clang/exports.map
	$(CXX) $(CXXFLAGS) $(LDFLAGS) -shared -Wl,--gc-sections,--version-script=$(filter %.map,$^) \
		$(filter-out %.map,$^) $(YAML_LIBS) -o $@

# Clang cannot load a sanitized plugin.
ifeq ($(findstring -fsanitize,$(CFLAGS)),)
test: $(PLUGIN)
endif

.PHONY: tidy-plugin
tidy-plugin: $(PLUGIN_UNIT)
	@$(TIDY) --config-file=.clang-tidy --checks=-readability-duplicate-include $< -- \
		$(PLUGIN_FLAGS) -Werror
