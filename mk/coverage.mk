# `make coverage` runs the tests in a build of its own, and lists the lines reached in gen/ and src/.

GCOV ?= gcov
COVERAGE := $(OUT)/coverage
LEAST_COVERAGE := 95

.PHONY: coverage

coverage:
	[ ! -d $(COVERAGE) ] || find $(COVERAGE) -name '*.gcda' -delete
	$(MAKE) OUT=$(COVERAGE) CFLAGS='-O0 --coverage' CXXFLAGS='-O0 --coverage' \
		ONLY='!(build|docs|first_release|package|single_header|fuzz|spirv_run)/*' test
	@find $(COVERAGE)/obj/gen* $(COVERAGE)/obj/src -name '*.gcno' -exec $(GCOV) --stdout {} + 2>/dev/null | \
		awk -v least=$(LEAST_COVERAGE) -f tests/coverage.awk
