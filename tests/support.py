"""What the Python and the SDK tests share."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
HEXAD = ROOT / "target/release/hexad"
HEADER = ROOT / "ffi/include/hexad.h"
CRATES = ["boardcore", "sixmaking", "hatszog", "engine", "hexad", "ffi", "cli"]
# The registries show these.
READMES = [ROOT / it / "README.md" for it in [*CRATES, "ffi/python", "ffi/js", "ffi/dotnet"]]
# For builds that only prove the packaging. They share their dependencies, too.
QUICK_CARGO = {
    "CARGO_PROFILE_RELEASE_LTO": "off",
    "CARGO_PROFILE_RELEASE_OPT_LEVEL": "0",
    "CARGO_PROFILE_RELEASE_CODEGEN_UNITS": "16",
    "CARGO_TARGET_DIR": str(ROOT / "target/packaging"),
}
IS_OLD_MANUAL = "MANUAL_COMMIT" in os.environ


def run(*command, status=0, env=None, **options):
    done = subprocess.run(
        [str(word) for word in command],
        capture_output=True,
        encoding="utf-8",
        timeout=600,
        env={**os.environ, **(env or {})},
        **options,
    )
    assert done.returncode == status, f"{command}\n{done.stdout[-3000:]}\n{done.stderr[-3000:]}"
    return done


def python(*arguments, **options):
    return run(sys.executable, *arguments, env={"PYTHONPATH": str(ROOT / "ffi/python")}, **options)


def need(what, is_there=None):
    """Skips a test whose tool is missing. In CI, which installs them all, that is a failure."""
    if not (shutil.which(what) if is_there is None else is_there):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"skipped: {what} is not installed")


def declarations(header=HEADER):
    """Each function of a header: its result type, and its parameters as (type, name)."""
    code = re.sub(r"//.*|/\*(?s:.*?)\*/", "", header.read_text())
    found = {}
    for result, name, parameters in re.findall(
        r"^(?!typedef)(\w[\w ]*?[ *])(hexad_\w+)\(([^)]*)\);", code, re.M
    ):
        pairs = [
            re.fullmatch(r"\s*(.*?) ?(\w+)", it).groups()
            for it in parameters.split(",")
            if it != "void"
        ]
        found[name] = result.strip(), pairs
    assert found
    return found


def manual():
    """The manual's pages and their text. With MANUAL_COMMIT set, they are those of that commit."""
    commit = os.environ.get("MANUAL_COMMIT")
    if commit is None:
        pages = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), *READMES]
        return {page: page.read_text() for page in pages}
    names = run("git", "ls-tree", "--name-only", commit, "README.md", "docs/", cwd=ROOT).stdout
    return {
        ROOT / name: run("git", "show", f"{commit}:{name}", cwd=ROOT).stdout
        for name in names.splitlines()
        if name.endswith(".md")
    }


def snippets(language):
    """The manual's code blocks in a language, each with its page."""
    return [
        (page, code)
        for page, text in manual().items()
        for tag, code in re.findall(r"^```(\w*)\n(.*?)^```$", text, re.M | re.S)
        if language in (tag, None)
    ]


def constants(header=HEADER):
    return {
        name: int(value)
        for name, value in re.findall(r"^#define (\w+) (-?\d+)$", header.read_text(), re.M)
    }


def public_names(language):
    """A language's column of calls.txt."""
    names, columns = [], []
    for line in (ROOT / "tests/calls.txt").read_text().splitlines():
        if line.startswith("["):
            columns = line.partition("] ")[2].split(" | ")
        elif line and language in columns:
            cells = line.split(" | ")
            assert len(cells) == len(columns), line
            names += cells[columns.index(language)].split()
    assert names
    return names
