# yaml-language-server: $schema=../schemas/task.schema.json
id: tender-requirements-json-ja
title: 入札説明書の要件抽出
title_en: Requirements of a tender
about:
  ja: 官公庁の入札説明書を読み、質問と入札の期限、開札日、入札保証金の要否、入札書と一緒に出す書類を洗い出します。
  en: Read a public tender pack and list its deadlines, the opening date, whether a bid bond is due, and the papers to hand in with the bid.
family: long
use: decision
input: long
output: json-medium
difficulty: >-
  An attached correction may move one date, two bonds have opposite rules, and the papers due with
  the bid are scattered among optional ones and those asked only of the winner.
seed: 6105
noise: 0

traps:
  corrected_date:
    ja: 添付の訂正公告が、答えとなる日付の一つを変更している
    en: An attached correction changes one of the dates asked for
  only_bid_bond_waived:
    ja: 入札保証金は免除だが、契約保証金は必要である
    en: The bid bond is waived, but the contract bond is not
  papers_not_due:
    ja: 任意の書類や、落札者だけが後で出す書類が混じっている
    en: The list includes optional papers, and ones that only the winner submits later

generator:
  banks: {bank: banks/tender-requirements-json-ja.yaml}
  draw:
    layout: "{{ deal(['sections', 'summary_table', 'appendix']) }}"
    # The date that the correction moves. `reply` is not asked for.
    moved: "{{ deal(['question', 'bid', 'opening', 'question', 'bid', 'opening', 'reply', 'reply', none]) }}"
    bid_bond: "{{ deal([true, false]) }}"
    contract_bond: "{{ deal([true, true, true, false]) if not bid_bond else chance(0.5) }}"
    mixed_papers: "{{ deal([true, true, true, false]) }}"

    seat: "{{ address(building=false) }}"
    buyer: "{{ pick(bank.buyers) }}"
    work: "{{ service() }}"
    subject: "{{ buyer.place ~ work }}"
    clerk: "{{ person() }}"
    dates: "{{ pick(['wareki', 'wareki', 'with_weekday']) }}"

    # Each event has an early and a late day, so that a correction keeps the events in order.
    season: "{{ pick(bank.seasons) }}"
    announced: "{{ date(season[0], season[1], weekday=true) }}"
    corrected: "{{ date(announced + 3, announced + 6, weekday=true) }}"
    briefing: "{{ date(announced + 7, announced + 9, weekday=true) }}"
    events:
      repeat: [[question, 10], [reply, 17], [bid, 25], [opening, 31]]
      draw:
        name: "{{ loop.value[0] }}"
        early: "{{ date(announced + loop.value[1], announced + loop.value[1] + 2, weekday=true) }}"
        late: "{{ date(announced + loop.value[1] + 3, announced + loop.value[1] + 5, weekday=true) }}"
        printed: "{{ early if name in [moved, 'opening'] else late }}"
        final: "{{ late if name == moved else printed }}"
        hour: "{{ pick(['午前10時', '午前11時', '午後2時'] if name == 'opening' else ['正午', '午後3時', '午後5時']) }}"
    event: "{{ dict(zip(events | map(attribute='name'), events)) }}"
    start: "{{ (announced + 55).add_months(1).month_start }}"
    correction_first: "{{ chance(0.5) }}"

    # Each paper is due with the bid, optional, due from the winner, or waived. Three of them are
    # mentioned not in the list but in an early, a middle and a late section.
    due_count: "{{ integer(3, 6) }}"
    papers:
      repeat: "{{ sample(bank.papers, due_count + (integer(3, 4) if mixed_papers else 0)) }}"
      draw:
        id: "{{ loop.value }}"
        name: "{{ bank.papers[id].name }}"
        note: "{{ bank.papers[id].note }}"
        status: >-
          {{ 'due' if loop.index <= due_count
             else pick(['winner', 'winner', 'optional', 'waived'] if not loop.last else ['winner', 'optional']) }}
    mixed: "{{ shuffle(papers) }}"
    scattered: "{{ mixed[:[3, papers | length - 2] | min] }}"
    listed: "{{ mixed[scattered | length:] }}"
    asides: "{{ dict(zip(shuffle(['競争参加資格', '入札の方法', '留意事項'])[:scattered | length], scattered)) }}"

    parts:
      repeat: "{{ bank.outlines[layout] }}"
      draw:
        title: "{{ loop.value }}"
        plan: "{{ bank.parts[title] }}"
        omitted: "{{ sample(plan.optional, 2) }}"
        headings: "{{ plan.headings | reject('in', omitted) }}"
    # Each section of the 入札説明書 is cited as it is headed, so that cross-references stay true.
    citations:
      repeat: "{{ parts[0].headings }}"
      draw:
        text: "{{ {'sections': '第%d項', 'summary_table': '【%d】', 'appendix': '第%d'}[layout] % loop.index }}"
    項: "{{ dict(zip(parts[0].headings, citations | map(attribute='text'))) }}"
  require:
    - "{{ work.name not in bank.private_sector_work }}"
    - "{{ ([announced, corrected, briefing] + events | map(attribute='printed') | list + events | map(attribute='final') | list) | selectattr('is_day_off') | list == [] }}"

  document: |
    {% if moved and correction_first %}
    {{ bank.correction | free }}

    {% endif %}
    {{ bank.covers[layout] | free }}
    {% for part in parts %}
    {% if not loop.first %}

    別添{{ loop.index0 }}　{{ part.title }}
    {% endif %}
    {% for heading in part.headings %}

    {% if part.title == '入札心得' %}
    {{ '第%d条（%s）' % (loop.index, heading) }}
    {% else %}
    {{ {'sections': '%d　%s', 'summary_table': '【%d】%s', 'appendix': '第%d　%s'}[layout] % (loop.index, heading) }}
    {% endif %}
    {{ bank.sections[heading] | free }}
    {% if heading in asides %}
    {{ bank.asides[asides[heading].status] | fill(paper=asides[heading]) | keep }}
    {% endif %}
    {% endfor %}
    {% endfor %}
    {% if layout == 'appendix' %}

    別表　入札の日程
    {{ bank.schedule | free }}
    {% endif %}
    {% if moved and not correction_first %}

    {{ bank.correction | free }}
    {% endif %}

  answer:
    question_deadline: "{{ event.question.final }}"
    bid_deadline: "{{ event.bid.final }}"
    opening_date: "{{ event.opening.final }}"
    bond_required: "{{ bid_bond }}"
    documents: "{{ papers | selectattr('status', 'eq', 'due') | map(attribute='id') | sort }}"
  tags:
    layout: "{{ layout }}"
    corrected_date: "{{ moved in ['question', 'bid', 'opening'] }}"
    only_bid_bond_waived: "{{ contract_bond and not bid_bond }}"
    papers_not_due: "{{ mixed_papers }}"

prompt:
  system: |
    あなたは入札に参加する会社の営業事務です。入札説明書の一式を読み、応札の準備に必要な事項を抜き出してください。

    - 訂正公告が付いている場合は、訂正後の内容を答えます。日付は西暦の YYYY-MM-DD で書きます（令和元年は2019年）。
    - question_deadline: 質問を提出できる最後の日。
    - bid_deadline: 入札書を提出できる最後の日。
    - opening_date: 開札の日。
    - bond_required: 入札保証金の納付が原則として必要なら true（条件を満たす者だけが免除される場合も true）、全員が免除されるなら false。
    - documents: 下の一覧のうち、入札者全員が入札書と一緒に必ず提出する書類のID。昇順に並べます。任意の書類、落札者だけが提出する書類、提出不要の書類、記載のない書類は含めません。

    書類の一覧
    {% for id, paper in bank.papers | dictsort %}
    {{ id }} {{ paper.name }}
    {% endfor %}

    次の形のJSONだけを出力してください。
    {"question_deadline": "YYYY-MM-DD", "bid_deadline": "YYYY-MM-DD", "opening_date": "YYYY-MM-DD", "bond_required": 真偽値, "documents": [IDの文字列, ...]}
  user: "{{ document }}"

schema:
  type: object
  required: [question_deadline, bid_deadline, opening_date, bond_required, documents]
  additionalProperties: false
  properties:
    question_deadline: {type: string, format: date}
    bid_deadline: {type: string, format: date}
    opening_date: {type: string, format: date}
    bond_required: {type: boolean}
    documents:
      type: array
      items: {type: string, enum: [D01, D02, D03, D04, D05, D06, D07, D08, D09, D10, D11, D12]}

scoring: json
critical: [question_deadline, bid_deadline, opening_date, bond_required, documents]
checks:
  dates_in_order: "{{ reply.question_deadline < reply.bid_deadline <= reply.opening_date }}"
  dates_printed: >-
    {{ [reply.question_deadline, reply.bid_deadline, reply.opening_date] is printed_in(document) }}
  no_duplicate_documents: "{{ reply.documents is distinct }}"
