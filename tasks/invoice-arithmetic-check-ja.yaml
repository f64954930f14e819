# yaml-language-server: $schema=../schemas/task.schema.json
id: invoice-arithmetic-check-ja
title: 請求書の検算
title_en: Checking an invoice's arithmetic
about:
  ja: 請求書の明細金額・小計・消費税・合計を順に検算し、最初に計算を誤った箇所と正しい金額を答えます。
  en: Recomputes an invoice's lines, subtotals, tax and total in turn, and names the first wrong step and its correct amount.
family: matching
use: reference
input: short
output: json-small
difficulty: >-
  Every figure after a slip agrees with it, the tax may be off by a single yen, and a correct
  invoice can look suspicious with two rates and a discount.
seed: 1402
noise: 0
traps:
  error_flows:
    ja: 一つの誤りが後ろの計算に引き継がれ、後続の金額もずれている
    en: One error carries into the later amounts
  tax_by_line:
    ja: 消費税の端数を明細ごとに処理したため、1〜2円ずれている
    en: Tax was rounded line by line, and is off by one or two yen
  correct_but_mixed:
    ja: 税率の混在と値引きがあるが、計算はすべて正しい
    en: It has mixed tax rates and a discount, but every sum is right

generator:
  banks:
    mail: phrases/mail.yaml
    rounding_words: {floor: 切り捨て, half_up: 四捨五入, ceiling: 切り上げ}
    openings: [下記のとおりご請求申し上げます。, 毎度ありがとうございます。今回のお買い上げ分をご請求いたします。, 納品が完了しましたので、代金をご請求いたします。, ご注文の品の代金は次のとおりです。ご査収ください。]
    notes: [恐れ入りますが、振込手数料は貴社にてご負担ください。, お支払いは翌月末日までにお願いいたします。, ご不明な点は経理担当までお問い合わせください。, お振込の控えをもって領収書に代えさせていただきます。]

  draw:
    layout: "{{ deal(['form', 'mail', 'by_rate']) }}"
    wrong: "{{ deal(['明細金額'] * 3 + ['小計'] * 2 + ['消費税'] * 4 + ['合計'] * 2 + ['なし'] * 4) }}"
    # Most wrong invoices have both as well, so that neither gives なし away.
    mixed: "{{ deal([true, true, true, false]) or wrong == 'なし' }}"
    discounted: "{{ deal([true, true, true, true, false]) or wrong == 'なし' }}"
    rounding: "{{ deal(['floor', 'floor', 'half_up', 'ceiling']) }}"
    rates: "{{ [10, 8] if mixed else [10] }}"
    wrong_rate: "{{ pick(rates) }}"
    discount_rate: "{{ pick(rates) }}"
    discount: "{{ money(300, 1500, 100) if discounted else 0 }}"
    slip: "{{ pick([-1000, -900, -180, -100, -90, -10, 10, 90, 100, 270, 900, 1000]) }}"

    goods: "{{ shuffle(items(integer(2, 3) if mixed else integer(4, 6), ['文具', '清掃', '衛生']) + items(integer(2, 3) if mixed else 0, tax_rate=8)) }}"
    listed: "{{ goods | sort(attribute='tax_rate', reverse=true) if layout == 'by_rate' else goods }}"
    wrong_line: "{{ integer(1, goods | length) }}"
    lines:
      repeat: "{{ listed }}"
      draw:
        number: "{{ loop.index }}"
        product: "{{ loop.value }}"
        rate: "{{ product.tax_rate }}"
        price: "{{ product.price + integer(1, 9) }}"
        count: "{{ quantity(2, 7) if price > 1500 else quantity(4, 19) if price > 400 else quantity(21, 48) }}"
        right: "{{ price * count }}"
        amount: "{{ right + (slip if wrong == '明細金額' and number == wrong_line else 0) }}"
        own_tax: "{{ tax(amount, rate, rounding) }}"
        cells: "{{ [number, product.name, count ~ product.unit, price | comma, amount | comma, rate ~ '%'] }}"
    # Each step builds on the printed step before it, as a slip on a calculator would.
    sums:
      repeat: "{{ rates }}"
      draw:
        rate: "{{ loop.value }}"
        own: "{{ lines | selectattr('rate', 'eq', rate) | list }}"
        off: "{{ discount if rate == discount_rate else 0 }}"
        right_net: "{{ own | sum(attribute='amount') - off }}"
        net: "{{ right_net + (pick([slip, off or slip, 2 * off or slip]) if wrong == '小計' and rate == wrong_rate else 0) }}"
        right_tax: "{{ tax(net, rate, rounding) }}"
        levied: "{{ own | sum(attribute='own_tax') - tax(off, rate) if wrong == '消費税' and rate == wrong_rate else right_tax }}"
    faulty: "{{ sums | selectattr('rate', 'eq', wrong_rate) | first }}"
    right_total: "{{ sums | sum(attribute='net') + sums | sum(attribute='levied') }}"
    total: "{{ right_total + (slip if wrong == '合計' else 0) }}"

    issuer: "{{ company(trade=pick(['商事', '商会', '物産', 'サービス'])) }}"
    recipient: "{{ company() }}"
    issued: "{{ date(weekday=true) }}"
    rebate: "{{ pick(['値引き', 'お値引', '特別値引', 'キャンペーン値引']) }}"
    minus: "{{ pick(['△', '△', '▲']) }}{{ discount | comma }}"
    rule: "{% if rounding != 'floor' or chance(0.5) %}{{ '消費税の1円未満は' ~ rounding_words[rounding] ~ pick(['です。', 'としています。']) }}{% endif %}"

  require:
    - "{{ issuer.stem != recipient.stem and lines | map(attribute='amount') | min > 0 and sums | map(attribute='net') | min > 0 }}"
    - "{{ wrong != '消費税' or (faulty.levied - faulty.right_tax) | abs in [1, 2] }}"

  protect: [小計, 消費税, 合計, 税抜, 税込, 対象, 単価, 金額]

  document:
    when: "{{ layout }}"
    cases:
      form: |
        請　求　書
        {{ issued | written }}　請求番号 {{ digits(6) }}
        {{ recipient }} 御中
        {{ issuer }}（登録番号 {{ issuer.registration_no }}）

        {{ say(openings) }}
        {{ ([['No.', '品名', '数量', '単価（税抜）', '金額', '税率']] + lines | map(attribute='cells') | list
            + ([[none, rebate, none, none, minus, discount_rate ~ '%']] if discounted else [])) | table('pipe') }}

        {% for sum in sums %}
        小計（{{ sum.rate }}%対象）　{{ sum.net | yen }}
        {% endfor %}
        {% for sum in sums %}
        消費税（{{ sum.rate }}%）　{{ sum.levied | yen }}
        {% endfor %}
        合計　{{ total | yen }}

        {% if rule %}{{ rule }}{% endif %}
        {{ say(notes) }}
      mail: |
        件名：{{ issued | written('md') }}付ご請求のお知らせ

        {{ recipient | written }} ご担当者様

        {{ say(mail.outside.openings) }}{{ issuer }}でございます。
        {{ say(openings) }}
        合計は税込{{ total | yen }}です。

        ■明細（税抜{% if mixed %}、{{ '※は軽減税率8%、無印は10%' }}{% endif %}）
        {% for line in lines %}
        {{ '(' ~ line.number ~ ') ' ~ line.product.name ~ ('※' if line.rate == 8 else '') }}　{{ line.price | yen }} × {{ line.count }}{{ line.product.unit }} ＝ {{ line.amount | yen }}
        {% endfor %}
        {% if discounted %}{{ rebate }}（{{ discount_rate }}%対象分）　{{ minus ~ '円' }}{% endif %}

        ■内訳
        {% for sum in sums %}
        {{ sum.rate }}%対象　小計 {{ sum.net | yen }}／消費税 {{ sum.levied | yen }}
        {% endfor %}
        {% if rule %}{{ rule }}{% endif %}

        {{ say(notes) }}
        {{ say(mail.outside.closings) }}
      by_rate: |
        {{ issuer | written }}　登録番号 {{ issuer.registration_no }}
        納品書兼請求書（{{ issued | written }}）
        {{ recipient | written }} 御中

        {{ say(openings) }}
        {% for sum in sums %}

        {{ '【' ~ ('軽減税率' if sum.rate == 8 else '標準税率') ~ sum.rate ~ '%対象・税抜】' }}
        {% for line in sum.own %}
        {{ line.number ~ '．' ~ line.product.name }}　{{ line.count }}{{ line.product.unit }}　単価 {{ line.price | written('symbol') }}　金額 {{ line.amount | written('symbol') }}
        {% endfor %}
        {% if sum.off %}{{ rebate }}　{{ minus }}{% endif %}
        小計 {{ sum.net | written('symbol') }}
        消費税 {{ sum.levied | written('symbol') }}
        {% endfor %}

        合計（税込） {{ total | written('symbol_dash') }}
        {% if rule %}{{ rule }}{% endif %}
        {{ say(notes) }}

  answer:
    wrong_field: "{{ wrong }}"
    line: "{{ wrong_line if wrong == '明細金額' else none }}"
    correct_value: "{{ {'明細金額': lines[wrong_line - 1].right, '小計': faulty.right_net, '消費税': faulty.right_tax, '合計': right_total, 'なし': none}[wrong] }}"
  tags:
    layout: "{{ layout }}"
    error_flows: "{{ wrong in ['明細金額', '小計', '消費税'] }}"
    tax_by_line: "{{ wrong == '消費税' }}"
    correct_but_mixed: "{{ wrong == 'なし' }}"

paper:
  form: &forms [ruled, banded, window, voucher]
  by_rate: *forms

prompt:
  system: |
    あなたは経理担当者です。請求書を次の順に検算し、最初に誤っている箇所を答えてください。数量・単価・税率・値引額は正しいものとします。

    1. 明細金額：数量×単価。
    2. 小計：税率ごとに明細金額を足し、その税率の値引き（△・▲はマイナス）を引いた税抜の額。
    3. 消費税：税率ごとの小計×税率。1円未満の端数は、明細ごとではなく税率ごとに1回だけ処理します。処理の方法は請求書の記載に従い、記載がなければ切り捨てです。
    4. 合計：すべての小計と消費税の和。

    もとになる誤りは多くても1か所です。それを引き継いでずれただけの後ろの金額は答えません。1円の差も誤りとします。

    次のキーを持つJSONオブジェクトだけを出力してください。
    - wrong_field（文字列）：「明細金額」「小計」「消費税」「合計」のいずれか。誤りがなければ「なし」。
    - line（整数またはnull）：明細金額の誤りなら、その行に印字された番号。それ以外はnull。
    - correct_value（整数またはnull）：誤っている欄に入るべき金額（円）。小計と消費税は、誤っている税率の欄だけの金額です。「なし」ならnull。
  user: "{{ document }}"

schema:
  type: object
  required: [wrong_field, line, correct_value]
  additionalProperties: false
  properties:
    wrong_field: {type: string, enum: [明細金額, 小計, 消費税, 合計, なし]}
    line: {type: [integer, "null"]}
    correct_value: {type: [integer, "null"]}

scoring: json
audit:
  derived: [correct_value]
