"""Works out what a board asks from the formula on screen, as a child would."""

from tachos_edu.core.arithmetic import digit_root
from tachos_edu.screens.sums import PAGE


def taps_to_answer(text):
    """For a text that starts with `3 + 5 = □`, `3 + 1 + □ = 10`, `7 = 2 + □` or `24 → □`."""
    symbols, _, after = map(str.split, text.partition("□"))
    numbers = [int(symbol) for symbol in symbols if symbol.isdigit()]
    others = {"→": digit_root(numbers[0]), "=": numbers[0] - numbers[-1]}
    answer = others.get(symbols[1], sum(numbers))
    if after[:1] == ["="]:
        answer = int(after[1]) - answer
    pages = range(1, (answer - 1) // PAGE + 1)
    return [*(("turn_page", page) for page in pages), ("give", answer)]
