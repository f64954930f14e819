// The classic form: a centred title over a double rule, and black lines.
#import "parts.typ": *
#show: setup.with(font: mincho)
#draw(head: b => {
  if b.title != "" {
    let words = box(stroke: (bottom: 0.7pt), inset: (x: 1.5em, bottom: 5pt), title(b.title))
    align(center, box(stroke: (bottom: 1.4pt), inset: (bottom: 2.5pt), words))
  }
  align(right, stacked(b.meta))
  parties(addressee(b), sender(b))
})
