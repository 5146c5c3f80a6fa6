"""What the command line says about bad input."""

import pytest


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ("run sofmax", "unknown op `sofmax`; did you mean `softmax`?"),
        ("show sofmax", "did you mean `softmax`?"),
        ("run abs -b torch", "did you mean `torch-cpu`?"),
        ("run abs -b numpy@", "lacks the path of an interpreter"),
        ("run abs -b numpy@/no/python", "cannot run /no/python: No such file or directory"),
        ("run abs -b array-api:no_such_module", "No module named 'no_such_module'"),
        ("run abs -b array-api:json", "json is not an Array API namespace"),
        ("run abs --shard 2/2", "is empty"),
        ("run abs --specs nowhere", "nowhere does not exist"),
        ("run abs --specs my_kernels.py", "is a file"),
        ("run abs -b numpy --out my_kernels.py/out", "cannot write to my_kernels.py/out"),
        ("run abs --baseline damaged", "results.json is damaged"),
        ("report damaged", "results.json is damaged"),
        ("report newer", "upgrade op-harness"),
        ("diff nowhere newer", "no results at nowhere"),
        ("lint nowhere", "there is no such file or folder"),
        ("lint damaged", "it holds no .yaml or .yml file"),
        ("lint my_kernels.py", "must end in .yaml or .yml"),
        ("init my_kernels.py", "cannot write to"),
    ],
)
def test_a_mistake_gets_a_message_and_status_2(project, args, message):
    project.write("damaged/results.json", '{"format": 1, "backends": [')
    project.write("newer/results.json", '{"format": 2}')
    ran = project.cli(*args.split())
    assert ran.status == 2
    assert message in ran.text
    assert "Traceback" not in ran.text


@pytest.mark.parametrize("statement", ["raise LookupError('oops')", "raise SystemExit(0)"])
def test_a_fault_in_an_oracle_is_ours_and_spares_the_other_cells(project, statement):
    project.op("flip")
    oracle = f"def flip(x):\n    if x > 1000:\n        {statement}\n    return -x - 1\n"
    project.write("specs/oracles.py", oracle)
    ran = project.run("flip")
    assert ran.status == 2
    assert "harness error in flip, int16" in ran.text
    assert project.statuses() == {"flip-int8": "passed", "flip-int16": "not run"}
    assert not project.results().findings


def test_a_fault_of_the_harness_says_so(project, monkeypatch):
    project.op("flip")
    monkeypatch.setattr("harness.engine.examine", lambda *_: 1 / 0)
    ran = project.run("flip")
    assert ran.status == 2
    assert "a fault of op-harness itself" in ran.text
