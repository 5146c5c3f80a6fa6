import errno
import gzip
import json
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from harness.errors import HarnessError
from harness.results import store
from tests.results.build import cells, finding, run

ONE = run(cells(), [finding()], command="op-harness run sinh")
OTHER = run(cells("cosh"), [finding("cosh")])
OUR_PAGE = '<meta name="generator" content="op-harness">'
ESCAPES = ["../x.py", "/x.py", "repro/../../x.py", "repro/..", "index.html", "repro/..\\x.py", ""]


def files(folder):
    return sorted(str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file())


def edited(**changes):
    return json.dumps(ONE.model_dump(mode="json") | changes).encode()


def test_round_trip(tmp_path):
    out = tmp_path / "a" / "b"
    store.save(ONE, out)
    assert store.load(out) == store.load(out / "results.json") == ONE
    assert files(out) == [finding().repro, "results.json"]
    assert (out / finding().repro).read_text() == finding().script


def test_gzip_is_read_unless_there_is_a_plain_file(tmp_path):
    (tmp_path / "results.json.gz").write_bytes(gzip.compress(edited()))
    assert store.load(tmp_path) == ONE
    store.save(OTHER, tmp_path)
    assert store.load(tmp_path) == OTHER
    assert store.load(tmp_path / "results.json.gz") == ONE


def test_json_is_strict_and_keeps_unknown_keys_and_odd_text(tmp_path):
    store.save(run(command="caf\udce9", later=1, odd=float("inf")), tmp_path)
    data = json.loads((tmp_path / "results.json").read_text(), parse_constant=pytest.fail)
    assert (data["later"], data["command"]) == (1, "caf\udce9")
    assert store.load(tmp_path).model_extra["later"] == 1


def test_missing(tmp_path):
    with pytest.raises(HarnessError, match="no such file or folder"):
        store.load(tmp_path / "absent")
    with pytest.raises(HarnessError, match=r"neither results\.json nor"):
        store.load(tmp_path)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        pytest.param(b"", "is damaged", id="empty"),
        pytest.param(edited()[:-40], "is damaged", id="cut short"),
        pytest.param(gzip.compress(edited())[:-40], "is damaged", id="gzip cut short"),
        pytest.param(b"\xff\xfe\xfa", "is damaged", id="binary"),
        pytest.param(edited(seconds=float("nan")), "NaN is not JSON", id="nan"),
        pytest.param(edited(cells=[{"op": "a"}]), "cells.0.backend: Field required", id="field"),
        pytest.param(b'{"format": 1}', "has no `backends`", id="hollow"),
        pytest.param(b"[]", "is not op-harness results", id="list"),
        pytest.param(b"{}", "is not op-harness results", id="no format"),
        pytest.param(b'{"format": 2}', "format 2, newer than .* upgrade", id="newer"),
    ],
)
def test_bad_file(tmp_path, content, message):
    (tmp_path / "results.json").write_bytes(content)
    with pytest.raises(HarnessError, match=message):
        store.load(tmp_path)


@pytest.mark.parametrize(
    "content",
    [b"", edited()[:5], edited()[:-40], json.dumps(json.loads(edited()), indent=2).encode()],
    ids=["empty", "barely begun", "cut short", "reformatted"],
)
def test_damaged_results_do_not_block_the_next_run(tmp_path, content):
    if len(content) < 10:
        (tmp_path / "index.html").write_text(OUR_PAGE)
    (tmp_path / "results.json").write_bytes(content)
    store.save(OTHER, tmp_path)
    assert store.load(tmp_path) == OTHER


@pytest.mark.parametrize("beside_ours", [False, True])
@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("results.json", '{"accuracy": 0.93}'),
        ("results.json", '{"format": "coco"}'),
        ("results.json", '{"format":1,"accuracy":0.9}'),
        ("results.json", '{"format":1,"complete":true,"command":"train"}'),
        ("results.json", '{"format": "csv", "backends": ["a"], "cells": [], "findings": []}'),
        ("results.json", '{"format": "co'),
        ("results.json", '["format", "backends", "cells", "findings"]'),
        ("index.html", "<h1>my site</h1>"),
        ("index.html", ""),
    ],
)
def test_a_file_of_the_same_name_that_is_not_ours_is_kept(tmp_path, name, text, beside_ours):
    if beside_ours:
        store.save(OTHER, tmp_path, page=lambda: OUR_PAGE)
    (tmp_path / name).write_text(text)
    before = files(tmp_path)
    with pytest.raises(HarnessError, match=f"did not write the {name}"):
        store.save(ONE, tmp_path, page=lambda: OUR_PAGE)
    assert (files(tmp_path), (tmp_path / name).read_text()) == (before, text)


def test_an_empty_file_alone_is_not_ours(tmp_path):
    (tmp_path / "results.json").touch()
    with pytest.raises(HarnessError, match="did not write"):
        store.save(ONE, tmp_path)


def test_an_edited_reproducer_is_kept_beside_the_fresh_one(tmp_path):
    store.save(run(cells(), [finding(script="older")]), tmp_path)
    store.save(ONE, tmp_path)
    for edit in ("first edit", "second edit"):
        (tmp_path / finding().repro).write_text(edit)
        store.save(ONE, tmp_path)
    texts = [path.read_text() for path in sorted((tmp_path / "repro").iterdir())]
    assert texts == ["first edit", "second edit", finding().script]


def test_a_fault_in_the_page_loses_no_results(tmp_path):
    with pytest.raises(ZeroDivisionError):
        store.save(ONE, tmp_path, page=lambda: str(1 / 0))
    assert store.load(tmp_path) == ONE


def test_a_full_disk_is_a_message_and_leaves_the_previous_results(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    store.save(ONE, tmp_path)
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(HarnessError, match=r"results\.json: No space left"):
        store.save(run(), tmp_path)
    assert store.load(tmp_path) == ONE
    assert files(tmp_path) == [finding().repro, "results.json"]


@pytest.mark.parametrize("path", ESCAPES)
def test_a_reproducer_cannot_leave_its_folder(tmp_path, path):
    path = f"{tmp_path}{path}" if path.startswith("/") else path
    out, bad = tmp_path / "out", run(cells(), [finding(repro=path)])
    with pytest.raises(HarnessError, match="not at repro/NAME"):
        store.save(bad, out)
    assert files(tmp_path) == []

    store.prepare(out)
    (out / "results.json").write_text(bad.model_dump_json())
    with pytest.raises(HarnessError, match="not at repro/NAME"):
        store.load(out)
    (tmp_path / "x.py").write_text(finding().script)
    store.save(OTHER, out)
    assert (tmp_path / "x.py").exists()


def test_links_are_not_written_through(tmp_path):
    outside, out = tmp_path / "outside", tmp_path / "out"
    outside.mkdir()
    out.mkdir()
    (out / "repro").symlink_to(outside)
    with pytest.raises(HarnessError, match="symbolic link"):
        store.save(ONE, out)
    (out / "repro").unlink()
    (out / "repro").mkdir()
    (out / finding().repro).symlink_to(outside / "x.py")
    store.save(ONE, out)
    assert files(outside) == []


def test_only_stale_reproducers_as_we_wrote_them_are_removed(tmp_path):
    stale, changed = finding("exp"), finding("log")
    store.save(run(cells(), [finding(), stale, changed]), tmp_path)
    for name in (changed.repro, "repro/mine.py", "notes.txt"):
        (tmp_path / name).write_text("mine")
    store.save(ONE, tmp_path)
    kept = ["notes.txt", changed.repro, "repro/mine.py", finding().repro, "results.json"]
    assert files(tmp_path) == kept


def test_prepare_refuses_what_cannot_be_written(tmp_path):
    (tmp_path / "file").touch()
    (tmp_path / "taken" / "results.json").mkdir(parents=True)
    for out in ("file", "file/below", "taken"):
        with pytest.raises(HarnessError, match="cannot write"):
            store.prepare(tmp_path / out)


def test_a_kill_while_writing_leaves_the_previous_results(tmp_path):
    store.save(ONE, tmp_path)
    script = """if True:
        import os, pathlib, signal, sys
        from harness.results import model, store
        os.fsync = lambda _: os.kill(os.getpid(), signal.SIGKILL)
        store.save(model.Results(), pathlib.Path(sys.argv[1]))
    """
    child = subprocess.run([sys.executable, "-c", script, tmp_path], cwd=Path(__file__).parents[2])
    assert child.returncode == -signal.SIGKILL
    assert store.load(tmp_path) == ONE
    assert (tmp_path / finding().repro).exists()


def test_runs_at_once_leave_one_whole_run(tmp_path):
    runs = [run(cells(), [finding(f"op{n}x{i}") for i in range(10)], seed=n) for n in range(12)]
    with ThreadPoolExecutor(4) as pool:
        list(
            pool.map(
                lambda each: store.save(each, tmp_path, lambda: f"{OUR_PAGE}{each.seed}"), runs
            )
        )
    winner = store.load(tmp_path)
    assert winner in runs
    assert (tmp_path / "index.html").read_text() == f"{OUR_PAGE}{winner.seed}"
    assert files(tmp_path) == ["index.html", *(f.repro for f in winner.findings), "results.json"]
