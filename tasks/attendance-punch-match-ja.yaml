# yaml-language-server: $schema=../schemas/task.schema.json
id: attendance-punch-match-ja
title: 勤怠申告と打刻の突合
title_en: Matching reported hours to the time clock
about:
  ja: 従業員が申告した1か月分の出退勤時刻を打刻の記録と比べ、15分を超えるずれと打刻漏れを洗い出します。
  en: Compares a month of an employee's reported hours with the time clock, and lists gaps of more than 15 minutes and missing punches.
family: matching
use: reference
input: medium
output: json-medium
difficulty: >-
  About forty pairs of times must be subtracted, with gaps right on the limit, two ways of writing
  the small hours, and approvals that excuse only one end of the day.
seed: 1405
noise: 0
traps:
  exactly_15:
    ja: ずれがちょうど15分で、指摘の対象にならない日がある
    en: One day is off by exactly 15 minutes, which is allowed
  past_midnight:
    ja: 深夜の退勤が「25:10」と「翌1:10」のように別の書き方で載っている
    en: A clock-out after midnight is written in two ways, such as 25:10 and 1:10 the next day
  direct_morning_only:
    ja: 承認済みの直行の日に、退勤側のずれや打刻漏れがある
    en: A day approved to start off-site has a wrong or missing clock-out

generator:
  banks:
    mail: phrases/mail.yaml
    duties: [会議資料の作成, 定例会議と議事録, 見積内容の確認, 月次実績の集計, 来客対応と社内案内, 社内研修の受講, 問い合わせ対応, 報告書の取りまとめ, 台帳へのデータ入力, 部内の打合せ, 保管書類の整理, 業務改善案の検討, 手順書の見直し, 他部署との調整]
    late_duties: [障害対応, システム切替の立会い, 棚卸, 納期前の作業]
    notes:
      - 打刻を忘れた場合は、所属長を通じて届け出てください。
      - 時間外勤務は、前もって所属長に申請してください。
      - 社員証を忘れた日は、受付で仮カードを借りてください。
      - 勤務表は毎月、締めの後すみやかに提出してください。
    # Each kind of day: how far each punch is from the report, and the remark.
    # near is under 15 minutes, limit is 15, far is more, missing is no punch, and away is hours or none.
    kinds:
      usual: {gaps: [near, near]}
      far_in: {gaps: [far, near]}
      far_out: {gaps: [near, far]}
      far_both: {gaps: [far, far]}
      missing_in: {gaps: [missing, near]}
      missing_out: {gaps: [near, missing]}
      limit_in: {gaps: [limit, near]}
      limit_out: {gaps: [near, limit]}
      night: {gaps: [near, near], night: true}
      night_far: {gaps: [near, far], night: true}
      direct: {gaps: [away, near], remark: 直行（承認済）, excused: 出勤}
      direct_far: {gaps: [away, far], remark: 直行（承認済）, excused: 出勤}
      direct_missing: {gaps: [away, missing], remark: 直行（承認済）, excused: 出勤}
      direct_pending: {gaps: [away, near], remark: 直行（未承認）}
      home: {gaps: [near, away], remark: 直帰（承認済）, excused: 退勤}

  draw:
    layout: "{{ deal(['side_by_side', 'two_tables', 'gate_log']) }}"
    on_limit: "{{ deal([true, true, true, false]) }}"
    overnight: "{{ deal([true, true, false]) }}"
    direct: "{{ deal([true, false]) }}"
    slips: "{{ sample(['far_in', 'far_out', 'far_out', 'far_both', 'missing_in', 'missing_out', 'direct_pending'], deal([0, 1, 1, 2, 2, 3])) }}"
    special: >-
      {{ slips + sample(['direct', 'home'], integer(0, 2))
         + (sample(['limit_in', 'limit_out'], integer(1, 2)) if on_limit else [])
         + (sample(['night', 'night', 'night_far'], integer(1, 2)) if overnight else [])
         + ([pick(['direct_far', 'direct_far', 'direct_missing'])] if direct else []) }}

    month: "{{ date().month_start }}"
    calendar:
      repeat: "{{ month.month_end.day }}"
      draw: {day: "{{ month + loop.index0 }}"}
    workdays: "{{ calendar | map(attribute='day') | rejectattr('is_day_off') | list }}"
    plan: "{{ shuffle(special + ['usual'] * (workdays | length - special | length)) }}"
    opens: "{{ pick(['08:30', '09:00', '09:30']) | time }}"
    night_styles: "{{ shuffle(['colon', 'next_day']) }}"
    days:
      repeat: "{{ workdays }}"
      draw:
        day: "{{ loop.value }}"
        kind: "{{ kinds[plan[loop.index0]] }}"
        remark: "{{ kind.get('remark') or pick(late_duties if 'night' in kind else duties) }}"
        sides:
          repeat: [出勤, 退勤]
          draw:
            side: "{{ loop.value }}"
            gap: "{{ kind.gaps[loop.index0] }}"
            # People mostly punch in before the time they report, and out after it.
            outward: "{{ -1 if side == '出勤' else 1 }}"
            reported: "{{ opens + pick([0, 0, 0, 0, -30, -15]) if side == '出勤' else time('24:50', '25:40', 10) if 'night' in kind else opens + 540 + pick([0, 0, 15, 30, 45, 60, 90, 120]) }}"
            minutes:
              when: "{{ gap }}"
              cases:
                near: "{{ integer(0, 14) }}"
                limit: 15
                far: "{{ pick([16, integer(17, 25), integer(26, 48)]) }}"
                away: "{{ integer(70, 190) if chance(0.5) else none }}"
                missing: null
            punched: "{{ none if minutes is none else reported + minutes * outward * (-1 if gap == 'away' or gap != 'near' and chance(0.4) else 1) }}"
            claim: "{{ reported | written(night_styles[0]) }}"
            punch: "{{ '--:--' if punched is none else punched | written(night_styles[1]) }}"
            listed: "{{ gap in ['far', 'away', 'missing'] and kind.get('excused') != side }}"
            row: {date: "{{ day }}", side: "{{ side }}", minutes: "{{ minutes }}"}
        label: "{{ day | written('md_slash_weekday') }}"
        both: "{{ [label, sides[0].claim, sides[1].claim, sides[0].punch, sides[1].punch, remark] }}"
        claims: "{{ [label, sides[0].claim, sides[1].claim, '1:00', remark] }}"
        punches: "{{ [day | written('padded'), sides[0].punch, sides[1].punch] }}"

    employer: "{{ company() }}"
    staff: "{{ people(2) }}"
    section: "{{ department() }}"
    staff_no: "{{ digits(5) }}"
    schedule: "所定勤務時間：{{ opens | written('colon') }}〜{{ (opens + 540) | written('colon') }}（休憩60分）"

  document:
    when: "{{ layout }}"
    cases:
      side_by_side: |
        勤務実績確認表　{{ month | written('ym') }}分
        {{ employer }}　{{ section.full }}
        氏名：{{ staff[0] | written }}（社員番号 {{ staff_no }}）　所属長：{{ staff[1] | written }}
        {{ schedule }}

        {{ say('本人の申告と、タイムレコーダーの記録を並べて表示しています。', '左が本人の入力した時刻、右が打刻機から取り込んだ時刻です。') }}
        {{ ([['日付', '申告出勤', '申告退勤', '打刻出勤', '打刻退勤', '業務内容・備考']] + days | map(attribute='both') | list) | table('pipe') }}

        出勤日数：{{ days | length }}日
        {{ say(notes) }}
      two_tables: |
        {{ '【勤務申告書】' }}{{ month | written('ym_wareki') }}分
        {{ employer }}　{{ section }}　{{ staff[0] | written }}（社員番号 {{ staff_no }}）
        {{ schedule }}

        {{ say('今月の勤務時間を、次のとおり申告します。', '当月の勤務実績は以下のとおりです。') }}
        {{ ([['勤務日', '出勤', '退勤', '休憩', '業務内容・備考']] + days | map(attribute='claims') | list) | table('tab') }}

        {{ '【タイムレコーダー打刻データ】' }}社員番号 {{ staff_no }}
        {{ ([['勤務日', '出勤打刻', '退勤打刻']] + days | map(attribute='punches') | list) | csv }}

        {{ say(notes) }}
      gate_log: |
        {{ '【打刻ログ】' }}{{ staff[0] | written }}（社員番号 {{ staff_no }}）
        {{ employer }}　{{ schedule }}
        {% for day in days if day.sides | rejectattr('punched', 'none') | list %}
        {{ day.day }}{% for side in day.sides if side.punched is not none %}{{ ' ' ~ side.side ~ '=' ~ side.punch }}{% endfor %}{{ '' }}
        {% endfor %}
        {{ say('打刻機の記録を勤務日ごとにまとめて出力しています。', '通用口のカードリーダーから取り込んだ記録です。') }}{{ say(notes) }}

        {{ '【本人からの申告メール】' }}
        件名：{{ month | written('ym') }}の勤務時間の申告

        勤怠担当 {{ staff[1].family }}さん

        {{ say(mail.inside.openings) }}{{ section }}の{{ staff[0].family }}です。
        {{ say('手帳の記録をもとに、勤務時間をお送りします。', '遅くなりましたが、出退勤の時刻を報告します。') }}

        {% for day in days %}
        {{ day.day.day ~ '日（' ~ day.day.weekday ~ '）　' ~ day.sides[0].claim ~ '〜' ~ day.sides[1].claim ~ '　' ~ day.remark }}
        {% endfor %}

        {{ say(mail.inside.closings) }}

  answer:
    mismatches: "{{ days | map(attribute='sides') | flatten | selectattr('listed') | map(attribute='row') | list }}"
  tags:
    layout: "{{ layout }}"
    exactly_15: "{{ on_limit }}"
    past_midnight: "{{ overnight }}"
    direct_morning_only: "{{ direct }}"

prompt:
  system: |
    あなたは人事の勤怠担当者です。本人が申告した出勤・退勤の時刻を打刻と比べ、確認が必要な箇所をすべて挙げてください。

    - 申告のある勤務日ごとに、出勤と退勤を別々に比べます。
    - 申告と打刻の差が、早い・遅いを問わず15分を超えるものを挙げます。ちょうど15分は挙げません。
    - 打刻がない（「--:--」、または記録そのものがない）ものも挙げます。
    - 「25:10」と「翌1:10」は同じ時刻で、どちらもその行の勤務日の退勤として扱います。
    - 承認済みの直行はその日の出勤だけを、承認済みの直帰はその日の退勤だけを、差や打刻の有無にかかわらず対象外とします。未承認のものは通常どおり比べます。

    次の形のJSONだけを出力してください。
    {"mismatches": [{"date": "YYYY-MM-DD", "side": "出勤または退勤", "minutes": 整数またはnull}]}
    dateは勤務日（西暦）、minutesは差の絶対値（分）で、打刻がなければnullです。日付の早い順に、同じ日は出勤、退勤の順に並べます。該当がなければmismatchesは[]です。
  user: "{{ document }}"

schema:
  type: object
  required: [mismatches]
  additionalProperties: false
  properties:
    mismatches:
      type: array
      items:
        type: object
        required: [date, side, minutes]
        additionalProperties: false
        properties:
          date: {type: string, format: date}
          side: {type: string, enum: [出勤, 退勤]}
          minutes: {type: [integer, "null"]}

scoring: json
audit:
  derived: [mismatches.date, mismatches.minutes]  # a day with no punch may be printed as 6日 alone
