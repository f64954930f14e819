# yaml-language-server: $schema=../schemas/task.schema.json
id: business-days-ja
title: 営業日の計算
title_en: Japanese business days
about:
  ja: 給与支給日や月末の締め切りなどを、土日と祝日を避けて求めます。祝日の一覧や計算済みの値を渡すと正しく答えられるようになるかも比べます。
  en: Work out paydays and month-end deadlines around weekends and Japanese holidays. Variants show whether a holiday list or a computed value repairs the answer.
family: calendar
use: reference
input: short
output: value
difficulty: The model must know weekdays and holidays, roll only when a day is off, and count across long holidays.
seed: 601
noise: 0
size: 120

generator:
  python: business_days   # draws category, today, n, holidays, the answer and the tags
  # options: {holidays: syukujitsu.csv, years: [2016, 2027]}
  banks:
    # Both phrasings use these same definitions.
    rules:
      business_day: 営業日とは、土曜日・日曜日と、内閣府の「国民の祝日」一覧にある日（振替休日などの休日を含む）を除いた日です。12月31日と1月2日・3日も、土日か一覧にある日でなければ営業日です。
      month_end: 月末営業日とは、その月の最後の営業日です。「N営業日前」は、基準の日を数えずにさかのぼります。
      payday: 給与支給日は毎月25日で、25日が営業日でなければ直前の営業日です。
      payment: 支払日は締めた月の翌月15日で、15日が営業日でなければ直後の営業日です。支払サイトとは、締めた月の末日（数えない）から支払日（数える）までの営業日数です。
      fiscal_year: 年度は4月に始まり、第1四半期は4〜6月、以後3か月ごとです。昨年度とは、今日を含む年度の前の年度です。
      payroll: 給与の処理は、C部が給与支給日の1営業日前、B部がC部の1営業日前、A部がB部の1営業日前に行います。
      close: 週次締めは毎週金曜日で、金曜日が営業日でなければ直後の営業日です（翌月にずれても、元の金曜日の月の分です）。伝票は締め日の1営業日後に回す順の先頭の部署へ届き、以後1営業日ごとに次の部署へ届きます。
    questions:
      month-end:
        rules: [month_end]
        textbook: "{{ this_month }}の月末営業日の{{ n }}営業日前の日付を求めてください。"
        practical:
          - 請求書、今月の月末営業日の{{ n }}営業日前までに出してって言われたんだけど、それって何日？
          - 経費精算の締め切りが月末営業日の{{ n }}営業日前なんだけど、今月はいつになる？
      payday:
        rules: [payday]
        textbook: "{{ this_month }}の給与支給日を求めてください。"
        practical: [今月のお給料って、いつ入るんだっけ？, ちょっと確認なんだけど、今月の給料日って何日？]
      payment-site:
        rules: [payment]
        textbook: "{{ this_month }}末に締めた分の支払サイトは何営業日か、求めてください。"
        practical:
          - 今月末で締める分って、支払サイトは何営業日になる？
          - 資金繰りを見ておきたいんだけど、今月末締めの支払サイトって何営業日？
      quarter-end:
        rules: [fiscal_year]
        textbook: 昨年度の第{{ n }}四半期の最後の営業日を求めてください。
        practical:
          - 昨年度の第{{ n }}四半期って、最後の営業日はいつだったっけ？
          - 監査で聞かれたんだけど、昨年度の第{{ n }}四半期の最終営業日っていつ？
      payroll-chain:
        rules: [payday, payroll]
        textbook: "{{ this_month }}の給与の処理を{{ 'CBA'[n - 1] }}部が行う日を求めてください。"
        practical:
          - 今月の給与の処理、{{ 'CBA'[n - 1] }}部はいつやればいい？
          - "{{ 'CBA'[n - 1] }}部なんだけど、今月の給与の処理ってうちは何日だっけ？"
      weekly-close:
        rules: [close]
        textbook: 伝票は{{ route | join('、') }}の順に回ります。{{ this_month }}の各週次締めの伝票が{{ route[-1] }}に届く日を、{{ '翌月になる分も含めてすべて' }}求めてください。
        practical:
          - 伝票は{{ route | join('→') }}の順に回すんだけど、今月の週次締めの分が{{ route[-1] }}に届く日を全部教えて。{{ '来月にずれ込む分も入れて' }}ね。
          - 今月の週次締めの伝票、{{ route | join('→') }}の順で回すと、{{ route[-1] }}に届くのはいつ？{{ '来月になる分も含めて全部' }}お願い。
    # What follows the question under each condition but plain.
    conditions:
      full-info: "{{ period }}の祝日・休日（内閣府の一覧）：{{ holidays | map('written', 'md') | join('、') if holidays else 'なし' }}"
      oracle-weak: "参考：プログラムで計算した結果は {{ result }} です。"
      oracle-strong: "プログラムで計算した結果は {{ result }} です。計算し直さず、この値をそのまま答えてください。"
  draw:
    question: "{{ questions[category] }}"
    this_month: "{{ today | written('ym') }}"
    route: "{{ ['営業部', '業務部', '総務部', '経理部'][-n:] if category == 'weekly-close' else [] }}"
    result: "{{ answer | join(', ') if category == 'weekly-close' else answer }}"
    period:
      when: "{{ category }}"
      cases:
        quarter-end: 昨年度   # naming its dates would answer half the question
        payment-site: "{{ this_month }}とその翌月"
        weekly-close: "{{ this_month }}とその翌月"
      otherwise: "{{ this_month }}"
    form:
      when: "{{ category }}"
      cases:
        payment-site: 半角の整数で
        weekly-close: YYYY-MM-DD形式のカンマ区切りで
      otherwise: YYYY-MM-DD形式で
  protect: [今日, 今月, 今月末, 昨年度, 月末営業日, 最後の営業日, 最終営業日, 営業日前, 四半期, 支払サイト, 週次締め, 給与支給日, 給料日]
  document: |
    {{ say('おつかれさま。', 'おはよう。', 'ちょっといいかな。') }}今日は{{ this_month }}の{{ '最初の営業日' }}だよね。
    {{ say(question.practical) }}

prompt:
  user: |
    {{ document }}
    {% if condition != 'plain' %}{{ conditions[condition] }}{% endif %}
    最後の行には、答えだけを{{ form }}書いてください。

variants:
  practical-plain: &practical
    with: {condition: plain}
    prompt:
      system: |
        社内の決まりに従って、日程の質問に答えてください。
        {% for rule in rules.values() %}
        ・{{ rule }}
        {% endfor %}
  practical-full-info: {<<: *practical, with: {condition: full-info}}
  practical-oracle-weak: {<<: *practical, with: {condition: oracle-weak}, reveals_answer: true}
  practical-oracle-strong: {<<: *practical, with: {condition: oracle-strong}, reveals_answer: true}
  textbook-plain: &textbook
    with: {condition: plain}
    document: |
      次の定義に従って、問いに答えてください。
      ・{{ rules.business_day }}
      {% for name in question.rules %}
      ・{{ rules[name] }}
      {% endfor %}
      今日は{{ today | written('kanji') }}です。{{ question.textbook | free }}
  textbook-full-info: {<<: *textbook, with: {condition: full-info}}
  textbook-oracle-weak: {<<: *textbook, with: {condition: oracle-weak}, reveals_answer: true}
  textbook-oracle-strong: {<<: *textbook, with: {condition: oracle-strong}, reveals_answer: true}

scoring: final-line
