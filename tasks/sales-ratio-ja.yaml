# yaml-language-server: $schema=../schemas/task.schema.json
id: sales-ratio-ja
title: 売上構成比と前年比
title_en: Sales share and year-on-year ratio
about:
  ja: 部門別・月別の売上表から、年度の売上合計、首位の部門とその構成比、前年度比を求めます。
  en: From monthly sales by department, work out a fiscal year's total, its top department and share, and the ratio to the year before.
family: aggregation
use: reference
input: medium
output: json-small
difficulty: About a hundred figures must be put in the right fiscal year and unit, net of returns and apart from budgets, then divided exactly.
seed: 703
noise: 0
traps:
  mixed_units:
    ja: 千円単位の表と万円単位の表が混在する
    en: Tables in thousands of yen stand beside tables in tens of thousands
  calendar_year:
    ja: 表が暦年で区切られ、1〜3月は前の年度に属する
    en: The tables go by calendar year, so January to March belong to the previous fiscal year
  returns:
    ja: △の返品を差し引く必要がある
    en: Returns, marked with a triangle, must be subtracted
  budget:
    ja: 実績の隣に予算が並んでいる
    en: The budget stands beside the actual figures

generator:
  banks: {mail: phrases/mail.yaml}
  draw:
    layout: "{{ deal(['table', 'csv', 'mail']) }}"
    mixed_units: "{{ deal([true, true, false]) }}"
    calendar_year: "{{ deal([true, true, false]) }}"
    returns: "{{ deal([true, false]) }}"
    budget: "{{ deal([true, false]) }}"
    year: "{{ pick([2024, 2025]) }}"
    asked: "{{ pick([year ~ '年度', '令和' ~ (year - 2018) ~ '年度']) }}"
    firm: "{{ company() }}"
    staff: "{{ people(2) }}"
    names: "{{ sample(['法人営業部', '海外営業部', '通信販売部', '店舗運営部', '保守サービス部', '特販部', '代理店営業部', '官公庁営業部'], 4) }}"
    # Amounts are drawn in 万円, so that both units are exact.
    scale: "{{ integer(400, 2400) }}"
    teams:
      repeat: "{{ names }}"
      draw:
        name: "{{ loop.value }}"
        usual: "{{ scale * integer(75, 125) // 100 }}"
        growth: "{{ integer(-12, 18) }}"   # percent a year
    start: "{{ ((year - 1) ~ ('-01-01' if calendar_year else '-04-01')) | date }}"
    months:
      repeat: "{{ 27 if calendar_year else 24 }}"
      draw:
        month: "{{ start.add_months(loop.index0) }}"
        sheet: "{{ month.year ~ '年' if calendar_year else month.fiscal_year ~ '年度' }}"
        has_returns: "{{ returns and (loop.index0 % 12 == 7 or chance(0.2)) }}"
        cells:
          repeat: "{{ teams }}"
          draw:
            name: "{{ loop.value.name }}"
            fiscal_year: "{{ month.fiscal_year }}"
            trend: "{{ loop.value.usual * (100 + loop.value.growth * (fiscal_year - year)) // 100 }}"
            sold: "{{ trend * integer(800, 1200) // 1000 }}"
            planned: "{{ trend * integer(95, 115) // 1000 * 10 }}"
            returned: "{{ integer(3, trend // 15) if has_returns and (loop.index0 == month.month % 4 or chance(0.3)) else 0 }}"
            net: "{{ (sold - returned) * 10000 }}"
    units: "{{ shuffle([['千円', 10], ['万円', 1]]) }}"
    sheets:
      repeat: "{{ months | groupby('sheet') }}"
      draw:
        heading: "{{ loop.value[0] }}"
        rows: "{{ loop.value[1] }}"
        unit: "{{ units[loop.index0 % 2 if mixed_units else 0][0] }}"
        times: "{{ units[loop.index0 % 2 if mixed_units else 0][1] }}"
    cells: "{{ months | map(attribute='cells') | flatten }}"
    this_year: "{{ cells | selectattr('fiscal_year', 'eq', year) | list }}"
    results:
      repeat: "{{ names }}"
      draw:
        name: "{{ loop.value }}"
        net: "{{ this_year | selectattr('name', 'eq', name) | sum(attribute='net') }}"
    top: "{{ results | max(attribute='net') }}"
    total: "{{ results | sum(attribute='net') }}"
    prior: "{{ cells | selectattr('fiscal_year', 'eq', year - 1) | sum(attribute='net') }}"
  require:
    - "{{ results | map(attribute='net') is distinct }}"
  document:
    when: "{{ layout }}"
    cases:
      table: |
        {{ say('部門別売上推移表', '月次売上実績表', '部門別の月間売上高') }}
        {{ firm }}　経営企画部（担当：{{ staff[0].family }}）
        集計対象：{{ asked }}

        {{ say('経営会議の資料に使うため、各部門の月次報告を転記したものです。', '各部門から届いた確定値を、月ごとに並べています。') }}{{ say('金額はいずれも消費税を含みません。', '部門間の取引は消去してあります。') }}
        {% for sheet in sheets %}
        {% set grid = namespace(rows=[], line=['年月']) %}
        {% for name in names %}
        {% set grid.line = grid.line + ([name ~ ' 予算', name ~ ' 実績'] if budget else [name]) %}
        {% endfor %}
        {% set grid.rows = [grid.line] %}
        {% for row in sheet.rows %}
        {% set grid.line = [row.month | written('ym')] %}
        {% for cell in row.cells %}
        {% set grid.line = grid.line + ([(cell.planned * sheet.times) | comma] if budget else []) + [(cell.sold * sheet.times) | comma] %}
        {% endfor %}
        {% set grid.rows = grid.rows + [grid.line] %}
        {% if row.has_returns %}
        {% set grid.line = ['同月 返品'] %}
        {% for cell in row.cells %}
        {% set grid.line = grid.line + ([none] if budget else []) + ['△' ~ (cell.returned * sheet.times) | comma if cell.returned else none] %}
        {% endfor %}
        {% set grid.rows = grid.rows + [grid.line] %}
        {% endif %}
        {% endfor %}

        {{ '【' ~ sheet.heading ~ '】（単位：' ~ sheet.unit ~ '）' }}
        {{ grid.rows | table('markdown') }}
        {% endfor %}

        {{ say('数値は月次決算の確定後のものです。', '得意先別の内訳は、各部門で保管しています。') }}
      csv: |
        {{ firm }}　{{ say('販売管理システム出力', '部門別売上データ') }}
        {{ asked }}の{{ say('実績をまとめるため、過去の分も含めて書き出しました。', '売上を集計してください。比較用に過去の分も付けています。') }}
        {% for sheet in sheets %}

        {{ sheet.heading ~ '分（単位：' ~ sheet.unit ~ '）' }}
        {% filter keep %}
        {{ [['計上月', '部門', '売上実績'] + (['返品'] if returns else []) + (['売上予算'] if budget else [])] | csv }}
        {% for row in sheet.rows %}
        {% for cell in row.cells %}
        {{ [[row.month | written('ym_slash'), cell.name, cell.sold * sheet.times] + (['△' ~ cell.returned * sheet.times if cell.returned else 0] if returns else []) + ([cell.planned * sheet.times] if budget else [])] | csv }}
        {% endfor %}
        {% endfor %}
        {% endfilter %}
        {% endfor %}

        {{ say('出力の条件についてのお問い合わせは、情報システム部までお願いします。', '締め処理の済んだデータだけを出力しています。') }}
      mail: |
        件名：{{ asked }}の売上集計のお願い

        {{ staff[1].family }}さん

        {{ say(mail.inside.openings) }}経理部の{{ staff[0].family }}です。
        {{ say('役員会で報告するため、', '決算説明の資料に載せるため、', '取引銀行へ提出する資料に使うため、') }}{{ asked }}の売上をまとめてください。{{ say('月ごとの数字は次のとおりです。', '月報から拾った数字を貼っておきます。') }}
        {% for sheet in sheets %}

        {{ '■' ~ sheet.heading ~ 'の実績（単位：' ~ sheet.unit ~ '）' }}
        {% for row in sheet.rows %}
        {% filter keep %}{{ row.month | written('ym') }}：{% for cell in row.cells %}{{ cell.name }} {{ (cell.sold * sheet.times) | comma }}{{ '（予算' ~ (cell.planned * sheet.times) | comma ~ '）' if budget else '' }}{{ ' 返品△' ~ (cell.returned * sheet.times) | comma if cell.returned else '' }}{{ '' if loop.last else '／' }}{% endfor %}{% endfilter +%}
        {% endfor %}
        {% endfor %}

        {{ say('よろしくお願いします。', 'お手数ですが、よろしくお願いします。', '不明な点があれば声をかけてください。') }}
  answer:
    total: "{{ total }}"
    top_department: "{{ top.name }}"
    share: "{{ percent(top.net, total) }}"
    yoy: "{{ percent(total, prior) }}"
  tags:
    layout: "{{ layout }}"
    mixed_units: "{{ mixed_units }}"
    calendar_year: "{{ calendar_year }}"
    returns: "{{ returns }}"
    budget: "{{ budget }}"

prompt:
  system: |
    部門別の売上資料を読み、冒頭で指定された年度について集計してください。
    - 年度は4月から翌年3月までです（2025年度＝令和7年度は、2025年4月〜2026年3月）。
    - 実績だけを使い、予算は使いません。実績は返品を引く前の額なので、△の返品をその月・その部門の売上から差し引きます。前年度も同じです。
    - 金額の単位は、それぞれの表の見出しに従います。
    次の形のJSONだけを出力してください。
    {"total": 整数, "top_department": 文字列, "share": 文字列, "yoy": 文字列}
    - total：その年度の全部門の売上合計（円単位）
    - top_department：その年度の売上が最も多い部門の名前（資料の表記のまま）
    - share：その部門の売上÷total×100
    - yoy：total÷前年度の売上合計×100
    shareとyoyは小数第2位を四捨五入し、%を付けずに小数第1位まで書きます（例："104.3"、"30.0"）。
  user: "{{ document }}"

schema:
  type: object
  required: [total, top_department, share, yoy]
  additionalProperties: false
  properties:
    total: {type: integer}
    top_department: {type: string}
    share: {type: string, pattern: '^\d+\.\d$'}
    yoy: {type: string, pattern: '^\d+\.\d$'}

scoring: json
audit:
  derived: [total, share, yoy]
