#!/bin/sh
# Prints an overlay that declares the builtins of the given files nine more times, under prefixes.
set -eu
# The library's own placeholder would draw a warning in an overlay, so the copies have another.
printf 'format: 1\ntypes: {placeholder: [anything]}\nbuiltins:\n'
for copy in 1 2 3 4 5 6 7 8 9; do
  for file; do
    sed -E -e '1,/^builtins:/d' -e '/^ *#/d' -e 's/gentype/anything/g' \
      -e "s/([ *])([^ *(]+\\()/\\1v${copy}_\\2/" "$file"
  done
done
