# yaml-language-server: $schema=../schemas/task.schema.json
id: quotation-json-ja
title: 見積書の条件抽出
title_en: Extracting the terms of a quotation
about:
  ja: 仕入先の見積書を備考まで読み、有効期限と、見積金額に含まれる品目・単価・税抜合計を比較表に入力できる形にします。
  en: Reads a vendor's quotation, remarks included, and returns its expiry, the lines within the quoted total and that total before tax.
family: extraction
use: decision
input: medium
output: json-medium
difficulty: >-
  The table alone is not the answer: remarks among the terms of sale take lines out of the total
  and revise a price. A delivery date may stand where there is no expiry.
seed: 1106
noise: 0
traps:
  excluded_lines:
    ja: オプションや参考価格の行が明細に混じり、合計の対象外であることは備考にしかない
    en: Optional or reference lines stand among the others, and only a remark excludes them
  revised_price:
    ja: 備考で明細の単価が変更される
    en: A remark changes a line's unit price
  no_expiry:
    ja: 有効期限の記載がなく、納期だけが載っている
    en: There is no expiry date, only a delivery date

generator:
  banks:
    mail: phrases/mail.yaml
    wording: banks/quotation-json-ja.yaml

  draw:
    layout: "{{ deal(['form', 'letter', 'mail']) }}"
    extras: "{{ deal([0, 1, 2]) }}"  # lines outside the total
    is_revised: "{{ deal([true, false]) }}"
    no_expiry: "{{ deal([true, true, false, false, false, false, false]) }}"

    job: "{{ pick(wording.jobs) }}"
    subject: "{{ pick(job.subjects) }}"
    vendor: "{{ company(trade=pick(job.trades)) }}"
    client: "{{ company() }}"
    staff: "{{ people(2) }}"
    office: "{{ address(building='office') }}"
    issued: "{{ date('2024-04-01', '2026-01-20', weekday=true) }}"
    expiry: "{{ date(issued + 14, issued + 45, weekday=true) }}"
    delivery: "{{ date(expiry + 5, expiry + 24, weekday=true) }}"
    day: "{{ pick(['kanji', 'kanji', 'padded', 'wareki']) }}"
    prefix: "{{ pick(['Q-', 'EST', 'M' ~ issued.fiscal_year ~ '-']) }}"
    serial: "{{ integer(10500, 98000) }}"
    quote_no: "{{ prefix }}{{ serial }}"
    earlier_no: "{{ prefix }}{{ serial - integer(3, 400) }}"

    # Lines take their roles by position in `goods`, and are then printed in another order.
    goods: "{{ items(integer(6, 7) + extras, job.goods) }}"
    revised: "{{ goods[0] }}"
    outside: "{{ goods[3:3 + extras] }}"
    new_price: "{{ revised.price + pick([-2, -1, -1, 1]) * [revised.price // 200 * 10, 2] | max }}"
    lines:
      repeat: "{{ shuffle(goods) }}"
      draw:
        number: "{{ loop.index }}"
        goods: "{{ loop.value }}"
        name: "{{ goods.name }}{% if goods.variants and chance(0.5) %}（{{ pick(goods.variants) }}）{% endif %}"
        count: "{{ quantity(1, 2) if goods.name in wording.few else quantity(2, 8) if goods.price > 10000 else quantity(4, 30) if goods.price > 1000 else quantity(20, 200, 10) }}"
        counted: "{{ goods not in outside }}"
        price: "{{ new_price if is_revised and goods == revised else goods.price }}"
        listed: "{{ goods.price * count }}"
        amount: "{{ price * count }}"
        which: "{{ pick(['No.' ~ number, '明細' ~ number ~ '番', '「' ~ goods.name ~ '」']) }}"
        cells: "{{ [number, name, count, goods.unit, goods.price | comma, listed | comma] }}"
        row: {name: "{{ name }}", quantity: "{{ count }}", unit_price: "{{ price }}"}
    line_of: "{{ dict(zip(lines | map(attribute='goods.name'), lines)) }}"
    total: "{{ lines | selectattr('counted') | sum(attribute='amount') | money }}"
    # After a revision the printed total is either up to date, or corrected by the same remark.
    total_stands: "{{ chance(0.5) }}"
    shown: "{{ total if total_stands else lines | selectattr('counted') | sum(attribute='listed') | money }}"
    levied: "{{ tax(shown, 10) }}"

    exclusions:
      repeat: "{{ outside }}"
      draw:
        which: "{{ line_of[loop.value.name].which }}"
        text: "{{ pick(wording.optional + wording.reference) }}"
    revision:
      repeat: "{{ 1 if is_revised else 0 }}"
      draw:
        which: "{{ line_of[revised.name].which }}"
        text: "{{ pick(wording.revised) }}{{ pick(wording.total_stands if total_stands else wording.total_moves) }}"
    decoys:  # remarks that sound like a change and make none
      repeat: "{{ sample([[goods[1], wording.included], [goods[2], wording.conditional]], integer(1, 2)) }}"
      draw:
        line: "{{ line_of[loop.value[0].name] }}"
        which: "{{ line.which }}"
        lower: "{{ line.price * 9 // 100 * 10 }}"
        text: "{{ pick(loop.value[1]) }}"
    remarks: "{{ shuffle((exclusions + revision + decoys) | map(attribute='text')) }}"
    topics: "{{ sample(wording.terms, integer(11, 12)) }}"
    terms:
      repeat: "{{ wording.terms | select('in', topics) | list }}"
      draw: {topic: "{{ loop.value }}", text: "{{ say(wording.terms[topic]) }}"}
    dates: "{{ shuffle([[pick(['納期', '納入期限', '納品予定日']), delivery]] + ([] if no_expiry else [[pick(['有効期限', '見積有効期限']), expiry]])) }}"

  require:
    - "{{ vendor.stem != client.stem }}"

  protect: [見積番号, 税抜, 税込, 消費税, 小計, 合計, 差し替え, 前回]

  document:
    when: "{{ layout }}"
    cases:
      form: |
        御　見　積　書
        見積番号：{{ quote_no }}
        見積日：{{ issued | written(day) }}

        {{ client | written }} 御中

        {{ vendor | written }}
        {{ office.full }}
        担当：{{ staff[0] | written }}（{{ email(staff[0], vendor) }}）

        {{ say('下記のとおりお見積り申し上げます。', 'ご照会の件につき、以下のとおりお見積りいたします。') }}
        件名：{{ subject }}
        御見積金額：{{ (shown + levied) | written('symbol_dash') }}（税込）
        {% for label, on in dates %}
        {{ label }}：{{ on | written(day) }}
        {% endfor %}

        {{ ([['No.', '品名', '数量', '単位', '単価', '金額']] + lines | map(attribute='cells') | list) | table(pick(['pipe', 'markdown', 'tab'])) }}

        小計（税抜） {{ shown | yen }}
        消費税（10%） {{ levied | yen }}
        合計（税込） {{ (shown + levied) | yen }}

        【備考】
        {% for remark in shuffle(remarks + terms | map(attribute='text') | list) %}
        ・{{ remark | free if remark not in remarks else remark }}
        {% endfor %}
      letter: |
        {{ issued | written(day) }}
        {{ client }}
        購買ご担当 {{ staff[1] | written }} 様

        {{ vendor }}
        営業部 {{ staff[0] | written }}

        {{ subject }}のお見積りについて

        {{ say(mail.letter.openings) }}
        さて、先にお出しした見積書（見積番号 {{ earlier_no }}）を差し替え、見積番号 {{ quote_no }} として下記のとおりお見積り申し上げます。
        {{ say(mail.letter.closings) }}
        敬具

        記
        第1　お見積金額
        合計 {{ (shown + levied) | yen }}（税抜 {{ shown | yen }}、消費税 {{ levied | yen }}）

        第2　明細（税抜）
        {% for line in lines %}
        No.{{ line.number }}　{{ line.name }}　{{ line.count }}{{ line.goods.unit }}　単価 {{ line.goods.price | yen }}　金額 {{ line.listed | yen }}
        {% endfor %}

        第3　備考
        {{ remarks | join('\n') }}

        第4　お取引条件
        {% for label, on in dates %}
        （{{ label }}）{{ on | written(day) }}
        {% endfor %}
        {% for term in terms %}
        {{ loop.index | circled }} {{ term.text | free }}
        {% endfor %}
        以上
      mail: |
        送信日：{{ issued | written('padded') }}
        件名：お見積り {{ quote_no }}（{{ subject }}）

        {{ client | written }} {{ staff[1].family }}様

        {{ say(mail.outside.openings) }}{{ vendor.base }}の{{ staff[0].family }}です。
        {{ say('ご依頼いただいた件のお見積りを、本メールにてお送りします。', 'お待たせしておりましたお見積りがまとまりましたので、ご案内いたします。') }}
        なお、前回のお見積り（{{ earlier_no }}）は破棄をお願いいたします。

        ■お見積り内容（単価・金額は税抜）
        {% for line in lines %}
        {{ 'No.' ~ line.number }} {{ line.name }}
        　　{{ line.goods.price | written('symbol') }} × {{ line.count }}{{ line.goods.unit }} ＝ {{ line.listed | written('symbol') }}
        {% endfor %}
        合計 {{ shown | written('symbol') }}（税抜）／ {{ (shown + levied) | written('symbol') }}（税込）

        ■日程
        {% for label, on in dates %}
        {% set printed = on | written('md_weekday' if delivery.year == issued.year else day) %}
        {{ '商品は' ~ printed ~ 'までにお届けできる見込みです。' if on == delivery else 'この内容でお受けできるのは、' ~ printed ~ 'までのご注文に限ります。' }}
        {% endfor %}

        ■お取引について
        {% for term in terms %}
        ・{{ term.text | free }}
        {% endfor %}

        ■補足
        {{ remarks | join('\n') }}

        {{ say(mail.outside.closings) }}
        --
        {{ vendor | written }} 営業部 {{ staff[0] | written }}
        {{ office.full }}

  answer:
    vendor: "{{ vendor }}"
    quote_no: "{{ quote_no }}"
    valid_until: "{{ none if no_expiry else expiry }}"
    items: "{{ lines | selectattr('counted') | map(attribute='row') | list }}"
    total_ex_tax: "{{ total }}"
  tags:
    layout: "{{ layout }}"
    excluded_lines: "{{ extras > 0 }}"
    revised_price: "{{ is_revised }}"
    no_expiry: "{{ no_expiry }}"

paper:
  form: [ruled, banded, window, voucher]
  letter: letter

prompt:
  system: |
    あなたは購買担当者です。見積書を読み、次のキーを持つJSONオブジェクトだけを出力してください。本文や備考で単価・合計が変更されていれば、変更後の値にします。条件付きの提案や、受け入れられなかった希望は反映しません。

    - vendor（文字列）：見積りを出した会社の名前。(株)・㈱・(有)・(同)などの略記は、前後の位置を変えずに株式会社・有限会社・合同会社と書きます。
    - quote_no（文字列）：この見積りの番号。
    - valid_until（文字列またはnull）：見積りの有効期限（この条件で注文できる最後の日）。西暦のYYYY-MM-DDで、年のない日付は見積りの日付と同じ年です。書かれていなければnull。
    - items（配列）：見積りの合計に含まれる明細だけを記載順に。各要素は次のキーを持ちます。
      - name（文字列）：品名を明細の記載どおりに。丸かっこ内の規格は含め、行番号は含めません。
      - quantity（整数）：数量。
      - unit_price（整数）：税抜の単価（円）。
    - total_ex_tax（整数）：見積りの税抜合計（円）。
  user: "{{ document }}"

schema:
  type: object
  required: [vendor, quote_no, valid_until, items, total_ex_tax]
  additionalProperties: false
  properties:
    vendor: {type: string}
    quote_no: {type: string}
    valid_until: {type: [string, "null"], format: date}
    items:
      type: array
      items:
        type: object
        required: [name, quantity, unit_price]
        additionalProperties: false
        properties:
          name: {type: string}
          quantity: {type: integer}
          unit_price: {type: integer}
    total_ex_tax: {type: integer}

scoring: json
critical: [vendor, valid_until, items, total_ex_tax]
checks:
  sums: "{{ reply['items'] | products('quantity', 'unit_price') | sum == reply.total_ex_tax }}"
  heading_printed: "{{ [reply.vendor, reply.quote_no, reply.valid_until] is printed_in(document) }}"
  items_printed: "{{ reply['items'] is printed_in(document) }}"
  total_printed: "{{ reply.total_ex_tax is printed_in(document) }}"
  no_duplicate_items: "{{ reply['items'] is distinct }}"
