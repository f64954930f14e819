# yaml-language-server: $schema=../schemas/task.schema.json
id: timesheet-billing-ja
title: 稼働表からの請求額計算
title_en: Billing from a timesheet
about:
  ja: 業務委託の稼働表から、請求できる時間を日ごとに丸めて合計し、消費税込みの請求額を求めます。
  en: From a contractor's timesheet, round each day's billable time, add it up and work out the invoice with tax.
family: aggregation
use: reference
input: medium
output: json-small
difficulty: Hours come as 7:30 and 7.5h, are floored day by day, and some are not billable, fall after the closing day or take a new rate.
seed: 704
noise: 0
traps:
  mixed_notation:
    ja: 「7:30」と「7.5h」の表記が混在する
    en: Durations are written both as 7:30 and as 7.5h
  non_billable:
    ja: 請求対象外の作業が含まれる
    en: Some work is not billable
  after_closing:
    ja: 締め日より後の稼働が載っている
    en: It lists work after the closing date
  rate_change:
    ja: 期間の途中で単価が変わる
    en: The rate changes during the period

generator:
  banks:
    mail: phrases/mail.yaml
    projects:
      - name: 販売管理システムの改修
        trades: [システム, テクノ]
        clients: &sellers [商事, 物産, 商会, 貿易, 食品, 電機, 化学, 繊維, 包装]
        progress: [設計と実装は計画どおりに進んでおり、残る試験項目も順に消化しています。, 試験で見つかった不具合は修正を終え、利用部門による確認を待っています。]
        work: [受注画面の詳細設計書の作成, 在庫引当処理の実装と単体試験, 請求データ連携の結合試験, 障害の原因調査と修正対応, 移行データの検証と差分の確認, 利用部門の要望の整理と仕様書の改訂, 帳票レイアウトの調整作業, 夜間バッチの性能測定と改善, 操作手順書の改訂と読み合わせ]
      - name: 経理業務の支援
        trades: [サービス, 企画]
        clients: *sellers
        progress: [月次の処理は予定どおりに終わり、差異の原因も担当の方へ引き継ぎました。, たまっていた伝票の整理が進み、残高の照合にかかる時間も短くなってきました。]
        work: [仕入請求書の照合と仕訳入力, 売掛金の入金消込と残高確認, 経費精算書の内容の点検, 固定資産台帳の更新作業, 月次試算表の作成と分析, 支払データの作成と照合, 棚卸差異の調査と報告資料作り, 監査法人へ提出する資料の準備, 経理マニュアルの見直し]
      - name: ウェブサイトの刷新
        trades: [デザイン, 企画]
        clients: *sellers
        progress: [主要なページの制作はおおむね終わり、原稿と写真の最終確認に入っています。, いただいたご意見をデザインに反映し、公開に向けた準備を進めています。]
        work: [製品紹介ページの構成案の作成, トップページのデザイン調整, 問い合わせフォームの実装, 掲載原稿の校正と差し替え, スマートフォンでの表示確認, 広報担当者からの修正依頼の反映, 商品写真の補正と登録作業, アクセス解析と改善案の整理, 旧ページからの記事の移し替え]
      - name: 生産設備の設計支援
        trades: [技研, 精機]
        clients: [工業, 製作所, 電機, 金属, 鉄工]
        progress: [設計審査での指摘は図面に反映し、部品の手配に必要な資料をそろえています。, 試作機の測定結果は良好で、量産用の図面の仕上げに取りかかっています。]
        work: [搬送装置の組立図の作成, 部品表の整備と購入品の選定, 架台の強度計算と検討書の作成, 設計審査の資料作りと出席, 試作機の寸法測定と記録, 指摘事項の図面への反映, 配管経路の干渉の確認作業, 治具の構想図の作成, 取扱説明書に載せる図の作成]
    own_work: [自社の全体会議への出席, 自社の情報セキュリティ研修, 自社の上長との定期面談, 当方の誤りによる手直し, 自社の経費精算などの事務]
  draw:
    layout: "{{ deal(['table', 'csv', 'mail']) }}"
    mixed_notation: "{{ deal([true, true, false]) }}"
    non_billable: "{{ deal([true, true, false]) }}"
    after_closing: "{{ deal([true, false]) }}"
    rate_change: "{{ deal([true, false]) }}"
    project: "{{ pick(projects) }}"
    client: "{{ company(trade=pick(project.clients)) }}"
    contractor: "{{ company(trade=pick(project.trades)) }}"
    staff: "{{ people(2) }}"   # the client's contact, then the worker
    order_no: "PO-{{ digits(6) }}"
    closing_day: "{{ pick([15, 20, 25, 31]) }}"
    closing: "{{ date('2024-05-01', '2026-02-28').with_day(closing_day) }}"
    opening: "{{ closing.add_months(-1).with_day(closing_day) + 1 }}"
    span:
      repeat: "{{ closing - opening + 1 + (integer(5, 8) if after_closing else 0) }}"
      draw: {day: "{{ opening + loop.index0 }}"}
    workdays: "{{ span | map(attribute='day') | rejectattr('is_day_off') | list }}"
    old_rate: "{{ money(3500, 9000, step=100) }}"
    new_rate: "{{ old_rate + integer(200, 800, 100) }}"
    revised: "{{ workdays[integer(4, 11)] }}"
    unbilled: "{{ sample(range(0, 14, 2), integer(2, 4)) if non_billable else [] }}"
    days:
      repeat: "{{ workdays }}"
      draw:
        day: "{{ loop.value }}"
        has_own_work: "{{ loop.index0 in unbilled }}"
        decimal: "{{ mixed_notation and (loop.index0 == 1 or loop.index0 > 1 and chance(0.45)) }}"
        split: "{{ loop.index0 % 2 == 0 or chance(0.3) }}"
        rows:
          repeat: "{{ sample(project.work, 2 if split else 1) }}"
          draw:
            day: "{{ day }}"
            billable: "{{ not (has_own_work and loop.last) }}"
            work: "{{ loop.value if billable else pick(own_work) }}"
            # Decimal hours go in tenths or quarters, so that they are exact.
            step: "{{ pick([6, 15, 30]) if decimal else 5 }}"
            limits: "{{ [360, 540] if not split else [210, 360] if loop.first else [60, 180] }}"
            minutes: "{{ integer(limits[0], limits[1], step) }}"
            shown: "{{ minutes / 60 ~ 'h' if decimal else minutes | time | written('colon') }}"
        billed: "{{ (rows | selectattr('billable') | sum(attribute='minutes')) // 15 * 15 if day <= closing else 0 }}"
        fee: "{{ (new_rate if rate_change and day >= revised else old_rate) * billed // 60 }}"
    rows: "{{ days | map(attribute='rows') | flatten }}"
    subtotal: "{{ days | sum(attribute='fee') }}"
    terms: "{{ '毎月末日締め' if closing_day == 31 else '毎月' ~ closing_day ~ '日締め' }}"
    bill: "{{ closing | written('ym') }}締め分"
    revision:
      choose:
        - "{{ revised | written('md') }}の作業分から、時間単価は{{ new_rate | yen }}（税抜）に改定されています。"
        - "覚書により、{{ revised | written('md') }}以降の作業には時間単価{{ new_rate | yen }}（税抜）を適用します。"
        - "上記の単価は{{ (revised - 1) | written('md') }}の作業分までで、その翌日からは{{ new_rate | yen }}（税抜）です。"
  require:
    - "{{ not after_closing or workdays[-1] > closing }}"
    - "{{ client.stem != contractor.stem }}"
    - "{{ rows | length >= 30 }}"
  document:
    when: "{{ layout }}"
    cases:
      table: |
        {{ say('作業実績報告書', '稼働報告書', '月次稼働表') }}

        {{ client }}　御中
        受託者：{{ contractor }}　作業者：{{ staff[1] | written }}
        件名：{{ project.name }}（注文番号 {{ order_no }}）
        今回の請求：{{ bill }}（{{ terms }}）
        時間単価：{{ old_rate | yen }}{{ '（税抜）' }}

        {{ say('下記のとおり作業を行いましたので、ご報告いたします。', '提出日までの稼働の実績は、次のとおりです。') }}{{ say(project.progress) }}

        {% set grid = namespace(rows=[['作業日', '作業内容', '稼働時間', '区分']]) %}
        {% for row in rows %}
        {% set grid.rows = grid.rows + [[row.day | written('md_slash_weekday'), row.work, row.shown, '請求対象' if row.billable else '対象外']] %}
        {% endfor %}
        {{ grid.rows | table(pick(['pipe', 'markdown'])) }}

        {% if rate_change %}備考：{{ revision | keep }}{% endif %}
        {{ say('稼働時間は、休憩を除いた実働です。', '休憩の時間は、あらかじめ差し引いてあります。') }}{{ say('内容をご確認のうえ、検印をお願いいたします。', 'お気づきの点は、作業者までお知らせください。') }}
      csv: |
        {{ contractor }}　{{ say('工数管理システム出力', '案件別の工数明細') }}
        請求先：{{ client }}
        案件：{{ project.name }}（注文番号 {{ order_no }}）
        進捗：{{ say(project.progress) }}
        契約条件：{{ terms }}、時間単価{{ old_rate | yen }}{{ '（税抜）' }}
        {% if rate_change %}特記事項：{{ revision | keep }}{% endif %}
        {{ bill }}の{{ say('請求書を作るため、入力済みの工数を書き出しました。', '請求額を計算してください。登録されている工数は次のとおりです。') }}

        {% filter keep %}
        {{ [['日付', '担当者', '工数', '請求可否', '作業内容']] | csv }}
        {% for row in rows %}
        {{ [[row.day | written('padded'), staff[1], row.shown, '請求可' if row.billable else '請求不可', row.work]] | csv }}
        {% endfor %}
        {% endfilter %}

        {{ say('工数は休憩を除いた実働で、上長の承認を受けています。', '工数には休憩を含みません。入力の内容は、本人と上長が確認しています。') }}
      mail: |
        件名：稼働実績のご報告（{{ project.name }}）

        {{ client }}
        {{ staff[0].family }}様

        {{ say(mail.outside.openings) }}{{ contractor }}の{{ staff[1].family }}です。
        {{ bill }}のご請求に先立ち、{{ say('これまでの稼働の実績をお送りします。', '日ごとの作業と時間をご報告します。') }}{{ say('時間は休憩を除いた実働です。', '休憩の時間は差し引いてあります。') }}
        ご契約（注文番号 {{ order_no }}）の条件は、{{ terms }}、時間単価{{ old_rate | yen }}{{ '（税抜）' }}です。
        {% if rate_change %}なお、{{ revision | keep }}{% endif %}

        {% for each in days %}
        ■{{ each.day | written('md_weekday') }}
        {% for row in each.rows %}
        　・{{ row.work ~ '　' ~ row.shown ~ ('' if row.billable else pick(['（請求対象外）', '（無償対応）' if '手直し' in row.work else '（ご請求には含めません）'])) }}
        {% endfor %}
        {% endfor %}

        {{ say(project.progress) }}
        {{ say('内容に相違がございましたら、お知らせください。', 'ご確認いただけましたら、請求書を発行いたします。') }}
        {{ say(mail.outside.closings) }}

        {{ contractor }}　{{ staff[1] | written }}
        TEL {{ phone() }}
  answer:
    billable_minutes: "{{ days | sum(attribute='billed') }}"
    subtotal: "{{ subtotal }}"
    tax: "{{ tax(subtotal, 10) }}"
    total: "{{ subtotal + tax(subtotal, 10) }}"
  tags:
    layout: "{{ layout }}"
    mixed_notation: "{{ mixed_notation }}"
    non_billable: "{{ non_billable }}"
    after_closing: "{{ after_closing }}"
    rate_change: "{{ rate_change }}"

prompt:
  system: |
    稼働表を読み、指定された締め分の請求額を計算してください。
    - 請求するのは、前月の締め日の翌日から当月の締め日まで（締め日を含む）の作業です。対象外、請求不可、無償など、請求しないと書かれた作業は除きます。
    - 「7:30」は7時間30分、「7.5h」は7.5時間（7時間30分）です。
    - 請求する作業の時間を日ごとに合計してから、1日ずつ15分単位に切り捨てます。
    - 各日の金額は、切り捨てた時間×その日に適用される時間単価（税抜）です。
    - 消費税は税抜の合計の10%で、1円未満を最後に1回だけ切り捨てます。
    次の形のJSONだけを出力してください。billable_minutesは切り捨て後の時間の合計（分）、subtotalは税抜の合計、taxは消費税、totalは税込の合計（いずれも円）です。
    {"billable_minutes": 整数, "subtotal": 整数, "tax": 整数, "total": 整数}
  user: "{{ document }}"

schema:
  type: object
  required: [billable_minutes, subtotal, tax, total]
  additionalProperties: false
  properties:
    billable_minutes: {type: integer}
    subtotal: {type: integer}
    tax: {type: integer}
    total: {type: integer}

scoring: json
audit:
  derived: [billable_minutes, subtotal, tax, total]
