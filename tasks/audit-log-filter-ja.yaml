# yaml-language-server: $schema=../schemas/task.schema.json
id: audit-log-filter-ja
title: 監査ログの条件抽出
title_en: Filtering an audit log
about:
  ja: ファイルサーバーの三日分の監査ログから、利用者・時間帯・操作の内容という三つの条件をすべて満たす行を探し、ログIDを挙げます。
  en: Search three days of a file server's audit log for the lines that meet three conditions (who, when and what), and list their ids.
family: long
use: reference
input: long
output: json-medium
difficulty: >-
  Over 200 lines must be checked one by one. Many miss a single condition, by one second, one day
  or one letter of an account name, and a quarter of the searches have no hit.
seed: 6606
noise: 0
traps:
  near_miss:
    ja: 三つの条件のうち、一つだけを満たさない行がある
    en: Some lines miss just one of the three conditions
  boundary_time:
    ja: 時間帯のちょうど始まり、またはちょうど終わりの時刻の行がある
    en: A line falls exactly on the start or the end of the time window
  across_midnight:
    ja: 時間帯が日付をまたぐ
    en: The time window crosses midnight
  similar_user:
    ja: 同じ部署に、姓が同じでアカウント名が一字違いの利用者がいる
    en: A user in the same department has the same surname and an account name one letter apart
  no_hit:
    ja: 条件に合う行が一つもない
    en: No line matches

generator:
  python: audit_log_filter                # draws the users, the log and the search
  options:
    files:                                # by folder
      全社共有: [当番表.xlsx, 来客予定.xlsx, 内線番号表.xlsx, 年間行事予定.xlsx, 改善提案一覧.xlsx, 備品貸出簿.xlsx, 会社案内.pptx, 社内報原稿.docx, 座席表.xlsx]
      経理部: [月次試算表.xlsx, 売掛金年齢表.xlsx, 支払予定一覧.xlsx, 固定資産台帳.xlsx, 資金繰り表.xlsx, 決算日程.docx, 仕訳データ.csv, 消費税集計表.xlsx, 監査対応メモ.docx, 予算実績対比.xlsx]
      人事部: [社員名簿.xlsx, 給与改定案.xlsx, 人事評価集計.xlsx, 採用面接記録.docx, 勤怠データ.csv, 研修計画.pptx, 異動内示案.docx, 健診受診状況.xlsx, 賞与算定表.xlsx, 労使協定.pdf]
      営業部: [顧客一覧.xlsx, 見積書控え.pdf, 商談進捗表.xlsx, 提案書ひな形.pptx, 特価申請書.docx, 売上速報.csv, 代理店別実績.xlsx, 訪問計画.xlsx, 競合比較.pptx, 価格表.pdf]
      総務部: [備品台帳.xlsx, 賃貸借契約書.pdf, 社用車管理簿.xlsx, 株主名簿.xlsx, 取締役会議事録.docx, 入館証発行簿.xlsx, 保険証券一覧.xlsx, 慶弔記録.xlsx, 消防計画.docx, 押印申請簿.xlsx]
      購買部: [仕入先台帳.xlsx, 発注残一覧.csv, 単価改定通知.pdf, 相見積比較表.xlsx, 基本契約書.docx, 納期回答一覧.xlsx, 検収実績.csv, 仕入先評価.xlsx, 原価低減計画.pptx, 在庫推移.xlsx]
      技術部: [製品仕様書.docx, 組立図.pdf, 部品表.xlsx, 耐久試験結果.xlsx, 設計審査記録.docx, 特許出願案.docx, 不具合一覧.xlsx, 開発日程.xlsx, 測定データ.csv, 試作報告.pptx]
      法務部: [契約審査台帳.xlsx, 秘密保持契約.docx, 係争案件一覧.xlsx, 商標管理表.xlsx, 弁護士意見書.pdf, 規程改定案.docx, 法改正メモ.docx, 許認可一覧.xlsx, 委任状様式.docx, 法務研修.pptx]
    outgoing:                             # the only files that are shared with outsiders
      全社共有: [会社案内.pptx, 営業日カレンダー.pdf, 本社案内図.pdf]
      経理部: [請求書送付状.docx, 残高確認依頼書.docx, 振込先のご案内.pdf]
      人事部: [求人票.docx, 会社説明会資料.pptx, 研修依頼書.docx]
      営業部: [製品カタログ.pdf, 価格表.pdf, 展示会案内.pdf]
      総務部: [入館手続のご案内.pdf, 修繕依頼書.docx, 休業日のお知らせ.docx]
      購買部: [見積依頼書.xlsx, 納品要領.pdf, 取引先調査票.xlsx]
      技術部: [取扱説明書.pdf, 外形図.pdf, 試験依頼書.docx]
      法務部: [契約書ひな形.docx, 委任状様式.docx, 取引約款.pdf]
  draw:
    layout: "{{ deal(['csv', 'key_value', 'daily_report']) }}"
    firm: "{{ company(trade=pick(['工業', '製作所', '電機', '電子', '精機', '技研']), form='株式会社') }}"
    server: "FS{{ digits(2) }}"
    night_note: 夜間の記録には、海外拠点とのやり取りや、出張先からの接続が含まれます。
    # Three days within one working week, and the small hours of the fourth.
    some_day: "{{ date('2024-04-01', '2026-03-25') }}"
    first_day: "{{ some_day - some_day.weekday_index + integer(0, 1) }}"
    days: "{{ [first_day, first_day + 1, first_day + 2, first_day + 3] }}"
    # The search names the user in the form that the log lines do not use.
    who: "{{ search.user.account if layout == 'daily_report' else search.user.name | written('space') }}"
    day: "{{ days[start.days] }}"
    from_time: "{{ start.clock[:5] }}"
    to_time: "{{ end.clock[:5] }}"
    what:
      when: "{{ search.field }}"
      cases:
        action: "操作が「{{ search.value }}」である（結果は問わない）"
        folder: "対象が「{{ search.value }}」フォルダのファイルである（操作と結果は問わない）"
        result: "結果が「{{ search.value }}」である（「失敗」は含めない。操作は問わない）"
  protect: [アカウント]
  require:
    - "{{ not days | selectattr('is_day_off') | list }}"

  document:
    when: "{{ layout }}"
    cases:
      csv: |
        {{ firm }}　情報システム部
        ファイルサーバー（{{ server }}）の監査ログを{{ say('書き出しました', 'CSVで出力したものです') }}。利用者の氏名は、次の対応表でお確かめください。
        {{ night_note | free }}

        アカウント,氏名,所属
        {% for user in users %}
        {{ [[user.account, user.name | written('space'), user.department]] | csv }}
        {% endfor %}

        {% filter keep %}
        ログID,日時,アカウント,端末,操作,フォルダ,ファイル,結果
        {% for line in lines %}{% set e = line.event %}
        {{ [line.id, '"' ~ days[line.days] ~ ' ' ~ line.clock ~ '"', e.user.account, e.user.terminal, e.action, e.folder, e.file, e.result] | join(',') }}
        {% endfor %}
        {% endfilter %}
        出力した記録は、以上の{{ lines | length }}件です。
      key_value: |
        文書管理サーバー {{ server }} の監査証跡（{{ firm.base }}）
        調査のため、{{ say('保管用の領域から取り出した', 'サーバーに残っていた') }}記録をそのまま貼り付けます。アカウントの一覧は末尾にあります。
        {{ night_note | free }}

        {% for line in lines %}{% set e = line.event %}
        {{ days[line.days] ~ 'T' ~ line.clock ~ ' id=' ~ line.id ~ ' user=' ~ e.user.account ~ ' op=' ~ e.action ~ (' path=/' ~ e.folder ~ '/' ~ e.file if e.file else ' host=' ~ e.user.terminal) ~ ' result=' ~ e.result }}
        {% endfor %}

        アカウントの一覧
        {% for user in users %}
        {{ user.account ~ ' = ' ~ user.name | written('space') ~ '（' ~ user.department ~ '）' }}
        {% endfor %}
      daily_report: |
        共有フォルダ操作記録（日別）
        {{ firm }}　内部監査室 提出用
        この帳票は、{{ say('サーバーの記録を日ごとにまとめたものです', '操作の記録を日付で区切って印刷したものです') }}。日付は見出しにだけ表示しています。
        {{ night_note | free }}

        | 氏名 | 所属 | アカウント |
        {% for user in users %}
        {{ [[user.name | written('space'), user.department, user.account]] | table('pipe') }}
        {% endfor %}
        {% for offset, own in lines | groupby('days') %}

        ■ {{ days[offset] | written('with_weekday') }}　{{ own | length }}件
        | ログID | 時刻 | 利用者 | 操作 | フォルダ／ファイル | 結果 |
        {% for line in own %}{% set e = line.event %}
        {{ '| ' ~ [line.id, line.clock, e.user.name.family ~ ' ' ~ e.user.name.given, e.action, e.folder ~ '／' ~ e.file if e.file else '（端末 ' ~ e.user.terminal ~ '）', e.result] | join(' | ') ~ ' |' }}
        {% endfor %}
        {% endfor %}

  answer:
    log_ids: "{{ log_ids }}"
  tags:
    layout: "{{ layout }}"
    near_miss: "{{ has_near_miss }}"
    boundary_time: "{{ has_edge }}"
    across_midnight: "{{ overnight }}"
    similar_user: "{{ has_twin }}"
    no_hit: "{{ not log_ids }}"

prompt:
  system: |
    あなたは内部監査の担当者です。監査ログから、指定された三つの条件をすべて満たす行を探してください。

    規則
    - 時間帯は、始まりの時刻ちょうどを含み、終わりの時刻ちょうどを含みません。秒まで見て判断します。
    - 時間帯は、指定された日の一回だけです。「翌日」とあれば、日付をまたいで続きます。ほかの日の同じ時刻は含みません。
    - 氏名とアカウントの対応は、ログに付いている一覧で確かめます。姓が同じでも、アカウントが違えば別の利用者です。
    - 「フォルダ」は、ファイルの置き場所です。利用者の所属とは限りません。ログインとログアウトには、対象のファイルがありません。

    次の形のJSONオブジェクトだけを出力してください。
    {"log_ids": [整数, ...]}
    ログID（id）を小さい順に並べます。該当する行がなければ {"log_ids": []} とします。
  user: |
    条件
    1. 利用者が「{{ who }}」である
    2. 日時が{{ day | written('kanji') }}の{{ from_time }}から{{ '翌日の' if overnight else '同日の' }}{{ to_time }}までの時間帯にある
    3. {{ what }}

    {{ document }}

schema:
  type: object
  required: [log_ids]
  additionalProperties: false
  properties:
    log_ids: {type: array, items: {type: integer}}

scoring: json
