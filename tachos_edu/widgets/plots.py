"""Charts for a notebook."""

from collections.abc import Mapping
from typing import Any

from IPython.display import HTML

from tachos_edu.i18n import DEFAULT_LANGUAGE, Words
from tachos_edu.render import assets, plots
from tachos_edu.render.scene import h


def bar_chart(
    data: Mapping[Any, Any], title: str, lang: str = DEFAULT_LANGUAGE, *, percent: bool = False
) -> HTML:
    """Bars for `{label: number}`, or groups of them for `{heading: {label: number}}`.

    With `percent`, a bar's length is its share of its group.
    """
    drawn = h("div.tachos", plots.bar_chart(data, title, Words(lang), percent), lang=lang)
    # Every sheet: the base one alone, coming later in the page, would override a board's.
    return HTML(f"<style>{assets.styles()}</style>{drawn.html()}")  # type: ignore[no-untyped-call]
