"""How many exercises each simulated learner needs to master a skill.

Run from the repository's root: python -m benchmarks.learners
"""

import argparse
from statistics import median

from tachos_edu.practice import SKILLS
from tests.practice import learners

NEVER = (learners.guesser, learners.shrewd_guesser, learners.hint_user)
SOON = (learners.knower, learners.knower_who_slips)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5, help="learners of each kind for each skill")
    parser.add_argument("--limit", type=int, default=1000, help="exercises that each one may do")
    args = parser.parse_args()
    failed = False
    print("| learner | mastered | median exercises | most |\n|---|---|---|---|")
    for learner in (*NEVER, *SOON):
        runs = [
            learners.exercises_to_mastery(learner, skill, seed, args.limit)
            for skill in SKILLS
            for seed in range(args.runs)
        ]
        took = [count for count in runs if count]
        figures = f"{median(took):g} | {max(took)}" if took else "- | -"
        print(f"| {learner.__name__} | {len(took)} of {len(runs)} | {figures} |")
        failed |= len(took) != (len(runs) if learner in SOON else 0)
    return int(failed)


if __name__ == "__main__":
    raise SystemExit(main())
