"""What stands around a board: its frame, the clock, the hand-over screen and the finish."""

from collections.abc import Callable
from dataclasses import replace

from tachos_edu.core.game import Move, View
from tachos_edu.core.kit import AnyKit, kit_of
from tachos_edu.i18n import Words
from tachos_edu.match.clock import Clock
from tachos_edu.render import icons
from tachos_edu.render.board_context import VERDICTS, BoardContext, verdict_badge
from tachos_edu.render.controls import button, confetti, prompt
from tachos_edu.render.formula import spoken, tokens
from tachos_edu.render.scene import Child, Node, Tap, flags, h
from tachos_edu.render.still import outcome


def frame(
    top: Child, main: Child, side: Child, tools: Child, *unseen: Child, kind: str = ""
) -> Node:
    """A prompt above, the board, and beside it what is being explained and the buttons."""
    return h(
        "div.table",
        h("div.top", top),
        h("div.main", main),
        h("div.side", side),
        h("div.tools.row", tools),
        unseen,
        cls=kind,
        key="table",
        data_view=f"table {kind.partition(' ')[0]}",
    )


def countdown(clock: Clock, t: Words) -> Node:
    return h(
        "span.clock",
        role="timer",
        aria_label=t("table.clock" if clock.running else "table.clock_stopped"),
        data_countdown=round(clock.left * 1000),
        data_total=clock.seconds * 1000,
        data_running=clock.running,
    )


def ask_first(t: Words, question: str, yes: Node, no: Tap) -> Node:
    """Before something is thrown away. The focus is on keeping it."""
    keep = button(t("table.keep"), no, icon="back", kind="primary", data_focus=True)
    return h("div.menu.card", prompt(question, t), keep, yes, key="ask", data_view="ask")


def time_is_up(t: Words) -> Node:
    return h("div.hand-over.card.late", icons.icon("clock"), h("p", t("table.time_is_up")))


def hand_over(context: BoardContext, player: int, ready: Tap) -> Node:
    label = context.t("table.ready", name=context.name(player))
    return h(
        f"div.hand-over.card.{context.ink(player)}",
        context.avatar(player),
        h("span.backs", (h("i") for _ in range(7)), aria_hidden=True),
        h("p", context.t("table.no_peeking")),
        button(label, ready, icon="eye", kind="primary", data_focus=True, data_dwell=True),
    )


def move_line(
    context: BoardContext, kit: AnyKit, player: int, move: Move, on: Tap | None, newest: bool
) -> Node:
    t, summary = context.t, kit.board.summary(move)
    shown = summary if isinstance(summary, str) else t(summary)
    said = spoken(tokens(summary), t) if isinstance(summary, str) else shown
    label = t("table.did", name=context.name(player), move=said)
    return h(
        "button.btn.move",
        context.avatar(player),
        h("span", shown, data_say=label, data_speak=newest),
        icons.icon("look"),
        on=on,
        aria_label=t("table.explain", move=label),
    )


def legend(t: Words) -> Node:
    items = (
        h("span", verdict_badge(value), t(f"board.verdict.{word}"))
        for value, word in VERDICTS.items()
    )
    return h("p.legend", items, key="legend")


def finish(view: View, context: BoardContext, explain: Callable[[int], Tap], star: bool) -> Node:
    """`star` says that this win has gone on the ladder of robots."""
    t, board, still = context.t, kit_of(view).board, replace(context, still=True)
    cards = (
        h(
            f"li.score.card.{context.ink(player)}",
            h("div.who", context.nameplate(player), h("b.points", str(score))),
            board.tally(view, player, still),
            button(
                t("table.how"),
                explain(player),
                icon="look",
                aria_label=t("table.how_of", name=context.name(player)),
            ),
            cls=flags(winner=player in view.winners),
        )
        for player, score in enumerate(view.scores)
    )
    return h(
        "div.finish",
        confetti(),
        h("p.winners", icons.icon("cup"), outcome(view, context), data_speak=True),
        star and h("p.earned", icons.icon("star"), t("table.star"), data_speak=True),
        h("ul.scores", cards, cls=flags(many=view.players > 2)),
        board.left_on_table(view, still),
    )
