# Moving over from TableGen.

# --import-tblgen reads the library from where `make install` puts it, relative to the program.
$(OUT)/bin/builtin-gen: | $(OUT)/share/clbuiltins

$(OUT)/share/clbuiltins:
	@mkdir -p $(@D)
	ln -sf "$$PWD/data" $@

# The tests' client includes an OpenCLBuiltins.inc, which is not ours to tidy.
$(GENERATED)/clang/OpenCLBuiltins.inc: $(GENERATOR_INPUTS)
	$(call generate,clang-inc)

tidy/tests/clients/opencl_builtins.cpp: $(GENERATED)/clang/OpenCLBuiltins.inc
tidy/tests/clients/opencl_builtins.cpp: TIDY_FLAGS = -std=c++17 -fno-exceptions \
	-isystem $(GENERATED)/clang -isystem $(shell llvm-config-22 --includedir)
