// For a window envelope: the addressee in a frame at the top left, all else on the right.
#import "parts.typ": *
#show: setup.with(background: place(left + top, dy: 99mm, line(length: 7mm, stroke: 0.6pt)))
#draw(
  head: b => block(below: 1.4em, grid(
    columns: (4fr, 5fr), column-gutter: 6mm,
    if b.to != () {
      block(
        width: 100%, stroke: 0.8pt, radius: 3mm, inset: (x: 4mm, y: 10mm), stacked(b.to),
      )
    },
    {
      if b.title != "" {
        block(width: 100%, stroke: 1.4pt, inset: 0.6em, align(center, title(b.title, size: 1.5em)))
      }
      align(right, stacked(b.meta))
      v(0.8em)
      align(right, sender(b))
    },
  )),
  total: b => align(right, boxed(b, tint: none, weight: 2pt)),
  table: ruled.with(tint: none), items: ruled.with(tint: none),
  sums: sums.with(tint: none),
)
