# Layout, clang-tidy, and the warnings of both compilers as errors.

CLANG_FORMAT ?= clang-format-22
CLANG_TIDY ?= clang-tidy-22

# How far the analyzer follows the paths of one function. Its own default of 225000 takes three
# times as long, which is worth it before a release.
ANALYZER_NODES ?= 75000
TIDY = $(CLANG_TIDY) --quiet $(addprefix --extra-arg=,-Xclang -analyzer-config -Xclang max-nodes=$(ANALYZER_NODES))

STRICT_OUT := $(OUT)/strict
STRICT_WARNINGS := -Wall -Wextra -Werror

CODE_FOLDERS := $(wildcard src gen examples tests)
ALL_CODE = $(shell find $(CODE_FOLDERS) -name '*.[ch]' -o -name '*.cpp' -o -name '*.hpp')
TIDIED = $(addprefix tidy/,$(filter-out $(PLUGIN_SOURCES),$(filter %.c %.cpp,$(ALL_CODE))))

.PHONY: lint format check-layers check-format check-warnings tidy

lint: check-layers check-format check-warnings tidy

format:
	$(CLANG_FORMAT) -i $(ALL_CODE)

check-layers:
	scripts/check-layers

check-format:
	$(CLANG_FORMAT) --dry-run -Werror $(ALL_CODE)

# gcc finds some faults only as it optimises, so it builds everything. Clang finds all as it parses.
check-warnings: $(addprefix parse/,$(filter gen/%.c src/%.c,$(ALL_CODE))) $$(PLUGIN_UNIT)
	clang++-22 -fsyntax-only $(PLUGIN_FLAGS) -Werror $(PLUGIN_UNIT)
	$(MAKE) OUT=$(STRICT_OUT) CC=gcc CXX=g++ WARNINGS='$(STRICT_WARNINGS)' all plugin

parse/%.c: FORCE
	@clang-22 -fsyntax-only $(PROJECT_FLAGS) -Werror $(TIDY_FLAGS) $*.c

tidy: $(HEADERS)
	$(MAKE) tidy-plugin $(TIDIED)

# `make tidy/gen/main.c` checks one file. A C++ file's own rules set its TIDY_FLAGS.
tidy/tests/inputs/client/beside.c: TIDY_FLAGS = -DDSP_DEF_FILE='<stddef.h>'
tidy/%.c: FORCE
	@$(TIDY) $*.c -- $(PROJECT_FLAGS) $(TEST_FLAGS) $(TIDY_FLAGS)
tidy/%.cpp: FORCE
	@$(TIDY) $*.cpp -- $(TIDY_FLAGS)
