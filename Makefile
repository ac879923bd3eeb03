PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
WORDING := elo_core/locale/ja
export NO_MKDOCS_2_WARNING := 1

.PHONY: serve check test test-browsers bench lint wording setup node chromium

serve: setup
	$(BIN)/elo site serve

# The quick check: no browser, and no Pyodide.
check: setup lint
	$(BIN)/pytest -q -n auto tests/core

test: setup chromium lint
	$(BIN)/pytest -n auto --maxprocesses 4

# Needs Firefox, and WebKitGTK with its driver. As root on Debian, it installs them.
test-browsers: setup
	command -v WebKitWebDriver >/dev/null && command -v xvfb-run >/dev/null && command -v firefox >/dev/null || \
		{ apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq firefox-esr webkit2gtk-driver xvfb; }
	$(BIN)/pip install --quiet --editable ".[browsers]"
	xvfb-run --auto-servernum $(BIN)/pytest tests/browsers

# ONLY=start runs one part: start, browser, command, library.
bench: setup chromium
	$(BIN)/pip install --quiet --editable ".[bench]"
	PYTHONPATH=tests $(BIN)/python -m bench $(ONLY)

lint: $(VENV)/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Adds new messages to the Japanese catalogue and drops unused ones.
wording: $(VENV)/installed
	$(BIN)/pybabel -q extract -F pyproject.toml -k _n:1,2 -k _p:1c,2 -k NP_:1c,2 --add-location=file -o $(VENV)/wording.pot elo_core site_hooks
	$(BIN)/pybabel -q update -i $(VENV)/wording.pot -o $(WORDING).po -l ja -w 110 -N --ignore-obsolete --ignore-pot-creation-date

setup: node $(VENV)/installed $(WORDING).mo

node:
	@command -v node >/dev/null && command -v npm >/dev/null || \
		{ echo "Building the site needs Node.js 26 or later, with npm: https://nodejs.org" >&2; exit 1; }

$(VENV)/installed: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 14) and "Python 3.14 or later is needed.")'
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --editable ".[dev]"
	touch $@

$(WORDING).mo: $(WORDING).po | $(VENV)/installed
	$(BIN)/pybabel -q compile -f -i $< -o $@ -l ja

chromium: $(VENV)/installed
	@if command -v chromium >/dev/null || command -v chromium-browser >/dev/null; then :; \
	elif [ "$$(id -u)" = 0 ] && grep -qs '^ID=debian' /etc/os-release; then \
		apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium fonts-noto-cjk; \
	else $(BIN)/playwright install chromium; fi
