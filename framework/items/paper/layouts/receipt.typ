// A written receipt (領収証) in a frame, with the amount on a tinted band.
#import "parts.typ": *
#let ink = pick((rgb("#1f5496"), rgb("#1d6b3c"), rgb("#444444")), salt: 2)
#show: setup.with(
  width: 200mm, height: auto, margin: 15mm,
  background: rect(width: 100% - 14mm, height: 100% - 14mm, stroke: 1.6pt + ink, radius: 2mm),
)
#draw(
  head: b => {
    grid(
      columns: (1fr, auto), align: (left, right + horizon),
      text(fill: ink, title(b.title, size: 2em)), stacked(b.meta),
    )
    addressee(b)
    align(right, sender(b))
  },
  total: b => align(center, block(
    width: 80%, fill: ink.lighten(88%), stroke: 1pt + ink, inset: 0.7em,
    grid(columns: (auto, 1fr), align: horizon + center, b.label, text(2em, bold(b.amount))),
  )),
  sums: b => for row in b.rows { underlined((rows: row), ink: ink) },
  fields: underlined.with(ink: ink),
)
