# `make single-header` puts the runtime, the tables and the ids in one file.
# `make vendor` writes a folder with that file, for a CMake or Meson project to take in.

SINGLE_HEADER := $(OUT)/single/clbuiltins.h
RUNTIME_SOURCES := $(sort $(wildcard src/clb/*.[ch] src/clb/*/*.[ch] src/clb/*/*/*.[ch]))
VENDOR := $(OUT)/vendor

# The headers of an installation that the single header stands in for.
FORWARDED := $(filter-out load.h tables%,$(notdir $(wildcard src/include/clbuiltins/*.h)))

.PHONY: single-header vendor

single-header: $(SINGLE_HEADER)

$(OUT)/stamps/single: VALUE = $(RUNTIME_SOURCES)
$(SINGLE_HEADER): packaging/single_header.awk $(OUT)/include/clbuiltins/builtins.def \
		$(GENERATED)/tables.c $(RUNTIME_SOURCES) $(HEADERS) $(OUT)/stamps/single
	@mkdir -p $(@D)
	LC_ALL=C awk -f $< $(filter %.def,$^) $(filter %.c,$^) >$@

vendor: $(VENDOR)/clbuiltins.h

# Each object has a C file of its own, so that a program links only the objects that it names.
# The header comes last, as it marks the folder as complete.
$(VENDOR)/clbuiltins.h: $(SINGLE_HEADER) $(wildcard packaging/vendor/*.in) packaging/fill.awk
	rm -rf $(@D)
	mkdir -p $(@D)/objects $(@D)/clbuiltins
	for name in $(OBJECT_NAMES); do \
		OBJECT=$$name awk -f packaging/fill.awk packaging/vendor/object.c.in >$(@D)/objects/$$name.c || exit; done
	for file in CMakeLists.txt meson.build; do VERSION=$(VERSION) SOURCES='$(OBJECT_NAMES:%=objects/%.c)' \
		awk -f packaging/fill.awk packaging/vendor/$$file.in >$(@D)/$$file || exit; done
	for header in $(FORWARDED); do echo '#include "../clbuiltins.h"' >$(@D)/clbuiltins/$$header || exit; done
	cp $< $@
