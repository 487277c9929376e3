"""Runs clang-tidy on every source file, one folder at a time, and skips what has passed before.

Nearly all of clang-tidy's time goes into Qt's headers. A folder's files are therefore checked as one
translation unit, which means that file-local names must be unique within a folder.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LAYERS = ("app", "models", "parquet", "server", "storage", "tests", "tools", "ui")
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "secondturn-tidy"
INCLUDE = re.compile(r'^#include "([^"]+)"', re.MULTILINE)


@dataclass
class Folder:
    name: str
    flags: list[str]
    sources: list[Path]


def clang_flags(command: str) -> list[str]:
    """Keeps what parsing needs. GCC's precompiled headers are of no use to clang."""
    words = shlex.split(command)
    flags = [word for word in words if word.startswith(("-D", "-I", "-std=", "-fPIC"))]
    return flags + [f"-isystem{path}" for flag, path in zip(words, words[1:]) if flag == "-isystem"]


def own_sources(compiled: Path) -> list[Path]:
    """The file itself, or those that a unity file includes."""
    paths = map(Path, INCLUDE.findall(compiled.read_text())) if compiled.parent.name == "Unity" else [compiled]
    return [path for path in paths if any(path.resolve().is_relative_to(ROOT / layer) for layer in LAYERS)]


def read_folders(build: Path) -> list[Folder]:
    folders: dict[str, Folder] = {}
    entries = json.loads((build / "compile_commands.json").read_text())
    for entry in sorted(entries, key=lambda entry: entry["file"]):
        for source in own_sources(Path(entry["file"]).resolve()):
            name = str(source.parent.relative_to(ROOT))
            folder = folders.setdefault(name, Folder(name, [], []))
            folder.flags += [flag for flag in clang_flags(entry["command"]) if flag not in folder.flags]
            folder.sources.append(source)
    return list(folders.values())


def with_includes(sources: list[Path]) -> list[Path]:
    found: set[Path] = set()
    waiting = list(sources)
    while waiting:
        path = waiting.pop()
        if path not in found and path.is_file():
            found.add(path)
            waiting += [ROOT / name for name in INCLUDE.findall(path.read_text())]
    return sorted(found)


def fingerprint(folder: Folder, toolchain: str) -> str:
    digest = hashlib.sha256((toolchain + " ".join(folder.flags).replace(str(ROOT), "")).encode())
    for path in [ROOT / ".clang-tidy", Path(__file__).resolve(), *with_includes(folder.sources)]:
        digest.update(str(path.relative_to(ROOT)).encode() + path.read_bytes())
    return digest.hexdigest()


def check(folder: Folder, tidy: str, build: Path, toolchain: str) -> bool:
    stamp = PASSED / fingerprint(folder, toolchain)
    if stamp.exists():
        print(f"clang-tidy: {folder.name} has passed before", flush=True)
        return True
    unit = build / "tidy" / (folder.name.replace("/", "-") + ".cpp")
    unit.parent.mkdir(exist_ok=True)
    unit.write_text("".join(f'#include "{source}"\n' for source in folder.sources))
    own_files = f"^{re.escape(str(ROOT))}/({'|'.join(LAYERS)})/"
    options = ["--quiet", f"--config-file={ROOT / '.clang-tidy'}", f"--header-filter={own_files}"]
    result = subprocess.run([tidy, *options, str(unit), "--", *folder.flags], capture_output=True, text=True)
    if result.returncode != 0:
        print(f"clang-tidy: {folder.name} FAILS\n{result.stdout}{result.stderr}", flush=True)
        return False
    stamp.touch()
    print(f"clang-tidy: {folder.name} passes", flush=True)
    return True


def main(tidy: str, build: Path) -> int:
    PASSED.mkdir(parents=True, exist_ok=True)
    toolchain = subprocess.run([tidy, "--version"], capture_output=True, text=True, check=True).stdout
    folders = read_folders(build)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda folder: check(folder, tidy, build, toolchain), folders))
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], Path(sys.argv[2]).resolve()))
