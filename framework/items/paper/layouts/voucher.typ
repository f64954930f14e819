// A pre-printed sales voucher: coloured lines, holes for the feed and boxes for approval stamps.
#import "parts.typ": *
#let ink = pick((rgb("#1d6b3c"), rgb("#1f5496"), rgb("#7a4a1c")))
#let tint = ink.lighten(88%)
#show: setup.with(font: gothic, background: for side in (left, right) {
  let hole = circle(radius: 1.8mm, stroke: 0.5pt + luma(110))
  place(side + horizon, pad(x: 4.5mm, stack(spacing: 9mm, ..(hole,) * if is-wide { 16 } else { 23 })))
})
#let stamps = table(
  columns: (13mm,) * 3, rows: (auto, 12mm), align: center, stroke: 0.7pt + ink, inset: 2pt,
  ..("承認", "検印", "係").map(each => text(9pt, fill: ink, each)),
)
#let lined = ruled.with(ink: ink, tint: tint, stripes: ink.lighten(95%))
#draw(
  head: b => {
    if b.title != "" {
      grid(
        columns: (1fr, auto), align: (left + horizon, right),
        box(stroke: 1.4pt + ink, radius: 5pt, inset: (x: 1.4em, y: 0.6em), fill: tint, {
          text(fill: ink, title(b.title, size: 1.5em))
        }),
        stamps,
      )
    }
    parties({ addressee(b); block(above: 1em, stacked(b.meta)) }, sender(b))
  },
  total: boxed.with(ink: ink, tint: tint),
  table: lined, items: lined,
  sums: sums.with(ink: ink, tint: tint),
  fields: underlined.with(ink: ink),
)
