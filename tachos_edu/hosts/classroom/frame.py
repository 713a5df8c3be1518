"""The bar at the top of every class page, and small parts that its screens share."""

from urllib.parse import urlencode

from tachos_edu.i18n import Words, languages
from tachos_edu.render.controls import big_button, button, prompt
from tachos_edu.render.scene import Attribute, Child, Node, Tap, h
from tachos_edu.school.games import Listed
from tachos_edu.school.roll import Pupil

_LANGUAGES = {lang: Words(lang)("language.name") for lang in languages()}


def frame(
    t: Words, title: str, body: Child, left: Child = None, right: Child = None, **query: str
) -> Node:
    """`query` is what the address must keep when the language changes."""
    others = (
        h(
            "a.btn.class-language",
            h("span.long", name),
            h("span.short", lang.upper(), aria_hidden=True),
            href=f"?{urlencode({'lang': lang, **query})}",
            lang=lang,
            aria_label=name,
        )
        for lang, name in _LANGUAGES.items()
        if lang != t.lang
    )
    bar = h("div.class-bar", h("div.row", left), h("h1", title), h("div.row", right, others))
    return h("div.class-frame", bar, h("div.class-body", body))


def view(name: str, scene: Child) -> Node:
    """A screen that starts afresh, scrolled to its top, when `name` changes."""
    return h("div", scene, key=name, data_view=name)


def sign_card(sign: Node, *content: Child, key: str) -> Node:
    """One thing to say to a child, under a large picture."""
    return h("div.class-card.card", h("span.class-sign", sign), content, key=key)


def are_you(t: Words, pupil: Pupil, yes: Tap, no: Tap) -> Node:
    return sign_card(
        avatar(pupil),
        prompt(t("class.desk.are_you", name=pupil.name), t),
        big_button(t("class.desk.stay"), yes, "check"),
        button(t("class.desk.leave"), no, icon="close"),
        key="are-you",
    )


def avatar(pupil: Pupil) -> Node:
    return h(f"span.avatar.ink-{pupil.id % 6}", pupil.name[:1].upper(), aria_hidden=True)


def nameplate(pupil: Pupil) -> Node:
    return h("span.nameplate", avatar(pupil), h("span.name", pupil.name))


def line_button(face: Node, title: str, detail: str, on: Tap, **more: Attribute) -> Node:
    words = h("span.class-words", h("span", title), detail and h("small", detail))
    return h("button.btn.class-line", face, words, on=on, key=on.target, **more)


def players_text(listed: Listed, t: Words, but: int | None = None) -> str:
    seats = zip(listed.seats, listed.pupils, strict=True)
    names = tuple(seat.label for seat, pupil in seats if but is None or pupil != but)
    return t("class.names", names=names)
