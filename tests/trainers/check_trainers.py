"""Hands SecondTurn's exports, unchanged, to `datasets` and to TRL's trainers. scripts/test-trainers runs it."""

import argparse
import json
import math
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import datasets
import jinja2
import torch
import transformers
import trl

ORIGIN = ("dataset", "query_id", "chosen_id", "chosen_system", "rejected_id", "rejected_system", "candidate_id", "candidate_system", "votes")
STEPS = 2
SHAPES = {
    "dpo": ["--format", "dpo"],
    "reward": ["--format", "reward"],
    "branches": ["--format", "reward", "--branches"],
    "kto": ["--format", "kto"],
    "sft": ["--format", "sft"],
}


@dataclass
class Workshop:
    program: str
    folder: Path

    def run(self, *arguments: str) -> dict[str, Any]:
        done = subprocess.run([self.program, *arguments, "--json"], cwd=self.folder, check=True, stdout=subprocess.PIPE)
        return json.loads(done.stdout)

    def export(self, study: str, shape: str, *options: str, suffix: str = "jsonl") -> dict[str, Path]:
        """The files written, by split."""
        name = f"{study}-{shape}"
        self.run("export", study, *SHAPES[shape], *options, "--no-card", "-o", f"{name}.{suffix}")
        if "--split" not in options:
            return {"train": self.folder / f"{name}.{suffix}"}
        return {part: self.folder / f"{name}.{part}.{suffix}" for part in ("train", "validation", "test")}

    def load(self, study: str, shape: str, *options: str, suffix: str = "jsonl") -> datasets.DatasetDict:
        """Exports and loads it, and checks that every value arrived as JSON Lines has it."""
        files = {part: str(path) for part, path in self.export(study, shape, *options, suffix=suffix).items()}
        loaded = datasets.load_dataset(suffix.removesuffix("l"), data_files=files, cache_dir=tempfile.mkdtemp(dir=self.folder))
        self.compare(loaded, study, shape, *options)
        return loaded

    def load_from_hub(self, study: str, shape: str, *options: str) -> datasets.DatasetDict:
        folder = Path(tempfile.mkdtemp(dir=self.folder)) / "hub"
        self.run("export", study, "--format", "hub", *options, "-o", str(folder))
        loaded = datasets.load_dataset(str(folder), shape, cache_dir=tempfile.mkdtemp(dir=self.folder))
        self.compare(loaded, study, shape, *options)
        return loaded

    def compare(self, loaded: datasets.DatasetDict, study: str, shape: str, *options: str) -> None:
        for part, path in self.export(study, shape, *options).items():
            with path.open(encoding="utf-8") as lines:
                written = [json.loads(line) for line in lines]
            assert comparable(list(loaded[part])) == comparable(written), f"{path.name} changed as it was loaded"
            print(f"loaded  {path.name}: {len(written)} rows", flush=True)

    def study_of(self, study: str, records: list[dict[str, Any]]) -> None:
        (self.folder / f"{study}.jsonl").write_text("".join(json.dumps(record) + "\n" for record in records))
        self.run("import", study, f"{study}.jsonl")
        self.run("accept", study, "--annotator", "check")  # who is flagged for always giving the same reply


def judged(query: str, loser: dict[str, Any], winner: str = "For which day?", **more: Any) -> dict[str, Any]:
    turns = [{"reply": "Friday.", "answer": "Booked for Friday.", "source": "written"}] if "?" in winner else []
    plays = {"a": {"outcome": "solved", "turns": turns}, "b": {"outcome": "failed"}}
    return {
        "query": query,
        "candidates": [{"id": "a", "text": winner}, {"id": "b", **loser}],
        "judgments": [{"annotator": "check", "ranks": {"a": 1, "b": 2}, "plays": plays}],
        **more,
    }


def late_tool_calls() -> list[dict[str, Any]]:
    call = {"id": "c1", "type": "function", "function": {"name": "book", "arguments": {"day": "Monday", "seats": 2}}}
    tool = {"type": "function", "function": {"name": "book", "parameters": {"type": "object", "properties": {}}}}
    history = [
        {"role": "user", "content": "A table for Monday."},
        {"role": "assistant", "content": None, "tool_calls": [call]},
        {"role": "tool", "name": "book", "tool_call_id": "c1", "content": "Done."},
    ]
    plain = [judged(f"Book table {i}. " + "By the window, please. " * 250, {"text": "Booked."}) for i in range(2000)]
    return plain + [judged(f"And one more, {i}.", {"tool_calls": [call]}, tools=[tool], history=history) for i in range(8)]


def tool_records() -> list[dict[str, Any]]:
    """Tools in each shape that files hold, and a row that has none."""
    schema = {"type": "object", "properties": {"day": {"type": "string", "description": "The day."}}, "required": ["day"]}
    bare = {"name": "book_table", "description": "Books a table.", "parameters": schema}
    shapes = [
        {"type": "function", "function": bare},
        bare,
        {"type": "function", **bare},
        {"name": bare["name"], "description": bare["description"], "input_schema": schema},
    ]
    with_tools = [judged("A table, please.", {"text": "Booked."}, id=str(i), tools=[tool]) for i, tool in enumerate(shapes)]
    return [*with_tools, judged("A table, please.", {"text": "Booked."}, id="none")]


def check_templates(rows: datasets.Dataset, model: str) -> None:
    """Renders the rows with each of TRL's chat templates, and compares them with what the template means to show."""
    tokenizer = transformers.AutoTokenizer.from_pretrained(model)

    def rendered(template: str, messages: list[dict[str, Any]], tools: Any) -> Any:
        # As TRL before 1.20 passes them on: decoded, and with no test for an empty list.
        tools = json.loads(tools) if isinstance(tools, str) else tools
        return tokenizer.apply_chat_template(messages, tools=tools, chat_template=template, tokenize=False)

    wrapped = tool_records()[0]["tools"]
    messages = comparable(rows[0]["chosen"])
    checked = 0
    for path in sorted(Path(trl.__file__).parent.glob("chat_templates/*.jinja")):
        template = path.read_text(encoding="utf-8")
        try:
            with_tools, without = rendered(template, messages, wrapped), rendered(template, messages, None)
        except (jinja2.TemplateError, TypeError):
            continue  # it is for images, or another shape of message
        if "book_table" not in with_tools:
            continue
        for number, row in enumerate(rows):
            expected = with_tools if number < len(rows) - 1 else without
            assert rendered(template, messages, row["tools"]) == expected, f"{path.name} renders row {number} otherwise"
        checked += 1
    assert checked > 0, "no template shows tools"
    print(f"rendered {len(rows)} rows with {checked} chat templates that show tools", flush=True)


def comparable(value: Any) -> Any:
    """`datasets` fills absent keys with nulls, keeps ten digits of a real, and may decode the tools."""
    if isinstance(value, list):
        return [comparable(item) for item in value]
    if not isinstance(value, dict):
        return round(value, 8) if isinstance(value, float) else value
    if isinstance(value.get("tools"), str):
        value = {**value, "tools": json.loads(value["tools"])}
    return {key: comparable(item) for key, item in value.items() if item is not None}


def train(shape: str, rows: datasets.Dataset, model: str, output: Path) -> float:
    trainer_class, config_class = {
        "dpo": (trl.DPOTrainer, trl.DPOConfig),
        "reward": (trl.RewardTrainer, trl.RewardConfig),
        "branches": (trl.RewardTrainer, trl.RewardConfig),
        "kto": (trl.KTOTrainer, trl.KTOConfig),
        "sft": (trl.SFTTrainer, trl.SFTConfig),
    }[shape]
    config = config_class(
        output_dir=str(output), max_steps=STEPS, per_device_train_batch_size=2, learning_rate=1e-5, use_cpu=True,
        bf16=False, gradient_checkpointing=False, save_strategy="no", report_to="none", disable_tqdm=True,
        model_init_kwargs={"dtype": "float32"},
    )
    transformers.set_seed(1)  # a reward model gets a random head
    trainer = trainer_class(model=model, args=config, train_dataset=rows)
    assert len(trainer.train_dataset) == len(rows), "the trainer dropped rows"
    weights = list(trainer.model.parameters())[-2]
    before = weights.detach().clone()
    result = trainer.train()
    assert result.global_step == STEPS and math.isfinite(result.training_loss)
    assert not torch.equal(before, weights), "no weight moved"
    print(f"trained {trainer_class.__name__} on {len(rows)} {shape} rows: loss {result.training_loss:.3f}", flush=True)
    return float(result.training_loss)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    arguments = parser.parse_args()
    datasets.disable_progress_bars()
    print(", ".join(f"{module.__name__} {module.__version__}" for module in (datasets, torch, transformers, trl)))

    with tempfile.TemporaryDirectory() as folder:
        shop = Workshop(arguments.program, Path(folder))
        shop.run("demo", "demo")
        shop.study_of("late", late_tool_calls())
        shop.study_of("dates", [judged(f"2026-01-0{day}", {"text": "2026-02-04"}, "2026-02-03") for day in (1, 2)])
        shop.study_of("tools", tool_records())
        check_templates(shop.load("tools", "reward")["train"], arguments.model)
        for shape in SHAPES:
            is_on_hub = shape != "branches"
            late = (shop.load_from_hub("late", shape) if is_on_hub else shop.load("late", shape, suffix="parquet"))["train"]
            shop.load("late", shape)
            shop.load("dates", shape, suffix="parquet")
            shop.load("demo", shape, "--split", "60/20/20")
            plain = shop.load("demo", shape)["train"]
            if is_on_hub:
                shop.load_from_hub("demo", shape, "--split", "60/20/20")
            traced = shop.load_from_hub("demo", shape)["train"] if is_on_hub else plain
            output = Path(folder) / "model"
            bare = plain.remove_columns([name for name in ORIGIN if name in plain.column_names])
            assert len(bare.column_names) < len(traced.column_names)
            assert train(shape, traced, arguments.model, output) == train(shape, bare, arguments.model, output), "the loss differs"
            train(shape, late.select(range(len(late) - 8, len(late))), arguments.model, output)
    print("All exports loaded and trained.")


if __name__ == "__main__":
    main()
