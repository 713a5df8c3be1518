"""Run by the test beside it, in a copy of the package that has the sample lesson's folder."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from tachos_edu.cli import main
from tachos_edu.course.home import Home
from tachos_edu.course.progress import Progress
from tachos_edu.course.teacher import Curriculum, Guide, TeacherIndex
from tachos_edu.hosts.voila.places import shipped_notebooks
from tachos_edu.render.addresses import PageAddress, pages
from tachos_edu.screens.printing import Printing
from tachos_edu.screens.screen import Device
from tests.support.classes import class_server
from tests.support.lessons import Pupil
from tests.support.screens import Visitor

assert PageAddress("en", "lesson-11") not in pages(shipped_notebooks(), "en")
# It stops at the port, which it takes once it has found the notebooks.
assert main(["serve", "--port", "70000"]) == 1
for name in ("lesson-11", "teacher-11"):
    page = pages(shipped_notebooks(), "en")[PageAddress("en", name)]
    notebook = json.loads(page.read_text(encoding="utf-8"))
    assert notebook["metadata"]["title"].endswith("Doubles")
    exec("".join(notebook["cells"][1]["source"]))

child = Visitor(Home(Device()))
child.tap("visit", "path")
assert "Los dobles" in child.text
for screen in (TeacherIndex, Curriculum):
    assert "Los dobles" in Visitor(screen(Device())).text
assert "What is double 8?" in Visitor(Guide(Device("en"), 11)).text

teacher = Visitor(Printing(Device("en")))
teacher.tap("choose_kind", "lesson-11")
teacher.tap("download")
assert teacher.downloads["sheet-lesson-11-1.pdf"].startswith(b"%PDF")

with TemporaryDirectory() as folder, class_server(Path(folder)) as room:
    teacher = room.make_class()
    ana = room.join(teacher.code, "Ana Muestra")
    assert "Doubles" in ana.tap("go", "lessons").text
    teacher.send_all("lesson", "11")
    ana.wait_for("1. Practise")
    room.close_pages()

pupil = Pupil(11)
for _ in pupil.lesson.steps:
    pupil.finish_step()
    pupil.tap("go_on")
assert "doble de 8" in Visitor(Progress(Device()), pupil.stored).text
assert pupil.record.lesson("doubles").finished
print(*sorted(pupil.record.lesson("doubles").done))
