"""Who does the sums at a table: the child, or the board."""

from collections.abc import Callable, Sequence
from typing import Literal

from tachos_edu.render.controls import switch
from tachos_edu.render.scene import Child, tap
from tachos_edu.screens.board import Board
from tachos_edu.screens.credit import Credit
from tachos_edu.screens.learners import GUEST
from tachos_edu.screens.screen import Device
from tachos_edu.screens.sums import Sums

# Who does them until they ask the board to.
Adders = Literal["everyone", "named children", "nobody"]


def adds(adders: Adders, device: Device, child: str | None) -> bool:
    """In a class every child has a name."""
    named = child not in (None, GUEST) or not device.shared
    return adders == "everyone" or (adders == "named children" and named)


class Adding:
    """`on_scored` hears that less is left to work out of the final scores."""

    def __init__(
        self,
        board: Board,
        credit: Credit,
        people: Sequence[int],
        adders: Adders,
        on_scored: Callable[[], None],
    ) -> None:
        self.board, self.credit, self.people, self.adders = board, credit, people, adders
        self.match, self.notes, self.on_scored = credit.match, credit.notes, on_scored
        # A person who is working out their final score.
        self.scoring: int | None = None

    @property
    def place(self) -> int | None:
        """The person whose sums are wanted now."""
        return self.match.state.turn if self.board.playable else self.scoring

    @property
    def starts_scoring(self) -> bool:
        return self.scoring is not None and not self.notes.get(f"given.{self.scoring}")

    def _does_them(self, place: int) -> bool:
        if (chosen := self.notes.get(f"sums.{place}")) is not None:
            return bool(chosen)
        return adds(self.adders, self.board.device, self.credit.child(place))

    def _final_sums(self, place: int) -> list[str]:
        """What a person who has played here has yet to work out of their score."""
        state, own, given = self.match.state, self.match.kit.sums, self.notes.get(f"given.{place}")
        if not (state.is_over and own) or given is None or not self._does_them(place):
            return []
        return own.at_the_end(state.view(place), place)[given:]

    def follow(self) -> None:
        """Leave the sums of the board's position to the child, or take them back."""
        self.scoring = next(filter(self._final_sums, self.people), None)
        board, place = self.board, self.place
        board.sums = None
        if place is not None and self.match.kit.sums and self._does_them(place):
            then = board.go_on if board.playable else self._gave
            board.sums = Sums(board.device, self.credit.child(place), then)
            board.sums.aided = self.notes.get("helped_at") == len(self.match.moves)
            board.sums.ask(self._final_sums(place))

    def moving(self) -> None:
        self.notes.set({f"given.{self.place}": 0})

    def helped(self) -> None:
        """Whatever is answered in this position is no longer the child's own work."""
        self.notes.set({"helped_at": len(self.match.moves)})

    def _gave(self) -> None:
        given = f"given.{self.scoring}"
        self.notes.set({given: (self.notes.get(given) or 0) + 1})
        self.on_scored()

    def toggle_help(self) -> None:
        board = self.board
        if board.sums is None and board.picker.picked:
            self.helped()
        self.notes.set({f"sums.{self.place}": int(board.sums is None)})
        if board.playable:
            self.follow()
            board.go_on()
        else:
            self.on_scored()

    def switch(self) -> Child:
        if not (self.people and self.match.kit.sums):
            return None
        place, on = self.people[0], None
        if self.place is not None:
            place, on = self.place, tap(self.toggle_help)
        return switch(self.board.t("table.helping"), not self._does_them(place), on)
