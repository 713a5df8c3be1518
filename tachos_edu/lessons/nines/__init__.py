"""Why a digit root is a remainder by nine."""

from tachos_edu.lessons.folder import FolderLesson

LESSON = FolderLesson("nines", 7, "tachos", minutes=(5, 5, 16, 7, 8, 4), emblem="magic_hat")
