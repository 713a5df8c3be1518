"""Files and codes from home, given by the teacher for anyone or by a pupil for themselves."""

from dataclasses import dataclass

from tachos_edu.core.errors import TachosError, quoted
from tachos_edu.hosts.classroom.room import Room
from tachos_edu.hosts.classroom.teacher.screen import select
from tachos_edu.i18n.messages import Message
from tachos_edu.render.controls import button, file_button, notice, submit, text_field
from tachos_edu.render.scene import Child, Node, entry, h, tap
from tachos_edu.school.hand_ins import HandIns, Receipt
from tachos_edu.school.slips import LARGEST, HandBack, hand_backs_in
from tachos_edu.screens.screen import Device, Screen, uploads

# At one go, so that the pupils' taps do not wait long.
MOST_AT_ONCE = 100
# A teacher may paste a whole conversation.
_LONGEST_PASTED = 200_000
_TOO_LARGE = Message("homework.code.too_large", limit=LARGEST // 1000)


@dataclass
class Delivery:
    """One file or code, and what became of it. A `HandBack` waits to be told whose it is."""

    label: str
    outcome: Receipt | Message | HandBack
    chosen: int | None = None


class TakingIn(Screen):
    def __init__(self, device: Device, room: Room, class_id: int, pupil: int | None = None) -> None:
        super().__init__(device)
        self.room, self.class_id, self.pupil = room, class_id, pupil
        self.hand_ins = HandIns(room.school)
        self.given: list[Delivery] = []
        # A new number empties the field.
        self._times = 0

    @property
    def _longest(self) -> int:
        return LARGEST if self.pupil else _LONGEST_PASTED

    def _take(self, back: HandBack, giver: int | None) -> Receipt | Message | HandBack:
        try:
            self.hand_ins.task_of(back, self.class_id)
            if not (giver or self.hand_ins.owner(back)):
                return back
            receipt = self.hand_ins.take(back, self.class_id, giver)
        except TachosError as error:
            return error.reason
        self.room.changed([receipt.pupil])
        return receipt

    def _take_all(self, found: list[tuple[str, HandBack | Message]]) -> None:
        if len(found) > (most := 1 if self.pupil else MOST_AT_ONCE):
            raise TachosError("homework.take.too_many", count=most)
        waiting = [each for each in self.given if isinstance(each.outcome, HandBack)]
        self.given = [
            Delivery(label, read if isinstance(read, Message) else self._take(read, self.pupil))
            for label, read in found
        ] + waiting
        self._times += 1

    def take_files(self, value: str) -> None:
        self._take_all(
            [
                (quoted(name), read)
                for name, size, data in uploads(value)
                for read in (
                    [_TOO_LARGE] if max(size, len(data)) > LARGEST else hand_backs_in(data)
                )
            ]
        )

    def take_codes(self, text: str) -> None:
        if len(text) > self._longest:
            raise TachosError("homework.code.too_large", limit=self._longest // 1000)
        found = enumerate(hand_backs_in(text), 1) if text.strip() else ()
        self._take_all([(self.t("homework.take.code", number=n), read) for n, read in found])

    def choose_whose(self, pupil: str, place: int) -> None:
        ids = self.room.school.roll.pupil_names(self.class_id)
        self.given[place].chosen = next((each for each in ids if str(each) == pupil), None)

    def confirm_whose(self, place: int) -> None:
        given = self.given[place]
        if isinstance(given.outcome, HandBack):
            given.outcome = self._take(given.outcome, given.chosen)

    def pass_over(self, place: int) -> None:
        del self.given[place]

    def _whose(self, place: int, back: HandBack, names: dict[int, str]) -> Node:
        t, given = self.t, self.given[place]
        ask = t("homework.take.whose", label=given.label, count=len(back.attempts))
        options = {0: t("homework.take.choose"), **names}
        confirm = tap(self.confirm_whose, place) if given.chosen else None
        ways = h(
            "div.homework-form",
            select(ask, options, given.chosen or 0, entry(self.choose_whose, place)),
            button(t("homework.take.confirm"), confirm, icon="check"),
            button(t("class.cancel"), tap(self.pass_over, place), icon="close", quiet=True),
        )
        key = f"whose-{self._times}-{place}-{back.copy}"
        return h("div.class-stack.card.think", h("p", ask, data_speak=True), ways, key=key)

    def _receipt(self, receipt: Receipt, names: dict[int, str]) -> Node:
        t, (task, pupil, added, is_new, headway) = self.t, receipt
        state = "late" if headway.is_late(task) else "finished" if headway.finished else "begun"
        news = "nothing_new" if not is_new else "added" if added else "steps"
        text = t(
            "homework.take.receipt",
            name=names.get(pupil, ""),
            title=task.activity.title,
            news=t(f"homework.take.{news}", count=added),
            state=t(f"homework.take.{state}"),
        )
        return notice(text, "good" if is_new else "plain")

    def _outcome(self, place: int, names: dict[int, str]) -> Child:
        given = self.given[place]
        match given.outcome:
            case Receipt() as receipt:
                return self._receipt(receipt, names)
            case HandBack() as back:
                return self._whose(place, back, names)
            case reason:
                text = self.t("homework.take.refused", label=given.label, why=reason)
                return notice(self.t(reason) if self.pupil else text, "think")

    def scene(self) -> Node:
        t, label, many = self.t, self.t("homework.take.paste"), not self.pupil
        names = self.room.school.roll.pupil_names(self.class_id) if self.given else {}
        files = t("homework.take.files" if many else "homework.take.file")
        field = text_field(
            label, "", None, placeholder=label, maxlength=self._longest + 1, key=self._times
        )
        paste = field, submit(t("homework.take.take"), "check", "")
        return h(
            "div.class-stack",
            h("div.row", file_button(files, entry(self.take_files), LARGEST, many=many)),
            h("form.homework-form", paste, on=entry(self.take_codes)),
            (self._outcome(place, names) for place in range(len(self.given))),
        )
