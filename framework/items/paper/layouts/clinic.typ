// A clinic's statement: the patient's details in a row of boxes, and a round stamp.
#import "parts.typ": *
#show: setup.with(size: 11pt, margin: (x: 17mm, y: 15mm))
#let ink = pick((rgb("#1f5496"), rgb("#1d6b3c"), black), salt: 2)
#let tint = ink.lighten(89%)
#let lined = ruled.with(ink: ink, tint: tint)
#let boxes(b) = for row in b.rows.chunks(4) {
  block(spacing: 0.4em, table(
    columns: (1fr,) * row.len(), align: center, stroke: 0.7pt + ink, inset: 0.35em,
    fill: (_, y) => if y == 0 { tint },
    ..row.map(pair => pair.first()), ..row.map(pair => pair.last()),
  ))
}
#draw(
  head: b => {
    align(center, title(b.title))
    align(right, stacked(b.meta))
    if b.to != () { block(stroke: 0.7pt + ink, inset: 0.6em, stacked(b.to)) }
    align(right, sender(b, stamp: seal(words: "之会印計", round: true)))
  },
  fields: boxes,
  table: lined, items: lined,
  total: b => align(right, boxed(b, ink: ink, tint: tint)),
  sums: sums.with(ink: ink, tint: tint),
)
