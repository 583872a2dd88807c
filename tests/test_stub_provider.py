"""`smallest_payload`, which gives `StubProvider` its answers."""

import jsonschema
import pytest

from asdt.testing import smallest_payload


@pytest.mark.parametrize(
    ("schema", "smallest"),
    [
        ({"type": "string", "minLength": 2}, "xx"),
        ({"type": ["null", "string"]}, None),
        ({"type": "string", "pattern": "^v[0-9]$", "examples": ["v1"]}, "v1"),
        ({"type": "integer", "exclusiveMinimum": 4, "multipleOf": 2}, 6),
        ({"type": "number", "exclusiveMinimum": 0, "exclusiveMaximum": 1}, 0.5),
        ({"type": "array", "minItems": 2, "uniqueItems": True, "items": {"enum": [1, 2]}}, [1, 2]),
        ({"oneOf": [{"const": 3}, {"type": "string"}]}, 3),
        ({"allOf": [{"$ref": "#/$defs/named"}, {"required": ["b"]}]}, {"a": False, "b": ""}),
    ],
)
def test_the_smallest_payload_fits_its_schema(schema, smallest):
    whole = {
        "required": ["value"],
        "properties": {"value": schema, "optional": {"type": "string"}},
        "$defs": {"named": {"required": ["a"], "properties": {"a": {"type": "boolean"}}}},
    }
    assert smallest_payload(whole) == {"value": smallest}
    jsonschema.validate({"value": smallest}, whole)
