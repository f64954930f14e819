// A short order, typed into a pre-printed order form.
#import "parts.typ": *
#show: setup.with(size: 12.5pt, paper: "a5", flipped: true, margin: 13mm)
#let ink = pick((rgb("#1f5496"), rgb("#1d6b3c"), black), salt: 2)
#let printed(words, size: 10pt) = text(size, font: gothic, fill: ink, words)
#grid(
  columns: (1fr, auto), align: (center + horizon, right),
  box(stroke: (bottom: 1.6pt + ink), inset: (x: 1em, bottom: 5pt), bold(printed("注　文　書", size: 21pt))),
  table(
    columns: (16mm,) * 2, rows: (auto, 14mm), align: center, stroke: 0.7pt + ink, inset: 3pt,
    printed("受付"), printed("手配"),
  ),
)
#table(
  columns: 1fr, stroke: 1pt + ink,
  table.cell(fill: ink.lighten(89%), printed("ご注文の内容")),
  table.cell(inset: (x: 1em, top: 1em, bottom: 4em), draw(head: b => {
    stacked((b.title, b.meta, b.to, b.from).flatten().filter(each => each != ""))
  })),
)
