# yaml-language-server: $schema=../schemas/task.schema.json
id: journal-balance-check-ja
title: 仕訳の貸借一致確認
title_en: Checking that journal entries balance
about:
  ja: 仕訳の一覧を伝票ごとに集計し、借方と貸方の合計が合わない伝票とその差額を見つけます。
  en: Adds up a journal slip by slip, and lists the slips whose debits and credits differ, with the difference.
family: matching
use: reference
input: medium
output: json-medium
difficulty: >-
  Slips run over several rows joined by ditto marks, the grand totals may agree although two slips
  do not, and tax figures that must not be added stand beside the amounts.
seed: 1406
noise: 0
traps:
  compound_ditto:
    ja: 複数行にわたる伝票があり、2行目以降が「〃」で書かれている
    en: A voucher has several lines, the later ones with ditto marks
  errors_cancel:
    ja: 2枚の伝票の誤りが打ち消し合い、総合計は一致している
    en: The errors of two vouchers cancel out, so the grand totals agree
  included_tax:
    ja: 金額に含まれている内消費税が併記されている
    en: The tax included in an amount is shown beside it

generator:
  banks:
    mail: phrases/mail.yaml
    bank: banks/journal-balance-check-ja.yaml

  draw:
    layout: "{{ deal(['journal', 'export', 'vouchers']) }}"
    compound: "{{ deal([true, true, true, true, true, false]) }}"
    shows_tax: "{{ deal([true, true, false]) }}"
    fault: "{{ deal(['none', 'one', 'two', 'three', 'cancelling', 'cancelling']) }}"
    # Multiples of ten like the amounts, so that no last digit gives a slip away.
    sizes: "{{ sample([10, 50, 90, 100, 180, 270, 360, 540, 630, 900, 1000], 3) }}"
    sign: "{{ pick([1, -1]) }}"
    # Debit minus credit, for each slip that is wrong.
    errors:
      when: "{{ fault }}"
      cases:
        none: []
        one: ["{{ sign * sizes[0] }}"]
        two: ["{{ sign * sizes[0] }}", "{{ pick([1, -1]) * sizes[1] }}"]
        three: ["{{ sign * sizes[0] }}", "{{ sign * sizes[1] }}", "{{ -sign * sizes[2] }}"]
        cancelling: ["{{ sizes[0] }}", "{{ -sizes[0] }}"]
    entries: "{{ shuffle(sample(bank.compound, integer(5, 7)) + sample(bank.simple, integer(12, 13)) if compound else sample(bank.simple, 22)) }}"
    differences: "{{ shuffle(errors + [0] * (entries | length - errors | length)) }}"

    month: "{{ date().month_start }}"
    calendar:
      repeat: "{{ month.month_end.day }}"
      draw: {day: "{{ month + loop.index0 }}"}
    workdays: "{{ calendar | map(attribute='day') | rejectattr('is_day_off') | list }}"
    dates: "{{ sample(workdays * 2, entries | length) | sort }}"
    staff: "{{ people(4) }}"
    first_no: "{{ integer(1001, 8900) }}"
    slips:
      repeat: "{{ entries }}"
      draw:
        entry: "{{ loop.value }}"
        number: "{{ first_no + loop.index0 }}"
        day: "{{ dates[loop.index0] }}"
        clerk: "{{ pick(staff[1:]).family }}"
        difference: "{{ differences[loop.index0] }}"
        a: "{{ money(entry.range[0], entry.range[1], 10) }}"
        b: "{{ a * integer(5, 15) // 1000 * 10 }}"
        fee: "{{ pick([330, 440, 550, 660, 880]) }}"
        amounts: "{{ {'a': a, 'b': b, 'fee': fee, 'a+b': a + b, 'a+fee': a + fee, 'a+b+fee': a + b + fee} }}"
        # The mistyped figure is the first of one side.
        mistyped: "{{ pick(['debit', 'credit']) }}"
        sides:
          repeat: [debit, credit]
          draw:
            error: "{{ 0 if loop.value != mistyped else difference if loop.first else -difference }}"
            lines:
              repeat: "{{ entry[loop.value] }}"
              draw:
                account: "{{ loop.value[0] }}"
                amount: "{{ amounts[loop.value[1]] + (error if loop.first else 0) }}"
                within: "{{ included_tax(amount, 10) if shows_tax and loop.value | length == 3 else none }}"
                text: "{{ amount | comma }}{% if within %}（内消費税 {{ within | comma }}）{% endif %}"
        rows:
          repeat: "{{ [entry.debit | length, entry.credit | length] | max }}"
          draw:
            left: "{{ sides[0].lines[loop.index0] if loop.index <= entry.debit | length else none }}"
            right: "{{ sides[1].lines[loop.index0] if loop.index <= entry.credit | length else none }}"
            memo: "{{ entry.memo if loop.first else '〃' }}"
            cells: >-
              {{ ([day | written('md_slash'), number] if loop.first else ['〃', '〃'])
                 + ([left.account, left.text] if left else [none, none]) + ([right.account, right.text] if right else [none, none]) + [memo] }}
            record: >-
              {{ ([number, clerk, day | written('padded')] if loop.first else ['〃'] * 3)
                 + ([left.account, left.amount, left.within] if left else [none] * 3)[:3 if shows_tax else 2]
                 + ([right.account, right.amount, right.within] if right else [none] * 3)[:3 if shows_tax else 2] + [memo] }}
        debit: "{{ sides[0].lines | sum(attribute='amount') }}"
        credit: "{{ sides[1].lines | sum(attribute='amount') }}"
        finding: {slip_no: "{{ number }}", difference: "{{ debit - credit }}"}
    rows: "{{ slips | map(attribute='rows') | flatten }}"
    grand_totals: "借方合計 {{ slips | sum(attribute='debit') | yen }}　貸方合計 {{ slips | sum(attribute='credit') | yen }}"
    office: "{{ company() }}"
    section: "{{ pick(['経理部', '財務部', '総務部']) }}"

  document:
    when: "{{ layout }}"
    cases:
      journal: |
        仕　訳　帳　{{ month | written('ym_wareki') }}分（単位：円）
        {{ office }}　{{ section }}　作成：{{ staff[0] | written }}

        {{ ([['日付', '伝票No.', '借方科目', '借方金額', '貸方科目', '貸方金額', '摘要']] + rows | map(attribute='cells') | list) | table('pipe') }}

        {{ grand_totals }}
        {{ say(bank.notes) }}
      export: |
        件名：{{ month | written('ym') }}分の仕訳データ（取込前）

        {{ section }} {{ staff[1].family }}さん

        {{ say(mail.inside.openings) }}{{ staff[0].family }}です。
        {{ say('表計算ソフトで入力した仕訳を、会計システムへ取り込む前にお送りします。', '手書きの伝票から起こした仕訳を、以下に貼り付けます。') }}金額の単位は円です。

        {{ ([['伝票番号', '起票者', '計上日', '借方科目', '借方金額'] + ['借方内消費税'] * shows_tax + ['貸方科目', '貸方金額'] + ['貸方内消費税'] * shows_tax + ['摘要']] + rows | map(attribute='record') | list) | csv }}

        {{ grand_totals }}
        {{ say(mail.inside.closings) }}
        --
        {{ office }} {{ section }} {{ staff[0] | written }}
      vouchers: |
        振替伝票の控え（{{ month | written('ym') }}・単位：円）
        {{ office }}　取りまとめ：{{ staff[0] | written }}
        {% for slip in slips %}

        {{ '伝票No.' ~ slip.number ~ '　' ~ slip.day | written('md') ~ '　' ~ slip.entry.memo ~ '　起票：' ~ slip.clerk }}
        {% for mark, side in zip(['（借）', '（貸）'], slip.sides) %}
        {% for line in side.lines %}
        {{ (mark if loop.first else '（〃）') ~ line.account ~ '　' ~ line.text }}
        {% endfor %}
        {% endfor %}
        {% endfor %}

        {{ grand_totals }}
        {{ say(bank.notes) }}

  answer:
    unbalanced: "{{ slips | map(attribute='finding') | selectattr('difference') | list }}"
  tags:
    layout: "{{ layout }}"
    compound_ditto: "{{ compound }}"
    errors_cancel: "{{ errors != [] and errors | sum == 0 }}"
    included_tax: "{{ shows_tax }}"

prompt:
  system: |
    あなたは経理担当者です。仕訳を伝票ごとに集計し、借方の合計と貸方の合計が一致しない伝票をすべて挙げてください。

    - 1枚の伝票が複数の行にわたることがあります。「〃」は上の行と同じという意味で、空欄には金額がありません。
    - 内消費税は金額にすでに含まれています。足したり引いたりしません。
    - 全体の借方合計と貸方合計が一致していても、伝票ごとに確かめます。
    - 勘定科目や税額が適切かどうかは問いません。

    次の形のJSONだけを出力してください。
    {"unbalanced": [{"slip_no": 整数, "difference": 整数}]}
    slip_noは伝票番号、differenceはその伝票の借方合計から貸方合計を引いた額（円）で、貸方が大きければ負の数です。伝票番号の小さい順に並べます。該当がなければunbalancedは[]です。
  user: "{{ document }}"

schema:
  type: object
  required: [unbalanced]
  additionalProperties: false
  properties:
    unbalanced:
      type: array
      items:
        type: object
        required: [slip_no, difference]
        additionalProperties: false
        properties:
          slip_no: {type: integer}
          difference: {type: integer}

scoring: json
audit:
  derived: [unbalanced.difference]
