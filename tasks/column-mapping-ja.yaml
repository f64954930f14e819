# yaml-language-server: $schema=../schemas/task.schema.json
id: column-mapping-ja
title: 取引先帳票の列の対応づけ
title_en: Mapping a partner's columns
about:
  ja: 取引先ごとに様式の違う注文一覧について、受注システムの各項目が何列目にあたるかを判定します。
  en: For a partner's own order table, say which column feeds each field of the order system.
family: conversion
use: decision
input: short
output: json-small
difficulty: >-
  House headers are explained only in a note, twin columns hold the same kind of value, and a
  lookalike may stand where the wanted column is missing.
seed: 2503
noise: 0
traps:
  house_headers:
    ja: 取引先独自の見出しがあり、意味は注記にしか書かれていない
    en: The customer uses its own headers, which only a note explains
  twin_columns:
    ja: 注文日と納期、請求先と届け先のように、同じ種類の値の列が並ぶ
    en: Columns of the same kind stand together, such as the order date and the delivery date
  line_total_only:
    ja: 行の合計金額だけがあり、単価の列がない
    en: There is a line total but no unit price

generator:
  banks: {bank: banks/column-mapping-ja.yaml, mail: phrases/mail.yaml}
  draw:
    layout: "{{ deal(['mail', 'csv', 'sheet']) }}"
    house: "{{ deal([true, true, true, false]) }}"
    twins: "{{ deal([true, true, true, false]) }}"
    missing:
      order_date: "{{ deal([true, false, false, false]) }}"
      customer: "{{ deal([true, false, false, false]) }}"
      quantity: false
      unit_price: "{{ deal([true, false, false, false]) }}"
    doubled: "{{ ['quantity'] + sample(['order_date', 'customer', 'unit_price'], 2) if twins else [] }}"
    renamed: "{{ sample(missing | list, 3) if house else [] }}"
    # A field brings its own column, its twin, or both. House headers fit either of the two.
    groups:
      repeat: "{{ missing | list }}"
      draw:
        field: "{{ loop.value }}"
        twin: "{{ bank.fields[field].twin }}"
        house_headers: "{{ shuffle(pick(bank.fields[field].house)) }}"
        columns:
          repeat: "{{ [twin] if missing[field] else [field, twin] if field in doubled else [field] }}"
          draw:
            key: "{{ loop.value }}"
            header: "{{ house_headers[loop.index0] if field in renamed else pick(bank.columns[key].headers) }}"
            meaning: "{{ pick(bank.columns[key].meanings) if field in renamed else none }}"
    others:
      repeat: "{{ ['item'] + sample(['slip', 'staff', 'status'], integer(1, 2)) }}"
      draw:
        key: "{{ loop.value }}"
        header: "{{ pick(bank.columns[key].headers) }}"
        meaning: null
    columns: "{{ (others | selectattr('key', 'eq', 'slip') | list) + shuffle(groups | map(attribute='columns') | flatten + others | rejectattr('key', 'eq', 'slip') | list) }}"
    keys: "{{ columns | map(attribute='key') | list }}"
    notes:
      repeat: "{{ shuffle(columns | selectattr('meaning') | list) }}"
      draw: {header: "{{ loop.value.header }}", meaning: "{{ loop.value.meaning }}"}
    # The sender is an agent that passes on its customers' orders. All are in general trade.
    traders:
      repeat: "{{ companies(7) }}"
      draw: {firm: "{{ loop.value.replace(trade=pick(['商事', '商会', '物産', '産業', '興産', 'サービス'])) }}"}
    firms: "{{ traders | map(attribute='firm') | list }}"
    sender: "{{ person() }}"
    start: "{{ date('2024-04-01', '2026-02-28', weekday=true) }}"
    date_style: "{{ pick(['slash', 'padded', 'iso', 'era_short']) }}"
    first_slip: "{{ integer(1000, 9000) }}"
    records:
      repeat: "{{ items(3, pick(['文具', '食品', '飲料'])) }}"
      draw:
        item: "{{ loop.value }}"
        order_date: "{{ (date(start, start + 4, weekday=true) if loop.last else start) | written(date_style) }}"
        delivery_date: "{{ date(start + 7, start + 20, weekday=true) | written(date_style) }}"
        customer: "{{ firms[loop.index] | written('paren') }}"
        ship_to: "{{ firms[loop.index + 3] | written('paren') }}"
        quantity: "{{ integer(2, 24) }}"
        pack: "{{ pick([4, 5, 6, 10, 12]) }}"
        unit_price: "{{ loop.value.price * (1 if loop.value.unit == 'ケース' else pack) }}"
        line_total: "{{ unit_price * quantity }}"
        slip: "{{ first_slip + loop.index }}"
        staff: "{{ person().family }}"
        status: "{{ pick(['確定', '手配中', '受付済']) }}"
    body:
      repeat: "{{ records }}"
      draw:
        record: "{{ loop.value }}"
        cells:
          repeat: "{{ keys }}"
          draw: {cell: "{{ record[loop.value] }}"}
        row: "{{ cells | map(attribute='cell') | list }}"
    grid: "{{ [columns | map(attribute='header') | list] + body | map(attribute='row') | list }}"
  document:
    when: "{{ layout }}"
    cases:
      mail: |
        件名：{{ say('注文一覧の様式について', 'お取次ぎ分の注文データ', '注文一覧の見本の送付') }}

        {{ say(mail.outside.openings) }}{{ firms[0] }}の{{ sender.family }}です。
        {{ say(bank.introductions) }}

        {{ grid | table('pipe') }}

        {% for note in notes %}
        「{{ note.header }}」は{{ note.meaning }}です。
        {% endfor %}
        {{ say(bank.remarks) }}
        {{ say(mail.outside.closings) }}
      csv: |
        注文データ連携の手引き（{{ firms[0] }}）
        {{ say(bank.introductions) }}{{ say(bank.remarks) }}
        {% if notes %}

        ■ 弊社での呼び方
        {% endif %}
        {% for note in notes %}
        ・{{ note.header }}：{{ note.meaning }}
        {% endfor %}

        ■ ファイルの先頭部分
        {{ grid | csv }}
      sheet: |
        {{ say('取次注文一覧表', '注文明細表', '代理店注文控') }}
        作成：{{ firms[0] }}　{{ sender.family }}

        {{ grid | table('tab') }}

        {% for note in notes %}
        注{{ loop.index }}　{{ note.header }}欄には、{{ note.meaning }}を記入。
        {% endfor %}
        備考　{{ say(bank.remarks) }}
  answer:
    order_date: "{{ none if missing.order_date else keys.index('order_date') + 1 }}"
    customer: "{{ none if missing.customer else keys.index('customer') + 1 }}"
    item: "{{ keys.index('item') + 1 }}"
    quantity: "{{ keys.index('quantity') + 1 }}"
    unit_price: "{{ none if missing.unit_price else keys.index('unit_price') + 1 }}"
  tags:
    layout: "{{ layout }}"
    house_headers: "{{ house }}"
    twin_columns: "{{ twins }}"
    line_total_only: "{{ missing.unit_price }}"

prompt:
  system: |
    取引先から届いた注文の表を、受注システムに取り込みます。注文はすべてケース単位です。次の各項目にあたる列の番号（左端の列を1とする整数）を調べ、この5つのキーを持つJSONオブジェクトだけを出力してください。

    order_date：注文があった日。納品や出荷の日ではありません。
    customer：注文主（代金の請求先）。商品の届け先ではありません。
    item：商品の名前
    quantity：注文された数（ケース数）。1ケースの中身の数ではありません。
    unit_price：1ケースあたりの価格。行の合計金額ではありません。

    ・見出しの意味が注記や本文で説明されていれば、見出しの印象よりも説明を優先します。
    ・あてはまる列がない項目は null にします。似た列で代用したり、計算で求められる列を答えたりはしません。
    ・伝票番号などの列も1列と数えます。
  user: "{{ document }}"

schema:
  type: object
  additionalProperties: false
  required: [order_date, customer, item, quantity, unit_price]
  properties:
    order_date: &column {type: [integer, "null"], minimum: 1}
    customer: *column
    item: *column
    quantity: *column
    unit_price: *column
scoring: json
critical: [order_date, customer, item, quantity, unit_price]
checks:
  columns_distinct: "{{ reply.values() | select is distinct }}"
  # Whatever separates the cells, the heading has at least one word a column.
  columns_exist: "{{ reply.values() | select | max <= document.splitlines() | map('wordcount') | max }}"
audit:
  derived: [order_date, customer, item, quantity, unit_price]  # positions are counted, not printed
