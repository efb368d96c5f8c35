import pickle

import pytest

import hexad
from hexad import Game, Record
from support import ROOT, python

GOOD, BAD = '[Rules "sixmaking"]\nc3 *\n', '[Rules "sixmaking"]\nc3 c3 *\n'


@pytest.mark.parametrize("name", ["game.txt", "Inês.json"])
def test_any_text_survives_a_file(tmp_path, name):
    game, text = Game("hatszog", 3), 'Ödön "}]{ \\ \r\n\0 六'
    game.play(game.legal_moves()[0])
    game.declare(None)
    record = Record(game, {"White": text}, {0: [text, ""], 1: [text]}, {1: "?!"})
    record.save(tmp_path / name)
    assert (
        Record.load(tmp_path / name)
        == record
        == Record.parse(record.to_json())
        == Record.parse(str(record))
    )
    assert (tmp_path / name).read_bytes().startswith(b"{" if name.endswith("json") else b"[")


def test_released_records_convert(tmp_path):
    released = ROOT / "tests/released"
    hexad.write_records(tmp_path / "games.jsonl", hexad.read_records(released / "records-1.txt"))
    assert (tmp_path / "games.jsonl").read_bytes() == (released / "records-1.jsonl").read_bytes()


def test_a_bad_game_is_never_skipped_in_silence():
    errors, read = [], []
    assert len(list(hexad.parse_records((GOOD + BAD + GOOD).encode("utf-16"), errors.append))) == 2
    assert [str(error)[:22] for error in errors] == ["line 4, game 2, ply 2:"]
    with pytest.raises(hexad.RecordError, match=r"game 1, ply 2.*and 1 more"):
        read.extend(hexad.parse_records(BAD + GOOD + BAD))
    assert len(read) == 1


def test_a_failed_save_leaves_the_earlier_file(tmp_path):
    path = tmp_path / "games.txt"
    path.write_text("earlier")
    with pytest.raises(hexad.ArgumentError):
        hexad.write_records(path, [Game("sixmaking"), Record(Game("sixmaking"), {"Rules": "x"})])
    # A limit on file sizes fails a write as a full disk does.
    full_disk = """
import hexad, resource, sys
resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))
hexad.Record(hexad.Game("hatszog")).save(sys.argv[1])"""
    assert "FileError: cannot write" in python("-Bc", full_disk, path, status=1).stderr
    assert (path.read_text(), list(tmp_path.iterdir())) == ("earlier", [path])


def test_a_kill_during_a_save_leaves_the_earlier_file(tmp_path):
    path = tmp_path / "games.txt"
    path.write_text("earlier")
    python(
        "-c",
        """
import hexad, os, sys
def games():
    yield from [hexad.Game("hatszog")] * 1000
    os.kill(os.getpid(), 9)
hexad.write_records(sys.argv[1], games())""",
        path,
        status=-9,
    )
    assert path.read_text() == "earlier"


def test_a_missing_file_is_an_os_error(tmp_path):
    with pytest.raises(OSError, match="missing"):
        Record.load(tmp_path / "missing")


@pytest.mark.parametrize("stored", [lambda it: it, lambda it: pickle.loads(pickle.dumps(it))])
def test_notes_go_with_their_move(stored):
    record = stored(Record.parse('[Rules "sixmaking"] 1. c3! c4 2. c3-c4?? {loses a rook} *'))
    record.game.undo()
    record.game.play("a1")
    assert str(stored(record)).endswith("1. c3! c4 2. a1 *\n")
    record.marks[3] = "!"
    record.game.play("a2")
    assert str(record).endswith("2. a1! a2 *\n")
    record.game.undo()
    record.game.undo()
    assert (record.marks, record.comments) == ({1: "!"}, {})


def test_a_game_that_was_cut_off_is_refused_with_its_rule():
    with pytest.raises(hexad.RecordError) as refused:
        Record.load(ROOT / "tests/faults/cut-after-saving.txt")
    assert (refused.value.rule, refused.value.line, refused.value.ply) == ("cut-off", 4, 6)
