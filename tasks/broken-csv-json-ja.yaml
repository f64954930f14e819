# yaml-language-server: $schema=../schemas/task.schema.json
id: broken-csv-json-ja
title: 崩れたCSVのJSON化
title_en: Untidy CSV to JSON
about:
  ja: 列が足りない行や途中の見出しが混じったCSVから、明細だけをJSONに変換します。
  en: Convert the records of a CSV with short rows and repeated headers to JSON.
family: conversion
use: reference
input: medium
output: json-medium
difficulty: >-
  Quoted cells hold commas and line breaks, rows end early, zero differs from empty, and headers and
  totals recur between the records.
seed: 2501
noise: 0
traps:
  quoted_separators:
    ja: 引用符の中にカンマや改行がある
    en: Quoted cells hold commas or line breaks
  short_rows:
    ja: 途中で終わる行があり、0と空欄が混在する
    en: Some rows end early, and zeros stand beside blanks
  repeated_header:
    ja: 見出しの行が途中にもう一度現れる
    en: The header row appears again part of the way down

generator:
  banks:
    mail: phrases/mail.yaml
    columns:  # in each layout's order
      export: {date: 売上日, company: 得意先, item: 品名, quantity: 数量, amount: 金額, remark: 備考}
      mail: {slip: 伝票番号, company: 取引先名, date: 計上日, item: 商品名, remark: 摘要, quantity: 数量, amount: 金額}
      ticket: {date: 日付, item: 品目, staff: 担当, company: 会社名, remark: メモ, amount: 金額, quantity: 個数}
    businesses:
      - {goods: [文具], sellers: [商事, 商会], buyers: [工業, 建設, 運輸, 印刷, 不動産, 通信, 製薬, 企画, システム, デザイン]}
      - {goods: [食品, 飲料], sellers: [食品, フーズ, 物産], buyers: [商事, 商会, 物産, 食品, フーズ, サービス]}
    remarks:
      plain: [毎週の定期便に載せて配送, 午前中に届けるよう指定あり, 電話で受注し注文書は後日, 先方が倉庫で引き取り, 納品書を荷物に同梱済み, 分納のうち初回の出荷分, 先方の立ち会いで検品済み, 購買のご担当者へ手渡し]
      quoted: ["至急,午前着", "1階,2階に分けて納品", "受付に預ける\n不在時は持ち帰り", "送料1,200円は別途", "外箱に\"取扱注意\"と表示", "内訳は別紙\n本社,支店"]
  draw:
    layout: "{{ deal(['export', 'mail', 'ticket']) }}"
    quoted: "{{ deal([true, true, false]) }}"
    short: "{{ deal([true, true, true, false]) }}"
    repeated: "{{ deal([true, true, false]) }}"
    keys: "{{ columns[layout] | list }}"
    header: "{{ columns[layout].values() | list }}"
    # `cut` ends a row before the later of its two figures, `cut_both` before the earlier.
    states: >-
      {{ shuffle(['full'] * 9 + ['zero', 'zero', 'no_quantity', 'no_quantity', 'no_amount', 'no_amount', 'cut', 'cut', 'cut_both', 'cut_both', 'cut_both', 'cut_both', 'full'])
         if short else ['full'] * 22 }}
    figures: "{{ keys | select('in', ['quantity', 'amount']) | list }}"
    business: "{{ pick(businesses) }}"
    firms:  # the seller, then its customers
      repeat: "{{ companies(9) }}"
      draw: {firm: "{{ loop.value.replace(trade=pick(business.sellers if loop.first else business.buyers)) }}"}
    staff_list: "{{ people(3) }}"
    month: "{{ date().month_start }}"
    span:
      repeat: "{{ month.month_end.day }}"
      draw: {day: "{{ month + loop.index0 }}"}
    workdays: "{{ span | map(attribute='day') | rejectattr('is_day_off') | list }}"
    date_style: "{{ pick(['slash', 'padded', 'kanji']) }}"
    first_slip: "{{ integer(10000, 90000) }}"
    folded: "{{ sample(range(22), 3) if quoted else [] }}"
    records:
      repeat: "{{ items(22, business.goods) }}"
      draw:
        goods: "{{ loop.value }}"
        state: "{{ states[loop.index0] }}"
        blank: "{{ {'no_quantity': ['quantity'], 'no_amount': ['amount'], 'cut': figures[1:], 'cut_both': figures}.get(state, []) }}"
        day: "{{ workdays[loop.index0 * (workdays | length) // 22] }}"
        firm: "{{ pick(firms[1:]).firm }}"
        spec: "{{ pick(['（新包装）', '（特価品）', '（定番,通年）']) if loop.index0 in folded else '' }}"
        count: "{{ pick([0, integer(1, 3)]) if state == 'zero' else integer(2, 60) }}"
        quantity: "{{ none if 'quantity' in blank else count }}"
        amount: "{{ none if 'amount' in blank else 0 if state == 'zero' else goods.price * count }}"
        cells:
          slip: "{{ first_slip + loop.index }}"
          date: "{{ day | written(date_style) }}"
          company: "{{ firm }}"
          item: "{{ [goods.name, spec] | join('\n') if spec else goods.name }}"
          staff: "{{ pick(staff_list).family }}"
          remark: >-
            {{ ('無償見本' if count else '欠品のため出荷なし') if state == 'zero'
               else pick(remarks.quoted if quoted and chance(0.3) else remarks.plain) }}
          quantity: "{{ quantity }}"
          amount: "{{ amount | comma if quoted and amount else amount }}"
        printed:
          repeat: "{{ keys[:keys.index(blank[0])] if state in ['cut', 'cut_both'] else keys }}"
          draw: {cell: "{{ cells[loop.value] }}"}
        row: "{{ printed | map(attribute='cell') | list }}"
    page_length: "{{ integer(8, 14) if repeated else 22 }}"
    pages:
      repeat: "{{ records | batch(page_length) | list }}"
      draw:
        total: "{{ loop.value | map(attribute='amount') | select | sum }}"
        gap: "{{ [none] * (keys.index('amount') - 1) }}"
        footer: "{{ ['小計' if repeated else '合計'] + gap + [total] + [none] * (keys | length - gap | length - 2) }}"
        rows: "{{ [header] + loop.value | map(attribute='row') | list + [footer] }}"
    data: "{{ pages | map(attribute='rows') | flatten }}"
  document:
    when: "{{ layout }}"
    cases:
      export: |
        売上明細データ　{{ month | written('ym') }}分
        出力元：{{ firms[0].firm }} 販売管理システム
        {{ say('旧システムから書き出したままの内容です。', '各営業所の入力をまとめたもので、体裁は整えていません。') }}金額は税抜き、単位は円です。

        {{ data | csv }}

        {{ say('出力はここまでです。', '以上で当月分の出力を終わります。') }}内容についてのお問い合わせは、経理部の{{ staff_list[0].family }}までお願いします。
      mail: |
        件名：{{ month | written('ym') }}の売上データ

        {{ staff_list[0].family }}さん
        {{ say(mail.inside.openings) }}{{ staff_list[1].family }}です。
        {{ say('添付ファイルが開けないとのことでしたので、本文に貼り付けます。', '会計ソフトに取り込めなかったデータを、そのままお送りします。') }}

        {{ data | csv }}

        {{ say('手で直した箇所があり、体裁がそろっていないかもしれません。', '元の伝票は経理の書庫に保管しています。') }}
        {{ say(mail.inside.closings) }}
      ticket: |
        データ変換依頼票
        依頼者：{{ staff_list[2] }}
        対象：{{ month | written('ym') }}の出荷実績
        状況：{{ say('取り込みの途中でエラーになり、登録できません。', '表計算ソフトで保存し直したところ、読み込めなくなりました。') }}
        希望：{{ say('月次の締めに間に合うよう、変換をお願いします。', '新しいシステムへ移せる形にしてください。') }}

        ---- ファイルの内容 ----
        {{ data | csv }}
        ---- ここまで ----
  answer:
    rows:
      repeat: "{{ records }}"
      draw:
        date: "{{ loop.value.day }}"
        company: "{{ loop.value.firm }}"
        item: "{{ loop.value.goods.name }}{{ loop.value.spec }}"
        quantity: "{{ loop.value.quantity }}"
        amount: "{{ loop.value.amount }}"
  tags:
    layout: "{{ layout }}"
    quoted_separators: "{{ quoted }}"
    short_rows: "{{ short }}"
    repeated_header: "{{ repeated }}"

prompt:
  system: |
    文書に含まれるCSVの明細を変換します。次の形のJSONだけを出力してください。

    {"rows": [{"date": "YYYY-MM-DD", "company": "会社名", "item": "品名", "quantity": 整数またはnull, "amount": 整数またはnull}]}

    ・明細1件を1行とし、CSVと同じ順に並べます。列の意味は見出しで判断し、ほかの列は捨てます。
    ・見出しの行（途中で繰り返されるものも）と、小計・合計の行は載せません。
    ・二重引用符で囲まれた部分は、カンマや改行を含んでいても1つのセルです。
    ・会社名と品名は、かっこ書きも含めて書かれたとおりに写します。ただしセルの中の改行は取り除き、空白を入れずにつなぎます。
    ・空のセルと、行が途中で終わって存在しないセルは null にします。0 と書かれていれば 0 です。ほかの値から補ってはいけません。
    ・数量と金額（円）は、桁区切りのない整数にします。
  user: "{{ document }}"

schema:
  type: object
  additionalProperties: false
  required: [rows]
  properties:
    rows:
      type: array
      items:
        type: object
        additionalProperties: false
        required: [date, company, item, quantity, amount]
        properties:
          date: {type: string, format: date}
          company: {type: string}
          item: {type: string}
          quantity: {type: [integer, "null"]}
          amount: {type: [integer, "null"]}
scoring: json
max_tokens: 6144
