# Every target does its own set-up. ARGS passes arguments on: make test ARGS="-k replay"

# The extras of pyproject.toml to install, separated by commas.
EXTRAS := dev,video

VENV := .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)

# python3 is often older than another Python on the same machine, so take the first that will do.
NEW_ENOUGH := -c 'import sys; sys.exit(sys.version_info < (3, 11))'
ifndef PYTHON
PYTHON := $(shell for name in python3 python python3.14 python3.13 python3.12 python3.11; do \
	$$name $(NEW_ENOUGH) 2>/dev/null && echo $$name && exit; done; echo python3)
endif

# On all cores. A core that has run out of tests takes some from another.
PYTEST := $(BIN)/python -m pytest --numprocesses=logical --dist=worksteal

# Many tests start another process, and each would compile its source afresh.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: help run test test-players test-oldest test-newest test-windows test-bundle \
	screens soak coverage bench lint docs check-wheel bundle setup clean

help:
	@echo "make run          open Funfair"
	@echo "make test         run the tests, on all cores"
	@echo "make test-players play the exports in four Lottie players and Chromium; needs chromium and npm"
	@echo "make test-oldest  run a short set on the oldest libraries that Funfair allows"
	@echo "make test-newest  run that set on the newest Python, which micromamba fetches"
	@echo "make test-windows run the tests on Windows Python and Qt, under Wine"
	@echo "make bundle       build the standalone app into dist/funfair/"
	@echo "make test-bundle  build it, and use it with no Python and no checkout"
	@echo "make screens      draw every screen at 1024×560, in French, into build/screens/"
	@echo "make soak         work the window at random, 100,000 times"
	@echo "make coverage     check that tests take 95% of the models' lines and branches"
	@echo "make bench        run the benchmarks and print their ratios"
	@echo "make lint         check style, types and imports"
	@echo "make docs         build the manual into site/"
	@echo "make check-wheel  build the wheel and try it outside the checkout"
	@echo "make clean        remove the virtual environment and all that was built"

run: setup
	$(BIN)/python -m funfair.app $(ARGS)

test: setup
	$(PYTEST) $(ARGS)

# Apart from `test`, because it needs Chromium, and npm to fetch three players and Lottie's schema.
test-players: setup
	$(BIN)/python -m pip install --quiet jsonschema playwright rlottie-python
	npm install --silent --no-save --no-package-lock --ignore-scripts --prefix build/players \
		lottie-web@5.13.0 @lottie-animation-community/lottie-specs@0.3.2 \
		canvaskit-wasm@0.42.0 @lottiefiles/dotlottie-web@0.80.0
	$(PYTEST) tests/players $(ARGS)

test-oldest: setup
	$(BIN)/python tools/check_versions.py oldest $(ARGS)

test-newest: setup
	$(BIN)/python tools/check_versions.py newest $(ARGS)

test-windows: setup
	$(BIN)/python tools/check_windows.py $(ARGS)

bundle: setup
	$(BIN)/python tools/make_bundle.py

test-bundle: bundle
	$(BIN)/python -m pytest tests/bundle $(ARGS)

screens: setup
	$(BIN)/python -m pytest tests/sheet $(ARGS)

soak: setup
	$(BIN)/python tests/support/monkey.py --actions 100000 --check-memory $(ARGS)

# Only the tests that count. `make test ARGS=--cov` checks the same as it runs them all.
coverage: setup
	$(PYTEST) --cov -m traced $(ARGS)

bench: setup
	$(BIN)/python -m pip install --quiet rlottie-python
	$(BIN)/python -m pytest tests/benchmarks --capture=no $(ARGS)

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: setup
	$(BIN)/mkdocs build --strict

check-wheel: setup
	$(BIN)/python tools/check_wheel.py

# The version is checked here because an old Python can't even parse the script.
setup:
	@"$(PYTHON)" $(NEW_ENOUGH) 2>/dev/null || { \
		echo "Funfair needs Python 3.11 or newer; found: $$("$(PYTHON)" -V 2>/dev/null || echo none)."; \
		echo "Install one, or name it: make $(MAKECMDGOALS) PYTHON=/path/to/python3"; \
		exit 1; } >&2
	@"$(PYTHON)" tools/bootstrap.py --venv $(VENV) --extras "$(EXTRAS)"

clean:
	rm -rf $(VENV) build dist site funfair.egg-info
