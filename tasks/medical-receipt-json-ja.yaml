# yaml-language-server: $schema=../schemas/task.schema.json
id: medical-receipt-json-ja
title: 診療明細書の読み取り
title_en: Reading a medical statement
about:
  ja: 医療機関の領収証兼診療明細書から、患者名、受診日、保険診療の明細、自己負担額を読み取ります。
  en: Read the patient, the visit, each insured line and the co-payment from a clinic's itemised receipt.
family: extraction
use: decision
input: medium
output: json-medium
difficulty: >-
  Uninsured charges in yen sit among lines in points, and a section is named only once. The policy
  holder, the previous visit and other charges carry labels much like those of the true values.
seed: 1601
noise: 0
traps:
  uninsured_lines:
    ja: 点数の行の間に、円で書かれた保険外の費用がある
    en: Uninsured charges in yen stand among the lines in points
  section_once:
    ja: 区分名が、複数の行に対して一度しか書かれていない
    en: A section's name is written once for several lines
  other_insured:
    ja: 被保険者が患者とは別の人である
    en: The insured person is not the patient
  arrears:
    ja: 前回未収金が加わり、支払額が今回の負担金より大きい
    en: Arrears make the payment larger than this visit's share

generator:
  banks: {bank: banks/medical-receipt-json-ja.yaml}
  draw:
    layout: "{{ deal(['table', 'slip', 'portal']) }}"
    has_uninsured: "{{ deal([true, true, false]) }}"
    other_insured: "{{ deal([true, false]) }}"
    has_arrears: "{{ deal([true, false]) }}"
    # Only a returning patient can owe anything.
    first_visit: "{{ not has_arrears and deal([true, true, false]) }}"
    section_once: "{{ layout == 'slip' or deal([true, true, false]) }}"

    course: "{{ pick(bank.courses) }}"
    clinic: "{{ company().stem }}{{ course.clinic }}"
    patient: "{{ person() }}"
    insured: "{{ person(family=patient.family, gender='male' if patient.gender == 'female' else 'female') if other_insured else patient }}"
    visit: "{{ date('2024-07-01', '2026-03-10', weekday=true) }}"
    issued: "{{ pick([visit, date(visit + 1, visit + 12, weekday=true)]) }}"
    last_visit: "{{ date(visit - 35, visit - 7, weekday=true) }}"
    next_visit: "{{ date(visit + 14, visit + 35, weekday=true) }}"
    style: "{{ pick(['kanji', 'wareki', 'wareki', 'padded']) }}"
    # From 75 everyone is insured in their own name.
    rate: "{{ pick([30, 30, 30, 20] if other_insured else [30, 30, 30, 20, 10]) }}"
    age: "{{ integer(*{30: [26, 68], 20: [71, 73], 10: [76, 88]}[rate]) }}"
    rate_text: "{{ pick([rate ~ '%', rate // 10 ~ '割', rate // 10 ~ '割']) }}"
    scheme: "{{ '後期高齢者医療' if rate == 10 else pick(['協会けんぽ', '健保組合', '共済組合']) }}"

    days: "{{ pick(course.days) }}"
    acts: "{{ bank.visits['first' if first_visit else 'again'] + course.always + sample(course.extras, 2) | flatten + bank.dispensing + course.drugs }}"
    sections:
      repeat: "{{ bank.sections | select('in', acts | map('first') | list) | list }}"
      draw:
        section: "{{ loop.value }}"
        lines:
          repeat: "{{ acts | selectattr(0, 'eq', section) | list }}"
          draw:
            name: "{{ loop.value[1] }}"
            points: "{{ loop.value[2] }}"
            count: "{{ days if loop.value[3:] == ['daily'] else 1 }}"
            entry: "{{ dict(section=section, name=name, points=points, count=count) }}"
            subtotal: "{{ points * count }}"
            cells: "{{ [section if loop.first or not section_once else none, name, points | comma, count] }}"
    lines: "{{ sections | map(attribute='lines') | flatten }}"
    total: "{{ lines | sum(attribute='subtotal') }}"
    copay: "{{ (total * rate + 50) // 100 * 10 }}"     # rounded once to 10 yen, 5 upwards
    charges:
      repeat: "{{ sample(bank.uninsured, integer(1, 2) if has_uninsured else 0) }}"
      draw:
        yen: "{{ loop.value[1] }}"
        cells: "{{ ['保険外' if loop.first or not section_once else none, loop.value[0], yen | yen, 1] }}"
    uninsured: "{{ charges | sum(attribute='yen') }}"
    arrears: "{{ money(380, 4200, 10) if has_arrears else 0 }}"
    paid: "{{ copay + uninsured + arrears }}"
    cut: "{{ integer(1, sections | length - 1) }}"
    rows: >-
      {{ (sections[:cut] | map(attribute='lines') | flatten + charges
          + sections[cut:] | map(attribute='lines') | flatten) | map(attribute='cells') | list }}

    # Some forms have a box for each person, and both boxes say 氏名.
    name_labels: "{{ pick([[pick(['患者氏名', '受診者', '氏名']), '被保険者氏名'], ['【患者】氏名', '【被保険者】氏名']]) }}"
    who: "{{ shuffle([[name_labels[0], patient | written], [name_labels[1], insured | written]]) }}"
    visit_label: "{{ pick(['診療日', '受診日']) }}"
    dates: >-
      {{ shuffle([[visit_label, visit | written(style)], ['発行日', issued | written(style)]]
                 + ([] if first_visit else [['前回' ~ visit_label, last_visit | written(style)]])) }}
    sums: >-
      {{ shuffle([[pick(['一部負担金', '患者負担額（保険分）', '保険診療の負担金']), copay | yen],
                  [pick(['保険外負担', '保険外負担金', '患者負担額（保険外）']), uninsured | yen]]
                 + ([[pick(['前回未収金', '前回未収金（前回の負担金の残額）']), arrears | yen]] if has_arrears else [])) }}
    notices:
      repeat: "{{ sample(bank.notices, 8) }}"
      draw: {text: "{{ say(loop.value) }}"}
    tel: "{{ phone('landline') }}"
    contact: |-
      {{ clinic }}
      {{ address(prefecture=bank.prefectures[tel.area], building=false) }}
      保険医療機関コード {{ digits(7) }}　会計担当 {{ person().family }}
      電話 {{ tel }}　院長 {{ person() | written }}
      {{ say(bank.hours) }}
  require:
    - "{{ [copay, uninsured or -1, arrears or -2, total] is distinct }}"
  document:
    when: "{{ layout }}"
    cases:
      table: |
        領収証 兼 診療明細書（外来）
        領収証番号：{{ digits(7) }}　患者番号：{{ digits(5) }}
        {% for name, value in who + dates %}
        {{ name }}：{{ value }}
        {% endfor %}
        年齢：{{ age }}歳　保険：{{ scheme }}（{{ '家族' if other_insured else '本人' }}）　{{ '負担割合' }}：{{ rate_text }}

        {{ ([['区分', '項目名', '点数', '回数']] + rows) | table('markdown') }}

        {{ '合計点数' }}：{{ total | comma }}点
        {% for name, value in sums %}
        {{ name }}：{{ value }}
        {% endfor %}
        {{ '領収金額' }}：{{ paid | yen }}
        上記の金額を領収いたしました。

        {% for notice in notices %}
        ・{{ notice.text }}
        {% endfor %}

        {{ contact | free }}
      slip: |
        {{ contact | free }}

        診療費領収書・明細書　No.{{ digits(6) }}
        {{ dates | map('join', ' ') | join('　') }}
        {{ who[0][0] }} {{ who[0][1] }} 様
        {{ who[1][0] }} {{ who[1][1] }} 様
        {{ scheme }}　{{ '家族' if other_insured else '本人' }}　外来　{{ rate_text }}{{ '負担' }}
        ------------------------------
        {% for section, name, points, count in rows %}
        {% if section %}
        {{ '＜' ~ section ~ '＞' }}
        {% endif %}
        {{ '　' ~ name ~ '　' ~ points ~ ('' if points.endswith('円') else '点') ~ ' × ' ~ count }}
        {% endfor %}
        ------------------------------
        {{ '保険点数計' }}　{{ total | comma }}点
        {% for name, value in sums %}
        {{ name }}　{{ value }}
        {% endfor %}
        {{ '今回お支払額' }}　{{ paid | yen }}
        お預り　{{ ((paid // 1000 + 1) * 1000) | yen }}
        お釣り　{{ (1000 - paid % 1000) | yen }}
        ------------------------------
        次回のご予約　{{ next_visit | written(style) }}

        患者さまへのお知らせ
        {% for notice in notices %}
        {{ notice.text }}
        {% endfor %}
      portal: |
        {{ clinic }}　オンライン会計のご案内

        {{ insured | written }} 様{{ '（被保険者）' }}

        {{ say('ご登録のカードで診療費の決済が完了しました。', '後払いサービスでのお支払いを受け付けました。') }}
        {{ '決済金額は' }}{{ paid | yen }}で、内訳は{% for name, value in sums %}{{ name }}{{ value }}{{ '' if loop.last else '、' }}{% endfor %}です。

        以下は、{{ patient | written }}様（{{ age }}歳）が{{ visit | written(style) }}{{ 'に受診された分' }}の明細です。

        {{ ([['区分', '診療内容', '点数', '回数']] + rows) | table('pipe') }}

        {{ '保険診療は合わせて' }}{{ total | comma }}点で、{{ scheme }}の{{ rate_text }}{{ '負担' }}として計算しています。
        次回は{{ next_visit | written(style) }}にご予約を承っています。

        当院からのお知らせ
        {% for notice in notices %}
        {{ loop.index | circled }}{{ notice.text }}
        {% endfor %}

        発行日：{{ issued | written(style) }}
        {{ contact | free }}
  answer:
    patient: "{{ patient }}"
    visit_date: "{{ visit }}"
    lines: "{{ lines | map(attribute='entry') | list }}"
    total_points: "{{ total }}"
    cost_yen: "{{ total * 10 }}"
    copay_rate: "{{ rate }}"
    copay_yen: "{{ copay }}"
  tags:
    layout: "{{ layout }}"
    uninsured_lines: "{{ has_uninsured }}"
    section_once: "{{ section_once }}"
    other_insured: "{{ other_insured }}"
    arrears: "{{ has_arrears }}"

paper: {table: clinic, slip: clinic}

prompt:
  system: |
    あなたは医療費の給付事務の担当者です。診療明細書を読み、次のキーを持つJSONだけを出力してください。

    patient（文字列）：診療を受けた人の氏名。姓と名の間の空白と敬称は除く
    visit_date（文字列）：この明細の診療を受けた日。西暦のYYYY-MM-DD（令和N年は2018+N年）
    lines（配列）：保険診療の明細を記載順に。円で書かれた保険外の行は含めない
    　section（文字列）：区分名を記載のとおりに（囲みの＜＞は除く）。区分が書かれていない行は、直前の区分を引き継ぐ
    　name（文字列）：項目名を、括弧や規格も含めて記載のとおりに
    　points（整数）：その行に書かれた1回あたりの点数。回数は掛けない
    　count（整数）：回数（回数の欄の数、または「×」の後の数）
    total_points（整数）：保険診療の合計点数
    cost_yen（整数）：保険診療の医療費の総額。合計点数に1点あたり10円を掛けて求める
    copay_rate（整数）：負担割合をパーセントで（N割はNの10倍）
    copay_yen（整数）：今回の保険診療分として記載された患者の負担額。保険外の費用と前回の未収金は含めない
  user: "{{ document }}"

schema:
  type: object
  additionalProperties: false
  required: [patient, visit_date, lines, total_points, cost_yen, copay_rate, copay_yen]
  properties:
    patient: {type: string}
    visit_date: {type: string, format: date}
    lines:
      type: array
      items:
        type: object
        additionalProperties: false
        required: [section, name, points, count]
        properties:
          section: {type: string}
          name: {type: string}
          points: {type: integer}
          count: {type: integer}
    total_points: {type: integer}
    cost_yen: {type: integer}
    copay_rate: {type: integer}
    copay_yen: {type: integer}
scoring: json
critical: [patient, visit_date, total_points, cost_yen, copay_rate, copay_yen]
checks:
  ten_yen_a_point: "{{ reply.cost_yen == reply.total_points * 10 }}"
  # The patient's share is rounded to the nearest 10 yen.
  copay_fits_rate: "{{ (reply.cost_yen * reply.copay_rate / 100 - reply.copay_yen) | abs <= 5 }}"
  sums: "{{ reply.lines | products('points', 'count') | sum == reply.total_points }}"
  summary_printed: >-
    {{ [reply.patient, reply.visit_date, reply.total_points, reply.copay_yen] is printed_in(document) }}
  lines_printed: "{{ reply.lines is printed_in(document) }}"
audit:
  derived: [cost_yen, copay_rate]    # 3割 is normalised to 30
