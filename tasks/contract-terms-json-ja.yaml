# yaml-language-server: $schema=../schemas/task.schema.json
id: contract-terms-json-ja
title: 契約書の主要条件抽出
title_en: Key terms of a contract
about:
  ja: 業務委託契約書を読み、当事者、期間、月額、更新の条件、賠償の上限を契約台帳に登録します。特約や覚書による変更も反映します。
  en: Read an outsourcing contract and register its parties, term, monthly fee, renewal terms and liability cap, as amended by any rider or memorandum.
family: long
use: decision
input: long
output: json-medium
difficulty: >-
  The terms are scattered over some sixty articles among other sums and day counts, and a rider or
  memorandum far from a clause may override it.
seed: 6101
noise: 0

traps:
  distant_override:
    ja: 条文から離れた特約や覚書が、その条件を変更している
    en: A special clause or memorandum far from an article changes its terms
  other_day_counts:
    ja: 中途解約や料金改定の条項にも、別の予告日数がある
    en: The clauses on early termination and price changes have notice periods of their own
  renewal_by_agreement:
    ja: 「更新」とあるが書面の合意が必要で、自動更新ではない
    en: Renewal needs a written agreement, so it is not automatic
  penalty_without_cap:
    ja: 違約金の額はあるが、損害賠償の上限はない
    en: There is a penalty amount, but no cap on damages

generator:
  banks: {bank: banks/contract-terms-json-ja.yaml}
  draw:
    layout: "{{ deal(['articles', 'cover_sheet', 'annex']) }}"
    override: "{{ deal(['fee', 'end', 'renewal', 'cap', none, none]) }}"
    other_days: "{{ deal([true, true, true, false]) }}"
    renews: "{{ deal([true, true, true, true, true, false, false]) }}"
    capped: "{{ deal([true, true, true, true, true, false, false]) }}"
    has_penalty: "{{ not capped or chance(0.5) }}"

    # The parties. 委 and 受 are what the text calls the client and the vendor; either may be 甲.
    work: "{{ service() }}"
    firms: "{{ companies(3) }}"
    client: "{{ firms[0].replace(form='株式会社') }}"
    vendor: "{{ firms[1].replace(trade=pick(['サービス', '興産', '産業', '企画']), form='株式会社') }}"
    subcontractor: "{{ firms[2].replace(trade='サービス') }}"
    staff: "{{ people(4) }}"
    office: "{{ address(building='office') }}"
    vendor_first: "{{ layout != 'cover_sheet' and chance(0.4) }}"
    委: "{{ '委託者' if layout == 'cover_sheet' else '乙' if vendor_first else '甲' }}"
    受: "{{ '受託者' if layout == 'cover_sheet' else '甲' if vendor_first else '乙' }}"
    両者: "{{ '委託者及び受託者' if layout == 'cover_sheet' else '甲及び乙' }}"
    signers:
      - {name: "{{ 委 }}", firm: "{{ client }}", head: "{{ staff[0] }}", seat: "{{ office }}"}
      - {name: "{{ 受 }}", firm: "{{ vendor }}", head: "{{ staff[1] }}", seat: "{{ address(office.prefecture, 'office') }}"}

    # The terms that hold in the end.
    start: "{{ date('2024-06-01', '2026-03-31').month_start }}"
    signed: "{{ date(start - 50, start - 25, weekday=true) }}"
    amended: "{{ date(signed + 7, start - 1, weekday=true) }}"
    proposed_on: "{{ date(amended + 10, amended + 24, weekday=true) }}"
    months: "{{ sample([6, 12, 18, 24, 36], 3) }}"
    days: "{{ sample([20, 30, 40, 45, 60, 75, 90, 120], 5) }}"
    fees: "{{ sample([90, 95, 100, 105, 110], 3) }}"
    caps: "{{ sample([6, 10, 12, 15, 20, 24, 30], 3) }}"
    # Three sets of terms: the true one, one that is overridden, and one that was only proposed.
    sets:
      repeat: 3
      draw:
        fee: "{{ work.price * fees[loop.index0] // 100000 * 1000 }}"
        end: "{{ start.period_end(months[loop.index0]) }}"
        notice: "{{ days[loop.index0] }}"
        cap: "{{ work.price * caps[loop.index0] // 100000 * 100000 }}"
    final: "{{ sets[0] }}"
    proposed: "{{ sets[2] }}"

    # What the articles say, before any override.
    fee: "{{ sets[1 if override == 'fee' else 0].fee }}"
    end: "{{ sets[1 if override == 'end' else 0].end }}"
    notice: "{{ sets[1 if override == 'renewal' else 0].notice }}"
    cap: "{{ sets[1 if override == 'cap' else 0].cap }}"
    says_renews: "{{ renews or override == 'renewal' }}"
    says_capped: "{{ capped or override == 'cap' }}"
    penalty: "{{ work.price * integer(2, 5) // 10000 * 10000 }}"
    setup_fee: "{{ work.price * integer(3, 7) // 10000 * 1000 }}"

    # Riders stand before the articles as often as after them, and may change nothing that is asked.
    rider_kind: "{{ pick(['special', 'memorandum']) }}"
    rider_first: "{{ chance(0.5) }}"
    proposal: "{{ pick(['fee', 'end', none, none]) }}"
    side_terms: "{{ sample(bank.side_terms, 3) }}"
    rider_terms: "{{ shuffle(side_terms + ([bank.overrides[override]] if override else [])) }}"

    dates: "{{ pick(['kanji', 'kanji', 'wareki', 'wide']) }}"
    sums: "{{ 'wide' if dates == 'wide' else 'man' if work.price >= 400000 and chance(0.5) else 'yen' }}"
    chapters:
      repeat: "{{ pick(bank.outlines) }}"
      draw:
        title: "{{ loop.value }}"
        optional: "{{ bank.chapters[title].optional }}"
        left_out: "{{ integer(1, 4) if optional | length > 10 else (optional | length + 2) // 6 }}"
        articles: "{{ bank.chapters[title].fixed + sample(optional, optional | length - left_out) }}"
    order: "{{ chapters | map(attribute='articles') | flatten }}"
    # Each article's number by its heading, so that cross-references stay true.
    条: "{{ dict(zip(order, range(1, order | length + 1))) }}"
  require:
    - "{{ [signed, amended, proposed_on] | selectattr('is_day_off') | list == [] }}"
    - "{{ (sets | map(attribute='fee') | list + sets | map(attribute='cap') | list + [penalty, setup_fee]) is distinct }}"

  document: |
    {% if rider_first and rider_kind == 'memorandum' %}
    {{ bank.memorandum | free }}

    {% endif %}
    {{ bank.openings[layout] | free }}
    {% if rider_first and rider_kind == 'special' %}

    {{ bank.special | free }}
    {% endif %}
    {% if layout == 'cover_sheet' %}

    {{ bank.signatures | free }}

    業務委託契約約款
    {% endif %}
    {% for chapter in chapters %}
    {% if layout == 'annex' %}

    第{{ loop.index }}章　{{ chapter.title }}
    {% endif %}
    {% for heading in chapter.articles %}

    {% if layout == 'articles' %}
    （{{ heading }}）
    {{ '第%d条' % 条[heading] }}　{{ bank.articles[heading] | free }}
    {% else %}
    {{ '第%d条（%s）' % (条[heading], heading) }}
    {{ bank.articles[heading] | free }}
    {% endif %}
    {% endfor %}
    {% endfor %}
    {% if not rider_first and rider_kind == 'special' %}

    {{ bank.special | free }}
    {% endif %}
    {% if layout != 'cover_sheet' %}

    {{ bank.signatures | free }}
    {% endif %}

    {{ bank.specification | free }}
    {% if not rider_first and rider_kind == 'memorandum' %}

    {{ bank.memorandum | free }}
    {% endif %}
    {% if proposal %}

    {{ bank.proposal | free }}
    {% endif %}

  answer:
    parties:
      - {role: 委託者, name: "{{ client }}"}
      - {role: 受託者, name: "{{ vendor }}"}
    start_date: "{{ start }}"
    end_date: "{{ final.end }}"
    monthly_fee: "{{ final.fee }}"
    auto_renewal: "{{ renews }}"
    notice_days: "{{ final.notice if renews else none }}"
    liability_cap: "{{ final.cap if capped else none }}"
  tags:
    layout: "{{ layout }}"
    distant_override: "{{ override is not none }}"
    other_day_counts: "{{ other_days }}"
    renewal_by_agreement: "{{ not renews }}"
    penalty_without_cap: "{{ not capped }}"

prompt:
  system: |
    あなたは法務部で契約台帳を管理しています。業務委託契約の書類一式を読み、主要な条件を抜き出してください。

    - 特約や、双方が合意した覚書が条件を変更している場合は、変更後の内容を答えます。合意に至っていない申入れは反映しません。
    - parties: 業務を委託する側（委託者）、引き受ける側（受託者）の順に2件。name は「株式会社」を省略せず、前後の位置も変えない正式な社名です。
    - start_date, end_date: 更新前の契約期間の初日と末日。西暦の YYYY-MM-DD で書きます（令和元年は2019年）。
    - monthly_fee: 毎月の委託料の税抜額（円）。初期費用や実費は含めません。
    - auto_renewal: どちらも申し出なければ契約が続く場合は true、続けるのに改めて合意が必要な場合は false。
    - notice_days: 自動更新を止めるには、期間満了の何日前までに通知する必要があるか。自動更新でなければ null。
    - liability_cap: 受託者が負う損害賠償の上限額（円）。故意・重過失の場合の例外は考えません。違約金や保険金額は上限ではありません。上限がなければ null。

    次の形のJSONだけを出力してください。
    {"parties": [{"role": "委託者", "name": 文字列}, {"role": "受託者", "name": 文字列}], "start_date": "YYYY-MM-DD", "end_date": "YYYY-MM-DD", "monthly_fee": 整数, "auto_renewal": 真偽値, "notice_days": 整数またはnull, "liability_cap": 整数またはnull}
  user: "{{ document }}"

schema:
  type: object
  required: [parties, start_date, end_date, monthly_fee, auto_renewal, notice_days, liability_cap]
  additionalProperties: false
  properties:
    parties:
      type: array
      minItems: 2
      maxItems: 2
      items:
        type: object
        required: [role, name]
        additionalProperties: false
        properties:
          role: {type: string, enum: [委託者, 受託者]}
          name: {type: string}
    start_date: {type: string, format: date}
    end_date: {type: string, format: date}
    monthly_fee: {type: integer}
    auto_renewal: {type: boolean}
    notice_days: {type: [integer, "null"]}
    liability_cap: {type: [integer, "null"]}

scoring: json
critical: [parties, start_date, end_date, monthly_fee, auto_renewal, notice_days, liability_cap]
checks:
  two_parties: >-
    {{ reply.parties[0].name != reply.parties[1].name and reply.parties[0].role != reply.parties[1].role }}
  parties_printed: "{{ reply.parties | map(attribute='name') is printed_in(document) }}"
  terms_printed: >-
    {{ [reply.start_date, reply.end_date, reply.monthly_fee, reply.notice_days, reply.liability_cap]
    is printed_in(document) }}
  dates_in_order: "{{ reply.start_date < reply.end_date }}"
  notice_if_renewing: "{{ reply.auto_renewal == (reply.notice_days is not none) }}"
