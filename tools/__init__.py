"""Programs for those who work on Tachos Edu, and the set-up that `run.py` does."""
