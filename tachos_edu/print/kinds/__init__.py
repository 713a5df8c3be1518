"""One module for each kind of printable, with `fill(booklet, dice)`.

The module's name is the kind, with "_" for "-". Its texts are under `print.MODULE`.
"""
