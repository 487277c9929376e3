#!/usr/bin/env python3
"""Scores the rows of `secondturn export --format to-score` with a Hugging Face reward model.

It needs torch and transformers. `secondturn scores` reads the file that it writes.
"""

import argparse
import json
import math
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
import transformers

Row = dict[str, Any]


class ScoringError(Exception):
    """Its message is fit to show."""


@dataclass
class Scorer:
    tokenizer: Any
    model: Any
    label: int
    max_length: int

    @staticmethod
    def load(name: str, label: int | None, max_length: int | None, device: str) -> "Scorer":
        tokenizer = transformers.AutoTokenizer.from_pretrained(name)
        model, loaded = transformers.AutoModelForSequenceClassification.from_pretrained(
            name, dtype=torch.float32 if device == "cpu" else "auto", output_loading_info=True
        )
        if loaded["missing_keys"]:
            raise ScoringError(f"{name} is no reward model: it has no trained head, so its scores would be random.")
        outputs = model.config.num_labels
        if outputs > 1 if label is None else not 0 <= label < outputs:
            raise ScoringError(f"{name} has these outputs: {model.config.id2label}. Choose one by its number with --label.")
        limit = min(tokenizer.model_max_length, getattr(model.config, "max_position_embeddings", math.inf))
        return Scorer(tokenizer, model.to(device).eval(), label or 0, max_length or int(limit))

    def encode(self, row: Row) -> Any:
        messages = row["messages"]
        if self.tokenizer.chat_template:
            tools = json.loads(row.get("tools", "null"))
            return self.tokenizer.apply_chat_template(messages, tools=tools, return_dict=True, return_tensors="pt")
        # A model with no chat template takes the prompt and the response as a pair of texts.
        texts = [(each.get("content") or "") + (json.dumps(each["tool_calls"]) if each.get("tool_calls") else "") for each in messages]
        return self.tokenizer("\n\n".join(texts[:-1]), texts[-1], return_tensors="pt")

    def score(self, row: Row) -> float | None:
        """None if the row is too long. Cutting it would score another text."""
        inputs = self.encode(row)
        if inputs["input_ids"].shape[1] > self.max_length:
            return None
        with torch.inference_mode():
            return float(self.model(**inputs.to(self.model.device)).logits[0, self.label])


def rows_in(path: Path) -> Iterator[Row]:
    with path.open(encoding="utf-8-sig") as lines:
        for number, line in enumerate(lines, 1):
            if not line.strip():
                continue
            try:
                row = json.loads(line)
            except json.JSONDecodeError as error:
                raise ScoringError(f"{path}, line {number}: this is not JSON ({error.msg}).") from error
            if not isinstance(row, dict) or not {"dataset", "id", "candidate", "messages"} <= row.keys():
                raise ScoringError(f"{path}, line {number}: this is not a row of `secondturn export --format to-score`.")
            yield row


def score_file(options: argparse.Namespace) -> None:
    if options.output.resolve() == options.file.resolve():
        raise ScoringError("The output would replace the input. Choose another name.")
    total = sum(1 for _ in rows_in(options.file))  # a bad line shows before the model is downloaded
    scorer = Scorer.load(options.model, options.label, options.max_length, options.device)
    lines = []
    for done, row in enumerate(rows_in(options.file), 1):
        if (score := scorer.score(row)) is not None:
            lines.append(json.dumps({key: row[key] for key in ("dataset", "id", "candidate")} | {"score": score}) + "\n")
        if sys.stderr.isatty():
            print(f"{done} of {total}", end="\r", file=sys.stderr)
    options.output.write_text("".join(lines), encoding="utf-8")
    print(f"Wrote {len(lines)} scores to {options.output}.")
    if len(lines) < total:
        print(f"Left out {total - len(lines)} rows of more than {scorer.max_length} tokens.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="the rows to score, as JSON Lines")
    parser.add_argument("--model", required=True, help="a name on the Hugging Face Hub, or a folder")
    parser.add_argument("-o", "--output", type=Path, required=True)
    parser.add_argument("--label", type=int, help="which output is the score, if the model has several")
    parser.add_argument("--max-length", type=int, help="leave out rows of more tokens (default: the model's limit)")
    parser.add_argument("--device", default="cuda" if torch.cuda.is_available() else "cpu")
    try:
        score_file(parser.parse_args())
    except (ScoringError, OSError, UnicodeDecodeError) as error:
        sys.exit(f"score.py: {error}")


if __name__ == "__main__":
    main()
