"""Reads what the reference page shows, as a person would, and unfolds its prototypes."""

import itertools
import re
from collections.abc import Iterator
from typing import Any

from browser import Browser

# Only text and visibility are read, never the attributes from which the page's script works.
SHOWN_MEANINGS = """(() => {
  const shown = (root, selector) => [...root.querySelectorAll(selector)].filter((e) => !e.closest("[hidden]"));
  const texts = (root, selector) => shown(root, selector).map((e) => e.textContent.trim());
  return shown(document, ".meaning").map((meaning) => ({
    summary: texts(meaning, ".summary").join(),
    sources: texts(meaning, "dd"),
    links: shown(meaning, "dd a").map((link) => link.href),
    blocks: shown(meaning, ".block").map((block) =>
      ({gates: [...texts(meaning, ".shared code"), ...texts(block, "p code")], lines: texts(block, "li")})),
    variables: shown(meaning, ".legend p").map((p) => [texts(p, "var")[0], texts(p, "code").join(", ")]),
    needs: texts(meaning, ".legend small").map((need) => need.split(" only with ")),
  }));
})()"""


def shown_texts(browser: Browser, selector: str) -> list[str]:
    return browser.evaluate(f"""[...document.querySelectorAll({selector!r})]
        .filter((e) => !e.closest("[hidden]")).map((e) => e.textContent.trim())""")


def split_outside_parentheses(text: str, separator: str) -> list[str]:
    parts: list[str] = []
    for piece in text.split(separator):
        if parts and parts[-1].count("(") > parts[-1].count(")"):
            parts[-1] += separator + piece
        else:
            parts.append(piece)
    return parts


def conditions(gates: list[str]) -> set[str]:
    """What some gates demand together, in a form that can be compared."""
    found = set()
    for gate in filter(None, gates):
        is_choice = len(split_outside_parentheses(gate, " or ")) > 1
        found.update([f"({gate})"] if is_choice else split_outside_parentheses(gate, " and "))
    versions = sorted(each for each in found if re.fullmatch(r"CL\d\.\d", each))
    return found - set(versions[:-1])


def unfold_line(line: str, variables: list[list[str]], types: set[str]) -> Iterator[tuple[str, list[str]]]:
    """Gives each prototype that a line stands for, and the values that it was made with."""
    groups = [(names.strip("()").split(", "), split_outside_parentheses(values, ", "))
              for names, values in variables]
    known = {name for names, _ in groups for name in names}

    def mark(word: re.Match[str]) -> str:
        """Puts the variables of a type such as Tn or floatn in angle brackets, as those of a name are."""
        for cut in range(len(word[0]), 0, -1):
            element, width = word[0][:cut], word[0][cut:]
            is_element = element in types or (element in known and element.isupper())
            if is_element and (width in known or width.isdigit() or not width):
                return "".join(f"<{part}>" if part in known else part for part in (element, width))
        return word[0]

    marked = re.sub(r"(?<![<\w])\w+(?= \*| \w)", mark, line)
    used = [(names, values) for names, values in groups if any(f"<{name}>" in marked for name in names)]
    for chosen in itertools.product(*(values for _, values in used)):
        pairs = [pair for (names, _), value in zip(used, chosen)
                 for pair in zip(names, value.strip("()").split(", "))]
        prototype = marked
        for name, value in pairs:
            prototype = prototype.replace(f"<{name}>", "" if value == "nothing" else value)
        yield prototype, [f"width {value}" if value.isdigit() else value for _, value in pairs]


def shown_overloads(browser: Browser, types: set[str]) -> Iterator[tuple[str, list[str], dict[str, Any]]]:
    """Gives each overload's prototype, the gates that are written beside it, and its meaning."""
    for meaning in browser.evaluate(SHOWN_MEANINGS):
        needs = {value: gate for values, gate in meaning["needs"] for value in values.split(", ")}
        for block in meaning["blocks"]:
            for line in block["lines"]:
                for prototype, values in unfold_line(line, meaning["variables"], types):
                    yield prototype, block["gates"] + [needs.get(value, "") for value in values], meaning
