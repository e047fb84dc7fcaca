# The Criterion tests. `make test ONLY='query/*'` runs one suite.

TEST_OBJECTS := $(call objects,tests/*.c tests/support/*.c)
TEST_FLAGS := -I$(OUT)/include/clbuiltins -DTEST_ROOT='"$(CURDIR)"' -DTEST_OUT='"$(abspath $(OUT))"'
TEST_RUNNER := $(OUT)/tests/run
ONLY ?= *

# These suites build the project again or drive other compilers, which no sanitizer of ours sees.
UNINSTRUMENTED := build|docs|package|single_header|plugin|fuzz
SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all

.PHONY: test test-sanitized

$(TEST_OBJECTS): private OBJECT_FLAGS := $(TEST_FLAGS)
$(TEST_OBJECTS): | $(HEADERS)

$(TEST_RUNNER): $(TEST_OBJECTS) $(LOAD_LIBRARY) $(LIBRARY)
	@mkdir -p $(@D)
	$(LINK) $^ $(YAML_LIBS) -lcriterion -pthread -o $@

test: all $(TEST_RUNNER)
	$(TEST_RUNNER) --filter '$(ONLY)'

test-sanitized:
	$(MAKE) OUT=$(OUT)/sanitized CFLAGS='-O1 -g $(SANITIZERS)' \
		ONLY='$(if $(filter *,$(ONLY)),!($(UNINSTRUMENTED))/*,$(ONLY))' test
