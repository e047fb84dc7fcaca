# libFuzzer on each of our parsers, under ASan and UBSan:
#   make fuzz FUZZ_TARGETS='query gate' FUZZ_SECONDS=300
# With FUZZ_SECONDS=0 each target only runs its seeds and the corpus of earlier runs.
# An input that fails is left in $(OUT)/fuzz/findings; give it to the fuzzer to run it again.

FUZZ_TARGETS ?= template gate overlay tblgen query symbol signature flags symbol_list device types module
FUZZ_SECONDS ?= 60
FUZZ_CC ?= clang-22
FUZZ_CFLAGS ?= -O1 -g
FUZZ := $(OUT)/fuzz

FUZZ_OBJECTS := $(call objects,tests/fuzz/*.c)
FUZZ_OPTIONS = $(if $(filter 0,$(FUZZ_SECONDS)),-runs=0,-max_total_time=$(FUZZ_SECONDS)) \
	-timeout=30 -close_fd_mask=3 -verbosity=0 -print_final_stats=1

.PHONY: fuzz

fuzz: $(BUILTIN_GEN)
	$(MAKE) OUT=$(FUZZ) BUILTIN_GEN=$(BUILTIN_GEN) CC=$(FUZZ_CC) \
		CFLAGS='$(FUZZ_CFLAGS) -fsanitize=fuzzer-no-link $(SANITIZERS)' $(FUZZ)/bin/fuzzer
	tests/fuzz/prepare $(FUZZ)/seeds
	$(MAKE) $(FUZZ_TARGETS:%=fuzz/%)

fuzz/%: FORCE
	@echo "fuzzing $*"
	@mkdir -p $(FUZZ)/corpus/$* $(FUZZ)/findings
	@$(FUZZ)/bin/fuzzer --target=$* $(FUZZ_OPTIONS) -dict=$(FUZZ)/seeds/$*.dict \
		-artifact_prefix=$(FUZZ)/findings/$*- $(FUZZ)/corpus/$* $(FUZZ)/seeds/$*

$(FUZZ_OBJECTS): private OBJECT_FLAGS = $(TEST_FLAGS)

$(OUT)/bin/fuzzer: $(FUZZ_OBJECTS) $(filter-out %/main.o,$(GENERATOR) $(QUERY)) $(CLI) $(LOADER) \
		$(RUNTIME) $(TABLES)
	@mkdir -p $(@D)
	$(LINK) -fsanitize=fuzzer $^ $(YAML_LIBS) -o $@
