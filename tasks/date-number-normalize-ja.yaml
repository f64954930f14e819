# yaml-language-server: $schema=../schemas/task.schema.json
id: date-number-normalize-ja
title: 日付・金額表記の統一
title_en: Normalising dates and amounts
about:
  ja: 和暦や「万円」「千円」「△」が混じる社内文書の日付と金額を、決まった書き方にそろえます。型番や年度など、ほかの文面は変えません。
  en: Bring the dates and yen amounts of an office document into one format. Model numbers, fiscal years and all other text must stay as they are.
family: rewriting
use: reference
input: short
output: same-length
difficulty: Era years and units of 千, 万 and 億 must be converted exactly, while model numbers and fiscal years that look like dates stay.
seed: 303
noise: 0

traps:
  era_change:
    ja: 元年や、改元の前後の日付が和暦で出てくる
    en: Era dates fall in an era's first year, or around a change of era
  units_and_signs:
    ja: 1億2,000万円、350千円、△ のような単位と符号が出てくる
    en: Amounts have units or signs, such as hundreds of millions, thousands or a triangle for minus
  lookalikes:
    ja: 型番、令和6年度、一部 など、直してはいけない表記が混じる
    en: Model numbers, fiscal years and words with numerals must stay as they are

generator:
  banks: {bank: banks/date-number-normalize-ja.yaml, mail: phrases/mail.yaml, rewriting: phrases/rewriting.yaml}
  draw:
    layout: "{{ deal(['approval', 'mail', 'ledger', 'minutes']) }}"
    era_change: "{{ deal([true, true, false]) }}"
    units: "{{ deal([true, true, false]) }}"
    lookalikes: "{{ deal([true, true, false]) }}"
    asset: "{{ pick(bank.assets) }}"
    today: "{{ date('2024-04-15', '2026-01-31', weekday=true) }}"
    # The site opened near the start of 平成, and the asset came near the start of 令和.
    # The last and first days of an era were mostly days off, so they end or start a period instead.
    on_the_turn: "{{ era_change and deal([true, false]) }}"
    sides: "{{ deal([['last', 'last'], ['last', 'first'], ['first', 'last'], ['first', 'first']]) if on_the_turn else none }}"
    turns:
      - "{{ date('1989-01-07', '1989-01-07') + (1 if on_the_turn and sides[0] == 'first' else 0) }}"
      - "{{ date('2019-04-30', '2019-04-30') + (1 if on_the_turn and sides[1] == 'first' else 0) }}"
    edges:
      - "{{ pick([date('1989-01-04', '1989-01-07'), date('1989-01-09', '1989-01-13'), date('1989-02-01', '1989-12-20', weekday=true)]) }}"
      - "{{ pick([date('2019-04-22', '2019-04-26'), date('2019-05-07', '2019-05-10'), date('2019-05-11', '2019-12-20', weekday=true)]) }}"
    dates:
      repeat:
        - [opened, "{{ turns[0] if on_the_turn else edges[0] if era_change else date('1991-04-01', '2008-12-20', weekday=true) }}", "{{ era_change }}"]
        - [bought, "{{ turns[1] if on_the_turn else edges[1] if era_change else date('2011-04-01', '2017-12-20', weekday=true) }}", "{{ era_change }}"]
        - [repaired, "{{ date(today - 300, today - 20, weekday=true) }}", false]
        - [issued, "{{ today }}", false]
        - [due, "{{ date(today + 20, today + 55, weekday=true) }}", false]
      draw:
        key: "{{ loop.value[0] }}"
        styles: "{{ ['wareki', 'wareki', 'era_short'] if loop.value[2] else bank.date_styles }}"
        text: "{{ loop.value[1] | written(styles) | becomes(loop.value[1]) }}"
    day: "{{ dict(zip(dates | map(attribute='key'), dates | map(attribute='text'))) }}"
    history: "{{ say(bank.site_periods[sides[0]]) ~ say(bank.asset_periods[sides[1]]) if on_the_turn else say(bank.histories) }}"
    price: "{{ money(asset.low, asset.high, 10000) }}"
    gap: "{{ money(20000, 290000, 1000) }}"
    minus: "{{ pick(['△', '△', '▲']) }}"
    amounts:
      repeat:
        - [price, "{{ price }}", [man]]
        - [budget, "{{ price - gap if units else price + gap }}", [sen]]
        - [balance, "{{ -gap if units else gap }}", [triangle]]
        - [repair, "{{ money(32000, 480000, 1000) }}", [sen, man]]
        - [plan, "{{ money(101000000, 480000000, 500000) if units else money(30000000, 90000000, 500000) }}", [man]]
      draw:
        key: "{{ loop.value[0] }}"
        style: "{{ pick(loop.value[2] if units else ['yen', 'symbol', 'symbol_dash', 'wide', 'bare']) }}"
        shown: "{{ loop.value[1] ~ '円' if style == 'bare' else loop.value[1] | written(style) }}"
        text: "{{ shown if style == 'yen' else shown | replace('△', minus) | becomes(loop.value[1] | yen) }}"
    sum: "{{ dict(zip(amounts | map(attribute='key'), amounts | map(attribute='text'))) }}"
    model: "{{ pick(['R', 'H', 'KX-']) }}{{ integer(2, 7) }}-{{ integer(10, 12) }}-{{ integer(10, 28) }}{{ pick(['A', 'S', '']) }}"
    year: "令和{{ today.fiscal_year - 2018 }}年度"
    notes: "{{ shuffle([pick(bank.notes)] + ([pick(bank.models), pick(bank.years), pick(bank.numerals)] if lookalikes else [])) }}"
  tags:
    layout: "{{ layout }}"
    era_change: "{{ era_change }}"
    units_and_signs: "{{ units }}"
    lookalikes: "{{ lookalikes }}"
  document:
    when: "{{ layout }}"
    cases:
      approval: |
        稟議書
        起案日：{{ day.issued }}
        件名：{{ asset.site }}の{{ asset.name }}の{{ say('更新', '入れ替え') }}について

        1. 理由
        {{ history }}{{ asset.trouble | free }}{{ say(bank.repairs) }}

        2. 費用
        見積額：{{ sum.price }}
        予算額：{{ sum.budget }}
        予算残：{{ sum.balance }}
        全社の設備投資枠：{{ sum.plan }}

        3. 実施予定日
        {{ day.due }}

        4. 補足
        {% for note in notes %}
        ・{{ note | free }}
        {% endfor %}
      mail: |
        送信日：{{ day.issued }}
        件名：{{ asset.name }}の更新の{{ say('ご相談', '件') }}

        {{ say('経理部 ご担当者様', '管理部の皆さま', '関係各位') }}

        {{ say(mail.inside.openings) }}
        {{ history }}
        {{ asset.trouble | free }}{{ say(bank.repairs) }}

        {{ say(bank.costs) }}
        {{ say(bank.plans) }}{{ say(bank.schedules) }}

        {{ notes | map('free') | join('\n') }}

        {{ say(mail.inside.closings) }}
      ledger: |
        設備台帳（{{ asset.site }}／{{ asset.name }}）　{{ day.issued }} 更新

        | 区分 | 日付 | 金額 |
        | {{ bank.site_rows[sides[0]] if on_the_turn else '拠点の開設' }} | {{ day.opened }} | なし |
        | {{ bank.asset_rows[sides[1]] if on_the_turn else '現行機の導入' }} | {{ day.bought }} | 別紙参照 |
        | 直近の修理 | {{ day.repaired }} | {{ sum.repair }} |
        | 更新（予定） | {{ day.due }} | {{ sum.price }} |

        更新予算 {{ sum.budget }}／差引 {{ sum.balance }}

        {{ say('特記事項', '担当者メモ') }}
        {{ asset.trouble | free }}{{ say(bank.plans) }}
        {{ notes | map('free') | join }}
      minutes: |
        {{ say('設備委員会', '投資検討会') }}　議事メモ（{{ day.issued }}）

        議題：{{ asset.name }}の更新

        総務）{{ history }}{{ asset.trouble | free }}
        経理）{{ say('修理で済ませることはできますか。', 'これまでの修理費はどのくらいですか。') }}
        総務）{{ say(bank.repairs) }}{{ say('直しながら使うのは限界です。', '今後は故障がさらに増える見込みです。') }}
        経理）{{ say(bank.costs) }}{{ say(bank.plans) }}
        総務）{{ notes | map('free') | join }}

        結論：更新を承認。{{ say(bank.schedules) }}

prompt:
  system: |
    文書に出てくる日付と金額の書き方を、次のとおりにそろえてください。

    - 年・月・日がそろった日付は、西暦の半角 YYYY-MM-DD にします（例：令和3年2月5日、R3.2.5、2021/2/5 → 2021-02-05）。日付の後ろのかっこ書きの曜日は残します。
    - 和暦は、令和（R）は2018、平成（H）は1988、昭和（S）は1925を足すと西暦になります。元年は1年です。
    - 金額は、3桁ごとにカンマを入れた半角数字に「円」を付けます。億・万・千は数字に直します（例：4.5万円、45千円、45000円、４５，０００円 → 45,000円）。
    - ¥ と、金額の末尾の「-」は取ります（例：¥45,000- → 45,000円）。△ と ▲ はマイナスの意味で、半角の「-」にします（例：△700円 → -700円）。
    - 年度、年月だけ・月日だけの表記、型番、数量、言葉の中の漢数字は、そのままにします。
    {{ rewriting.rules }}
  user: |
    <文書>
    {{ document }}
    </文書>

scoring: text
