"""Uses the reference page of the built-in library as a reader would: reference_use.py PAGE."""

import re
import sys

from browser import Browser, expect
from read_reference import shown_texts

PAGE = sys.argv[1]
TITLES = "article h3 > a"

# What is typed, and a pattern for the name that must come first.
SEARCHES = {
    "sin(": "sin", "MAD24": "mad24", "CLK_ADDRESS_CLAMP": "CLK_ADDRESS_CLAMP", "native_*2": "native_exp2",
    "float4": "float4", "convert": "convert_<T><n><mode>", "vstore_half4_rtz": "vstore_half4_rtz",
    "__syncthreads": "barrier", "lerp": "mix", "inversesqrt": "rsqrt", "threadIdx": "get_local_id",
    "blockIdx": "get_group_id", "atomicAdd": "atomic_(fetch_)?add", "atomicCAS": "atomic_cmpxchg|atomic_compare_.*",
    "__popc": "popcount", "__shfl_xor_sync": "sub_group_shuffle_xor", "texelFetch": "read_image.*", "sqrtf": "sqrt",
    "sine": "sin", "cosine": "cos", "arctangent": "atan", "hyperbolic tangent": "tanh", "square root": "sqrt",
    "reciprocal square root": "rsqrt", "cube root": "cbrt", "absolute value": "f?abs", "natural logarithm": "log",
    "exponential": "exp", "power": "pow", "round down": "floor", "round up": "ceil", "fractional part": "fract",
    "modulo": "fmod", "fused multiply-add": "fma", "error function": "erf", "linear interpolation": "mix",
    "minimum": "f?min", "count leading zeros": "clz", "count trailing zeroes": "ctz", "population count": "popcount",
    "number of set bits": "popcount", "rotate left": "rotate", "reverse bits": "bit_reverse",
    "saturating add": "add_sat", "dot product": "dot", "cross product": "cross",
    "unit vector": "normalize", "euclidean distance": "distance", "vector magnitude": "length",
    "prefix sum": "(work|sub)_group_scan_..clusive_add", "warp size": "get_(max_)?sub_group_size",
    "global thread index": "get_global_id", "compare and swap": "atomic_c.*",
    "memory barrier": ".*fence", "synchronize threads": "(work_group_)?barrier", "image width": "get_image_width",
    "mipmap": "read_image.*|get_image_num_mip_levels", "sample a texture": "read_imagef",
    "write a pixel": "write_image.*", "bit cast": "as_<T><n>", "convert float to int": "convert_.*", "swizzle": "shuffle", "test for NaN": "isnan",
    "border color": "CLK_ADDRESS_CLAMP", "machine epsilon": "..._EPSILON",
    "double precision": "double|cl_khr_fp64", "print": "printf", "pi": "M_PI",
    "average": "r?hadd", "workgroup size": "get_local_size", "bilinear filtering": "CLK_FILTER_LINEAR",
    "wrap mode": "CLK_ADDRESS_REPEAT", "sign of a number": "sign", "smallest int": "INT_MIN", "x^y": "pow",
    "read_imgaef": "read_imagef", "get_globl_id": "get_global_id", "sqrrt": "sqrt", "popcoumt": "popcount",
    "nearest integer": "rint|round", "sync": "(work_group_)?barrier",
}


def titles(browser: Browser) -> list[str]:
    return shown_texts(browser, TITLES)


def search_for(browser: Browser, text: str) -> list[str]:
    browser.evaluate("document.activeElement.blur()")
    browser.press("/")
    browser.call("Input.insertText", text=text)
    return titles(browser)


def click(browser: Browser, selector: str) -> None:
    browser.evaluate(f"document.querySelector({selector!r}).click()")


def choose_language(browser: Browser, name: str) -> None:
    browser.evaluate(f"""Object.assign(document.getElementById("page-language"), {{value: {name!r}}})
        .dispatchEvent(new Event("change"))""")


def is_in_view(browser: Browser, selector: str) -> bool:
    """Whether the element is what lies on top at its place."""
    browser.settle()
    return browser.evaluate(f"""(() => {{
        const element = document.querySelector({selector!r}), box = element.getBoundingClientRect();
        return element.contains(document.elementFromPoint(box.left + 4, box.top + 4)); }})()""")


def state_of(browser: Browser) -> list[str]:
    """The address, the two controls that it sets, and the first entry."""
    return browser.evaluate(f"""[location.search + location.hash, document.getElementById("page-search").value,
        document.getElementById("page-language").value, document.querySelector({TITLES!r})?.text ?? ""]""")


def searches_find_the_usual_names(browser: Browser) -> None:
    missed = {}
    for text, wanted in SEARCHES.items():
        found = search_for(browser, text)
        if not (found and re.fullmatch(wanted, found[0])):
            missed[text] = found[:3]
    expect(missed, {})
    expect(search_for(browser, "((("), [])
    assert search_for(browser, "hyperbolic sine qwxz")[0].endswith("sinh")
    search_for(browser, "cosine")
    assert "cosine" in shown_texts(browser, "#cos mark")


def an_entry_answers_for_its_name(browser: Browser) -> None:
    browser.go("#convert_int4_sat_rte")
    expect((titles(browser), shown_texts(browser, "article li")),
           (["convert_int4_sat_rte"], ["int4 convert_int4_sat_rte(T4 x)"]))
    assert "int4" in shown_texts(browser, "article p")[0] and shown_texts(browser, ".legend dt") == ["T"]
    assert browser.evaluate("document.title").startswith("convert_int4_sat_rte ")
    expect(shown_texts(browser, "nav [aria-current]"), ["Explicit Conversions"])
    browser.go("#read_imagei")
    assert "image3d_t" in shown_texts(browser, "#read_imagei ul")[0]
    expect([gate for gate in shown_texts(browser, "q") if "__no_" in gate], [])
    browser.go("#MAD24")
    expect(titles(browser), ["mad24"])
    browser.go("?std=1.2#sin")
    expect((state_of(browser)[2:], shown_texts(browser, "#page-warning")), (["CL1.2", "sin"], [""]))
    browser.go("?std=CL9.9&ext=cl_none#nosuch")
    assert is_in_view(browser, "#page-warning")
    assert re.search(r"named nosuch.*CL9\.9, \+cl_none", shown_texts(browser, "#page-warning")[0])


def what_is_hidden_says_what_would_show_it(browser: Browser) -> None:
    browser.go("?std=CL1.2&ext=-all")
    expect(search_for(browser, "write_imagef image3d_t")[0], "write_imagef")
    hidden = shown_texts(browser, "#write_imagef .off li")
    assert "void write_imagef(write_only image3d_t image, int4 coord, float4 color)" in hidden
    assert "shown by -cl-ext=+cl_khr_3d_image_writes" in shown_texts(browser, "#write_imagef .remedy")
    assert "__IMAGE_SUPPORT__" in shown_texts(browser, "#write_imagef q")
    assert not any("not CL3.0" in gate for gate in shown_texts(browser, "#write_imagef q"))
    expect(search_for(browser, "cl_khr_subgroup_ballot")[0], "cl_khr_subgroup_ballot")
    expect(shown_texts(browser, "#cl_khr_subgroup_ballot em"), ["off in this profile"])
    assert "sub_group_ballot" in shown_texts(browser, "#cl_khr_subgroup_ballot .names a")
    click(browser, "#cl_khr_subgroup_ballot .remedy")
    expect((titles(browser)[0], shown_texts(browser, "#cl_khr_subgroup_ballot em")), ("cl_khr_subgroup_ballot", []))


def the_address_is_the_state(browser: Browser) -> None:
    browser.go("#rsqrt")
    states = [state_of(browser)]
    browser.press("/", *"mad24")
    states.append(state_of(browser))
    click(browser, TITLES)
    states.append(state_of(browser))
    choose_language(browser, "CL1.2")
    states.append(state_of(browser))
    expect(states, [["#rsqrt", "", "", "rsqrt"], ["?q=mad24", "mad24", "", "mad24"], ["#mad24", "", "", "mad24"],
                    ["?std=CL1.2#mad24", "", "CL1.2", "mad24"]])
    for step, index in [(-1, 2), (-1, 1), (0, 1), (-1, 0), (0, 0), (1, 1), (2, 3), (0, 3)]:
        browser.travel(step)
        expect(state_of(browser), states[index])
        assert is_in_view(browser, TITLES)

    # Back returns to the place in a chapter where a link was followed.
    browser.go("#topic-math-functions")
    browser.evaluate("document.getElementById('pow').scrollIntoView()")
    browser.settle()
    click(browser, "#pow h3 a")
    assert titles(browser) == ["pow"] and is_in_view(browser, TITLES)
    browser.travel(-1)
    assert len(titles(browser)) > 50 and is_in_view(browser, "#pow h3 a")


def the_keyboard_is_enough(browser: Browser) -> None:
    browser.open(PAGE)
    browser.press("Tab")
    expect(browser.evaluate("document.activeElement.text"), "Skip to the builtins")
    browser.evaluate("scrollTo(0, 900)")
    browser.press("Tab", "Tab", "Tab", "Tab", "/")
    expect(browser.evaluate("[scrollY, document.activeElement.id]"), [900, "page-search"])

    # Choose CL1.0 with no extension, then find one in the panel and tick it.
    browser.press("Tab", "ArrowDown", "Tab", "Tab", "Enter", "Tab", "Tab", "Tab", " ", "Tab", *"khr_fp16", "Tab", " ")
    assert shown_texts(browser, "#page-status")[0].endswith(" -cl-std=CL1.0 -cl-ext=-all,+cl_khr_fp16")
    expect(shown_texts(browser, "#page-flags label"), ["cl_khr_fp16"])
    browser.press("/", *"ctz", "Enter")
    expect((state_of(browser)[3], shown_texts(browser, ".missing h3 > a")), ("ctz", ["ctz"]))
    assert browser.evaluate("location.hash") == "#ctz" and is_in_view(browser, TITLES)
    browser.press("Tab")
    expect(browser.evaluate("document.activeElement.text"), "ctz")
    browser.press("/", "Tab", "Tab", "Tab", "Enter", "Tab", "Escape")
    expect(browser.evaluate("[document.activeElement.textContent, document.activeElement.parentElement.open]"),
           ["Extensions", False])


def a_phone_shows_results_after_browsing(browser: Browser) -> None:
    browser.resize(390, 700)
    browser.go("")
    click(browser, "nav summary")
    click(browser, "nav a[href='#topic-math-functions']")
    assert is_in_view(browser, "h2")
    browser.evaluate("scrollTo(0, 3000)")
    click(browser, "nav summary")
    assert search_for(browser, "mad24")[0] == "mad24" and is_in_view(browser, TITLES)
    browser.resize(320, 600)
    browser.open(PAGE, "?std=CL1.2#read_imagei")
    for anchor in ("read_imagei", "convert_int4_sat", "CLK_LOCAL_MEM_FENCE", "cl_khr_fp64", "atomic_fetch_add"):
        browser.evaluate(f"location.hash = {anchor!r}")
        assert is_in_view(browser, f"#{anchor} h3 a"), anchor
        expect(browser.evaluate("document.documentElement.scrollWidth - document.documentElement.clientWidth"), 0)


def contrast(foreground: str, background: str) -> float:
    def luminance(colour: str) -> float:
        channels = [int(value) / 255 for value in re.findall(r"\d+", colour)[:3]]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    return luminance(foreground) / luminance(background)


def text_stands_out_by_day_and_night(browser: Browser) -> None:
    """WCAG asks for a contrast of 4.5. In the dark, it is the text that is lighter."""
    browser.go("?std=CL1.2&ext=-all&q=max")
    for scheme, power in (("light", -1), ("dark", 1)):
        browser.prefer(scheme)
        grounds = browser.evaluate("""['#max', '#max ul', '#max mark']
            .map((selector) => getComputedStyle(document.querySelector(selector)).backgroundColor)""")
        inks = browser.evaluate("[...document.querySelectorAll('#max *')].map((e) => getComputedStyle(e).color)")
        assert min(contrast(ink, ground) ** power for ink in inks for ground in grounds) >= 4.5, scheme


with Browser() as tab:
    the_keyboard_is_enough(tab)
    tab.go("")
    searches_find_the_usual_names(tab)
    an_entry_answers_for_its_name(tab)
    what_is_hidden_says_what_would_show_it(tab)
    the_address_is_the_state(tab)
    a_phone_shows_results_after_browsing(tab)
    text_stands_out_by_day_and_night(tab)
    tab.expect_quiet()
