from tachos_edu.course.activities.choosing import Choose
from tachos_edu.course.activities.frames import MakeTen
from tachos_edu.course.activities.hosted import Solve

STEPS = {
    "warm-up": Solve("add:7,7"),
    "frames": MakeTen(6, 6),
    "twice-eight": Choose((14, 16), 16).saying(
        ask={"es": "¿Cuál es el doble de 8?", "en": "What is double 8?"}
    ),
}
