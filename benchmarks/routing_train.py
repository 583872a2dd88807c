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
from asdt.advisor.scoring import WEIGHTS_FILE, compile_terms, read_routing
from asdt.advisor.text import DATA_FOLDER, ParsedText, stem
from asdt.advisor.weights import Features, Weights, general_features, term_features
from asdt.store.search_words import split_words

HERE = Path(__file__).parent
HEADING = re.compile(r"\[must: (.*) \| may: (.*) \| writes: (yes|no)\]")
GENERATED_NOTICE = "# Written by benchmarks/routing_train.py. Edit its data, not this file.\n"
EVIDENCE_SHARE = 0.3
SMALLEST_WEIGHT = 0.04
PAIRED_WEIGHT = 0.15
OPTIONAL_WEIGHT = 0.6  # for an optional specialist, which is never wrong to leave out
NO_EDIT_FEATURES = ("manner:hands_off", "manner:no_code")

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


def pair_examples(examples: Sequence[Example]) -> list[Example]:
    """Join requests in pairs, to teach that asking for one thing does not rule out another."""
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


def count_features(rows: Sequence[Row]) -> Counter[str]:
    return Counter(name for features, _, _ in rows for name in features)


def feature_scales(rows: Sequence[Row]) -> dict[str, float]:
    """Return how freely each weight may grow: more if its feature alone separates the classes."""
    unpaired = [row for row in rows if row[2] > PAIRED_WEIGHT]
    positive = [row for row in unpaired if row[1]]
    share, all_counts, positive_counts = (
        len(positive) / len(unpaired),
        count_features(unpaired),
        count_features(positive),
    )
    scales = {}
    for name in (name for name, count in all_counts.items() if count > 1):
        inside = (positive_counts[name] + 2 * share) / share
        outside = (all_counts[name] - positive_counts[name] + 2 * (1 - share)) / (1 - share)
        scales[name] = 1 - EVIDENCE_SHARE + EVIDENCE_SHARE * abs(math.log(inside / outside))
    return scales


def fit_weights(rows: Sequence[Row]) -> Weights:
    features, targets, weights = zip(*rows, strict=True)
    scale, model = feature_scales(rows), LogisticRegression(max_iter=1000)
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
    """Return the weights of each specialist by its id, and the shared ones by their names."""
    parsed_requests = {
        example: ParsedText(example.request) for example in (*examples, *pair_examples(examples))
    }
    general = {example: general_features(parsed) for example, parsed in parsed_requests.items()}
    trained = {
        "changes": fit_weights([(general[e], e.writes, e.weight) for e in parsed_requests]),
        "standard": fit_weights([(general[e], e.size > 1, e.weight) for e in examples]),
        "complex": fit_weights([(general[e], e.size > 2, e.weight) for e in parsed_requests]),
    }
    # "Change nothing" says how a specialist is to work, and not which one.
    subjects = {
        e: {name: span for name, span in features.items() if not name.startswith(NO_EDIT_FEATURES)}
        for e, features in general.items()
    }
    for specialist in specialists:
        id, terms = specialist.id, compile_terms(read_routing(specialist).terms)
        rows = [
            (
                subjects[e] | term_features(parsed, terms),
                id in e.must,
                e.weight * (OPTIONAL_WEIGHT if id in e.may else 1),
            )
            for e, parsed in parsed_requests.items()
        ]
        trained[id] = fit_weights(rows)
    return trained


def folded_yaml(words: Sequence[str], indent: int) -> str:
    margin = " " * indent
    lines = textwrap.wrap(" ".join(sorted(words)), 100 - indent, break_on_hyphens=False)
    return ">\n" + "".join(f"{margin}{line}\n" for line in lines)


def as_yaml(weights: Weights) -> str:
    bands = defaultdict(list)
    for name, weight in weights.by_feature.items():
        bands[weight].append(name)
    return f"{GENERATED_NOTICE}bias: {weights.bias}\nbands:\n" + "".join(
        f"  - weight: {weight}\n    features: {folded_yaml(bands[weight], 6)}"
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
        files.get(name, DATA_FOLDER / f"{name}-weights.yaml").write_text(as_yaml(weights), "utf-8")
    counts = Counter(s for e in examples for s in {stem(word) for word in split_words(e.request)})
    familiar = [stem for stem, count in counts.items() if count > 1]
    (DATA_FOLDER / "familiar.yaml").write_text(
        f"{GENERATED_NOTICE}stems: {folded_yaml(familiar, 2)}", "utf-8"
    )
    print(f"Trained on {len(examples)} requests.")


if __name__ == "__main__":
    main()
