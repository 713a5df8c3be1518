"""The rows of the exported files."""

from collections.abc import Callable
from datetime import datetime
from functools import cache, lru_cache, partial

from tachos_edu.core.syllabus import LESSONS
from tachos_edu.hosts.classroom.wording import answer_text, question_text, source_text
from tachos_edu.i18n import Words
from tachos_edu.practice import MISTAKES, SKILLS, mistake_name
from tachos_edu.school.export import Cell, Rows
from tachos_edu.school.findings import Total
from tachos_edu.school.school import School
from tachos_edu.school.work import Assignment

_BATCH = 200


def attempt_rows(school: School, class_id: int, t: Words) -> Rows:
    columns = "pupil time source skill question answer right first aided mistake"
    yield [t(f"class.column.{column}") for column in columns.split()], 0
    yes, no = t("practice.choice.yes"), t("practice.choice.no")
    skills = {slug: t(skill.name) for slug, skill in SKILLS.items()}
    mistakes = {mistake: t(mistake_name(mistake)) for mistake in MISTAKES}
    source: Callable[[str], str] = cache(partial(source_text, t=t))

    @lru_cache(maxsize=8192)
    def worded(fact: str, answer: str) -> tuple[str, str]:
        return question_text(fact, t), answer_text(fact, answer, t)

    names: dict[int, str] = {}
    last = school.db.last_attempt()
    for after in range(0, last, _BATCH):
        attempts = school.results.between(class_id, after, min(after + _BATCH, last))
        if any(a.pupil not in names for a in attempts):
            names = school.roll.pupil_names(class_id)
        # Another class's attempts take time to pass over.
        yield None, after / last
        for a in attempts:
            row: list[Cell] = [
                names[a.pupil],
                datetime.fromtimestamp(int(a.time)),
                source(a.source),
                skills.get(a.skill, ""),
                *worded(a.fact, a.answer),
                yes if a.right else no,
                yes if a.first else no,
                yes if a.aided else no,
                mistakes.get(a.mistake or "", ""),
            ]
            yield row, after / last


def _headway(school: School, task: Assignment, pupil: int, t: Words) -> str:
    headway = school.work.headway(task, pupil)
    key = "class.of_late" if headway.is_late(task) else "class.of"
    return t(key, done=headway.done, total=task.goal) if task.is_for(pupil) else ""


def summary_rows(school: School, class_id: int, t: Words) -> Rows:
    findings, tasks = school.results.findings(class_id), school.work.tasks(class_id)
    totals, mistakes = findings.totals, findings.mistakes
    columns = "pupil attempts rights unaided lessons mastered"
    header = [
        *(t(f"class.column.{column}") for column in columns.split()),
        *(t("class.column.task", title=k.activity.title, due=k.due.isoformat()) for k in tasks),
        *(t(mistake_name(mistake)) for mistake in MISTAKES),
        t("class.column.refused"),
    ]
    yield header, 0
    pupils = school.roll.pupils(class_id)
    for place, pupil in enumerate(pupils):
        record = school.results.record(pupil.id)
        *answers, refused = totals.get(pupil.id, Total())
        row: list[Cell] = [
            pupil.name,
            *answers,
            sum(record.lesson(lesson.id).finished for lesson in LESSONS.values()),
            sum(record.mastery(skill).mastered for skill in SKILLS),
            *(_headway(school, task, pupil.id, t) for task in tasks),
            *(mistakes[mistake][pupil.id] if mistake in mistakes else 0 for mistake in MISTAKES),
            refused,
        ]
        yield row, place / len(pupils)
