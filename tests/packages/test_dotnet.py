"""The NuGet package, as added to a new project, on .NET and on Mono."""

import os
import re
import shutil
import zipfile

import pytest

import script
from packages import DIST, HERE, TOOLS
from support import ROOT, public_names, run, snippets

SDK = TOOLS / "dotnet/lib/dotnet"
STRICT = ["-warnaserror", "-p:AnalysisMode=Recommended", "--disable-build-servers"]


@pytest.fixture(scope="module")
def dotnet(tmp_path_factory):
    # A cache of its own, or an earlier package of this version would be used.
    home = str(tmp_path_factory.mktemp("home"))
    env = {"DOTNET_CLI_HOME": home, "NUGET_PACKAGES": f"{home}/packages", "DOTNET_ROOT": str(SDK)}
    env |= {
        "DOTNET_CLI_TELEMETRY_OPTOUT": "1",
        "DOTNET_NOLOGO": "1",
        "MSBUILDDISABLENODEREUSE": "1",
    }
    env |= {"DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE": "1", "PATH": f"{SDK}:{os.environ['PATH']}"}
    return lambda *words, **options: run("dotnet", *words, env=env, **options)


@pytest.fixture(scope="module")
def project(dotnet, tmp_path_factory):
    folder = tmp_path_factory.mktemp("my game")
    shutil.copy(ROOT / "ffi/dotnet/nuget.config", folder)
    dotnet("new", "console", "--name", "Mine", "--output", ".", "--no-update-check", cwd=folder)
    dotnet("nuget", "add", "source", DIST, "--configfile", "nuget.config", cwd=folder)
    dotnet("add", "package", "Hexad", cwd=folder)
    return folder


@pytest.fixture
def build(dotnet, project, tmp_path):
    def build(sources, framework="net8.0"):
        settings = project / "Mine.csproj"
        settings.write_text(re.sub(r">net\w+\.\d<", f">{framework}<", settings.read_text()))
        for old in project.glob("*.cs"):
            old.unlink()
        for number, source in enumerate(sources):
            (project / f"Source{number}.cs").write_text(source)
        dotnet("build", "--output", tmp_path, *STRICT, "-p:LangVersion=12", cwd=project)
        return tmp_path / "Mine.dll"

    return build


def sources(folder):
    return [path.read_text() for path in folder.glob("*.cs")]


def test_dotnet_passes_the_vectors_and_the_checks(dotnet, build, tmp_path):
    driver = build(sources(HERE / "dotnet"))
    script.check(lambda commands: dotnet(driver, input=commands).stdout)
    assert dotnet(driver, "checks", input="", cwd=tmp_path).stdout == "passed\n"


def test_mono_passes_them_with_the_files_placed_by_hand(build, tmp_path):
    driver = build(sources(HERE / "dotnet"), framework="netstandard2.1")
    package = zipfile.ZipFile(next(DIST.glob("Hexad.*.nupkg")))
    for name in ("lib/netstandard2.1/Hexad.dll", "runtimes/linux-x64/native/libhexad_native.so"):
        (tmp_path / os.path.basename(name)).write_bytes(package.read(name))
    script.check(lambda commands: run("mono", driver, input=commands).stdout)
    assert run("mono", driver, "checks", input="", cwd=tmp_path).stdout == "passed\n"


def test_the_manuals_snippets(dotnet, build, tmp_path):
    for _, code in snippets("csharp"):
        printed = dotnet(build([code]), cwd=tmp_path).stdout.splitlines()
        assert printed
        for shown in re.findall(r"// prints: (.*)", code):
            assert shown in printed


def test_csharp_offers_every_call(dotnet, build):
    names = public_names("C#")
    lines = [f"Console.WriteLine(nameof({name}));" for name in names]
    printed = dotnet(build(["\n".join(["using Hexad;", *lines])])).stdout
    assert printed.split() == [name.rpartition(".")[2] for name in names]


def test_the_console_example(dotnet, build):
    program = build(sources(ROOT / "ffi/examples/csharp"))
    printed = dotnet(program, input="c3\nc3\nmoves\nhint\nundo\nundo\nC3\nResign\n").stdout
    assert printed.count("The engine plays") == 2
    for words in ("Try ", "> c3: ", "to take back", '[Result "0-1"]', '[DeclaredBy "resignation"]'):
        assert words in printed.partition("\n")[2]
    assert "chess" in dotnet(program, "chess", status=2).stderr


def test_the_package_has_every_desktop_and_its_documentation():
    package = zipfile.ZipFile(next(DIST.glob("Hexad.*.nupkg")))
    names = "\n".join(package.namelist())
    desktops = ["linux-arm64", "linux-x64", "osx-arm64", "osx-x64", "win-x64"]
    assert sorted(re.findall(r"runtimes/(.*)/native/\w*hexad_native\.", names)) == desktops
    assert "NOTICES.txt" in names
    assert b"M:Hexad.Engine.SearchAsync" in package.read("lib/netstandard2.1/Hexad.xml")
    assert b"System.Reflection.Emit" not in package.read("lib/netstandard2.1/Hexad.dll")
