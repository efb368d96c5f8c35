"""Plays a random game of Six MaKING and one of Hatszög, and prints how each ends."""

import random

import hexad

for rules in ("sixmaking", "hatszog"):
    game = hexad.Game(rules)
    while game.outcome is None:
        game.play(random.choice(game.legal_moves()))
    print(f"== {rules}, from Python")
    print(*game.history, end="\n\n")
    print(game, end="\n\n")
