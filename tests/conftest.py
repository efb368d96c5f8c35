import shutil

import pytest

from support import ROOT, need, run


@pytest.fixture(scope="session")
def prefix(tmp_path_factory):
    """An installed SDK, staged with DESTDIR and then put where it belongs."""
    folder = tmp_path_factory.mktemp("sdk")
    run("make", "-C", ROOT, "install", f"PREFIX={folder}/prefix", f"DESTDIR={folder}/stage")
    return shutil.move(f"{folder}/stage{folder}/prefix", folder / "prefix")


@pytest.fixture(scope="session")
def repository(tmp_path_factory):
    """The work tree as a git repository of its own, so that uncommitted changes are tested too."""
    need("git")
    folder = tmp_path_factory.mktemp("repository")
    for name in run("git", "ls-files", "-zco", "--exclude-standard", cwd=ROOT).stdout.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name, follow_symlinks=False)
    run("git", "init", "-qb", "main", cwd=folder)
    run("git", "add", "-A", cwd=folder)
    run(
        "git",
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.org",
        "commit",
        "-qm",
        "Test",
        cwd=folder,
    )
    return folder
