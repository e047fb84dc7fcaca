#!/bin/sh
# Prints an overlay that declares the builtins of the given files, and of those that they list under
# `include`, nine more times under prefixes.
set -eu
# The library's own placeholder would draw a warning in an overlay, so the copies have another.
printf 'format: 1\ntypes: {placeholder: [anything]}\nbuiltins:\n'

section() {
  awk -v key="$1:" '/^[a-z]/ { inside = $0 == key; next } inside && !/^ *#/' "$2"
}

builtins=$(for file; do
  section include "$file" | sed -n 's/^- //p' | while read -r included; do
    section builtins "$(dirname "$file")/$included"
  done
  section builtins "$file"
done)
for copy in 1 2 3 4 5 6 7 8 9; do
  printf '%s\n' "$builtins" |
    sed -E -e 's/gentype/anything/g' -e "/^ *(- )?(requires|topic):/!s/([ *])([^ *(]+\\()/\\1v${copy}_\\2/"
done
