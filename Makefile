# Each target installs what it needs: Python packages into .venv, npm tools into node_modules, and system packages.
PYTHON ?= python3
BIN := .venv/bin
# uv installs these packages in a tenth of pip's time. It compiles nothing, so Python must be free to keep its bytecode.
INSTALL := $(BIN)/uv pip install --quiet --python $(BIN)/python --constraint constraints.txt
unexport PYTHONDONTWRITEBYTECODE

.PHONY: build editor serve quick test lint bench tools clean

# `make build ARGS=--no-cards` needs no system library.
build: .venv/installed
	$(if $(findstring --no-cards,$(ARGS)),,sh scripts/system-packages cards)
	$(BIN)/missiondeck build $(ARGS)

# `make editor ARGS=--quick` renews only our own scripts and Python.
editor: .venv/installed-editor node_modules/installed
	$(BIN)/python -m editor.builder $(ARGS)

serve: .venv/installed
	$(BIN)/missiondeck serve $(ARGS)

# The tests that need no browser and no PDF, for use while editing.
quick: .venv/installed-dev
	$(BIN)/pytest --numprocesses=auto --dist=worksteal -m "not slow" $(ARGS)

# Firefox and WebKit are installed only on Debian. Without them their tests are skipped, or fail if CI is set.
test: tools
	sh scripts/system-packages cards browser
	-sh scripts/system-packages firefox webkit
	$(BIN)/pytest --numprocesses=auto --dist=worksteal $(ARGS)

lint: tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache --no-logo
	npx eslint .
	npx tsc --project tsconfig.json
	npx tsc --project tsconfig.worker.json
	npx tsc --project editor/tsconfig.json
	npx tsc --project editor/tsconfig.worker.json

bench: tools
	sh scripts/system-packages cards browser
	$(BIN)/python -m bench $(ARGS)

tools: .venv/installed-dev node_modules/installed

clean:
	rm -rf build

$(BIN)/uv:
	sh scripts/system-packages python
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt uv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/uv
	$(INSTALL) --editable .
	touch $@

.venv/installed-editor: pyproject.toml constraints.txt | $(BIN)/uv
	$(INSTALL) --editable '.[editor]'
	touch $@ .venv/installed

.venv/installed-dev: pyproject.toml constraints.txt | $(BIN)/uv
	$(INSTALL) --editable '.[dev]'
	touch $@ .venv/installed

node_modules/installed: package.json
	sh scripts/system-packages node
	npm install --no-audit --no-fund
	touch $@
