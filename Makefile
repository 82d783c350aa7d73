PYTHON ?= python3
BIN := .venv/bin

.PHONY: play test test-quick lint wheel speed screenshot

play: .venv/installed
	@$(BIN)/anomia-train play

test: .venv/installed
	$(BIN)/python -m pytest

test-quick: .venv/installed
	$(BIN)/python -m pytest -m "not slow"

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

wheel: .venv/installed
	$(BIN)/pip wheel --quiet --no-deps --wheel-dir dist .

speed: .venv/installed
	$(BIN)/python -m tests.benchmarks.speed

screenshot: .venv/installed
	$(BIN)/python -m tests.screenshot

.venv/installed: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "This needs Python 3.11 or later. Name one: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -c constraints.txt -e '.[dev]'
	$(BIN)/python -m compileall -q trainer
	@touch $@
