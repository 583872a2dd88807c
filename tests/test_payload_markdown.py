"""How `asdt memory export --markdown` draws a payload's lists and objects."""

from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from asdt.render.markdown import payload_sections

FRAGMENTS = ["<b>", "[l](y)", "![i](x)", "# ", "- ", "`", "\\", "*", "_", "|", "\n", " ", "a"]
TEXTS = st.lists(st.sampled_from(FRAGMENTS), max_size=10).map("".join)


def to_markdown(payload, schema=None):
    return "\n\n".join(payload_sections(payload, schema or {}))


def parse(markdown):
    tokens = MarkdownIt("commonmark").enable("table").parse(markdown)
    return [part for token in tokens for part in (token, *(token.children or ()))]


def test_small_objects_become_a_table_with_the_schemas_titles():
    schema = {
        "properties": {"indexes": {"items": {"$ref": "#/$defs/index"}}},
        "$defs": {"index": {"properties": {"ms": {"title": "Time saved"}}}},
    }
    payload = {"indexes": [{"on": ["a", "b"], "ms": 40}, {"ms": 0, "lock": "`a|b`"}]}
    assert to_markdown(payload, schema).splitlines() == [
        "## Indexes",
        "",
        "| Time saved | On | Lock |",
        "|---|---|---|",
        "| 40 | a, b |  |",
        r"| 0 |  | `a\|b` |",
    ]


def test_larger_objects_become_bullets_under_their_id_title_and_state():
    risk = {"id": "R1", "title": "Leak", "severity": "low", "file": "a.py", "line": 9}
    payload = {"risks": [risk | {"steps": ["do this"]}, {"name": "Loss"}, {"is_new": True}]}
    assert to_markdown(payload).splitlines()[2:] == [
        "- **R1** Leak (Severity: low)",
        "  - File: a.py:9",
        "  - Steps:",
        "    - do this",
        "- **Loss**",
        "- **3**",
        "  - Is new: yes",
    ]


def test_a_long_list_is_not_cut():
    assert to_markdown({"items": list(range(130))}).count("\n- ") == 130


@given(text=TEXTS)
def test_markup_in_a_table_cell_stays_text_in_that_cell(text):
    text = " ".join(f"{text}x".split())
    tokens = parse(to_markdown({"rows": [{"a": text, "b": "last"}]}))
    cells = [tokens[index + 1] for index, token in enumerate(tokens) if token.type == "td_open"]
    assert cells[1].content == "last"
    assert {part.type for part in cells[0].children} <= {"text", "code_inline"}
    shown = "".join(part.content for part in cells[0].children)
    assert [c for c in shown if c not in "` "] == [c for c in text if c not in "` "]


@given(text=TEXTS)
def test_markup_in_a_cards_heading_stays_text(text):
    def structure(value):
        card = {"id": value, "title": value, "state": value, "steps": ["do this"]}
        types = (token.type for token in parse(to_markdown({"cards": [card]})))
        return [name for name in types if name not in ("text", "code_inline")]

    assert structure(" ".join(f"{text}x".split())[-30:]) == structure("x")
