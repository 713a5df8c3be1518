"""What shows a lesson: its kinds of step, its screen, the home page and the teacher's pages."""
