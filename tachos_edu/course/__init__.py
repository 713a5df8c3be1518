"""What is taught: each game's rules to try, the lessons, and the teacher's pages."""
