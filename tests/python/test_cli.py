"""The `hexad` program, as a user runs it."""

import json
import math
import os
import pty
import select
import signal
import subprocess
import time

import pytest

import hexad
from support import HEXAD, ROOT, run

GOOD, BAD = '[Rules "sixmaking"]\n1. c3 c4 0-1\n', '[Rules "sixmaking"]\n1. c3\nc3 *\n'
WIN_IN_THREE = "1,b,1,bww,1/b,3,w/1,w,wb,1,wb/2,w,1,b/2,w,2 w"


def objects(*arguments, **options):
    return [
        json.loads(line) for line in run(HEXAD, *arguments, "--json", **options).stdout.splitlines()
    ]


def has(found, **expected):
    assert {key: found[key] for key in expected} == expected


def test_show():
    [shown] = objects("show", "Six MaKING", "--moves", "c3 c4 c3c4")
    has(
        shown,
        rules="sixmaking",
        position="5/2,bw,2/5/5/5 b 0-0 -",
        turn="black",
        result=None,
        reason=None,
    )
    assert len(shown["moves"]) == 24
    assert run(HEXAD, "show", "hatszog", "--svg", "--mark", "a1,e5").stdout.startswith("<svg")


def test_a_drawn_seed_is_reported_and_repeats_the_deal():
    done = run(HEXAD, "show", "hatszog")
    assert run(HEXAD, "show", "hatszog", "--seed", done.stderr.split()[1]).stdout == done.stdout
    assert "\x1b" not in done.stdout


def test_perft():
    [counted] = objects("perft", "sixmaking", 4, "--divide", "--threads", 2)
    assert counted["leaves"] == sum(counted["divide"].values()) == 318_480
    assert run(HEXAD, "perft", "sixmaking", 0).stdout == "1\n"


def test_perft_gives_every_count_of_the_vectors():
    for line in (ROOT / "tests/vectors/perft.jsonl").read_text().splitlines():
        case = json.loads(line)
        for depth, leaves in enumerate(case["leaves"], 1):
            [counted] = objects("perft", case["rules"], depth, "--position", case["position"])
            assert counted["leaves"] == leaves, case
    assert run(HEXAD, "perft", "sixmaking", 6).stdout == "164395720\n"
    assert run(HEXAD, "perft", "sixmaking:size=4", 7).stdout == "169614112\n"


def test_playouts():
    [tally] = objects("playouts", "hatszog", "--games", 5000, "--seed", 1)
    assert (
        tally["white"] + tally["black"]
        == tally["starter"] + tally["second"]
        == 5000 - tally["draws"]
    )
    assert tally["intervals"]["starter"][0] > 0.58 and sum(tally["reasons"].values()) == 5000
    assert objects("playouts", "hatszog", "--games", 5000, "--seed", 1, "--threads", 2) == [tally]


def test_analyse_and_solve():
    [report] = objects("analyse", "sixmaking", "--position", WIN_IN_THREE, "--depth", 5)
    has(report, move="e3-c3:2", score=29_997)
    assert len(report["line"]) == 3
    has(
        objects("solve", "sixmaking", "--position", WIN_IN_THREE)[0],
        value="win",
        move="e3-c3:2",
        plies=3,
    )
    has(objects("solve", "sixmaking", "--seconds", 0.01)[0], value="unknown", plies=None)
    *deals, tally = objects("solve", "hatszog:side=4", "--deals", 3, "--seed", 1)
    has(tally, deals=3, unsolved=0, starter=sum(deal["value"] == "win" for deal in deals))
    has(objects("solve", "hatszog", "--deals", 2, "--seconds", 0)[-1], unsolved=2, starter=0)


def test_an_interrupted_match_keeps_its_finished_games(tmp_path):
    match = "match sixmaking --games 1000000000 --white random --black random --json --save games"
    with subprocess.Popen([HEXAD, *match.split()], cwd=tmp_path, stdout=subprocess.PIPE) as program:
        while program.poll() is None and not any(it.stat().st_size for it in tmp_path.iterdir()):
            time.sleep(0.01)
        for each in (signal.SIGINT, signal.SIGTERM):
            program.send_signal(each)
        score = json.load(program.stdout)
    assert (program.returncode, os.listdir(tmp_path)) == (130, ["games"])
    assert len(list(hexad.read_records(tmp_path / "games"))) == score["games"] > 0


def test_match_plays_each_deal_from_both_sides(tmp_path):
    match = [
        "match",
        "hatszog",
        "--games",
        6,
        "--white",
        "engine:3",
        "--black",
        "random",
        "--seed",
        1,
        "--save",
        tmp_path / "games",
    ]
    [score] = objects(*match)
    records = list(hexad.read_records(tmp_path / "games"))
    assert [record.tags["White"] for record in records] == ["engine:3", "random"] * 3
    assert (
        len({it.game.start for it in records}) == 3
        and records[0].game.start == records[1].game.start
    )
    wins = sum(it.tags.get(str(it.game.outcome.winner).title()) == "engine:3" for it in records)
    assert score["wins"] == wins == score["as_starter"]["wins"] + score["as_second"]["wins"]
    assert "--force" in run(HEXAD, *match, status=1).stderr
    has(
        objects(
            "match",
            "sixmaking",
            "--games",
            2,
            "--white",
            "random",
            "--black",
            "random",
            "--max-plies",
            5,
        )[0],
        capped=2,
        draws=2,
        elo=0,
    )


def test_replay_reports_a_bad_game_and_reads_on(tmp_path):
    (tmp_path / "games.txt").write_text(GOOD + BAD + GOOD)
    games = objects("replay", "games.txt", status=1, cwd=tmp_path)
    assert [game["game"] for game in games] == [1, 3]
    has(
        games[0],
        rules="sixmaking",
        position="5/2,b,2/2,w,2/5/5 w 0-0 -",
        plies=2,
        result="black",
        reason="declared",
    )
    assert (
        "games.txt: line 5, game 2, ply 2: c3: c3 is taken"
        in run(HEXAD, "replay", "games.txt", status=1, cwd=tmp_path).stderr
    )


def test_convert_never_replaces_a_file_by_less(tmp_path):
    as_json = run(HEXAD, "convert", "-", "--to", "json", input=GOOD * 2).stdout
    assert objects("replay", "-", input=as_json) == objects(
        "replay", "-", input=run(HEXAD, "convert", "-", input=as_json).stdout
    )
    path = tmp_path / "games.txt"
    path.write_text(GOOD + BAD)
    run(HEXAD, "convert", path, path, "--force", status=1)
    assert path.read_text() == GOOD + BAD


def test_a_closed_pipe_ends_the_program_quietly(tmp_path):
    (tmp_path / "games.txt").write_text(GOOD * 20_000)
    done = run(
        "bash", "-o", "pipefail", "-c", f"'{HEXAD}' replay games.txt | head -1", cwd=tmp_path
    )
    assert (done.stdout.count("\n"), done.stderr) == (1, "")


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        ("show chess", 1, "unknown game"),
        ("show sixmaking --moves z9", 1, "ply 1"),
        ("show sixmaking --position 5/5", 1, "expected 5 ranks"),
        ("perft sixmaking 1000000", 1, "limit"),
        ("replay missing.txt", 1, "cannot read"),
        ("replay /dev/null", 1, "no game"),
        ("analyse sixmaking --seconds nan", 2, "seconds"),
        ("playouts sixmaking --games 0", 2, "--games"),
        ("solve sixmaking --deals 2", 2, "dice"),
        ("play --white engine:9", 2, "engine:8"),
        ("match sixmaking --games 1 --white human --black random", 2, "hexad play"),
    ],
)
def test_refusals(arguments, status, cause):
    done = run(HEXAD, *arguments.split(), status=status)
    assert cause in done.stderr and done.stdout == ""


def test_play_obeys_every_command_and_resumes(tmp_path):
    typed = "c3\nc3\nmoves a1\nhint\nundo\nundo\nb2\nsave game.txt\nquit\n"
    done = run(HEXAD, "play", input=typed, cwd=tmp_path)
    assert (
        "c3 is taken" in done.stderr
        and "no move of yours" in done.stderr
        and "Hint: " in done.stdout
    )
    saved = hexad.Record.load(tmp_path / "game.txt")
    assert (str(saved.game.history[0]), saved.game.ply, saved.tags["Black"]) == (
        "b2",
        2,
        "engine:3",
    )

    assert (
        "exists"
        in run(HEXAD, "play", "--save", "game.txt", input="", cwd=tmp_path, status=1).stderr
    )
    run(
        HEXAD,
        "play",
        "--resume",
        "game.txt",
        "--save",
        "./game.txt",
        input="resign\n",
        cwd=tmp_path,
    )
    resumed = hexad.Record.load(tmp_path / "game.txt").game
    assert (resumed.history, str(resumed.outcome)) == (saved.game.history, "Black wins (declared)")


@pytest.mark.parametrize("no_color", ["", "1"])
def test_play_in_a_terminal_edits_lines_and_survives_a_kill(tmp_path, no_color):
    ours, theirs = pty.openpty()
    env = {"TERM": "xterm", "NO_COLOR": no_color}
    command = [HEXAD, "play", "--black", "human", "--save", tmp_path / "game.txt"]
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=env) as program:
        try:
            shown = b""
            for prompt, keys in [(b"White> ", b"3\x1b[Dc\r"), (b"Black> ", b"")]:
                while prompt not in shown:
                    assert select.select([ours], [], [], 60)[0], shown
                    shown += os.read(ours, 4096)
                os.write(ours, keys)
        finally:
            program.kill()
    os.close(ours)
    os.close(theirs)
    assert (b"48;5;230" in shown) == (no_color == "")
    assert list(map(str, hexad.Record.load(tmp_path / "game.txt").game.history)) == ["c3"]


def test_a_match_goes_on_past_a_seed_without_an_even_start_and_counts_pairs():
    options = "--even --seed 2 --games 8 --white engine:1 --black engine:1 --json"
    result = json.loads(run(HEXAD, "match", "hatszog:side=4,komi=-45", *options.split()).stdout)
    assert (result["games"], result["interval"]) == (8, result["pair_interval"])
    low = result["interval"][0]
    assert result["elo_interval"][0] == pytest.approx(400 * math.log10(low / (1 - low)))


@pytest.mark.parametrize("command", ["analyse", "solve"])
def test_infinite_thinking_reports_its_work_on_a_signal(command):
    arguments = HEXAD, command, "sixmaking", "--infinite", "--json"
    done = run("timeout", "--preserve-status", "2", *arguments)
    assert json.loads(done.stdout)["limit"] == "stop"
