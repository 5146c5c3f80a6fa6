"""The report, used as a reader would use it."""

import re
from functools import partial
from urllib.parse import urlencode

import pytest

from harness.report.html import render
from harness.results.model import CaveatNote, KnownNote, Span
from tests.report.samples import HOSTILE, LINK, hostile, today, troubled, yesterday
from tests.results.build import cells, finding, run, witness

# The wait is only ever used up by a test that fails, so it can be long enough for a busy machine.
expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=20_000)

SINH = "sinh-torch-cpu-overflow"
ROWS = "#findings .finding"


@pytest.fixture
def report(visit):
    return partial(visit, render(today(), yesterday()))


def clipboard(page):
    expect(page.locator("#toast")).to_contain_text("Copied")
    return page.evaluate("navigator.clipboard.readText()")


def test_changes_come_first_and_an_op_that_did_not_run_is_not_fixed(report):
    page = report()
    expect(page.locator("main h2")).to_contain_text(["Since the baseline", "Bugs", "Matrix"])
    tiles = ["1 new", "1 worse", "1 fixed", "0 better"]
    tiles += ["0 cells with lost coverage", "2 cells not compared"]
    expect(page.locator(".tile")).to_have_text(tiles)
    expect(page.locator("#changes-fixed .title b")).to_have_text(["normal"])
    expect(page.locator("#changes-worse")).to_contain_text("Now also in float64")
    page.get_by_role("link", name="2 cells not compared").click()
    expect(page.locator("#changes-gaps .finding")).to_be_visible()
    expect(page.locator("#changes-gaps .finding")).to_contain_text(re.compile("exp.*not compared"))
    for fact in ("op-harness run --seed 7", "AVX512", "scipy 1.17.0", "no CUDA device"):
        expect(page.locator("#run")).to_contain_text(fact)
    expect(page.locator("#problems")).to_contain_text("jax is missing")


def test_what_is_unjudged_lost_or_worse_on_a_replay_is_shown(visit):
    old, new = troubled()
    text = render(new, old)
    page = visit(text)
    expect(page.locator("h1")).to_contain_text("worse than the baseline, in an incomplete run")
    expect(page.locator("#problems")).to_contain_text("it ran out of memory")
    expect(page.locator("#changes-lost")).to_contain_text(re.compile(r"sinh \(out\).*takes no out"))
    expect(page.locator("#changes-worse")).to_contain_text("from 6 to 600 ULP")
    expect(page.locator("#run")).to_contain_text("my/specs/")
    page.locator("#findings summary").click()
    expect(page.locator("#findings")).to_contain_text("log-1 (serious): It rounds twice.")
    page = visit(text, "op=sinh")
    expect(page.locator("#unjudged")).to_contain_text("it ran out of memory")
    expect(page.locator("#coverage")).to_contain_text("out: takes no out")


def test_new_findings_lead_and_a_link_reaches_any_of_them(visit):
    known = [
        finding(f"known{i:02}", symptom="crash", status="known", known=[KnownNote(why=str(i))])
        for i in range(40)
    ]
    html = render(run(cells(), [*known, finding("mild", symptom="sign of zero"), finding("wrong")]))
    page = visit(html)
    expect(page.locator(ROWS)).to_have_count(10)
    assert page.locator(".title b").all_inner_texts()[:3] == ["wrong", "mild", "known00"]
    page.get_by_role("button", name="Show 32 more").click()
    expect(page.locator(ROWS)).to_have_count(42)
    page = visit(html, f"finding={known[-1].id}")
    expect(page.locator(".finding[open] .script")).to_have_text(known[-1].script)
    expect(page.locator(".finding[open] summary")).to_be_in_viewport()


def test_a_bug_is_one_line_that_leads_to_each_of_its_findings(visit):
    span = {"dtype": "float32", "argument": "x", "measure": "value", "sign": 1}
    caveat = CaveatNote(says="Intermediates may overflow.", link=LINK)
    huge = finding(id="huge", spans=[Span(low=1e20, high=1e30, **span)], caveat=caveat)
    plain = finding(id="plain", inputs="ordinary", spans=[Span(low=89, high=90, **span)])
    other = finding("exp", symptom="sign of zero", witness=witness(got="-0.0"))
    html = render(run(cells(), [other, huge, plain]))
    page = visit(html)
    expect(page.locator("h1")).to_have_text("2 new bugs")
    expect(page.locator(f"{ROWS} .severity")).to_have_text(["serious", "slight"])
    page.locator(f"{ROWS} summary").first.click()
    expect(page.locator(".finding[open]")).to_contain_text("x from 89 to 1e+30 in float32")
    page.locator(".siblings a").click()
    expect(page.locator("[data-id=huge][open]")).to_contain_text("Intermediates may overflow.")
    expect(visit(html, "finding=huge").locator(".finding[open]")).to_have_attribute(
        "data-id", "huge"
    )


def test_an_op_shows_every_backend_or_says_why_not(report):
    page = report("op=sinh")
    for part in ("#cells", "#errors", "#nan", "#promotion", "#casting"):
        for name in ("numpy", "torch-cpu", "cupy", "jax"):
            expect(page.locator(part)).to_contain_text(name)
        expect(page.locator(f"{part} .absent")).to_contain_text("cupy, not run: no CUDA device")
    expect(page.locator("#promotion")).to_contain_text("numpy, none of its calls tests promotion")
    page = report("op=sinh&backend=numpy")
    page.get_by_role("link", name="Show every backend").click()
    expect(page.locator("#errors figure")).to_have_count(2)


def test_a_passed_cell_shows_the_share_of_its_allowance_in_place_of_ulps(visit):
    every = cells(dtypes=["float16"], max_ulp=0.5)
    every += cells(dtypes=["float32"], max_ulp=40_000, max_share=0.07)
    every += cells(dtypes=["float64"], max_ulp=9000, max_share=0.9, status="failed")
    page = visit(render(run(every)), "op=sinh")
    expect(page.locator("#cells td small")).to_have_text(["0.5 ULP", "7% of allowance", "9000 ULP"])


def test_the_band_of_zero_does_not_squeeze_the_error_plot(visit):
    curve = [(exponent, 0.5) for exponent in (-1074, -149, -64, -8, 0, 1, 2, 64)]
    bars = visit(render(run(cells(ulp_by_input=curve))), "op=sinh").locator("#errors .bar .value")
    expect(bars).to_have_count(len(curve))
    assert min(float(bar.get_attribute("width")) for bar in bars.all()) > 40


def test_a_finding_opens_into_its_evidence_and_copies_a_bug_report(report):
    page = report()
    page.locator(f"{ROWS} summary").first.click()
    expect(page.locator(".answers tr")).to_contain_text(
        ["Right answer2.2448064e+38", "torch-cpu 2.13.0inf✕wrong", "numpy 2.4.12.2448064e+38✓right"]
    )
    for fact in ("at index 0 of 32", "Not seen infloat64", "fewer than 32 elements"):
        expect(page.locator(".finding[open]")).to_contain_text(fact)
    page.get_by_role("button", name="Copy bug report").click()
    text = clipboard(page)
    assert f"```python\n{finding().script}```" in text
    assert "- torch: 2.13.0" in text
    with page.expect_download() as download:
        page.get_by_role("link", name=finding().repro).click()
    assert download.value.path().read_text() == finding().script


def test_a_copied_link_leads_back_to_the_finding(report):
    page = report(f"q=sinh&finding={SINH}")
    page.get_by_role("button", name="Copy link").click()
    page = report(clipboard(page).partition("#")[2])
    expect(page.locator(".finding[open]")).to_have_attribute("data-id", SINH)


def test_links_lead_to_the_same_bug_on_another_backend_and_upstream(report):
    page = report("op=log1p&finding=log1p-numpy-inaccurate")
    expect(page.get_by_role("link", name=LINK)).to_have_attribute("href", LINK)
    page.locator(".finding[open]").get_by_role("link", name="torch-cpu", exact=True).click()
    opened = page.locator(".finding[open]")
    expect(opened).to_have_attribute("data-id", "log1p-torch-cpu-inaccurate")
    page.go_back()
    expect(opened).to_have_attribute("data-id", "log1p-numpy-inaccurate")


def test_each_filter_narrows_the_page_and_lives_in_the_url(report):
    page = report()
    for name, value, findings, ops in [
        ("q", "SINH fits", ["sinh"], ["sinh"]),
        ("backend", "numpy", ["log1p"], ["log1p", "mode", "normal", "sinh"]),
        ("dtype", "float64", ["log1p", "log1p"], ["log1p", "mode", "normal", "sinh"]),
        ("check", "gradient", ["log1p", "log1p"], ["log1p"]),
        ("severity", "moderate", ["sinh"], ["sinh"]),
        ("status", "differs", [], ["mode"]),
        ("disagree", "1", ["sinh"], ["sinh"]),
    ]:
        control = page.locator(f"#filters [name={name}]")
        if name == "disagree":
            control.check()
        else:
            (control.fill if name == "q" else control.select_option)(value)
        expect(page).to_have_url(re.compile(re.escape(f"#{urlencode({name: value})}") + "$"))
        for look in (lambda: None, page.reload):
            look()
            expect(page.locator("#matrix .op a")).to_have_text(ops)
            expect(page.locator(f"{ROWS} .title b")).to_have_text(findings)
        page.get_by_role("button", name="Clear").click()
        expect(page.locator(ROWS)).to_have_count(3)


def test_the_matrix_opens_into_dtypes_and_says_each_status_in_words(report):
    page = report()
    for status in ("passed", "differs", "known", "failed", "unsupported", "not run", "missing"):
        expect(page.locator(f".matrix [data-status='{status}']").first).to_contain_text(status)
    page.get_by_role("button", name="Dtypes of sinh").click()
    expect(page.locator(".matrix .dtype th")).to_have_text(["float32", "float64"])
    page.locator(".matrix .dtype").get_by_role("link", name="failed").click()
    expect(page.locator("#view h1")).to_contain_text("sinh")
    expect(page.locator(ROWS)).to_have_attribute("data-id", SINH)


def test_an_op_shows_its_spec_plots_tables_and_policy(report):
    page = report("op=sinh")
    expect(page.locator("#spec pre")).to_have_text("oracle: sinh")
    expect(page.locator("#errors figcaption b")).to_have_text(["numpy", "torch-cpu"])
    bars = page.locator("#errors figure").first.locator(".bar .value")
    heights = [float(bar.get_attribute("height")) for bar in bars.all()]
    assert heights[0] < heights[1] < heights[2]
    expect(page.locator("#cells")).to_contain_text("2,400 passed by the screen, 12 undecided")
    expect(page.locator("#nan code")).to_have_text(["propagate", "omit"])
    expect(page.locator("#promotion tbody tr")).to_have_text(["int8f32"])
    expect(page.locator("#casting .broken")).to_have_text(["✕ raises(casts)"])
    page.locator("#casting").get_by_role("button", name="numpy").click()
    expect(page.locator("#casting .broken")).to_have_count(0)
    expect(report("op=normal").locator("#power")).to_contain_text("1 in 100,000")


def test_a_sweep_is_drawn(report):
    page = report()
    page.locator("#sweeps").get_by_role("link", name="sinh").click()
    sweep = page.locator(".sweep")
    expect(sweep).to_contain_text("worst error 2.54 ULP at x = -5.8")
    expect(sweep.locator("figure").first.locator(".bar")).to_have_count(3)
    expect(sweep.locator(".failing title")).to_have_text([re.compile("^From 2⁶")])
    expect(sweep.locator("li")).to_have_text(["88.72 to 89.41: overflow, 90,852 inputs"])


def test_the_keyboard_is_enough(visit):
    page = visit(render(today()))
    expect(page.locator(ROWS)).to_have_count(3)
    for key in ("j", "j", "k", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".finding[open]")).to_have_attribute("data-id", SINH)
    page.keyboard.press("/")
    page.keyboard.type("log1p")
    expect(page.locator(ROWS)).to_have_count(2)


def test_the_theme_follows_the_system_and_can_be_switched(report):
    page = report(scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(15, 18, 23)")
    page.get_by_role("button", name="Light theme").click()
    expect(page.locator("body")).to_have_css("background-color", "rgb(246, 247, 249)")


@pytest.mark.parametrize("place", ["", "op=sinh&"])
def test_a_phone_does_not_scroll_sideways(report, place):
    page = report(f"{place}finding={SINH}", width=360)
    expect(page.locator(".script")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.parametrize("place", ["", "op=sinh"])
def test_a_phone_shows_every_value_of_a_table_with_its_label(report, place):
    page = report(place, width=390)
    square = page.locator(".matrix td[data-label=torch-cpu]").first
    expect(square).to_be_visible()
    assert square.evaluate("e => getComputedStyle(e, '::before').content") == '"torch-cpu"'
    cut = "es => es.filter(e => e.scrollWidth > e.clientWidth).length"
    assert page.locator(".scroll:not(.fit)").evaluate_all(cut) == 0


@pytest.mark.parametrize("width", [390, 800])
def test_nothing_covers_the_keyboard_focus(visit, width):
    names = [f"a-backend-with-a-long-name-{i}" for i in range(3)]
    every = [cell for i in range(24) for name in names for cell in cells(f"op{i}", name)]
    page = visit(render(run(every, [finding("op0", name) for name in names])), width=width)
    expect(page.locator(".matrix .op")).to_have_count(24)
    # Backward, since what sticks to the top is met on the way up.
    covered = page.evaluate("""() => [...document.querySelectorAll("#view :is(a, button, summary)")]
        .filter((e) => e.checkVisibility()).reverse().filter((e) => {
            e.focus();
            const { left, top } = e.getBoundingClientRect();
            return !e.contains(document.elementFromPoint(left + 4, top + 4));
        }).map((e) => e.outerHTML)""")
    assert covered == []


@pytest.mark.parametrize("text", [HOSTILE, "__proto__"], ids=["markup", "special name"])
def test_text_stays_text(visit, text):
    html = render(hostile(text), run())
    for place in ({"finding": text}, {"op": text, "finding": text}):
        page = visit(html, urlencode(place))
        for part in (".script", "#problems pre", ".answers .expected code"):
            expect(page.locator(part).first).to_have_text(text)
        expect(page.locator("img, a[href^=javascript], #view .alarm")).to_have_count(0)
        assert page.evaluate("window.ran") is None
    expect(page.locator("#spec pre")).to_have_text(text)


def test_a_link_from_another_run_says_what_is_absent(report):
    expect(report("op=gone").locator("#view")).to_contain_text("This run has no op named gone")
    page = report("backend=gone")
    expect(page.locator("[name=backend]")).to_have_value("gone")
    expect(page.locator("#findings")).to_contain_text("No bug matches")


def test_an_empty_run_is_not_a_pass(visit):
    page = visit(render(run()))
    expect(page.locator("h1")).to_have_text("Nothing was checked")
    expect(page.locator("#matrix")).to_contain_text("No op ran")


def test_findings_are_listed_without_scripts(tab):
    page = tab.context.browser.new_page(java_script_enabled=False)
    page.set_content(render(today()))
    assert finding().repro in page.locator("main").inner_text()
