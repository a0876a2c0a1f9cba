# Every target does its own set-up: system libraries, a virtual environment, the dependencies.
export PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint wheel-check bench translations pictures system

run: .venv/run.stamp
	$(BIN)/labyrinthe $(FILE)

test: lint wheel-check
	$(BIN)/pytest -q -n auto

lint: .venv/dev.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

wheel-check: .venv/dev.stamp
	$(BIN)/python -m tools.check_wheel

bench: .venv/bench.stamp
	$(BIN)/python -m tests.benchmarks $(ONLY)

translations: .venv/run.stamp
	$(BIN)/python -m tools.translations

pictures: .venv/run.stamp
	$(BIN)/python -m tools.pictures

system:
	@sh tools/system-libraries.sh

$(BIN)/pip: | system
	$(PYTHON) -m venv .venv

.venv/run.stamp: pyproject.toml | $(BIN)/pip system
	$(BIN)/pip install -q -e .
	@touch $@

.venv/%.stamp: pyproject.toml | $(BIN)/pip system
	$(BIN)/pip install -q -e ".[$*]"
	@touch $@
