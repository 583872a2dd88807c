"""Trains the advisor's weights from routing_data/train_*.txt. It needs scikit-learn.

python benchmarks/routing_train.py

In a training file, a heading such as `[must: a b | may: c | writes: yes]` labels the lines under
it, and each line starts with its complexity, from 1 to 3. The labels are a model's.
"""

import random
import re
import tempfile
import textwrap
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from attrs import frozen
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression, Ridge

import asdt
from asdt.advisor.features import Features, general_features, term_features
from asdt.advisor.profiles import WEIGHTS_FILE, as_terms, read_routing
from asdt.advisor.reading import Reading
from asdt.advisor.sizing import SCOPE_WEIGHT, subject_scores
from asdt.advisor.vocabulary import DATA
from asdt.advisor.weights import Weights
from asdt.advisor.wording import stem
from asdt.memory.words import words_in

HERE = Path(__file__).parent
HEADING = re.compile(r"\[must: (.*) \| may: (.*) \| writes: (yes|no)\]")
GENERATED = "# Written by benchmarks/routing_train.py. Edit its data, not this file.\n"
TOTALS = {1: -1.0, 2: 9.0, 3: 19.0}  # the total score that is typical of each complexity
WORD_SCALE = 0.6  # a single word is trusted less than a kind of word
PENALTY = 0.5
ALPHA = 6
RARITY = 0.7
BALANCE = "balanced"
SMALLEST_WEIGHT = 0.02
PAIRED_WEIGHT = 0.3


@frozen
class Example:
    request: str
    must: frozenset[str]
    may: frozenset[str]
    writes: bool
    size: int
    weight: float = 1.0


def read_examples() -> list[Example]:
    examples = []
    for file in sorted(HERE.glob("routing_data/train_*.txt")):
        for line in filter(None, file.read_text(encoding="utf-8").splitlines()):
            if heading := HEADING.fullmatch(line):
                must, may = frozenset(heading[1].split()), frozenset(heading[2].split())
                writes = heading[3] == "yes"
            else:
                examples.append(Example(line[2:], must, may - must, writes, int(line[0])))
    return examples


def paired(examples: Sequence[Example]) -> list[Example]:
    """Two requests as one, which teaches that asking for one thing does not rule out another."""
    partners = random.Random(0).sample(examples, len(examples))
    return [
        Example(
            f"{one.request.rstrip('.')}. {other.request}",
            one.must | other.must,
            (one.may | other.may) - one.must - other.must,
            one.writes,
            max(one.size, other.size),
            PAIRED_WEIGHT,
        )
        for one, other in zip(examples, partners, strict=True)
        if one.writes == other.writes
    ]


def fit(model: Any, rows: Sequence[tuple[Features, float, float]]) -> Weights:
    """Each row is an example's features, its target and its weight."""
    features, targets, weights = zip(*rows, strict=True)
    seen = Counter(name for found, _, weight in rows if weight >= 1 for name in found)
    scale = {
        name: WORD_SCALE if name.startswith("w:") else 1.0
        for name, count in seen.items()
        if count > 1
    }
    vectorizer = DictVectorizer()
    matrix = vectorizer.fit_transform({n: scale[n] for n in row if n in scale} for row in features)
    matrix.indices, matrix.indptr = matrix.indices.astype("int32"), matrix.indptr.astype("int32")
    model.fit(matrix, targets, sample_weight=weights)
    learned = zip(vectorizer.feature_names_, model.coef_.ravel(), strict=True)
    rounded = {name: round(float(weight) * scale[name], 2) for name, weight in learned}
    return Weights(
        bias=round(float(model.intercept_.ravel()[0]), 2),
        by_feature={name: w for name, w in rounded.items() if abs(w) >= SMALLEST_WEIGHT},
    )


def classifier() -> Any:
    return LogisticRegression(C=1 / PENALTY, class_weight=BALANCE, max_iter=1000)


def train(
    examples: Sequence[Example], specialists: Sequence[asdt.SpecialistDescriptor]
) -> dict[str, Weights]:
    """Weights for each specialist by its id, and the two shared ones."""
    readings = {example: Reading(example.request) for example in (*examples, *paired(examples))}
    general = {example: general_features(reading) for example, reading in readings.items()}
    scope = {
        e: (TOTALS[e.size] - sum(subject_scores(readings[e]).values())) / SCOPE_WEIGHT
        for e in examples
    }
    sizes = Counter(example.size for example in examples)
    rarity = {size: (len(examples) / count) ** RARITY for size, count in sizes.items()}
    trained = {
        "changes": fit(classifier(), [(general[e], e.writes, e.weight) for e in readings]),
        "scope": fit(
            Ridge(alpha=ALPHA), [(general[e], scope[e], rarity[e.size]) for e in examples]
        ),
    }
    for specialist in specialists:
        id, terms = specialist.id, as_terms(read_routing(specialist).terms)
        rows = [
            (general[e] | term_features(reading, terms), id in e.must, e.weight)
            for e, reading in readings.items()
            if id not in e.may  # either answer is right there
        ]
        trained[id] = fit(classifier(), rows)
    return trained


def folded(words: Sequence[str], indent: int) -> str:
    margin = " " * indent
    lines = textwrap.wrap(" ".join(sorted(words)), 100 - indent, break_on_hyphens=False)
    return ">\n" + "".join(f"{margin}{line}\n" for line in lines)


def as_yaml(weights: Weights) -> str:
    bands = defaultdict(list)
    for name, weight in weights.by_feature.items():
        bands[weight].append(name)
    return f"{GENERATED}bias: {weights.bias}\nbands:\n" + "".join(
        f"  - weight: {weight}\n    features: {folded(bands[weight], 6)}"
        for weight in sorted(bands, reverse=True)
    )


def labelled_specialists(examples: Sequence[Example]) -> list[asdt.SpecialistDescriptor]:
    with tempfile.TemporaryDirectory() as empty:
        installed = asdt.Team(empty).specialists
    return [installed[id] for id in sorted({id for example in examples for id in example.must})]


def main() -> None:
    examples = read_examples()
    specialists = labelled_specialists(examples)
    files = {s.id: HERE.parent / "specialists" / s.id / WEIGHTS_FILE for s in specialists}
    for name, weights in train(examples, specialists).items():
        files.get(name, DATA / f"{name}-weights.yaml").write_text(as_yaml(weights), "utf-8")
    counts = Counter(s for e in examples for s in {stem(word) for word in words_in(e.request)})
    familiar = [stem for stem, count in counts.items() if count > 1]
    (DATA / "familiar.yaml").write_text(f"{GENERATED}stems: {folded(familiar, 2)}", "utf-8")
    print(f"Trained on {len(examples)} requests.")


if __name__ == "__main__":
    main()
