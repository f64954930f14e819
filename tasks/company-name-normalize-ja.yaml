# yaml-language-server: $schema=../schemas/task.schema.json
id: company-name-normalize-ja
title: 社名表記の統一
title_en: Spelling out company names
about:
  ja: 社内文書の (株) や ㈲ などの略記を、前株・後株の位置を保ったまま正式な表記に直します。ほかの文面は変えません。
  en: Spell out abbreviations such as (株) and ㈲ in an office document, each on its own side of the name. Nothing else may change.
family: rewriting
use: reference
input: short
output: same-length
difficulty: Two firms differ only in the side of the legal form, and a (株) may be a unit. Everything else must be copied exactly.
seed: 302
noise: 0

traps:
  both_sides:
    ja: 同じ名前で前株と後株の別会社が出てくる
    en: Two companies share a name, one with its legal form before it and one after
  stock_words:
    ja: 株主、持株会、単位の (株) など、社名ではない「株」が出てくる
    en: The character for stock also appears outside company names
  names_to_keep:
    ja: すでに正式な社名や、法人格のない社名が混じる
    en: Some names are already in full, or have no legal form

generator:
  banks: {bank: banks/company-name-normalize-ja.yaml, mail: phrases/mail.yaml, rewriting: phrases/rewriting.yaml}
  draw:
    layout: "{{ deal(['mail', 'list', 'minutes', 'diary']) }}"
    both_sides: "{{ deal([true, true, false]) }}"
    stock_words: "{{ deal([true, true, false]) }}"
    names_to_keep: "{{ deal([true, true, false]) }}"
    topic: "{{ pick(bank.topics) }}"
    today: "{{ date(weekday=true) }}"
    staff: "{{ people(3) }}"
    others: "{{ companies(6) }}"
    first: "{{ company(stem=others[0].stem, form='株式会社') }}"
    second: "{{ first.replace(side='after' if first.side == 'before' else 'before') if both_sides else others[1] }}"
    small: "{{ company(stem=others[2].stem, form=pick(['有限会社', '合同会社'])) }}"
    # A short form becomes the full name; the other two kinds of name are printed unchanged.
    shortened:
      repeat: "{{ [first, second, small, company(stem=others[3].stem, form='株式会社')] }}"
      draw:
        name: "{{ loop.value | written(['paren', 'wide', 'symbol']) | becomes(loop.value) }}"
    names: "{{ shortened | map(attribute='name') | list }}"
    investee: "{{ names[3] }}"
    listed: "{{ shuffle(names[:3] + ([others[4], others[5].base] if names_to_keep else [names[3]])) }}"
    events: "{{ sample(topic.events, listed | length) }}"
    statuses: "{{ sample(topic.statuses, listed | length) }}"
    rows:
      repeat: "{{ listed }}"
      draw:
        firm: "{{ loop.value }}"
        amount: "{{ money(30000, 1800000, 1000) | yen }}"
        day: "{{ (today + integer(3, 25)).on_weekday() | written('md') }}"
        sentence: "{{ events[loop.index0] }}"
        status: "{{ statuses[loop.index0] }}"
    notes: >-
      {{ shuffle([pick(topic.notes)]
         + ([pick(bank.twins)] if both_sides else [])
         + ([pick(bank.stocks)] if stock_words else [])) }}
  tags:
    layout: "{{ layout }}"
    both_sides: "{{ both_sides }}"
    stock_words: "{{ stock_words }}"
    names_to_keep: "{{ names_to_keep }}"
  document:
    when: "{{ layout }}"
    cases:
      mail: |
        件名：{{ topic.subject | free }}について

        {{ staff[0].family }}{{ pick(['課長', '部長', 'さん']) }}

        {{ say(mail.inside.openings) }}{{ staff[1].family }}です。
        {{ today | written('md') }}時点の{{ topic.subject | free }}を{{ say('ご報告します', 'お知らせします', 'まとめました') }}。

        {{ rows | map(attribute='sentence') | map('free') | join('\n') }}

        {{ notes | map('free') | join('\n') }}

        {{ say(mail.inside.closings) }}
      list: |
        {{ topic.subject | free }}一覧（{{ today | written }}現在）
        作成：{{ staff[1] }}

        | 取引先 | 金額 | {{ topic.day }} | 状況 |
        {% for row in rows %}
        | {{ row.firm }} | {{ row.amount }} | {{ row.day }} | {{ row.status }} |
        {% endfor %}

        {{ say('備考', '補足', '連絡事項') }}
        {% for note in notes %}
        ・{{ note | free }}
        {% endfor %}
      minutes: |
        {{ say('管理部定例会', '週次ミーティング', '部内連絡会') }}　議事録
        日付：{{ today | written('with_weekday') }}
        出席：{{ staff | map(attribute='family') | join('、') }}

        1. {{ topic.subject | free }}（報告：{{ staff[1].family }}）
        {% for row in rows %}
        ({{ loop.index }}) {{ row.sentence | free }}
        {% endfor %}

        2. その他
        {{ notes | map('free') | join }}

        以上
      diary: |
        業務日報　{{ today | written }}　{{ staff[1] | written }}

        本日は{{ topic.subject | free }}を{{ say('確認しました', '整理しました') }}。{{ rows[:2] | map(attribute='sentence') | map('free') | join }}

        {{ say('午後は残りの取引先を確認しました。', '続いて、ほかの取引先の状況です。') }}{{ rows[2:] | map(attribute='sentence') | map('free') | join }}

        【{{ pick(['所感・連絡', '申し送り']) }}】
        {{ notes | map('free') | join('\n') }}

prompt:
  system: |
    文書に出てくる社名の略記を、正式な表記に直してください。

    - 社名に付いた (株)、（株）、㈱ は「株式会社」に、(有)、（有）、㈲ は「有限会社」に、(同)、（同）は「合同会社」にします。
    - 略記が社名の前にあれば前に、後ろにあれば後ろに書きます。位置は動かさず、空白も足しません。
    - すでに正式な表記の社名と、法人格が書かれていない社名は、そのままにします。
    - 社名の法人格ではないもの（単位を表すかっこ書きなど）は、そのままにします。
    {{ rewriting.rules }}
  user: |
    <文書>
    {{ document }}
    </文書>

scoring: text
