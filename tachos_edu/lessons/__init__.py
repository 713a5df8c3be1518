"""The lessons. Each has a folder with the same file names, and every folder here is listed."""

from importlib import import_module
from pathlib import Path

from tachos_edu.core.syllabus import list_lessons

_FOLDERS = (file.parent.name for file in Path(__file__).parent.glob("*/steps.py"))
list_lessons(*(import_module(f"{__name__}.{name}").LESSON for name in _FOLDERS))
