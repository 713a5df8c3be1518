"""Says who a child is, through the chooser."""

from tachos_edu.screens.learners import Learners


def become(visitor, name="", picture=None):
    """Tap the child of that name, or add one. Unnamed work leaves its question on screen."""
    visitor.tap("toggle_who")
    if who := Learners(visitor.screen.device).named(name):
        visitor.tap("choose_learner", who)
        return
    if visitor.offers("new_learner"):
        visitor.tap("new_learner")
    if picture:
        visitor.tap("pick_face", picture)
    visitor.tap("add_learner", value=name)
