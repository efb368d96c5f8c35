"""What a registry's server would refuse, or show badly, although no local tool objects."""

import email
import json
import re
import sys
import tarfile
import zipfile

import pytest

import hexad
from packages import DIST
from support import CRATES, READMES, ROOT, run

MEGABYTE = 1_000_000


@pytest.fixture(scope="module")
def crates():
    metadata = json.loads(run("cargo", "metadata", "--no-deps", "--offline", cwd=ROOT).stdout)
    return {it["name"]: it for it in metadata["packages"] if it["publish"] != []}


def test_crates_io_would_take_every_crate(crates):
    assert len(crates) == len(CRATES)
    for name, crate in crates.items():
        assert len(crate["keywords"]) <= 5
        assert all(re.fullmatch(r"[A-Za-z0-9][\w+-]{0,19}", it, re.A) for it in crate["keywords"])
        assert crate["categories"] == ["games"] and 0 < len(crate["description"]) <= 1000
        files = run("cargo", "package", "--list", "--allow-dirty", "-p", name, cwd=ROOT).stdout
        assert {"README.md", "LICENSE-MIT", "LICENSE-APACHE"} <= set(files.splitlines())
        assert all(it["req"] != "*" for it in crate["dependencies"] if it["kind"] != "dev")


def test_the_manual_publishes_each_crate_after_those_that_it_needs(crates):
    [order] = re.findall(r"for crate in ([\w -]+);", (ROOT / "docs/platforms.md").read_text())
    order = order.split()
    assert sorted(order) == sorted(crates)
    for place, name in enumerate(order):
        needed = {it["name"] for it in crates[name]["dependencies"] if it["req"] != "*"}
        assert not needed & set(order[place:])


@pytest.mark.parametrize("readme", READMES, ids=lambda path: path.parent.name)
def test_a_readme_has_no_link_that_is_dead_on_a_registrys_page(readme):
    assert not re.search(r"\]\((?!https://)", readme.read_text())


def test_each_package_holds_its_own_readme_and_is_within_its_registrys_size():
    npm = DIST / f"hexad-{hexad.__version__}.tgz"
    nuget = next(DIST.glob("Hexad.*.nupkg"))
    wheel = next(DIST.glob("*.whl"))
    metadata = zipfile.ZipFile(wheel).read(f"hexad-{hexad.__version__}.dist-info/METADATA")
    with tarfile.open(npm) as archive:
        assert "private" not in json.load(archive.extractfile("package/package.json"))
        npm_readme = archive.extractfile("package/README.md").read()
    found = {
        "js": npm_readme,
        "dotnet": zipfile.ZipFile(nuget).read("README.md"),
        "python": metadata.partition(b"\n\n")[2],
    }
    assert found == {name: (ROOT / "ffi" / name / "README.md").read_bytes() for name in found}
    assert nuget.stat().st_size < 250 * MEGABYTE
    assert all(it.stat().st_size < 100 * MEGABYTE for it in DIST.glob("*.whl"))


def test_the_repositorys_address_is_one_setting(repository, tmp_path):
    address = "https://example.org/hexad"
    run("git", "clone", repository, tmp_path)
    manifest = tmp_path / "Cargo.toml"
    manifest.write_text(
        re.sub("repository = .*", f'repository = "{address}"', manifest.read_text())
    )
    crates = run("cargo", "metadata", "--no-deps", "--offline", cwd=tmp_path).stdout
    assert crates.count(f'"repository":"{address}"') == len(CRATES)
    run(sys.executable, "-m", "build", "--no-isolation", "--sdist", cwd=tmp_path)
    with tarfile.open(next(tmp_path.glob("dist/*.tar.gz"))) as sdist:
        about = email.message_from_bytes(
            sdist.extractfile(f"hexad-{hexad.__version__}/PKG-INFO").read()
        )
    assert about["Project-URL"] == f"Repository, {address}"
