"""Checks the formulas of scripts/score.py on cases that are worked by hand."""

import math
import sys
import unittest
from pathlib import Path
from types import SimpleNamespace

import torch

sys.path.insert(0, str(Path(__file__).parents[2] / "scripts"))
import score

WORDS = ["other", "wall", "paint", "?"]


class Words:
    """A tokenizer of four words."""

    chat_template = None
    eos_token_id = 3

    def __call__(self, text, add_special_tokens=True):
        return {"input_ids": [WORDS.index(word) if word in WORDS else 0 for word in text.split()]}

    def decode(self, tokens, skip_special_tokens):
        return " ".join(WORDS[token] for token in tokens)


class Remembering:
    """It finds all words equally likely until it has read "wall". From then on "wall" has half of the probability."""

    device = "cpu"

    def __call__(self, tokens):
        seen = (tokens[0] == 1).cumsum(0) > 0
        return SimpleNamespace(logits=torch.where(seen[:, None], torch.tensor([1.0, 3, 1, 1]), torch.ones(4)).log()[None])

    def generate(self, inputs, **options):
        return torch.cat([inputs, torch.tensor([[2, 1]])], 1)


def said(*texts):
    return [{"role": ("user", "assistant")[i % 2], "content": text} for i, text in enumerate(texts)]


class Formulas(unittest.TestCase):
    model = score.LanguageModel(Words(), Remembering(), 200)

    def gain(self, *texts, goal):
        return self.model.information_gain({"messages": said(*texts), "prompt_messages": 1, "goal": goal})

    def test_gain_is_the_mean_over_the_goals_tokens(self):
        # Before the reply, "paint wall" has 1/4 and 1/4. After it, 1/6 and 1/2.
        expected = (math.log(1 / 6) + math.log(1 / 2)) / 2 - math.log(1 / 4)
        self.assertAlmostEqual(self.gain("paint", "For what?", "a wall", goal="paint wall"), expected, 6)

    def test_only_the_first_exchange_counts(self):
        self.assertAlmostEqual(self.gain("paint", "For what?", "guess", "Where?", "a wall", goal="wall"), 0)

    def test_no_question_gains_nothing(self):
        self.assertEqual(self.gain("paint", "For a wall use emulsion.", goal="wall"), 0)

    def test_a_long_row_is_left_out(self):
        self.assertIsNone(self.gain("paint " * 200, "For what?", "a wall", goal="wall"))

    def test_ambiguity_is_the_drop_in_mean_entropy(self):
        # "paint" has ln 4. Its rewrite "paint wall" has ln 4 and then the entropy of 1/2, 1/6, 1/6, 1/6.
        peaked = math.log(2) / 2 + math.log(6) / 2
        self.assertAlmostEqual(self.model.perceived_ambiguity({"messages": said("Paint?")}), (math.log(4) - peaked) / 2, 6)


if __name__ == "__main__":
    unittest.main()
