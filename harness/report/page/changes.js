// What is new, fixed and worse since the baseline, and what could not be compared with it.

function changesSection() {
  const { diff } = run;
  if (!diff) return null;
  const newName = (name) => new Map(diff.pairs).get(name) ?? name;
  const current = (kind) => diff[kind].map(([id]) => findings.get(id)).filter((f) => showsFinding(f));
  const former = (kind) => diff[kind].filter((f) => showsFinding(f, newName(f.backend)));
  const formerRow = (status, text) => (f) => h("div.finding", null, h("div.line", null, findingLine(f, mark(status, text))));
  const groups = [
    ["new", "New", current("new"), findingRow],
    ["worse", "Worse", current("worse"), findingRow],
    ["fixed", "Fixed", former("fixed"), formerRow("passed", "fixed")],
    ["better", "Better", current("better"), findingRow],
  ];
  const gaps = diff.not_compared.filter(([op, backend, dtypes, side]) =>
    allows("backend", side === "old" ? newName(backend) : backend) &&
    (!state.dtype || dtypes.includes(state.dtype)) && mentions(op, backend, dtypes));
  const gapCells = gaps.reduce((sum, gap) => sum + gap[2].length, 0);
  const unchecked = former("not_rechecked");
  const tile = (kind, number, label) =>
    h(number ? "a.tile" : "div.tile", { href: number ? href({ at: `changes-${kind}` }) : null, "data-kind": number ? kind : null },
      h("b", null, integer(number)), " ", label);
  const renamed = diff.pairs.filter(([before, after]) => before !== after);

  return section("changes", "Since the baseline", renamed.map((pair) => pair.join(" → ")).join(", "),
    h("div.tiles", null,
      groups.map(([kind, , list]) => tile(kind, list.length, kind)),
      tile("gaps", gapCells, gapCells === 1 ? "cell not compared" : "cells not compared")),
    diff.caveats.map((caveat) => h("p.note", null, caveat)),
    groups.map(([kind, title, list, draw]) => list.length > 0 &&
      h("div", { id: `changes-${kind}` }, h("h3", { tabindex: -1 }, title), findingList(list, 5, draw))),
    (gaps.length > 0 || unchecked.length > 0) &&
      h("details.gaps", { id: "changes-gaps" },
        h("summary", null, h("b", null, "Not compared: "), `${count(gapCells, "cell")} that only one run judged`,
          unchecked.length > 0 && `, and ${count(unchecked.length, "old finding")} not checked again`),
        unchecked.length > 0 && paged(unchecked, formerRow("not run", "not compared"), 10),
        paged(gaps, gapLine, 20, h("ul"))));
}

function gapLine([op, backend, dtypes, side]) {
  const where = side === "old" ? "only in the baseline" : "only in this run";
  return h("li", null, h("b", null, op), ` on ${backend}, ${where}: `, h("span.muted", null, dtypes.join(", ")));
}
