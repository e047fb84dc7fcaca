# `make dist`: the source tarball. The same sources give the same bytes, whoever packs them.

TARBALL := $(OUT)/clbuiltins-$(VERSION).tar.gz
DISTRIBUTED = $(sort $(wildcard Makefile CMakeLists.txt *.md LICENSE* .ci .clang-* data docs examples gen \
	mk out/.gitignore packaging scripts src tests))
SOURCE_DATE_EPOCH ?= 946684800

.PHONY: dist

dist:
	@mkdir -p $(OUT)
	tar --create --format=ustar --sort=name --hard-dereference --owner=0 --group=0 --numeric-owner \
		--mode=u=rwX,go=rX,a-s --mtime=@$(SOURCE_DATE_EPOCH) --exclude-backups \
		--transform='s,^,clbuiltins-$(VERSION)/,S' --use-compress-program='gzip -9n' \
		--file=$(TARBALL).part $(DISTRIBUTED)
	mv $(TARBALL).part $(TARBALL)
