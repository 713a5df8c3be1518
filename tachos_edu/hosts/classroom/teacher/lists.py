"""A class list, pasted or opened. Nothing is stored until its preview is accepted."""

from collections.abc import Callable
from functools import partial

from tachos_edu.core.errors import TachosError
from tachos_edu.hosts.classroom.teacher.screen import Desk, TeacherScreen, help_text, section
from tachos_edu.i18n.messages import Message
from tachos_edu.render.controls import button, file_button, notice, submit, text_field
from tachos_edu.render.scene import Child, Node, entry, h, tap
from tachos_edu.school.roll import LONGEST_NAME, MOST_IN_CLASS
from tachos_edu.school.roster import MAX_BYTES, Roster, read_roster
from tachos_edu.school.roster.vocabulary import plain_name
from tachos_edu.screens.screen import read_upload


class ListReader(TeacherScreen):
    def __init__(self, desk: Desk, *, new_class: bool) -> None:
        super().__init__(desk)
        self.new_class = new_class
        self.name = self.pasted = ""
        self.reading = False
        self.roster: Roster | None = None
        self.refusal: Message | None = None
        self.left_out: set[int] = set()

    def name_class(self, name: str) -> None:
        self.name = name

    def paste(self, text: str) -> None:
        self.pasted = text if len(text) < 100_000 else ""
        self._read(text, "")

    def open_list(self, upload: str) -> None:
        name, data = read_upload(upload, MAX_BYTES)
        self._read(data, name)

    def _read(self, data: bytes | str, name: str) -> None:
        self.reading, self.refusal = True, None
        self.room.later(partial(read_roster, data, name), self._was_read)

    def _was_read(self, result: Callable[[], Roster]) -> None:
        self.reading, self.left_out = False, set()
        try:
            roster = result()
        except TachosError as error:
            self.refusal = error.reason
            return
        if len(roster.names) > MOST_IN_CLASS:
            self.refusal = Message("class.roll.many_pupils", limit=MOST_IN_CLASS)
            return
        self.roster = roster
        # The same list opened again, with a newcomer in it, must not double the class.
        known = [] if self.new_class else list(map(plain_name, self.roll.names(self.class_id)))
        for place, name in enumerate(roster.names):
            if plain_name(name) in known:
                known.remove(plain_name(name))
                self.left_out.add(place)
        if self.left_out:
            roster.notes.append(Message("class.list.known", count=len(self.left_out)))

    def toggle_name(self, place: int) -> None:
        self.left_out ^= {place}

    def read_again(self) -> None:
        self.roster = None

    def _kept(self) -> list[str]:
        names = self.roster.names if self.roster else []
        return [name for place, name in enumerate(names) if place not in self.left_out]

    def keep_list(self) -> None:
        if self.new_class:
            self.roll.add_class(self.name.strip() or self.t("class.list.my_class"), self._kept())
        else:
            self.roll.add_pupils(self.class_id, self._kept())
        self.roster, self.name, self.pasted = None, "", ""
        self.room.changed()
        self.back()

    def _asking(self) -> list[Child]:
        t, idle = self.t, not self.reading
        names = h(
            "textarea.field",
            rows=7,
            data_list=True,
            value=self.pasted,
            placeholder=t("class.list.example"),
            aria_label=t("class.list.paste"),
        )
        ways = h(
            "div.row",
            submit(t("class.list.preview"), "look"),
            bool(self.class_id) and self.back_button(),
        )
        opening = file_button(t("class.list.open"), entry(self.open_list), MAX_BYTES)
        return [
            h("div.row", idle and opening, help_text(t("class.list.formats"))),
            h("p.caption", t("class.list.paste")),
            h("form.class-stack", names, ways, on=entry(self.paste) if idle else None),
            self.reading and notice(t("class.list.reading")),
            self.refusal is not None and notice(t(self.refusal), "think"),
        ]

    def _preview(self, roster: Roster) -> list[Child]:
        t, count = self.t, len(self._kept())
        names = (
            h(
                "button.btn.class-name.class-tick",
                h("span.name", name),
                on=tap(self.toggle_name, place),
                role="checkbox",
                aria_checked=place not in self.left_out,
            )
            for place, name in enumerate(roster.names)
        )
        keep = tap(self.keep_list) if count else None
        label = t("class.list.keep", count=count)
        return [
            notice(t("class.list.check", count=len(roster.names))),
            h("ul.class-notes", (h("li", t(note)) for note in roster.notes)),
            h("div.class-names", names),
            h(
                "div.row.class-sticky",
                button(label, keep, icon="check", kind="primary", data_focus=True),
                button(t("class.list.again"), tap(self.read_again), icon="back"),
            ),
        ]

    def scene(self) -> Node:
        t, label = self.t, self.t("class.list.class_name")
        field = text_field(
            label,
            self.name,
            entry(self.name_class),
            placeholder=t("class.list.my_class"),
            maxlength=LONGEST_NAME,
        )
        return section(
            t("class.list.new" if self.new_class else "class.list.add"),
            help_text(t("class.list.private")),
            self.new_class and h("label", h("span.caption", label), field),
            self._preview(self.roster) if self.roster else self._asking(),
            kind="class-narrow",
        )
