# Moving over from TableGen.

# --import-tblgen fits its output to the built-in library, so the generator holds that YAML as text.
# It cannot write the file with its own --emit=sources, as it has not been linked yet.
IMPORT_LIBRARY := $(OUT)/obj/generated/import_library.o
$(OUT)/bin/builtin-gen: $(IMPORT_LIBRARY)

$(GENERATED)/import_library.c: $(DATA) $(OUT)/stamps/data
	@mkdir -p $(@D)
	sh gen/import/embed $(DATA) >$@

$(IMPORT_LIBRARY): $(GENERATED)/import_library.c $(OUT)/stamps/compile
	@mkdir -p $(@D)
	$(COMPILE) -c $< -o $@

# The tests' client includes an OpenCLBuiltins.inc, which is not ours to tidy.
$(GENERATED)/clang/OpenCLBuiltins.inc: $(GENERATOR_INPUTS)
	$(call generate,clang-inc)

tidy/tests/clients/opencl_builtins.cpp: $(GENERATED)/clang/OpenCLBuiltins.inc
tidy/tests/clients/opencl_builtins.cpp: TIDY_FLAGS = -std=c++17 -fno-exceptions \
	-isystem $(GENERATED)/clang -isystem $(shell llvm-config-22 --includedir)
