"""Checks the reference page in a browser: drive_reference.py CHECK PAGE [OVERLAY].

The page is that of the built-in library and the overlay. builtin-query and builtin-gen are on PATH.
"""

import json
import re
import subprocess
import sys
from collections import Counter
from typing import Any
from urllib.parse import urlencode

from browser import Browser
from read_reference import conditions, shown_overloads, shown_texts

CHECK, PAGE, *OVERLAYS = sys.argv[1:]
TITLES = "article h3 > a"


def query(*arguments: str) -> str:
    data = [f"--data={overlay}" for overlay in OVERLAYS]
    done = subprocess.run(["builtin-query", *data, *arguments], capture_output=True, text=True, check=False)
    assert done.returncode in (0, 1), done.stderr
    return done.stdout


def expect(found: object, wanted: object) -> None:
    assert found == wanted, f"found {found!r}, but wanted {wanted!r}"


def element(name: str) -> str:
    return f"document.getElementById('{name}')"


def type_names(browser: Browser) -> set[str]:
    return set(browser.evaluate("[...document.querySelectorAll('#topic-types li a')].map((a) => a.text)"))


def prototype_of(overload: dict[str, Any]) -> str:
    def declare(type_name: str, name: str | None) -> str:
        return type_name + ("" if not name or type_name.endswith("*") else " ") + (name or "")

    params = [*map(declare, overload["params"], overload["param_names"]), *["..."] * overload["variadic"]]
    return f"{declare(overload['returns'], overload['name'])}({', '.join(params) or 'void'})"


def compare_with_query(browser: Browser, *options: str) -> None:
    """The page must show what builtin-query answers under the options."""
    answers = map(json.loads, query(*options, "--json", "--all").splitlines())
    overloads = [overload for answer in answers for overload in answer["overloads"]]
    wanted = Counter(map(prototype_of, overloads))
    shown = Counter(prototype for prototype, _, _ in shown_overloads(browser, type_names(browser)))
    assert len(wanted) > 1000 and shown == wanted, (options, list(shown - wanted)[:5], list(wanted - shown)[:5])
    names = {overload["name"] for overload in overloads}
    expect(shown_texts(browser, "#page-status"),
           [f"{len(names):,} functions, {len(overloads):,} overloads {' '.join(options)}"])
    assert set(shown_texts(browser, "details .names a")) <= names

    rows = "#topic-constants-and-macros li a, #topic-types li a"
    listed = browser.evaluate(f"[...document.querySelectorAll('{rows}')].map((a) => a.text)")
    answers = map(json.loads, query(*options, "--json", *listed).splitlines())
    existing = {answer["query"] for answer in answers if answer["status"] == "ok"}
    assert len(existing) > 50
    expect(set(shown_texts(browser, rows)) ^ existing, set())


def profiles(browser: Browser) -> None:
    spellings = {"std": "-cl-std", "target": "--target", "ext": "-cl-ext"}
    for profile in [
        {"std": "CL1.0", "target": "spir", "ext": "-all,+__EMBEDDED_PROFILE__"},
        {"std": "CL1.2", "ext": "-all,+cl_amd_fp64,+cl_intel_subgroups,-__IMAGE_SUPPORT__"},
        {"std": "CL2.0", "target": "spir", "ext": "-cl_khr_int64_base_atomics,-cl_khr_fp16"},
        {"std": "CL3.1", "ext": "-all"},
        {"std": "CLC++2021", "ext": "-__opencl_c_fp64"},
    ]:
        browser.open(PAGE, "?" + urlencode(profile))
        compare_with_query(browser, *(f"{spellings[key]}={value}" for key, value in profile.items()))

    # The same by the controls, after which the address carries the profile.
    browser.open(PAGE)
    browser.evaluate(f"{element('page-none')}.click()")
    for flag in ("cl_khr_fp16", "cl_khr_fp64", "__opencl_c_images", "cl_khr_fp16"):
        browser.evaluate(f"document.querySelector('[value={flag}]').click()")
    compare_with_query(browser, "-cl-std=CL3.0", "-cl-ext=-all,+cl_khr_fp64,+__opencl_c_images")
    expect(browser.evaluate("location.search"),
           "?" + urlencode({"std": "CL3.0", "ext": "-all,+cl_khr_fp64,+__opencl_c_images"}))
    browser.open(PAGE, "?std=CL9.9&ext=cl_none")
    assert "CL9.9, +cl_none" in shown_texts(browser, "#page-warning")[0]


def without_scripts(browser: Browser) -> None:
    """Every overload is there, with its own gate, summary, instruction and link."""
    browser.call("Emulation.setScriptExecutionDisabled", value=True)
    browser.open(PAGE)
    expect(shown_texts(browser, "input, select"), [])
    with open("library.json", encoding="utf-8") as library:
        overloads = {prototype_of(each): each for each in json.load(library)["overloads"]}
    summaries_by_name = dict(row.split(" ", 1) for row in shown_texts(browser, "details li:has(span)"))
    for prototype, gates, meaning in shown_overloads(browser, type_names(browser)):
        overload = overloads.pop(prototype)
        expect((prototype, conditions(gates)), (prototype, conditions([overload["requires"]])))
        assert (overload["summary"] or "") in summaries_by_name.get(overload["name"], meaning["summary"])
        assert not overload["link"] or overload["link"] in meaning["links"], prototype
        instruction = overload["instruction"] or {}
        words = " ".join(meaning["sources"]).split()
        assert {instruction.get("op"), instruction.get("extended")} - {None} <= set(words), prototype
    expect(overloads, {})
    ids = browser.evaluate("[...document.querySelectorAll('[id]')].map((e) => e.id)")
    expect(len(ids), len(set(ids)))
    links = browser.evaluate("""[...document.querySelectorAll('[href^="#"]')].map((a) => a.hash.slice(1))""")
    expect(set(links) - set(ids), set())


def search_for(browser: Browser, text: str) -> list[str]:
    browser.evaluate("document.activeElement.blur()")
    browser.press("/")
    browser.call("Input.insertText", text=text)
    return shown_texts(browser, TITLES)


def is_in_view(browser: Browser, anchor: str) -> bool:
    """Whether the element's first link is what lies on top at its place."""
    browser.settle()
    return browser.evaluate(f"""(() => {{
        const link = {element(anchor)}.querySelector("a"), box = link.getBoundingClientRect();
        return document.elementFromPoint(box.left + 2, box.top + box.height / 2) === link; }})()""")


def keyboard(browser: Browser) -> None:
    browser.open(PAGE)
    everything = shown_texts(browser, TITLES)
    browser.press("Tab")
    expect(browser.evaluate("document.activeElement.text"), "Skip to the builtins")
    browser.press("Tab", *"sin")
    expect(shown_texts(browser, TITLES)[:4], ["sin", "sincos", "sinh", "sinpi"])
    expect(search_for(browser, "MAD24"), ["mad24"])
    expect(search_for(browser, "native_*2"), ["native_exp2", "native_log2"])
    assert "cross" in search_for(browser, "cross product")
    assert "sub_group_ballot" in search_for(browser, "cl_khr_subgroup_ballot")
    expect(search_for(browser, "((("), [])
    expect(search_for(browser, "convert_int4_sat_rte"), ["convert_<T><n><mode>"])
    expect(shown_texts(browser, "details[open] .names a"), ["convert_int4_sat_rte"])

    # Enter goes to the first result, and again follows its link, which ends the search.
    search_for(browser, "fract")
    browser.press("Enter", "Enter")
    expect((browser.evaluate("location.hash"), shown_texts(browser, TITLES)), ("#fract", everything))
    assert is_in_view(browser, "fract")

    browser.press("/", "Tab", "ArrowDown", "Tab", "Tab", "Enter", "Tab", "Tab", "Tab", " ", "Escape")
    assert shown_texts(browser, "#page-status")[0].endswith(" -cl-std=CL1.0 -cl-ext=-all")
    expect(browser.evaluate("document.activeElement.textContent"), "Extensions")
    assert "ctz" not in shown_texts(browser, TITLES)
    expect((search_for(browser, "ctz"), shown_texts(browser, ".missing h3 > a")), (["ctz"], ["ctz"]))


def contrast(foreground: str, background: str) -> float:
    def luminance(colour: str) -> float:
        channels = [int(value) / 255 for value in re.findall(r"\d+", colour)[:3]]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    return luminance(foreground) / luminance(background)


def screens(browser: Browser) -> None:
    browser.resize(360, 700)
    for anchor in ("max", "convert_int4_sat", "CLK_LOCAL_MEM_FENCE", "work_group_all"):
        browser.open(PAGE, f"?std=CL1.2#{anchor}")
        assert is_in_view(browser, anchor), anchor
    browser.open(PAGE)
    expect(browser.evaluate("""(() => {
        for (const list of document.querySelectorAll("details")) list.open = true;
        for (const article of document.querySelectorAll("article")) article.style.contentVisibility = "visible";
        return document.documentElement.scrollWidth - document.documentElement.clientWidth; })()"""), 0)

    # WCAG asks for a contrast of 4.5. In the dark, it is the text that is lighter.
    for scheme, power in (("light", -1), ("dark", 1)):
        browser.prefer(scheme)
        card, *inks = browser.evaluate(f"""[getComputedStyle({element('max')}).backgroundColor,
            ...[...{element('max')}.querySelectorAll("*")].map((e) => getComputedStyle(e).color)]""")
        assert min(contrast(ink, card) ** power for ink in inks) >= 4.5, scheme


def text_stays_text(browser: Browser) -> None:
    browser.open(PAGE, "?std=CL3.0#__proto__")
    overload = json.loads(query("--json", "hostile"))["overloads"][0]
    expect(shown_texts(browser, "#hostile .summary"), [overload["summary"]])
    assert overload["topic"] in shown_texts(browser, "h2") and overload["topic"] in shown_texts(browser, "nav a")
    expect(browser.evaluate("document.querySelector('#hostile dd a').href"), overload["link"])
    expect(shown_texts(browser, "#HOSTILE_SHIFT > code"), ["1 << 2 & 12"])
    expect(browser.evaluate("document.querySelectorAll('script, img, [onclick], [onerror]').length"), 1)
    expect(browser.evaluate("[...document.links].filter((a) => !/^(https?|file):$/.test(a.protocol)).length"), 0)
    assert is_in_view(browser, "__proto__")
    expect(search_for(browser, "onerror=alert"), ["hostile"])


with Browser() as tab:
    {check.__name__: check for check in (profiles, without_scripts, keyboard, screens, text_stays_text)}[CHECK](tab)
    expect(tab.reported("Runtime.exceptionThrown") + tab.reported("Log.entryAdded"), [])
    requests = {request["request"]["url"].split("?")[0] for request in tab.reported("Network.requestWillBeSent")}
    assert len(requests) == 1 and requests.pop().startswith("file:"), requests
