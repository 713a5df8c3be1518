"""The rows of the exported files."""

from collections.abc import Iterator
from datetime import datetime

from tachos_edu.core.syllabus import LESSONS
from tachos_edu.hosts.classroom.wording import answer_text, question_text, source_text
from tachos_edu.i18n import Words
from tachos_edu.practice import MISTAKES, SKILLS, mistake_name
from tachos_edu.school.export import Row
from tachos_edu.school.results import Total
from tachos_edu.school.school import School


def attempt_rows(school: School, class_id: int, t: Words) -> Iterator[Row]:
    names = {pupil.id: pupil.name for pupil in school.roll.pupils(class_id)}
    columns = "pupil time source skill question answer right first aided mistake"
    yield [t(f"class.column.{column}") for column in columns.split()]
    yes_no = [t("practice.choice.no"), t("practice.choice.yes")]
    for a in reversed(school.results.of_class(class_id)):
        yield [
            names[a.pupil],
            datetime.fromtimestamp(a.time).isoformat(" ", "seconds"),
            source_text(a.source, t),
            t(SKILLS[a.skill].name) if a.skill in SKILLS else "",
            question_text(a.fact, t),
            answer_text(a.fact, a.answer, t),
            *(yes_no[bool(flag)] for flag in (a.right, a.first, a.aided)),
            t(mistake_name(a.mistake)) if a.mistake in MISTAKES else "",
        ]


def summary_rows(school: School, class_id: int, t: Words) -> Iterator[Row]:
    totals, mistakes = school.results.totals(class_id), school.results.mistakes(class_id)
    tasks = school.work.tasks(class_id)
    columns = "pupil attempts rights unaided lessons mastered"
    yield [
        *(t(f"class.column.{column}") for column in columns.split()),
        *(t("class.column.task", title=k.activity.title, due=k.due.isoformat()) for k in tasks),
        *(t(mistake_name(mistake)) for mistake in MISTAKES),
    ]
    for pupil in school.roll.pupils(class_id):
        record = school.work.record(pupil.id)
        done = (school.work.progress(task, pupil.id) for task in tasks)
        yield [
            pupil.name,
            *totals.get(pupil.id, Total()),
            sum(record.lesson(lesson.id).finished for lesson in LESSONS.values()),
            sum(record.mastery(skill).mastered for skill in SKILLS),
            *(t("class.of", done=each.done, total=each.goal) for each in done),
            *(mistakes[mistake][pupil.id] if mistake in mistakes else 0 for mistake in MISTAKES),
        ]
