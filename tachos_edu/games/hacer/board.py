"""The board of Hacer 10 y 20: one tree large, all four small, the line being laid and a hand."""

from dataclasses import replace
from typing import NamedTuple

from tachos_edu.core.arithmetic import line_totals
from tachos_edu.core.pictures import TenFrames
from tachos_edu.games.hacer import COLOURS, Add, Cell, HacerMove, HacerView, Register, Tile, drawing
from tachos_edu.i18n.messages import Message, Sum
from tachos_edu.render import icons, paper
from tachos_edu.render.board_context import PLAY, BoardContext, Spot
from tachos_edu.render.controls import browser_button
from tachos_edu.render.scene import Child, Node, flags, h

DRAW, END, TURN = Spot("do", "draw"), Spot("do", "end"), Spot("do", "turn")


class LineSoFar(NamedTuple):
    """The tree in sight, the tiles picked, and where they would go."""

    colour: str = COLOURS[0]
    tiles: tuple[Tile, ...] = ()
    placed: tuple[tuple[Cell, Tile], ...] = ()
    line: tuple[Cell, ...] = ()
    places: int = 0
    # The digits of that line but for one tile: the last that was picked, or one still to pick.
    known: tuple[int, ...] = ()

    @property
    def goal(self) -> int | None:
        """What one more tile could bring the known digits to."""
        goals = line_totals(len(self.known) + 1)
        return next((goal for goal in goals if 0 <= goal - sum(self.known) <= 9), None)


def _players(view: HacerView, context: BoardContext) -> Node:
    t = context.t
    plates = (
        h(
            f"li.player.{context.ink(player)}",
            context.nameplate(player),
            h("b.count", left, role="img", aria_label=t("hacer.tiles_left", count=left)),
            view.registered[player]
            and h("span.planted", icons.icon("tree"), role="img", aria_label=t("hacer.has_tree")),
            cls=flags(active=player == view.turn and not view.is_over),
        )
        for player, left in enumerate(view.scores)
    )
    pile = h(
        "li.player.pile",
        icons.icon("pile"),
        h("span.name", t("hacer.pile")),
        h("b.count", view.pile_size),
    )
    return h("ul.players", plates, pile, cls=flags(crowded=view.players > 3))


def _tabs(view: HacerView, context: BoardContext, draft: LineSoFar) -> Node:
    tabs = (
        context.piece(
            Spot("tab", colour),
            f"tab.colour-{colour}" + ("" if view.tree(colour) else ".bare"),
            context.t(f"hacer.tree.{colour}"),
            drawing.outline(view.tree(colour)),
            h("span", context.t(f"hacer.colour.{colour}")),
            aria_current=colour == draft.colour,
        )
        for colour in COLOURS
    )
    return h("div.tabs", tabs, role="group", aria_label=context.t("hacer.trees"))


def _line_to_make(view: HacerView, context: BoardContext, draft: LineSoFar) -> Node:
    """Where no tree grows yet: a place for each tile of the line that would plant it."""
    t, still = context.t, replace(context, still=True)
    places = [drawing.tile(still, None, tile) for tile in draft.tiles]
    places += [h("span.place", "?", aria_hidden=True) for _ in range(3 - len(places))]
    return h(
        "div.to-make",
        bool(view.trees) and h("p", t(f"hacer.unplanted.{draft.colour}")),
        h("div.places", places[0], ([h("b", "+"), place] for place in places[1:])),
        h("p.aim", t("hacer.aim_of_four" if len(places) > 3 else "hacer.aim")),
    )


def _face_down(context: BoardContext, draft: LineSoFar) -> bool:
    """Whether the tile that was picked last is the one that the child is being asked for."""
    return bool(context.asking and draft.goal and draft.placed)


def _stage(view: HacerView, context: BoardContext, draft: LineSoFar) -> Node:
    t, tree = context.t, view.tree(draft.colour)
    if tree:
        cells = {tile: cell for cell, tile in draft.placed}
        asked = cells[draft.tiles[-1]] if _face_down(context, draft) else None
        shown = drawing.grid(context, tree, dict(draft.placed), draft.line, asked)
    else:
        shown = _line_to_make(view, context, draft)
    zoom = h(
        "div.zoom",
        browser_button(t("hacer.zoom_in"), "plus", data_zoom="1.3"),
        browser_button(t("hacer.zoom_out"), "minus", data_zoom="0.77"),
        browser_button(t("hacer.zoom_fit"), "fit", data_zoom="fit"),
    )
    area = h(
        "div.pan",
        shown,
        # While a tile of the tree is to be tapped, none is smaller than a finger.
        cls=flags(aiming=bool(draft.tiles) and view.seat == view.turn),
        data_pan=True,
        tabindex=0,
        role="group",
        aria_label=t("hacer.table"),
        key=draft.colour,
    )
    return h(
        "div.grove",
        bool(view.trees) and _tabs(view, context, draft),
        h("div.stage", area),
        bool(tree) and zoom,
        cls=flags(unplanted=not view.trees),
    )


def _hand(view: HacerView, context: BoardContext, draft: LineSoFar) -> Node:
    mine = view.seat == view.turn
    asked = context.picked[-1].place if _face_down(context, draft) else None
    held = (
        drawing.tile(
            context,
            Spot("hand", place) if mine else None,
            tile,
            "drawn" if tile in context.drawn and tile not in view.hand[:place] else "",
            face_down=place == asked,
            key=f"{tile}-{view.hand[:place].count(tile)}",
        )
        for place, tile in enumerate(view.hand)
    )
    return h(
        "div.hand", held, role="group", aria_label=context.t("hacer.hand"), key=f"hand-{view.seat}"
    )


def _working(view: HacerView, context: BoardContext, draft: LineSoFar) -> Node:
    t, tree = context.t, view.tree(draft.colour)
    digits = [tile.digit for tile in draft.tiles]
    if draft.placed:
        digits = [*draft.known, digits[-1]]
    lay = context.action(PLAY, t("hacer.add" if tree else "hacer.register"), "check", "primary")
    if draft.tiles:
        buttons = [
            draft.places > 1
            and context.action(TURN, t("hacer.elsewhere"), "again", quiet=True, data_repeat=True),
            lay,
        ]
    elif view.added:
        buttons = [context.action(END, t("hacer.end"), "last", "accent")]
    else:
        buttons = [context.action(DRAW, t("hacer.draw"), "pile", "accent")]
    if draft.goal and not draft.placed:
        lacking = [*paper.added([*draft.known, paper.BOX]), "=", draft.goal]
        frames = TenFrames(draft.known, missing=draft.goal - sum(draft.known))
        return paper.working(context, lacking, frames, buttons)
    tokens = paper.running_sum(digits, 2 if digits and context.helping else 3)
    return paper.working(context, tokens, TenFrames(tuple(digits)), buttons)


def board(view: HacerView, context: BoardContext) -> Node:
    draft: LineSoFar = context.draft or LineSoFar()
    if context.still:
        trees = h("div.forest", (drawing.grid(context, tree) for tree in view.trees))
    else:
        trees = _stage(view, context, draft)
    return h(
        "div.board.tiles",
        _players(view, context),
        trees,
        bool(view.hand) and _hand(view, context, draft),
        not (context.still or view.is_over) and _working(view, context, draft),
    )


def tally(view: HacerView, player: int, context: BoardContext) -> Node:
    left = view.scores[player]
    backs = h("span.backs", (h("i") for _ in range(left)), aria_hidden=True)
    return h("div.tally", h("p.caption", context.t("hacer.tiles_left", count=left)), backs)


def left_on_table(view: HacerView, context: BoardContext) -> Child:
    beds = (h("div.bed", drawing.grid(context, tree)) for tree in view.trees)
    return bool(view.trees) and h("div.orchard", beds)


def text(view: HacerView, context: BoardContext) -> list[str]:
    t, lines = context.t, []
    for player, left in enumerate(view.scores):
        hand = " ".join(map(str, view.hand)) if player == view.seat else ""
        lines.append(f"{context.name(player)}: {hand or t('hacer.tiles_left', count=left)}")
    lines.append(f"{t('hacer.pile')}: {view.pile_size}")
    for tree in view.trees:
        lines += [f"{t(f'hacer.tree.{tree.colour}')}:", *drawing.tree_text(tree)]
    return lines


def summary(move: HacerMove) -> Message:
    if isinstance(move, Register):
        return Message("hacer.did.register", sum=Sum(tuple(tile.digit for tile in move.tiles)))
    if isinstance(move, Add):
        return Message("hacer.did.add", digits=tuple(tile.digit for tile in move.tiles))
    return Message(f"hacer.did.{move}")


def cover(context: BoardContext) -> Node:
    row = (drawing.tile(context, None, Tile("R", digit)) for digit in (3, 5, 2))
    return h("div.cover.tiles", row, h("b.sign", "= 10"))
