"""Brings translations/*.ts up to date with the source or, with --check, fails unless they are whole and current."""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
LUPDATE = shutil.which("lupdate", path="/usr/lib/qt6/bin") or "lupdate"
WHOLE = ("de", "es", "zh_CN")  # the other languages cover only the files below
ANNOTATORS_SOURCES = (
    "models/assistant/chat.cpp", "models/common/jobcontrol.h", "models/common/language.cpp", "models/protocol/*",
    "models/report/querywords.cpp", "models/report/sidebyside.cpp", "models/study/taxonomy.cpp", "models/study/vocabulary.cpp",
    "server/api/*", "storage/annotate/*",
    "storage/files/newfile.cpp", "storage/sqlite/rows.cpp", "storage/study/study.cpp", "storage/study/studywriter.cpp",
    "storage/tables/presets.cpp", "storage/team/pack.cpp", "ui/annotate/*", "ui/assistant/approval.cpp", "ui/team/packdialogs.cpp",
    "ui/text/*", "ui/widgets/*dialog*", "ui/widgets/theme.cpp", "ui/window/*")
PLACEHOLDER = re.compile(r"%L?(?:\d|n)")


def preset_texts(is_whole: bool) -> Iterator[str]:
    """What users read of the JSON files in resources/, which lupdate can't scan."""
    for path in sorted(ROOT.glob("resources/taxonomies/*.json")):
        for tag in json.loads(path.read_text(encoding="utf-8")):
            yield from (tag[key] for key in ("name", "definition", "example") if key in tag)
    for path in sorted(ROOT.glob("resources/questions/*.json")):
        for question in json.loads(path.read_text(encoding="utf-8")):
            yield from (question[key] for key in ("text", "min_label", "max_label") if key in question)
    for path in sorted(ROOT.glob("resources/strategies/*.json")) if is_whole else []:
        yield json.loads(path.read_text(encoding="utf-8"))["about"]


def update(catalogues: list[Path], scratch: Path, is_whole: bool) -> None:
    presets = scratch / "presets.cpp"
    lines = (f'QT_TRANSLATE_NOOP("Presets", {json.dumps(text, ensure_ascii=False)});\n' for text in preset_texts(is_whole))
    presets.write_text("".join(lines), encoding="utf-8")
    patterns = [f"{layer}/**/*.[ch]*" for layer in ("app", "models", "server", "storage", "ui")] if is_whole else ANNOTATORS_SOURCES
    sources = sorted(path for pattern in patterns for path in ROOT.glob(pattern))
    options = ["-silent", "-no-obsolete", "-locations", "none", "-disable-heuristic", "similartext", "-I", ROOT]
    subprocess.run([LUPDATE, *options, *sources, presets, "-ts", *catalogues], check=True)


def sources_in(catalogue: Path) -> set[str]:
    return {f"{context.findtext('name')}: {message.findtext('source')} {message.findtext('comment', '')}"
            for context in ElementTree.parse(catalogue).iter("context") for message in context.iter("message")}


def faults_in(catalogue: Path) -> Iterator[str]:
    for message in ElementTree.parse(catalogue).iter("message"):
        source = message.findtext("source", "")
        for translation in message.iter("translation"):
            forms = [form.text or "" for form in list(translation) or [translation]]
            if translation.get("type") or not all(forms):
                yield f"unfinished: {source}"
            elif any(set(PLACEHOLDER.findall(form)) != set(PLACEHOLDER.findall(source)) for form in forms):
                yield f"other placeholders than the source's: {source}"


def main(arguments: list[str]) -> int:
    catalogues = sorted(ROOT.glob("translations/*.ts"))
    with tempfile.TemporaryDirectory() as scratch:
        fresh = [Path(shutil.copy(path, scratch)) for path in catalogues] if arguments == ["--check"] else catalogues
        for is_whole in (True, False):
            update([path for path in fresh if (path.stem.removeprefix("secondturn_") in WHOLE) == is_whole], Path(scratch), is_whole)
        faults = [f"{path.name}: {fault}" for path, current in zip(catalogues, fresh, strict=True)
                  for fault in [*(f"stale: {text}" for text in sorted(sources_in(path) ^ sources_in(current))), *faults_in(path)]]
    print(*faults, f"translations: {len(catalogues)} files, {len(faults)} faults", sep="\n")
    return 0 if catalogues and not faults else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
