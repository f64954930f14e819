# yaml-language-server: $schema=../schemas/task.schema.json
id: payslip-check-ja
title: 給与明細の検算
title_en: Checking a payslip's sums
about:
  ja: 給与明細の各項目から総支給額・控除合計・差引支給額を計算し直し、印字された金額と合っているかを確かめます。
  en: Recomputes gross pay, deductions and net pay from a payslip's items, and says whether the printed sums agree.
family: matching
use: reference
input: short
output: json-small
difficulty: >-
  Two long additions must be exact, with a refund that counts as a negative deduction, a tax-free
  allowance that counts as pay, and reference figures that count as nothing.
seed: 1403
noise: 0
traps:
  year_end_refund:
    ja: 年末調整の還付が、マイナスの控除として載っている
    en: A year-end tax refund appears as a negative deduction
  reference_figures:
    ja: 累計や課税対象額など、足してはいけない金額が載っている
    en: It shows amounts that must not be added, such as running totals and the taxable sum
  tax_free_commute:
    ja: 非課税の通勤手当があり、総支給額には含める必要がある
    en: A tax-free commuting allowance must be counted in the gross pay

generator:
  banks:
    mail: phrases/mail.yaml
    # Name, least, most, step.
    allowances: [[役職手当, 10000, 50000, 5000], [住宅手当, 8000, 30000, 1000], [家族手当, 5000, 25000, 2500], [資格手当, 3000, 15000, 500], [営業手当, 10000, 30000, 1000], [在宅勤務手当, 1250, 5000, 250]]
    withheld: [[財形貯蓄, 5000, 30000, 5000], [組合費, 1500, 4500, 100], [親睦会費, 300, 1500, 100], [生命保険料, 2100, 9800, 10], [昼食代, 2400, 7600, 40]]
    notes:
      - 今月もお疲れさまでした。内容に疑問がある場合は給与担当までお申し出ください。
      - 住所や扶養家族に変更があった方は、速やかに届け出てください。
      - この明細は再発行できませんので、大切に保管してください。
      - 振込口座の変更を希望する方は、前の月のうちに人事部へご連絡ください。
      - 定期健康診断をまだ受けていない方は、早めに予約をお願いします。

  draw:
    layout: "{{ deal(['columns', 'bands', 'notice']) }}"
    refunded: "{{ deal([true, false]) }}"
    referenced: "{{ deal([true, true, false]) }}"
    commutes: "{{ deal([true, true, true, false]) }}"
    # The printed sum in which a slip starts.
    wrong: "{{ deal([none, none, none, 'gross', 'deductions', 'net']) }}"

    employer: "{{ company() }}"
    employee: "{{ person() }}"
    section: "{{ department() }}"
    month: "{{ pick(['2024-12-01', '2025-12-01']) | date if refunded else date('2025-02-01', '2025-11-30') }}"
    payday: "{{ month.with_day(25) - [0, month.with_day(25).weekday_index - 4] | max }}"
    base: "{{ money(205000, 380000, 500) }}"
    overtime: "{{ integer(3, 32) }}"
    extras:
      repeat: "{{ sample(allowances, integer(1, 3)) }}"
      draw: {row: "{{ [loop.value[0], money(*loop.value[1:])] }}"}
    commute: "{{ money(4200, 24000, 10) if commutes else 0 }}"
    earnings: >-
      {{ [['基本給', base]] + extras | map(attribute='row') | list
         + [[pick(['時間外手当', '残業手当']), divide(base * overtime * 125, 16000, 'half_up')]]
         + ([[pick(['非課税通勤手当', '通勤手当（非課税）']), commute]] if commutes else []) }}
    gross: "{{ earnings | sum(attribute=1) }}"

    # Premiums and taxes are only plausible; the job is to add them up.
    grade: "{{ divide(gross, 20000, 'half_up') * 20000 }}"
    premiums: >-
      {{ [['健康保険料', grade * integer(480, 520) // 10000]] + ([['介護保険料', grade * 80 // 10000]] if chance(0.4) else [])
         + [['厚生年金保険料', grade * 915 // 10000], ['雇用保険料', gross * (60 if month < '2025-04-01' else 55) // 10000]] }}
    taxable: "{{ gross - commute - premiums | sum(attribute=1) }}"
    income_tax: "{{ taxable * integer(18, 28) // 10000 * 10 }}"
    refund: "{{ money(3000, 38000, 10) if refunded else 0 }}"
    others:
      repeat: "{{ sample(withheld, integer(0, 2)) }}"
      draw: {row: "{{ [loop.value[0], money(*loop.value[1:])] }}"}
    charges: >-
      {{ premiums + [['所得税', income_tax], ['住民税', taxable * integer(45, 60) // 100000 * 100]]
         + ([[pick(['年末調整還付', '年末調整過不足', '年調還付額']), -refund]] if refunded else []) + others | map(attribute='row') | list }}
    deductions: "{{ charges | sum(attribute=1) }}"

    # A slip is a mistyped figure, an item left out, or the refund taken with the wrong sign.
    typo: "{{ pick([-1000, -900, -90, -10, 9, 100, 180, 900, 10000]) }}"
    shown_gross: "{{ gross + (pick([typo, -earnings[-1][1]]) if wrong == 'gross' else 0) }}"
    shown_deductions: "{{ deductions + (pick([typo, 2 * refund or -charges[-1][1]]) if wrong == 'deductions' else 0) }}"
    shown_net: "{{ shown_gross - shown_deductions + (typo if wrong == 'net' else 0) }}"

    # Reference figures stand among the items, as they do on printed forms.
    totals: "{{ pick([['総支給額', '控除合計', '差引支給額'], ['支給合計', '控除額計', '差引支給額']]) }}"
    running: "{{ [['支給累計', gross * month.month + integer(-9000, 40000)], ['所得税累計', income_tax * month.month + integer(-900, 900, 10) - refund]] if referenced else [] }}"
    pay_rows: "{{ earnings + running[:1] + [[totals[0], shown_gross]] }}"
    cut_rows: "{{ premiums + ([['課税対象額', taxable]] if referenced else []) + charges[premiums | length:] + running[1:] + [[totals[1], shown_deductions]] }}"
    minus: "{{ pick(['△', '▲', '-']) }}"
    sides:
      repeat: "{{ [pay_rows, cut_rows] }}"
      draw:
        rows:
          repeat: "{{ loop.value }}"
          draw:
            name: "{{ loop.value[0] }}"
            figure: "{{ (minus if loop.value[1] < 0 else '') ~ loop.value[1] | abs | comma }}"
    pay: "{{ sides[0].rows }}"
    cut: "{{ sides[1].rows }}"
    columns:
      repeat: "{{ [pay | length, cut | length] | max - 1 }}"
      draw:
        left: "{{ pay[loop.index0].values() | list if loop.index < pay | length else [none, none] }}"
        right: "{{ cut[loop.index0].values() | list if loop.index < cut | length else [none, none] }}"
        cells: "{{ left + right }}"
    attendance: "出勤日数 {{ integer(18, 20) }}日　有休取得 {{ integer(0, 1) }}日　時間外 {{ overtime }}時間"

  require:
    - "{{ shown_deductions > 0 and deductions > 0 and not payday.is_day_off and (not running or running[1][1] > 0) }}"

  protect: [支給, 控除]

  document:
    when: "{{ layout }}"
    cases:
      columns: |
        給与支給明細書　{{ month | written('ym_wareki') }}分
        {{ employer }}
        {{ section.full }}　{{ employee | written }} 殿（社員番号 {{ digits(5) }}）
        {{ attendance }}

        {{ ([['支給項目', '金額', '控除項目', '金額']] + columns | map(attribute='cells') | list
            + [[pay[-1].name, pay[-1].figure, cut[-1].name, cut[-1].figure]]) | table('pipe') }}

        {{ totals[2] }}　{{ shown_net | yen }}
        支給日　{{ payday | written('wareki') }}
        {{ say(notes) }}
      bands: |
        {{ month | written('ym') }}度　給与明細（単位：円）
        所属：{{ section }}　氏名：{{ employee | written }}　支給日：{{ payday | written('padded') }}

        【勤怠】
        {{ attendance }}
        {% for heading, rows in [['【支給】', pay], ['【控除】', cut]] %}

        {{ heading }}
        {% for band in rows | batch(4) %}
        {{ [band | map(attribute='name') | list, band | map(attribute='figure') | list] | table('pipe') }}
        {% endfor %}
        {% endfor %}

        {{ totals[2] }}　{{ shown_net | comma }}

        お知らせ：{{ say(notes) }}
        {{ employer }}
      notice: |
        件名：{{ month.month }}月分給与のお知らせ

        {{ section }}　{{ employee | written }}さん

        {{ say(mail.inside.openings[:2]) }}{{ employer }}の給与担当です。
        今月の{{ totals[2] }}は{{ shown_net | yen }}で、{{ payday | written('md_weekday') }}に{{ say('ご指定の口座へ振り込みます。', 'お届けの口座へ入金します。') }}
        {{ say('内訳は次のとおりです。', '明細を以下に記しますので、ご確認ください。') }}
        {% for heading, rows in [['■支給', pay], ['■控除', cut]] %}

        {{ heading }}
        {% for row in rows %}
        {{ row.name }}：{{ row.figure ~ '円' }}
        {% endfor %}
        {% endfor %}

        {{ attendance }}
        {{ say(notes) }}

  answer:
    gross: "{{ gross }}"
    deductions: "{{ deductions }}"
    net: "{{ gross - deductions }}"
    matches: "{{ wrong is none }}"
  tags:
    layout: "{{ layout }}"
    year_end_refund: "{{ refunded }}"
    reference_figures: "{{ referenced }}"
    tax_free_commute: "{{ commutes }}"

prompt:
  system: |
    あなたは給与計算の担当者です。給与明細の個々の項目から3つの合計を計算し直し、印字された合計と比べてください。個々の項目の金額は正しいものとし、保険料や税額そのものは検算しません。

    - 非課税の手当も支給に含めます。
    - △・▲・-の付いた金額はマイナスです。年末調整の還付はマイナスの控除として控除の合計に含め、支給には含めません。
    - 累計と課税対象額は参考の表示で、どの合計にも含めません。

    次のキーを持つJSONオブジェクトだけを出力してください。金額は円単位の整数で、印字された合計ではなく、計算し直した値を答えます。
    - gross（整数）：支給項目の合計（総支給額）。
    - deductions（整数）：控除項目の合計。
    - net（整数）：grossからdeductionsを引いた差引支給額。
    - matches（真偽値）：3つとも印字された金額と等しければtrue、1つでも違えばfalse。
  user: "{{ document }}"

schema:
  type: object
  required: [gross, deductions, net, matches]
  additionalProperties: false
  properties:
    gross: {type: integer}
    deductions: {type: integer}
    net: {type: integer}
    matches: {type: boolean}

scoring: json
audit:
  derived: [gross, deductions, net]
