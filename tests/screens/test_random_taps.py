"""Children who tap anything, reload, change places and leave a second tab open.

Nothing is thrown away unasked, and nothing that is said is false.
"""

import json
import re
from random import Random, SystemRandom

import pytest

from tachos_edu.core.kit import GAMES
from tachos_edu.core.syllabus import LESSONS
from tachos_edu.course.daily import DailyPuzzle
from tachos_edu.course.home import Home
from tachos_edu.course.lesson import Lesson
from tachos_edu.course.placement import PlacementCheck
from tachos_edu.course.progress import Progress
from tachos_edu.course.teacher import Curriculum, Guide, TeacherIndex
from tachos_edu.course.workbench import Workbench
from tachos_edu.match import saved
from tachos_edu.screens.learners import GUEST, Learners
from tachos_edu.screens.play import Play
from tachos_edu.screens.practice import Practice
from tachos_edu.screens.printing import Printing
from tachos_edu.screens.puzzles import Puzzles
from tachos_edu.screens.replay import Replay
from tachos_edu.screens.screen import Device
from tachos_edu.screens.table import Table
from tests.support.classes import LocalClass
from tests.support.drawing import watch_drawing
from tests.support.games_page import family
from tests.support.screens import Visitor

NAMES = ("Ana", "Beto")
TYPED = ("", "3", "10", "+-")
# A catalogue key, a place left unfilled, or a move in notation.
NOT_FOR_CHILDREN = re.compile(r"\b[a-z_]{3,}\.[a-z_]{2,}|[{}]|\d[+>x@]\d|\b[RBGK]\d\b|\btimeout\b")
EMPTY = '{"moves": []}'
YOU = re.compile(r"\b(your?|tus?)\b", re.IGNORECASE)
# Taps whose label says that moves will go, and those that leave a finished game for a new one.
TAKING_BACK = ("undo", "confirm", "start_again")
STARTING = ("rematch", "start", "play_robot")
# These would change who the children are, or need a file.
LEFT_OUT = ("add_learner", "rename_learner", "claim_work", "open_file", "download", "erase")
RARE = ("open_menu", "new_game", "toggle_who", "undo", "hint", "toggle_help", "list_steps", "leave")


@pytest.fixture(autouse=True)
def _seeded_deals(monkeypatch):
    """The screens deal, and draw lots, by the system's own chance."""
    dice = Random(7)
    monkeypatch.setattr(SystemRandom, "getrandbits", lambda _, bits: dice.getrandbits(bits))
    monkeypatch.setattr(SystemRandom, "random", lambda _: dice.random())


def table_in(screen):
    """The table or the replay in sight, if there is one."""
    if isinstance(screen, Lesson):
        shown = screen.at < len(screen.ids) and not screen.listing_steps
        screen = getattr(screen.activity, "table", None) if shown else None
    elif isinstance(screen, Play):
        screen = None if screen.cover or screen.menu_open else screen.table
    while isinstance(screen, Table) and screen.detour:
        screen = screen.detour
    return screen if isinstance(screen, Table | Replay) else None


class Browser:
    def __init__(self, page, seed):
        self.page, self.dice, self.stored = page, Random(seed), family(*NAMES)
        self.tabs = [self.open(), self.open()]
        self.attempts = 0
        self.read = ()

    def open(self):
        screen = self.page(Device(self.dice.choice(["es", "en"])))
        return Visitor(watch_drawing(screen), self.stored)

    @property
    def learners(self):
        device = Device()
        device.stored = self.stored
        return Learners(device)

    def tell_the_tabs(self):
        for tab in self.tabs * 2:
            known = tab.screen.device.stored
            keys = (key for key in known | self.stored if known.get(key) != self.stored.get(key))
            if news := {key: self.stored.get(key) for key in keys}:
                tab.session.receive({"type": "stored", "stored": news})

    def kept(self):
        games = {key: text for key, text in self.stored.items() if "tachos-edu/game" in text}
        records = {who: self.learners.record(who) for who in (GUEST, *self.learners.children)}
        return games, records

    def whose_turn(self, tab):
        """The child whom the screen is speaking to."""
        if isinstance(table_in(tab.screen), Table) and (top := tab.find("top")):
            name = re.search(r"(\w+):", top[0].text)
            return self.learners.named(name[1] if name else "") or GUEST
        return self.learners.active

    def choose_tap(self, tab):
        """Mostly one that gets on with a game, which taps at random seldom would."""
        dice, table, offered = self.dice, table_in(tab.screen), tab.session.offered
        if isinstance(table, Table) and not table.elsewhere and dice.random() < 0.8:
            board, sums = table.board, table.board.sums
            if sums and sums.asked and ("give", sums.asked.answer) in offered:
                return [("give", sums.asked.answer)]
            if board.playable and not board.picker.picked:
                move = dice.choice(table.match.state.legal_moves())
                return [("touch", str(spot)) for spot in board.picker.route(move)]
            if board.playable:
                return [("touch", str(board.picker.picked[-1]))]
            if timed := [tap for tap in offered if tap[0] in ("think", "act", "pass_on", "reveal")]:
                return timed[:1]
        actions = sorted({action for action, _ in offered if not action.startswith(LEFT_OUT)})
        weights = [0.2 if action in RARE else 1 for action in actions]
        chosen = dice.choices(actions, weights) if actions else []
        return [(action, dice.choice(tab.offers(action))) for action in chosen]

    def step(self):
        chance, tab = self.dice.random(), self.tabs[0]
        if chance < 0.03:
            self.checked(None, "reload", lambda: self.tabs.__setitem__(0, self.open()))
        elif chance < 0.05:
            who = self.dice.choice([GUEST, *self.learners.children])
            self.checked(None, "choose", lambda: self.learners.choose(who))
        elif chance < 0.07:
            self.tabs.reverse()
        else:
            for action, target in self.choose_tap(tab):
                if offer := tab.session.offered.get((action, target)):
                    value = self.dice.choice(TYPED) if offer.takes_value else None
                    tap = (action, target, value)
                    self.checked(self.whose_turn(tab), action, lambda tap=tap: tab.tap(*tap))

    def checked(self, child, action, act):
        games, records = self.kept()
        act()
        self.tell_the_tabs()
        games_now, records_now = self.kept()
        for key, text in games.items():
            moves, now = (json.loads(each)["moves"] for each in (text, games_now.get(key, EMPTY)))
            if now[: len(moves)] != moves and action not in TAKING_BACK:
                assert action in STARTING and saved.loads(text).state.is_over, action
        for who, record in records.items():
            now = records_now[who]
            for lesson in LESSONS.values():
                assert record.lesson(lesson.id).done <= now.lesson(lesson.id).done, action
            if now.recent != record.recent:
                assert who == child, action
                self.attempts += 1
        for tab in self.tabs:
            # The other tab has mostly drawn nothing since it was last read.
            if not any(tab.session.tree is tree for tree in self.read):
                self.check_words(tab)
        self.read = [tab.session.tree for tab in self.tabs]

    @staticmethod
    def check_words(tab):
        assert not NOT_FOR_CHILDREN.search(tab.text), tab.text
        table = table_in(tab.screen)
        if not table or not table.board.panel:
            return
        if isinstance(table, Replay):
            about = table.at if table.at in table.moments else None
        else:
            about = table.commentary._about if table.board.panel.tone == "plain" else None
        if about is not None and list(table.people) != [table.match.states[about].turn]:
            assert not YOU.search(" ".join(table.t(step.why) for step in table.board.panel.steps))


def run(page, seed, steps):
    browser = Browser(page, seed)
    for _ in range(steps):
        browser.step()
    return browser


@pytest.mark.slow
@pytest.mark.parametrize("slug", GAMES)
def test_at_a_game(slug):
    assert run(lambda device: Play(device, slug), slug, 200).attempts > 3


@pytest.mark.slow
@pytest.mark.parametrize("number", [1, 6, 8])
def test_in_a_lesson(number):
    assert run(lambda device: Lesson(device, number), number, 150).attempts > 0


def test_in_practice():
    assert run(Practice, 1, 120).attempts > 3


@pytest.mark.parametrize(
    "page",
    [
        Home,
        Progress,
        PlacementCheck,
        Puzzles,
        DailyPuzzle,
        Workbench,
        Printing,
        TeacherIndex,
        Curriculum,
    ],
)
def test_drawing_any_other_page_changes_nothing(page):
    dice, child = Random(1), Visitor(watch_drawing(page(Device())), family(*NAMES))
    for _ in range(12):
        taps = [key for key, tap in child.session.offered.items() if not tap.takes_value]
        if taps := [key for key in taps if not key[0].startswith(LEFT_OUT)]:
            child.tap(*dice.choice(taps))
    assert child.text


@pytest.mark.slow
def test_drawing_a_classs_pages_changes_nothing_and_no_pupil_sees_notation():
    dice, group = Random(1), LocalClass(NAMES)
    ana = group.join("Ana")
    for page in (ana, group.teacher, group.projector):
        watch_drawing(page.session.screen, lambda: group.school.db.connection.total_changes)

    def wander(page, but):
        for _ in range(6):
            taps = [
                key for key, tap in page.settle().session.offered.items() if not tap.takes_value
            ]
            if taps := [key for key in taps if not key[0].startswith((*LEFT_OUT, *but))]:
                page.tap(*dice.choice(taps))
            assert not NOT_FOR_CHILDREN.search(ana.settle().text), ana.text

    for door in [(action, to) for action in ("go", "start_game") for to in ana.offers(action)]:
        wander(ana.tap(*door), but=["go", "ask_to_leave"])
        ana.tap("go", "home")
    wander(group.projector, but=[])
    # The others need a running server, or would leave no class to look at.
    for tab in group.teacher.offers("open_tab"):
        wander(
            group.teacher.tap("open_tab", tab),
            but=["open_tab", "save", "export", "print", "confirm"],
        )


def test_drawing_a_guide_changes_nothing():
    assert Visitor(watch_drawing(Guide(Device(), 1))).text
