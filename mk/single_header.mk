# `make single-header` puts the runtime, the tables and the ids in one file.

SINGLE_HEADER := $(OUT)/single/clbuiltins.h

.PHONY: single-header

single-header: $(SINGLE_HEADER)

$(OUT)/stamps/single: VALUE = $(sort $(wildcard src/clb/*.[ch] src/clb/*/*.[ch]))
$(SINGLE_HEADER): packaging/single_header.awk $(wildcard src/clb/*.[ch] src/clb/*/*.[ch] src/include/clbuiltins/*.h) \
		$(OUT)/include/clbuiltins/builtins.def $(GENERATED)/tables.c $(OUT)/stamps/single
	@mkdir -p $(@D)
	LC_ALL=C awk -f $< src/include $(filter %.def,$^) $(sort $(filter src/%.c,$^)) \
		$(GENERATED)/tables.c >$@
