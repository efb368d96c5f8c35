import sys
import zipfile

import pytest

from support import QUICK_CARGO, run

USE = "import hexad; print(hexad.__file__, len(hexad.Game('sixmaking').legal_moves()))"


@pytest.fixture(scope="module")
def built(repository, tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    run(
        sys.executable,
        "-m",
        "build",
        "--no-isolation",
        "--sdist",
        "--wheel",
        "--outdir",
        folder,
        repository,
        env=QUICK_CARGO,
    )
    return {
        "wheel": next(folder.glob("*.whl")),
        "sdist": next(folder.glob("*.tar.gz")),
        "git": f"git+{repository.as_uri()}",
    }


def test_the_wheel_is_typed_and_fits_any_python_3(built):
    assert "-py3-none-" in built["wheel"].name and "-any" not in built["wheel"].name
    with zipfile.ZipFile(built["wheel"]) as wheel:
        metadata = wheel.read(
            next(name for name in wheel.namelist() if name.endswith("METADATA"))
        ).decode()
        assert "hexad/py.typed" in wheel.namelist()
    assert all(
        "extra ==" in line for line in metadata.splitlines() if line.startswith("Requires-Dist")
    )


@pytest.mark.parametrize("source", ["wheel", "sdist", "git"])
def test_pip_gives_a_working_package(built, source, tmp_path):
    run(
        sys.executable,
        "-m",
        "pip",
        "install",
        "--no-cache-dir",
        "--target",
        tmp_path,
        built[source],
        env=QUICK_CARGO,
    )
    # -S leaves out every other installed package.
    printed = run(sys.executable, "-S", "-c", USE, cwd=tmp_path, env={"HEXAD_LIBRARY": ""}).stdout
    assert printed == f"{tmp_path}/hexad/__init__.py 25\n"
