from tachos_edu.print.figures import formula


def fill(booklet, dice):
    shown, *rest = (formula(f"{n} + {n} = [{2 * n}]") for n in dice.shuffled(range(1, 8)))
    booklet.opening(shown)
    booklet.task("add", rest, 3)
