# yaml-language-server: $schema=../schemas/task.schema.json
id: room-booking-overlap-ja
title: 会議室予約の重複検出
title_en: Finding double-booked meeting rooms
about:
  ja: 1週間分の会議室予約から、同じ部屋で時間が重なっている予約の組をすべて見つけます。
  en: Finds every pair of bookings in a week that want the same meeting room at the same time.
family: matching
use: reference
input: medium
output: json-medium
difficulty: >-
  Some two dozen bookings must be compared in pairs, with times written as ranges or as lengths,
  while touching slots, cancelled rows and other rooms only look like clashes.
seed: 1404
noise: 0
traps:
  back_to_back:
    ja: 前の予約の終了と同時に始まる、重複ではない予約がある
    en: A booking starts just as the last one ends, which is no overlap
  cancelled_overlap:
    ja: 時間は重なるが、片方が取り消されている予約がある
    en: Two bookings overlap, but one is cancelled
  other_room:
    ja: 日時がまったく同じで、部屋だけが違う予約がある
    en: Two bookings have the same date and time, in different rooms
  mixed_times:
    ja: 「午後1時半から90分」と「13:30-15:00」のような書き方が混在している
    en: Times are written both as a start with a duration and as a range

generator:
  python: room_booking_overlap  # draws bookings, and finds clashes and the first three traps
  banks:
    mail: phrases/mail.yaml
    room_sets: [[第1会議室, 第2会議室, 第3会議室], [会議室A, 会議室B, 応接室], [大会議室, 中会議室, 小会議室], [3階会議室, 5階会議室, 6階会議室]]
    purposes: [定例会議, 部内打合せ, 来客対応, 採用面接, 予算の検討, 進捗確認, 勉強会, 個人面談, 取引先とのWeb会議, 業務の引継ぎ, 企画レビュー, 業者との打合せ, 新人研修, 監査の準備, 月次報告, 提案のリハーサル, 契約内容の確認, 改善活動]
    notes:
      - 使用後は机と椅子を元の配置に戻してください。
      - プロジェクターの貸出は総務の窓口で受け付けています。
      - 退室の際は、照明と空調の電源を切ってください。
      - ホワイトボードは消してから退室をお願いします。
      - 来客がある場合は、前もって受付にお知らせください。

  draw:
    layout: "{{ deal(['ledger', 'by_day', 'requests']) }}"
    mixed: "{{ deal([true, true, true, false]) }}"
    some_day: "{{ date('2024-04-08', '2026-03-27') }}"
    monday: "{{ some_day - some_day.weekday_index }}"
    days: "{{ sample([monday, monday + 1, monday + 2, monday + 3, monday + 4], 4) | sort }}"
    rooms: "{{ pick(room_sets) }}"
    prefix: "{{ pick(['R', 'Y', 'MR']) }}"
    office: "{{ company() }}"
    staff: "{{ people(bookings | length + 1) }}"
    rows:
      repeat: "{{ bookings }}"
      draw:
        slot: "{{ loop.value }}"
        id: "{{ prefix }}{{ slot.number }}"
        day: "{{ days[slot.day] }}"
        room: "{{ rooms[slot.room] }}"
        who: "{{ department() }} {{ staff[loop.index].family }}"
        purpose: "{{ pick(purposes) }}"
        style: "{{ pick(['range', 'range', 'words', 'length', 'length']) if mixed else 'range' }}"
        minutes: "{{ slot.end - slot.start }}"
        hours:
          when: "{{ style }}"
          cases:
            range: "{{ slot.start | written('colon') }}-{{ slot.end | written('colon') }}"
            words: "{{ slot.start | written('kanji') }}〜{{ slot.end | written('kanji') }}"
            length: "{{ slot.start | written('ampm') }}から{{ {60: '1時間', 90: pick(['90分', '1時間半']), 120: '2時間'}.get(minutes, minutes ~ '分') }}"
        cells: "{{ [id, day | written('md_slash_weekday'), room, hours, who, purpose, '取消' if slot.cancelled else '受付済'] }}"
    pairs:
      repeat: "{{ clashes }}"
      draw: {first: "{{ prefix }}{{ loop.value[0] }}", second: "{{ prefix }}{{ loop.value[1] }}"}

  require:
    - "{{ days | selectattr('is_day_off') | list == [] }}"
    - "{{ not mixed or rows | map(attribute='style') | unique | list | length == 3 }}"

  document:
    when: "{{ layout }}"
    cases:
      ledger: |
        会議室予約台帳（{{ monday | written('kanji') }}の週・受付順）
        {{ office }} 総務部　管理担当：{{ staff[0] | written }}

        {{ ([['予約番号', '利用日', '部屋', '時間', '予約者', '用件', '状態']] + rows | map(attribute='cells') | list) | table('pipe') }}

        {{ say(notes) }}
      by_day: |
        {{ office }}　会議室の利用予定（{{ monday | written('wareki') }}の週）

        {{ say('各部署から届いた申込みを、日ごとに受付順でまとめました。', '今週分の申込みを利用日ごとに掲示します。並びは受付順です。') }}
        {% for day in days if rows | selectattr('day', 'eq', day) | list %}

        {{ '■' ~ day | written('md_weekday') }}
        {% for row in rows if row.day == day %}
        {{ '[' ~ row.id ~ '] ' ~ row.hours ~ '　' ~ row.room ~ '　' ~ row.purpose ~ '（予約者：' ~ row.who ~ '）' ~ (pick(['　→キャンセル', '　※取消済み']) if row.slot.cancelled else '') }}
        {% endfor %}
        {% endfor %}

        {% for note in sample(notes, 2) %}
        {{ note | free }}
        {% endfor %}
        お問い合わせ：総務部 {{ staff[0].family }}
      requests: |
        件名：会議室の申込み状況（{{ monday | written('kanji') }}の週）

        {{ say(mail.inside.openings) }}総務の{{ staff[0].family }}です。
        {{ say('メールと電話で受けた申込みを、届いた順に書き出しました。', '来週分として受け付けた会議室の申込みを共有します。') }}

        {% for row in rows %}
        {{ row.id ~ '　' ~ row.who ~ 'さん：' ~ row.day | written('md_weekday') ~ row.hours ~ '、' ~ row.room ~ '。' ~ row.purpose ~ pick(['のため。', 'で使用。', 'の予定。']) }}
        {% endfor %}

        {% for row in rows if row.slot.cancelled %}
        {{ row.id ~ pick(['は、その後ご本人から取消の連絡がありました。', 'は予定がなくなったため、キャンセルになりました。', 'の予約は取り消しました。']) }}
        {% endfor %}
        {{ say(notes) }}
        {{ say(mail.inside.closings) }}

  answer:
    conflicts: "{{ pairs }}"
  tags:
    layout: "{{ layout }}"
    back_to_back: "{{ back_to_back }}"
    cancelled_overlap: "{{ cancelled_overlap }}"
    other_room: "{{ other_room }}"
    mixed_times: "{{ mixed }}"

prompt:
  system: |
    あなたは総務の担当者です。会議室の予約一覧から、重複している予約の組をすべて見つけてください。

    - 重複とは、同じ日・同じ部屋で、利用時間が1分でも重なることです。
    - 終了時刻は利用時間に含みません。前の予約の終了と同時に始まる予約は重複ではありません。
    - 取り消された（キャンセルされた）予約は対象外です。
    - 3件以上が関わるときも、実際に重なる2件ずつの組をすべて挙げます。

    次の形のJSONだけを出力してください。
    {"conflicts": [{"first": "予約番号", "second": "予約番号"}]}
    予約番号は英字を含めて記載どおりに書き（かっこは除く）、番号の小さいほうをfirstにします。firstの小さい順、同じならsecondの小さい順に並べます。重複がなければconflictsは[]です。
  user: "{{ document }}"

schema:
  type: object
  required: [conflicts]
  additionalProperties: false
  properties:
    conflicts:
      type: array
      items:
        type: object
        required: [first, second]
        additionalProperties: false
        properties:
          first: {type: string, pattern: "^[A-Z]+[0-9]{3}$"}
          second: {type: string, pattern: "^[A-Z]+[0-9]{3}$"}

scoring: json
