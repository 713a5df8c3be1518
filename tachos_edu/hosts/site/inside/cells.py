"""Runs a page's code cells, and carries messages between its screens and the page."""

import ast
import gc
import io
import json
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout
from importlib import import_module
from typing import Any

from tachos_edu.hosts.site.inside import standins
from tachos_edu.hosts.site.inside.instalments import import_slowly
from tachos_edu.screens import session


class Cells:
    def __init__(self, post: Callable[[str], None]) -> None:
        """`post` gets JSON texts, each with a `type`."""
        self.post = post
        standins.install(self.display)
        self.open_page(0)

    def open_page(self, page: int) -> None:
        """Python stays, and the last page's names and screens go."""
        self.page, self.cell = page, 0
        self.names: dict[str, Any] = {"__name__": "__main__", "display": self.display}
        self.widgets: list[standins.ScreenWidget[Any]] = []

    def warm_up(self) -> Iterator[None]:
        """Load SymPy, and give the explanations that waited for it. Answer taps at each yield."""
        # Or the collector would walk SymPy's objects again and again, then and in later taps.
        gc.disable()
        try:
            yield from import_slowly(("mpmath", "sympy"), seconds=0.03)
            import_module("tachos_edu.explain")
            yield
            session.warm_up()
            gc.freeze()
        finally:
            gc.enable()
            for widget in self.widgets:
                widget._screen.device.can_explain = True
                if widget.session.offered:
                    widget.session.refresh()

    def _say(self, kind: str, **values: object) -> None:
        self.post(json.dumps({"type": kind, "page": self.page, "cell": self.cell, **values}))

    def display(self, *values: Any) -> None:
        for value in values:
            if isinstance(value, standins.ScreenWidget):
                self._show(value)
            elif hasattr(value, "_repr_html_") and (html := value._repr_html_()):
                self._say("html", html=html)
            elif hasattr(value, "_repr_markdown_"):
                self.display(standins.Markdown(value._repr_markdown_()))
            elif value is not None:
                self._say("text", text=repr(value))

    def _show(self, widget: standins.ScreenWidget[Any]) -> None:
        view = len(self.widgets)
        self.widgets.append(widget)
        widget._screen.device.can_explain = "sympy" in sys.modules
        widget.views.append(lambda message: self._say("message", view=view, message=message))
        self._say("widget", view=view)

    def _evaluate(self, source: str) -> object:
        """Like Jupyter, the value of the last line if it is an expression with no semicolon."""
        tree = ast.parse(source)
        last = tree.body[-1] if tree.body and not source.rstrip().endswith(";") else None
        if isinstance(last, ast.Expr):
            tree.body.pop()
        exec(compile(tree, "<cell>", "exec"), self.names)
        if isinstance(last, ast.Expr):
            return eval(compile(ast.Expression(last.value), "<cell>", "eval"), self.names)
        return None

    def run(self, cell: int, source: str) -> None:
        self.cell = cell
        try:
            with redirect_stdout(io.StringIO()) as printed:
                value = self._evaluate(source)
            if text := printed.getvalue():
                self._say("text", text=text)
            self.display(value)
        except Exception:
            self._say("failed", cause=traceback.format_exc())
        self._say("ran")

    def receive(self, view: int, message: str) -> None:
        self.widgets[view].session.receive(json.loads(message))
