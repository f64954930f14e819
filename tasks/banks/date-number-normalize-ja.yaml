# Wording for date-number-normalize-ja. `day` and `sum` hold the dates and amounts to be rewritten.
date_styles: [kanji, kanji, slash, padded, dot, wareki, wareki, era_short, wide]

assets:
  - {site: 本社, name: 空調設備, low: 3000000, high: 12000000, trouble: 最近は冷暖房の効きが悪く、苦情が増えています。}
  - {site: 物流センター, name: フォークリフト, low: 1800000, high: 4500000, trouble: バッテリーが弱り、作業の途中で止まることがあります。}
  - {site: 工場, name: コンプレッサー, low: 1500000, high: 6000000, trouble: 圧力が安定せず、ラインの停止が続いています。}
  - {site: 本社, name: 電話交換機, low: 1200000, high: 5000000, trouble: メーカーの保守がまもなく終了します。}
  - {site: 配送センター, name: 自動梱包機, low: 2500000, high: 9000000, trouble: テープの詰まりが頻発し、出荷が遅れがちです。}
  - {site: 研修所, name: 給湯ボイラー, low: 1600000, high: 5500000, trouble: 配管の腐食が進み、点検で交換を勧められました。}
  - {site: 研究所, name: 恒温試験機, low: 2000000, high: 8000000, trouble: 設定した温度を保てず、試験のやり直しが出ています。}
  - {site: 食品倉庫, name: 冷凍機, low: 4000000, high: 15000000, trouble: 運転音が大きくなり、電気代もかさんでいます。}

histories:
  - "{{ asset.site }}は{{ day.opened }}に開設し、現在の{{ asset.name }}は{{ day.bought }}から使っています。"
  - "{{ day.opened }}に開設した{{ asset.site }}では、{{ day.bought }}に{{ asset.name }}を入れ替えました。"
  - "今の{{ asset.name }}は、{{ day.bought }}付の契約で{{ asset.site }}（{{ day.opened }}開設）に導入したものです。"
# In place of a history: periods that end on an era's last day, or start on the next era's first.
site_periods:
  last:
    - "{{ asset.site }}は、旧所在地の契約が{{ day.opened }}で切れて移転しました。"
    - "{{ asset.site }}は、{{ day.opened }}の賃借期間満了を機に現在地へ移りました。"
  first:
    - "{{ asset.site }}の建物は{{ day.opened }}から借りています。"
    - "{{ asset.site }}の賃貸借契約は{{ day.opened }}から続いています。"
asset_periods:
  last:
    - "今の{{ asset.name }}は、旧機のリースが{{ day.bought }}で満了した際に導入しました。"
    - "今の{{ asset.name }}は、{{ day.bought }}で保守が切れた旧機の後継です。"
  first:
    - "{{ asset.name }}の保証は{{ day.bought }}からの3年間で、すでに切れています。"
    - "今の{{ asset.name }}は、{{ day.bought }}発効の保守契約のもとで使ってきました。"
site_rows: {last: 旧所在地の賃借満了, first: 建物の賃借開始}
asset_rows: {last: 旧機のリース満了, first: 現行機の保守開始}
repairs:
  - "{{ day.repaired }}の修理には{{ sum.repair }}かかりました。"
  - "直近では{{ day.repaired }}に部品を交換し、{{ sum.repair }}を支払いました。"
  - "修理費は、{{ day.repaired }}の分だけで{{ sum.repair }}です。"
costs:
  - "見積額は{{ sum.price }}で、予算{{ sum.budget }}に対する残りは{{ sum.balance }}です。"
  - "予算{{ sum.budget }}から見積額{{ sum.price }}を引くと、{{ sum.balance }}になります。"
  - "予算は{{ sum.budget }}、業者の見積もりは{{ sum.price }}です（予算残 {{ sum.balance }}）。"
plans:
  - "費用は、全社の設備投資枠{{ sum.plan }}の中で調整します。"
  - "なお、全社の設備投資計画は総額{{ sum.plan }}です。"
  - "全社の投資枠（{{ sum.plan }}）にはまだ余裕があります。"
schedules:
  - "入れ替えは{{ day.due }}を予定しています。"
  - "{{ day.due }}に新しい機器を搬入する計画です。"
  - "作業日は{{ day.due }}で調整しています。"
notes:
  - 古い機器は納入業者が引き取ります。
  - 作業中は周辺を立入禁止にします。
  - 保守契約の内容は別に検討します。
  - 操作の説明会は納入後に開きます。
  - 補助金が使えるかどうかは確認中です。

# What looks like a date or an amount, and stays.
models:
  - "後継機の{{ '型番' }}は{{ model }}です。"
  - "候補の機種は{{ '型番' }}{{ model }}で、在庫は確保できています。"
  - "交換部品（{{ '型番' }} {{ model }}）は生産が終わっています。"
years:
  - "本件は{{ year }}の設備計画に載せています。"
  - "{{ year }}の予算で対応します。"
  - "{{ year }}の点検記録は総務で保管しています。"
numerals:
  - "作業中は通路の{{ '一部' }}が使えなくなります。"
  - "付属品の{{ '一部' }}は、{{ '万一' }}に備えて残しておきます。"
  - "搬入経路の{{ '一部' }}は狭いため、{{ '十分' }}に養生します。"
  - "配線の{{ '一部' }}（約{{ quantity(12, 90) | written('wide') }}メートル）も引き直します。"
