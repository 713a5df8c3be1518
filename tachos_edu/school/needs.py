"""What to teach next, and to whom. It is read from the same answers as the grid of skills."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tachos_edu.practice import SKILLS, Drill
from tachos_edu.practice.attempt import FROM_PLAY
from tachos_edu.practice.own import exercise_of
from tachos_edu.school.findings import OF_SUM, Findings, Level, sum_in
from tachos_edu.school.results import Results
from tachos_edu.school.route import Route

# The need of those who know all that they have been seen at.
READY = "ready"
# About as many as one teacher can follow.
FEW_GROUPS = 4
_WHEN_ALL_IS_KNOWN = Route.read("robot:tachos:3")


class Standing(NamedTuple):
    # In the course's order. A skill that was not seen is in none of the three.
    not_yet: list[str]
    on_the_way: list[str]
    known: list[str]
    # Where the placement check started them, if it did.
    placed_at: str | None

    @property
    def needs(self) -> list[str]:
        return [*self.not_yet, *self.on_the_way]

    @property
    def pressing(self) -> list[str]:
        return self.not_yet or self.on_the_way

    @property
    def upcoming(self) -> str | None:
        return next((skill for skill in SKILLS if skill not in self.known), None)

    @property
    def to_practise(self) -> str:
        return next(iter(self.needs), self.upcoming or list(SKILLS)[-1])


def standing_of(results: Results, found: Findings, pupil: int) -> Standing:
    """The placement check speaks for a skill until the grid has enough answers to."""
    placement = results.record(pupil).placement
    levels = {}
    for skill in SKILLS:
        levels[skill] = found.evidence(pupil, skill).level
        if placement and levels[skill] in (Level.TOO_FEW, Level.NOT_SEEN):
            if skill == placement.skill:
                levels[skill] = Level.NOT_YET
            elif skill in placement.known:
                levels[skill] = Level.KNOWN

    def at(level: Level) -> list[str]:
        return [skill for skill in SKILLS if levels[skill] is level]

    start = placement.skill if placement else None
    return Standing(at(Level.NOT_YET), at(Level.ON_THE_WAY), at(Level.KNOWN), start)


def by_need(standings: Mapping[int, Standing]) -> dict[str, list[int]]:
    """Each pupil at their first pressing need. While that makes too many groups, the smallest one
    whose pupils need another group's skill as much is shared out. The unseen are left out."""

    def among(skills: Sequence[str]) -> dict[str, list[int]]:
        groups: dict[str, list[int]] = {skill: [] for skill in skills}
        for pupil, standing in standings.items():
            if standing.pressing:
                groups[next(skill for skill in standing.pressing if skill in skills)].append(pupil)
        return {skill: pupils for skill, pupils in groups.items() if pupils}

    def can_go(skill: str) -> bool:
        others = groups.keys() - {skill}
        return all(others.intersection(standings[pupil].pressing) for pupil in groups[skill])

    groups = among(list(SKILLS))
    while len(groups) > FEW_GROUPS and (spare := list(filter(can_go, reversed(groups)))):
        smallest = min(spare, key=lambda skill: len(groups[skill]))
        groups = among([skill for skill in groups if skill != smallest])
    ready = [pupil for pupil, each in standings.items() if each.known and not each.needs]
    return groups | ({READY: ready} if ready else {})


def activity_for(results: Results, need: str, members: Mapping[int, Standing]) -> Route:
    """The skill's lesson, or practice once half of them have had it. For those who are ready, the
    skill is the first that any of them is not known to have."""
    wanted = {each.upcoming for each in members.values()} if need == READY else {need}
    if (skill := next((each for each in SKILLS if each in wanted), None)) is None:
        return _WHEN_ALL_IS_KNOWN
    lesson = Route("lesson", str(SKILLS[skill].lesson))
    taught = sum(results.lesson(pupil, lesson).finished for pupil in members)
    return lesson if 2 * taught < len(members) else Route("practice", skill)


def missed_by(results: Results, pupil: int, most: int) -> list[Drill]:
    """The exercises with a miss among their last three unaided first attempts, as in the square of
    sums. Those that were wrong the last time come first, and among them the latest."""
    sql = (
        "SELECT fact, is_right FROM attempts WHERE pupil_id = ? AND is_first AND NOT aided"
        " AND source != ? ORDER BY id DESC"
    )
    tries: defaultdict[str, list[tuple[str, int]]] = defaultdict(list)
    for fact, right in results.db.rows(sql, pupil, FROM_PLAY):
        tries[sum_in(fact) or fact].append((fact, right))
    missed: list[Drill] = []
    for latest in sorted(tries.values(), key=lambda latest: latest[0][1]):
        wrong = next((fact for fact, right in latest[: OF_SUM[0]] if not right), None)
        if wrong and len(missed) < most and (drill := exercise_of(wrong)):
            missed.append(drill)
    return missed
