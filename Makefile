PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
# .python-version is for Heroku. pyenv would insist on it, so it keeps the version it has outside.
export PYENV_VERSION := $(shell cd .. && pyenv version-name 2>/dev/null)

.PHONY: play web site test lint bench

play: .venv/.game
	@$(BIN)/blackjack $(ARGS)

web: .venv/.game
	@$(BIN)/blackjack web $(ARGS)

site: .venv/.game
	@$(BIN)/python -m scripts.site $(ARGS)

test: .venv/.dev
	@$(BIN)/python -m compileall -q src
	$(BIN)/pytest -n 3 --dist worksteal $(if $(ALL),,-m "not thorough") $(ARGS)
	@$(if $(ALL),,echo "The slow tests were left out. To run them too: make test ALL=1")

lint: .venv/.dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.dev
	@$(BIN)/python -m compileall -q src
	$(BIN)/python -m benchmarks $(ARGS)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Blackjack needs Python 3.11 or newer. Name one: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/.game: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing Blackjack in .venv. This happens once." >&2
	@$(INSTALL) -e . </dev/null
	@touch $@

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) -e '.[dev]'
	@touch $@ .venv/.game
