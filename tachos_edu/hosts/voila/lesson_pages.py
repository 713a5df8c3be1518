"""A page is a notebook, so a new lesson's folder gets two in each language: its own and its
guide's. They are the first lesson's, without its words for grown-ups."""

import json
import re
from pathlib import Path

from tachos_edu.core.syllabus import LESSONS, LessonKit
from tachos_edu.hosts.voila.places import shipped_notebooks
from tachos_edu.i18n import Words, languages

_PAGES = ("lessons/lesson-{}.ipynb", "teachers/teacher-{}.ipynb")


def _like(model: Path, lesson: LessonKit, t: Words) -> str:
    old, new = t(LESSONS[1].title), t(lesson.title)

    def reworded(text: str) -> str:
        return new.join(re.sub(r"\b1\b", str(lesson.number), part) for part in text.split(old))

    notebook = json.loads(model.read_text(encoding="utf-8"))
    notebook["metadata"]["title"] = reworded(notebook["metadata"]["title"])
    notebook["cells"] = [
        cell | {"source": [reworded(line) for line in cell["source"]]}
        for cell in notebook["cells"][:2]
    ]
    return json.dumps(notebook, ensure_ascii=False, indent=1) + "\n"


def with_every_lesson() -> Path:
    """The shipped notebooks, once any lesson that was just added has its pages among them."""
    notebooks = shipped_notebooks()
    for lang in languages():
        for page in _PAGES:
            model = notebooks / lang / page.format(1)
            for number, lesson in LESSONS.items():
                file = notebooks / lang / page.format(number)
                if model.is_file() and not file.exists():
                    file.write_text(_like(model, lesson, Words(lang)), encoding="utf-8")
    return notebooks
