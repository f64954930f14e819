# yaml-language-server: $schema=../schemas/task.schema.json
id: transcription-fix-ja
title: 転記ミスの修正
title_en: Fixing transcription errors
about:
  ja: 手で転記した伝票の控えを元帳と照らし合わせ、違っている値だけを元帳のとおりに直します。正しい値と文面は変えません。
  en: Check a hand-typed copy of sales slips against the master table and correct only the values that differ. Correct values and all other text must stay.
family: rewriting
use: reference
input: medium
output: same-length
difficulty: A few of about a hundred values differ by two swapped digits or one homophone, the rows are in another order, and odd-looking values are right.
seed: 306
noise: 0

traps:
  swaps_and_homophones:
    ja: 数字の入れ替わりと、同じ読みの漢字違いがある
    en: Digits are swapped, and kanji are replaced by others that sound the same
  reordered:
    ja: 控えの行の順番が元帳と違う
    en: The copy's rows are in another order than the ledger's
  odd_but_correct:
    ja: 珍しい字の社名や数量×単価と合わない金額など、誤りに見えて元帳どおりの値がある
    en: Some values look wrong but match the ledger, such as a rare kanji or an amount that does not multiply out
  no_error:
    ja: 控えに誤りが1つもない
    en: The copy has no error

generator:
  banks: {bank: banks/transcription-fix-ja.yaml, mail: phrases/mail.yaml, rewriting: phrases/rewriting.yaml}
  draw:
    layout: "{{ deal(['table', 'cards', 'mail']) }}"
    has_errors: "{{ deal([true, true, true, false]) }}"
    reordered: "{{ deal([true, true, false]) }}"
    odd: "{{ deal([true, true, false]) }}"
    month: "{{ date().month_start }}"
    date_style: "{{ pick(['padded', 'kanji', 'iso']) }}"
    count: "{{ integer(15, 18) }}"
    first_no: "{{ integer(1000, 9000) }}"
    prefix: "{{ pick(['U', 'S', 'D']) }}"
    business: "{{ pick(bank.businesses) }}"
    goods: "{{ items(count, business.goods) }}"
    firms: "{{ companies(count) }}"
    surnames: "{{ sample(bank.surnames, 4) }}"
    staff:
      repeat: "{{ surnames }}"
      draw: {spellings: "{{ shuffle(loop.value) }}", given: "{{ person().given }}"}
    days:
      repeat: "{{ count }}"
      draw: {day: "{{ date(month, month.month_end, weekday=true) }}"}
    in_order: "{{ days | map(attribute='day') | sort }}"
    # Each row's plan: the field that it gets wrong, or an oddity that the master shares.
    slips: "{{ ['amount', pick(['firm', 'clerk'])] + sample(['amount', 'price', 'firm', 'clerk', 'day'], integer(0, 3)) if has_errors else [] }}"
    oddities: "{{ ['rare_name', 'discount'] if odd else [] }}"
    plan: "{{ shuffle((slips + oddities + ['none'] * count)[:count]) }}"
    rows:
      repeat: "{{ plan }}"
      draw:
        no: "{{ prefix }}-{{ first_no + loop.index }}"
        row:
          day: "{{ in_order[loop.index0] }}"
          goods: "{{ goods[loop.index0] }}"
          count: "{{ integer(2, 9) if goods[loop.index0].price > 10000 else integer(5, 60) }}"
          clerk: "{{ pick(staff) }}"
          trade: "{{ pick(bank.trades) if loop.value in ['firm', 'rare_name'] else none }}"
        firm: "{{ firms[loop.index0].replace(trade=row.trade or pick(business.buyers)) }}"
        respelt: "{{ firm | string | replace(row.trade, bank.trades[row.trade]) if row.trade else none }}"
        master:
          day: "{{ row.day | written(date_style) }}"
          firm: "{{ respelt if loop.value == 'rare_name' else firm | string }}"
          clerk: "{{ row.clerk.spellings[0] ~ row.clerk.given }}"
          item: "{{ row.goods.name }}"
          count: "{{ row.count ~ row.goods.unit }}"
          price: "{{ row.goods.price | yen }}"
          amount: "{{ (row.goods.price * row.count * (95 if loop.value == 'discount' else 100) // 100) | yen }}"
        wrong:
          when: "{{ loop.value }}"
          cases:
            amount: "{{ bank.swapped | fill(number=row.goods.price * row.count) }}"
            price: "{{ bank.swapped | fill(number=row.goods.price) }}"
            firm: "{{ respelt }}"
            clerk: "{{ row.clerk.spellings[1] ~ row.clerk.given }}"
            day: "{{ row.day.with_day({12: 21, 21: 12, 10: 1, 20: 2, 30: 3}.get(row.day.day, row.day.day % 27 + 1)) | written(date_style) }}"
          otherwise: null
        typed: "{{ dict(master, **{loop.value: wrong | becomes(master[loop.value])}) if wrong else master }}"
        is_planned: "{{ loop.value not in master or wrong != master[loop.value] }}"
        entry: "{{ [no] + master.values() | list }}"
    ledger: "{{ rows | map(attribute='entry') | list }}"
    copied: "{{ shuffle(rows) if reordered else rows }}"
  require:
    - "{{ rows | rejectattr('is_planned') | list == [] }}"
  tags:
    layout: "{{ layout }}"
    swaps_and_homophones: "{{ has_errors }}"
    reordered: "{{ reordered }}"
    odd_but_correct: "{{ odd }}"
    no_error: "{{ not has_errors }}"
  document:
    when: "{{ layout }}"
    cases:
      table: |
        {{ say('売上伝票 転記表', '売上明細（入力控え）') }}　{{ month | written('ym') }}分
        {{ say(bank.intros) }}

        | 伝票番号 | 取引先 | 日付 | 品名 | 数量 | 単価 | 金額 | 担当者 |
        {% for row in copied %}
        | {{ row.no }} | {{ row.typed.firm }} | {{ row.typed.day }} | {{ row.typed.item }} | {{ row.typed.count }} | {{ row.typed.price }} | {{ row.typed.amount }} | {{ row.typed.clerk }} |
        {% endfor %}

        {{ sample(bank.notes, 2) | map('free') | join('\n') }}
      cards: |
        {{ month | written('ym') }}　{{ say('伝票控え', '請求準備メモ') }}
        {{ say(bank.intros) }}
        {% for row in copied %}

        ■伝票番号 {{ row.no }}（{{ row.typed.day }}）
        取引先：{{ row.typed.firm }}／担当者：{{ row.typed.clerk }}
        {{ row.typed.item }}　{{ row.typed.count }}　単価 {{ row.typed.price }}　金額 {{ row.typed.amount }}
        {% endfor %}

        {{ sample(bank.notes, 2) | map('free') | join }}
      mail: |
        件名：{{ month | written('ym') }}分の売上の{{ say('ご報告', 'ご連絡') }}

        経理部 ご担当者様

        {{ say(mail.inside.openings) }}{{ say(bank.intros) }}

        {% for row in copied %}
        ・{{ sample(bank.sentences, 1)[0] | fill(no=row.no, it=row.typed) | free }}
        {% endfor %}

        {{ sample(bank.notes, 2) | map('free') | join }}
        {{ say(mail.inside.closings) }}

prompt:
  system: |
    <文書> は、<元帳> の伝票を手で転記した控えです。元帳と照らし合わせて、転記ミスを直してください。

    - 控えと元帳の行は、伝票番号で対応させます。伝票番号に誤りはありません。
    - 日付、取引先、担当者、品名、数量、単価、金額のうち、元帳と1字でも違う値は、元帳の文字列に置き換えます。同じ読みの漢字や異体字の違いも直します。
    - 元帳はつねに正しいものとします。不自然に見える値でも、元帳と同じならそのままにします。
    - 控えの行の順番と書式は変えません。誤りがなければ、控えをそのまま出力します。元帳は出力に含めません。
    {{ rewriting.rules }}
  user: |
    <元帳>
    | 伝票番号 | 日付 | 取引先 | 担当者 | 品名 | 数量 | 単価 | 金額 |
    {% for entry in ledger %}
    | {{ entry | join(' | ') }} |
    {% endfor %}
    </元帳>

    <文書>
    {{ document }}
    </文書>

scoring: text
