"""Run every check of `make test`, and count those that pass. Arguments pick the checks whose names contain them."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import time
import traceback
import venv
from functools import partial
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def run(*command: object, cwd: Path = ROOT) -> str:
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True, timeout=1500)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def modules(project: Path) -> dict[Path, bytes]:
    return {path.relative_to(project): path.read_bytes() for path in (project / "sarcasm_humor").rglob("*.py")}


def export_is_in_step() -> None:
    """A fresh export of the notebooks is the package, with no module over."""
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(ROOT / "nbs", Path(folder, "nbs"))
        shutil.copy(ROOT / "pyproject.toml", folder)
        run("nbdev-export", cwd=Path(folder))
        stale = {str(path) for path, _ in modules(ROOT).items() ^ modules(Path(folder)).items()}
    assert not stale, f"Run `make export`, and delete any module that has no notebook: {sorted(stale)}"


def wheel_runs_the_main_job() -> None:
    """Built from the source archive and installed away from the checkout. Only the dependencies are borrowed."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        run(sys.executable, "-m", "build", "--outdir", folder, ROOT)
        venv.create(folder / "env")
        python, command = folder / "env/bin/python", folder / "env/bin/sarcasm-humor"
        run(sys.executable, "-m", "pip", "--python", python, "install", "--no-deps", *folder.glob("*.whl"))
        (packages,) = folder.glob("env/lib/*/site-packages")
        (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
        assert str(packages) in run(python, "-c", "import sarcasm_humor as s; print(s.__file__)", cwd=folder)
        data = [path for path in (ROOT / "sarcasm_humor").rglob("*.*") if path.suffix != ".pyc"]
        missing = [path for path in data if not (packages / path.relative_to(ROOT)).exists()]
        assert not missing, f"Not in the wheel: {missing}"
        encoder = "sentence-transformers/all-MiniLM-L6-v2"
        run(command, "train", "sample:en", "--encoder", encoder, "--out", "model", cwd=folder)
        measures = json.loads(run(command, "evaluate", "model", "sample:en", "--json", cwd=folder))
        assert measures["n"] == 300 and measures["accuracy"] > 0.8, measures
        header, row = run(command, "predict", "model", "--text", "Oh joy", cwd=folder).splitlines()
        assert header == "text,prediction,probability" and 0 < float(row.split(",")[2]) < 1, row


def main() -> None:
    if data := os.environ.get("SARCASM_HUMOR_DATA"):  # each notebook runs in its own folder
        os.environ["SARCASM_HUMOR_DATA"] = os.path.abspath(data)
    checks = {
        "export": export_is_in_step,
        "ruff check": partial(run, "ruff", "check"),
        "ruff format": partial(run, "ruff", "format", "--check"),
        "mypy": partial(run, "mypy"),
        "wheel": wheel_runs_the_main_job,
    }
    for path in [*sorted(ROOT.glob("nbs/*.ipynb")), *sorted(ROOT.glob("nbs/checks/*.ipynb"))]:
        checks[str(path.relative_to(ROOT))] = partial(run, "nbdev-test", path, "--flags", "slow")
    passed = failed = 0
    for name in (name for name in checks if any(part in name for part in sys.argv[1:] or [""])):
        start = time.perf_counter()
        try:
            checks[name]()
            passed += 1
            print(f"ok      {name} ({time.perf_counter() - start:.0f} s)", flush=True)
        except AssertionError, subprocess.TimeoutExpired:
            failed += 1
            print(f"FAILED  {name}\n{traceback.format_exc()}", flush=True)
    print(f"{passed} passed, {failed} failed")
    sys.exit(failed > 0 or passed == 0)


if __name__ == "__main__":
    main()
