"""One seat's view of a position, where a move can be put together, hinted at and refused."""

from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from typing import Any

from tachos_edu.coach.hints import Hint, hint_ladder
from tachos_edu.core.errors import IllegalMove
from tachos_edu.core.game import Move, View
from tachos_edu.core.kit import kit_of
from tachos_edu.core.step import Step
from tachos_edu.i18n.messages import Message
from tachos_edu.match import Seat
from tachos_edu.render.board_context import BoardContext, Spot
from tachos_edu.render.controls import button
from tachos_edu.render.scene import Node, Tap, tap
from tachos_edu.screens.picker import Picker
from tachos_edu.screens.screen import Device, Screen
from tachos_edu.screens.stepper import Stepper
from tachos_edu.screens.sums import Sums
from tachos_edu.screens.telling import result_steps


class Board(Screen):
    """`play` is given each whole move, and raises IllegalMove to refuse it."""

    def __init__(
        self,
        device: Device,
        seats: Sequence[Seat],
        play: Callable[[Move], None] = lambda move: None,
        hints: Callable[[View], Sequence[Hint]] = hint_ladder,
    ) -> None:
        super().__init__(device)
        self.seats, self._play, self._hints = seats, play, hints
        # What is being explained beside the board.
        self.panel: Stepper | None = None

    def show(self, view: View, last: Move | None = None, *, playable: bool = False) -> None:
        """A new position, with nothing picked."""
        self.view, self.playable = view, playable and not view.is_over
        self.picker: Picker[Any, Any] = kit_of(view).picker(view, last)
        self.values: Mapping[Move, int] = {}
        self.lit: Sequence[Spot] = ()
        self.pointer: Spot | None = None
        self.rung = 0
        self._ladder: Sequence[Hint] = ()
        # A refusal or a hint is waiting to be read.
        self.waiting = False
        self.drawn: Collection[Hashable] = ()
        # None on a helping board. A whole move waits for the child's answers.
        self.sums: Sums | None = None
        self._whole: Move | None = None
        if self.panel and self.panel.tone in ("think", "hint"):
            self.panel = None

    def explain(self, steps: Iterable[Step], title: str = "", tone: str = "plain") -> None:
        self.panel = Stepper(self.device, steps, title, tone)

    def explain_move(self, view: View, move: Move) -> None:
        """`view` is of the position before it, and may hide more than the board's."""
        from tachos_edu.explain import explain_move

        title = self.t("table.move_of", name=self.seats[view.turn].label)
        self.explain(explain_move(view, move), title)

    def explain_result(self) -> None:
        self.explain(result_steps(self.view, self.seats, self.t), self.t("table.result"))

    def touch(self, spot: Spot) -> None:
        self._whole = self.picker.touch(spot)
        self.go_on()

    def go_on(self) -> None:
        """Ask the next sum or, when none is left, make the move."""
        self.waiting = False
        if self.panel and self.panel.tone == "think":
            self.panel = None
        view, picker, move, own = self.view, self.picker, self._whole, kit_of(self.view).sums
        if self.sums and own:
            self.sums.ask(own.while_picking(picker) if move is None else own.before(view, move))
            if self.sums.asked:
                return
            if move is not None and (claim := own.claimed(view, move)):
                self.sums.claim(*claim)
        if move is None:
            return
        self._whole = None
        try:
            self._play(move)
            if picker.then is not None and self.playable:
                self._play(picker.then)
        except IllegalMove as error:
            from tachos_edu.explain import explain_refusal

            self.explain(explain_refusal(self.view, move, error), self.t("board.think"), "think")
            self.waiting = True

    def light(self, move: Move, parts: int | None = None) -> None:
        """Light up a move's first pieces, or all its taps."""
        self.picker, self._whole = kit_of(self.view).picker(self.view, move), None
        if self.sums:
            self.sums.ask([])
        pieces = self.picker.spots_of(move)
        whole = parts is None or parts >= len(pieces)
        self.lit = self.picker.route(move) if whole else pieces[:parts]

    def hint(self) -> None:
        if self.sums:
            self.sums.aided, self.sums.miss = True, None
        self._ladder = self._ladder or self._hints(self.view)
        self.rung = min(self.rung + 1, len(self._ladder))
        hint = self._ladder[self.rung - 1]
        if hint.move is not None and (hint.shown or self.rung == len(self._ladder)):
            self.light(hint.move, None if self.rung == len(self._ladder) else hint.shown)
        title = self.t("board.hint_of", number=self.rung, total=len(self._ladder))
        self.explain([hint.step], title, "hint")
        self.waiting = True

    def hint_button(self) -> Node:
        on = tap(self.hint) if self.playable else None
        return button(self.t("board.hint"), on, icon="hint", key="hint")

    @property
    def shown_panel(self) -> Stepper | None:
        return (self.sums.miss if self.sums else None) or self.panel

    def prompt(self) -> Message:
        return self.sums.asked.prompt if self.sums and self.sums.asked else self.picker.prompt()

    def context(self) -> BoardContext:
        picker, sums = self.picker, self.sums
        live = {*picker.pieces(), *picker.buttons()} if self.playable else set()
        # Another seat's picker is only watched: a tap must not change it.
        if picker.view is self.view:
            live.update(picker.viewpoints())

        def tap_for(spot: Spot) -> Tap | None:
            return tap(self.touch, spot) if spot in live else None

        verdicts = picker.verdicts(self.values) if self.values else {}
        return BoardContext(
            self.t,
            self.seats,
            tap_for,
            picker.picked,
            self.lit,
            verdicts,
            self.pointer,
            picker.draft(),
            helping=sums is None or sums.are_given,
            asking=sums.scene() if sums and sums.asked else None,
            drawn=self.drawn,
        )

    def scene(self) -> Node:
        return kit_of(self.view).board.board(self.view, self.context())
