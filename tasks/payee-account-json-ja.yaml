# yaml-language-server: $schema=../schemas/task.schema.json
id: payee-account-json-ja
title: 振込先変更通知の読み取り
title_en: Reading a change of bank account
about:
  ja: 取引先から届いた振込先変更の通知を読み、今後の振込先口座と切替日を支払先マスタに登録できる形にします。
  en: Reads a supplier's notice of a new bank account and returns the account to pay and the day it applies from.
family: extraction
use: decision
input: short
output: json-small
difficulty: >-
  The old and new accounts come in either order and only the wording tells them apart. The branch
  may be given by reference, and the notice may name no start date.
seed: 1108
noise: 0
traps:
  unlabelled_accounts:
    ja: 新旧の口座が「旧」「新」などの見出しなしに、順不同で書かれている
    en: The old and new accounts come in either order, with no labels
  same_branch:
    ja: 「支店は変わりません」とあり、銀行名と支店名は従来の口座の記載から読む
    en: The branch is said to be unchanged, so the bank and branch come from the old account
  no_start_date:
    ja: 切替日の記載がなく、通知の日付などだけが載っている
    en: There is no date for the change, only others such as the notice's own

generator:
  banks:
    mail: phrases/mail.yaml
    phrases:
      reasons:
        - このたび弊社では、入金管理の見直しに伴い、お振込先を変更することとなりました。
        - 経理業務の集約に伴い、売上代金の受取口座を改めることにいたしました。
        - 会計システムの入れ替えにあわせて、お取引代金の入金口座を整理いたします。
        - 社内の組織変更により、代金をお受けする口座が変わります。
      old:
        - "これまでお振り込みいただいていた{{ old_account }}は、廃止する予定です。"
        - "現在ご登録いただいている口座は、{{ old_account }}かと存じます。"
        - "{{ old_account }}につきましては、切り替え後のお振込をお控えください。"
        - "長らく{{ old_account }}をご利用いただきましたが、こちらは閉鎖いたします。"
      new:
        - "切り替え後は、{{ new_account }}へお振り込みください。"
        - "代金の受け取り用に{{ new_account }}を開設しましたので、こちらをご登録ください。"
        - "{{ new_account }}が、切り替え後のお振込先となります。"
        - "お振込先は{{ new_account }}に改めさせていただきます。"
      same_branch: [銀行と支店は変わりません。, 金融機関はこれまでと同じで、支店も変わりません。, 取扱銀行・支店に変更はございません。]
      start:
        - "{{ effective | written(day) }}以降のお振込から切り替えをお願いいたします。"
        - "切替日は{{ effective | written(day) }}です。"
        - "この変更は{{ effective | written(day) }}より適用いたします。"
      no_start:
        - まずは口座のご登録をお願いいたします。切替日は、弊社の準備が整いしだいご連絡いたします。
        - 切り替えの時期は、貴社のご都合に合わせてご相談させてください。
        - 貴社でのお手続きに日数を要するかと存じ、先にご案内いたしました。適用開始日は追ってお知らせします。
      other_date:
        - "{{ earlier | written(day) }}付の請求書の金額に変更はございません。"
        - "本件は、{{ earlier | written(day) }}にお電話でお伝えした内容と同じものです。"
        - "ご不明な点は、{{ reply_by | written(day) }}までにお問い合わせください。"
      asides:
        - 口座名義に変更はございません。
        - お手数ですが、貴社内の関係部署にもお伝えください。
        - このご案内にご不審の点がございましたら、弊社の代表番号へお電話でご確認ください。
        - お支払条件は従来どおりです。

  draw:
    layout: "{{ deal(['letter', 'mail', 'fax']) }}"
    labelled: "{{ deal([true, false, false, false]) }}"
    same_branch: "{{ deal([true, true, false, false, false]) }}"
    undated: "{{ deal([true, true, false, false, false, false, false]) }}"
    new_first: "{{ deal([true, false]) }}"

    firms: "{{ companies(2) }}"
    clerk: "{{ person() }}"
    sent: "{{ date('2024-05-01', '2026-01-20', weekday=true) }}"
    effective: "{{ date(sent + 21, sent + 60, weekday=true) }}"
    earlier: "{{ date(sent - 25, sent - 2, weekday=true) }}"
    reply_by: "{{ date(sent + 7, sent + 18, weekday=true) }}"
    full_day: "{{ pick(['kanji', 'kanji', 'wareki']) }}"
    day: "{{ pick([full_day, 'md', 'md_weekday']) if earlier.year == effective.year else full_day }}"

    old_bank: "{{ bank() }}"
    new_bank: "{{ old_bank if same_branch else bank() }}"
    old_type: "{{ pick(['普通', '当座']) }}"
    new_type: "{{ pick(['普通', '当座']) }}"
    old_no: "{{ digits(7) }}"
    new_no: "{{ digits(7) }}"
    joint: "{{ pick([' ', '預金 ', '預金 口座番号', ' No.']) }}"
    coded: "{{ chance(0.3) }}"
    old_account: "{{ old_bank }} {{ old_bank.branch }}{% if coded %}（店番{{ old_bank.branch_code }}）{% endif %} {{ old_type }}{{ joint }}{{ old_no }}"
    new_account: "{% if not same_branch %}{{ new_bank }} {{ new_bank.branch }}{% if coded %}（店番{{ new_bank.branch_code }}）{% endif %} {% endif %}{{ new_type }}{{ joint }}{{ new_no }}"
    unchanged: "{{ pick(phrases.same_branch) if same_branch else '' }}"

    # The two accounts: under headings, as numbered entries that a sentence explains, or in prose.
    form: "{{ 'headings' if labelled else 'numbered' if layout == 'fax' else 'prose' }}"
    accounts:
      when: "{{ form }}"
      cases:
        headings: |-
          {% set names = pick([['変更前', '変更後'], ['旧口座', '新口座']]) %}
          {% for is_new in [new_first, not new_first] %}
          【{{ names[1] if is_new else names[0] }}】{{ new_account if is_new else old_account }}
          {% endfor %}
          {% if unchanged %}{{ unchanged }}{% endif %}
        numbered: |-
          {% set new, old = ('①', '②') if new_first else ('②', '①') %}
          ① {{ new_account if new_first else old_account }}
          ② {{ old_account if new_first else new_account }}
          {{ pick([old ~ 'に代えて、' ~ new ~ 'へお振り込みください。', new ~ 'をご登録のうえ、' ~ old ~ 'は削除してください。', old ~ 'は廃止し、' ~ new ~ 'へ移行いたします。']) }}{{ unchanged }}
        prose: |-
          {% for is_new in [new_first, not new_first] %}
          {{ pick(phrases.new) ~ unchanged if is_new else pick(phrases.old) }}
          {% endfor %}
    timing: "{{ shuffle([pick(phrases.no_start if undated else phrases.start)] + ([pick(phrases.other_date)] if chance(0.7) else [])) }}"

  require:
    - "{{ old_no != new_no }}"
    - "{{ same_branch or (old_bank.name != new_bank.name and old_bank.branch != new_bank.branch) }}"

  document:
    when: "{{ layout }}"
    cases:
      letter: |
        {{ sent | written(full_day) }}
        {{ firms[0] }} 御中
        {{ firms[1] }}
        経理部長 {{ clerk | written }}

        {{ say('振込先口座変更のお知らせ', 'お振込口座の変更について（お願い）') }}

        {{ say(mail.letter.openings) }}
        {{ say(phrases.reasons) }}{{ timing | join }}

        {{ accounts }}

        {{ say(phrases.asides) }}
        {{ say(mail.letter.closings) }}
        敬具
      mail: |
        日時：{{ sent | written('padded') }} {{ time('09:00', '17:30', 1) }}
        件名：{{ say('【重要】お振込先についてのご連絡', '入金口座変更のお願い', 'お支払口座の件') }}

        {{ firms[0] | written }} 経理ご担当者様

        {{ say(mail.outside.openings) }}
        {{ firms[1] | written }}の{{ clerk.family }}です。
        {{ say(phrases.reasons) }}

        {{ accounts }}

        {{ timing | join('\n') }}
        {{ say(phrases.asides) }}
        {{ say(mail.outside.closings) }}
        --
        {{ clerk | written }}（{{ email(clerk, firms[1]) }}）
      fax: |
        ＦＡＸ送信状（本紙のみ）
        宛先：{{ say('お取引先各位', 'お得意様各位') }}
        発信：{{ firms[1] | written }} 経理課 {{ clerk.family }}（TEL {{ phone('landline') }}）
        送信日：{{ sent | written(full_day) }}

        {{ say(phrases.reasons) }}{{ say('下記をご確認ください。', 'お手続きをお願い申し上げます。') }}

        記
        1．口座
        {{ accounts }}
        2．ご連絡事項
        {% for sentence in timing %}
        ・{{ sentence }}
        {% endfor %}
        ・{{ say(phrases.asides) }}
        口座名義：{{ firms[1].bank_kana }}
        以上

  answer:
    bank: "{{ new_bank.name }}"
    branch: "{{ new_bank.branch }}"
    account_type: "{{ new_type }}"
    account_no: "{{ new_no }}"
    effective_date: "{{ none if undated else effective }}"
  tags:
    layout: "{{ layout }}"
    unlabelled_accounts: "{{ not labelled }}"
    same_branch: "{{ same_branch }}"
    no_start_date: "{{ undated }}"

paper: {letter: letter}

prompt:
  system: |
    あなたは支払担当者です。取引先からの振込先変更の通知を読み、変更後の口座について、次のキーを持つJSONオブジェクトだけを出力してください。「変わらない」とされた項目は、変更前の口座の内容を引き継ぎます。

    - bank（文字列）：金融機関名。「銀行」「信用金庫」「信用組合」まで含めます。
    - branch（文字列）：支店名。「支店」まで含め、店番は含めません。
    - account_type（文字列）：「普通」または「当座」。
    - account_no（文字列）：口座番号。先頭の0も含めた半角数字7桁。
    - effective_date（文字列またはnull）：変更後の口座へ切り替える日。西暦のYYYY-MM-DDで、年のない日付は通知の日付と同じ年です。切り替える日が書かれていなければnull。
  user: "{{ document }}"

schema:
  type: object
  required: [bank, branch, account_type, account_no, effective_date]
  additionalProperties: false
  properties:
    bank: {type: string}
    branch: {type: string}
    account_type: {type: string, enum: [普通, 当座]}
    account_no: {type: string, pattern: "^[0-9]{7}$"}
    effective_date: {type: [string, "null"], format: date}

scoring: json
critical: [bank, branch, account_type, account_no, effective_date]
checks:
  bank_printed: "{{ [reply.bank, reply.branch] is printed_in(document) }}"
  names_complete: >-
    {{ reply.bank.endswith(('銀行', '金庫', '組合', '農協'))
    and reply.branch.endswith(('店', '支所', '出張所', '営業部')) }}
  account_printed: "{{ [reply.account_type, reply.account_no] is printed_in(document) }}"
  date_printed: "{{ reply.effective_date is printed_in(document) }}"
