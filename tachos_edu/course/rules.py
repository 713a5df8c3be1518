"""Each game's rules as small challenges. A game's module has `RULES`, in teaching order."""

from tachos_edu.core.game import Option
from tachos_edu.games import part_for
from tachos_edu.match.match import game_named
from tachos_edu.screens.trial import Challenge


def rules_of(slug: str) -> dict[str, Challenge]:
    rules: dict[str, Challenge] = part_for(game_named(slug).slug, "walkthrough").RULES
    return rules


def rule(slug: str, name: str) -> Challenge:
    Option("rule", tuple(rules_of(slug))).check(name)
    return rules_of(slug)[name]
