"""Trains the advisor's weights from routing_data/train_*.txt. It needs scikit-learn.

python benchmarks/routing_train.py

In a training file, a heading such as `[must: a b | may: c | writes: yes]` labels the lines under
it, and each line starts with its complexity, from 1 to 3. The labels are a model's.
"""

import math
import random
import re
import tempfile
import textwrap
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

from attrs import frozen
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

import asdt
from asdt.advisor.scoring import (
    WEIGHTS_FILE,
    Features,
    Weights,
    as_terms,
    general_features,
    read_routing,
    term_features,
)
from asdt.advisor.text import DATA, ParsedText, stem
from asdt.store.search_words import split_words

HERE = Path(__file__).parent
HEADING = re.compile(r"\[must: (.*) \| may: (.*) \| writes: (yes|no)\]")
GENERATED = "# Written by benchmarks/routing_train.py. Edit its data, not this file.\n"
EVIDENCE_SHARE = 0.3
SMALLEST_WEIGHT = 0.04
PAIRED_WEIGHT = 0.15
OPTIONAL_WEIGHT = 0.6  # to leave out a specialist that may join is always right
RESTRAINTS = ("manner:hands_off", "manner:no_code")

Row = tuple[Features, bool, float]  # an example's features, its target and its weight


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


def counted(rows: Sequence[Row]) -> Counter[str]:
    return Counter(name for found, _, _ in rows for name in found)


def scales(rows: Sequence[Row]) -> dict[str, float]:
    """How freely each weight may grow: more if its feature tells the sides apart by itself."""
    written = [row for row in rows if row[2] > PAIRED_WEIGHT]
    positive = [row for row in written if row[1]]
    share, everywhere, within = len(positive) / len(written), counted(written), counted(positive)
    found = {}
    for name in (name for name, count in everywhere.items() if count > 1):
        inside = (within[name] + 2 * share) / share
        outside = (everywhere[name] - within[name] + 2 * (1 - share)) / (1 - share)
        found[name] = 1 - EVIDENCE_SHARE + EVIDENCE_SHARE * abs(math.log(inside / outside))
    return found


def classify(rows: Sequence[Row]) -> Weights:
    features, targets, weights = zip(*rows, strict=True)
    scale, model = scales(rows), LogisticRegression(max_iter=1000)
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


def train(
    examples: Sequence[Example], specialists: Sequence[asdt.SpecialistDescriptor]
) -> dict[str, Weights]:
    """Weights for each specialist by its id, and the shared ones by their names."""
    readings = {example: ParsedText(example.request) for example in (*examples, *paired(examples))}
    general = {example: general_features(reading) for example, reading in readings.items()}
    trained = {
        "changes": classify([(general[e], e.writes, e.weight) for e in readings]),
        "standard": classify([(general[e], e.size > 1, e.weight) for e in examples]),
        "complex": classify([(general[e], e.size > 2, e.weight) for e in readings]),
    }
    # "Change nothing" says how a specialist is to work, and not which one.
    subjects = {
        e: {name: span for name, span in features.items() if not name.startswith(RESTRAINTS)}
        for e, features in general.items()
    }
    for specialist in specialists:
        id, terms = specialist.id, as_terms(read_routing(specialist).terms)
        rows = [
            (
                subjects[e] | term_features(reading, terms),
                id in e.must,
                e.weight * (OPTIONAL_WEIGHT if id in e.may else 1),
            )
            for e, reading in readings.items()
        ]
        trained[id] = classify(rows)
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
    counts = Counter(s for e in examples for s in {stem(word) for word in split_words(e.request)})
    familiar = [stem for stem, count in counts.items() if count > 1]
    (DATA / "familiar.yaml").write_text(f"{GENERATED}stems: {folded(familiar, 2)}", "utf-8")
    print(f"Trained on {len(examples)} requests.")


if __name__ == "__main__":
    main()
