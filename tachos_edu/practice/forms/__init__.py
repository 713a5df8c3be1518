"""The forms of exercise. A form is a function from a fact's numbers to a Posed.

The id that `@form` gives it is part of the stored facts, and keys its texts: `practice.prompt.ID`
and `practice.ask.ID`. Its worked steps are listed under that id in `practice.worked`.
"""

from tachos_edu.practice.forms import adding, ahead, comparing, roots, zeros
from tachos_edu.practice.forms.form import Form

FORMS: dict[str, Form] = {
    found.name: found
    for module in (adding, comparing, roots, zeros, ahead)
    for found in vars(module).values()
    if isinstance(found, Form)
}
