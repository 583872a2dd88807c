"""The code around a request: `asdt locate --neighbours` and the `likely-files` skill."""

import pytest
from helpers import DONE, TOKEN, outcomes

from asdt.testing import ScriptedProvider

# In each: `ship_order` changes a field, `refund` changes it too, and `report` reads it. `redo`
# changes a field of the same name on another type.
SHOPS = {
    "py": {
        "model.py": "class Order:\n    state = 0\nclass Job:\n    state = 0\n",
        "ship.py": "from model import Order\ndef ship_order(order):\n"
        "    order.state = os.environ['CARRIER']\n",
        "money.py": "from model import Order\ndef refund(id):\n"
        "    q = Order.objects.filter(id=id)\n"
        "    q.update(state=3)\ndef report(order):\n    # order.state = 1\n    return order.state\n"
        "def redo(job):\n    job.state = 1\n",
        "api.py": "from ship import ship_order\ndef post(o):\n    ship_order(o)\n",
        "test_ship.py": "from ship import ship_order\ndef test_it():\n    ship_order(1)\n",
    },
    "ts": {
        "model.ts": "export interface Order {\n  state: number\n}\n"
        "export class Job {\n  state = 0\n}\n",
        "ship.ts": "import { Order } from './model'\nexport function shipOrder(order: Order) {\n"
        "  order.state = process.env.CARRIER\n}\n",
        "money.ts": "import { Order } from './model'\n"
        "const refund = (o: Order) => {\n  o.state = 3\n}\n"
        "function report(order) {\n  return order.state === 1\n}\n"
        "function redo(job) {\n  job.state = 1\n}\n",
        "api.ts": "import { shipOrder } from './ship'\nfunction post(o) {\n  shipOrder(o)\n}\n",
        "ship.test.ts": "import { shipOrder } from './ship'\nit('ships', () => shipOrder(1))\n",
    },
    "go": {
        "model.go": "package s\ntype Order struct {\n\tstate int\n}\n"
        "type Job struct {\n\tstate int\n}\n",
        "ship.go": 'package s\nfunc shipOrder(o *Order) {\n\to.state = os.Getenv("CARRIER")\n}\n',
        "money.go": "package s\nfunc refund(o *Order) {\n\to.state++\n}\n"
        "func report(o Order) int {\n\treturn o.state\n}\nfunc (j *Job) redo() {\n"
        "\tj.state = 1\n}\n",
        "api.go": "package s\nfunc post(o *Order) {\n\tshipOrder(o)\n}\n",
        "ship_test.go": "package s\nfunc TestIt() {\n\tshipOrder(nil)\n}\n",
    },
    "java": {
        "Order.java": "class Order {\n  private int state;\n  void setState(int s) {\n"
        "    state = s;\n  }\n}\n",
        "Ship.java": "class Ship {\n  void shipOrder(Order o) {\n"
        '    o.setState(System.getenv("CARRIER"));\n  }\n}\n',
        "Money.java": "class Money {\n  void refund(Order o) {\n    o.setState(3);\n  }\n"
        "  int report(Order o) {\n    return o.getState();\n  }\n"
        "  void redo(Job job) {\n    job.setState(1);\n  }\n}\n",
        "Api.java": "class Api {\n  void post(Ship s) {\n    s.shipOrder(null);\n  }\n}\n",
        "ShipTest.java": "class ShipTest {\n  void works() {\n"
        "    new Ship().shipOrder(null);\n  }\n}\n",
    },
}


@pytest.fixture
def around(repo, cli, monkeypatch):
    monkeypatch.chdir(repo.root)
    return lambda request, *flags: cli("locate", "--neighbours", request, *flags)


def names(places):
    return {place["name"].rpartition(".")[2].replace("_order", "Order") for place in places}


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("language", SHOPS)
def test_it_finds_callers_other_writers_tests_settings_and_commits(repo, around, language, newline):
    repo.write({path: text.replace("\n", newline) for path, text in SHOPS[language].items()})
    repo.commit("Open the shop")
    found = around("ship orders in two parcels", "--json").json
    symbols = {names([each["definition"]]).pop(): each for each in found["symbols"]}
    assert names(symbols["shipOrder"]["users"]) == {"post"}
    assert ["test" in place["path"].lower() for place in symbols["shipOrder"]["tests"]] == [True]
    assert names(symbols["state"]["writers"]) == {"shipOrder", "refund"}
    assert names(symbols["state"]["users"]) == {"report"}
    assert names(found["settings"]) == {"CARRIER"}
    assert found["commits"][0]["subject"] == "Open the shop"


def test_a_field_that_the_request_names_comes_first(repo, around):
    repo.write(SHOPS["py"])
    found = around("rename Job.state", "--json").json["symbols"][0]
    assert (found["definition"]["name"], names(found["writers"])) == ("Job.state", {"redo"})


def test_a_request_in_new_words_gets_the_fields_that_most_code_shares(repo, around):
    repo.write(SHOPS["py"])
    repo.commit()
    text = around("loyalty vouchers").out
    assert "No source has the words loyalty, vouchers" in text
    assert "money.py:4 refund" in text


def test_a_name_in_very_many_files_is_not_followed(repo, around):
    caller = "from core import run_all\ndef go():\n    run_all()\n"
    repo.write({f"m{n}.py": caller for n in range(130)} | {"core.py": "def run_all():\n    pass\n"})
    text = around("speed up run_all").out
    assert "run_all (function, core.py:1): too common a name to follow" in text
    assert "used by" not in text


def test_ignored_files_links_and_secrets_stay_out(repo, around, tmp_path):
    caller = "from ship import ship_order\ndef hidden():\n    ship_order(1)\n"
    (tmp_path / "outside.py").write_text(caller)
    repo.write({**SHOPS["py"], ".gitignore": "mine.py\n", "mine.py": caller})
    (repo.root / "link.py").symlink_to(tmp_path / "outside.py")
    repo.write({"ship.py": SHOPS["py"]["ship.py"] + f"    os.environ['{TOKEN}']\n"})
    text = around("change ship_order", "--json").out
    assert "CARRIER" in text
    assert "hidden" not in text
    assert TOKEN not in text


def test_a_brief_has_it_and_a_new_caller_does_not_make_the_step_stale(repo):
    repo.write(SHOPS["py"])
    repo.specialist("solo", {"name": "one", "reference_skills": ["likely-files"]})
    assert "money.py:4 refund" in repo.team().start("solo", "ship orders").next_step().prompt
    repo.team(ScriptedProvider([DONE])).run("solo", "ship orders", change="c")
    repo.write({"more.py": SHOPS["py"]["api.py"]})
    result = repo.team(ScriptedProvider([])).run("solo", "ship orders", change="c")
    assert outcomes(result) == {"one": "reused"}


def test_a_brief_leaves_out_the_stacks_that_the_request_does_not_touch(repo):
    repo.write({f"part{n}/go.mod": f"module part{n}\n" for n in range(6)})
    repo.write({f"part2/{path}": text for path, text in SHOPS["go"].items()})
    repo.specialist("solo", {"name": "one", "reference_skills": ["platform-context"]})
    prompt = repo.team().start("solo", "ship orders").next_step().prompt
    assert [n for n in range(6) if f"- part{n}/: Go" in prompt] == [2]
