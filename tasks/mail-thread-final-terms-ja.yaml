# yaml-language-server: $schema=../schemas/task.schema.json
id: mail-thread-final-terms-ja
title: 交渉メールの最終合意抽出
title_en: Final terms of a negotiation by mail
about:
  ja: 二つの商品を並行して交渉した長いメールのやり取りから、指定の商品について双方が合意した単価・数量・納期と、買い手側の決裁者を読み取ります。
  en: Read a long mail thread that negotiates two products at once, and report the price, quantity and delivery date agreed for one of them, and who approved the purchase.
family: long
use: decision
input: long
output: json-small
difficulty: >-
  Six terms are haggled over side by side in 28 mails. The newest figure may be a rejected offer,
  an acceptance may name no figure, and a term may never be settled.
seed: 6202
noise: 0
traps:
  rejected_last_offer:
    ja: 最後に出てくる数字が、断られた申し入れである
    en: The last figure is an offer that was turned down
  accepted_by_reference:
    ja: 別の商品の交渉にまぎれて、複数の案から「二つ目の案で」のように数字を示さずに選んでいる
    en: Amid talks on other goods, an offer is accepted without its figure, as "the second one"
  open_term:
    ja: 条件の一つが持ち帰りのままで、合意していない
    en: One term was taken away for review and never agreed

generator:
  banks:
    bank: banks/mail-thread-final-terms-ja.yaml
    stock: phrases/mail.yaml
  draw:
    layout: "{{ deal(['mailbox', 'reply_chain', 'portal']) }}"
    # What happens to the product asked about. A term that stays open has no other twist.
    open_key: "{{ deal(['unit_price', 'quantity', 'delivery_date', none]) }}"
    settled: "{{ bank.terms | reject('eq', open_key) | list }}"
    rejected_keys: "{{ sample(settled, deal([0, 1, 1, 2])) }}"
    reference_keys: "{{ sample(settled, deal([0, 1, 2])) }}"

    market: "{{ pick(bank.markets) }}"
    project: "{{ pick(market.projects) }}"
    products: "{{ (items(24, market.category) | selectattr('name', 'in', market.goods) | list)[:2] }}"
    asked: "{{ products[0] }}"
    product: "{{ asked.name }}"
    listed: "{{ shuffle(products) }}"     # the order of mention gives nothing away
    firms: "{{ [company(form='株式会社'), company(trade=pick(['商事', '商会', '産業', '物産']), form='株式会社')] }}"
    staff: "{{ people(6) }}"
    sides:                                # the buyer, then the seller
      repeat: 2
      draw:
        firm: "{{ firms[loop.index0] }}"
        who: "{{ staff[loop.index0] }}"
        unit: "{{ pick(bank.departments[loop.index0]) }}"
        mail: "{{ email(who, firm) }}"
        tel: "{{ phone('mobile') }}"
    seller_boss: "{{ staff[2] }}"
    managers:                             # on the buyer's side
      repeat: "{{ shuffle(bank.ranks) }}"
      draw:
        who: "{{ staff[3 + loop.index0] }}"
        rank: "{{ loop.value }}"
        called: "{{ rank }}の{{ who.family }}"

    # Mail number n is sent on days[n], by the buyer if n is even. Deliveries fall in the same year.
    start: "{{ date('2024-04-01', '2024-09-10') if chance(0.4) else date('2025-01-06', '2025-09-10') }}"
    calendar:
      repeat: 96
      draw:
        day: "{{ start + loop.index0 }}"
    days: "{{ calendar | map(attribute='day') | rejectattr('is_day_off') | list }}"
    day_style: "{{ pick(['md', 'md_weekday', 'md_slash_weekday', 'with_weekday']) }}"
    stages: "{{ shuffle([3, 11, 19]) + shuffle([3, 11, 19]) }}"   # settled early, midway or late

    # One talk for each term of each product. The first three give the answer.
    talks:
      repeat: "{{ (bank.terms | list) * 2 }}"
      draw:
        key: "{{ loop.value }}"
        term: "{{ bank.terms[key] }}"
        goods: "{{ products[loop.index0 // 3] }}"
        subject: "{{ goods.name }}の{{ term.name }}"
        is_open: "{{ key == open_key if goods == asked else chance(0.15) }}"
        is_reopened: "{{ not is_open and (key in rejected_keys if goods == asked else chance(0.4)) }}"
        has_options: "{{ not is_open and (key in reference_keys if goods == asked else chance(0.5)) }}"
        is_revised: "{{ not is_open and chance(0.3) }}"
        offer_at: "{{ stages[loop.index0] + pick([0, 2]) }}"
        wish_at: "{{ integer(0, [offer_at - 3, 8] | min, 2) }}"
        late_at: "{{ integer(offer_at + 4, 26) }}"
        other_rung: "{{ pick([-1, 1]) }}"
        middle: "{{ integer(0, 12) }}"
        # A higher rung suits the seller: dearer, fewer or later. Rung 0 is the deciding offer.
        figures:
          repeat: "{{ [0, other_rung, -4, 2, 3 if late_at is odd else -2] }}"
          draw:
            value:
              when: "{{ key }}"
              cases:
                unit_price: "{{ goods.price + loop.value * (goods.price // 500 * 10) }}"
                quantity: "{{ 60 + 10 * middle - 5 * loop.value }}"
                delivery_date: "{{ days[44 + middle // 2 + 2 * loop.value] }}"
            text: "{{ term.figure | fill }}"
        offer: "{{ figures[0].text }}"
        wish: "{{ figures[2].text }}"
        earlier: "{{ figures[3].text }}"
        late: "{{ figures[4].text }}"
        # Of two options, the one that suits the buyer has a catch.
        catch: "{{ pick(term.catches) }}"
        taken: "{{ integer(0, 1) }}"
        both:
          - "{{ catch[0 if other_rung > 0 else 1] }}{{ offer }}"
          - "{{ catch[1 if other_rung > 0 else 0] }}{{ figures[1].text }}"
        options: "{{ both[::-1] if taken else both }}"
        naming: "{{ pick(bank.namings) }}"
        steps:
          - {at: "{{ wish_at }}", text: "{{ say(term.wishes) }}"}
          - {at: "{{ wish_at + 1 }}", text: "{{ say(bank.counter if is_revised else bank.decline) }}"}
          - {at: "{{ wish_at + 2 }}", text: "{{ say(bank.accept) if is_revised else none }}"}
          - {at: "{{ offer_at }}", text: "{{ say(bank.offer_options if has_options else bank.offer) }}"}
          - {at: "{{ offer_at + 1 }}", text: "{{ say(bank.hold if is_open or has_options else bank.accept + bank.accept_figure) }}"}
          - {at: "{{ offer_at + 3 }}", text: "{{ say(bank.take_option) if has_options else none }}"}
          - {at: "{{ late_at }}", text: "{{ say(term.second_thoughts[late_at % 2]) if is_reopened else none }}"}
          - {at: "{{ late_at + 1 }}", text: "{{ say(bank.refuse[late_at % 2]) if is_reopened else none }}"}
          - {at: "{{ offer_at + 4 }}", text: "{{ say(bank.remind) if is_open else none }}"}
          - {at: "{{ offer_at + 5 }}", text: "{{ say(bank.still_open) if is_open else none }}"}
        agreed: "{{ none if is_open else figures[0].value }}"

    # Each product has its own approver, who need not be the one first announced.
    approvals:
      repeat: "{{ products }}"
      draw:
        goods: "{{ loop.value }}"
        signer: "{{ managers[loop.index0] }}"
        bystander: "{{ managers[2] }}"
        gap: "{{ bank.ranks[bystander.rank] - bank.ranks[signer.rank] }}"
        story: "{{ pick(bank.approvals['junior' if gap < 0 else 'next_above' if gap == 1 else 'far_above']) }}"
        filed_at: "{{ integer(4, 12, 2) }}"
        steps:
          - {at: "{{ filed_at }}", text: "{{ story.filed | fill }}"}
          - {at: "{{ integer(filed_at + 4, 26, 2) }}", text: "{{ story.signed | fill }}"}
    steps: "{{ shuffle(talks + approvals) | map(attribute='steps') | flatten | selectattr('text') | list }}"

    # Nearly every mail also raises a practical question, which the next one answers.
    seller_asks: "{{ sample(bank.seller_first_topics, 3) + sample(bank.seller_topics, 10) }}"
    buyer_asks: "{{ sample(bank.buyer_first_topics, 4) + sample(bank.buyer_topics, 9) }}"
    topics: "{{ zip(seller_asks, buyer_asks) | flatten }}"
    mails:
      repeat: 28
      draw:
        n: "{{ loop.index0 }}"
        sender: "{{ sides[n % 2] }}"
        reader: "{{ sides[1 - n % 2] }}"
        sent: "{{ days[n] | written('with_weekday') }} {{ time('08:40', '18:30', 1) }}"
        body: |
          {{ say(stock.outside.openings[:5]) }}{{ say('', sender.firm.base ~ 'の' ~ sender.who.family ~ 'です。') }}
          {% if n < 2 %}{{ say(bank.introductions[n]) }}{% endif %}
          {% if n > 1 and n is odd %}{{ topics[n - 2].reply | free }}{% endif %}
          {% for step in steps if step.at == n %}

          {{ step.text | free }}
          {% endfor %}
          {% if n > 1 and n is even %}

          {{ topics[n - 2].reply | free }}
          {% endif %}

          {% if 0 < n < 27 %}{{ say(bank.turns) }}{{ topics[n - 1].ask | free }}{% endif %}
          {{ say(stock.outside.closings) }}

  require:
    - "{{ firms[0].stem != firms[1].stem }}"
    - "{{ talks | map(attribute='offer') is distinct }}"

  document:
    when: "{{ layout }}"
    cases:
      mailbox: |
        {% for mail in mails %}
        ======== {{ loop.index }}/{{ mails | length }} ========
        差出人: {{ mail.sender.who | written('space') }} <{{ mail.sender.mail }}>　日時: {{ mail.sent }}
        件名: {{ '' if loop.first else 'Re: ' }}{{ market.subject }}

        {{ mail.reader.firm }}
        {{ mail.reader.who.family }}様

        {{ mail.body | free }}

        {{ mail.sender.firm }}
        {{ mail.sender.unit }} {{ mail.sender.who.family }}
        {% endfor %}
      reply_chain: |
        件名：RE: {{ market.subject }}
        {% for mail in mails | reverse %}

        {{ mail.sent }} {{ mail.sender.who | written('space') }} <{{ mail.sender.mail }}>{{ '' if loop.first else ' のメッセージ' }}:

        {{ mail.reader.firm.base }} {{ mail.reader.who.family }}様

        {{ mail.body | free }}
        --
        {{ mail.sender.firm }}
        {{ mail.sender.unit }} {{ mail.sender.who }}
        携帯 {{ mail.sender.tel }}
        {% endfor %}
      portal: |
        購買管理システム　案件別メール履歴
        案件番号：PR-{{ digits(6) }}
        案件名：{{ project }}
        発注元：{{ firms[0] }} {{ sides[0].unit }}（担当 {{ sides[0].who | written('space') }}）
        取引先：{{ firms[1] }} {{ sides[1].unit }}（担当 {{ sides[1].who | written('space') }}）
        ※宛名と署名は省略して表示しています。
        {% for mail in mails %}

        ■ No.{{ loop.index }}［{{ '送信' if loop.index is odd else '受信' }}］{{ mail.sent }}　{{ mail.sender.firm.base }} {{ mail.sender.unit }} {{ mail.sender.who }} → {{ mail.reader.firm.base }} {{ mail.reader.unit }} {{ mail.reader.who }}
        件名：{{ '' if loop.first else 'Re: ' }}{{ market.subject }}
        {{ mail.body | free }}
        {% endfor %}

  answer:
    unit_price: "{{ talks[0].agreed }}"
    quantity: "{{ talks[1].agreed }}"
    delivery_date: "{{ talks[2].agreed }}"
    approver: "{{ managers[0].who }}"
  tags:
    layout: "{{ layout }}"
    rejected_last_offer: "{{ rejected_keys | length > 0 }}"
    accepted_by_reference: "{{ reference_keys | length > 0 }}"
    open_term: "{{ open_key is not none }}"

prompt:
  system: |
    あなたは購買事務の担当者です。買い手と売り手のメールのやり取りを読み、指定された商品について、最終的に合意した条件を答えてください。

    規則
    - 合意とは、一方が示した条件を相手が受け入れたことをいいます。単価・数量・納期は、それぞれ別々に判断します。
    - 合意した条件を、のちに双方の合意で改めた場合は、改めた後の値を答えます。
    - 断られた申し入れは合意を変えません。それより前の合意がそのまま有効です。
    - 持ち帰りや検討中のままで、最後まで合意していない条件は null にします。
    - ほかの商品、過去の取引、他社の条件は対象外です。
    - メールは新しい順に並んでいることもあります。前後は送信日時で判断します。年のない日付は、メールの送信日と同じ年です。

    次のキーを持つJSONオブジェクトだけを出力してください。
    - unit_price（整数または null）：税抜の単価（円）
    - quantity（整数または null）：数量
    - delivery_date（文字列または null）：納期。YYYY-MM-DD 形式
    - approver（文字列）：その商品の購入を、買い手側で実際に決裁した人（代理で決裁した場合は代理の人）。姓と名を続けて書き、空白・敬称・役職は付けません
  user: |
    対象の商品：{{ product }}

    {{ document }}

schema:
  type: object
  required: [unit_price, quantity, delivery_date, approver]
  additionalProperties: false
  properties:
    unit_price: {type: [integer, "null"]}
    quantity: {type: [integer, "null"]}
    delivery_date: {type: [string, "null"], format: date}
    approver: {type: string}

scoring: json
critical: [unit_price, quantity, delivery_date]
checks:
  figures_printed: "{{ [reply.unit_price, reply.quantity] is printed_in(document) }}"
  date_printed: "{{ reply.delivery_date is printed_in(document) }}"
  approver_printed: "{{ reply.approver is printed_in(document) }}"
