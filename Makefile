PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check --editable
TOO_OLD := sandtui needs Python 3.11 or later. Name one, as in: make run PYTHON=python3.11

.PHONY: run test lint bench pictures

run: .venv/.run  ## The built-in cave, or: make run ARGS="input.txt --part 2"
	@$(BIN)/sandtui $(ARGS)

test: .venv/.dev
	$(BIN)/pytest -q

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

bench: .venv/.run
	@$(BIN)/python -m benchmarks $(ARGS)

pictures: .venv/.run  ## The README's recording of the app
	$(BIN)/python docs/recording.py docs/app.gif

.venv/.run: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit("$(TOO_OLD)" if sys.version_info < (3, 11) else 0)'
	@echo "Installing sandtui and what it needs to run into .venv" >&2
	@$(PYTHON) -m venv --clear .venv
	@$(PIP) .
	@touch $@

.venv/.dev: .venv/.run
	@echo "Installing the tools for tests and linting into .venv" >&2
	@$(PIP) '.[dev]'
	@touch $@
