# yaml-language-server: $schema=../schemas/task.schema.json
id: expense-category-total-ja
title: 経費の科目別合計
title_en: Expense totals by account
about:
  ja: 1か月分の経費明細30〜60行を、勘定科目ごとに合計します。科目は各行に書いてあり、必要なのは足し算だけです。
  en: Add up a month's 30-60 expense rows by account. Every row prints its account, so the job is pure addition.
family: aggregation
use: reference
input: medium
output: json-small
difficulty: Five exact sums over dozens of rows, with refunds to subtract, cancelled and subtotal rows to skip, and amounts in 万円.
seed: 701
noise: 0
traps:
  refund:
    ja: △の付いた返金の行がある
    en: A refund is marked with a triangle
  cancelled:
    ja: 取消になった行が残っている
    en: A cancelled line is still there
  subtotal:
    ja: 明細の間に小計の行がある
    en: Subtotals stand between the lines
  man_unit:
    ja: 「1.2万円」と「12,000」の表記が混在する
    en: Amounts are written both in units of ten thousand yen and in full

generator:
  banks:
    spending: banks/expense-category-total-ja.yaml
    mail: phrases/mail.yaml
    sections:  # departments that visit and entertain customers
      営業部: [営業一課, 営業二課, 営業三課]
      法人営業部: [法人一課, 法人二課]
      海外営業部: [アジア課, 欧米課]
      営業企画部: [販売企画課, 営業支援課]
      事業開発部: [新規事業課, 提携推進課]
  draw:
    layout: "{{ deal(['ledger', 'csv', 'mail']) }}"
    refund: "{{ deal([true, true, false]) }}"
    cancelled: "{{ deal([true, true, false]) }}"
    subtotal: "{{ deal([true, false]) }}"
    man_unit: "{{ deal([true, false]) }}"
    accounts: "{{ sample(spending, deal([5, 5, 5, 4])) }}"   # an unused account sums to 0
    section: "{{ pick(sections) }}"
    staff: "{{ people(integer(4, 6)) }}"                     # the first compiles the list
    month: "{{ date().month_start }}"
    count: "{{ integer(30, 60) }}"
    days: {repeat: "{{ count }}", draw: {day: "{{ date(month, month.month_end, weekday=true) }}"}}
    # Which rows are special. Of the large amounts, the first three may be written in 万円.
    places: "{{ sample(range(count), 12) }}"
    large: "{{ places[:5] }}"
    refunded: "{{ places[5:integer(6, 8)] if refund else [] }}"
    voided: "{{ places[8:integer(10, 12)] if cancelled else [] }}"
    rows:
      repeat: "{{ days | map(attribute='day') | sort }}"
      draw:
        'no': "{{ loop.index }}"
        day: "{{ loop.value }}"
        third: "{{ '上旬' if day.day <= 10 else '中旬' if day.day <= 20 else '下旬' }}"
        who: "{{ pick(staff[1:]).family }}"
        account: "{{ pick(accounts) }}"
        entry: >-
          {{ [spending[account].large[large.index(loop.index0)], 11000, 48000, 1000] if loop.index0 in large
             else pick(spending[account].refunds) if loop.index0 in refunded
             else pick(spending[account].usual) }}
        amount: "{{ money(entry[1], entry[2], step=entry[3]) }}"
        shown: >-
          {{ amount | written('man') if man_unit and loop.index0 in large[:3]
             else '△' ~ (-amount) | comma if amount < 0 else amount | comma }}
        void: "{{ loop.index0 in voided }}"
        counted: "{{ 0 if void else amount }}"
    totals:
      repeat: "{{ spending | list }}"
      draw:
        pair: "{{ [loop.value, rows | selectattr('account', 'eq', loop.value) | sum(attribute='counted')] }}"
    answer: "{{ dict(totals | map(attribute='pair')) }}"
  require:
    - "{{ answer.values() | min >= 0 }}"
    - "{{ rows[large[0]].amount % 10000 != 0 }}"   # so that one reads like 1.2万円
  document:
    when: "{{ layout }}"
    cases:
      ledger: |
        {{ say('経費明細表', '立替経費一覧', '部門経費台帳') }}（{{ month | written(['ym', 'ym_wareki']) }}分）
        部門：{{ section }}　作成者：{{ staff[0] | written }}　{{ '金額は税込、申請者の記入どおり' }}

        {% set lines = namespace(all=[['No.', '日付', '申請者', '勘定科目', '摘要', '金額', '状態']]) %}
        {% for third in rows | map(attribute='third') | unique %}
        {% set part = rows | selectattr('third', 'eq', third) | list %}
        {% for row in part %}
        {% set lines.all = lines.all + [[row.no, row.day | written('md_slash'), row.who, row.account, row.entry[0], row.shown, '取消' if row.void else '承認']] %}
        {% endfor %}
        {% if subtotal %}
        {% set lines.all = lines.all + [[none, none, none, none, third ~ ' 小計', part | sum(attribute='counted') | comma, none]] %}
        {% endif %}
        {% endfor %}
        {{ lines.all | table(pick(['pipe', 'markdown'])) }}

        {{ say('領収書の原本は、番号順に台紙へ貼って保管しています。', '内容についてのお問い合わせは、作成者までお願いします。', '証憑は共有フォルダーに保存してあります。') }}
      csv: |
        {{ say('経費精算システムから出力した明細です。', '精算データを申請者ごとに書き出しました。', '月次の締めに使う経費データをお渡しします。') }}{{ say('金額欄は、申請者が入力したままの表記です。', '金額は自由入力のため、表記がそろっていないことがあります。') }}
        対象：{{ section }} {{ pick(sections[section]) }}　{{ month | written('ym') }}

        {% filter keep %}
        {{ [['伝票番号', '利用日', '申請者', '摘要', '勘定科目', '申請金額', '処理区分']] | csv }}
        {% for who, part in rows | groupby('who') %}
        {% for row in part %}
        {{ [['K%02d%03d' | format(month.month, row.no), row.day | written('padded'), who, row.entry[0], row.account, row.shown, '取消' if row.void else '確定']] | csv }}
        {% endfor %}
        {% if subtotal %}{{ [['小計', none, who, none, none, part | sum(attribute='counted') | comma, none]] | csv }}{% endif %}
        {% endfor %}
        {% endfilter %}

        {{ say('出力した内容は、各申請者が確認しています。', '会計システムへの取り込みは、経理の確認が済んでから行います。') }}
      mail: |
        件名：{{ month.month }}月分の立替経費（{{ section }}）

        経理ご担当者様

        {{ say(mail.inside.openings) }}{{ section }}の{{ staff[0].family }}です。
        {{ month | written('ym') }}に{{ say('部内で立て替えた経費を、申請者ごとにまとめました。', '各自が支払った経費の明細をお送りします。', '発生した経費を、下記のとおりご報告します。') }}
        {% for who, part in rows | groupby('who') %}

        ■{{ who }}さん
        {% for row in part %}
        ・{{ row.day | written('md_slash_weekday') }} {{ '［' ~ row.account ~ '］' ~ row.entry[0] }} {{ row.shown if '円' in row.shown else row.shown ~ '円' }}{{ pick(['（取消）', '（本人の申し出により取消）', '（誤申請のため取消）']) if row.void else '' }}
        {% endfor %}
        {% if subtotal %}{{ '小計 ' ~ part | sum(attribute='counted') | yen }}{% endif %}
        {% endfor %}

        {{ say('領収書は社内便でお送りしました。', '領収書は本日中に経理へお持ちします。') }}{{ say(mail.inside.closings) }}
  answer: "{{ answer }}"
  tags:
    layout: "{{ layout }}"
    refund: "{{ refund }}"
    cancelled: "{{ cancelled }}"
    subtotal: "{{ subtotal }}"
    man_unit: "{{ man_unit }}"

prompt:
  system: |
    経費の明細を読み、勘定科目ごとの合計額を求めてください。
    - 科目は各行に書かれているとおりとします。同じ内容の行が複数あっても、それぞれ別の支出です。
    - △の付いた金額はマイナス（返金）で、その科目の合計から差し引きます。
    - 「取消」とある行は、その行だけを集計から除きます。小計の行は明細ではないので加えません。
    - 金額は円単位の整数にします（1.2万円は12000）。該当する行がない科目は0とします。
    次の形のJSONだけを出力してください。
    {"旅費交通費": 整数, "会議費": 整数, "交際費": 整数, "消耗品費": 整数, "通信費": 整数}
  user: "{{ document }}"

schema:
  type: object
  required: [旅費交通費, 会議費, 交際費, 消耗品費, 通信費]
  additionalProperties: false
  properties:
    旅費交通費: {type: integer}
    会議費: {type: integer}
    交際費: {type: integer}
    消耗品費: {type: integer}
    通信費: {type: integer}

scoring: json
audit:
  derived: [旅費交通費, 会議費, 交際費, 消耗品費, 通信費]
