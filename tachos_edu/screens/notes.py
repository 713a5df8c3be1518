"""What a table remembers of a game besides its moves, so that a reload changes nothing."""

from functools import lru_cache

from tachos_edu.core.stored import Fields, Format, field
from tachos_edu.match import Match
from tachos_edu.screens.screen import Device

FORMAT = Format(1)
_MOST_GAMES = 12
Games = dict[str, dict[str, int]]


def _build(fields: Fields) -> Games:
    games = field(fields, "games", dict)
    return {
        game: {name: field(notes, name, int) for name in field(games, game, dict)}
        for game, notes in games.items()
    }


@lru_cache(maxsize=64)
def _games(text: str | None) -> Games:
    none: Games = {}
    return FORMAT.read_or(text, _build, none)


class Notes:
    """Whole numbers by name. They hold nothing themselves: another tab may change them."""

    def __init__(self, device: Device, key: str, match: Match) -> None:
        self.device, self.key, self.game = device, key, f"{match.slug}:{match.seed}"

    def get(self, name: str) -> int | None:
        return _games(self.device.read(self.key)).get(self.game, {}).get(name)

    def set(self, notes: dict[str, int]) -> None:
        games = dict(_games(self.device.read(self.key)))
        before = games.pop(self.game, {})
        if (after := before | notes) != before:
            latest = [*games.items(), (self.game, after)][-_MOST_GAMES:]
            self.device.write(self.key, FORMAT.write(games=dict(latest)))
