"""Builds the packages for JavaScript and C#, and the web page."""

import json
import shutil

import native
from tools import BUILD, DIST, REPOSITORY, ROOT, VERSION, empty_folder, need, need_rust_target, run

WASM = "wasm32-unknown-unknown"
# What Rust uses, and so what a browser must have.
WASM_FEATURES = [
    f"--enable-{name}"
    for name in ("bulk-memory", "multivalue", "nontrapping-float-to-int", "reference-types", "sign-ext", "simd")
]
JS = ROOT / "ffi/js"
WEB = ROOT / "web"
NPM_PACKAGE = DIST / f"hexad-{VERSION}.tgz"
QUIET_DOTNET = {
    "DOTNET_CLI_TELEMETRY_OPTOUT": "1",
    "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE": "1",
    "DOTNET_NOLOGO": "1",
}
# The native library's place in a NuGet package, by Rust target.
RUNTIMES = {
    "x86_64-unknown-linux-gnu": "linux-x64/native/libhexad_native.so",
    "aarch64-unknown-linux-gnu": "linux-arm64/native/libhexad_native.so",
    "x86_64-pc-windows-gnu": "win-x64/native/hexad_native.dll",
    "aarch64-apple-darwin": "osx-arm64/native/libhexad_native.dylib",
    "x86_64-apple-darwin": "osx-x64/native/libhexad_native.dylib",
}


def need_js() -> None:
    need_rust_target(WASM)
    need("wasm-bindgen", "run `cargo install wasm-bindgen-cli`, at the version in Cargo.lock")
    need("wasm-opt", "install Binaryen")
    need("npm", "install Node.js 20 or newer")


def need_dotnet() -> None:
    need("dotnet", "install the .NET SDK 8")


def js() -> None:
    native.cargo(["build", "--target", WASM, "-p", "hexad-js"], {}, "-Ctarget-feature=+simd128")
    library = empty_folder(JS / "lib")
    module = BUILD / WASM / "release/hexad_js.wasm"
    options = ["--target=web", "--out-name=hexad", "--remove-name-section", "--remove-producers-section"]
    # With this, the package can start the module afresh after an exception has cut a call short.
    options.append("--experimental-reset-state-function")
    run("wasm-bindgen", *options, "--out-dir", library / "wasm", module)
    bound = library / "wasm/hexad_bg.wasm"
    run("wasm-opt", "-O2", *WASM_FEATURES, bound, "-o", bound)
    if not (JS / "node_modules").exists():
        run("npm", "ci", cwd=JS)
    run("npx", "tsc", cwd=JS)

    stage = empty_folder(BUILD / "stage/npm")
    shutil.copytree(library, stage / "lib")
    for notice in [*ROOT.glob("LICENSE-*"), ROOT / "NOTICES.txt"]:
        shutil.copy(notice, stage)
    shutil.copy(JS / "README.md", stage)
    manifest = json.loads((JS / "package.json").read_text())
    del manifest["devDependencies"], manifest["private"]
    if REPOSITORY:
        manifest["repository"] = {"type": "git", "url": f"git+{REPOSITORY}"}
    (stage / "package.json").write_text(json.dumps({**manifest, "version": VERSION}, indent=2))
    run("npm", "pack", "--silent", "--pack-destination", DIST, cwd=stage)


def web() -> None:
    """The npm package must have been built. The page installs it as any user would."""
    run("npm", "ci", cwd=WEB)
    run("npm", "install", "--no-save", NPM_PACKAGE, cwd=WEB)
    run("npm", "run", "build", cwd=WEB)
    # Vite lists what it bundles, but sees neither into the module nor into the service worker.
    with (DIST / "web/licences.txt").open("a") as licences:
        licences.write(f"\n## workbox\n\n{(WEB / 'node_modules/workbox-core/LICENSE').read_text()}")
        licences.write(f"\n## Within hexad\n\n{(ROOT / 'NOTICES.txt').read_text()}")


def dotnet(platforms: list[native.Platform]) -> None:
    """It holds the libraries of the desktops among these, which must have been built."""
    runtimes = empty_folder(BUILD / "stage/runtimes")
    for platform in platforms:
        if platform.library:
            place = runtimes / RUNTIMES[platform.target]
            place.parent.mkdir(parents=True)
            shutil.copy(platform.built / platform.library, place)
    settings = [f"-p:Version={VERSION}", f"-p:Runtimes={runtimes}", "--disable-build-servers"]
    if REPOSITORY:
        settings += [f"-p:RepositoryUrl={REPOSITORY}", f"-p:PackageProjectUrl={REPOSITORY}"]
    run("dotnet", "pack", *settings, "--output", DIST, cwd=ROOT / "ffi/dotnet", **QUIET_DOTNET)
