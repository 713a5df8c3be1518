import re
import subprocess
import sys

from tachos_edu import Tachos
from tachos_edu.explain import Step, explain_result, explain_sum
from tachos_edu.i18n import Words
from tachos_edu.i18n.messages import Message
from tachos_edu.render.steps import step_card, steps_html


def test_a_card_has_its_sentence_formula_and_picture():
    card = step_card(explain_sum(7, 3)[0], Words("es"))
    why, formula, picture = card.children
    assert why.html() == '<p class="why">7 y 3 son amigos del 10.</p>'
    assert (formula.text, picture.tag) == ("7 + 3 = 10", "svg")
    assert len(step_card(Step(Message("game.over")), Words("es")).children) == 1


def test_a_notebook_shows_every_substep_with_no_download():
    explanation = explain_sum(9, 8, 7, lang="en")
    html = explanation._repr_html_()
    assert html.count("<li ") == len(explanation.flat()) > len(explanation)
    assert "Split the 8 into 1 and 7." in html
    assert not re.search(r"https?:|url\(|@import|<script", html)


def test_a_stored_explanation_needs_no_style_sheet():
    html = steps_html(explain_sum(8, 5), "es")
    assert "<style" not in html and "class=" not in html
    assert 'fill="#1f5fbf"' in html and "<mark>" in html


def test_a_name_stays_text():
    result = explain_result(Tachos.position([], [[5], [4]]), names=["<b>Ana</b>", "Leo"])
    assert "&lt;b&gt;Ana" in result._repr_html_()


def test_drawing_steps_does_not_load_sympy():
    code = "import sys, tachos_edu.render.steps; sys.exit('sympy' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True, timeout=60)
