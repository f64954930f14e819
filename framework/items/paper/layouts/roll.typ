// A till receipt on an 80 mm thermal roll, as long as it needs to be.
#import "parts.typ": *
#show: setup.with(font: gothic, size: 10pt, width: 80mm, height: auto, margin: (x: 4.5mm, y: 9mm))
#set text(fill: luma(35))
#set block(spacing: 0.5em)
#let across(label, amount) = grid(columns: (1fr, auto), column-gutter: 0.6em, label, amount)
#let shop = sheet.blocks.position(b => b.kind in ("gap", "heading"))
#let centred(b) = align(center, b.text)
#let ways = (
  head: b => align(center, stacked((b.title, b.to, b.from, b.meta).flatten().filter(n => n != ""))),
  heading: b => align(center, text(1.4em, b.text)),
  rule: b => line(length: 100%, stroke: (thickness: 0.8pt, dash: "dashed")),
  sums: b => for (label, amount) in b.rows.sum() {
    let size = if label == "合計" { 1.35em } else { 1em }
    text(size, across(label.replace(regex(" +"), " "), amount))
  },
  total: b => text(1.35em, across(b.label, b.amount)),
  fields: b => for row in b.rows { par(row.join(" ")) },
  table: b => for row in b.rows { across(row.first(), row.slice(1).join(" ")) },
)
#let ways = ways + (items: ways.table)
#draw(blocks: sheet.blocks.slice(0, shop), text: centred, ..ways)
#if shop != none { draw(blocks: sheet.blocks.slice(shop), ..ways) }
