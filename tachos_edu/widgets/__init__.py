"""What a notebook shows. Each function returns a widget, and takes its language as `lang`."""

from tachos_edu.widgets.games import play, puzzles, show, steps, try_rule

__all__ = ["play", "puzzles", "show", "steps", "try_rule"]
