# The Python that made the environment, unless another is named. Naming one makes it anew.
MADE_BY := $(shell test -e .venv/installed && cat .venv/made-by 2>/dev/null)
PYTHON ?= $(if $(wildcard $(MADE_BY)),$(MADE_BY),python3)
ifneq ($(MADE_BY),$(shell $(PYTHON) -c 'import os, sys; print(os.path.realpath(sys.executable))'))
.PHONY: .venv/installed
endif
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
	$(PYTHON) install.py
