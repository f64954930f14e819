# yaml-language-server: $schema=../schemas/task.schema.json
id: mail-signature-json-ja
title: メール署名の連絡先登録
title_en: Registering a contact from an email signature
about:
  ja: 受信したメールの署名と本文から、差出人の現在の連絡先を顧客台帳に登録できる形にします。
  en: Reads an email's signature and body and returns the sender's current details for the address book.
family: extraction
use: decision
input: short
output: json-medium
difficulty: >-
  The body may give a colleague's details or announce a move that makes the signature out of date,
  and the only job title may be the addressee's.
seed: 1105
noise: 0
traps:
  colleague:
    ja: 本文に同僚の氏名や連絡先が載っている
    en: The body gives a colleague's name or contact details
  moved:
    ja: 本文で移転を知らせており、署名の住所が古い
    en: The body announces a move, so the signature's address is out of date
  addressee_title_only:
    ja: 差出人に役職がなく、宛名にだけ役職がある
    en: The addressee has a job title, and the sender has none

generator:
  banks:
    mail: phrases/mail.yaml
    prefectures: {"03": 東京都, "06": 大阪府, "011": 北海道, "022": 宮城県, "043": 千葉県, "045": 神奈川県, "048": 埼玉県, "052": 愛知県, "075": 京都府, "092": 福岡県}
    labels:
      代表: [代表, TEL（代表）, 代表電話]
      直通: [直通, TEL（直通）, ダイヤルイン]
      携帯: [携帯, Mobile, 携帯電話]
      FAX: [FAX, Fax, ファクス]
    phrases:
      sales_topics:  # only from a department that sells
        - 先日は展示会で弊社ブースにお立ち寄りいただき、ありがとうございました。ご覧いただいた製品の資料を添付いたします。
        - ご依頼のお見積書を添付いたしました。ご不明な点がございましたらお知らせください。
        - このたび貴社を担当することになりました。近いうちに、ご挨拶に伺えればと存じます。
        - お問い合わせいただいたサンプルを本日発送いたしました。到着まで少々お待ちください。
      topics:
        - 本日はお打ち合わせのお時間をいただき、ありがとうございました。議事メモは明日中にお送りします。
        - 契約書の案を確認いたしました。弊社からの修正はございません。
        - 先日の交流会では貴重なお話を伺い、ありがとうございました。話題に出た資料を添付いたします。
        - 次回のお打ち合わせは、ご提案いただいた日程で差し支えございません。
        - お送りいただいた資料を拝受しました。社内で確認のうえ、改めてご連絡いたします。
        - 前任者から貴社との窓口を引き継ぎました。近いうちに、ご挨拶に伺えればと存じます。
      colleague:
        - "私が不在の際は、{{ other_unit }}の{{ colleague }}（直通 {{ other_line }}、{{ other_mail }}）が承ります。"
        - "詳しい内容は、{{ other_unit }}の{{ colleague | written }}からもご説明できます。携帯は{{ other_mobile }}、メールは{{ other_mail }}です。"
        - |-
          事務手続きの窓口は次の者です。
          　{{ other_unit }} {{ colleague | written }}
          　直通：{{ other_line }}
          　E-mail：{{ other_mail }}
      moved:
        - "弊社は先週、{{ new_office }}（〒{{ new_place.postal_code }}）へ移転いたしました。自動で付く署名の住所は、まだ移転前のものです。"
        - "今月から、私どもの事務所は 〒{{ new_place.postal_code }} {{ new_office }} に移っております。署名の住所は全社共通の設定のため、まだ切り替わっておりません。"
        - "オフィスを引っ越しましたので、郵便物は署名の住所ではなく、{{ new_office }} へお送りください。"
      new_number:
        - "これに伴い、代表電話も{{ new_main }}に変わりました。ほかの番号はそのままです。"
        - "代表番号だけは{{ new_main }}に変更となっております。"
      same_number: [電話番号などに変更はございません。, 変わったのは住所のみです。]

  draw:
    layout: "{{ deal(['ruled', 'labelled', 'compact']) }}"
    has_colleague: "{{ deal([true, true, false]) }}"
    moved: "{{ deal([true, false]) }}"
    untitled: "{{ deal([true, true, false, false, false, false, false]) }}"
    has_site: "{{ deal([true, true, true, false]) }}"

    firms: "{{ companies(2) }}"
    firm: "{{ firms[0] }}"
    cast: "{{ people(3) }}"
    sender: "{{ cast[0] }}"
    colleague: "{{ cast[1] }}"
    addressee: "{{ cast[2] }}"
    units: "{{ departments(2) }}"
    post: "{{ title(1, 6) }}"
    their_post: "{{ title(4, 6) }}"
    # Those above 課長 belong to no section.
    unit_parts: "{{ [units[0].name] + ([units[0].section] if post.rank <= 4 and chance(0.6) else []) }}"
    other_unit: "{{ pick([units[0].name, '営業支援課', '業務課', 'サポート課']) }}"
    mailbox: "{{ email(sender, firm) }}"
    other_mail: "{{ email(colleague, firm) }}"
    site: "{{ url(firm) }}"

    # A firm's landlines share an exchange, in its own prefecture.
    main: "{{ phone('landline') }}"
    extensions: "{{ sample(range(1000, 10000, 37), 4) }}"
    exchange: "{{ main.area }}-{{ main.exchange }}"
    numbers:
      代表: "{{ main.canonical() }}"
      直通: "{{ exchange }}-{{ extensions[0] }}"
      FAX: "{{ exchange }}-{{ extensions[1] }}"
      携帯: "{{ phone('mobile').canonical() }}"
    other_line: "{{ exchange }}-{{ extensions[2] }}"
    other_mobile: "{{ phone('mobile') }}"
    new_main: "{{ exchange }}-{{ extensions[3] }}"
    kinds: "{{ pick([['代表', 'FAX'], ['代表', '直通', 'FAX'], ['直通', '携帯'], ['代表', 'FAX', '携帯'], ['携帯', '代表'], ['直通', '代表', 'FAX', '携帯'], ['代表']]) }}"
    renumbered: "{{ moved and '代表' in kinds and chance(0.5) }}"
    number_style: "{{ pick(['hyphen', 'hyphen', 'hyphen', 'paren', 'international']) }}"
    phones:
      repeat: "{{ kinds }}"
      draw:
        groups: "{{ numbers[loop.value].split('-') }}"
        shown:
          when: "{{ number_style }}"
          cases:
            hyphen: "{{ numbers[loop.value] }}"
            paren: "{{ groups[0] }}({{ groups[1] }}){{ groups[2] }}"
            international: "+81-{{ numbers[loop.value][1:] }}"
        line: "{{ pick(labels[loop.value]) ~ '：' ~ shown }}"
        row: {kind: "{{ loop.value }}", number: "{{ new_main if renumbered and loop.value == '代表' else numbers[loop.value] }}"}

    place: "{{ address(prefectures[main.area], building=pick(['office', false])) }}"
    new_place: "{{ address(prefectures[main.area], building=pick(['office', false])) }}"
    office: "{{ place | written(['canonical', 'canonical', 'chome']) }}"
    # The move is within the city, so the landlines can stay.
    new_office: "{{ new_place | written(['canonical', 'canonical', 'chome']) | replace(new_place.city, place.city) }}"

    news: "{{ shuffle(([pick(phrases.colleague)] if has_colleague else []) + ([pick(phrases.moved) ~ pick(phrases.new_number if renumbered else phrases.same_number)] if moved else [])) }}"
    signature:
      when: "{{ layout }}"
      cases:
        ruled: |-
          ━━━━━━━━━━━━━━━━
          {{ firm | written }}
          {{ unit_parts | join(' ') }}{{ '' if untitled else '　' ~ post }}
          {{ sender | written }}（{{ sender.family_hiragana }} {{ sender.given_hiragana }}）
          〒{{ place.postal_code }}
          {{ office }}
          {{ phones | join('\n', attribute='line') }}
          E-mail：{{ mailbox }}
          {% if has_site %}URL：{{ site }}{% endif %}
          ━━━━━━━━━━━━━━━━
        labelled: |-
          ＊＊＊＊＊＊＊＊＊＊＊＊
          {{ sender | written }} / {{ sender.romaji }}
          {{ '[所属]' }} {{ firm | written }} {{ unit_parts | join(' ') }}{{ '' if untitled else ' ' ~ post }}
          {{ '[Mail]' }} {{ mailbox }}
          {{ '[電話]' }} {{ phones | join(' / ', attribute='line') }}
          {{ '[住所]' }} 〒{{ place.postal_code }} {{ office }}
          {% if has_site %}{{ '[Web]' }} {{ site }}{% endif %}
        compact: |-
          --
          {{ firm | written }}｜{{ unit_parts | join }}｜{{ '' if untitled else post ~ ' ' }}{{ sender | written }}
          {{ office }}｜{{ phones | join('｜', attribute='line') }}
          {{ mailbox }}{% if has_site %}｜{{ site }}{% endif %}

  require:
    - "{{ post != their_post and place.town != new_place.town and mailbox != other_mail }}"
    - "{{ main.line | int not in extensions and other_mobile.canonical() != numbers['携帯'] }}"

  # The news of the body stands above the signature, or below it as a postscript.
  document: |
    {% set below = news if chance(0.5) else [] %}
    {{ firms[1] | written }}
    {{ units[1].name }} {% if untitled or chance(0.6) %}{{ their_post }} {% endif %}{{ addressee | written }} 様

    {{ say(mail.outside.openings) }}
    {{ firm.base }}の{{ sender.family }}{{ say('です。', 'でございます。') }}

    {{ say(phrases.sales_topics if '営業' in units[0].name or '販売' in units[0].name else phrases.topics) }}
    {% for paragraph in news if not below %}

    {{ paragraph }}
    {% endfor %}

    {{ say(mail.outside.closings) }}

    {{ signature }}
    {% for paragraph in below %}

    {{ '追伸　' if loop.first else '' }}{{ paragraph }}
    {% endfor %}

  answer:
    name: "{{ sender }}"
    company: "{{ firm }}"
    department: "{{ unit_parts | join }}"
    title: "{{ none if untitled else post }}"
    address: "{{ new_office if moved else office }}"
    phones: "{{ phones | map(attribute='row') | list }}"
    email: "{{ mailbox }}"
    url: "{{ site if has_site else none }}"
  tags:
    layout: "{{ layout }}"
    colleague: "{{ has_colleague }}"
    moved: "{{ moved }}"
    addressee_title_only: "{{ untitled }}"

prompt:
  system: |
    受信したメールから差出人本人の現在の連絡先を読み取り、次のキーを持つJSONオブジェクトだけを出力してください。本文や追伸で変更を知らせている項目は、署名よりもその内容を優先します。

    - name（文字列）：氏名。姓と名の間に空白を入れず、読みがなやローマ字は含めません。
    - company（文字列）：会社名。(株)・㈱・(有)・(同)などの略記は、前後の位置を変えずに株式会社・有限会社・合同会社と書きます。
    - department（文字列）：部署名。課まで書かれていれば、部と課を空白なしで続けます。
    - title（文字列またはnull）：役職。書かれていなければnull。
    - address（文字列）：住所。郵便番号を除き、都道府県から建物名・階までを記載どおりに（建物名の前の半角空白も残します）。
    - phones（配列）：差出人の電話・FAX番号を署名の順に。変更された番号は、同じ位置で置き換えます。各要素は次のキーを持ちます。
      - kind（文字列）：「代表」「直通」（ダイヤルインを含む）「携帯」「FAX」のいずれか。
      - number（文字列）：半角数字をハイフンで3つに区切った国内表記。+81は先頭の0に直します。
    - email（文字列）：メールアドレス。
    - url（文字列またはnull）：ウェブサイトのURLを記載どおりに。書かれていなければnull。
  user: "{{ document }}"

schema:
  type: object
  required: [name, company, department, title, address, phones, email, url]
  additionalProperties: false
  properties:
    name: {type: string}
    company: {type: string}
    department: {type: string}
    title: {type: [string, "null"]}
    address: {type: string}
    phones:
      type: array
      items:
        type: object
        required: [kind, number]
        additionalProperties: false
        properties:
          kind: {type: string, enum: [代表, 直通, 携帯, FAX]}
          number: {type: string, pattern: "^0[0-9]+-[0-9]+-[0-9]+$"}
    email: {type: string, format: email}
    url: {type: [string, "null"]}

scoring: json
critical: [name, company, address, phones, email]
checks:
  names_printed: "{{ [reply.name, reply.company, reply.department, reply.title] is printed_in(document) }}"
  addresses_printed: "{{ [reply.address, reply.email, reply.url] is printed_in(document) }}"
  phones_printed: "{{ reply.phones | map(attribute='number') is printed_in(document) }}"
  no_duplicate_phones: "{{ reply.phones is distinct }}"
  mobile_prefix: >-
    {{ not reply.phones | selectattr('kind', 'eq', '携帯') | map(attribute='number')
    | map('truncate', 3, end='') | reject('in', ['060', '070', '080', '090']) }}
audit:
  derived: [phones.number]  # +81 and brackets are normalised
