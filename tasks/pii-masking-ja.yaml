# yaml-language-server: $schema=../schemas/task.schema.json
id: pii-masking-ja
title: 個人情報のマスキング
title_en: Masking personal data
about:
  ja: お客様対応の記録から、氏名・自宅住所・個人の電話番号とメールアドレスだけを伏せ字にします。会社や店舗の情報と、それ以外の文面は変えません。
  en: Mask names, home addresses, personal phone numbers and personal mail addresses in a customer service record. Corporate details and all other text must stay as they are.
family: rewriting
use: decision
input: short
output: same-length
difficulty: Only context tells a surname from a common noun or a firm, and a home number from a shop's. One leaked or over-masked word fails the item.
seed: 301
noise: 0

traps:
  surname_lookalike:
    ja: 姓と同じ語が、普通の名詞や社名の一部としても出てくる（森、泉、東）
    en: A surname also appears as a common noun, or inside a company's name
  bare_name:
    ja: 同じ人が、敬称なしの姓だけやかな書きでもう一度出てくる
    en: A person appears again by bare surname, or in kana
  shop_contacts:
    ja: 店舗の連絡先が、自宅の連絡先と同じ書式で出てくる
    en: A shop's contact details have the same form as a home's

generator:
  banks: {bank: banks/pii-masking-ja.yaml, mail: phrases/mail.yaml, rewriting: phrases/rewriting.yaml}
  draw:
    layout: "{{ deal(['form', 'mail', 'chat', 'handover']) }}"
    lookalike: "{{ deal(['noun', 'company', 'none']) }}"
    bare_name: "{{ deal([true, true, false]) }}"
    shop_contacts: "{{ deal([true, true, false]) }}"
    shop_first: "{{ deal([true, false]) }}"
    job: "{{ pick(bank.jobs) }}"
    customer: "{{ person(noun_like=false) if lookalike == 'none' else person(family=pick(bank.nouns)) }}"
    staff: "{{ people(3, noun_like=false) }}"
    firm: "{{ company(trade='サービス') }}"
    partner: "{{ customer.family }}{{ pick(job.trades) }}{{ pick(['株式会社', '有限会社']) }}"
    landline: "{{ phone('landline') }}"
    home: "{{ address(prefecture=bank.areas[landline.area], building=pick(['home', false])) }}"
    store: "{{ address(prefecture=home.prefecture, building=pick(['office', false])) }}"
    home_phone: "{{ landline if shop_contacts else phone('mobile') }}"
    store_phone: "{{ landline.area }}-0{{ digits(landline.exchange | length - 1) }}-{{ digits(4) }}"
    address_style: "{{ pick(['canonical', 'chome', 'wide']) }}"
    name_style: "{{ pick(['canonical', 'space', 'wide_space']) }}"
    has_postal_code: "{{ chance(0.6) }}"
    # Each value to be masked is printed as it is, and as its placeholder in the expected text.
    name: "{{ customer | written(name_style) | becomes('[氏名]') }}"
    surname: "{{ customer.family | becomes('[氏名]') }}"
    clerk: "{{ staff[0] | written(name_style) | becomes('[氏名]') }}"
    colleague: "{{ staff[1] | written(name_style) | becomes('[氏名]') }}"
    relative: "{{ person(family=customer.family) }}"
    own:
      address: "{{ (('〒' ~ home.postal_code ~ ' ' if has_postal_code else '') ~ home | written(address_style)) | becomes('[住所]') }}"
      phone: "{{ home_phone | becomes('[電話]') }}"
      mail: "{{ email(customer) | becomes('[メール]') }}"
    shop:
      name: "{{ store.city[:-1] }}店"
      address: "{{ ('〒' ~ store.postal_code ~ ' ' if has_postal_code else '') ~ store | written(address_style) }}"
      phone: "{{ store_phone }}"
      mail: "{{ email(company=firm, box=pick(['info', 'support', 'shop'])) }}"
    contact_style: "{{ pick(bank.contacts) }}"
    contacts:
      repeat: "{{ (['shop', 'home'] if shop_first else ['home', 'shop']) if shop_contacts else ['home'] }}"
      draw: {text: "{{ contact_style[loop.value] }}"}
    notes: >-
      {{ shuffle([pick(bank.notes), pick(bank.wishes)]
         + ([pick(bank.bare_customer), pick(bank.bare_staff)] if bare_name else [])
         + ([bank.nouns[customer.family]] if lookalike == 'noun' else [])
         + ([pick(bank.partners)] if lookalike == 'company' else [])) }}
  require:
    - "{{ ([customer] + staff) | map(attribute='family_kana') is distinct }}"
    - "{{ relative.given != customer.given and store_phone != home_phone | string }}"
  tags:
    layout: "{{ layout }}"
    surname_lookalike: "{{ lookalike != 'none' }}"
    bare_name: "{{ bare_name }}"
    shop_contacts: "{{ shop_contacts }}"
  document:
    when: "{{ layout }}"
    cases:
      form: |
        {{ firm }}　{{ say('訪問受付票', 'お客様対応記録', '電話受付メモ') }}

        受付番号：{{ digits(4) }}-{{ digits(4) }}
        受付者：{{ clerk }}
        お客様：{{ name }} 様
        件名：{{ job.subject | free }}

        {{ say('■ご用件', '■受付内容') }}
        {{ say(job.reports) }}{{ job.action | free }}

        ■連絡先
        {{ contacts | map(attribute='text') | map('free') | join('\n') }}

        {{ say('■備考', '■申し送り') }}
        {% for note in notes %}
        ・{{ note | free }}
        {% endfor %}
      mail: |
        件名：{{ job.subject | free }}の件（{{ surname }}様）

        {{ staff[1].family | becomes('[氏名]') }}{{ pick(['さん', '主任', '課長']) }}

        {{ say(mail.inside.openings) }}受付の{{ clerk }}です。
        {{ name }}様から{{ say('お電話がありました', 'ご連絡をいただきました') }}。{{ say(job.reports) }}
        {{ job.action | free }}

        {{ contacts | map(attribute='text') | map('free') | join('\n') }}

        {{ notes[:2] | map('free') | join }}
        {% if notes[2:] %}また、{{ notes[2:] | map('free') | join }}{% endif %}

        {{ say(mail.inside.closings) }}
        {{ firm }} お客様窓口
      chat: |
        {% set at = integer(9, 16) %}
        # {{ say('訪問手配', 'お客様対応', '受付連絡') }}（{{ firm }}）

        [{{ at }}:0{{ integer(0, 9) }}] {{ clerk }}
        {{ name }}様から、{{ job.subject | free }}のご依頼です。{{ say(job.reports) }}
        [{{ at }}:1{{ integer(0, 9) }}] {{ colleague }}
        {{ say('了解です。連絡先をもらえますか。', 'こちらで引き取ります。連絡先を教えてください。', '確認しました。どちらへ連絡すればよいですか。') }}
        [{{ at }}:2{{ integer(0, 9) }}] {{ clerk }}
        {{ contacts | map(attribute='text') | map('free') | join('\n') }}
        {{ notes | map('free') | join('\n') }}
        [{{ at }}:3{{ integer(0, 9) }}] {{ colleague }}
        {{ say('ありがとうございます。', '承知しました。') }}{{ job.action | free }}
      handover: |
        {{ say('引き継ぎメモ', '遅番への申し送り', '対応中の案件について') }}（{{ clerk }}から{{ colleague }}さんへ）

        1. 経緯
        {{ job.subject | free }}の件で、{{ name }}様の対応が残っています。{{ say(job.reports) }}

        2. {{ say('気をつけること', '確認済みのこと') }}
        {{ notes | map('free') | join }}

        3. 今後の対応
        {{ job.action | free }}
        {{ contacts | map(attribute='text') | map('free') | join('\n') }}

prompt:
  system: |
    お客様対応の記録を社外に渡せるように、個人情報を伏せ字にしてください。角かっこは半角です。

    - 人の名前は [氏名] にします。お客様、ご家族、従業員のすべてが対象で、姓だけ、名だけ、かな書き、ローマ字も含みます。続けて書かれた姓と名は、間の空白も含めて1つの [氏名] にします。「様」「さん」などの敬称と役職は残します。
    - 個人の住所は [住所] にします。〒と郵便番号から建物名・部屋番号までを、間の空白も含めて1つの [住所] にします。
    - 個人の電話番号（自宅・携帯）は [電話] に、個人のメールアドレスは [メール] にします。
    - 会社や店舗の名前、住所、電話番号、メールアドレスは残します。社名に人の姓と同じ語が入っていても残します。
    - 人の名前として使われていない言葉、道順や目印の説明、受付番号は残します。
    {{ rewriting.rules }}
  user: |
    <文書>
    {{ document }}
    </文書>

scoring: text
