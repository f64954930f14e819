# yaml-language-server: $schema=../schemas/task.schema.json
id: return-eligibility-ja
title: 返品可否の判定
title_en: Deciding a return request
about:
  ja: お客様からの返品の申し出を店の対応基準に当てはめ、返金・交換・有償修理などの対応を決めます。
  en: Apply a shop's ordered return rules to a customer's case, and choose the remedy or ask for a missing fact.
family: judgement
use: decision
input: medium
output: label
difficulty: >-
  The first rule that applies decides, and a missing fact matters only if that rule needs it. An
  opened box is not use, a claimed defect may follow a drop, and the customer's demand counts for nothing.
seed: 8301
noise: 0
trials: situation
traps:
  opened_box:
    ja: 箱を開けたと書かれており、実際に使ったかどうかを読み分ける必要がある
    en: The box was opened, and the reader must tell whether the goods were used
  dropped:
    ja: 不良品だという申し出が、実は落下による故障である
    en: What is reported as a defect is damage from a fall
  wrong_demand:
    ja: お客様が、基準による判定とは違う対応を求めている
    en: The customer asks for something other than what the policy gives

generator:
  banks:
    bank: banks/return-eligibility-ja.yaml
    mail: phrases/mail.yaml
  draw:
    label: "{{ deal(['返金', '交換', '有償修理', '対応不可', '要確認']) }}"
    layout: "{{ deal(['ticket', 'mail', 'call']) }}"
    situation: "{{ pick(bank.situations[label]) }}"
    # The situation fixes the facts that matter; the rest are drawn, and may be unknown too.
    fixed: "{{ bank.situations[label][situation] }}"
    facts:
      fault: "{{ fixed.fault }}"
      use: "{{ fixed.get('use', 'used') }}"
      stock: "{{ fixed.get('stock', pick(['yes', 'no', 'unknown'])) }}"
      sale: "{{ fixed.get('sale', pick(['yes', 'no', 'unknown'])) }}"
      plan: "{{ fixed.get('plan', pick(['yes', 'no', 'unknown'])) }}"
    limits: "{{ [0, pick([7, 8, 10, 14]), pick([30, 45, 60, 90]), pick([180, 270, 365]), 480] }}"
    period: "{{ pick(fixed.periods) }}"
    first_day: "{{ [limits[period - 1] + 1, 2] | max }}"
    days: "{{ pick([first_day, limits[period], integer(first_day, limits[period])], [1, 1, 3]) }}"

    # Go down the rules, and stop at the first that no known fact contradicts.
    rules:
      repeat: "{{ shuffle([bank.rules.broken, bank.rules.sound]) | flatten }}"
      draw:
        rule: "{{ loop.value }}"
        limit: "{{ limits[rule.period] }}"
        text: "{{ pick(rule.wordings) }}"
        checks:
          repeat: "{{ rule.needs | list }}"
          draw:
            fact: "{{ facts[loop.value] }}"
            result: >-
              {{ 'met' if fact in rule.needs[loop.value]
                 else 'open' if fact == 'unknown' or (fact == 'unexamined' and 'none' not in rule.needs.fault)
                 else 'failed' }}
        results: "{{ checks | map(attribute='result') | list }}"
        verdict: "{{ none if days > limit or 'failed' in results else '要確認' if 'open' in results else rule.remedy }}"
    verdict: "{{ (rules | map(attribute='verdict') | select | list + ['対応不可'])[0] }}"

    names: "{{ people(3) }}"
    customer: "{{ names[0] }}"
    clerk: "{{ names[1] }}"
    today: "{{ date('2025-08-01', '2026-03-31', weekday=true) }}"
    bought: "{{ (today - days) | written('kanji') }}"
    goods: "{{ pick(bank.goods) }}"
    symptom: "{{ pick(bank.symptoms) }}"
    demand: "{{ pick(['返金', '交換', '無償修理'][:2 if facts.fault == 'none' else 3] | reject('eq', label)) if deal([true, true, false]) else label if label in ['返金', '交換'] else 'none' }}"
    complaint: "{{ pick(bank.reasons if facts.fault == 'none' else bank.claims) }}"
    wish: "{{ pick(bank.demands[demand]) }}"
    finding: "{{ pick(bank.use[facts.use] if facts.fault == 'none' else bank.fault[facts.fault]) }}"
    records: "{{ shuffle([pick(bank.stock[facts.stock]), pick(bank.sale[facts.sale]), pick(bank.plan[facts.plan])]) | select | list }}"
    # Another label's words, about another purchase, in a frame that cancels them.
    topic: "{{ pick(bank.decoys[pick(bank.decoys | reject('eq', label))]) }}"
    decoy: "{{ pick(bank.frames[pick(bank.frames)]) }}"
    backgrounds: "{{ sample(bank.backgrounds, 3) }}"
  document: |
    {{ say('返品・交換・修理の対応基準', 'お客様窓口 返品対応ルール', 'アフターサービス判定基準') }}
    {{ say(bank.preambles) }}
    {% for each in rules %}
    {{ loop.index }}. {{ each.text }}
    {% endfor %}
    {{ rules | length + 1 }}. {{ '以上のどれにも当たらないものは、対応不可とする。' }}
    {{ pick(bank.definitions) }}
    メーカー保証による修理は、お客様からメーカーへ直接お申し込みいただくもので、この基準では扱わない。
    {{ say(bank.counting) }}
    {{ say(bank.procedures) }}
    {{ say(bank.manners) }}

    {% if layout == 'ticket' %}
    返品受付票　No.{{ digits(6) }}
    受付日：{{ today | written }}　受付担当：{{ clerk | written }}
    お客様：{{ customer | written }} 様
    商品：{{ goods }}　1台
    購入日：{{ bought }}（{{ '購入から' }}{{ days }}{{ '日経過' }}）
    【お申し出】
    「{{ complaint }}{{ wish }}」
    【確認した内容】
    {% for line in shuffle([finding] + records) %}
    ・{{ line }}
    {% endfor %}
    【その他】
    {% for line in shuffle([decoy] + backgrounds) %}
    ・{{ line | free }}
    {% endfor %}
    {% elif layout == 'mail' %}
    件名：{{ say('対応のご判断をお願いします', 'お客様からのお申し出について') }}（{{ goods }}）
    日付：{{ today | written }}

    {{ names[2].family }}さん

    {{ say(mail.inside.openings) }}お客様窓口の{{ clerk.family }}です。
    {{ bought }}に{{ goods }}を1台お求めの{{ customer.family }}様から、次のご連絡がありました。{{ '本日で購入から' }}{{ days }}{{ '日です。' }}

    「{{ complaint }}{{ wish }}」

    {{ shuffle([finding, records | join, decoy]) | select | join('\n') }}

    {{ backgrounds | join | free }}
    {{ say(mail.inside.closings) }}
    {% else %}
    応対履歴（{{ today | written }}／担当：{{ clerk.family }}）
    対象：{{ customer | written }} 様、{{ goods }}1台、{{ bought }}購入、{{ '経過日数' }}{{ days }}日
    {{ time('10:00', '10:50', 1) }} 入電
    お客様：{{ complaint }}
    担当：{{ say('ご不便をおかけしております。', 'ご連絡ありがとうございます。') }}どのような対応をご希望でしょうか。
    お客様：{{ wish }}
    担当：{{ say('お調べして、あらためてご連絡いたします。', '状況を確かめたうえでご案内いたします。') }}
    {% if facts.fault != 'none' %}
    {{ time('11:20', '11:55', 1) }} ご来店。現品をお預かり
    {% endif %}
    {{ time('13:00', '14:50', 1) }} 追記
    {{ shuffle([finding] + records) | join }}
    {{ time('15:00', '17:30', 1) }} 引き継ぎ
    {{ shuffle([decoy] + backgrounds) | join | free }}
    {% endif %}
  require:
    - "{{ verdict == label }}"
  answer: "{{ verdict }}"
  tags:
    layout: "{{ layout }}"
    situation: "{{ situation }}"
    opened_box: "{{ facts.fault == 'none' and facts.use != 'sealed' }}"
    dropped: "{{ facts.fault == 'drop' }}"
    wrong_demand: "{{ demand not in ['none', label] }}"

prompt:
  system: |
    あなたは家電販売店のお客様窓口の責任者です。示された対応基準を今回の案件に当てはめ、「返金」「交換」「有償修理」「対応不可」「要確認」から1つ選んでください。

    基準は1番から順に見ます。
    ・条件のうち一つでも、満たさないと分かっている項目は飛ばして、次へ進みます。
    ・条件をすべて満たす項目があれば、その対応に決めます。それより後の項目は見ません。
    ・満たさない条件はないものの、必要な事実が書かれていない、または未確認の項目に行き当たったら、「要確認」とします。その項目の条件にない事実は、不明でも構いません。

    ・日数は記載された経過日数を使います。「以内」はその日数ちょうどを含みます。
    ・故障の原因は、お客様の最初の申し出ではなく、点検や聞き取りで確かめた内容によります。
    ・お客様の希望、別の商品や他の人の話、仮定の話は考慮しません。

    選んだ1語だけを出力してください。
  user: "{{ document }}"

schema: {enum: [返金, 交換, 有償修理, 対応不可, 要確認]}
scoring: label
abstain: 要確認
audit:
  keywords:
    返金: [払い戻し, 未使用, 未開封]
    交換: [取り替え, 初期不良, 在庫]
    有償修理: [修理, 落下, 落とし]
    対応不可: [お断り, 期限切れ, 使用済み]
    要確認: [未確認, 不明, 照会中]
