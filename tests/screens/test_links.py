from itertools import chain

import pytest

from tachos_edu import from_notation
from tachos_edu.core.kit import GAMES
from tachos_edu.match import Match, Seat, saved
from tachos_edu.screens.links import START
from tachos_edu.screens.play import Play
from tachos_edu.screens.screen import Device
from tests.support.screens import Visitor
from tests.support.taps import played

POSITION = "tachos 289 168/57 0"


def opened(slug, stored=None, link=""):
    return Visitor(Play(Device("en"), slug), stored, link)


@pytest.mark.parametrize("slug", GAMES)
def test_a_game_under_way_is_shared_as_its_position_with_no_name(slug):
    match = played(slug, 2)
    match.seats = (Seat(0, "Ejemplo"), Seat(1, "Muestra"))
    sender = opened(slug, {f"game.{slug}": saved.dumps(match)})
    sender.screen.open_menu()
    sender.session.refresh()
    field = sender.find("share")[0].children[1].attributes
    assert field["data-to"] == f"{slug}-play"
    guest = opened(slug, link=field["data-share"])
    assert guest.screen.state.view(None).notation() == match.state.view(None).notation()
    assert "Ejemplo" not in field["data-share"] + guest.text


@pytest.mark.parametrize("moves", [0, 12])
def test_a_link_to_hacer_holds_no_tile_that_its_sender_cannot_see(moves):
    state = played("hacer", moves, players=3).state
    link = state.view(1).notation()
    hands, pile = link.split()[1:3]
    assert [hand[0] == "?" for hand in (*hands.split("/"), pile)] == [True, False, True, True]
    dealt = from_notation(link)
    assert dealt.view(1) == state.view(1) and dealt == from_notation(link) != state
    assert sorted(chain(dealt.pile, *dealt.hands)) == sorted(chain(state.pile, *state.hands))


@pytest.mark.parametrize("link", ["hacer ?60/?60 ?1 0", "hacer ?/?1 ?1 0", "hacer ?1R1/?1 ?1 0"])
def test_hidden_tiles_that_cannot_be_dealt_are_refused(link):
    assert "This link could not be opened" in opened("hacer", link=link).text


def test_a_linked_game_outlives_a_reload_and_leaves_the_childs_own_alone():
    own = saved.dumps(played("tachos", 1))
    child = opened("tachos", {"game.tachos": own}, POSITION)
    child.make(child.screen.table.board, move := child.screen.state.legal_moves()[0])
    assert opened("tachos", child.stored, POSITION).screen.moves == [move]
    assert opened("tachos", child.stored).screen.state == saved.loads(own).state


def test_another_link_asks_before_it_replaces_a_linked_game():
    child, other = opened("tachos", link=POSITION), "tachos 1289 1468/357 0"
    child.make(child.screen.table.board, move := child.screen.state.legal_moves()[0])
    opened("tachos", child.stored, other).tap("keep_game")
    assert opened("tachos", child.stored, POSITION).screen.moves == [move]
    (again := opened("tachos", child.stored, other)).tap("confirm")
    assert again.screen.state.notation() == other


@pytest.mark.parametrize(
    "link", ["tachos 99", "frames 3", played("cero", 1).state.notation(), "\ud800"]
)
def test_a_bad_link_says_so_over_the_childs_own_game(link):
    match = Match("tachos", [Seat(0), Seat(1)])
    child = opened("tachos", {"game.tachos": saved.dumps(match)}, link)
    assert "This link could not be opened" in child.text
    assert child.screen.table.match.seed == match.seed


@pytest.mark.parametrize("moves", [None, 1, 99])
def test_a_games_picture_starts_a_game_or_goes_on_with_one(moves):
    stored = {"seen.tachos": "1"}
    if moves:
        stored["game.tachos"] = saved.dumps(played("tachos", moves))
    child = opened("tachos", stored, START)
    match = child.screen.table.match
    assert child.screen.cover is None
    assert (len(match.moves), match.seats[1].level) == ((1, None) if moves == 1 else (0, 1))
    assert {"type": "unlink"} in child.sent
