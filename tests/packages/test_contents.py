"""What can be checked of every package, and of those that nothing here can run."""

import re
import zipfile

import pytest

from packages import ARM, DIST, LINUX, WINDOWS, tool, unpack
from support import ROOT, declarations, run

MACS = {"aarch64-apple-darwin": "arm64", "x86_64-apple-darwin": "x86_64"}
PHONES = ["aarch64-linux-android", "aarch64-apple-ios"]


def exports(library, *options):
    symbols = run("llvm-nm", "--defined-only", "--extern-only", "--no-llvm-bc", *options, library)
    return set(re.findall(r"^\w+ [A-Z] _?(\S+)$", symbols.stdout, re.M))


def test_every_file_has_its_checksum():
    checked = run("sha256sum", "--check", "SHA256SUMS", cwd=DIST).stdout
    assert checked.count(": OK") == sum(it.is_file() for it in DIST.iterdir()) - 1


@pytest.mark.parametrize("target", [LINUX, ARM, WINDOWS, *MACS, *PHONES])
def test_an_archive_has_its_notices_and_a_static_library_of_every_function(target, tmp_path):
    prefix = unpack(target, tmp_path)
    assert "encoding_rs" in (prefix / "share/licenses/hexad/NOTICES.txt").read_text()
    symbols = exports(prefix / "lib/libhexad.a")
    assert set(declarations()) <= symbols and "rust_eh_personality" not in symbols


@pytest.mark.parametrize("target", MACS)
def test_a_library_for_macos_is_what_its_wheel_says(target, tmp_path):
    prefix = unpack(target, tmp_path)
    # Zig exports these whatever it is told. macOS binds by library, so they clash with nothing.
    zigs = re.compile("_mh_dylib_header|__dso_handle|rust_eh_personality|.*EMPTY_PANIC.*")
    ours = {name for name in exports(prefix / "lib/libhexad.dylib") if not zigs.fullmatch(name)}
    assert ours == set(declarations())
    for binary in ("bin/hexad", "lib/libhexad.dylib"):
        headers = run("llvm-objdump", "--macho", "--private-headers", prefix / binary).stdout
        assert re.search(rf"MH_MAGIC_64 +{MACS[target].upper()} ", headers)
        major, minor = re.search(r"minos (\d+)\.(\d+)", headers).groups()
        assert list(DIST.glob(f"*-macosx_{major}_{minor}_{MACS[target]}.whl"))
        # Apple's processors run only signed code.
        assert "LC_CODE_SIGNATURE" in headers or MACS[target] != "arm64"
    assert re.search(r"LC_ID_DYLIB\s+cmdsize \d+\s+name @rpath/libhexad.dylib", headers)


def test_the_library_for_android_is_for_arm(tmp_path):
    headers = run("readelf", "-h", unpack(PHONES[0], tmp_path) / "lib/libhexad.a").stdout
    assert set(re.findall(r"Machine: +(.*)", headers)) == {"AArch64"}


def test_the_library_for_ios_is_for_arm_from_version_13(tmp_path):
    library = unpack(PHONES[1], tmp_path) / "lib/libhexad.a"
    headers = run("llvm-objdump", "--macho", "--private-headers", library).stdout
    assert set(re.findall(r"MH_MAGIC_64 +(\w+)", headers)) == {"ARM64"}
    assert set(re.findall(r"platform (\w+)", headers)) == {"ios"}
    assert max(map(float, re.findall(r"minos (\d+\.\d+)", headers))) == 13.0


def test_pypi_would_take_the_wheels_and_the_sdist():
    wheels = sorted(DIST.glob("*.whl"))
    [sdist] = DIST.glob("hexad-*[0-9].tar.gz")
    assert (
        run(tool("python/twine"), "check", "--strict", sdist, *wheels).stdout.count("PASSED") == 6
    )
    for wheel in wheels:
        names = zipfile.ZipFile(wheel).namelist()
        assert any(name.endswith("licenses/NOTICES.txt") for name in names)
        assert sum(name.endswith((".so", ".dll", ".dylib")) for name in names) == 1
        if tag := re.search(r"manylinux_2_17_\w+", wheel.name):
            assert f'tag: "{tag[0]}"' in " ".join(
                run(tool("python/auditwheel"), "show", wheel).stdout.split()
            )


def test_the_hosted_workflow_is_sound():
    run(tool("lint/actionlint"), *(ROOT / ".github/workflows").iterdir())
