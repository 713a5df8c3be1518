"""How often the placement check finds a simulated child's start, and in how many questions.

Run from the repository's root: python -m benchmarks.placement
"""

import argparse
from statistics import median

from tests.practice.learners import placements

CHILDREN = {
    "never slips": (0, 0, False),
    "slips one time in ten": (0.1, 0, False),
    "slips one time in ten, and knows half of the later skills": (0.1, 0, True),
    "slips one time in ten, and works out a quarter of what it does not know": (0.1, 0.25, False),
    "slips one time in five": (0.2, 0, False),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=50, help="children at each starting point")
    runs = parser.parse_args().runs
    print("| learner | exact | within one | too high | questions | most | misses |")
    print("|---" * 7 + "|")
    for name, child in CHILDREN.items():
        errors, checks = zip(*placements(runs, *child), strict=True)
        hits = ([e == 0 for e in errors], [abs(e) <= 1 for e in errors], [e > 0 for e in errors])
        lengths = [len(answers) for answers in checks]
        misses = median(sum(not each.right for each in answers) for answers in checks)
        shares = (f"{sum(each) / len(each):.1%}" for each in hits)
        cells = name, *shares
        print(f"| {' | '.join(cells)} | {median(lengths):g} | {max(lengths)} | {misses:g} |")


if __name__ == "__main__":
    main()
