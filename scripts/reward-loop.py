#!/usr/bin/env python3
"""Trains a small reward model on a study's rankings with TRL, scores the held-out queries, and audits the scores.

It needs the packages of tests/trainers/requirements.txt. The scores go into a copy of the study, in the given folder.
"""

import argparse
import subprocess
import sys
from pathlib import Path

import datasets
import transformers
import trl

# For a model that has no chat template of its own, such as an encoder.
PLAIN_TEMPLATE = "{{ cls_token or '' }}{% for each in messages %}{{ each.content }}{{ sep_token or eos_token }}{% endfor %}"


def train(pairs: Path, output: Path, options: argparse.Namespace) -> None:
    transformers.set_seed(options.seed)
    tokenizer = transformers.AutoTokenizer.from_pretrained(options.model)
    tokenizer.chat_template = tokenizer.chat_template or PLAIN_TEMPLATE
    tokenizer.eos_token = tokenizer.eos_token or tokenizer.sep_token
    settings = trl.RewardConfig(
        output_dir=str(output),
        num_train_epochs=options.epochs,
        learning_rate=5e-5,
        max_length=options.max_length,
        seed=options.seed,
        bf16=False,
        gradient_checkpointing=False,
        save_strategy="no",
    )
    trainer = trl.RewardTrainer(
        model=transformers.AutoModelForSequenceClassification.from_pretrained(options.model, num_labels=1),
        args=settings,
        processing_class=tokenizer,
        train_dataset=datasets.Dataset.from_json(str(pairs), cache_dir=str(output.parent / "cache")),
    )
    trainer.train()
    trainer.save_model()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("study", help="a study with rankings; it is only read")
    parser.add_argument("folder", type=Path, help="a new folder for the exports, the model and the scored copy")
    parser.add_argument("--model", default="sentence-transformers/all-MiniLM-L6-v2")
    parser.add_argument("--rule", choices=["double", "first"], default="double", help="train on final rankings or first impressions")
    parser.add_argument("--epochs", type=float, default=2)
    parser.add_argument("--max-length", type=int, default=512)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--program", default="secondturn", help="the path of secondturn, if it is not installed")
    options = parser.parse_args()
    folder: Path = options.folder
    study = folder / "scored.secondturn"

    def secondturn(*arguments: str | Path) -> None:
        subprocess.run([options.program, *arguments], check=True)

    try:
        folder.mkdir(parents=True)
        secondturn("backup", options.study, "-o", study)
        split = ["--split", "70/30", "--seed", str(options.seed)]  # the same for both, so that no scored query was trained on
        secondturn("export", study, "--format", "reward", "--rule", options.rule, *split, "-o", folder / "pairs.jsonl")
        secondturn("export", study, "--format", "to-score", *split, "-o", folder / "rows.jsonl")
        train(folder / "pairs.train.jsonl", folder / "model", options)
        scorer = [sys.executable, str(Path(__file__).with_name("score.py")), "--model", str(folder / "model")]
        subprocess.run([*scorer, folder / "rows.test.jsonl", "-o", folder / "scores.jsonl"], check=True)
        secondturn("scores", study, folder / "scores.jsonl", "--name", "held_out")
        secondturn("audit", study, "--scores", "held_out")
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"reward-loop.py: {error}")


if __name__ == "__main__":
    main()
