"""A turn played by a pointing hand, with no words, for a child who does not read yet."""

from collections.abc import Callable

from tachos_edu.core.game import Move
from tachos_edu.match import Seat
from tachos_edu.render.controls import button
from tachos_edu.render.scene import Node, h, tap
from tachos_edu.screens.animation import MoveAnimation
from tachos_edu.screens.board import Board
from tachos_edu.screens.pickers import picker_class
from tachos_edu.screens.screen import Device, Screen


def is_new_to(device: Device, slug: str) -> bool:
    return not device.read(f"seen.{slug}")


class Demonstration(Screen):
    def __init__(self, device: Device, slug: str, done: Callable[[], None]) -> None:
        super().__init__(device)
        self.state, self.notation = picker_class(slug).demonstration()
        self.board = Board(device, [Seat(0), Seat(1)])
        self.slug, self.done = slug, done
        self.again()

    def again(self) -> None:
        view = self.state.view(0)
        self.board.show(view)
        move = self.state.read_move(self.notation)
        self.acting: MoveAnimation | None = MoveAnimation(self.board, view, move, self._made)

    def _made(self, move: Move) -> None:
        self.board.show(self.state.play(move).view(0), move)
        self.acting = None

    def seen(self) -> None:
        self.device.write(f"seen.{self.slug}", "1")
        self.done()

    def scene(self) -> Node:
        t = self.t
        return h(
            "div.demonstration",
            h("p.unseen", t("board.demonstration")),
            h("div.main", self.board.scene(), inert=True),
            h(
                "div.row",
                button(t("board.watch_again"), tap(self.again), icon="again", quiet=True),
                button(t("setup.start"), tap(self.seen), icon="play", kind="primary.big"),
            ),
            self.acting is not None and self.acting.timer(),
            key="demonstration",
        )
