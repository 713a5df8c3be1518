"""Each game's board as a scene. A game's module has:

- `board(view, look)`: the pieces, the running sum and the buttons of a turn;
- `tally(view, player, look)`: what a player's score came from;
- `left_on_table(view, look)`, if it likes: what is shown under the final scores;
- `text(view, look)`: the position as lines of plain text;
- `summary(move)`: a move in a few signs, or as a Message;
- `cover(look)`: its picture on the home page.
"""
