"""Runs the manual's snippets. C, C++ and CMake are in tests/sdk, and Rust is doctests."""

import filecmp
import json
import os
import re
import shlex

import pytest

import hexad
from support import HEXAD, IS_OLD_MANUAL, ROOT, python, run, snippets


def each(language):
    found = snippets(language)
    return pytest.mark.parametrize(
        "code", [code for _, code in found], ids=[page.stem for page, _ in found]
    )


def test_every_snippet_is_of_a_kind_that_is_run():
    kinds = ["c", "cmake", "cpp", "json", "pgn", "python", "rust", "sh", "text", "toml"]
    kinds += ["csharp", "html", "js"]  # in tests/packages
    kinds += ["ts"]  # in web/tests
    assert sorted(snippets(None)) == sorted(found for kind in kinds for found in snippets(kind))
    doctests = (ROOT / "tests/src/lib.rs").read_text()
    # That page quotes an example, which is compiled as a whole.
    pages = {page for page, _ in snippets("rust")} - {ROOT / "docs/own-game.md"}
    assert all(f"../../{page.relative_to(ROOT)}" in doctests for page in pages)


# Runs a snippet, and writes as JSON what each of its lines has printed.
TRACED = """
import collections, json, sys
printed = collections.defaultdict(list)
def traced(*values):
    printed[sys._getframe(1).f_lineno].append(" ".join(map(str, values)))
exec(sys.argv[1], {"__name__": "__main__", "print": traced})
print(json.dumps(printed))
"""


@each("python")
def test_python_prints_what_its_comments_show(code, tmp_path):
    printed = json.loads(python("-c", TRACED, code, cwd=tmp_path).stdout)
    assert printed
    if IS_OLD_MANUAL:
        return  # Its comments are prose.
    for number, line in enumerate(code.splitlines(), 1):
        if shown := re.fullmatch(r" *print\(.*\)  # (.*)", line):
            assert printed.get(str(number)) == [shown[1]], line


@each("sh")
def test_shell(code, tmp_path):
    for line in code.splitlines():
        # These tests are `make test`, and others run `make demo` and `make install`.
        if line.startswith("make "):
            run("make", "-n", *shlex.split(line, comments=True)[1:], cwd=ROOT)
        else:
            env = {"PATH": f"{HEXAD.parent}:{os.environ['PATH']}"}
            run("bash", "-o", "pipefail", "-c", line, cwd=tmp_path, env=env, input="")


def test_the_sample_records_are_as_written():
    [(_, text)], [(_, as_json)] = snippets("pgn"), snippets("json")
    record = hexad.Record.parse(text)
    assert (record.to_text(), json.loads(record.to_json())) == (text, json.loads(as_json))


def test_a_rust_program_needs_only_its_games_crate(repository, tmp_path):
    [(page, dependency)] = snippets("toml")
    program = next(code for its_page, code in snippets("rust") if its_page == page)
    manifest = '[package]\nname = "user"\nedition = "2024"\n' + dependency
    (tmp_path / "Cargo.toml").write_text(manifest.replace("HEXAD_URL", repository.as_uri()))
    (tmp_path / "src").mkdir()
    (tmp_path / "src/main.rs").write_text(program)
    env = {"CARGO_TARGET_DIR": str(ROOT / "target/packaging")}
    assert "moves as a pawn" in run("cargo", "run", cwd=tmp_path, env=env).stdout
    assert "hatszog" not in (tmp_path / "Cargo.lock").read_text()


def test_the_pictures_are_current(tmp_path):
    run(ROOT / "docs/pictures/draw.sh", HEXAD, tmp_path)
    names = sorted(path.name for path in ROOT.glob("docs/pictures/*.svg"))
    assert (
        filecmp.cmpfiles(tmp_path, ROOT / "docs/pictures", names, shallow=False)[0] == names != []
    )


def anchors(page):
    """The anchors that GitHub makes of a page's headings."""
    prose = re.sub(r"^```.*?^```$", "", page.read_text(), flags=re.M | re.S)
    headings = re.findall(r"^#+ (.*)", prose, re.M)
    return {re.sub(r"[^\w -]", "", it.lower()).replace(" ", "-") for it in headings}


def test_every_link_leads_to_a_file_and_a_heading():
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]:
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / path if path else page
            assert target.exists(), f"{page.name}: {path}"
            assert not anchor or anchor in anchors(target), f"{page.name}: {path}#{anchor}"


def test_the_walk_through_hex_quotes_the_example():
    example = (ROOT / "engine/examples/hex.rs").read_text()
    quoted = re.findall(r"```rust\n(.*?)```", (ROOT / "docs/own-game.md").read_text(), re.S)
    assert quoted and all(code in example for code in quoted)
