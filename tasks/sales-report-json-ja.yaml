# yaml-language-server: $schema=../schemas/task.schema.json
id: sales-report-json-ja
title: 営業日報の案件抽出
title_en: Deals from a daily sales report
about:
  ja: 営業日報から、顧客ごとの商談の段階、金額、次回の訪問日を取り出します。
  en: From a salesperson's daily report, extract each customer's stage, amount and next visit.
family: extraction
use: decision
input: medium
output: json-medium
difficulty: >-
  Rivals' prices and customers' budgets stand beside our own figure, 受注 appears where none was won,
  an evening call reverses a result, and some next visits are too vague to be dates.
seed: 2112
noise: 0
traps:
  other_amounts:
    ja: 競合の価格や顧客の予算が、当社の金額と並んでいる
    en: A competitor's price or the customer's budget stands beside the company's own amount
  reversed_result:
    ja: 「受注には至らず」という記述と、結果を覆す夕方の電話がある
    en: It says that no order was won, and an evening call reverses the result
  vague_visit:
    ja: 次回の訪問が「来月あたり」などで、日付が決まっていない
    en: The next visit has no date, only words such as "sometime next month"

generator:
  banks: {bank: banks/sales-report-json-ja.yaml, mail: phrases/mail.yaml}
  draw:
    layout: "{{ deal(['timeline', 'cards', 'topics']) }}"
    other_amounts: "{{ deal([true, true, true, false]) }}"
    reversed_result: "{{ deal([true, true, false]) }}"
    vague_visit: "{{ deal([true, true, false]) }}"
    today: "{{ date(end='2026-03-05', weekday=true) }}"
    names: "{{ people(7) }}"
    firms: "{{ companies(6) }}"
    business: "{{ pick(bank.businesses) }}"
    rival: "{{ firms[5].stem }}{{ pick(business.rivals) }}"
    products: "{{ sample(business.products, 5) }}"
    money_style: "{{ pick(['man', 'man', 'yen', 'sen']) }}"
    stages: "{{ shuffle(['提案中', '見積提出', '受注', '失注', pick(['提案中', '見積提出', '受注'])]) }}"
    turned: "{{ stages.index(pick(['受注', '失注'])) if reversed_result else none }}"
    vague_at: "{{ stages.index(pick(['提案中', '見積提出', '受注'])) if vague_visit else none }}"
    scenes: "{{ sample(bank.scenes, 5) }}"
    deals:
      repeat: "{{ stages }}"
      draw:
        stage: "{{ loop.value }}"
        firm: "{{ firms[loop.index0] }}"
        short: "{{ firm.base }}"
        contact: "{{ names[loop.index0].family }}{{ pick(['部長', '課長', '様']) }}"
        product: "{{ products[loop.index0] }}"
        is_turned: "{{ loop.index0 == turned }}"
        daytime: "{{ stage if not is_turned else pick(['見積提出', '失注' if stage == '受注' else '受注']) }}"
        unpriced: "{{ chance({'提案中': 0.75, '失注': 0.3}.get(stage, 0)) and not is_turned }}"
        amount: "{{ money(600000, 4800000, 10000) }}"
        ours: "{{ amount | written(money_style) }}"
        theirs: "{{ (amount + pick([-12, -9, -5, 4, 7, 15]) * 10000) | written('man') }}"
        budget: "{{ ((amount // 500000 + pick([1, 2])) * 500000) | written('man') }}"
        distractor: "{{ pick(bank.distractors) if other_amounts and (loop.first or chance(0.6)) else '' }}"
        price: "{{ pick(bank.unpriced[daytime] if unpriced else bank.prices[daytime]) }}"
        figures: "{{ shuffle([price, distractor]) | join }}"
        result: "{{ pick(bank.not_won if reversed_result and stage == '見積提出' else bank.results[daytime]) }}"
        call: "{{ pick(bank.calls[daytime][stage]) if is_turned else '' }}"
        plan: "{{ 'vague' if loop.index0 == vague_at else 'none' if stage == '失注' and chance(0.6) else 'fixed' }}"
        visit_day: "{{ date(today + 3, today + 24, weekday=true) }}"
        same_year: "{{ (visit_day + 7).year == today.year }}"
        visit_on: "{{ visit_day | written(['md', 'md_weekday', 'md_slash'] if same_year else 'kanji') }}"
        other_day: "{{ date(visit_day + 1, visit_day + 7, weekday=true) | written('md' if same_year else 'kanji') }}"
        visit: "{{ pick(bank.visits.courtesy if stage == '失注' and plan == 'fixed' else bank.visits[plan]) }}"
        scene: "{{ scenes[loop.index0] }}"
        clock: "{{ time('09:00', '09:20', 10) + [0, 90, 240, 330, 420][loop.index0] }}"
    evening: "{{ deals | selectattr('is_turned') | list }}"
    thoughts: "{{ sample(bank.thoughts, 4) }}"
    chores: "{{ sample(bank.chores, 4) }}"
  document:
    when: "{{ layout }}"
    cases:
      timeline: |
        営業日報　{{ today | written('with_weekday') }}　営業部 {{ names[5] }}

        08:30　{{ chores[0] | free }}{{ chores[1] | free }}
        {% for deal in deals %}
        {{ deal.clock }}　{{ deal.firm | written }}の{{ deal.contact }}を訪問。{{ deal.product }}の件。{{ deal.scene | free }}{{ deal.figures }}{{ deal.result }}{{ '' if deal.call else deal.visit }}
        {% endfor %}
        17:30　帰社。{{ chores[2] | free }}{{ chores[3] | free }}
        {% for deal in evening %}
        18:10　{{ deal.call }}{{ deal.visit }}
        {% endfor %}

        所感
        {% for line in thoughts %}{{ line | free }}{% endfor %}
      cards: |
        訪問報告（{{ today | written }}）
        担当：{{ names[5] }}　確認者：{{ names[6].family }}課長
        {% for deal in deals %}

        ■ {{ deal.firm | written }}（{{ deal.contact }}）
        案件：{{ deal.product }}
        面談：{{ deal.scene | free }}{{ deal.figures }}
        結果：{{ deal.result }}{{ '' if deal.call else deal.visit }}
        {% endfor %}

        ■ 帰社後
        {% for line in chores %}
        {{ line | free }}
        {% endfor %}
        {% for deal in evening %}
        {{ deal.call }}{{ deal.visit }}
        {% endfor %}

        ■ 振り返り
        {% for line in thoughts %}
        ・{{ line | free }}
        {% endfor %}
      topics: |
        件名：日報 {{ today | written }}（{{ names[5].family }}）

        {{ names[6].family }}課長
        {{ say(mail.inside.openings) }}本日の活動を項目別に報告します。

        1. 訪問先と商談の様子
        {% for deal in deals %}
        ・{{ deal.firm | written }}（{{ deal.product }}）：{{ deal.scene | free }}{{ deal.result }}
        {% endfor %}

        2. 金額について（訪問時点）
        {% for deal in shuffle(deals) %}
        ・{{ deal.short }}：{{ deal.figures }}
        {% endfor %}

        3. 今後の予定
        {% for deal in shuffle(deals) if not deal.call %}
        ・{{ deal.short }}：{{ deal.visit }}
        {% endfor %}

        4. 帰社後の対応と所感
        {% for deal in evening %}
        ・{{ deal.call }}{{ deal.visit }}
        {% endfor %}
        {% for line in chores + thoughts %}
        ・{{ line | free }}
        {% endfor %}

        {{ say(mail.inside.closings) }}
  answer:
    deals:
      repeat: "{{ deals }}"
      draw:
        customer: "{{ loop.value.firm }}"
        stage: "{{ loop.value.stage }}"
        amount: "{{ none if loop.value.unpriced else loop.value.amount }}"
        next_visit: "{{ loop.value.visit_day if loop.value.plan == 'fixed' else none }}"
  tags:
    layout: "{{ layout }}"
    other_amounts: "{{ other_amounts }}"
    reversed_result: "{{ reversed_result }}"
    vague_visit: "{{ vague_visit }}"

prompt:
  system: |
    営業日報から、顧客ごとの案件を取り出します。次の形のJSONだけを出力してください。

    {"deals": [{"customer": "会社名", "stage": "段階", "amount": 整数またはnull, "next_visit": "YYYY-MM-DDまたはnull"}]}

    ・顧客1社につき1件とし、最初に出てくる順に並べます。競合他社は載せません。
    ・customer は法人の種類を含む正式な社名です。(株)・㈱ は株式会社、(有)・㈲ は有限会社、(同) は合同会社と書き、前後の位置は変えません。
    ・stage は、その日の終わりの時点の状態を、次から選びます。
    　提案中：商談は続いているが、見積書はまだ出していない
    　見積提出：見積書を出し、結論を待っている
    　受注：当社への発注が決まった
    　失注：他社への発注や計画の中止で、当社に発注されないことが決まった
    ・amount は当社が示した金額（概算を含む）を円単位にしたものです。失注した案件でも書きます。競合の価格や顧客の予算は使わず、当社の金額の記載がなければ null にします。
    ・next_visit は、決まっている次回の訪問日です。日付が決まっていない場合や予定がない場合は null にします。年が省かれていれば、日報と同じ年です。
  user: "{{ document }}"

schema:
  type: object
  additionalProperties: false
  required: [deals]
  properties:
    deals:
      type: array
      items:
        type: object
        additionalProperties: false
        required: [customer, stage, amount, next_visit]
        properties:
          customer: {type: string}
          stage: {enum: [提案中, 見積提出, 受注, 失注]}
          amount: {type: [integer, "null"]}
          next_visit: {type: [string, "null"], format: date}
scoring: json
critical: ["deals[].customer", "deals[].stage", "deals[].amount"]
checks:
  one_per_customer: "{{ reply.deals | map(attribute='customer') is distinct }}"
  customers_printed: "{{ reply.deals | map(attribute='customer') is printed_in(document) }}"
  amounts_printed: "{{ reply.deals | map(attribute='amount') is printed_in(document) }}"
  dates_printed: "{{ reply.deals | map(attribute='next_visit') is printed_in(document) }}"
