"""Small notebooks for testing the servers apart from the games."""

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
"""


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
