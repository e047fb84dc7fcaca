# `make bench` runs us and each peer on the same work. ONLY=Lookup keeps the rows with that word.

BENCH := $(OUT)/bench
BENCH_OBJECTS := $(call objects,tests/bench/*.c) $(addprefix $(BENCH)/,llvm_demangle.o peer.o tenfold.o)
BENCH_INPUTS := $(addprefix $(BENCH)/,clang-tblgen peer.td acme.yaml mix.txt identifiers.txt sizes.txt \
	empty.cl ours.count clangs.count)

.PHONY: bench

bench: all plugin $(BENCH)/run $(BENCH_INPUTS)
	@cd $(BENCH) && BENCH_ONLY='$(filter-out *,$(ONLY))' ./run $(foreach file,$(DATA),$(call quote,$(abspath $(file))))

$(BENCH):
	mkdir -p $@
$(BENCH_OBJECTS) $(BENCH_INPUTS) $(BENCH)/tenfold.yaml: | $(BENCH)

$(BENCH)/run: $(BENCH_OBJECTS) $(LIBRARY)
	$(CXX) $(LDFLAGS) $^ "$$($(LLVM_CONFIG) --libdir)/libLLVMDemangle.a" -pthread -o $@

tidy/tests/bench/llvm_demangle.cpp: TIDY_FLAGS = -std=c++17 -isystem "$$($(LLVM_CONFIG) --includedir)"
$(BENCH)/llvm_demangle.o: tests/bench/llvm_demangle.cpp
	$(CXX) -std=c++17 -O2 -isystem "$$($(LLVM_CONFIG) --includedir)" -c $< -o $@

# Clang's own lookup is a static function, so it is cut out of the object that holds it.
$(BENCH)/peer.o:
	$(AR) p "$$($(LLVM_CONFIG) --libdir)/libclangSema.a" SemaLookup.cpp.o >$@.whole
	$(OBJCOPY) --redefine-sym _ZL15isOpenCLBuiltinN4llvm9StringRefE=clang_lookup $@.whole
	$(OBJCOPY) --globalize-symbol=clang_lookup $@.whole
	$(LD) -r --gc-sections -u clang_lookup $@.whole -o $@
	$(OBJCOPY) --strip-unneeded -R '*4dumpEv' -R .eh_frame -R .rela.eh_frame $@

$(BENCH)/tenfold.yaml: tests/bench/tenfold.sh $(DATA)
	$^ >$@
$(BENCH)/tenfold.o: $(BENCH)/tenfold.yaml $(GENERATOR_INPUTS)
	$(BUILTIN_GEN) --emit=tables -o $(@:.o=.c) $(DATA) $<
	$(COMPILE) -DCLB_NO_NOTES -Dclb_builtins=tenfold_builtins -c $(@:.o=.c) -o $@

$(BENCH)/clang-tblgen:
	ln -sf "$$($(LLVM_CONFIG) --bindir)/clang-tblgen" $@
$(BENCH)/peer.td $(BENCH)/acme.yaml: $(BENCH)/%: tests/inputs/%
	cp $< $@
$(BENCH)/mix.txt: tests/bench/mix.txt
	cp $< $@
$(BENCH)/identifiers.txt:
	find src gen -name '*.[ch]' -exec cat {} + | grep -oE '\b[A-Za-z_][A-Za-z0-9_]*' | LC_ALL=C sort -u >$@
$(BENCH)/khronos.o: $(GENERATOR_INPUTS) | $(BENCH)
	$(BUILTIN_GEN) --emit=tables -o $(@:.o=.c) data/builtins.yaml
	$(COMPILE) -DCLB_NO_NOTES -c $(@:.o=.c) -o $@
$(BENCH)/client: $(OUT)/obj/tests/clients/least.o $(LIBRARY) | $(BENCH)
	$(LINK) $^ -o $@
$(BENCH)/sizes.txt: $(BENCH)/khronos.o $(BENCH)/client
	cd $(BENCH) && size $(notdir $^) >$(@F)
$(BENCH)/empty.cl:
	: >$@

count_declarations = clang-22 --target=spir64 -cl-std=CL3.0 -cl-no-stdinc -include $(1) -fsyntax-only \
	-Xclang -ast-dump $(BENCH)/empty.cl | grep -c -- -FunctionDecl >$@
$(BENCH)/ours.count: $(OPENCL_HEADER) $(BENCH)/empty.cl
	$(call count_declarations,$<)
$(BENCH)/clangs.count: $(BENCH)/empty.cl
	$(call count_declarations,opencl-c.h)
