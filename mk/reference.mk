# The generator holds the markup, style and script of the reference page. `make reference` writes
# the page for the built-in library.

PAGE_PARTS := $(addprefix $(GENERATED)/reference/,markup.inc style.inc script.inc)

$(GENERATED)/reference/markup.inc: gen/reference/page.html
$(GENERATED)/reference/style.inc: gen/reference/page.css
$(GENERATED)/reference/script.inc: $(addprefix gen/reference/,profile.js gates.js address.js \
  library.js search.js card.js views.js page.js)
$(PAGE_PARTS):
	@mkdir -p $(@D)
	od -An -v -tu1 $^ >$@.bytes
	sed 's/[0-9][0-9]*/&,/g' $@.bytes >$@
	@rm $@.bytes

$(OUT)/obj/gen/reference/assets.o tidy/gen/reference/assets.c parse/gen/reference/assets.c: $(PAGE_PARTS)
$(OUT)/obj/gen/reference/assets.o: private OBJECT_FLAGS := -I$(GENERATED)/reference
tidy/gen/reference/assets.c parse/gen/reference/assets.c: TIDY_FLAGS := -I$(GENERATED)/reference

.PHONY: reference

reference: $(OUT)/reference.html

$(OUT)/reference.html: $(GENERATOR_INPUTS)
	$(call generate,html)
