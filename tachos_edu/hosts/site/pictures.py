"""What a page shows while Python loads: its first screen, as a first visit would find it."""

import ast
import re
from collections.abc import Sequence
from typing import Any

_LINK = re.compile(r' data-page="[^"]*"')


def _is_plain(statement: ast.stmt) -> bool:
    """An import from this package, a name, or a call with fixed arguments."""
    match statement:
        case ast.ImportFrom(module=str(module)):
            return module.startswith("tachos_edu.")
        case ast.Expr(value=ast.Name()):
            return True
        case ast.Expr(value=ast.Call() as call) | ast.Assign(value=ast.Call() as call):
            values = [*call.args, *(keyword.value for keyword in call.keywords)]
            return all(isinstance(value, ast.Constant) for value in values)
    return False


def first_screen(code: Sequence[str], *, shipped: bool = False) -> dict[int, str]:
    """Its HTML, by the number of its cell. A build runs nobody's own code, so unless a page is
    `shipped` with the package, it has no picture if it does more than call the package."""
    from tachos_edu.widgets.widget import ScreenWidget

    names: dict[str, Any] = {} if shipped else {"__builtins__": {"__import__": __import__}}
    try:
        for number, source in enumerate(code):
            for statement in ast.parse(source).body:
                if not (shipped or _is_plain(statement)):
                    return {}
                if not isinstance(statement, ast.Expr):
                    exec(ast.unparse(statement), names)
                elif isinstance(shown := eval(ast.unparse(statement), names), ScreenWidget):
                    return {number: _LINK.sub("", shown._screen.scene().html())}
    except Exception:
        # The page itself says so, when it runs.
        return {}
    return {}
