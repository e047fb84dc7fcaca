# `make deb`: one Debian package of all that `make install` installs. It needs dpkg-dev.

DEB_MAINTAINER ?= clbuiltins <clbuiltins@localhost>
DEB := $(OUT)/deb
DEB_ROOT := $(DEB)/debian/tmp

.PHONY: deb

deb: all
	rm -rf $(DEB)
	$(MAKE) -o all install DESTDIR=$(DEB_ROOT) PREFIX=/usr ZSHCOMPDIR=/usr/share/zsh/vendor-completions
	for file in control changelog; do VERSION=$(VERSION) MAINTAINER=$(call quote,$(DEB_MAINTAINER)) \
		DATE="$$(LC_ALL=C date -uR -d @$(SOURCE_DATE_EPOCH))" \
		awk -f packaging/fill.awk packaging/debian/$$file.in >$(DEB)/debian/$$file || exit; done
	$(INSTALL) -m 644 CHANGELOG.md $(DEB_ROOT)/usr/share/doc/clbuiltins/changelog
	cd $(DEB_ROOT)/usr && gzip -9n share/man/man1/* share/doc/clbuiltins/changelog && \
		strip --strip-unneeded bin/* lib/$(notdir $(SHARED_LIBRARY)) && chmod 644 lib/*.so.*
	$(INSTALL) -d -m 755 $(DEB_ROOT)/DEBIAN
	umask 022 && cd $(DEB_ROOT) && find usr -type f -exec md5sum {} + | LC_ALL=C sort -k 2 >DEBIAN/md5sums && \
		echo 'activate-noawait ldconfig' >DEBIAN/triggers && \
		echo 'libclbuiltins $(MAJOR_VERSION) clbuiltins (>= $(VERSION))' >DEBIAN/shlibs
	umask 022 && cd $(DEB) && dpkg-shlibdeps debian/tmp/usr/bin/* && dpkg-gencontrol -Pdebian/tmp
	dpkg-deb --root-owner-group --build $(DEB_ROOT) $(OUT)
