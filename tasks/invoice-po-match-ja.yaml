# yaml-language-server: $schema=../schemas/task.schema.json
id: invoice-po-match-ja
title: 請求書と発注書の明細照合
title_en: Matching an invoice to its purchase order
about:
  ja: 仕入先の請求書を自社の発注内容と1行ずつ突き合わせ、数量や単価の違い、請求漏れ、頼んでいない品の請求を支払前に見つけます。
  en: Matches a supplier's invoice to the order line by line, and finds wrong quantities, wrong prices, unbilled lines and goods never ordered before it is paid.
family: matching
use: decision
input: medium
output: json-medium
difficulty: >-
  The two papers share no product code, order or wording, and lines with the same price and
  quantity may differ in nothing but a size or a colour.
seed: 1401
noise: 0
traps:
  synonyms:
    ja: 同じ商品が請求書では別の呼び名で載っている（コピー用紙とPPC用紙など）
    en: The invoice calls the same goods by another name
  near_twins:
    ja: 色やサイズだけが違い、単価も数量も同じ商品を並べて発注している
    en: The order has goods that differ only in colour or size, at the same price and quantity
  swapped_twin:
    ja: 発注した商品の代わりに、色違い・サイズ違いが同じ単価と数量で請求されている
    en: Another colour or size is billed in place of the one ordered, at the same price and quantity

generator:
  banks:
    mail: phrases/mail.yaml
    bank: banks/invoice-po-match-ja.yaml

  draw:
    layout: "{{ deal(['forms', 'mails', 'export']) }}"
    renamed: "{{ deal([true, true, true, true, true, false]) }}"
    twins: "{{ deal([true, true, false]) }}"
    swapped: "{{ deal([true, false]) }}"
    # What is wrong with the ordinary lines, and how many unordered goods are billed.
    faults: "{{ deal([[], [], ['数量相違'], ['単価相違'], ['数量相違', '単価相違'], ['請求漏れ', '単価相違'], ['請求漏れ', '数量相違', '数量相違']]) }}"
    extras: "{{ deal([1, 0, 0, 0]) }}"

    seller: "{{ pick(bank.sellers) }}"
    stock: "{{ items(40, seller.goods) | selectattr('synonyms') | selectattr('variants') | selectattr('price', 'lt', 9000) | rejectattr('name', 'in', bank.loose_synonyms) | list }}"
    # Twins come only from goods whose sizes or colours would really cost the same.
    twin_stock: "{{ (stock | selectattr('variants.0', 'in', bank.same_price) | list)[:3] }}"
    others: "{{ stock | reject('in', twin_stock) | list }}"
    roles: "{{ ['twins' if twins else 'plain', 'swap' if swapped else 'plain', 'twins' if twins and chance(0.4) else 'plain'][:twin_stock | length] + ['extra'] * extras + ['plain'] * 12 }}"
    products:
      repeat: "{{ (twin_stock + others)[:integer(12, 13) + extras] }}"
      draw:
        goods: "{{ loop.value }}"
        role: "{{ roles[loop.index0] }}"
        specs: "{{ sample(goods.variants, 2) }}"
        alias: "{{ goods | written('synonym') if renamed and chance(0.7) else goods.name }}"
        count: "{{ quantity(2, 8) if goods.price > 2000 else quantity(4, 24) if goods.price > 400 else quantity(20, 120, 10) }}"
        # The status of the first spec, then of the second.
        statuses:
          when: "{{ role }}"
          cases:
            twins: [一致, "{{ pick(['一致', '数量相違', '単価相違', '請求漏れ']) if faults else '一致' }}"]
            swap: [請求漏れ, 発注外]
            extra: [発注外]
            plain: ["{{ faults[loop.length - loop.index] if loop.length - loop.index < faults | length else '一致' }}"]
        entries:
          repeat: "{{ statuses }}"
          draw:
            status: "{{ loop.value }}"
            spec: "{{ specs[loop.index0] }}"
            key: "{{ goods.name }}/{{ spec }}"
            ordered: {name: "{{ goods.name }}", count: "{{ count }}", price: "{{ goods.price }}", unit: "{{ goods.unit }}"}
            billed:
              name: "{{ alias }}"
              count: "{{ count + (pick([-1, 1, 2]) * (10 if count >= 20 else 1) if status == '数量相違' else 0) }}"
              price: "{{ goods.price + (pick([-1, 1, 2, 3]) * (100 if goods.price > 2000 else 10) if status == '単価相違' else 0) }}"
              unit: "{{ goods.unit }}"
    entries: "{{ products | map(attribute='entries') | flatten }}"

    # The order is sorted by name, so twins stand together; the invoice follows an order of its own.
    order_lines:
      repeat: "{{ entries | sort(attribute='spec') | rejectattr('status', 'eq', '発注外') | sort(attribute='ordered.name') | list }}"
      draw:
        entry: "{{ loop.value }}"
        number: "{{ loop.index * (10 if layout == 'export' else 1) }}"
        row: "{{ entry.ordered }}"
        amount: "{{ row.price * row.count }}"
        cells: "{{ [number, row.name, entry.spec, row.count, row.unit, row.price | comma, amount | comma] }}"
        record: "{{ [number, 'M' ~ digits(6), row.name, entry.spec, row.count, row.unit, row.price, amount] }}"
    invoice_lines:
      repeat: "{{ shuffle(entries | rejectattr('status', 'eq', '請求漏れ')) }}"
      draw:
        entry: "{{ loop.value }}"
        number: "{{ loop.index }}"
        row: "{{ entry.billed }}"
        amount: "{{ row.price * row.count }}"
        cells: "{{ [number, digits(3) ~ '-' ~ digits(4), row.name ~ ' ' ~ entry.spec, row.price | comma, row.count ~ row.unit, amount | comma] }}"
    matches:
      repeat: "{{ order_lines }}"
      draw:
        po_line: "{{ loop.value.number }}"
        invoice_line: "{{ none if loop.value.entry.status == '請求漏れ' else (invoice_lines | selectattr('entry.key', 'eq', loop.value.entry.key) | first).number }}"
        status: "{{ loop.value.entry.status }}"
    unordered:
      repeat: "{{ invoice_lines | selectattr('entry.status', 'eq', '発注外') | list }}"
      draw: {po_line: null, invoice_line: "{{ loop.value.number }}", status: 発注外}

    vendor: "{{ company(trade=pick(seller.trades)) }}"
    buyer: "{{ company() }}"
    staff: "{{ people(2) }}"
    section: "{{ pick(['総務部', '購買部', '資材部', '業務部']) }}"
    ordered_on: "{{ date('2024-04-01', '2026-02-27', weekday=true) }}"
    delivered_on: "{{ date(ordered_on + 5, ordered_on + 14, weekday=true) }}"
    billed_on: "{{ date(delivered_on, delivered_on + 9, weekday=true) }}"
    day: "{{ pick(['kanji', 'padded', 'wareki']) }}"
    order_no: "{{ pick(['PO-', 'H', 'K-']) }}{{ digits(6) }}"
    order_net: "{{ order_lines | sum(attribute='amount') | money }}"
    invoice_net: "{{ invoice_lines | sum(attribute='amount') | money }}"
    invoice_table: "{{ [['No.', '当社品番', '品名・規格', '単価', '数量', '金額']] + invoice_lines | map(attribute='cells') | list }}"
    invoice_sums: "小計 {{ invoice_net | yen }}　消費税（10%） {{ tax(invoice_net, 10) | yen }}　ご請求額 {{ (invoice_net + tax(invoice_net, 10)) | yen }}"

    order:
      when: "{{ layout }}"
      cases:
        forms: |-
          {{ '発　注　書' }}
          発注番号：{{ order_no }}　発注日：{{ ordered_on | written(day) }}
          {{ vendor }} 御中
          発注元：{{ buyer }} {{ section }}　{{ staff[0] | written }}

          {{ say(bank.order_openings) }}
          {{ ([['No.', '品名', '規格', '数量', '単位', '単価', '金額']] + order_lines | map(attribute='cells') | list) | table('pipe') }}
          発注金額（税抜） {{ order_net | yen }}
          納期：{{ delivered_on | written(day) }}
          {{ say(bank.order_notes) }}
        mails: |-
          件名：{{ '【発注】' }}物品手配のお願い（{{ order_no }}）
          送信日：{{ ordered_on | written(day) }}

          {{ vendor }} {{ staff[1].family }}様

          {{ say(mail.outside.openings) }}{{ buyer }}の{{ staff[0].family }}です。
          {{ say(bank.order_openings) }}単価は税抜です。

          {% for line in order_lines %}
          {{ '(' ~ line.number ~ ') ' ~ line.row.name ~ '（' ~ line.entry.spec ~ '）　' ~ line.row.count ~ line.row.unit ~ '　単価' ~ line.row.price | yen }}
          {% endfor %}

          {{ delivered_on | written('md_weekday') }}までに{{ section }}へお届けください。
          {{ say(bank.order_notes) }}
          {{ say(mail.outside.closings) }}
        export: |-
          {{ '購買管理システム　発注明細' }}（{{ buyer }}）
          発注番号：{{ order_no }}　発注日：{{ ordered_on | written('padded') }}　仕入先：{{ vendor | written }}
          起票：{{ section }} {{ staff[0] | written }}
          {{ ([['明細番号', '品目コード', '品目名', '規格', '発注数', '単位', '税抜単価', '税抜金額']] + order_lines | map(attribute='record') | list) | csv }}
          税抜合計：{{ order_net | yen }}
    invoice:
      when: "{{ layout }}"
      cases:
        forms: |-
          {{ '請　求　書' }}
          請求日：{{ billed_on | written(day) }}　貴社注文番号：{{ order_no }}
          {{ buyer }} 御中
          {{ vendor }}（登録番号 {{ vendor.registration_no }}）

          {{ say(bank.invoice_openings) }}
          {{ invoice_table | table('pipe') }}
          {{ invoice_sums }}
          納品日：{{ delivered_on | written(day) }}
          {{ say(bank.invoice_notes) }}
        mails: |-
          件名：{{ '【ご請求】' }}ご注文{{ order_no }}の代金について
          送信日：{{ billed_on | written(day) }}

          {{ buyer }} {{ section }} {{ staff[0].family }}様

          {{ say(mail.outside.openings) }}{{ vendor }}の{{ staff[1].family }}です。
          {{ delivered_on | written('md') }}の納品分です。{{ say(bank.invoice_openings) }}

          {{ invoice_table | table('tab') }}
          {{ invoice_sums }}
          登録番号：{{ vendor.registration_no }}

          {{ say(bank.invoice_notes) }}
          {{ say(mail.outside.closings) }}
        export: |-
          {{ '御請求書' }}
          {{ billed_on | written(day) }}
          {{ buyer }} 御中
          {{ vendor }}　担当 {{ staff[1] | written }}
          登録番号 {{ vendor.registration_no }}

          {{ say(mail.letter.openings) }}
          ご注文{{ order_no }}の品を{{ delivered_on | written('md') }}に納品いたしました。{{ say(bank.invoice_openings) }}
          敬具

          記
          {% for line in invoice_lines %}
          {{ line.number ~ '．' ~ line.row.name ~ '／' ~ line.entry.spec ~ '　@' ~ line.row.price | comma ~ ' × ' ~ line.row.count ~ line.row.unit ~ ' ＝ ' ~ line.amount | yen }}
          {% endfor %}
          {{ invoice_sums }}
          {{ say(bank.invoice_notes) }}
          以上

  require:
    - "{{ not (ordered_on.is_day_off or delivered_on.is_day_off or billed_on.is_day_off) }}"
    - "{{ twin_stock | length == 3 and others | length >= 11 and vendor.stem != buyer.stem }}"
    - "{{ invoice_lines | map(attribute='row.price') | min > 0 }}"
    - "{{ not renamed or invoice_lines | map(attribute='row.name') | reject('in', stock | map(attribute='name') | list) | list | length > 2 }}"

  document: |
    {% for paper in shuffle([order, invoice]) %}
    {{ paper | free }}
    {% if loop.first %}

    ────────────────────

    {% endif %}
    {% endfor %}

  answer:
    pairs: "{{ matches + unordered }}"
  tags:
    layout: "{{ layout }}"
    synonyms: "{{ renamed }}"
    near_twins: "{{ twins }}"
    swapped_twin: "{{ swapped }}"

paper:
  forms: [ruled, banded, window, voucher]
  export: letter

prompt:
  system: |
    あなたは購買部門の担当者です。1件の発注（発注書・発注メール・発注明細）と、それに対する請求書を、明細1行ずつ照合してください。どちらが先に載っているかは決まっていません。

    対応づけの規則
    - 同じ商品で、規格（サイズ・色など）も同じ行どうしを1対1で対応づけます。並び順は関係ありません。
    - 仕入先は同じ商品を別の呼び名で書くことがあります。品番・品目コードは各社独自のもので、照合には使えません。
    - 規格が違えば、単価と数量が同じでも別の商品です。対応づけてはいけません。

    判定（status）
    - 一致：対応する行があり、数量も単価も同じ。
    - 数量相違：対応する行があり、数量が違う。
    - 単価相違：対応する行があり、単価が違う。数量と単価の両方が違う組はありません。
    - 請求漏れ：発注の行に対応する請求書の行がない。invoice_lineはnull。
    - 発注外：請求書の行に対応する発注の行がない。po_lineはnull。

    次の形のJSONだけを出力してください。
    {"pairs": [{"po_line": 整数またはnull, "invoice_line": 整数またはnull, "status": "判定"}]}
    po_lineは発注の、invoice_lineは請求書の、行頭に印字された番号そのままです。一致した行も含め、両方のすべての行をちょうど1回ずつ載せます。po_lineの小さい順に並べ、その後に発注外をinvoice_lineの小さい順に並べます。
  user: "{{ document }}"

schema:
  type: object
  required: [pairs]
  additionalProperties: false
  properties:
    pairs:
      type: array
      items:
        type: object
        required: [po_line, invoice_line, status]
        additionalProperties: false
        properties:
          po_line: {type: [integer, "null"]}
          invoice_line: {type: [integer, "null"]}
          status: {type: string, enum: [一致, 数量相違, 単価相違, 請求漏れ, 発注外]}

scoring: json
critical: [pairs]
checks:
  po_lines_once: "{{ reply.pairs | map(attribute='po_line') | reject('none') is distinct }}"
  invoice_lines_once: "{{ reply.pairs | map(attribute='invoice_line') | reject('none') is distinct }}"
  status_fits_lines: >-
    {{ reply.pairs | selectattr('invoice_line', 'none') == reply.pairs | selectattr('status', 'eq', '請求漏れ')
    and reply.pairs | selectattr('po_line', 'none') == reply.pairs | selectattr('status', 'eq', '発注外') }}
  lines_printed: >-
    {{ [reply.pairs | map(attribute='po_line'), reply.pairs | map(attribute='invoice_line')]
    is printed_in(document) }}
