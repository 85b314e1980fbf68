PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready

.PHONY: run test lint bench pictures

run: $(READY)  ## The built-in cave, or: make run ARGS="input.txt --part 2"
	@$(BIN)/sandtui $(ARGS)

test: $(READY)
	$(BIN)/pytest -q

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

bench: $(READY)
	@$(BIN)/python -m benchmarks $(ARGS)

pictures: $(READY)  ## The two pictures in the README
	$(BIN)/python docs/screenshot.py docs/app.svg
	$(BIN)/sandtui inputs/cascade.txt --part 2 --scale 2 --export docs/pour.gif

$(READY): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@
