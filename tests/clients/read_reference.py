"""Reads what the reference page shows, as a person would, and unfolds its prototypes."""

import itertools
import re
from collections.abc import Iterator
from typing import Any

from browser import Browser

# Only text, markup and visibility are read, never the gates' numbers from which the page's script
# works. A variable is given in angle brackets. Without scripts, a repeated list is a link.
READ_ENTRIES = """(() => {
  const shown = (root, selector) => [...root.querySelectorAll(selector)].filter((e) => e.checkVisibility());
  const marked = (node) => node.nodeName === "I" ? node.textContent.replace(/^\\w+$/, "<$&>")
    : node.hasChildNodes() ? [...node.childNodes].map(marked).join("") : node.textContent;
  const gate = (heading, lead) => heading?.textContent.startsWith(lead) ? heading.lastChild.textContent : "";
  return shown(document, "article:not(.missing)").map((article) => ({
    name: article.querySelector("h3").firstChild.textContent,
    meanings: shown(article, "div").map((meaning) => {
      const same = meaning.querySelector(".same");
      const lists = same ? document.querySelector(`${same.hash} > div`) : meaning;
      const variables = [];
      for (const item of shown(lists, ".legend > :not(.lacked)")) {
        if (item.tagName === "DT") variables.push([item.textContent, []]);
        else variables.at(-1)[1].push([item.firstChild.textContent.trim(), item.querySelector("q")?.textContent ?? ""]);
      }
      const facts = [...shown(lists, "dl:not(.legend) dd"), ...shown(article, ":scope > dl dd")];
      return {
        summary: meaning.querySelector("p")?.textContent ?? "",
        gate: gate(meaning.querySelector("h4"), "Requires"),
        lines: shown(meaning, "ul:not(.off) li").map((line) =>
          [marked(line), gate(line.parentElement.previousElementSibling, "With")]),
        variables,
        facts: facts.map((fact) => fact.querySelector("[href^=http]")?.href ?? fact.textContent).join(" "),
      };
    }),
  }));
})()"""


def shown_texts(browser: Browser, selector: str) -> list[str]:
    return browser.evaluate(f"""[...document.querySelectorAll({selector!r})]
        .filter((e) => e.checkVisibility()).map((e) => e.textContent.trim())""")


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


def unfold(meaning: dict[str, Any]) -> Iterator[tuple[str, list[str]]]:
    """Gives each prototype that a meaning stands for, and the gates that are written beside it."""
    variables = [(names.strip("()").split(", "),
                  [(value, gate) for values, gate in runs for value in split_outside_parentheses(values, ", ")])
                 for names, runs in meaning["variables"]]
    for line, line_gate in meaning["lines"]:
        used = [(names, values) for names, values in variables if any(f"<{name}>" in line for name in names)]
        for chosen in itertools.product(*(values for _, values in used)):
            prototype = line
            for (names, _), (values, _) in zip(used, chosen):
                for name, value in zip(names, values.strip("()").split(", ")):
                    prototype = prototype.replace(f"<{name}>", "" if value.startswith("left out") else value)
            yield prototype, [meaning["gate"], line_gate, *(gate for _, gate in chosen)]
