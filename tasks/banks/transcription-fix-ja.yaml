# Wording and slips of the pen for transcription-fix-ja.
# What is sold, and the trades that buy it. Every business also sells to the makers under `trades`.
businesses:
  - {goods: [文具, OA用品], buyers: &anyone [商事, 工業, 建設, 電機, 化学, 食品, 運輸, 印刷, 不動産, 製薬, 企画, 技研, システム]}
  - {goods: [清掃, 衛生], buyers: *anyone}
  - {goods: [梱包], buyers: [物流, 倉庫, 運輸, 物産, 工業, 電機, 精機, 化学, 製作所]}
  - {goods: [資材], buyers: &workshops [建設, 設備, 工業, 製作所, 鉄工, 金属, 電機, 精機, 技研, 興産]}
  - {goods: [工具, 安全用品], buyers: *workshops}

# Spellings that sound alike. Either may be the true one.
surnames:
  - [斉藤, 斎藤]
  - [菊地, 菊池]
  - [伊藤, 伊東]
  - [阿部, 安部]
  - [荒井, 新井]
  - [酒井, 坂井]
  - [武田, 竹田]
  - [川村, 河村]
  - [上田, 植田]
  - [高橋, 髙橋]
  - [渡辺, 渡邊]
  - [太田, 大田]
# A usual trade name and a rarer one that sounds the same.
trades: {工業: 興業, 電機: 電器, 精機: 精器, 化学: 科学, 鉄工: 鉄鋼, 製作所: 制作所, 技研: 技建, 興産: 鉱産}

# An amount with two neighbouring digits swapped; unchanged if no swap would show.
swapped: |-
  {% set text = number | string %}
  {% set found = namespace(options=[]) %}
  {% for at in range(text | length - 1) if text[at] != text[at + 1] and (at or text[1] != '0') %}
  {% set found.options = found.options + [text[:at] ~ text[at + 1] ~ text[at] ~ text[at + 2:]] %}
  {% endfor %}
  {{ pick(found.options or [text]) | int | yen }}

intros:
  - 営業所で起票した伝票を、請求書の作成用に書き写しました。
  - 月末の締めに向けて、手元の伝票から売上を転記しました。
  - 紙の伝票を見ながら入力した内容は、次のとおりです。
  - 納品の済んだ分について、伝票の内容をまとめました。
notes:
  - 金額はすべて税抜です。
  - 伝票の原本は、営業所のキャビネットに保管しています。
  - 返品の伝票は、別の表にまとめます。
  - 送料は月末にまとめて計上します。
  - 受領書は届いたものから順にファイルしています。
  - 請求書は、経理の確認が済んでから発送します。
sentences:
  - "伝票{{ no }}は{{ it.firm }}向けで、{{ it.day }}に{{ it.item }}を{{ it.count }}納品しました。単価{{ it.price }}、金額{{ it.amount }}、担当は{{ it.clerk }}です。"
  - "{{ it.day }}、{{ it.firm }}へ{{ it.item }}（単価{{ it.price }}）を{{ it.count }}販売し、{{ it.amount }}を計上しました（伝票{{ no }}、担当：{{ it.clerk }}）。"
  - "{{ it.clerk }}が担当した{{ it.firm }}の分（伝票{{ no }}、{{ it.day }}）は、{{ it.item }}が{{ it.count }}、単価{{ it.price }}で{{ it.amount }}です。"
