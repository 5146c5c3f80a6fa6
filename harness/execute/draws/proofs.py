"""What a sampler's finding says, and the script that shows it."""

import math
from string import Template

from harness.backends.outcome import Outcome
from harness.checks.errors import must_not_raise, must_raise
from harness.checks.failure import Evidence, asserting
from harness.execute.draws.stream import Stream, definitions
from harness.findings.reproducer import assemble
from harness.kinds.sampler.events import Count, Event
from harness.numerics import text

_NEVER = """
for block in range(1, $blocks + 1):
    x = draw()
    broken = $event
    if broken.any():
        print("got     ", x[np.nonzero(broken)[0][0]], f"within {block * len(x):,} draws")
        break
else:
    print("got     ", f"none in {block * len(x):,} draws")
print("expected", $expected)
assert not broken.any()
"""

_HOW_OFTEN = """
hits = trials = 0
for _ in range($blocks):
    x = draw()$statistic
    happened = $event
    hits, trials = hits + int(happened.sum()), trials + happened.size
low, high = $low, $high
print("got     ", $subject, f"in {hits:,} of {trials:,} $trials ({hits / trials:.3g})")
print("expected", $expected)

# Chernoff's bound: a sampler that is right strays this far with a chance below exp(-surprise).
share = hits / trials
nearest = min(max(share, low), high)
pairs = [(share, nearest), (1 - share, 1 - nearest)]
surprise = trials * sum(p * math.log(p / q) for p, q in pairs if p)
assert surprise < 20
"""


def counted(stream: Stream, event: Event, count: Count, blocks: int) -> Evidence:
    """The script repeats the confirmation: the same seed, and as many blocks as it was allowed."""
    subject = event.text + (f", where s = {event.statistic}," if event.statistic else "")
    got = f"{subject} in {count.hits:,} of {count.trials:,} {event.trials}"
    if event.high == 0:
        template, expected = _NEVER, f"never {event.text}"
        got = f"{_example(stream, count)}: {got}"
    else:
        shares = dict.fromkeys([f"{event.low:.3g}", f"{event.high:.3g}"])
        template, expected = _HOW_OFTEN, f"a share of {' to '.join(shares)}"
        got += f" ({count.hits / count.trials:.3g})"
    body = Template(template).substitute(
        blocks=blocks,
        statistic=f"\n    s = {event.statistic}" if event.statistic else "",
        event=event.text,
        subject=repr(subject),
        trials=event.trials,
        low=event.low,
        high=event.high,
        expected=repr(expected),
    )
    one = f"numbers({stream.form.text})"
    block = f"np.concatenate([{one} for _ in range({stream.calls})])" if stream.calls > 1 else one
    functions = [definitions(event.text), _numbers(stream), f"def draw():\n    return {block}\n"]
    body = "\n\n".join([*filter(None, functions), stream.seeding("confirm") + body])
    return _evidence(stream, got, expected, f"\n{body}")


def _example(stream: Stream, count: Count) -> str:
    shown = [text.number(value, stream.result) for value in count.example[:8]]
    if len(stream.shape) == 1:
        return shown[0]
    return f"[{', '.join(shown + ['...'] * (stream.shape[1] > 8))}]"


def _numbers(stream: Stream) -> str:
    sampling = stream.impl.profile.sampling
    assert sampling is not None
    host = Template(sampling.host).substitute(x="x")
    return f"def numbers(x):\n    return {host}.astype(np.{stream.wide})\n"


def unrepeatable(stream: Stream) -> Evidence:
    got, expected = "other draws from the same seed", "the same draws"
    seed, draw = stream.seeding("survey"), f"numbers({stream.form.text})"
    proof = asserting("same", f"{expected!r} if same else {got!r}", expected)
    lines = [seed, f"first = {draw}", seed, f"same = first.tobytes() == {draw}.tobytes()", proof]
    return _evidence(stream, got, expected, "\n".join(["", _numbers(stream), "", *lines]))


def returned(stream: Stream, quality: str, got: str, expected: str) -> Evidence:
    """`quality` is `dtype` or `shape`."""
    seen = "str(tuple(x.shape))" if quality == "shape" else "str(x.dtype).rpartition('.')[2]"
    proof = asserting(f"{seen} == {expected!r}", seen, expected)
    lines = [stream.seeding("survey"), f"x = {stream.form.text}", proof]
    return _evidence(stream, got, expected, "\n".join(lines))


def ended(stream: Stream, got: str, purpose: str, calls: int) -> Evidence:
    """For a call that raised, died or hung, or that should have raised."""
    invalid = stream.setting.role == "invalid"
    evidence = must_raise(stream.setting.why) if invalid else must_not_raise(Outcome(), "draws")
    attempt = (
        f"    for _ in range({calls}):\n"
        f"        faulthandler.dump_traceback_later({math.ceil(stream.allowance)}, exit=True)\n"
        f"        numbers({stream.form.text})"
    )
    lines = [
        "",
        _numbers(stream),
        "",
        "faulthandler.enable()",
        stream.seeding(purpose),
        f"error = None\ntry:\n{attempt}\nexcept Exception as raised:\n    error = raised",
        evidence.proof,
    ]
    return _evidence(stream, got, evidence.expected, "\n".join(lines))


def _evidence(stream: Stream, got: str, expected: str, body: str) -> Evidence:
    impl = stream.impl
    record = impl.runner.worker.record
    where = f"{record.name}, {record.library} {record.version}, {stream.dtype}"
    title = f"{impl.op} ({where}). Got {got}; expected {expected}."
    script = assemble(impl, stream.call, title, f"{stream.setup}\n\n{body.rstrip()}")
    return Evidence(got, expected, script=script)
