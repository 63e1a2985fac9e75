# Each target does its own set-up: the machine needs only Python, make and git.

UV := $(shell uv --version >/dev/null 2>&1 && command -v uv || echo .tools/bin/uv)
CLIENT := src/toutilix/server/static/index.html

.PHONY: play test bench lint wheel

play: $(CLIENT)
	@"$(UV)" run --no-dev toutilix

test: $(CLIENT)
	"$(UV)" run pytest --numprocesses auto

bench: $(CLIENT)
	"$(UV)" run python -m bench $(AREAS)

# The client's checks need Node.js.
lint: $(CLIENT)
	"$(UV)" run ruff check
	"$(UV)" run ruff format --check
	"$(UV)" run mypy
	"$(UV)" run lint-imports
	npm --prefix web run lint
	npm --prefix web run check
	web/node_modules/.bin/eslint --config web/eslint.config.js bench/peer
	web/node_modules/.bin/prettier --no-config --print-width 100 --check "bench/peer/*.js"

wheel: | $(filter .tools/%,$(UV))
	"$(UV)" build --clear

# uv rebuilds the client when its sources change, but does not notice that it was deleted.
$(CLIENT): | $(filter .tools/%,$(UV))
	"$(UV)" sync --no-dev --inexact --reinstall-package toutilix

# A Python without pip can still put one in a virtual environment.
.tools/bin/uv:
	python3 -m pip install --quiet --upgrade --target .tools uv || \
		(python3 -m venv .tools && .tools/bin/python -m pip install --quiet uv)
