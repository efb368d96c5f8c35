PREFIX ?= /usr/local
PYTHON ?= python3
BUILT := target/release
VENV := .venv/bin
# The Python tests and examples look for the library here.
export CARGO_TARGET_DIR := $(CURDIR)/target

.PHONY: build demo test lint lint-rust lint-python test-rust test-python test-slow install generate pictures \
	bench fuzz dist js dotnet web serve test-web test-packages lint-languages

build:
	cargo build --release --locked

demo: build
	mkdir -p build
	$(CC) -std=c99 -Iffi/include ffi/examples/c/random_games.c -L$(BUILT) -lhexad \
		-Wl,-rpath,"$(CURDIR)/$(BUILT)" -o build/random_games
	PATH="$$PWD/$(BUILT):$$PATH" build/random_games
	PYTHONPATH=ffi/python $(PYTHON) ffi/examples/python/random_games.py

# The Rust tests and the build run side by side, since each leaves a core idle at times.
# The Python tests run alone, since some of them have time limits that a busy machine could miss.
test:
	$(MAKE) -j3 test-rust build .venv/tests
	$(MAKE) test-python

lint: lint-rust lint-python

lint-rust:
	cargo fmt --all --check
	cargo clippy --locked --workspace --all-targets --all-features -- -D warnings
	cargo clippy --locked -p boardcore -p sixmaking -p hatszog --no-default-features -- -D warnings
	cargo clippy --locked -p sixmaking -p hatszog --no-default-features -F serde,diagram,encoding -- -D warnings
	cargo clippy --locked -p hexad-ffi --no-default-features -- -D warnings
	cargo fmt --manifest-path fuzz/Cargo.toml --check
	cargo clippy --manifest-path fuzz/Cargo.toml --no-default-features -F engine,batch -- -D warnings
	RUSTDOCFLAGS="-D warnings" cargo doc --locked --no-deps --all-features

lint-python: .venv/tests
	$(VENV)/ruff format --check .
	$(VENV)/ruff check .
	$(VENV)/mypy

# MAKEFLAGS is cleared, since rustdoc would otherwise warn that it cannot reach make's job server.
test-rust:
	MAKEFLAGS= cargo test --locked --workspace --exclude hexad-bench --all-features

test-python: build .venv/tests
	$(VENV)/pytest --numprocesses 2 --dist loadfile -m "not slow"

test-slow: build .venv/tests
	$(VENV)/pytest --numprocesses 2 --dist loadfile -m slow

install: build
	ffi/packaging/install.sh $(BUILT) "$(PREFIX)" "$(DESTDIR)"

# These need the tools of .ci/setup. ONLY names some parts of dist, such as a Rust target.
dist:
	$(PYTHON) xtask/dist $(ONLY)

js dotnet web:
	$(PYTHON) xtask/dist $@ $(ONLY)

serve: web
	$(PYTHON) -m http.server --bind 127.0.0.1 --directory dist/web 8000

# These three look at what dist has left.
test-web:
	npm test --prefix web

test-packages: build .venv/tests
	$(VENV)/pytest tests/packages

lint-languages:
	$(PYTHON) xtask/dist/lint.py

generate:
	cargo run -q -p xtask

pictures: build web .venv/tests
	docs/pictures/draw.sh $(BUILT)/hexad docs/pictures
	sed -n '/^import pandas/,/savefig/p' docs/coach.md | \
		(cd docs/pictures && PYTHONPATH=../../ffi/python ../../$(VENV)/python -)
	PICTURE=../docs/pictures/page.png npm test --prefix web picture

bench: build .venv/bench
	cargo run --release --locked -p hexad-bench -- --python $(VENV)/python \
		$(if $(AGAINST),--against $(AGAINST)) $(ONLY)

fuzz:
	fuzz/run.sh $(SECONDS)

.venv/%: %/requirements.txt
	$(PYTHON) -m venv .venv
	$(VENV)/pip install -q --no-compile -r $<
	touch $@
