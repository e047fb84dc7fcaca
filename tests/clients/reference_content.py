"""Checks that the reference page says what the library holds: reference_content.py PAGE OVERLAY.

The page is that of the built-in library and the overlay, and ./library.json is their JSON.
builtin-query is on PATH.
"""

import json
import subprocess
import sys
from collections import Counter
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

from browser import Browser, expect
from read_reference import READ_ENTRIES, conditions, shown_texts, unfold

PAGE, OVERLAY = sys.argv[1:]
SPELLINGS = {"std": "-cl-std", "target": "--target", "ext": "-cl-ext"}
PROFILES = [
    {"std": "CL1.0", "target": "spir", "ext": "-all,+__EMBEDDED_PROFILE__"},
    {"std": "CL1.2", "ext": "-all,+cl_amd_fp64,+cl_intel_subgroups,-__IMAGE_SUPPORT__"},
    {"std": "CL2.0", "target": "spir", "ext": "-cl_khr_int64_base_atomics,-cl_khr_fp16"},
    {"std": "CL3.1", "ext": "-all,+__opencl_c_images,+__no_image3d"},
    {"std": "CLC++2021", "ext": "-__opencl_c_fp64"},
]

with open("library.json", encoding="utf-8") as file:
    LIBRARY = json.load(file)


def query(profile: dict[str, str], *arguments: str) -> list[dict[str, Any]]:
    options = [f"{SPELLINGS[key]}={value}" for key, value in profile.items()]
    done = subprocess.run(["builtin-query", f"--data={OVERLAY}", "--json", *options, *arguments],
                          capture_output=True, text=True, check=False)
    assert done.returncode in (0, 1), done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def prototype_of(overload: dict[str, Any]) -> str:
    def declare(type_name: str, name: str | None) -> str:
        return type_name + ("" if not name or type_name.endswith("*") else " ") + (name or "")

    params = [*map(declare, overload["params"], overload["param_names"]), *["..."] * overload["variadic"]]
    return f"{declare(overload['returns'], overload['name'])}({', '.join(params) or 'void'})"


def shows_what_the_query_answers(browser: Browser, profile: dict[str, str]) -> None:
    browser.go("?" + urlencode(profile))
    overloads = [overload for answer in query(profile, "--all") for overload in answer["overloads"]]
    names = {overload["name"] for overload in overloads}
    options = " ".join(f"{SPELLINGS[key]}={value}" for key, value in profile.items())
    expect(shown_texts(browser, "#page-status"), [f"{len(names):,} functions, {len(overloads):,} overloads {options}"])
    entries = browser.evaluate(f"""[...document.querySelectorAll("nav a")].flatMap((link) => {{
        link.click(); return {READ_ENTRIES}; }})""")
    shown = Counter(prototype for entry in entries for meaning in entry["meanings"] for prototype, _ in unfold(meaning))
    wanted = Counter(map(prototype_of, overloads))
    assert len(wanted) > 1000 and shown == wanted, (profile, list(shown - wanted)[:5], list(wanted - shown)[:5])

    others = {each["name"] for each in LIBRARY["constants"]} | {
        each["name"].removeprefix("read_only ") for each in LIBRARY["types"]
        if each["kind"] != "placeholder" and not each["name"].startswith(("write_only", "read_write"))}
    existing = {answer["query"] for answer in query(profile, *others) if answer["status"] == "ok"}
    assert len(existing) > 50
    expect(({entry["name"] for entry in entries} & others) ^ existing, set())


def remedies_show_what_is_hidden(browser: Browser) -> None:
    """Under the profile that a remedy links to, builtin-query has the name, and each unfolded prototype."""
    tried = 0
    for name in ("write_imagef", "sub_group_ballot", "ctz", "atom_add", "get_image_depth"):
        browser.go(f"?std=CL1.2&ext=-all#{name}")
        remedies = browser.evaluate("""[...document.querySelectorAll("ul + .note a")].map((link) =>
            [link.href, [...link.parentElement.previousElementSibling.children].map((line) => line.textContent)])""")
        assert remedies, name
        for address, lines in remedies[:4]:
            overloads = query(dict(parse_qsl(urlsplit(address).query)), name)[0]["overloads"]
            plain = {line for line in lines if "image" in line}
            assert overloads and plain <= set(map(prototype_of, overloads)), address
            tried += 1
    assert tried >= 8


def text_stays_text(browser: Browser) -> None:
    overload = query({}, "hostile")[0]["overloads"][0]
    browser.go("?std=CL3.0#hostile")
    expect(shown_texts(browser, "#hostile p"), [overload["summary"]])
    assert overload["topic"] in shown_texts(browser, "h2") and overload["topic"] in shown_texts(browser, "nav a")
    expect(browser.evaluate("document.querySelector('#hostile dd > a').href"), overload["link"])
    expect(shown_texts(browser, "#hostile pre"), [overload["example"].strip()])
    expect(browser.evaluate("document.querySelectorAll('script, img, [onclick], [onerror]').length"), 1)
    expect(browser.evaluate("[...document.links].filter((a) => !/^(https?|file):$/.test(a.protocol)).length"), 0)
    for address, selector, wanted in [("#HOSTILE_SHIFT", "dd code", "1 << 2 & 12"),
                                      ("#__proto__", "h3 > a", "__proto__"),
                                      ("?q=onerror%3Dalert", "h3 > a", "hostile"),
                                      ("#<img src=x>", "#page-warning", "There is no entry named <img src=x>.")]:
        browser.go(address)
        expect(shown_texts(browser, selector)[0], wanted)


def is_whole_without_scripts(browser: Browser) -> None:
    """Every overload is in the entry of its own name, with its gate, summary and facts."""
    browser.call("Emulation.setScriptExecutionDisabled", value=True)
    browser.open(PAGE)
    expect(shown_texts(browser, "input, select"), [])
    overloads = {prototype_of(each): each for each in LIBRARY["overloads"]}
    entries = browser.evaluate(READ_ENTRIES)
    for entry in (each for each in entries if "<" not in each["name"]):
        for meaning in entry["meanings"]:
            for prototype, gates in unfold(meaning):
                overload = overloads.pop(prototype)
                expect((prototype, entry["name"], meaning["summary"], conditions(gates)),
                       (prototype, overload["name"], overload["summary"] or "", conditions([overload["requires"]]) - {"not __no_image3d"}))
                instruction = overload["instruction"] or {}
                facts = [overload["link"], overload["accuracy"], instruction.get("op"), instruction.get("extended"),
                         *overload["keywords"], *overload["parameters"], *overload["formats"]]
                expect([fact for fact in facts if fact and fact not in meaning["facts"]], [])
    expect(overloads, {})
    summaries = {entry["name"]: entry["meanings"][0]["summary"] for entry in entries}
    for each in LIBRARY["constants"] + [flag for flag in LIBRARY["flags"] if flag["name"].startswith("cl")]:
        expect(summaries[each["name"]], each["summary"] or "")
    ids = browser.evaluate("[...document.querySelectorAll('[id]')].map((e) => e.id)")
    expect(len(ids), len(set(ids)))
    links = browser.evaluate("""[...document.querySelectorAll('[href^="#"]')].map((a) => a.hash.slice(1))""")
    expect(set(links) - set(ids), {""})


with Browser() as tab:
    tab.open(PAGE)
    for each_profile in PROFILES:
        shows_what_the_query_answers(tab, each_profile)
    remedies_show_what_is_hidden(tab)
    text_stays_text(tab)
    is_whole_without_scripts(tab)
    tab.expect_quiet()
