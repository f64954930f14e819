// What every layout is built from. The document arrives as data, so its text is never markup.

#let sheet = json(bytes(sys.inputs.sheet))
#let gothic = ("Noto Sans JP", "Noto Serif JP")
#let mincho = ("Noto Serif JP", "Noto Sans JP")

// One of the options, the same for an item on every kind of paper. Each `salt` picks anew.
#let pick(options, salt: 0) = options.at(
  calc.rem(calc.quo(sheet.look, calc.pow(7, salt)), options.len()),
)

// The fonts have one weight, so bold is an outline. Keep it for large type: a fax fills it in.
#let bold(body) = context text(stroke: 0.022em + text.fill, body)
#let stacked(lines) = lines.map(line => [#line]).join(linebreak())

// A table that cannot fit upright turns the paper.
#let is-wide = sheet.blocks.any(b => "ems" in b and b.ems.sum() > 60)

// Type is larger than on most forms, so that a fax keeps every stroke.
#let setup(body, font: auto, size: 11.5pt, ..page-options) = {
  set document(date: none)
  set page(paper: "a4", flipped: is-wide, margin: (x: 17mm, y: 19mm), footer: context {
    if counter(page).final().first() > 1 and not sheet.bare {
      align(center, text(9pt, "— " + str(counter(page).get().first()) + " —"))
    }
  })
  set page(..page-options.named())
  set text(
    font: if font == auto { pick((gothic, mincho)) } else { font },
    size: size, lang: "ja", top-edge: 0.88em, bottom-edge: -0.12em,
    cjk-latin-spacing: none, ligatures: false, overhang: false,
  )
  set par(leading: 0.45em, spacing: 0.5em, linebreaks: "simple")
  set block(spacing: 0.7em)
  // A mail or web address stays whole, so that its end is plain. A far longer run may break.
  show regex("[!-~]{76,}|https?://[!-~]+|[0-9A-Za-z._-]{1,24}@[0-9A-Za-z.-]{1,50}"): run => {
    if run.text.len() < 76 { box(run) } else { run.text.clusters().map(box).join() }
  }
  show regex("御中|[株有合][式限同]会社|登録番号"): box
  body
}

// It names nobody, and stands clear of the text: on a fax it turns black.
#let seal(words: "之会印社", round: false) = rotate(pick((-4deg, -2deg, 1deg, 3deg, 5deg), salt: 1), {
  let red = rgb("#d8261c")
  set text(font: mincho, size: 17pt, fill: red)
  box(
    width: 18mm, height: 18mm, stroke: 1.6pt + red, radius: if round { 50% } else { 1.5mm },
    align(center + horizon, grid(columns: 2, gutter: 2pt, ..words.clusters().map(bold))),
  )
})

#let title(words, size: 1.8em) = if words != "" {
  let is-short = words.clusters().len() < 9
  text(size: if is-short { size } else { 1.3em }, bold(words))
}

#let addressee(b) = if b.to != () {
  block(stroke: (bottom: 0.8pt), inset: (bottom: 4pt), text(1.1em, b.to.first()))
  stacked(b.to.slice(1))
}

#let sender(b, stamp: seal()) = if b.from != () {
  grid(
    columns: 2, column-gutter: 2.5mm, align: left,
    {
      // This column is too narrow to keep a mail address whole.
      show box: whole => if "@" in repr(whole.body) { whole.body } else { whole }
      text(1.1em, b.from.first()); linebreak(); text(0.95em, stacked(b.from.slice(1)))
    },
    stamp,
  )
}

// The addressee on the left, and the sender on the right.
#let parties(left-part, right-part) = block(above: 1.2em, below: 1.2em, grid(
  columns: (4fr, 5fr), column-gutter: 6mm, align: (left, right), left-part, right-part,
))

#let ruled(b, ink: black, tint: luma(232), stroke: auto, stripes: none) = layout(room => {
  let size = text.size
  let fits = b.ems.sum() * size < room.width
  let widest = b.ems.position(each => each == calc.max(..b.ems))
  let is-even = b.figures.all(each => each)
  let is-roomy = (b.ems.sum() + 1.5 * b.ems.len()) * size < room.width
  set text(size: if fits { size } else { calc.max(0.88 * size, 10pt) })
  set table.cell(breakable: false)
  let rows = b.rows
  let header = if b.header { (table.header(..rows.remove(0).map(n => align(center, n))),) }
  block(breakable: b.rows.len() > 8, table(
    columns: b.ems.enumerate().map(((at, ems)) => {
      if not fits { auto } else if is-even { (ems + 1.5) * 1fr } else if at == widest { 1fr } else { auto }
    }),
    align: b.figures.map(each => horizon + if each { right } else { left }),
    inset: (x: if is-roomy { 1.1em } else { 0.45em }, y: 0.38em),
    stroke: if stroke == auto { 0.7pt + ink } else { stroke },
    fill: (_, y) => if b.header and y == 0 { tint } else if calc.even(y) { stripes },
    ..header, ..rows.flatten(),
  ))
})

#let boxed(b, ink: black, tint: luma(232), weight: 1.4pt) = block(above: 1em, below: 1em, table(
  columns: 2, align: horizon, inset: (x: 1em, y: 0.55em), stroke: weight + ink,
  table.cell(fill: tint, b.label), text(1.45em, bold(b.amount)),
))

// Each line keeps its own row, since a tax belongs to the rate beside it.
#let sums(b, ink: black, tint: luma(232), stroke: auto) = align(right, block(
  breakable: b.rows.len() > 8,
  table(
    columns: 2 * b.rows.first().len(), inset: (x: 0.55em, y: 0.38em),
    stroke: if stroke == auto { 0.7pt + ink } else { stroke },
    ..b.rows.sum().map(((label, amount)) => (
      table.cell(fill: tint, align: left, label), table.cell(align: right, pad(left: 1em, amount)),
    )).flatten(),
  ),
))

#let underlined(b, ink: black) = table(
  columns: 2, inset: (left: 0pt, right: 0.8em, y: 0.35em), stroke: (_, _) => (bottom: 0.6pt + ink),
  ..b.rows.flatten(),
)

// Japanese never wraps at a space, as a reader could not tell that there is one.
#let spaced = regex("[^!-~\\s]\\s([!-~]{1,59}|[^!-~\\s])|[!-~]{1,59}\\s[^!-~\\s]")

#let usual = (
  text: b => align((left: left, center: center, right: right).at(b.align), {
    show spaced: box
    par(hanging-indent: if b.hangs { 1.5em } else { 0em }, b.text)
  }),
  gap: b => v(if sheet.bare { 1.5em } else { 0.7em }),
  rule: b => line(length: 100%, stroke: 0.7pt),
  page: b => pagebreak(),
  title: b => block(width: 100%, below: 1em, align(center, text(1.3em, bold(b.text)))),
  heading: b => block(sticky: true, text(1.08em, font: gothic, b.text)),
  mail: b => block(
    width: 100%, stroke: (top: 2pt, bottom: 0.7pt), inset: (y: 0.6em),
    grid(columns: 2, gutter: 0.5em, ..b.rows.map(((name, value)) => (text(font: gothic, name), value)).flatten()),
  ),
  table: ruled,
  items: ruled,
  total: boxed,
  sums: sums,
  fields: underlined,
  head: b => {
    align(center, title(b.title))
    align(right, stacked(b.meta))
    parties(addressee(b), sender(b))
  },
)

// Draws the blocks in order. A named argument replaces how one kind is drawn.
#let draw(blocks: sheet.blocks, ..own) = {
  let ways = usual + own.named()
  for b in blocks { ways.at(b.kind)(b) }
}
