# yaml-language-server: $schema=../schemas/task.schema.json
id: call-memo-json-ja
title: 電話応対メモの整理
title_en: Structuring telephone messages
about:
  ja: 電話の伝言メモから、誰から誰あての電話か、折り返しが必要か、どの番号にかけるかを取り出します。
  en: From a telephone message, extract who rang for whom, whether to ring back, and on which number.
family: extraction
use: decision
input: short
output: json-small
difficulty: >-
  Three or four names appear without labels, 折り返し appears whether or not one is wanted, and the
  number on the display is often not the one to ring.
seed: 2104
noise: 0
traps:
  unlabelled_people:
    ja: かけてきた人、受けた人、あて先に見出しが付いていない
    en: The caller, the person who answered and the addressee have no labels
  callback_word_only:
    ja: 「折り返し」と書かれているが、先方がかけ直すので不要である
    en: It speaks of calling back, but the caller will ring again
  displayed_number:
    ja: 着信表示の番号と、折り返し先の番号が違う
    en: The number displayed differs from the one to call back

generator:
  banks: {bank: banks/call-memo-json-ja.yaml}
  draw:
    layout: "{{ deal(['sticky', 'chat', 'transcript', 'slip']) }}"
    register: "{{ 'prose' if layout == 'chat' else 'speech' if layout == 'transcript' else 'memo' }}"
    outcome: "{{ deal(['displayed'] * 2 + ['elsewhere'] * 5 + ['will_ring'] * 4 + ['message']) }}"
    wanted: "{{ outcome in ['displayed', 'elsewhere'] }}"
    names: "{{ people(4) }}"
    spacing: "{{ pick(['canonical', 'space']) }}"
    caller: "{{ names[0] | written(spacing) }}"
    addressee: "{{ names[1] | written(spacing) }}"
    taker: "{{ names[2] | written(spacing) }}"
    third: "{{ names[3] | written(spacing) }}"
    firms: "{{ companies(3) }}"
    firm: "{{ firms[0] | written('full' if layout == 'transcript' else none) }}"
    third_firm: "{{ firms[1] | written('full' if layout == 'transcript' else none) }}"
    unit: "{{ department() }}"
    shown_number: "{{ phone('landline') }}"
    given_number: "{{ phone('mobile') }}"
    shown: "{{ shown_number | written }}"
    given: "{{ given_number | written }}"
    day: "{{ date(weekday=true) | written(['md_slash', 'md_weekday']) }}"
    clock: "{{ time('09:10', '15:30', 5) | written(['colon', 'kanji']) }}"
    away: "{{ pick(['外出', '会議', '来客対応', '出張']) }}"
    matter: "{{ pick(bank.matters) }}"
    mention: "{{ pick(bank.mentions[register]) }}"
    ending: "{{ pick(bank.endings[outcome][register]) }}"
    display_first: "{{ chance(0.5) }}"
    mention_first: "{{ chance(0.5) }}"
  document:
    when: "{{ layout }}"
    cases:
      sticky: |
        {{ pick(bank.sticky_heads) }}
        {% if display_first %}（着信表示 {{ shown }}）{% endif %}
        {{ matter }}の件。{{ mention }}
        {{ ending }}
        {% if not display_first %}（着信表示 {{ shown }}）{% endif %}
        {{ say('机の上の書類は動かしていません。', '戻ったら目を通してください。', '取り急ぎメモにて。') }}
        {{ day }} {{ clock }}　{{ taker }}
      chat: |
        {{ taker }}　{{ day }} {{ clock }}
        @{{ addressee }} {{ say('お疲れさまです。', '電話の伝言です。', 'お忙しいところ失礼します。') }}
        {{ pick(bank.chat_heads) }}
        {% if display_first %}電話機の表示は{{ shown }}でした。{% endif %}
        {{ mention }}
        {{ ending }}
        {% if not display_first %}電話機の表示は{{ shown }}でした。{% endif %}
        {{ say('よろしくお願いします。', '以上、お伝えします。', 'ご確認をお願いします。') }}
      transcript: |
        通話の書き起こし　{{ day }} {{ clock }}{% if display_first %}　着信表示 {{ shown }}{% endif %}

        「{{ say('お電話ありがとうございます。', 'お待たせいたしました。') }}{{ firms[2] }}、{{ taker }}が承ります」
        「{{ pick(bank.spoken_heads) }}」
        「{{ say('申し訳ございません。', '恐れ入ります。') }}あいにく{{ away }}中でございます」
        「{{ matter }}の件でお電話しました。{{ mention }}」
        「{{ say('かしこまりました。', '承知いたしました。') }}いかがいたしましょうか」
        「{{ ending }}」
        「{{ say('確かに申し伝えます。', 'そのように伝えます。') }}失礼いたします」
        {% if not display_first %}（通話終了　着信表示 {{ shown }}）{% endif %}
      slip: |
        伝言メモ　{{ day }} {{ clock }}
        {% if mention_first %}
        受付：{{ taker }}
        あて先：{{ addressee }}さん（{{ away }}中）
        {% endif %}
        相手：{{ firm }} {{ unit }} {{ caller }}様
        {% if display_first %}着信番号：{{ shown }}{% endif %}
        用件：{{ matter }}の件。{{ mention }}
        {{ ending }}
        {% if not display_first %}着信番号：{{ shown }}{% endif %}
        {% if not mention_first %}
        あて先：{{ addressee }}さん（{{ away }}中）
        受付：{{ taker }}
        {% endif %}
        {{ say('確認後はこのメモを処分してください。', '読み終えたら伝言箱へ戻してください。') }}
  answer:
    caller: "{{ names[0] }}"
    company: "{{ firms[0] }}"
    for_person: "{{ names[1] }}"
    callback_needed: "{{ wanted }}"
    callback_phone: "{{ {'displayed': shown_number, 'elsewhere': given_number}.get(outcome) }}"
  tags:
    layout: "{{ layout }}"
    unlabelled_people: "{{ layout != 'slip' }}"
    callback_word_only: "{{ outcome == 'will_ring' }}"
    displayed_number: "{{ outcome == 'elsewhere' }}"

prompt:
  system: |
    電話応対の記録を読み、次のキーを持つJSONオブジェクトだけを出力してください。

    caller（文字列）：電話をかけてきた本人の氏名
    company（文字列）：その人の会社名
    for_person（文字列）：電話のあて先である、当社の社員の氏名
    callback_needed（true / false）：こちらから電話をかける必要があれば true。先方がかけ直す場合や、伝言だけでよい場合は false
    callback_phone（文字列または null）：こちらからかけるべき電話番号。callback_needed が false なら null

    ・氏名は姓と名を空白なしで続け、敬称や役職は付けません。
    ・会社名の (株)・㈱ は株式会社、(有)・㈲ は有限会社、(同) は合同会社と書き、前後の位置は変えません。部署名は含めません。
    ・電話番号は、半角数字の3つの組をハイフンでつなぎます（03-XXXX-XXXX の形）。
    ・途中で話が変わった場合は、最後に決まった内容に従います。
  user: "{{ document }}"

schema:
  type: object
  additionalProperties: false
  required: [caller, company, for_person, callback_needed, callback_phone]
  properties:
    caller: {type: string}
    company: {type: string}
    for_person: {type: string}
    callback_needed: {type: boolean}
    callback_phone: {type: [string, "null"], pattern: "^0[0-9]{1,3}-[0-9]{2,4}-[0-9]{4}$"}
scoring: json
critical: [caller, for_person, callback_needed, callback_phone]
checks:
  names_printed: "{{ [reply.caller, reply.company, reply.for_person] is printed_in(document) }}"
  two_people: "{{ reply.caller != reply.for_person }}"
  phone_printed: "{{ reply.callback_phone is printed_in(document) }}"
  phone_if_callback: "{{ reply.callback_needed == (reply.callback_phone is not none) }}"
