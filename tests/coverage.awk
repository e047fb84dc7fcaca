# Sums gcov's listings. A header's line counts once, and is reached if any object reached it.
BEGIN { FS = ":" }
$3 == "Source" && $2 + 0 == 0 { file = $4; next }
file ~ /^(gen|src)\// && $1 ~ /^ *([0-9]+\*?|#####|=====)$/ {
    line = file ":" $2 + 0
    owner[line] = file
    if ($1 ~ /[0-9]/)
        reached[line] = 1
}
END {
    for (line in owner) {
        lines[owner[line]]++
        all_lines++
        hits[owner[line]] += line in reached
        all_hits += line in reached
    }
    for (file in lines)
        if (hits[file] < lines[file])
            printf "%5.1f%% of %4d lines  %s\n", 100 * hits[file] / lines[file], lines[file], file | "sort -n"
    close("sort -n")
    printf "%5.1f%% of %4d lines in gen/ and src/\n", 100 * all_hits / all_lines, all_lines
    exit 100 * all_hits < least * all_lines
}
