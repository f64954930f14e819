# yaml-language-server: $schema=../schemas/task.schema.json
id: resume-summary-json-ja
title: 職務経歴書の要点抽出
title_en: Summarising a career history
about:
  ja: 応募者の職務経歴書から、勤務先と在籍期間を古い順に抜き出し、通算の在籍月数を求めます。
  en: List a candidate's employers and periods from a career history, and total the months worked.
family: extraction
use: decision
input: medium
output: json-medium
difficulty: >-
  Clients and secondment hosts look like employers, and a renamed employer looks like two. Japanese
  and western years are mixed, with schooling and gaps that must not be counted.
seed: 1701
noise: 0
traps:
  not_employers:
    ja: 出向先や担当した顧客の社名が、期間付きで書かれている
    en: Secondments and clients are named with their periods
  renamed_employer:
    ja: 在籍中に勤務先の社名が変わっている
    en: An employer changed its name during the job
  mixed_years:
    ja: 和暦と西暦が混在し、学歴や離職期間も書かれている
    en: Era and Western years are mixed, and schooling and gaps are listed too

generator:
  banks: {bank: banks/resume-summary-json-ja.yaml}
  draw:
    layout: "{{ deal(['chronological', 'newest_first', 'narrative']) }}"
    has_host: "{{ deal([true, true, false]) }}"
    renamed: "{{ deal([true, false]) }}"
    mixed: "{{ deal([true, true, false]) }}"
    employed: "{{ deal([true, true, true, false]) }}"
    candidate: "{{ person() }}"
    track: "{{ pick(bank.tracks) }}"
    today: "{{ date() }}"
    count: "{{ integer(3, 4) }}"
    firms: "{{ companies(count + 3) }}"
    duties: "{{ shuffle(track.duties) }}"
    results: "{{ shuffle(track.results) }}"
    profiles: "{{ shuffle(bank.profiles) }}"
    leavings: "{{ shuffle(bank.leavings) }}"
    breaks: "{{ shuffle(bank.breaks | list) }}"
    host_at: "{{ integer(0, count - 1) if has_host else none }}"
    renamed_at: "{{ integer(0, count - 1) if renamed else none }}"
    gap_at: "{{ integer(1, count - 1) }}"
    styles: "{{ shuffle(['ym', 'ym_wareki']) if mixed else [pick(['ym', 'ym', 'ym_slash', 'ym_wareki'])] * 2 }}"

    # Months are counted from the first April after school; the last job runs up to the present.
    first_month: "{{ (((today.year - count * 4 - integer(1, 4)) ~ '-04-01') | date) }}"
    last_month: "{{ today.month_start.add_months(0 if employed else -integer(1, 7)) }}"
    jobs:
      repeat: "{{ count }}"
      draw:
        at: "{{ loop.index0 }}"
        firm: "{{ firms[at] }}"
        gap: "{{ 0 if loop.first else integer(3, 10) if mixed and at == gap_at else pick([0, 0, 0, 1]) }}"
        start: "{{ first_month if loop.first else loop.previous[-1].end.add_months(gap + 1) }}"
        end: "{{ last_month if loop.last else start.add_months(integer(26, 58)) }}"
        months: "{{ (end.year - start.year) * 12 + end.month - start.month + 1 }}"
        current: "{{ loop.last and employed }}"
        since: "{{ start | written(styles[at % 2]) }}"
        until: "{{ '現在' if current else end | written(pick(styles)) }}"
        joined_as: "{{ (firm.replace(stem=firms[count].stem) if at == renamed_at else firm) | written }}"
        latest: "{{ firm | written }}"
        # A heading may give either name of a renamed employer; a note explains the other.
        shows_latest: "{{ at == renamed_at and layout != 'narrative' and chance(0.4) }}"
        heading: "{{ latest if shows_latest else joined_as }}"
        renamed_on: "{{ start.add_months(integer(18, 23)) | written(pick(styles)) }}"
        host: "{{ firms[count + 1] | written }}"
        host_from: "{{ start.add_months(integer(4, 8)) | written(pick(styles)) }}"
        host_to: "{{ start.add_months(integer(12, 17)) | written(pick(styles)) }}"
        notes: >-
          {{ ([pick(bank.hosts + track.clients)] if at == host_at else [])
             + ([pick(bank.renamings['latest' if shows_latest else 'old'])] if at == renamed_at else []) }}
        gap_from: "{{ start.add_months(-gap) | written(pick(styles)) }}"
        gap_to: "{{ start.add_months(-1) | written(pick(styles)) }}"
        gap_note: "{{ breaks[at] if gap > 1 else '' }}"
        unit: "{{ pick(track.units) }}"
        post: "{{ pick([['担当'], ['担当', '主任'], ['主任', '係長'], ['係長', '課長代理']][at]) }}"
        profile: "{{ profiles[at] }}"
        work: "{{ duties[at * 2:at * 2 + 2] }}"
        result: "{{ results[at] }}"
        leaving: "{{ leavings[at] }}"
        entry:
          company: "{{ firm }}"
          from: "{{ start | written('ym_iso') }}"
          to: "{{ none if current else end | written('ym_iso') }}"
    school: "{{ firms[count + 2].stem }}大学{{ pick(track.faculties) }}"
    enrolled: "{{ first_month.add_years(-4) | written(pick(styles)) }}"
    graduated: "{{ first_month.add_months(-1) | written(pick(styles)) }}"
    licences:
      repeat: "{{ sample(track.licences, 2) }}"
      draw:
        name: "{{ loop.value }}"
        month: "{{ today.add_months(loop.index0 * 44 - integer(50, 88)) | written(pick(styles)) }}"
    dated: "{{ today | written('wareki' if styles[0] == 'ym_wareki' else 'kanji') }}"
    strengths: "{{ sample(bank.strengths, 3) | join }}"
  require:
    - "{{ jobs[-1].months >= 26 }}"
  document:
    when: "{{ layout }}"
    cases:
      chronological: |
        職務経歴書
        {{ dated }}現在
        氏名：{{ candidate | written }}

        ■職務要約
        {{ track.summary | free }}

        ■学歴
        {{ enrolled }}　{{ school }} 入学
        {{ graduated }}　同 卒業

        ■職務経歴
        {% for job in jobs %}
        {% if job.gap_note %}
        {{ job.gap_from }}〜{{ job.gap_to }}　{{ job.gap_note }}

        {% endif %}
        {{ job.since }}〜{{ job.until }}　{{ job.heading }}（正社員）
        会社概要：{{ job.profile | free }}
        所属・役職：{{ job.unit }}　{{ job.post }}
        担当業務：
        {% for duty in job.work %}
        ・{{ duty | free }}
        {% endfor %}
        実績：{{ job.result | free }}
        {% if job.notes %}備考：{{ job.notes | join }}{% endif %}

        {% endfor %}
        ■資格
        {% for licence in licences %}
        {{ licence.month }}　{{ licence.name }}
        {% endfor %}

        ■活かせる知識・スキル
        {{ track.skills | free }}

        ■自己PR
        {{ strengths | free }}
        {{ say(bank.hopes) }}
        以上
      newest_first: |
        職務経歴書（{{ dated }}作成）
        {{ candidate | written }}（{{ candidate.kana }}）

        【略歴】
        {{ track.summary | free }}

        【活かせる経験】
        {{ track.skills | free }}

        【職歴（新しい順）】
        {% for job in jobs | reverse %}
        ◆{{ job.heading }}
        {{ [['入社', job.since], ['退職', '在職中' if job.current else job.until], ['所属', job.unit ~ ' ' ~ job.post]] | table('pipe') }}
        {{ job.profile | free }}{{ job.work[0] | free }}のほか、{{ job.work[1] | free }}を担当しました。{{ job.result | free }}
        {% if job.notes %}{{ job.notes | join }}{% endif %}

        {% if job.gap_note %}
        ◆{{ job.gap_note }}（{{ job.gap_from }}〜{{ job.gap_to }}）

        {% endif %}
        {% endfor %}
        【学歴・資格】
        {{ school }}（{{ enrolled }}〜{{ graduated }}）
        {% for licence in licences %}
        {{ licence.name }}（{{ licence.month }}）
        {% endfor %}

        【自己PR】
        {{ strengths | free }}
        {{ say(bank.hopes) }}
      narrative: |
        {{ dated }}
        採用ご担当者様

        職務経歴のご説明

        {{ candidate | written }}と申します。{{ track.summary | free }}

        {{ graduated }}に{{ school }}を卒業しました。
        {% for job in jobs %}
        {% if job.gap_note %}
        {{ job.gap_from }}から{{ job.gap_to }}までは、{{ bank.breaks[job.gap_note] }}
        {% endif %}
        {{ job.since }}{{ pick(['に', '、']) }}{{ job.heading }}{{ pick(['へ入社しました。', 'に正社員として採用されました。', 'で働き始めました。']) }}{{ job.profile | free }}{{ job.unit }}で、{{ job.work[0] | free }}や、{{ job.work[1] | free }}に携わりました。{{ job.result | free }}{{ job.notes | join }}
        {% if job.current %}
        {{ job.heading if job.at != renamed_at else job.latest }}{{ 'には現在も在籍しています。' }}
        {% else %}
        その後、{{ job.leaving | free }}、{{ job.until }}{{ pick(['に退職しました。', '末で退職しました。', 'を最後に会社を離れました。']) }}
        {% endif %}

        {% endfor %}
        資格は、{{ licences[0].name }}（{{ licences[0].month }}）と{{ licences[1].name }}（{{ licences[1].month }}）を持っています。{{ track.skills | free }}

        {{ strengths | free }}
        {{ say(bank.hopes) }}
  answer:
    name: "{{ candidate }}"
    jobs: "{{ jobs | map(attribute='entry') | list }}"
    total_months: "{{ jobs | sum(attribute='months') }}"
  tags:
    layout: "{{ layout }}"
    not_employers: "{{ has_host }}"
    renamed_employer: "{{ renamed }}"
    mixed_years: "{{ mixed }}"

prompt:
  system: |
    あなたは採用担当者です。職務経歴書から、応募者の氏名、勤務先と在籍期間、通算の在籍月数を抜き出してください。

    ・name：応募者の氏名。姓と名の間の空白は除きます。
    ・jobs：応募者を雇用していた会社を、古い順に並べます。出向先、常駐先、顧客、学校は含めません。出向や常駐の期間は、元の会社の在籍期間に含めます。
    ・company：正式な社名。(株)・㈱は株式会社、(有)・㈲は有限会社、(同)は合同会社と書き、前後の位置は変えません。社名が変わった会社は1件にまとめ、最も新しい社名にします。
    ・from、to：入社した月と退職した月を、西暦のYYYY-MMで書きます（平成N年は1988+N年、令和N年は2018+N年、元年は1年）。在職中の会社の to は null です。
    ・total_months：各社の在籍月数の合計。入社月と退職月はどちらも数え（4月入社で同じ年の6月退職なら3か月）、在職中の会社は書類の日付の月まで数えます。在学中や離職中の期間は数えません。

    次の形のJSONだけを出力してください。
    {"name": 文字列, "jobs": [{"company": 文字列, "from": "YYYY-MM", "to": "YYYY-MM" または null}], "total_months": 整数}
  user: "{{ document }}"

schema:
  type: object
  additionalProperties: false
  required: [name, jobs, total_months]
  properties:
    name: {type: string}
    jobs:
      type: array
      items:
        type: object
        additionalProperties: false
        required: [company, from, to]
        properties:
          company: {type: string}
          from: {type: string, pattern: '^\d{4}-\d{2}$'}
          to: {type: [string, "null"], pattern: '^\d{4}-\d{2}$'}
    total_months: {type: integer}
scoring: json
critical: [name, jobs, total_months]
checks:
  names_printed: "{{ [reply.name, reply.jobs | map(attribute='company')] is printed_in(document) }}"
  # Each job starts before it ends, and ends before the next one starts.
  dates_in_order: >-
    {{ zip(reply.jobs | map(attribute='from'), reply.jobs | map(attribute='to')) | flatten | select
    == (reply.jobs | map(attribute='from') + reply.jobs | map(attribute='to')) | select | sort }}
  only_last_job_open: "{{ not reply.jobs[:-1] | selectattr('to', 'none') }}"
  months_within_career: >-
    {{ reply.jobs[-1].to is none or reply.total_months
    <= (reply.jobs[-1].to[:4] | int - reply.jobs[0].from[:4] | int) * 12
    + reply.jobs[-1].to[5:] | int - reply.jobs[0].from[5:] | int + 1 }}
audit:
  derived: [jobs.from, jobs.to, total_months]    # months are normalised from either calendar
