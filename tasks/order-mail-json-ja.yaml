# yaml-language-server: $schema=../schemas/task.schema.json
id: order-mail-json-ja
title: 注文メールの受注入力
title_en: Entering an order from an email
about:
  ja: 得意先からのメールを読み、確定した注文の商品・数量・単価・納期を受注システムに入力できる形にします。
  en: Reads a customer's email and returns the product, quantity, price and delivery date of the firm order in it.
family: extraction
use: decision
input: short
output: json-small
difficulty: >-
  A past order and a request for a quote carry figures of their own, a postscript may correct the
  order, and a price or date that is only hinted at must stay null.
seed: 1103
noise: 0
traps:
  past_order:
    ja: 過去の注文の数量や単価も書かれている
    en: It also gives the quantity or price of a past order
  quote_only:
    ja: 見積依頼だけの商品にも数量や希望単価がある
    en: Goods that are only for a quotation have a quantity or a target price too
  postscript:
    ja: 追伸で数量または納期が訂正される
    en: A postscript corrects the quantity or the delivery date
  unstated:
    ja: 「前回どおり」「なるべく早く」など、単価や納期の具体的な記載がない
    en: The price or the date is not stated, only "as last time" or "as soon as possible"

generator:
  banks:
    mail: phrases/mail.yaml
    phrases:
      no_price: [単価は前回どおりでお願いします。, お値段はいつもの単価で結構です。, 単価は前回この商品をお願いしたときと同じでお願いします。]
      price:
        - "単価は{{ goods.price | yen }}でお願いします。"
        - "お値段は、お電話で伺った1{{ goods.unit }}あたり{{ goods.price | yen }}で結構です。"
        - "単価はお見積りどおり{{ goods.price | written('symbol') }}です。"
      no_date: [なるべく早く納品いただけると助かります。, 納期は最短でお願いします。, 納品日は御社のご都合にお任せします。]
      date:
        - "{{ first_date | written(day) }}に納品してください。"
        - "納期は{{ first_date | written(day) }}でお願いします。"
        - "{{ first_date | written(day) }}必着でお願いいたします。"
      order:
        - "{{ called }}を{{ first_count }}{{ goods.unit }}発注いたします。"
        - "{{ called }}が必要になりましたので、{{ first_count }}{{ goods.unit }}の手配をお願いします。"
        - "検討しておりました{{ called }}ですが、{{ first_count }}{{ goods.unit }}で正式にお願いすることになりました。"
      past:
        - "{{ past_date | written(day) }}に納品いただいた{{ past.name }}{{ past_count }}{{ past.unit }}（単価{{ past_price | yen }}）は、問題なく検収を終えました。"
        - "先日は{{ past.name }}を単価{{ past_price | yen }}で{{ past_count }}{{ past.unit }}ご手配いただき、ありがとうございました。{{ past_date | written(day) }}に確かに受け取りました。"
        - "以前注文した{{ past.name }}（数量{{ past_count }}{{ past.unit }}、単価{{ past_price | yen }}、納期{{ past_date | written(day) }}）の代金は、月末にお支払いします。"
      quote:
        - "{{ quoted.name }}{{ quoted_count }}{{ quoted.unit }}は発注ではなく、お見積りのお願いです。単価{{ quoted.price | yen }}、納期{{ quoted_date | written(day) }}で可能かお知らせください。"
        - "{{ quoted.name }}も数量{{ quoted_count }}{{ quoted.unit }}で検討中で、予算は単価{{ quoted.price | yen }}ほどです。こちらはまだ注文ではありませんので、見積書だけお送りください。"
        - "{{ quoted.name }}を{{ quoted_count }}{{ quoted.unit }}、{{ quoted_date | written(day) }}納品で注文した場合、単価{{ quoted.price | yen }}になりますか。発注するかどうかは、ご回答を見て決めます。"
      postscript:
        quantity:
          - "今回の注文ですが、たった今現場から連絡があり、{{ count }}{{ goods.unit }}必要とのことでした。こちらの数に訂正させてください。"
          - "送信の間際に数が変わりました。{{ called }}の注文数は{{ first_count }}{{ goods.unit }}ではなく{{ count }}{{ goods.unit }}でお願いします。"
          - "いま在庫を数え直しました。今回発注する分は、やはり{{ count }}{{ goods.unit }}にしてください。ほかの条件はそのままです。"
        date:
          - "今回の注文ですが、いま受け入れ担当から連絡があり、{{ delivery | written(day) }}着に変更させてください。"
          - "ここまで書いたところで予定が変わりました。今回の{{ called }}は{{ first_date | written(day) }}ではなく{{ delivery | written(day) }}に届けてください。"
          - "先ほど予定が変わりました。今回発注する分のお届けは{{ delivery | written(day) }}でお願いします。"
        none:  # a postscript that changes nothing
          - "{{ date(sent + 29, sent + 40, weekday=true) | written(day) }}は棚卸しのため、電話がつながりにくくなります。"
          - 請求書はこれまでどおり経理宛てにお送りください。
      asides:
        - 納品の際は、正面ではなく通用口をご利用ください。
        - お手数ですが、受領のご返信をいただけますと幸いです。
        - 納品書は商品に同梱してください。
        - 在庫が足りない場合は、事前にお電話ください。
        - 先日は弊社までお越しいただき、ありがとうございました。

  draw:
    layout: "{{ deal(['formal', 'itemised', 'brief']) }}"
    has_past: "{{ deal([true, false]) }}"
    has_quote: "{{ deal([true, false]) }}"
    gap: "{{ deal(['price', 'date', 'none', 'none']) }}"
    dealt_change: "{{ deal(['quantity', 'date', 'none', 'none']) }}"
    change: "{{ 'quantity' if dealt_change == gap == 'date' else dealt_change }}"

    category: "{{ pick(['文具', 'OA用品', '清掃', '梱包', '工具', '安全用品', '家具']) }}"
    customer: "{{ company(trade=pick(['工業', '製作所', '建設', '設備', '物流', '倉庫']) if category in ['梱包', '工具', '安全用品'] else none) }}"
    seller: "{{ company(trade=pick(['商事', '商会', '産業', '物産'])) }}"
    staff: "{{ people(2) }}"
    sender: "{{ staff[0] }}"
    catalog: "{{ items(8, category) }}"
    product_list: "{{ shuffle(catalog) | join('、') }}"
    goods: "{{ catalog[0] }}"
    called: "{{ goods | written(['name', 'synonym']) }}"
    quoted: "{{ catalog[1] }}"
    # 前回どおり must not point at a price that the mail gives.
    past: "{{ catalog[2] if gap == 'price' or chance(0.5) else goods }}"
    past_price: "{{ past.price + pick([-1, 1]) * [past.price // 200 * 10, 5] | max }}"

    counts: "{{ sample(range(2, 16) if goods.price > 5000 else range(10, 125, 5), 2) }}"
    count: "{{ counts[0] }}"
    first_count: "{{ counts[1] if change == 'quantity' else count }}"
    past_count: "{{ integer(2, 15) if past.price > 5000 else integer(10, 120, 5) }}"
    quoted_count: "{{ integer(2, 15) if quoted.price > 5000 else integer(10, 120, 5) }}"

    sent: "{{ date('2024-05-15', '2026-02-13', weekday=true) }}"
    delivery: "{{ date(sent + 5, sent + 28, weekday=true) }}"
    first_date: "{{ date(sent + 5, sent + 28, weekday=true) if change == 'date' else delivery }}"
    past_date: "{{ date(sent - 35, sent - 4, weekday=true) }}"
    quoted_date: "{{ date(sent + 10, sent + 40, weekday=true) }}"
    day: "{{ pick(['md', 'md_weekday', 'md_slash', 'md_slash_weekday']) if (sent - 35).year == (sent + 40).year else 'kanji' }}"

    price_words: "{{ pick(phrases.no_price if gap == 'price' else phrases.price) }}"
    date_words: "{{ pick(phrases.no_date if gap == 'date' else phrases.date) }}"
    order:
      when: "{{ layout }}"
      cases:
        formal: "{{ pick(phrases.order) }}{{ shuffle([price_words, date_words]) | join }}"
        itemised: |-
          {{ pick(['次のとおり注文いたします。', '以下の内容で発注します。']) }}
          　品名：{{ called }}
          　数量：{{ first_count }}{{ goods.unit }}
          　単価：{{ pick(['前回どおり', '従来と同じ']) if gap == 'price' else goods.price | yen }}
          　納期：{{ pick(['なるべく早く', '最短希望']) if gap == 'date' else first_date | written(day) }}
        brief: |-
          {{ called }} {{ first_count }}{{ goods.unit }}、{{ pick(['注文でお願いします。', '発注します。', '確定です。手配してください。']) }}
          {{ pick(['値段は前回どおりで。', '単価はいつもと同じで大丈夫です。']) if gap == 'price' else '1' ~ goods.unit ~ goods.price | yen ~ 'でお願いします。' }}
          {{ pick(['なるべく早くほしいです。', '入荷しだい送ってください。']) if gap == 'date' else first_date | written(day) ~ '着でお願いします。' }}
    paragraphs: "{{ shuffle([order] + ([pick(phrases.past)] if has_past else []) + ([pick(phrases.quote)] if has_quote else [])) }}"
    postscript: "{{ pick(phrases.postscript[change]) if change != 'none' or chance(0.4) else '' }}"

  require:
    - "{{ customer.stem != seller.stem }}"
    - "{{ [goods.price, past_price, quoted.price] is distinct }}"
    - "{{ (counts + [past_count, quoted_count]) is distinct }}"
    - "{{ called != 'ペーパークリップ' or 'ダブルクリップ' not in product_list }}"  # it could mean either
    - "{{ quoted_date not in [delivery, first_date] and (change != 'date' or first_date != delivery) }}"

  document:
    when: "{{ layout }}"
    cases:
      formal: |
        送信日時：{{ sent | written('with_weekday') }} {{ time('08:30', '18:00', 1) }}
        件名：{{ say('お取引の件', '商品手配のお願い', 'ご連絡とお願い') }}

        {{ seller | written }}
        営業部 {{ staff[1].family }}様

        {{ say(mail.outside.openings) }}
        {{ customer | written }}の{{ sender.family }}でございます。

        {{ paragraphs | join('\n\n') }}

        {{ say(phrases.asides) }}
        {{ say(mail.outside.closings) }}
        {% if postscript %}

        追伸　{{ postscript }}
        {% endif %}
      itemised: |
        From: {{ email(sender, customer) }}
        Date: {{ sent | written('padded') }}
        Subject: {{ say('注文の件', '【ご連絡】備品の件', 'Re: お見積りの件') }}

        {{ seller | written }} 受注ご担当者様

        {{ say(mail.outside.openings) }}

        {% for paragraph in paragraphs %}
        {{ loop.index | circled if loop.length > 1 else '■' }} {{ paragraph }}
        {% endfor %}

        {{ say(phrases.asides) }}
        {{ say(mail.outside.closings) }}
        {% if postscript %}

        【追伸】{{ postscript }}
        {% endif %}
        ----------
        {{ customer | written }} {{ pick(['購買部', '総務部', '資材課']) }}
        {{ sender | written }}　TEL {{ phone('landline') }}
      brief: |
        {{ sent | written('slash') }} {{ time('07:30', '19:00', 1) }} 受信

        {{ seller.base }} {{ staff[1].family }}さん
        {{ say('お世話になります。', 'いつもどうも。', 'お世話さまです。') }}{{ say('外出先から失礼します。', '移動中のため用件のみで失礼します。', '現場からスマホで送っています。') }}

        {{ paragraphs | join('\n\n') }}

        {{ say(mail.inside.closings) }}
        {{ customer | written }} {{ sender.family }}
        {% if postscript %}

        P.S. {{ postscript }}
        {% endif %}

  answer:
    customer: "{{ customer }}"
    item: "{{ goods.name }}"
    quantity: "{{ count }}"
    unit_price: "{{ none if gap == 'price' else goods.price }}"
    delivery_date: "{{ none if gap == 'date' else delivery }}"
  tags:
    layout: "{{ layout }}"
    past_order: "{{ has_past }}"
    quote_only: "{{ has_quote }}"
    postscript: "{{ change != 'none' }}"
    unstated: "{{ gap != 'none' }}"

prompt:
  system: |
    あなたは受注担当者です。得意先のメールから、今回の確定した注文1件を読み取り、次のキーを持つJSONオブジェクトだけを出力してください。過去の注文や見積りだけの依頼は対象外です。メールの中で訂正があれば、訂正後の内容にします。

    - customer（文字列）：注文した会社の名前。(株)・㈱・(有)・(同)などの略記は、前後の位置を変えずに株式会社・有限会社・合同会社と書きます。
    - item（文字列）：商品名。メールでは別の呼び方をしていても、下の商品一覧の表記にします。
    - quantity（整数）：数量。
    - unit_price（整数またはnull）：単価（円）。今回の注文の単価が金額で書かれていなければnull。
    - delivery_date（文字列またはnull）：納期（YYYY-MM-DD）。年のない日付はメールの日付と同じ年です。今回の注文の納期が日付で書かれていなければnull。

    商品一覧：{{ product_list }}
  user: "{{ document }}"

schema:
  type: object
  required: [customer, item, quantity, unit_price, delivery_date]
  additionalProperties: false
  properties:
    customer: {type: string}
    item: {type: string}
    quantity: {type: integer}
    unit_price: {type: [integer, "null"]}
    delivery_date: {type: [string, "null"], format: date}

scoring: json
critical: [customer, item, quantity, unit_price, delivery_date]
checks:
  customer_printed: "{{ reply.customer is printed_in(document) }}"
  figures_printed: "{{ [reply.quantity, reply.unit_price] is printed_in(document) }}"
  date_printed: "{{ reply.delivery_date is printed_in(document) }}"
audit:
  given: [item]    # among the eight products that the prompt lists
  derived: [item]  # the mail may use a synonym
