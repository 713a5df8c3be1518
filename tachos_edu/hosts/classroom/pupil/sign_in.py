"""The way in: the class's code, then one's name."""

from tachos_edu.hosts.classroom.frame import are_you, frame, nameplate, sign_card
from tachos_edu.hosts.classroom.pupil.device import PupilDevice
from tachos_edu.hosts.classroom.pupil.signed_in import SignedIn
from tachos_edu.hosts.classroom.room import Room, Visit
from tachos_edu.i18n.messages import Message
from tachos_edu.render.controls import button, notice, prompt, submit, text_field
from tachos_edu.render.icons import icon
from tachos_edu.render.scene import Child, Node, entry, h, tap
from tachos_edu.school.roll import CODE_DIGITS, Pupil, SchoolClass
from tachos_edu.screens.screen import Screen


class SignIn(Screen):
    """Asks the database at each scene who this browser is, so a freed name is gone at once."""

    device: PupilDevice

    def __init__(self, room: Room, visit: Visit, lang: str, scanned: str = "") -> None:
        super().__init__(PupilDevice(lang, room.school))
        self.room, self.visit, self.roll = room, visit, room.school.roll
        self.inside: SignedIn | None = None
        # A code that was right when it was given.
        self.code = ""
        self.refusal: Message | None = None
        # Whoever scans the code has just arrived, and may not be who last used this tablet.
        self.arriving = bool(scanned)
        # Who this browser was, while it is asked whether it still is.
        self.doubted: Pupil | None = None
        self.full = False
        if scanned:
            self.enter_code(scanned)

    def enter_code(self, text: str) -> None:
        room, visit = self.room, self.visit
        limits = ((room.codes_by_device, visit.device), (room.codes_by_address, visit.address))
        if seconds := max(guesses.wait(who) for guesses, who in limits):
            self.refusal = Message("class.wait", count=seconds)
        elif found := self.roll.with_code(text):
            self.code, self.refusal = found.code, None
        else:
            self.refusal = Message("class.door.wrong_code")
            for guesses, who in limits if text.strip() else ():
                guesses.wrong(who)

    def other_code(self) -> None:
        self.code = ""

    def claim(self, pupil: int) -> None:
        if self.room.has_room(pupil):
            self.roll.claim(pupil, self.visit.device, self.code)
            self.arriving = False
            self.room.lobby_changed()

    def it_is_me(self) -> None:
        if pupil := self.doubted:
            self.code = self.code or pupil.joined_with
            self.claim(pupil.id)

    def it_is_not_me(self) -> None:
        if pupil := self.doubted:
            self.room.free([pupil.id])
            self.code = self.code or pupil.joined_with

    def close(self) -> None:
        if self.inside:
            self.inside.leave_table()
        self.room.depart(self.visit)

    def _seat(self, pupil: Pupil | None) -> None:
        visit = self.visit
        if visit.pupil == (pupil.id if pupil else None):
            return
        if self.inside:
            self.inside.leave_table()
            # Back to the list of names, unless the code has changed since.
            self.code = self.code or self.inside.pupil.joined_with
        self.inside = SignedIn(self.device, self.room, visit, pupil) if pupil else None
        visit.pupil, visit.in_lobby, visit.waiting_since = None, True, None
        self.room.lobby_changed()
        if pupil:
            visit.pupil = self.device.pupil = pupil.id
            if self.device.now() - pupil.seen_at > 60:
                self.room.note_seen([pupil.id])

    def catch_up(self) -> None:
        pupil = self.roll.last_holder(self.visit.device)
        chosen = self.roll.with_code(self.code) if self.code else None
        # A shared tablet that scans another class's code is in other hands.
        if pupil and chosen and chosen.id != pupil.class_id:
            pupil = None
        self.full = not self.room.has_room(pupil.id if pupil else None)
        unsure = pupil is not None and (self.arriving or not self.roll.is_held(pupil))
        self.doubted = pupil if unsure else None
        self._seat(None if self.full or unsure else pupil)
        self.room.drawn(self.visit)
        if self.inside and pupil:
            self.code, self.inside.pupil = "", pupil
            self.inside.catch_up()

    def scene(self) -> Node:
        t = self.t
        if self.inside:
            return self.inside.scene()
        if self.full:
            return frame(t, t("class.title"), self._full())
        if self.doubted:
            asking = are_you(t, self.doubted, tap(self.it_is_me), tap(self.it_is_not_me))
            return frame(t, t("class.title"), asking, code=self.code)
        if chosen := self.roll.with_code(self.code) if self.code else None:
            return frame(t, chosen.name, self._names(chosen), code=chosen.code)
        return frame(t, t("class.title"), self._ask_code())

    def _full(self) -> Node:
        t = self.t
        why = h("p", t("class.door.full_why", limit=self.room.most_pupils))
        return sign_card(icon("people"), prompt(t("class.door.full"), t), why, key="full")

    def _ask_code(self) -> Node:
        t = self.t
        field = text_field(
            t("class.code"),
            "",
            None,
            inputmode="numeric",
            maxlength=2 * CODE_DIGITS,
            placeholder="·" * CODE_DIGITS,
            data_focus=True,
        )
        return h(
            "form.class-card.class-code.card",
            prompt(t("class.door.ask_code"), t),
            field,
            self.refusal is not None and notice(t(self.refusal), "think"),
            submit(t("class.door.enter"), "next", "primary.big"),
            on=entry(self.enter_code),
        )

    def _name(self, pupil: Pupil) -> Child:
        held = self.roll.is_held(pupil)
        return h(
            "button.btn.class-name",
            nameplate(pupil),
            held and [icon("check"), h("span.unseen", self.t("class.door.inside"))],
            on=None if held else tap(self.claim, pupil.id),
            aria_disabled=held or None,
            data_focus=not held,
            key=f"pupil-{pupil.id}",
        )

    def _names(self, chosen: SchoolClass) -> Node:
        t = self.t
        return h(
            "div.class-stack",
            prompt(t("class.door.tap_name"), t),
            h("div.class-names", map(self._name, self.roll.pupils(chosen.id))),
            h(
                "div.row",
                button(t("class.door.other_code"), tap(self.other_code), icon="back"),
                h("p.caption", t("class.door.taken_help")),
            ),
            key="names",
        )
