PYTHON ?= python3
BIN := .venv/bin
# `make demo TORCH_INDEX=URL` takes torch from that index, such as PyTorch's CPU-only one.
TORCH_INDEX ?=

.PHONY: demo test test-slow lint

demo: .venv/installed
	$(BIN)/zoomnext predict examples/raccoon.jpg --out demo --overwrite
	@echo "Open demo/overlay/raccoon.jpg. The mask is demo/mask/raccoon.png."

test: .venv/installed-dev
	$(BIN)/pytest -n 2 -m "not slow"

test-slow: .venv/installed-dev
	$(BIN)/pytest -n 2 -m slow

lint: .venv/installed-dev frontend/node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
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

# pysodmetrics, the metrics' oracle, pins an old numpy that it does not need.
.venv/installed-dev: .venv/installed
	$(BIN)/pip install -e ".[dev]"
	$(BIN)/pip install --no-deps pysodmetrics==1.6.2
	@touch $@
