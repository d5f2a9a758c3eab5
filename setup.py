"""Build the package that settings.ini describes."""

from configparser import ConfigParser
from pathlib import Path

from setuptools import find_packages, setup

parser = ConfigParser()
parser.read("settings.ini", encoding="utf-8")
settings = parser["DEFAULT"]
extras = {extra: settings[f"{extra}_requirements"].split() for extra in ("dask", "benchmark", "dev")}
extras["dev"] += extras["dask"] + extras["benchmark"]  # the notebooks test both

setup(
    name=settings["lib_name"],
    version=settings["version"],
    description=settings["description"],
    long_description=Path("README.md").read_text(encoding="utf-8"),
    long_description_content_type="text/markdown",
    author=settings["author"],
    keywords=settings["keywords"].split(),
    license_expression="Apache-2.0 AND CC-BY-NC-SA-4.0",  # the second is for the ready detectors
    license_files=["LICENSE", "CREDITS.md"],
    python_requires=f">={settings['min_python']}",
    packages=find_packages(include=["sarcasm_humor*"]),
    package_data={"sarcasm_humor": ["py.typed", "corpora.tsv", "sample/*.csv", "ready/**/*"]},
    install_requires=settings["requirements"].split(),
    extras_require=extras,
    entry_points={"console_scripts": ["sarcasm-humor = sarcasm_humor.cli:main"]},
)
