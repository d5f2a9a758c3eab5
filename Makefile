PYTHON ?= python$(shell cat .python-version)
VENV ?= .venv
export PATH := $(abspath $(VENV))/bin:$(PATH)
QUARTO := $(if $(shell command -v quarto),,$(VENV)/quarto)
WITH_QUARTO := $(if $(QUARTO),micromamba run --prefix $(abspath $(QUARTO)))

.PHONY: demo test export lab docs readme

# Score some posts with the ready detectors, and explain one.
demo: $(VENV)/.library
	sarcasm-humor predict sarcasm-en \
		--text "Oh great, the train is late again. Just what I needed." \
		--text "Three hours on hold. Truly world class service." \
		--text "We had a lovely walk by the river this morning." \
		--text "The library opens at nine tomorrow."
	sarcasm-humor predict humor-es \
		--text "—Mamá, ¿qué hay de cenar? —Lo que no te comiste ayer." \
		--text "El museo abre mañana a las diez."
	sarcasm-humor explain sarcasm-en "Three hours on hold. Truly world class service."

# Every check. With SARCASM_HUMOR_DATA set, those of the real corpora too.
test: $(VENV)/.tools
	python .ci/check.py

# After editing a notebook.
export: $(VENV)/.tools
	ruff format --quiet
	nbdev-clean
	nbdev-export

lab: $(VENV)/.tools
	jupyter lab nbs/index.ipynb

docs: $(VENV)/.tools $(QUARTO)
	$(WITH_QUARTO) nbdev-docs

# After editing nbs/index.ipynb. The README lies one folder above the chapters that it links to.
readme: $(VENV)/.tools $(QUARTO)
	$(WITH_QUARTO) nbdev-readme
	python -c "import pathlib, re; f = pathlib.Path('README.md'); f.write_bytes(re.sub(rb']\((?=\d\d_)', b'](nbs/', f.read_bytes()))"

$(VENV)/quarto:
	@command -v micromamba >/dev/null || { echo "Install Quarto (quarto.org) or micromamba first."; exit 1; }
	micromamba create --yes --quiet --prefix $(abspath $@) --channel conda-forge quarto

$(VENV)/pyvenv.cfg:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.library: pyproject.toml | $(VENV)/pyvenv.cfg
	$(VENV)/bin/pip install --editable .
	touch $@

$(VENV)/.tools: pyproject.toml | $(VENV)/pyvenv.cfg
	$(VENV)/bin/pip install --editable ".[dev]"
	$(VENV)/bin/python tools/install_gensim.py
	touch $@ $(VENV)/.library
