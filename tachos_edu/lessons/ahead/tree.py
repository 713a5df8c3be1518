"""A game tree two moves deep, for the end of a game of Tachos."""

from dataclasses import dataclass

from tachos_edu.course.activities.choosing import mark
from tachos_edu.course.activities.hands_on import HandsOn
from tachos_edu.course.shown import figures, makes, reduced
from tachos_edu.games.tachos.rules import Tachos, Take
from tachos_edu.i18n.messages import Message, Value
from tachos_edu.render.scene import Child, Node, Tap, flags, h, tap
from tachos_edu.solver import solve


def outcome(end: Tachos) -> str:
    """For the first player."""
    return "win" if end.winners == (0,) else "tie" if 0 in end.winners else "lose"


def rival_score(end: Tachos) -> str:
    total = sum(end.sheets[1])
    return makes(*end.sheets[1]) + reduced(total).removeprefix(str(total))


@dataclass
class GameTree(HandsOn):
    """Each of the rival's replies ends the game. Prove a win by opening every reply to one move;
    or, given the number that a `claim` takes, find the reply that refutes it."""

    state: Tachos
    claim: int | None = None

    def say(self, name: str, /, **more: Value) -> Message:
        return self.own_text(name, **more) or Message(f"ahead.tree.{name}", **self.values(), **more)

    def start(self) -> None:
        self.branch = self.claim
        self.opened: set[tuple[int, str]] = set()

    def _moves(self) -> dict[int, Take]:
        return {m.taken: m for m in self.state.legal_moves() if self.claim in (None, m.taken)}

    def _ends(self, taken: int) -> dict[str, Tachos]:
        after = self.state.play(self._moves()[taken])
        return {str(reply): after.play(reply) for reply in after.legal_moves()}

    def _goal(self) -> tuple[int, list[str]]:
        """The move, and the replies to it that have to be opened."""
        if self.claim is None:
            taken = solve(self.state).best_moves[0].taken
            return taken, list(self._ends(taken))
        ends = self._ends(self.claim)
        return self.claim, [reply for reply in ends if outcome(ends[reply]) != "win"][:1]

    def values(self) -> dict[str, Value]:
        taken, replies = self._goal()
        return {
            "taken": taken,
            "replies": len(self._ends(taken)),
            "reply": self._worded(replies[0]),
        }

    def _worded(self, reply: str) -> str:
        move = Tachos.parse_move(reply)
        return self.t("ahead.tree.reply", low=move.low, high=move.high, taken=move.taken)

    def answer(self) -> str:
        return self.t(self.say("done" if self.claim is None else "answer"))

    def take(self, taken: int) -> None:
        self.branch, self.reply = taken, None

    def open_reply(self, taken: int, reply: str) -> None:
        self.opened.add((taken, reply))
        ends = self._ends(taken)
        end, how = ends[reply], outcome(ends[reply])
        proved = all((taken, r) in self.opened and outcome(ends[r]) == "win" for r in ends)
        if proved or (self.claim is not None and how != "win"):
            self.finish(rival_score(end))
        else:
            mine, theirs = end.scores
            self.remark(self.say(how, mine=mine, theirs=theirs), rival_score(end))

    def next_tap(self) -> Tap:
        taken, replies = self._goal()
        if self.branch != taken:
            return tap(self.take, taken)
        return tap(
            self.open_reply, taken, next(r for r in replies if (taken, r) not in self.opened)
        )

    def _leaf(self, taken: int, reply: str, end: Tachos) -> Node:
        seen, how = (taken, reply) in self.opened, outcome(end)
        mine, theirs = end.scores
        result = self.t(f"ahead.tree.leaf_{how}", mine=mine, theirs=theirs) if seen else "?"
        return self.piece(
            "option.leaf",
            f"{self._worded(reply)}: {result}",
            None if seen else tap(self.open_reply, taken, reply),
            h("span", self._worded(reply)),
            h("b", result),
            seen and mark(how == "win"),
            cls=flags(found=seen and how == "win"),
            key=f"{taken}:{reply}",
        )

    def _node(self, taken: int) -> Node:
        ends, label = self._ends(taken), self.t("ahead.tree.take", number=taken)
        refuted = any((taken, r) in self.opened and outcome(ends[r]) != "win" for r in ends)
        return self.piece(
            "option.branch",
            label,
            None if taken == self.branch else tap(self.take, taken),
            label,
            (refuted or (self.done and taken == self.branch)) and mark(not refuted),
            aria_pressed=taken == self.branch,
        )

    def bench(self) -> Child:
        t, taken = self.t, self.branch
        shown = self.state if taken is None else self.state.play(self._moves()[taken])
        replies = taken is not None and [
            h("p.caption.fork", t("ahead.tree.replies")),
            h("div.twigs", [self._leaf(taken, *found) for found in self._ends(taken).items()]),
        ]
        tree = h("div.game-tree", h("div.branches", map(self._node, self._moves())), replies)
        return h("div.beside", figures([shown], t), tree)
