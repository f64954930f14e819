# yaml-language-server: $schema=../schemas/task.schema.json
id: contract-renewal-due-ja
title: 更新通知期限が近い契約の抽出
title_en: Finding contracts whose notice deadline is near
about:
  ja: 契約台帳から、自動更新を止める通知の期限が30日以内に来る契約を拾い出し、期限の順に並べます。
  en: From a contract ledger, list the auto-renewing contracts whose notice deadline falls within 30 days.
family: judgement
use: reference
input: medium
output: json-medium
difficulty: >-
  Every row needs a date subtraction, some across a leap day or onto the edge of the window. A near
  end date, a contract without auto-renewal and a cancelled one all look due.
seed: 8401
noise: 0
traps:
  deadline_passed:
    ja: 満了日は30日以内だが、通知期限はすでに過ぎている契約がある
    en: A contract ends within 30 days, but its notice deadline has passed
  window_edges:
    ja: 通知期限が基準日当日、30日後、およびその1日外側の契約がある
    en: Deadlines fall on the first and last days of the window, and one day outside it
  leap_day:
    ja: 通知期限の計算がうるう日（2月29日）をまたぐ
    en: Counting back to a deadline crosses 29 February
  excluded_rows:
    ja: 期限は範囲内だが、自動更新でない契約や解約済みの契約がある
    en: A deadline is in the window, but the contract does not renew itself or is already cancelled

generator:
  banks:
    mail: phrases/mail.yaml
    bank:
      # What is bought, and the trades that sell it.
      subjects: {
        複合機保守: [商会, 電機], 事務所清掃: [サービス, 興産], 機械警備: [サービス, システム],
        勤怠システム利用: [システム, テクノ], 会計ソフト保守: [システム, テクノ], 倉庫賃貸借: [倉庫, 不動産],
        月極駐車場: [不動産, 興産], 給茶機レンタル: [商事, フーズ], 産業廃棄物収集: [興産, 産業],
        空調設備点検: [設備, 工業], 回線利用: [通信], サーバー保守: [システム, 電子],
        給与計算委託: [サービス, システム], 文書保管: [倉庫, 物流], 配送業務委託: [運輸, 物流],
        広告掲載: [企画, 通信], 観葉植物レンタル: [サービス, 商会], 制服クリーニング: [サービス, 商会],
        電話代行: [サービス, 通信], 消防設備点検: [設備, 電機], 翻訳業務委託: [企画, サービス],
        安否確認サービス: [通信, システム], 社宅管理委託: [不動産], ウェブサイト運用: [デザイン, 企画],
        昇降機保守: [設備, 電機], 研修動画配信: [企画, テクノ], 名刺管理サービス: [システム, テクノ],
        害虫防除: [サービス, 化学]}
      legend: 通知期限は満了日から数えます。自動更新でない契約では、再契約するかどうかを伝える期限です。
      renews: [自動更新, 自動更新あり, 申出がなければ1年延長, 同条件で自動継続]
      ends: [自動更新なし, 満了で終了, 更新は双方の書面合意による, 都度再契約]
      cancelled: [解約通知済み, 更新しない旨を通知済み, 満了での解約に合意済み, 先方から解約通知を受領済み]
      undecided: [解約を検討中, 解約通知は未送付, 解約の申入れは撤回し継続, 他社と比較中]
      remarks: [原本は総務で保管, 電子契約, 年払い, 月払い, 昨年単価を改定, 覚書あり, 先方の担当者が交代, 口座振替, 特記なし, 特記なし]
  draw:
    layout: "{{ deal(['table', 'csv', 'mail']) }}"
    leap: "{{ deal([true, false, false]) }}"
    edges: "{{ deal([true, true, false]) }}"
    passed: "{{ deal([true, true, false]) }}"
    excluded: "{{ deal([true, true, false]) }}"
    # The nearest leap day is in February 2024, so those ledgers are dated just before it.
    base: "{{ date('2024-01-09', '2024-01-29', weekday=true) if leap else date(weekday=true) }}"
    planned: >-
      {{ ['due'] * deal([0, 1, 2, 2, 3, 3]) + (['over_leap_day'] if leap else [])
         + (['day_before', 'first_day', 'last_day', 'day_after'] if edges else [])
         + (['passed'] * integer(1, 3) if passed else [])
         + (['manual', 'cancelled'] + sample(['manual', 'cancelled'], integer(0, 1)) if excluded else []) }}
    count: "{{ integer(20, 26) }}"
    firms: "{{ companies(count) }}"
    subjects: "{{ sample(bank.subjects, count) }}"
    prefix: "{{ pick(['K-', 'CT', 'C-']) }}"
    numbers: "{{ sample(range(101, 990), count) | sort }}"
    style: "{{ pick(['kanji', 'padded', 'slash', 'wareki']) }}"
    contracts:
      repeat: "{{ shuffle(planned + ['later'] * (count - planned | length)) }}"
      draw:
        kind: "{{ loop.value }}"
        id: "{{ prefix }}{{ numbers[loop.index0] }}"
        notice: "{{ pick([60, 90, 120] if kind == 'over_leap_day' else [14, 30, 30, 45, 60, 60, 90, 90, 120, 180]) }}"
        days_left:
          when: "{{ kind }}"
          cases:
            day_before: -1
            first_day: 0
            last_day: 30
            day_after: 31
            passed: "{{ integer(3, [28, notice - 2] | min) - notice }}"
            later: "{{ integer(33, 360 - notice) }}"
          otherwise: "{{ integer(1, 29) }}"
        deadline: "{{ base + days_left }}"
        end: "{{ deadline + notice }}"
        renews: "{{ kind != 'manual' and (kind != 'later' or chance(0.8)) }}"
        cancelled: "{{ kind == 'cancelled' or (kind == 'later' and renews and chance(0.1)) }}"
        is_due: "{{ renews and not cancelled and 0 <= days_left <= 30 }}"
        firm: "{{ firms[loop.index0].replace(trade=pick(bank.subjects[subjects[loop.index0]])) }}"
        cells:
          - "{{ id }}"
          - "{{ firm | written }}"
          - "{{ subjects[loop.index0] }}"
          - "{{ end | written(style) }}"
          - "{{ pick(bank.renews if renews else bank.ends) }}"
          - "{{ notice }}日前"
          - "{{ pick(bank.cancelled if cancelled else bank.undecided if renews and chance(0.25) else bank.remarks) }}"
    rows: "{{ [['契約番号', '契約先', '内容', '満了日', '更新', '通知期限', '備考']] + contracts | map(attribute='cells') | list }}"
    due:
      repeat: "{{ contracts | selectattr('is_due') | sort(attribute='deadline,id') }}"
      draw:
        contract_id: "{{ loop.value.id }}"
        deadline: "{{ loop.value.deadline }}"
    clerk: "{{ person() }}"
    updated: "{{ date(base - 20, base - 1, weekday=true) | written(style) }}"
  document:
    when: "{{ layout }}"
    cases:
      table: |
        {{ say('契約管理台帳', '継続契約一覧表', '取引契約 期限管理表') }}
        {{ '基準日' }}：{{ base | written(style) }}　作成：総務部 {{ clerk.family }}
        {{ bank.legend }}

        {{ rows | table(pick(['pipe', 'markdown'])) }}

        前回の点検日：{{ updated }}
        {{ say('契約書の原本を持ち出すときは、貸出簿に記入してください。', '記載に誤りがあれば、総務部までお知らせください。', '新しく結んだ契約は、速やかに台帳へ登録してください。') }}
      csv: |
        契約管理システム　{{ say('契約一覧の出力結果', '期限点検用データ', '有効契約の抽出結果') }}
        マスタ更新日：{{ updated }}
        出力者：{{ clerk | written }}　件数：{{ count }}件
        {{ bank.legend }}

        {{ rows | csv }}

        {{ '基準日' }}：{{ base | written(style) }}
        {{ say('このデータは社外へ持ち出さないでください。', '契約金額は権限のある方にのみ表示されます。', '詳しい条件は各契約の画面で確認できます。') }}
      mail: |
        件名：{{ say('契約更新の月次点検', '継続契約の棚卸しについて', '更新時期の確認のお願い') }}

        {{ say(mail.inside.openings) }}総務部の{{ clerk.family }}です。
        {{ say('各部から集めた契約の状況をお送りします。', '現在有効な契約を書き出しました。') }}{{ '基準日は' }}{{ base | written(style) }}です。
        {{ bank.legend }}

        {% for id, firm, subject, end, renewal, notice, remark in rows[1:] %}
        ・{{ id }}　{{ firm }}との{{ subject }}契約
        　{{ end }}{{ '満了' }}（{{ renewal }}）。{{ '通知は満了日の' }}{{ notice }}まで。{% if remark != '特記なし' %}{{ remark }}。{% endif %}

        {% endfor %}
        {{ say(mail.inside.closings) }}
  answer:
    due: "{{ due }}"
  tags:
    layout: "{{ layout }}"
    deadline_passed: "{{ contracts | selectattr('days_left', 'lt', 0) | selectattr('end', 'le', base + 30) | list | length > 0 }}"
    window_edges: "{{ edges }}"
    leap_day: "{{ contracts | selectattr('deadline', 'le', '2024-02-29') | selectattr('end', 'gt', '2024-02-29') | list | length > 0 }}"
    excluded_rows: "{{ excluded }}"

prompt:
  system: |
    あなたは総務部の契約管理担当です。契約の一覧から、更新を止める通知の期限が近い契約を抜き出してください。

    ・通知期限は、満了日から所定の日数を暦日で引いた日です（例：満了日が6月20日で「10日前」なら6月10日）。土日祝日でもずらしません。うるう年に注意してください。
    ・対象は、自動で更新される契約のうち、通知期限が基準日当日から基準日の30日後まで（両端を含む）のものです。
    ・自動更新でない契約と、解約（更新しないこと）をどちらかが通知済み、または合意済みの契約は除きます。解約を検討中のもの、通知が未送付のもの、申入れを撤回したものは除きません。
    ・通知期限の早い順に並べ、同じ日なら契約番号の小さい順にします。

    次の形のJSONだけを出力してください。該当がなければ due は [] とします。
    {"due": [{"contract_id": "契約番号（記載のとおり）", "deadline": "通知期限（西暦のYYYY-MM-DD）"}]}
  user: "{{ document }}"

schema:
  type: object
  additionalProperties: false
  required: [due]
  properties:
    due:
      type: array
      items:
        type: object
        additionalProperties: false
        required: [contract_id, deadline]
        properties:
          contract_id: {type: string}
          deadline: {type: string, format: date}
scoring: json
audit:
  derived: [due.deadline]
