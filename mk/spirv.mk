# `make test-spirv-current` validates our SPIR-V and runs it again, with tools newer than Debian's.
# VALIDATOR_PREFIX has conda-forge's spirv-tools, and POCL_PREFIX its pocl-cpu. They are two, since
# that PoCL holds spirv-tools to an older release.

.PHONY: test-spirv-current

test-spirv-current: all $$(TEST_RUNNER)
	test -x $(call quote,$(VALIDATOR_PREFIX))/bin/spirv-val
	test -f $(call quote,$(POCL_PREFIX))/etc/OpenCL/vendors/pocl.icd
	SPIRV_VAL=$(call quote,$(abspath $(VALIDATOR_PREFIX)))/bin/spirv-val \
		SPIRV_POCL=$(call quote,$(abspath $(POCL_PREFIX))) \
		$(TEST_RUNNER) --filter '@(spirv_valid|spirv_run)/*'
