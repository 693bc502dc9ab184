"""What can be said about a game: groups, repairs, grades and simulations."""
