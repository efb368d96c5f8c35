"""The npm package, as installed in an empty folder."""

import json
import re
import shutil

import pytest

import hexad
import script
from packages import DIST, HERE
from support import IS_OLD_MANUAL, ROOT, public_names, run, snippets

PACKAGE = DIST / f"hexad-{hexad.__version__}.tgz"
TOOLS = ROOT / "ffi/js/node_modules"
WORKER, PAGE = (
    next(code for _, code in snippets("js") if it in code) for it in ("self.", "Worker(")
)
PROGRAMS = [code for _, code in snippets("js") if code not in (WORKER, PAGE)]


@pytest.fixture
def project(tmp_path):
    folder = tmp_path / "my game"
    shutil.copytree(HERE / "js", folder)
    (folder / "package.json").write_text(json.dumps({"type": "module"}))
    run("npm", "install", "--offline", "--no-audit", PACKAGE, cwd=folder)
    # The tools are found in the folder above, so that this one holds only what npm put there.
    (tmp_path / "node_modules").symlink_to(TOOLS)
    return folder


def in_browser(project, way, commands="", vite="vite"):
    return run(
        "node", "in_browser.mjs", way, shutil.which("chromium"), vite, input=commands, cwd=project
    ).stdout


def test_node_passes_the_vectors(project):
    script.check(lambda commands: run("node", "in_node.mjs", input=commands, cwd=project).stdout)


@pytest.mark.parametrize("tests", ["manners.test.mjs", "engine.test.mjs", "memory.test.mjs"])
def test_in_node(project, tests):
    assert "# fail 0" in run("node", "--test-reporter=tap", tests, cwd=project).stdout


def test_values_behave_in_vitest_vue_and_a_worker(project):
    done = run(TOOLS / ".bin/vitest", "run", "--reporter=json", cwd=project)
    assert json.loads(done.stdout)["numPassedTests"] == 10


def test_vite_7s_server_gets_an_error_whose_cure_works(project):
    code = 'import init, { games } from "hexad"; init().then(games, String).then(console.log);'
    (project / "index.html").write_text(f'<script type="module">{code}</script>')
    [cure] = re.findall(
        r"add (optimizeDeps: .*}) to", in_browser(project, "vite-dev", vite="vite7")
    )
    assert "hatszog" in in_browser(project, "vite-build", vite="vite7")
    (project / "vite.config.js").write_text(f"export default {{ {cure} }};")
    assert "hatszog" in in_browser(project, "vite-dev", vite="vite7")


def test_using_and_a_compiled_module_are_typed(project):
    (project / "main.ts").write_text("""
        import { readFileSync } from "node:fs";
        import init, { Game } from "hexad";
        const bytes = readFileSync(new URL(import.meta.resolve("hexad/hexad.wasm")));
        await init(new WebAssembly.Module(new Uint8Array(bytes)));
        function leak(): Game {
          using game = new Game("sixmaking");
          return game;
        }
        leak().ply;
    """)
    options = ["--strict", "--module", "nodenext", "--target", "es2022", "--types", "node"]
    run(TOOLS / ".bin/tsc", *options, "main.ts", cwd=project)
    assert "disposed of" in run("node", "main.js", cwd=project, status=1).stderr


def test_a_page_without_a_bundler_passes_the_vectors(project):
    [(_, page)] = snippets("html")
    (project / "index.html").write_text(page)
    script.check(lambda commands: in_browser(project, "bare", commands))


@pytest.mark.parametrize("way", ["bare", "vite-dev", "vite-build"])
def test_a_worker_chooses_the_native_move(project, way):
    address = '"./node_modules/hexad/lib/index.js"' if way == "bare" else '"hexad"'
    (project / "worker.js").write_text(WORKER.replace('"hexad"', address))
    (project / "main.js").write_text(PAGE.replace('"hexad"', address))
    (project / "index.html").write_text('<script type="module" src="main.js"></script>')
    native = hexad.Engine().search(hexad.Game("hatszog", 7), level=4, seed=1).move
    assert in_browser(project, way) == f"the engine played {native}"


def test_the_manuals_snippets_run_and_are_well_typed(project):
    for number, code in enumerate(PROGRAMS):
        (project / f"snippet{number}.ts").write_text(code)
        assert run("node", "--input-type=module", input=code, cwd=project).stdout
    shutil.copytree(ROOT / "ffi/examples/node", project / "example")
    sources = [*project.glob("*.ts"), *project.glob("example/*")]
    options = ["--noEmit", "--strict", "--checkJs", "--module", "nodenext", "--types", "node"]
    run(TOOLS / ".bin/tsc", *options, *sources, cwd=project)


@pytest.mark.skipif(IS_OLD_MANUAL, reason="older comments describe, and do not show")
def test_the_manuals_snippets_print_what_their_comments_show(project):
    call_and_comment = re.compile(r"console\.log\((.*)\); // (.*)")
    compared = 0
    for code in PROGRAMS:
        shown = [comment for _, comment in call_and_comment.findall(code)]
        marked = call_and_comment.sub(r'console.log("shown:", \1);', code)
        printed = run("node", "--input-type=module", input=marked, cwd=project).stdout
        assert re.findall(r"^shown: (.*)", printed, re.M) == shown
        compared += len(shown)
    assert compared


def test_javascript_offers_every_call(project):
    lines = ['import type * as hexad from "hexad";']
    for number, name in enumerate(public_names("JavaScript")):
        owner, _, member = name.partition("#")
        kind = f'hexad.{owner}["{member}"]' if member else f"typeof hexad.{name}"
        lines.append(f"export type Call{number} = {kind};")
    (project / "calls.ts").write_text("\n".join(lines))
    options = ["--noEmit", "--strict", "--module", "nodenext", "--types", "node"]
    assert not run(TOOLS / ".bin/tsc", *options, "calls.ts", cwd=project).stdout


def test_the_package_weighs_what_the_manual_says_and_its_types_are_exact(project):
    installed = project / "node_modules/hexad"
    [kilobytes] = re.findall(r"about (\d+) kB", (ROOT / "docs/javascript.md").read_text())
    assert PACKAGE.stat().st_size == pytest.approx(1000 * int(kilobytes), rel=0.1)
    types = "".join(path.read_text() for path in installed.rglob("*.d.ts"))
    assert "class Game" in types
    assert not re.search(r"\bany\b", re.sub(r"/\*.*?\*/", "", types, flags=re.S))


def test_the_server_example(project):
    shutil.copytree(ROOT / "ffi/examples/node", project, dirs_exist_ok=True)
    printed = run("node", "match.mjs", cwd=project).stdout
    for line in (
        "white is refused (occupied)",
        "black is back",
        "the same game: true",
        '[Result "1-0"]',
    ):
        assert line in printed
