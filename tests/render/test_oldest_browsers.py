"""No script or style needs a newer browser than the docs name."""

import pytest

from tachos_edu.i18n import Words, languages
from tools.oldest_browsers import PAGES, SITE, complaints, newer_features

# A file, what it holds, and the end of the complaint.
TOO_NEW = [
    ("a.js", "let a; a ??= 1;", "syntax after ES2020: Unexpected token (1:11)"),
    ("b.js", "[1].at(-1);", "Array.at"),
    ("c.js", "Object.hasOwn({}, 'a');", "Object.hasOwn"),
    ("d.js", "structuredClone(1);", "api.structuredClone"),
    ("e.js", "addEventListener('a', alert, { signal: null });", "options_signal_parameter"),
    ("f.js", "/(?<=a)b/;", "lookbehind_assertion"),
    ("g.js", "document.body.inert = true;", "HTMLElement.inert"),
    ("gate.js", "var a = () => 1;", "syntax after ES5: Unexpected token (1:9)"),
    ("hosts/site/a.js", "let a; a ??= [1].at(0); a.toSorted();", "Array.toSorted"),
    ("a.css", "a { inset: 0; }", "properties.inset"),
    ("b.css", "a :is(b, i) { top: 0; }", "selectors.is"),
    ("c.css", "a:not(.b, .c) { top: 0; }", "not.selector_list"),
    ("d.css", "a { color: color-mix(in srgb, red, blue); }", "color-mix"),
    ("e.css", "a { & b { top: 0; } }", "nesting"),
    ("f.css", "@supports (top: 0) { a { --high: 100dvh; } }", "units_dynamic"),
    ("g.css", "a { grid-template-columns: subgrid; }", "subgrid"),
    ("h.css", "@container other (min-width: 1em) { a { top: 0; } }", "at-rules.container"),
    ("a.py", 'h("i", style=f"top:0;aspect-ratio:{wide}")', "aspect-ratio"),
    ("b.py", 'h("dialog.card")', "elements.dialog"),
]


@pytest.mark.publishing
def test_the_package_keeps_to_them():
    assert complaints(newer_features()) == []


@pytest.mark.publishing
def test_what_is_too_new_is_found(tmp_path):
    (tmp_path / "hosts/site").mkdir(parents=True)
    for name, text, _ in TOO_NEW:
        (tmp_path / name).write_text(text)
    said = complaints(newer_features(tmp_path))
    for name, _, end in TOO_NEW:
        assert any(line.startswith(f"{name}: ") and line.endswith(end) for line in said), said


@pytest.mark.parametrize("lang", languages())
def test_an_older_browser_is_told_the_same_versions(lang):
    for key, oldest in (("serve.page.too_old", PAGES), ("site.page.old_browser", SITE)):
        for browser, version in oldest["browsers"].items():
            assert f"{browser.title()} {version}" in Words(lang)(key)
