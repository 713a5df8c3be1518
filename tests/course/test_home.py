from pathlib import Path

from tachos_edu.course.home import Home
from tachos_edu.render import addresses
from tachos_edu.screens.learners import Learners
from tachos_edu.screens.screen import Device
from tests.support.screens import Visitor

NOTEBOOKS = Path(__file__).parents[2] / "notebooks"


def pages(child, **attributes):
    nodes = (node.attributes for node in child.session.tree.walk())
    return [a["data-page"] for a in nodes if "data-page" in a and attributes.items() <= a.items()]


def test_every_page_is_one_tap_from_home_or_from_the_teachers_page():
    names = {page.name for page in addresses.pages(NOTEBOOKS, "es") if "/" not in page.name}
    elsewhere = {name for name in names if name.startswith("teacher-")} | {"home", "curriculum"}
    assert set(pages(Visitor(Home(Device())))) == names - elsewhere


def test_the_path_shows_where_each_child_is():
    device = Device()
    learners = Learners(device)
    first = learners.add("Ejemplo A")
    learners.reach("friends", None, finished=True)
    learners.add("Ejemplo B")
    learners.reach("missing", "setup", ["surprise"])
    child = Visitor(Home(Device()), dict(device.stored))
    assert (pages(child, **{"aria-current": "step"}), child.find("finished")) == (["lesson-4"], [])
    child.tap("toggle_who")
    child.tap("choose_learner", first)
    assert pages(child, **{"aria-current": "step"}) == ["lesson-2"]
    assert len(child.find("finished")) == 1
