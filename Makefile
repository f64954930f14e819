# Needs Python 3.11 or later, git and make. Everything is installed into .venv.
PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
TASKS := $(BIN)/tasks
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 8 --dist loadfile
LOWEST := $(subst .venv,.lowest,$(BIN))
DEMO := .demo
STARTER := order-slip-json-ja

.PHONY: demo test quick fast-tests catalog-check freeze-check lint lowest bench docs format lock

demo: .venv/.local
	@echo "The three default models are a 4.4 GB download, once; converted, they take 2.4 GB of disk."
	@rm -rf $(DEMO) && mkdir $(DEMO) && cp models.yaml $(DEMO)/
	$(TASKS) pilot $(STARTER) --dir $(DEMO)
	$(TASKS) evaluate $(STARTER) --dir $(DEMO) --max-items 24
	$(TASKS) sweep $(STARTER) --dir $(DEMO) --model smollm2-360m --concurrency 1,2,4 --items 12 --force
	$(TASKS) report --dir $(DEMO)

# Side by side, since most of these use one core. The audit and pytest use all cores themselves.
test: .venv/.dev
	$(MAKE) --jobs 3 lint catalog-check freeze-check
	$(TASKS) check
	$(PYTEST) -m 'not embedded'
	$(BIN)/pytest -m embedded

quick: .venv/.dev
	$(MAKE) --jobs 2 lint fast-tests

fast-tests:
	$(PYTEST) -m 'not (slow or embedded or browser)' --ignore tests/scenarios

catalog-check freeze-check:
	$(TASKS) $(@:-check=) --check

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

# Only the direct dependencies are held down. The rest are the newest, as a user would get them.
lowest: .lowest/.installed
	$(LOWEST)/python -m pytest tests/lowest.py tests/scoring/test_schema.py

# The peers get an environment of their own, so that they never become dependencies.
bench: .venv/.dev .bench/.installed
	$(BIN)/python -m tests.benchmark --peers .bench

docs: .venv/.local
	$(TASKS) freeze
	$(TASKS) catalog
	$(BIN)/python -m framework.authoring.pages

format: .venv/.dev
	$(BIN)/ruff check --fix .
	$(BIN)/ruff format .

lock:
	uv pip compile pyproject.toml --all-extras --universal --python-version 3.11 \
		--no-header --no-annotate --quiet --output-file requirements.lock

.venv/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.local: pyproject.toml requirements.lock | .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --constraint requirements.lock --editable '.[local,paper]'
	@touch $@

.venv/.dev: pyproject.toml requirements.lock | .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --constraint requirements.lock --editable '.[local,paper,dev]'
	@touch $@ .venv/.local

.lowest/.installed: pyproject.toml
	$(PYTHON) -m venv --clear .lowest
	$(LOWEST)/python -m pip install --quiet uv pytest
	$(LOWEST)/uv pip install --quiet --python .lowest --resolution lowest-direct --editable .
	@touch $@

.bench/.installed: tests/benchmark/peers.txt
	$(PYTHON) -m venv .bench
	$(subst .venv,.bench,$(BIN))/python -m pip install --quiet --requirement $<
	@touch $@
