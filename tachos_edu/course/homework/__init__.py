"""Set work at home, on the static site."""
