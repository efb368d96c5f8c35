"""The vectors and the released samples as a script that a small driver in any language runs.

A driver reads one command a line, with tabs between its words, and answers each with one line.
A refusal is answered by `!`, its rule and its cells.

| command | answer |
| --- | --- |
| `new RULES SEED`, `from RULES POSITION` | the new game's rules, `|`, and its position |
| `play MOVE` | the move's notation and its value |
| `state` | the result or `-`, the reason or `-`, and the position |
| `legal`, `hash` | the legal moves in order; the position's hash |
| `perft DEPTH`, `solve`, `level LEVEL SEED` | the leaves; the value and the plies or `-`; a move |
| `records FILE` | the file's games as JSON, joined by spaces |
"""

import json
import re

import hexad
from support import ROOT

RELEASED = ROOT / "tests/released"


def cases(path):
    return map(json.loads, (ROOT / "tests" / path).read_text().splitlines())


def begins(text):
    return lambda answer: answer.startswith(text)


def ends(text):
    return lambda answer: answer.endswith(text)


def state(case, position):
    return f"{case['result'] or '-'} {case['reason'] or '-'} {position}"


def start(rules, position):
    return ("from", rules, position), ends(f"|{position}")


def play(move):
    return ("play", move), begins(f"{move} ")


def rules_steps():
    for case in cases("vectors/cases.jsonl"):
        yield start(case["rules"], case["position"])
        yield ("legal",), lambda answer, case=case: sorted(answer.split()) == case["legal"]
        if case["play"]:
            yield play(case["play"])
        yield ("state",), state(case, case["after"])
    for case in cases("vectors/games.jsonl"):
        yield start(case["rules"], case["start"])
        for move, count in zip(case["moves"], case["legal"], strict=True):
            yield ("legal",), lambda answer, count=count: len(answer.split()) == count
            yield play(move)
        yield ("state",), state(case, case["end"])
    for case in cases("vectors/house-rules.jsonl"):
        yield start(case["rules"], case["start"])
        yield from map(play, case["moves"])
        yield ("state",), begins(state(case, ""))
    for case in cases("vectors/perft.jsonl"):
        yield start(case["rules"], case["position"])
        for depth, leaves in enumerate(case["leaves"], 1):
            if leaves < 50_000:
                yield ("perft", depth), str(leaves)
    for case in cases("vectors/values.jsonl"):
        yield start(case["rules"], case["position"])
        yield ("solve",), f"{case['value']} {case.get('plies') or '-'}"


def attempt(case, answer):
    """The last field of a case gets `answer`, and those before it are accepted."""
    if case.get("position") is None:
        yield ("new", case["rules"], 0), answer
    elif case.get("move") is None:
        yield ("from", case["rules"], case["position"]), answer
    else:
        yield ("from", case["rules"], case["position"]), begins(case["rules"])
        yield ("play", case["move"]), answer


def input_steps():
    for case in cases("vectors/refused.jsonl"):
        yield from attempt(case, begins("!"))
    for case in cases("vectors/refusals.jsonl"):
        yield from attempt(case, " ".join([f"!{case['rule']}", *case["cells"]]))
    for case in cases("vectors/typed.jsonl"):
        field, canonical = case["field"], case["canonical"]
        answers = {"rules": begins(f"{canonical}|"), "position": ends(f"|{canonical}")}
        typed = {**case, field: re.sub("[\t\r\n]", " ", case["typed"])}
        yield from attempt(typed, answers.get(field, begins(f"{canonical} ")))


def released_steps():
    for case in cases("released/fixed-numbers.jsonl"):
        yield ("new", case["rules"], case["seed"]), f"{case['rules']}|{case['start']}"
        for move, value, _, _, position_hash, _ in case["plies"]:
            yield ("play", move), f"{move} {value}"
            yield ("hash",), str(position_hash)
    games = " ".join((RELEASED / "records-1.jsonl").read_text().splitlines())
    for name in ("records-1.txt", "records-1.jsonl"):
        yield ("records", RELEASED / name), games


def level_steps():
    """A level must choose what it does here, also with a seed that needs all 64 bits."""
    engine, seed = hexad.Engine(), 2**64 - 3
    for rules in ("sixmaking", "hatszog", "hatszog:side=6,mode=advanced"):
        game = hexad.Game(rules, seed)
        yield ("new", rules, seed), f"{rules}|{game.position}"
        while game.outcome is None and game.ply < 24:
            level = 1 + game.ply % 5
            move = engine.search(game, level=level, seed=seed - game.ply).move
            yield ("level", level, seed - game.ply), str(move)
            yield play(str(move))
            game.play(move)


def check(run_driver):
    """`run_driver` takes the whole script, and gives all that the driver printed."""
    steps = [*rules_steps(), *input_steps(), *released_steps(), *level_steps()]
    answers = run_driver("".join("\t".join(map(str, words)) + "\n" for words, _ in steps))
    for (words, expected), answer in zip(steps, answers.splitlines(), strict=True):
        assert expected(answer) if callable(expected) else answer == expected, (words, answer)
