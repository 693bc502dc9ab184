"""Reading a board from a picture, which is an array of [row, column, red green blue]."""
