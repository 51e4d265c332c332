PYTHON ?= python3
BIN := .venv/bin
# `make demo TORCH_INDEX=URL` takes torch from that index, such as PyTorch's CPU-only one.
TORCH_INDEX ?=
WORKERS ?= 2
# The newest Python that every dependency has wheels for.
NEWEST_PYTHON := 3.15
NEWEST := .venv/newest
OLDEST := .venv/oldest

.PHONY: demo test test-slow test-newest test-oldest lint

demo: .venv/installed
	$(BIN)/zoomnext predict examples/raccoon.jpg --out demo --overwrite
	@echo "Open demo/overlay/raccoon.jpg. The mask is demo/mask/raccoon.png."

test: .venv/installed-dev
	$(BIN)/pytest -n $(WORKERS) -m "not slow"

test-slow: .venv/installed-dev
	$(BIN)/pytest -n $(WORKERS) -m slow

test-newest: $(NEWEST)/installed
	$(NEWEST)/bin/pip install -q --no-compile --no-deps --force-reinstall ./slim
	$(NEWEST)/bin/pytest -n $(WORKERS) -m "not slow" --without-torch

test-oldest: $(OLDEST)/installed
	PYTEST_DISABLE_PLUGIN_AUTOLOAD=1 $(OLDEST)/bin/python -m pytest tests/test_whole_way.py

lint: .venv/installed-dev frontend/node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python frontend/generate_types.py | frontend/node_modules/.bin/prettier \
		--stdin-filepath frontend/src/messages.ts | diff - frontend/src/messages.ts
	cd frontend && npm run --silent check

frontend/node_modules: frontend/package-lock.json
	cd frontend && npm ci --ignore-scripts
	@touch $@

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/pip
	$(if $(TORCH_INDEX),$(BIN)/pip install torch torchvision --index-url $(TORCH_INDEX))
	$(BIN)/pip install -e .
	@touch $@

# Two oracles ask for more than the tests use: pysodmetrics an old numpy, MegaDetector a second OpenCV.
.venv/installed-dev: .venv/installed
	$(BIN)/pip install -e ".[dev]"
	$(BIN)/pip install --no-deps pysodmetrics==1.6.2 megadetector-utils==10.0.28
	@touch $@

$(NEWEST)/installed: pyproject.toml slim/pyproject.toml
	rm -rf $(NEWEST)
	micromamba create -q -y -p $(abspath $(NEWEST)) -c conda-forge python=$(NEWEST_PYTHON) pip
	$(NEWEST)/bin/pip install --no-compile --only-binary :all: "./slim[app,cluster,heic]" \
		frictionless pycocotools pytest pytest-xdist
	@touch $@

# Its own packages hide those of .venv, from which it takes torch, pytest and zoomnext itself.
$(OLDEST)/installed: .venv/installed-dev .ci/lower_bounds.py
	$(BIN)/python -m venv --clear $(OLDEST)
	$(BIN)/python -c "import site; print(f'import site; site.addsitedir({site.getsitepackages()[0]!r})')" \
		> "$$(echo $(OLDEST)/lib/*/site-packages)/rest.pth"
	$(BIN)/python .ci/lower_bounds.py > $(OLDEST)/pins.txt
	$(OLDEST)/bin/pip install --no-compile --only-binary :all: -r $(OLDEST)/pins.txt
	@touch $@
