"""How large a record grows with daily use, and what one answer then costs.

Run from the repository's root: python -m benchmarks.records
"""

import argparse
import json
import time
from dataclasses import astuple, replace
from random import Random

from tachos_edu.practice import SKILLS, Attempt, Record, exercise_for
from tachos_edu.screens.learners import Learners
from tachos_edu.screens.screen import Device

TAPS = 50


def tap_milliseconds(record: Record, attempt: Attempt) -> float:
    """Reading the stored record, adding an attempt and storing it again."""
    learners = Learners(Device())
    learners.take_in(record)
    start = time.process_time()
    for _ in range(TAPS):
        learners.note(attempt)
    return (time.process_time() - start) / TAPS * 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--years", type=int, default=4)
    parser.add_argument("--daily", type=int, default=60, help="attempts each day")
    args = parser.parse_args()
    pool = [skill.generate(seed) for skill in SKILLS.values() for seed in range(15)]
    pool += [exercise_for(f"add:{a},{b}") for a in range(10) for b in range(10)]
    random, record, whole = Random(1), Record(), 0
    print("| years | attempts | record, kB | every attempt kept whole, kB | one answer, ms |")
    print("|---|---|---|---|---|")
    for day in range(1, args.years * 365 + 1):
        for count in range(args.daily):
            exercise = random.choice(pool)
            attempt = exercise.attempt(exercise.answer, 1.8e9 + day * 86_400 + count * 9.123)
            kept = record.add(replace(attempt, right=random.random() < 0.8))
            whole += len(json.dumps(astuple(kept), separators=(",", ":")))
        if day % 365 == 0:
            sizes = f"{len(record.dumps()) // 1000} | {whole // 1000:,}"
            cost = tap_milliseconds(record, attempt)
            print(f"| {day // 365} | {record.answered:,} | {sizes} | {cost:.1f} |")


if __name__ == "__main__":
    main()
