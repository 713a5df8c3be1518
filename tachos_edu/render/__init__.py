"""States, steps and controls as scenes: trees of plain data that a browser paints."""
