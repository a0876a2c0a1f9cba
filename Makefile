# Every target does its own set-up: system libraries, a virtual environment, the dependencies.
export PYTHON ?= python3
BIN := .venv/bin
TYPES := types-linux types-win32 types-darwin
SHIPPED = $(wildcard $(shell git ls-files app core docs mazes resources tools/installer))

.PHONY: run test lint $(TYPES) wheel-check bench translations pictures installer windows-check system

run: .venv/run.stamp
	$(BIN)/labyrinthe $(FILE)

test: lint wheel-check
	$(BIN)/pytest -q -n auto

lint: .venv/dev.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	@$(MAKE) --no-print-directory -j3 $(TYPES)

# Each system has a cache of its own, or each run would throw away the last one's.
$(TYPES): types-%:
	$(BIN)/mypy --platform $* --cache-dir .mypy_cache/$*

wheel-check: .venv/dev.stamp
	$(BIN)/python -m tools.check_wheel

bench: .venv/bench.stamp
	$(BIN)/python -m tests.benchmarks $(ONLY)

translations: .venv/run.stamp
	$(BIN)/python -m tools.translations

pictures: .venv/run.stamp
	$(BIN)/python -m tools.pictures

installer: build/installer.stamp

build/installer.stamp: $(SHIPPED) .venv/installer.stamp
	@sh tools/system-libraries.sh nsis git
	$(BIN)/python -m tools.installer.build
	@touch $@

# Debian and Ubuntu keep wine64 outside the PATH.
windows-check: export PATH := $(PATH):/usr/lib/wine
windows-check: installer
	@sh tools/system-libraries.sh xvfb $$(command -v wine64 >/dev/null || echo wine wine64)
	$(BIN)/python -m tools.windows_check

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
