# The shared library, `make install` and `make uninstall`.

MAJOR_VERSION := $(firstword $(subst ., ,$(VERSION)))
SONAME := libclbuiltins.so.$(MAJOR_VERSION)
SHARED_LIBRARY := $(OUT)/shared/libclbuiltins.so.$(VERSION)

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
DATADIR ?= $(PREFIX)/share
DOCDIR ?= $(DATADIR)/doc/clbuiltins
MANDIR ?= $(DATADIR)/man
PKGCONFIGDIR ?= $(LIBDIR)/pkgconfig
CMAKEDIR ?= $(LIBDIR)/cmake/clbuiltins
BASHCOMPDIR ?= $(DATADIR)/bash-completion/completions
ZSHCOMPDIR ?= $(DATADIR)/zsh/site-functions
INSTALL ?= install

# Outside /usr, a program that was linked by pkg-config could not otherwise find the library.
PKGCONFIG_RPATH ?= $(if $(filter /usr /usr/,$(PREFIX)),,-Wl,-rpath,$${libdir})

.PHONY: install uninstall

# It is kept out of $(OUT)/lib, where -lclbuiltins should find the archive.
all: $(SHARED_LIBRARY) reference

$(SHARED_LIBRARY): $(RUNTIME) $(TABLES) $(GENERATED)/exports.map $(OUT)/stamps/link
	@mkdir -p $(@D)
	rm -f $(@D)/libclbuiltins.so.*
	$(filter-out -static -static-pie -pie,$(LINK)) -shared -Wl,-soname,$(SONAME) \
		-Wl,--version-script=$(GENERATED)/exports.map $(LINK_INPUTS) -o $@

$(GENERATED)/exports.map: packaging/exports.sed \
		$(filter-out %/load.h,$(sort $(wildcard src/include/clbuiltins/*.h)))
	@mkdir -p $(@D)
	sed -n -f $^ >$@

# Quoting keeps the shell from reading `~/`, and installed files must not name a relative path.
from_home = $(if $(filter ~/%,$(firstword $(1))),$(subst <~,$(HOME),<$(1)),$(1))
absolute = $(if $(filter /% ~/%,$(firstword $(1)/)),,$(CURDIR)/)$(call from_home,$(1))
staged = $(call quote,$(call from_home,$(DESTDIR))$(call absolute,$(1)))

INSTALLED_DATA := $(LIBRARY_DATA:data/%=%)
OVERLAY_FOLDER = $(call staged,$(DATADIR)/clbuiltins/compiled-in)
FILL = VERSION=$(VERSION) SONAME=$(SONAME) DATA='$(INSTALLED_DATA)' \
	RPATH=$(call quote,$(PKGCONFIG_RPATH)) YAML_LIBS=$(call quote,$(YAML_LIBS)) \
	$(foreach name,PREFIX BINDIR LIBDIR INCLUDEDIR DATADIR CMAKEDIR,\
	$(name)=$(call quote,$(call absolute,$($(name))))) awk -f packaging/fill.awk

# The deepest come first, which is the order to remove them in.
DATA_FOLDERS = $(patsubst data/%,%,$(shell find data/ -depth -mindepth 1 -type d))

headers_in = $(foreach file,$(HEADERS),$(if $(filter $(OUT)/include/$(1)/,$(dir $(file))),$(file)))

# What goes where, for both directions: $(call ACTION,FOLDER,MODE,FILES).
define each_installed
$(call $(1),$(BINDIR),755,$(PROGRAMS))
$(call $(1),$(LIBDIR),644,$(LIBRARY) $(LOAD_LIBRARY))
$(call $(1),$(LIBDIR),755,$(SHARED_LIBRARY))
$(call $(1),$(INCLUDEDIR),644,$(OUT)/include/clbuiltins.h)
$(call $(1),$(INCLUDEDIR)/clbuiltins,644,$(call headers_in,clbuiltins))
$(call $(1),$(INCLUDEDIR)/clbuiltins/private,644,$(call headers_in,clbuiltins/private))
$(call $(1),$(DATADIR)/clbuiltins,644,$(wildcard data/*.yaml) $(OPENCL_HEADER))
$(call $(1),$(DATADIR)/clbuiltins/base,644,$(BASE_HEADER))
$(foreach folder,$(DATA_FOLDERS),$(call $(1),$(DATADIR)/clbuiltins/$(folder),644,$(wildcard data/$(folder)/*.yaml))
)
$(call $(1),$(DOCDIR),644,$(OUT)/reference.html)
$(call $(1),$(MANDIR)/man1,644,$(wildcard docs/man/*.1))
$(call $(1),$(BASHCOMPDIR),644,packaging/bash/builtin-query)
$(call $(1),$(ZSHCOMPDIR),644,packaging/zsh/_builtin-query)
$(call $(1),$(CMAKEDIR),644,$(wildcard packaging/*.cmake))
$(call $(2),$(CMAKEDIR),644,$(wildcard packaging/*.cmake.in))
$(call $(2),$(PKGCONFIGDIR),644,$(wildcard packaging/*.pc.in))
endef

make_folder = umask 022 && mkdir -p $(call staged,$(1))
copy_files = $(if $(3),$(make_folder) && $(INSTALL) -m $(2) $(3) $(call staged,$(1)))
installed_as = $(call staged,$(1)/$(notdir $(2:.in=)))
fill_files = @$(make_folder) $(foreach file,$(3),&& ($(FILL) $(file) \
	>$(call installed_as,$(1),$(file))) && chmod $(2) $(call installed_as,$(1),$(file)))
remove_files = $(if $(3),rm -f $(foreach file,$(3),$(call installed_as,$(1),$(file))))

install: all
	$(call each_installed,copy_files,fill_files)
	ln -sf $(notdir $(SHARED_LIBRARY)) $(call staged,$(LIBDIR)/$(SONAME))
	ln -sf $(SONAME) $(call staged,$(LIBDIR)/libclbuiltins.so)
	rm -f $(OVERLAY_FOLDER)/order
ifneq ($(strip $(OVERLAYS)),)
	$(BUILTIN_GEN) --emit=def -o $(GENERATED)/inputs -d $(GENERATED)/library.d $(LIBRARY_DATA)
	$(BUILTIN_GEN) --emit=def -o $(GENERATED)/inputs -d $(GENERATED)/inputs.d $(DATA)
	packaging/install-overlays $(OVERLAY_FOLDER) $(GENERATED)/library.d $(GENERATED)/inputs.d $(OVERLAYS)
endif

# One of our folders stays if someone else put a file in it.
uninstall:
	$(call each_installed,remove_files,remove_files)
	$(call remove_files,$(LIBDIR),,$(SONAME) libclbuiltins.so)
	packaging/install-overlays $(OVERLAY_FOLDER)
	rmdir $(foreach folder,base $(DATA_FOLDERS),$(call staged,$(DATADIR)/clbuiltins/$(folder))) \
		$(call staged,$(DATADIR)/clbuiltins) $(call staged,$(DOCDIR)) \
		$(call staged,$(INCLUDEDIR)/clbuiltins/private) $(call staged,$(INCLUDEDIR)/clbuiltins) \
		$(call staged,$(CMAKEDIR)) 2>/dev/null || true
