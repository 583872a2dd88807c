"""Writes each payloads.py from the schemas: `python tests/payload_types/write.py`."""

import json
import keyword
import re
import subprocess
import sys
import tempfile
from copy import deepcopy
from pathlib import Path

import yaml

import asdt
from asdt.engine.briefs.skill_sections import SCOPE_DEFINITION, SCOPE_FIELD
from asdt.engine.drafts import skipped_payload
from asdt.engine.payloads import nested_objects

SOURCE = Path(__file__).resolve().parents[2]
BY_CODE = yaml.safe_load(Path(__file__).with_name("written-by-code.yaml").read_text())
ADDED = BY_CODE["added"]
SHARED = {**BY_CODE["shared"], "Scope": SCOPE_FIELD}
SCALARS = {"string": "str", "integer": "int", "number": "float", "boolean": "bool"}
HEADER = '''"""The types of {what}.

Generated from the schemas by `python tests/payload_types/write.py`.
"""

from typing import Literal, NotRequired, TypedDict

{imports}
'''


def class_name(words):
    return "".join(word.title() for word in re.split(r"[^A-Za-z0-9]", words))


def required_in(schema):
    """A model's schema lists the required fields, and written-by-code.yaml lists the others."""
    if "type" in schema:
        return schema.get("required", [])
    return [name for name in schema["properties"] if name not in schema.get("optional", ())]


def add(schema, fields, required=()):
    schema["properties"] = schema["properties"] | fields
    schema["required"] = [*schema.get("required", ()), *required]


def stored_schema(steps):
    """Return the schema of what these steps store under their one topic key."""
    step = steps[0]
    schema = deepcopy(step.schema)
    for _, part in nested_objects(schema):
        if {"file", "line"} <= set(part.get("properties", ())):
            add(part, {"unverified": "boolean"})
    for field in schema["properties"].values():
        if "x-ids" in field:
            add(field["items"], {"id": "string"}, required=["id"])
    if SCOPE_DEFINITION in step.reference_skills and "scope" not in schema["properties"]:
        add(schema, {"scope": "Scope"})
    if step.role:
        add(schema["properties"]["claims"]["items"], ADDED["claim"], required=["mark"])
        add(schema, ADDED["role"])
    if step.writes:
        add(schema, ADDED["writes"], required=["changed_files"])
    if skippable := [each for each in steps if each.skip_without]:
        allow_empty(schema, skipped_payload(skippable[0]))
    return schema | {"base": "Answer"}


def allow_empty(schema, empty):
    """Widen a schema so that a skipped step's payload fits it too."""
    schema["required"] = [name for name in schema.get("required", ()) if name in empty]
    for name, field in schema["properties"].items():
        if name in empty and "enum" in field:
            field["enum"] = [*field["enum"], ""]
        elif name in empty and "properties" in field:
            field["required"] = []
    add(schema, {"skipped": "string"})


class Module:
    def __init__(self, what, imports, *, shared_prefix, decorator):
        self.parts = [HEADER.format(what=what, imports=imports)]
        self._shared_prefix, self._decorator = shared_prefix, decorator

    def annotation(self, schema, name):
        """Return the schema's annotation, and define the classes that it needs, as `name...`."""
        if isinstance(schema, str):
            return SCALARS.get(schema) or self._shared_prefix + schema
        if "enum" in schema:
            return f"Literal{json.dumps(schema['enum'])}"
        if "properties" in schema:
            return self.define(schema, name)
        if "items" in schema:
            return f"list[{self.annotation(schema['items'], f'{name}Item')}]"
        if "additionalProperties" in schema:
            return f"dict[str, {self.annotation(schema['additionalProperties'], f'{name}Value')}]"
        return SCALARS[schema["type"]]  # a KeyError here is a schema that needs a new case

    def define(self, schema, name, topic_key=""):
        fields = {}
        for key, field in schema["properties"].items():
            annotation = self.annotation(field, name + class_name(key))
            fields[key] = annotation if key in required_in(schema) else f"NotRequired[{annotation}]"
        if not topic_key and any(keyword.iskeyword(k) or not k.isidentifier() for k in fields):
            pairs = ", ".join(f'"{key}": {annotation}' for key, annotation in fields.items())
            self.parts.append(f'{name} = TypedDict("{name}", {{{pairs}}})')
        else:
            lines = [f"{key}: {annotation}" for key, annotation in fields.items()]
            base = self._shared_prefix + schema["base"] if "base" in schema else "TypedDict"
            self.add_class(name, base, lines, topic_key)
        return name

    def add_class(self, name, base, lines, topic_key):
        decorator = f'@{self._decorator}("{topic_key}")\n' if topic_key else ""
        self.parts.append("\n    ".join([f"{decorator}class {name}({base}):", *lines]))

    def add_topic(self, topic_key, schema):
        self.define(schema, class_name(topic_key.partition("/")[2]), topic_key)


def core_module(specialists):
    module = Module(
        "a delivery's payloads, and of the parts that specialists' payloads share",
        "from asdt.contracts.artifacts import payload_type",
        shared_prefix="",
        decorator="payload_type",
    )
    roles = {step.role: step for each in specialists for step in each.workflow.steps if step.role}
    for name, schema in SHARED.items():
        module.define(schema, name)
    for role, step in sorted(roles.items()):
        schema = stored_schema([step])
        for field, name in (("claims", "Claim"), ("scripts", "Script")):  # alike in every role
            if role == min(roles):
                module.define(schema["properties"][field]["items"], name)
            schema["properties"][field] = {"items": name}
        module.define(schema, class_name(role))
    for topic_key, schema in BY_CODE["topics"].items():
        if topic_key.startswith("delivery/"):
            module.add_topic(topic_key, schema)
    return module


def specialist_module(specialist):
    module = Module(
        f"the payloads that `{specialist.id}` stores",
        "import asdt\nfrom asdt import payloads",
        shared_prefix="payloads.",
        decorator="asdt.payload_type",
    )
    for key in specialist.outputs:
        steps = [step for step in specialist.workflow.steps if step.output == key]
        if role := class_name(steps[0].role):
            module.add_class(role, f"payloads.{role}", ["pass"], key)
        elif steps[0].kind == "probe":
            module.add_topic(key, BY_CODE["topics"][key])
        else:
            module.add_topic(key, stored_schema(steps))
    return module


def files():
    """Return the text of each generated file, by its path."""
    with tempfile.TemporaryDirectory() as folder, asdt.Team(folder) as team:
        bundled = [each for each in team.specialists.values() if each.source == "bundled"]
        modules = {SOURCE / "asdt/payloads.py": core_module(bundled)}
        for each in bundled:
            modules[SOURCE / f"specialists/{each.id}/payloads.py"] = specialist_module(each)
    return {path: tidied("\n".join(module.parts), path) for path, module in modules.items()}


def tidied(text, path):
    for arguments in (["check", "--quiet", "--fix", "--select=F401,I"], ["format"]):
        command = [sys.executable, "-m", "ruff", *arguments, f"--stdin-filename={path}"]
        text = subprocess.check_output(command, input=text, text=True, cwd=SOURCE)
    return text


if __name__ == "__main__":
    for path, text in files().items():
        path.write_text(text)
