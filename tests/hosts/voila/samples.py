"""Small notebooks for testing the servers apart from the games."""

import base64

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
BOARD = '''
import os, sys, anywidget, traitlets

class Board(anywidget.AnyWidget):
    _esm = """export default { render({ model, el }) {
        el.innerHTML = '<div class="tachos"><button style="min-height: 44px"></button></div>';
        const button = el.querySelector("button");
        const paint = () => (button.textContent = model.get("taps"));
        button.onclick = () => model.send({});
        model.on("change:taps", paint);
        paint();
    } }"""
    taps = traitlets.Int(0).tag(sync=True)

board = Board()
board.on_msg(lambda *_: setattr(board, "taps", board.taps + 1))
board
'''
FACTS = """
import os, sys
print(sys.prefix, os.path.basename(os.getcwd()), os.environ["QUERY_STRING"], sep="|")
print("warm" if "sympy" in sys.modules else "cold")
print("debugger", "pydevd" in sys.modules or "debugpy" in sys.modules)
print("launcher", any(os.path.isfile(f"{folder}/page_kernel.py") for folder in sys.path))
"""
PNG = (
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAA"
    "DUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg=="
)
SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle r="9"/></svg>'
OWN = "Lección 2 <b> #1 100%"
PROSE = r"""# Fracciones

Cuesta \$5 o \$6, no `$x$`. Sea $a_1 * b_2 < \frac{1}{2}$.

$$\sum_{k=1}^n k$$

<details><summary>Pista</summary>Mira $x^3$.</details>

![foto](img/mi%20foto%20ñ.png) <img alt="dibujo" src="./dibujo.svg"> ![adjunta](attachment:a.png)
"""
SLIDER = """
import ipywidgets, sympy

@ipywidgets.interact(n=(1, 5))
def expand(n):
    return sympy.expand((sympy.Symbol("x") + 1) ** n)
"""


def write_plain_folder(folder):
    """A teacher's own notebooks: no language's folder, no metadata, and other files beside them."""
    for name in ("img", "book", ".hidden"):
        (folder / name).mkdir(parents=True)
    for name in ("img/mi foto ñ.png", "img/clase.png", "mi foto ñ.png"):
        (folder / name).write_bytes(base64.b64decode(PNG))
    (folder / "dibujo.svg").write_text(SVG)
    (folder / "notas.csv").write_text("private")
    plot = f"display({{'image/png': '{PNG}'}}, {{'image/svg+xml': '{SVG}'}}, raw=True)"
    notebooks = {
        OWN: [
            new_markdown_cell(PROSE, attachments={"a.png": {"image/png": PNG}}),
            new_code_cell(SLIDER),
            new_code_cell("sympy.sqrt(8)"),
            new_code_cell(plot),
            new_code_cell("closed = ipywidgets.Button()\ndisplay(closed)\nclosed.close()"),
        ],
        "lección 10": [new_markdown_cell("[notas](notas.csv)")],
        "book/01": [
            new_markdown_cell("# Uno"),
            new_code_cell("answer = 6 * 7"),
            new_code_cell("print(answer)"),
            new_code_cell("1 / 0", metadata={"tags": ["raises-exception"]}),
            new_code_cell("print('exercise')", metadata={"tags": ["lab-only"]}),
        ],
        ".hidden/draft": [],
    }
    for name, cells in notebooks.items():
        nbformat.write(new_notebook(cells=cells), folder / f"{name}.ipynb")
    return folder


def write_samples(folder):
    for lang, other, home, switch in (
        ("es", "en", "Inicio", "English"),
        ("en", "es", "Home", "Español"),
    ):
        (folder / lang).mkdir(parents=True)
        pages = {
            "home": [new_markdown_cell("## Juegos\n\n[Tablero](board.ipynb)")],
            "board": [new_code_cell(BOARD), new_markdown_cell("## Reglas\n\n" + "Suma. " * 60)],
            "facts": [new_code_cell(FACTS)],
            "broken": [new_code_cell("1 / 0")],
        }
        for name, cells in pages.items():
            title = f"Hacer 10 y 20: <{name}>"
            back = "" if name == "home" else f"[{home}](home.ipynb)\n\n"
            text = f"{back}# Hacer 10 y 20: {name}\n\n[{switch}](../{other}/{name}.ipynb)"
            masthead = new_markdown_cell(text, metadata={"tags": ["masthead"]})
            metadata = {"title": title, "tachos": {"lang": lang}, "kernelspec": KERNEL}
            notebook = new_notebook(cells=[masthead, *cells], metadata=metadata)
            nbformat.write(notebook, folder / lang / f"{name}.ipynb")
    return folder
