"""Build gensim, and install it for the Python that runs this file. It takes a C and a C++ compiler.

gensim 4.4.0 has no wheel for Python 3.14, and the C files in its source archive are too old for it. Without them, its
build makes new ones from the Cython sources. The archive lacks one source, that of an index of edit distances, so that
index is left out: Word2Vec does not use it.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

import pooch

URL = (
    "https://files.pythonhosted.org/packages/1a/80/fe9d2e1ace968041814dbcfce4e8499a643a36c41267fa4b6c4f54cce420/"
    "gensim-4.4.0.tar.gz"
)
SHA256 = "a3f5b626da5518e79a479140361c663089fe7998df8ba52d56e1ded71ac5bdf5"


def drop_lines(file: Path, holding: str) -> None:
    lines = file.read_text(encoding="utf-8").splitlines(keepends=True)
    file.write_text("".join(line for line in lines if holding not in line), encoding="utf-8")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        pooch.retrieve(URL, SHA256, path=folder, processor=pooch.Untar(extract_dir="."))
        source = Path(folder, "gensim-4.4.0")
        for file in [*source.rglob("*.c"), *source.rglob("*.cpp")]:
            file.unlink()
        drop_lines(source / "setup.py", "fastss")
        drop_lines(source / "gensim/similarities/__init__.py", "import LevenshteinSimilarityIndex")
        sys.exit(subprocess.run([sys.executable, "-m", "pip", "install", source]).returncode)


if __name__ == "__main__":
    main()
