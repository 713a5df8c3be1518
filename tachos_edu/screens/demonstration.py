"""A turn played by a pointing hand, with no words, for a child who does not read yet."""

from collections.abc import Callable

from tachos_edu.core.game import AnyGame, Move, moves_of
from tachos_edu.core.kit import kit_named
from tachos_edu.match import Seat
from tachos_edu.render.controls import button, voice_button
from tachos_edu.render.scene import Node, h, tap
from tachos_edu.screens.animation import MoveAnimation
from tachos_edu.screens.board import Board
from tachos_edu.screens.screen import Device, Screen


def is_new_to(device: Device, slug: str) -> bool:
    return not device.read(f"seen.{slug}")


class Demonstration(Screen):
    """`done` follows its big button. `options`, if given, follows a small one beside it."""

    def __init__(
        self,
        device: Device,
        slug: str,
        done: Callable[[], None],
        options: Callable[[], None] | None = None,
    ) -> None:
        super().__init__(device)
        kit = kit_named(slug)
        opening: AnyGame = kit.new_game(kit.players.default, {}, 0)
        shown = kit.picker.demonstration or (opening, str(moves_of(opening)[0]))
        self.state, self.notation = shown
        self.board = Board(device, [Seat(0), Seat(1)])
        self.slug, self.done, self.options = slug, done, options
        self.again()

    def again(self) -> None:
        view = self.state.view(0)
        self.board.show(view)
        move = self.state.read_move(self.notation)
        self.animation: MoveAnimation | None = MoveAnimation(self.board, view, move, self._made)

    def _made(self, move: Move) -> None:
        self.board.show(self.state.play(move).view(0), move)
        self.animation = None

    def _leave(self, then: Callable[[], None]) -> None:
        self.device.write(f"seen.{self.slug}", "1")
        then()

    def seen(self) -> None:
        self._leave(self.done)

    def open_options(self) -> None:
        self._leave(self.options or self.done)

    def scene(self) -> Node:
        t, goal = self.t, kit_named(self.slug).goal(self.state.view(0))
        told = t("board.demonstration") if self.animation else t("board.demonstrated", goal=goal)
        return h(
            "div.demonstration",
            h("p.unseen", told, data_speak=True),
            h("div.main", self.board.scene(), inert=True),
            h(
                "div.row",
                voice_button(t),
                button(t("board.watch_again"), tap(self.again), icon="again", quiet=True),
                button(t("setup.start"), tap(self.seen), icon="play", kind="primary.big"),
                self.options is not None
                and button(t("setup.options"), tap(self.open_options), icon="people", quiet=True),
            ),
            self.animation is not None and self.animation.timer(),
            key="demonstration",
            data_view="demonstration",
        )
