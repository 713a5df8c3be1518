"""Each game's rules as small challenges."""

from tachos_edu.core.kit import kit_named
from tachos_edu.core.options import Option
from tachos_edu.screens.trial import Challenge


def rule(slug: str, name: str) -> Challenge:
    rules = kit_named(slug).walkthrough
    return rules[Option("name", tuple(rules)).check(name)]
