# yaml-language-server: $schema=../schemas/task.schema.json
id: overtime-calc-ja
title: 残業時間と割増賃金の計算
title_en: Overtime and premium pay
about:
  ja: 1か月の勤務記録から、時間外・深夜・法定休日の労働時間と、割増賃金を計算します。
  en: From a month's time records, work out overtime, night and statutory-holiday minutes, and the premium pay.
family: aggregation
use: reference
input: medium
output: json-small
difficulty: Daily and weekly limits, night breaks, Saturday against Sunday and the 60-hour line all apply to the minute, over a whole month.
seed: 702
noise: 0
traps:
  within_legal:
    ja: 所定の7時間30分を超えても、8時間以内の日がある
    en: A day runs past the set seven and a half hours, but not past eight
  weekend_work:
    ja: 土曜日と、法定休日の日曜日の両方に出勤している
    en: There is work on both a Saturday and a Sunday, the statutory day off
  night_break:
    ja: 深夜の時間帯に休憩がある
    en: A break falls in the night hours
  over_sixty:
    ja: 時間外労働が月60時間を超える
    en: Overtime passes 60 hours in the month

generator:
  python: overtime_calc   # draws month, hours, rate, rows, traps and the answer
  banks:
    mail: phrases/mail.yaml
    work:
      weekday: [資料の作成, 定例会議と議事録作り, 問い合わせへの対応, データの入力と点検, 報告書の取りまとめ, 関係部署との調整, 手順書の見直し, 後輩への引き継ぎ]
      late: [障害への緊急対応, 締め切り前の資料作り, システム切替の立会い, 監査資料の準備]
      weekend: [棚卸の応援, 事務所の移設作業, 展示会の応援, 設備点検の立会い]
    days_off: {leave: 年次有給休暇, closed: 休日}
  draw:
    layout: "{{ deal(['table', 'csv', 'mail']) }}"
    firm: "{{ company() }}"
    section: "{{ department() }}"
    staff: "{{ people(2) }}"   # the employee, then the manager
    past_midnight: "{{ pick(['colon', 'next_day']) }}"   # 25:10 or 翌1:10
    schedule: "{{ hours[0] | written('colon') }}〜{{ hours[1] | written('colon') }}（休憩1時間、実働{{ '7時間30分' if traps.within_legal else '8時間' }}）"
    lines:
      repeat: "{{ rows }}"
      draw:
        day: "{{ loop.value.day }}"
        worked: "{{ loop.value.worked }}"
        start: "{{ loop.value.start | written('colon') if worked else none }}"
        end: "{{ loop.value.end | written(past_midnight) if worked else none }}"
        breaks: "{% for rest in (loop.value.breaks if worked else []) %}{{ rest | map('written', past_midnight) | join('〜') }}{{ '' if loop.last else '、' }}{% endfor %}"
        note: >-
          {{ days_off[loop.value.off] if not worked
             else pick(work.weekend if day.is_weekend else work.late if loop.value.end > '22:00' else work.weekday) }}
  document:
    when: "{{ layout }}"
    cases:
      table: |
        {{ say('出勤簿', '勤務実績表', '月間勤務表') }}　{{ month | written(['ym', 'ym_wareki']) }}分
        {{ firm }}　{{ section.full }}
        氏名：{{ staff[0] | written }}　承認者：{{ staff[1] | written }}
        所定労働時間：{{ schedule | keep }}
        {{ '割増賃金の基礎となる時間単価' }}：{{ rate | yen }}

        {% set grid = namespace(rows=[['日付', '始業', '終業', '休憩', '備考']]) %}
        {% for line in lines %}
        {% set grid.rows = grid.rows + [[line.day | written('md_slash_weekday'), line.start, line.end, line.breaks, line.note]] %}
        {% endfor %}
        {{ grid.rows | table(pick(['pipe', 'markdown'])) }}

        {{ say('上記の内容は、本人と承認者が確認しました。', '始業と終業の時刻は、入退室の記録と照合してあります。') }}
      csv: |
        {{ firm }}　{{ say('勤怠管理システム出力', '日別の勤怠データ') }}
        {{ say('給与計算に使うため、承認済みの打刻を書き出しました。', '月次の締め処理が済んだ勤怠データです。') }}
        対象者：{{ staff[0] }}（{{ section }}）
        対象月：{{ month | written('ym') }}
        勤務形態：固定時間制　{{ schedule | keep }}

        {% filter keep %}
        {{ [['年月日', '曜日', '勤務区分', '出勤時刻', '退勤時刻', '休憩時間帯', '業務内容']] | csv }}
        {% for line in lines %}
        {{ [[line.day | written('padded'), line.day.weekday, line.note if not line.worked else '休日出勤' if line.day.is_weekend else '通常勤務', line.start, line.end, line.breaks, line.note if line.worked else none]] | csv }}
        {% endfor %}
        {% endfilter %}

        {{ '1時間あたりの基礎賃金' }}：{{ rate | yen }}
        {{ say('打刻の漏れは、本人の申請により補ってあります。', 'このデータについてのお問い合わせは、労務の担当者までお願いします。') }}
      mail: |
        件名：{{ month | written('ym') }}の勤務報告（{{ staff[0] }}）

        給与ご担当者様

        {{ say(mail.inside.openings) }}{{ section }}の{{ staff[0].family }}です。
        {{ say('勤怠システムに入力できなかったため、勤務の実績をメールでお送りします。', '常駐先での勤務の実績をご報告します。') }}上長の{{ staff[1].family }}さんには{{ say('確認していただきました。', '承認をいただいています。') }}
        労働条件通知書のとおり、所定の勤務は{{ schedule | keep }}、{{ '割増賃金の基礎となる時間単価' }}は{{ rate | yen }}です。

        {% for line in lines %}
        {% if line.day.weekday == '日' and not loop.first %}

        {% endif %}
        {% if line.worked %}
        {{ line.day | written('md_weekday') ~ line.start ~ 'から' ~ line.end ~ 'まで勤務（休憩 ' ~ line.breaks ~ '）' ~ line.note }}
        {% else %}
        {{ line.day | written('md_weekday') ~ line.note }}
        {% endif %}
        {% endfor %}

        {{ say(mail.inside.closings) }}
  tags:
    layout: "{{ layout }}"
    within_legal: "{{ traps.within_legal }}"
    weekend_work: "{{ traps.weekend_work }}"
    night_break: "{{ traps.night_break }}"
    over_sixty: "{{ traps.over_sixty }}"

prompt:
  system: |
    1か月の勤務記録を読み、次の決まりに従って労働時間と割増賃金を計算してください。
    - 労働時間は、始業から終業までの時間から休憩を除き、1分単位で数えます。日付をまたぐ勤務（25:10や翌1:10）は、始業した日の勤務とします。休暇は労働時間に含めません。
    - 週は日曜日に始まり、法定休日は日曜日です。日曜日の労働はすべて休日労働とし、時間外労働にも週40時間の計算にも含めません。土曜日や祝日の労働は、平日と同じに扱います。
    - 時間外労働は、1日8時間を超えた時間と、それを除いた労働時間が週40時間を超えた時間の合計です。週の計算には、記録にある勤務だけを使います。所定労働時間を超えても、これらに当たらない時間は数えず、賃金も計算に入れません。
    - 深夜労働は22:00から翌5:00までの労働です。時間外労働や休日労働と重なる時間は、両方に数えます。
    - 割増賃金は、次の3つをそれぞれ月の合計で求めて1円未満を四捨五入し、足したものです。途中では丸めません。
      (1) 時間外：時間単価×（月60時間までの時間×1.25＋60時間を超えた時間×1.50）
      (2) 深夜：時間単価×深夜労働の時間×0.25
      (3) 休日：時間単価×休日労働の時間×1.35
    次の形のJSONだけを出力してください。順に時間外労働、深夜労働、休日労働（いずれも分。なければ0）、割増賃金（円）です。
    {"overtime_minutes": 整数, "night_minutes": 整数, "holiday_minutes": 整数, "premium_pay": 整数}
  user: "{{ document }}"

schema:
  type: object
  required: [overtime_minutes, night_minutes, holiday_minutes, premium_pay]
  additionalProperties: false
  properties:
    overtime_minutes: {type: integer}
    night_minutes: {type: integer}
    holiday_minutes: {type: integer}
    premium_pay: {type: integer}

scoring: json
audit:
  derived: [overtime_minutes, night_minutes, holiday_minutes, premium_pay]
