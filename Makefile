PYTHON ?= python3
VENV ?= .venv
export PATH := $(abspath $(VENV))/bin:$(PATH)

.PHONY: demo test export readme

# Train the default detector on the bundled sample, and score some new posts.
demo: $(VENV)/.library
	sarcasm-humor train sample:en --out demo-model
	sarcasm-humor predict demo-model \
		--text "Oh great, the train is late again. Just what I needed." \
		--text "Three hours on hold. Truly world class service." \
		--text "We had a lovely walk by the river this morning." \
		--text "The library opens at nine tomorrow."

# Every check. With SARCASM_HUMOR_DATA set, those of the real corpora too.
test: $(VENV)/.tools
	python .ci/check.py

# After editing a notebook.
export: $(VENV)/.tools
	ruff format --quiet
	nbdev_export

# After editing nbs/index.ipynb. Needs Quarto.
readme: $(VENV)/.tools
	nbdev_readme

$(VENV)/pyvenv.cfg:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.library: settings.ini setup.py | $(VENV)/pyvenv.cfg
	$(VENV)/bin/pip install --editable .
	touch $@

$(VENV)/.tools: settings.ini setup.py | $(VENV)/pyvenv.cfg
	$(VENV)/bin/pip install --editable ".[dev]"
	touch $@ $(VENV)/.library
