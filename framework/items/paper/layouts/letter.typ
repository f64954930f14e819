// A business letter: the date on the right, the addressee, the sender with its seal, the subject.
#import "parts.typ": *
#show: setup.with(font: mincho, margin: (x: 20mm, y: 22mm))
#draw(
  head: b => {
    align(right, stacked(b.meta))
    stacked(b.to)
    align(right, sender(b))
    block(width: 100%, above: 1.6em, below: 1em, align(center, title(b.title, size: 1.4em)))
  },
  sums: sums.with(tint: none),
)
