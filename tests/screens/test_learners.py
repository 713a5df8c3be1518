import pytest

from tachos_edu.core.errors import TachosError
from tachos_edu.practice import exercise_for
from tachos_edu.screens.learners import GUEST, MOST_LEARNERS, Learners
from tachos_edu.screens.screen import Device

VERSION_1 = '{"version": 1, "active": "2", "names": {"1": "Ana", "2": "Jos\\u00e9"}}'
ATTEMPT = exercise_for("friend:7").attempt(3, 0)


def learners_with(**stored):
    device = Device("es")
    device.stored.update(stored)
    return Learners(device)


def test_version_1_is_read():
    learners = learners_with(learners=VERSION_1)
    assert (learners.active, learners.names) == ("2", {"1": "Ana", "2": "José"})


def test_a_newer_list_is_never_overwritten():
    stored = {"learners": VERSION_1.replace('"version": 1', '"version": 3'), "record.1": "{}"}
    learners = learners_with(**stored)
    for change in (learners.add, learners.choose, learners.erase):
        with pytest.raises(TachosError, match="más nueva"):
            change("1")
    assert learners.device.stored == stored


@pytest.mark.parametrize("text", ["", "[]", "{", '{"names": 3}', '{"names": {"1": 2}}', "[" * 9999])
def test_a_damaged_list_gives_nobody_anothers_record(text):
    learners = learners_with(learners=text, **{"record.1": "{}"})
    assert (learners.active, learners.names) == (GUEST, {})
    assert learners.add("Ana") != "1"


def test_an_unreadable_record_is_set_aside():
    newer = '{"format": "tachos-record", "version": 3}'
    learners = learners_with(**{"record.guest": newer})
    learners.note(ATTEMPT)
    assert learners.device.stored["record.guest.unreadable"] == newer


def test_a_name_is_one_child_however_it_is_typed():
    learners = learners_with()
    assert learners.add("José") == learners.add("  JOSE\u0301 ")


def test_names_have_a_limit():
    learners = learners_with()
    for number in range(MOST_LEARNERS):
        learners.add(f"Muestra {number}")
    with pytest.raises(TachosError, match=str(MOST_LEARNERS)):
        learners.add("Una más")
