"""A save neither lies nor destroys."""

import json
import os
import signal
import stat
import subprocess
import time

import pytest

import hexad
from hexad import Game, Record
from support import HEXAD, ROOT, python, run

RECORD = Record(Game("hatszog", 1))
FAULTS = ROOT / "tests/faults"
MATCH = [HEXAD, "match", "sixmaking", "--white", "random", "--black", "random", "--json"]


def test_a_save_never_writes_into_the_earlier_file(tmp_path):
    (tmp_path / "game").write_text("earlier")
    os.link(tmp_path / "game", tmp_path / "other")
    hexad.write_records(tmp_path / "game", [RECORD] * 3, publish=True)
    assert list(hexad.read_records(tmp_path / "game")) == [RECORD] * 3
    assert (tmp_path / "other").read_text() == "earlier"
    assert sorted(os.listdir(tmp_path)) == ["game", "other"]


def test_a_save_keeps_the_owner_and_the_group(tmp_path):
    path = tmp_path / "game"
    path.touch()
    owner = (1234, 4321) if os.geteuid() == 0 else (os.geteuid(), os.getgroups()[-1])
    os.chown(path, *owner)
    RECORD.save(path)
    assert (path.stat().st_uid, path.stat().st_gid, Record.load(path)) == (*owner, RECORD)


@pytest.mark.parametrize("name", ["/dev/stdout", "/dev/fd/1", "/dev/fd/3"])
def test_a_save_to_an_open_file_goes_on_where_that_stands(tmp_path, name):
    (tmp_path / "log").write_text("earlier\n")
    command = f"'{HEXAD}' convert - {name} >>log 3>>log"
    run("bash", "-c", command, input=str(RECORD), cwd=tmp_path)
    assert (tmp_path / "log").read_text() == f"earlier\n{RECORD}"


def test_a_device_stays_one_and_its_failure_is_reported():
    with pytest.raises(hexad.FileError, match="No space"):
        RECORD.save("/dev/full")
    assert stat.S_ISCHR(os.stat("/dev/full").st_mode)


def test_a_full_disk_leaves_only_whole_published_games(tmp_path):
    code = """
import hexad, resource
resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))
hexad.write_records("games", [hexad.Game("hatszog", 1)] * 99, publish=True)"""
    assert "FileError" in python("-Bc", code, status=1, cwd=tmp_path).stderr
    records = list(hexad.read_records(tmp_path / "games"))
    assert len(records) > 3 and all(it == RECORD and not it.warnings for it in records)


@pytest.mark.parametrize("ending", [signal.SIGHUP, signal.SIGKILL])
def test_a_match_that_is_killed_has_saved_its_finished_games(tmp_path, ending):
    path = tmp_path / "games"
    slow = [*MATCH[:4], "engine:3", *MATCH[5:], "--games", "999999", "--save", path]
    hears_hangups = lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL)  # noqa: E731
    with subprocess.Popen(slow, preexec_fn=hears_hangups) as program:
        while program.poll() is None and not (path.exists() and path.stat().st_size > 1000):
            time.sleep(0.01)
        program.send_signal(ending)
    assert os.listdir(tmp_path) == ["games"]
    assert all(record.game.outcome for record in hexad.read_records(path))


@pytest.mark.parametrize("option", ["--max-plies=6", "--max-plies=2", "--opening=30"])
def test_a_match_saves_what_it_scored_and_both_players_had_a_game(tmp_path, option):
    score = json.loads(run(*MATCH, "--games", 40, option, "--save", tmp_path / "games").stdout)
    games = [record.game for record in hexad.read_records(tmp_path / "games")]
    assert sum(game.outcome.winner is None for game in games) == score["draws"]
    assert min(game.ply for game in games) > (30 if "opening" in option else 1)


def test_an_opening_that_leaves_no_game_is_refused():
    too_long = [*MATCH, "--games", 2, "--opening", 200]
    too_long[2] = "hatszog"
    assert "--opening" in run(*too_long, status=1).stderr


def test_play_fails_when_its_game_is_not_saved(tmp_path):
    full_disk = f"trap '' XFSZ; ulimit -f 1; exec '{HEXAD}' play $0 --save game"
    long_game = "'sixmaking:points=99' --white random --black random"
    done = run("bash", "-c", full_disk.replace("$0", long_game), cwd=tmp_path, status=1)
    assert "not saved" in done.stderr and "Moves: " in done.stdout
    assert "not saved" in run(HEXAD, "play", input="save no/game", cwd=tmp_path, status=1).stderr
    run(HEXAD, "play", input="save no/game\nsave other", cwd=tmp_path)


def test_a_long_game_from_a_pipe_is_saved_to_its_last_move(tmp_path):
    moves = "a3-d3:1\na5-d5:1\nd3-a3:1\nd5-a5:1\n" * 300
    start = ["--position", "ww,2,b,1/5/ww,2,b,1/5/5 w", "--black", "human"]
    run(HEXAD, "play", *start, "--save", tmp_path / "game", input=moves)
    assert Record.load(tmp_path / "game").game.ply == 1200


@pytest.mark.parametrize("place", [0, 20_000])
def test_a_bad_game_fails_the_program_even_when_nobody_reads_its_output(tmp_path, place):
    games = ['[Rules "sixmaking"] c3 *\n'] * 20_000
    games.insert(place, '[Rules "sixmaking"] c3 c3 *\n')
    (tmp_path / "games").write_text("".join(games))
    command = f"'{HEXAD}' replay games | head -1"
    run("bash", "-o", "pipefail", "-c", command, cwd=tmp_path, status=1)


def test_a_doubtful_tag_is_a_warning_unless_the_reading_is_strict():
    path = FAULTS / "quote-missing.txt"
    assert "warning: " in run(HEXAD, "convert", path).stderr
    assert run(HEXAD, "convert", path, "--strict", status=1).stdout == ""
    run(HEXAD, "play", "--resume", path, "--strict", input="", status=1)
    assert [warning.line for warning in Record.load(path).warnings] == [1]


def test_resuming_loses_nothing_that_was_written(tmp_path):
    path = tmp_path / "game.txt"
    path.write_bytes((FAULTS / "percent-notes.txt").read_bytes())
    run(HEXAD, "play", "--resume", path, "--white", "human", "--black", "human", input="a1\n")
    assert "{bring the clock} 1. c3 c4 {2. d4 was better} 2. a1 *" in path.read_text()


@pytest.mark.parametrize(
    ("rules", "moves", "word"),
    [
        ("sixmaking", "c3, v4, d4", "v4"),
        ("hatszog:side=4", "1. 4d:3", "4d:3"),
        ("sixmaking", "Mine\nc3", "Mine"),
    ],
)
def test_the_moves_option_has_no_title(rules, moves, word):
    assert word in run(HEXAD, "show", rules, "--seed", 1, "--moves", moves, status=1).stderr


def test_a_file_that_is_not_unicode_needs_its_encoding_named():
    path = FAULTS / "not-utf-8.txt"
    assert "name the encoding" in run(HEXAD, "convert", path, status=1).stderr
    named = run(HEXAD, "convert", path, "--strict", "--encoding", "windows-1250")
    assert "Győr" in named.stdout and named.stderr == ""
    assert "encoding" in run(HEXAD, "replay", path, "--encoding", "klingon", status=2).stderr

    with pytest.raises(hexad.RecordError, match=r"line 2.*name the encoding"):
        Record.load(path)
    for record in (
        Record.load(path, encoding="cp1250"),
        Record.parse(path.read_bytes(), encoding="cp1250"),
        *hexad.read_records(path, encoding="cp1250"),
        *hexad.parse_records(path.read_bytes(), encoding="cp1250"),
    ):
        assert (record.tags, record.warnings) == ({"Site": "Győr"}, ())
