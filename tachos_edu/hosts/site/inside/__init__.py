"""What runs inside the browser's Python, in place of a Jupyter kernel."""
