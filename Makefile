PYTHON ?= python3
# The versions that were tested. In a fresh clone, `make test PINS=` takes the newest instead.
PINS ?= constraints.txt

BIN := .venv/bin
PINNED := $(if $(PINS),--constraint $(PINS))
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check $(PINNED) --editable
# A .venv that uv made has no pip. On Debian, its Python may have no ensurepip either.
ADD_PIP := $(BIN)/python -m ensurepip >/dev/null || uv pip install --quiet --python .venv pip

# `$(call REFUSE_IF_OLD,python,advice)` fails with the advice if that Python is too old.
REFUSE_IF_OLD = $(1) -c 'import sys; sys.version_info < (3, 11) and sys.exit("$(2)")'
OLD_PYTHON := sandtui needs Python 3.11 or later. Either\n\
	- name one: make run PYTHON=/path/to/python\n\
	- or let uv (https://docs.astral.sh/uv/) fetch one: uv run sandtui
OLD_VENV := The Python in .venv is older than 3.11. Move .venv away, and try again.
BROKEN_VENV := The Python that made .venv is gone. Move .venv away, and try again.

.PHONY: run test lint bench pictures pins

run: .venv/.run  ## A cave of our own, or: make run ARGS="input.txt --part 2"
	@$(BIN)/sandtui $(or $(ARGS),inputs/cascade.txt)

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

pins:  ## Renew the pins, for every system and for Python 3.11 and later. Needs uv
	uv pip compile pyproject.toml --extra dev --universal --python-version 3.11 --upgrade \
		--quiet --no-annotate --custom-compile-command "make pins" --output-file $(PINS)

# A .venv that is already there may be the user's own. It is added to, and never made anew.
$(BIN)/python:
	@if [ -L $@ ]; then echo "$(BROKEN_VENV)" >&2; exit 1; fi
	@$(call REFUSE_IF_OLD,$(PYTHON),$(OLD_PYTHON))
	@$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml $(PINS) | $(BIN)/python
	@$(call REFUSE_IF_OLD,$(BIN)/python,$(OLD_VENV))
	@echo "Installing sandtui and what it needs to run into .venv" >&2
	@$(BIN)/python -c "import pip" 2>/dev/null || $(ADD_PIP)
	@$(INSTALL) .
	@touch $@

.venv/.dev: .venv/.run
	@echo "Installing the tools for tests and linting into .venv" >&2
	@$(INSTALL) '.[dev]'
	@touch $@
