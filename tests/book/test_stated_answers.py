"""Answers that an exercise states, against the games that its chapter defines."""

import re
from itertools import combinations

import pytest

from tachos_edu import check, solve
from tachos_edu.i18n import languages
from tests.support.book import chapter, code_of

OWN_GAME = "10-a-game-of-your-own"


@pytest.fixture(scope="module")
def games():
    names = {"__name__": "__main__"}
    imports, *cells = code_of(chapter(OWN_GAME, "en"))
    rules = [cell for cell in cells if cell.source.startswith(("@dataclass", "def points"))]
    for cell in (imports, *rules):
        exec(cell.source, names)
    return names


def endings(state):
    if state.is_over:
        return {state.winners}
    return set().union(*(endings(state.after(move)) for move in state.legal_moves()))


def test_the_double_threats_are_the_winning_moves(games):
    solution = solve(games["Trio"](a=(2, 5), b=(7, 8)))
    accepted = [n for n in range(12) if check("own_game.double_threat", n)]
    assert (solution.value, solution.best_moves) == (1, accepted)


def test_jumps_are_accepted_when_the_race_is_drawn_and_either_player_can_win(games):
    verdicts = set()
    for jumps in (jumps for size in (1, 2, 3) for jumps in combinations(range(1, 12), size)):
        race = games["Variant"](options=jumps)
        fair = solve(race).value == 0 and endings(race) >= {(0,), (1,)}
        assert bool(check("own_game.fair", jumps)) == fair, jumps
        verdicts.add(fair)
    assert verdicts == {True, False}


@pytest.mark.parametrize("lang", languages())
def test_the_game_to_publish_runs_by_itself_and_is_fair(lang):
    (source,) = re.findall(r"```python\n(.*?)```", chapter(OWN_GAME, lang).cells[-1].source, re.S)
    *definitions, last = source.splitlines()
    names = {"__name__": "__main__"}
    exec("\n".join(definitions), names)
    assert solve(eval(last, names).state).value == 0


def test_a_move_typed_without_its_quotes_is_told_so():
    assert "Put the move in quotes" in repr(check("thinking_ahead.ending", 2 + 2 > 3, lang="en"))
