"""Leaves packages in dist/. `make dist` runs it, and `ONLY` names some parts or Rust targets."""

import hashlib
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import languages
import native
from tools import DIST

PARTS: dict[str, Callable[[], object]] = {
    "sdist": lambda: native.python_package("--sdist"),
    "js": languages.js,
    "web": languages.web,
}


def write_checksums() -> None:
    """In the form that `sha256sum --check` reads."""
    files = sorted(it for it in DIST.iterdir() if it.is_file() and it.name != "SHA256SUMS")
    lines = (f"{hashlib.sha256(it.read_bytes()).hexdigest()}  {it.name}\n" for it in files)
    (DIST / "SHA256SUMS").write_text("".join(lines))


def main(asked: list[str]) -> None:
    known = [*(platform.target for platform in native.PLATFORMS), *PARTS, "dotnet"]
    if unknown := set(asked) - set(known):
        sys.exit(f"unknown part {unknown.pop()}: the parts are {', '.join(known)}")
    chosen = [*asked, "js"] if "web" in asked else asked or known
    platforms = [it for it in native.PLATFORMS if it.target in chosen]
    if "dotnet" in chosen and not platforms:
        platforms = [it for it in native.PLATFORMS if it.library]
    parts: dict[str, Callable[[], object]] = {**PARTS, "dotnet": lambda: languages.dotnet(platforms)}
    # A missing tool is reported before any time is spent.
    for platform in platforms:
        native.command(platform)
    if "js" in chosen:
        languages.need_js()
    if "dotnet" in chosen:
        languages.need_dotnet()

    DIST.mkdir(exist_ok=True)
    with ThreadPoolExecutor(1) as packer:
        packed = []
        for platform in platforms:
            print(platform.target, flush=True)
            native.build(platform)
            if platform.target in chosen:
                packed += [packer.submit(pack, platform) for pack in (native.archive, native.wheel)]
        for job in packed:
            job.result()
    for part in (part for part in parts if part in chosen):
        print(part, flush=True)
        parts[part]()
    write_checksums()


if __name__ == "__main__":
    main(sys.argv[1:])
