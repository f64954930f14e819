// From a billing service: a coloured band, and striped rows with no upright lines.
#import "parts.typ": *
#show: setup.with(font: gothic)
#let ink = pick((rgb("#17406d"), rgb("#14564a"), rgb("#5a2a52")))
#let tint = ink.lighten(87%)
#let lines = (_, _) => (y: 0.7pt + ink)
#let striped = ruled.with(tint: tint, stroke: lines, stripes: ink.lighten(95%))
#draw(
  head: b => {
    if b.title != "" or b.meta != () {
      block(fill: tint, stroke: (left: 7pt + ink), inset: (x: 1.2em, y: 0.8em), grid(
        columns: (1fr, auto), column-gutter: 1em, align: (left + horizon, right + horizon),
        text(fill: ink, title(b.title)), stacked(b.meta),
      ))
    }
    parties(addressee(b), sender(b))
  },
  total: b => block(above: 1em, below: 1em, stroke: 1.6pt + ink, radius: 4pt, inset: 0.8em, {
    b.label; h(2.5em); text(1.6em, fill: ink, bold(b.amount))
  }),
  table: striped, items: striped,
  sums: sums.with(tint: tint, stroke: lines),
  fields: underlined.with(ink: ink),
)
