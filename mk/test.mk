# The Criterion tests, grouped by what they need. `make test ONLY='query/*'` runs one suite.

QUICK_OBJECTS := $(call objects,tests/quick/*.c tests/support/*.c)
TEST_OBJECTS := $(QUICK_OBJECTS) $(call objects,tests/slow/*.c tests/clang/*.c tests/toolchain/*.c)
TEST_INCLUDES := -Itests -I$(OUT)/include/clbuiltins
TEST_FLAGS := $(TEST_INCLUDES) -DTEST_ROOT='"$(CURDIR)"' -DTEST_OUT='"$(abspath $(OUT))"'
TEST_RUNNER := $(OUT)/tests/run
QUICK_RUNNER := $(OUT)/tests/run-quick
ONLY ?= *

# These suites build the project again or drive other compilers, which no sanitizer of ours sees.
UNINSTRUMENTED := build|docs|first_release|package|single_header|plugin|reference|fuzz|spirv_run
SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all

.PHONY: test test-quick test-sanitized

$(TEST_OBJECTS): private OBJECT_FLAGS := $(TEST_INCLUDES)
$(OUT)/obj/tests/support/shell.o: private OBJECT_FLAGS := $(TEST_FLAGS)
$(TEST_OBJECTS): | $(HEADERS)

$(TEST_RUNNER): $(TEST_OBJECTS) $(LOAD_LIBRARY) $(LIBRARY)
$(QUICK_RUNNER): $(QUICK_OBJECTS) $(LOAD_LIBRARY) $(LIBRARY)
$(TEST_RUNNER) $(QUICK_RUNNER):
	@mkdir -p $(@D)
	$(LINK) $^ $(YAML_LIBS) -lcriterion -pthread -o $@

test: all $(TEST_RUNNER)
	$(TEST_RUNNER) --filter '$(ONLY)'

test-quick: all $(QUICK_RUNNER)
	$(QUICK_RUNNER) --filter '$(ONLY)'

test-sanitized:
	$(MAKE) OUT=$(OUT)/sanitized CFLAGS='-O1 -g $(SANITIZERS)' \
		ONLY='$(if $(filter *,$(ONLY)),!($(UNINSTRUMENTED))/*,$(ONLY))' test
