#!/usr/bin/env python3
"""Scores the rows of a SecondTurn export with a Hugging Face model. `secondturn scores` reads the file that it writes.

  reward               a reward model's output        for --format to-score or dialogues-to-score
  information-gain     the Information Gain Reward    for --format dialogues-to-score
  perceived-ambiguity  APA's drop in entropy          for --format queries-to-score

It needs torch and transformers. The last two measures take a causal language model.
"""

import argparse
import json
import math
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
import transformers

Row = dict[str, Any]
IDENTITY = ("dataset", "id", "candidate", "intent")


class ScoringError(Exception):
    """Its message is fit to show."""


def text_of(message: Row) -> str:
    return (message.get("content") or "") + (json.dumps(message["tool_calls"]) if message.get("tool_calls") else "")


def token_limit(tokenizer: Any, model: Any, max_length: int | None) -> int:
    return max_length or int(min(tokenizer.model_max_length, getattr(model.config, "max_position_embeddings", math.inf)))


@dataclass
class RewardModel:
    tokenizer: Any
    model: Any
    label: int
    max_length: int

    @staticmethod
    def load(name: str, label: int | None, max_length: int | None, device: str) -> "RewardModel":
        tokenizer = transformers.AutoTokenizer.from_pretrained(name)
        model, loaded = transformers.AutoModelForSequenceClassification.from_pretrained(
            name, dtype=torch.float32 if device == "cpu" else "auto", output_loading_info=True
        )
        if loaded["missing_keys"]:
            raise ScoringError(f"{name} is no reward model: it has no trained head, so its scores would be random.")
        outputs = model.config.num_labels
        if outputs > 1 if label is None else not 0 <= label < outputs:
            raise ScoringError(f"{name} has these outputs: {model.config.id2label}. Choose one by its number with --label.")
        return RewardModel(tokenizer, model.to(device).eval(), label or 0, token_limit(tokenizer, model, max_length))

    def encode(self, row: Row) -> Any:
        messages = list(row["messages"])
        while messages[-1]["role"] != "assistant":  # a reply that nobody answered
            messages.pop()
        if self.tokenizer.chat_template:
            tools = json.loads(row.get("tools", "null"))
            return self.tokenizer.apply_chat_template(messages, tools=tools, return_dict=True, return_tensors="pt")
        # A model with no chat template takes the prompt and the response as a pair of texts.
        texts = [text_of(each) for each in messages]
        return self.tokenizer("\n\n".join(texts[:-1]), texts[-1], return_tensors="pt")

    def score(self, row: Row) -> float | None:
        """None if the row is too long. Cutting it would score another text."""
        inputs = self.encode(row)
        if inputs["input_ids"].shape[1] > self.max_length:
            return None
        with torch.inference_mode():
            return float(self.model(**inputs.to(self.model.device)).logits[0, self.label])


def mean_log_probability(logits: torch.Tensor, tokens: torch.Tensor) -> float:
    """Row i of `logits` predicts `tokens[i]`."""
    return float(logits.float().log_softmax(-1).gather(-1, tokens[:, None]).mean())


def mean_entropy(logits: torch.Tensor) -> float:
    """In nats, over the whole vocabulary."""
    return float(torch.special.entr(logits.float().softmax(-1)).sum(-1).mean())


def plain(text: str) -> str:
    """As APA compares a query with its rewrite."""
    return text.lower().translate(str.maketrans("", "", ".,!?~-_")).strip()


@dataclass
class LanguageModel:
    tokenizer: Any
    model: Any
    max_length: int

    @staticmethod
    def load(name: str, max_length: int | None, device: str) -> "LanguageModel":
        tokenizer = transformers.AutoTokenizer.from_pretrained(name)
        architectures = transformers.AutoConfig.from_pretrained(name).architectures or []
        if not any(each.endswith(("ForCausalLM", "LMHeadModel", "ForConditionalGeneration")) for each in architectures):
            raise ScoringError(f"{name} is no causal language model, which this measure needs.")
        model = transformers.AutoModelForCausalLM.from_pretrained(name, dtype=torch.float32 if device == "cpu" else "auto")
        return LanguageModel(tokenizer, model.to(device).eval(), token_limit(tokenizer, model, max_length))

    def prompted(self, request: str) -> list[int]:
        """The tokens after which the model answers."""
        if not self.tokenizer.chat_template:
            return list(self.tokenizer(request + "\n\n")["input_ids"])
        message = {"role": "user", "content": request}
        return list(self.tokenizer.apply_chat_template([message], add_generation_prompt=True, return_dict=True)["input_ids"])

    def logits(self, tokens: list[int]) -> torch.Tensor:
        with torch.inference_mode():
            return self.model(torch.tensor([tokens], device=self.model.device)).logits[0].cpu()

    def goal_log_probability(self, messages: list[Row], goal: str) -> float | None:
        transcript = "\n".join(f"{each['role'].capitalize()}: {text_of(each)}" for each in messages)
        prompt = self.prompted(f"Here is a conversation:\n\n{transcript}\n\nState what the user wants.")
        forced = self.tokenizer(goal, add_special_tokens=False)["input_ids"]
        if not forced or len(prompt) + len(forced) > self.max_length:
            return None
        return mean_log_probability(self.logits(prompt + forced)[len(prompt) - 1 : -1], torch.tensor(forced))

    def information_gain(self, row: Row) -> float | None:
        """How much likelier the first question and its reply make the goal, for each of its tokens."""
        messages, start = row["messages"], row["prompt_messages"]
        reply = next((i for i in range(start, len(messages)) if messages[i]["role"] == "user"), None)
        if reply is None:
            return 0.0
        before = self.goal_log_probability(messages[:start], row["goal"])
        after = self.goal_log_probability(messages[: reply + 1], row["goal"])
        return None if before is None or after is None else after - before

    def perceived_ambiguity(self, row: Row) -> float | None:
        """How much less uncertain the model is of its own unambiguous rewrite than of the query."""
        longest_rewrite = 64
        query = text_of(row["messages"][-1])
        prompt = self.prompted(
            "Rewrite this request so that it can be understood in only one way. If it is clear already, repeat it. "
            f"Write only the request.\n\n{query}"
        )
        room = longest_rewrite + len(self.tokenizer(query)["input_ids"])
        if len(prompt) + room > self.max_length:
            return None
        inputs = torch.tensor([prompt], device=self.model.device)
        written = self.model.generate(
            inputs, attention_mask=torch.ones_like(inputs), do_sample=False, max_new_tokens=room, pad_token_id=self.tokenizer.eos_token_id
        )
        rewrite = self.tokenizer.decode(written[0, len(prompt) :], skip_special_tokens=True).strip()
        opening, _, rest = rewrite.partition(":\n")
        if rest and "\n" not in opening and opening not in query:  # "Here is the request:"
            rewrite = rest
        if not plain(query) or not plain(rewrite):
            return None
        of_query, of_rewrite = (mean_entropy(self.logits(self.tokenizer(plain(text))["input_ids"])) for text in (query, rewrite))
        return of_query - of_rewrite


FORMATS = {"reward": "to-score", "information-gain": "dialogues-to-score", "perceived-ambiguity": "queries-to-score"}


def fits(row: object, measure: str) -> bool:
    if not isinstance(row, dict) or not {"dataset", "id", "messages"} <= row.keys():
        return False
    if measure == "information-gain":
        return {"candidate", "intent", "goal", "prompt_messages"} <= row.keys()
    return ("candidate" in row) == (measure == "reward")


def rows_in(path: Path, measure: str) -> Iterator[Row]:
    with path.open(encoding="utf-8-sig") as lines:
        for number, line in enumerate(lines, 1):
            if not line.strip():
                continue
            try:
                row = json.loads(line)
            except json.JSONDecodeError as error:
                raise ScoringError(f"{path}, line {number}: this is not JSON ({error.msg}).") from error
            if not fits(row, measure):
                raise ScoringError(f"{path}, line {number}: this is not a row of `secondturn export --format {FORMATS[measure]}`.")
            yield row


def load_measure(options: argparse.Namespace) -> tuple[Callable[[Row], float | None], int]:
    """What scores a row, and the most tokens that it takes."""
    if options.measure == "reward":
        reward = RewardModel.load(options.model, options.label, options.max_length, options.device)
        return reward.score, reward.max_length
    model = LanguageModel.load(options.model, options.max_length, options.device)
    return model.information_gain if options.measure == "information-gain" else model.perceived_ambiguity, model.max_length


def score_file(options: argparse.Namespace) -> None:
    if options.output.resolve() == options.file.resolve():
        raise ScoringError("The output would replace the input. Choose another name.")
    total = sum(1 for _ in rows_in(options.file, options.measure))  # a bad line shows before the model is downloaded
    measure, max_length = load_measure(options)
    lines = []
    for done, row in enumerate(rows_in(options.file, options.measure), 1):
        if (score := measure(row)) is not None:
            lines.append(json.dumps({key: row[key] for key in IDENTITY if key in row} | {"score": score}) + "\n")
        if sys.stderr.isatty():
            print(f"{done} of {total}", end="\r", file=sys.stderr)
    options.output.write_text("".join(lines), encoding="utf-8")
    print(f"Wrote {len(lines)} scores to {options.output}.")
    if len(lines) < total:
        print(f"Left out {total - len(lines)} rows that have more than {max_length} tokens, or no text to score.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path, help="the rows to score, as JSON Lines")
    parser.add_argument("--model", required=True, help="a name on the Hugging Face Hub, or a folder")
    parser.add_argument("--measure", choices=FORMATS, default="reward")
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
