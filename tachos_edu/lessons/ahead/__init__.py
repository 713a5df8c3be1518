"""Thinking ahead, and proving that a move wins."""

from tachos_edu.lessons.folder import FolderLesson

LESSON = FolderLesson("ahead", 10, "tachos", minutes=(6, 6, 14, 7, 8, 4), emblem="telescope")
