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

pictures: $(READY)  ## The README's recording of the app
	$(BIN)/python docs/recording.py docs/app.gif

$(READY): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@
