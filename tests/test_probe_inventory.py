import pytest


def run_probe(repo, files, request="look at the interface"):
    repo.write(files)
    return repo.team().run("ux", request, mode="scan").artifacts["ux/inventory"].payload


def faults(payload):
    return sorted(
        (line, item["title"])
        for item in payload["accessibility"]
        for line in (item["line"], *item.get("also_at", ()))
    )


def test_each_accessibility_fault_in_a_page_is_found_at_its_line(repo):
    page = """<html>
<meta name="viewport" content="width=device-width, user-scalable=no">
{# a
comment #}<img src="{{ url('a') }}" {% if big %}class="big"{% endif %}>
<input name="q" placeholder="Search">
<button><svg><path/></svg></button>
<a href="/"><i class="icon"></i></a>
<div onclick="go()">Go</div>
<a href="/" tabindex="2">Home</a>
"""
    assert faults(run_probe(repo, {"page.html": page})) == [
        (1, "Page has no lang"),
        (2, "Viewport disables zoom"),
        (4, "Image has no alt text"),
        (5, "Form control has no label"),
        (6, "Button has no accessible name"),
        (7, "Link has no accessible name"),
        (8, "Click handler on a non-interactive element"),
        (9, "Positive tabindex"),
    ]


@pytest.mark.parametrize(
    ("path", "text"),
    [
        (
            "A.tsx",
            "const A = () => <p>\n<img src={s} />\n<i onClick={() => f()} tabIndex={3} /></p>",
        ),
        (
            "A.vue",
            '<template><p>\n<img :src="s">\n<i @click="go" :tabindex="3" /></p></template>',
        ),
        (
            "A.svelte",
            "<script>if (a < b) {}</script>\n<img {src}>\n<i on:click={() => f()} tabindex={3} />",
        ),
    ],
)
def test_faults_are_found_in_each_dialect(repo, path, text):
    assert faults(run_probe(repo, {path: text})) == [
        (2, "Image has no alt text"),
        (3, "Click handler on a non-interactive element"),
        (3, "Positive tabindex"),
    ]


def test_no_fault_is_reported_where_an_expression_or_a_label_could_supply_the_name(repo):
    files = {
        "a.html": """<html lang="{{ code }}"><img src="a" alt=""><img {{ attrs }}>
            <label>Name <input></label><label for="e">E</label><input id="e"><input type="hidden">
            <button>{% trans "Save" %}</button><a href="/"><img src="a" alt="Home"></a>
            <a name="top"></a><!-- <img> --><script>"<img>"</script>
            <button><svg><title>Close</title></svg></button>""",
        "B.jsx": """export const B = (p) => <form><img {...p} /><input {...register("a")} />
            <label htmlFor="n">N</label><input id="n" /><FormField><input /></FormField>
            <button>{p.label}</button><a href="/"><Trans id="x" /></a><Card onClick={go} />
            <div role="button" tabIndex={0} onClick={go} onKeyDown={go} />
            <div onClick={(e) => e.stopPropagation()} /></form>""",
        "C.vue": """<template><div><img :alt="a"><img v-bind="$attrs"><Input />
            <button><slot /></button><button v-text="t" />
            <button>{{ a < b }}</button></div></template>""",
        "D.svelte": "<img {...$$restProps}><img {src} {alt}><button>{label}</button>",
        "tests/page.html": "<img>",
    }
    assert faults(run_probe(repo, files)) == []


def test_tokens_come_from_stylesheets_and_theme_configuration(repo):
    files = {
        "a.css": ":root { --brand: #06f; /* --old: red; */ }\n.b--c:hover { color: var(--brand) }",
        "b.scss": "$gap: 8px !default;\n.a {\n  $local: 1px;\n}\n",
        "c.less": "@radius: 4px;\n@media (a: b) {}\n",
        "tailwind.config.js": "x = {content: ['x'], theme: {extend: {colors: {ink: '#111'}}}}",
    }
    values = {value for file in run_probe(repo, files)["tokens"] for value in file["values"]}
    assert values == {"--brand: #06f", "$gap: 8px", "@radius: 4px", "colors.ink: #111"}


def test_components_are_ranked_by_use_and_library_components_are_listed_separately(repo):
    files = {
        "package.json": '{"dependencies": {"@mui/material": "5", "lodash": "4"}}',
        "ui/Button.tsx": "\nexport function Button() { return <button>x</button> }",
        "ui/user-card.vue": "<template><p>x</p></template>",
        "a.tsx": "import {Button} from './ui/Button'; render(<Button />)",
        "b.vue": "<template><p><Button /><UserCard /></p></template>",
        "c.tsx": "import {Button} from '@mui/material'; render(<Button />)",
        "t/forms.html": "{% macro field(f) %}{{ f }}{% endmacro %}",
        "t/_nav.html": "<nav></nav>",
        "t/page.html": "{% include '_nav.html' %}{{ forms.field(x) }}",
    }
    payload = run_probe(repo, files)
    assert payload["components"][0] == {
        "name": "Button",
        "file": "ui/Button.tsx",
        "line": 2,
        "used_by": 2,
    }
    used_once = {
        component["name"] for component in payload["components"] if component["used_by"] == 1
    }
    assert used_once == {"user-card", "field()", "_nav.html"}
    assert payload["libraries"] == ["@mui/material (Button)"]
    assert run_probe(repo, {}, "show a user's card")["components"][0]["name"] == "user-card"


def test_markup_that_a_server_template_replaces_or_completes_is_not_a_fault(repo):
    files = {
        "form.html": """<form><input th:replace="~{fragments/field :: input ('Name')}" />
            <div data-th-replace="~{menu}"><a href="/"><i></i></a></div>
            <button th:insert="~{save}"></button></form>""",
        "fragments/field.html": "<p></p>",
        "a.jsp": """<p><img src="<c:url value="/a.png"/>" alt="Logo">
            <a href="/" <c:if test="${on}">class="on"</c:if>><fmt:message key="home"/></a>
            <button <c:if test="${on}">disabled</c:if>><i class="fa"></i></button></p>""",
        "b.ftlh": '<p><input <#if on>checked</#if> title="On"><a href="/"><@label/></a></p>',
    }
    payload = run_probe(repo, files)
    assert faults(payload) == [(3, "Button has no accessible name")]
    assert [component["name"] for component in payload["components"]] == ["field.html"]


def test_a_fault_is_high_only_if_nothing_else_is_likely_to_make_up_for_it(repo):
    page = """const A = () => <div>
        <input name="q" />
        <button><svg /></button>
        <span className="cursor-pointer" onClick={go}>Go</span>
        <input placeholder="Search" />
        <Tooltip title="Close"><button><svg /></button></Tooltip>
        <a id="filled-later" href="/"></a>
        <div className="cursor-pointer" onClick={go}><Menu /></div>
        <input type="file" style={{display: 'none'}} /></div>"""
    items = run_probe(repo, {"A.jsx": page})["accessibility"]
    assert sorted((item["line"], item["severity"]) for item in items) == [
        *((line, "high") for line in (2, 3, 4)),
        *((line, "medium") for line in (5, 6, 7, 8)),
    ]


def test_components_on_the_requested_page_come_first_and_unused_ones_are_still_named(repo):
    def component(name):
        return f"export function {name}() {{ return <p>x</p> }}\n"

    common = [f"Common{letter}" for letter in "ABCDEFGHIJKLMNOP"]
    files = {f"ui/{name}.tsx": component(name) for name in (*common, "Checkbox")}
    files["ui/table.tsx"] = component("DataTable") + component("DataTableRow")
    files["pages/items.tsx"] = "render(<DataTable />)"
    files |= {f"pages/{n}.tsx": f"render(<p><{' /><'.join(common)} /></p>)" for n in "ab"}
    payload = run_probe(repo, files, "bulk delete items")
    assert payload["components"][0]["name"] == "DataTable"
    assert payload["other_components"] == ["ui/: Checkbox, CommonO, CommonP"]
