// Shows the rows for the reader's settings. It decides no verdict: judge.py gave one for each zone.
"use strict";
(() => {
  const MOST_TRIALS = 10000;
  const NEEDS = ["target", "latency", "volume"];
  const BEST_FIRST = ["meets", "undecided", "incomplete", "aside", "slow", "fails", "stale", "unmeasured"];
  const DAY_MINUTES = 24 * 60;
  const words = JSON.parse(document.body.dataset.words);
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const say = (key, values = {}) => words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
  const fields = all("#needs input"), filters = all("#search, [data-filter]");
  const rows = new Map(all("[data-facts]").map((row) => [row, JSON.parse(row.dataset.facts)]));
  const needs = {};

  function verdictOf({ verdict, low, high, zones }) {
    const target = needs.target / 100;
    return verdict ?? zones[low > target ? 0 : high < target ? 2 : 1];
  }

  function showBadge(badge, verdict) {
    badge.dataset.verdict = verdict;
    badge.textContent = say(`verdict.${verdict}`);
  }

  function showVerdict(badge) {
    const verdict = verdictOf(JSON.parse(badge.dataset.zones));
    const code = (textContent) => Object.assign(document.createElement("code"), { textContent });
    showBadge(badge, verdict);
    for (const line of all("[data-settle]", badge.closest("tr").nextElementSibling)) {
      const facts = JSON.parse(line.dataset.settle);
      const note = verdict === "undecided" ? settleNote(facts, needs.target / 100) : "";
      line.replaceChildren(...note.split(/`([^`]+)`/).map((x, at) => (at % 2 ? code(x) : x)));
    }
  }

  // The next two are those of results/bounds.py. They only say how many more trials it would take.
  function reaches(hits, others, rate, level, weightOnAll) {
    if (rate <= 0 || rate >= 1) return rate <= 0 && hits > 0;
    if (weightOnAll && !others) level -= weightOnAll / rate ** hits;
    let term = (1 - weightOnAll) / (others + 1), total = term;
    for (let step = 0; step < hits && total < level && term >= total * 1e-17; step++) {
      term *= ((1 - rate) / rate) * (hits - step) / (others + 2 + step);
      total += term;
    }
    return total >= level;
  }

  function firstTrue(holds) {
    let low = 0, high = MOST_TRIALS + 1;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (holds(middle)) high = middle;
      else low = middle + 1;
    }
    return low > MOST_TRIALS ? null : low;
  }

  // As `settle_note` in report/verdicts.py.
  function settleNote({ right, missed, confidence, command, usual, most, left, end, own }, target) {
    const level = 1 / (1 - confidence), trials = right + missed;
    const isAbove = (k, f) => reaches(k, f, target, level, 0.3);
    const noMiss = firstTrue((more) => isAbove(right + more, missed));
    const atRate = firstTrue((more) => {
      const f = missed + Math.round((more * missed) / trials), k = trials + more - f;
      return isAbove(k, f) || reaches(f, k, 1 - target, level, 0);
    });
    const fits = [atRate, noMiss].map((more) => left === null || (more !== null && more <= left));
    const counted = (key, n) => say(`settle.${key}`, { n: n.toLocaleString("en-US") });
    const sentences = [], more = atRate || noMiss;
    if (fits[0] || own) {
      const key = right / trials < target ? "short" : missed ? "rate" : "no_miss";
      sentences.push(counted(atRate === null ? "far" : key, atRate || MOST_TRIALS));
      if (missed && noMiss) sentences.push(counted("at_best", noMiss));
    }
    if (left !== 0 && more) {
      const needed = trials + Math.min(more, left ?? more), line = [command];
      if (most && Math.abs(target - usual) > 1e-12) line.push(`--target ${+target.toPrecision(10)}`);
      if (most && needed > most) line.push(`--max-items ${needed}`);
      sentences.push(say("settle.next", { command: line.join(" ") }));
    }
    if (fits.includes(false)) sentences.push(end);
    return sentences.join(words["site.space"]);
  }

  function headline(verdicts) {
    const only = (...some) => verdicts.every((each) => some.includes(each));
    if (!verdicts.length) return "unmeasured";
    if (verdicts.includes("meets")) return verdicts.length > 1 && only("meets") ? "all" : "some";
    if (verdicts.includes("undecided")) return "undecided";
    if (only("fails")) return "none";
    return only("slow", "fails") ? "slow" : "open";
  }

  function capacity(levels) {
    let level = null;
    for (const each of levels) {
      const slow = each.p95 === null || each.p95 > needs.latency;
      const limit = each.limit !== "errors" && slow ? "latency" : each.limit;
      if (limit) return { level, limit, failed: each };
      level = each;
    }
    return { level };
  }

  const minutesNeeded = (level) => Math.ceil((needs.volume * 60) / level.replies);

  function standing(row) {
    const verdict = verdictOf(row);
    if (verdict !== "meets" || !row.levels) return verdict;
    const { level } = capacity(row.levels);
    return level && minutesNeeded(level) <= DAY_MINUTES ? "meets" : "slow";
  }

  function worst(lead) {
    const place = (row) => BEST_FIRST.indexOf(standing(row));
    return lead.reduce((found, row) => (place(row) > place(found) ? row : found));
  }

  function duration(minutes) {
    const h = Math.floor(minutes / 60), m = minutes % 60;
    const key = !h ? "minutes" : m ? "hours_minutes" : "hours";
    return say(`live.${key}`, { h: h.toLocaleString("en-US"), m });
  }

  function showSpeed(row, facts) {
    const { level, limit, failed } = capacity(facts.levels);
    const minutes = level ? minutesNeeded(level) : 0;
    const mark = (key) => (level?.[key] || failed?.[key] ? say(`mark.${key}`) : "");
    const texts = {
      capacity: say(`live.${!level ? "no_capacity" : limit ? "capacity" : "at_least"}`, level ?? {}),
      limit: limit ? say(`limit.${limit}`, failed) : "",
      doubt: mark("doubt"),
      thin: mark("thin"),
      drained: mark("drained"),
      lagged: mark("lagged"),
      rate: level ? say("live.rate", { n: level.correct }) : "—",
      hours: level ? duration(minutes) : "—",
      over: minutes > DAY_MINUTES ? say("live.over_a_day") : "",
    };
    for (const cell of all("[data-show]", row)) cell.textContent = texts[cell.dataset.show];
    for (const ring of rings.filter((each) => facts.plotted && each.dataset.ring === facts.name)) {
      ring.setAttribute("visibility", +ring.dataset.level === level?.n ? "visible" : "hidden");
    }
  }

  function showCell(cell) {
    const lead = JSON.parse(cell.dataset.lead), row = worst(lead);
    showBadge(cell.querySelector(".verdict"), standing(row));
    all("div", cell).forEach((each, at) => (each.hidden = lead[at] !== row));
  }

  function showJob(job) {
    const line = job.querySelector(".headline"), leading = JSON.parse(line.dataset.leads).map(worst);
    const verdicts = leading.map(standing), word = headline(verdicts);
    const named = leading.filter((row) => standing(row) === (word === "slow" ? "slow" : "meets"));
    const unswept = named.filter((row) => !row.levels);
    const sentence = (key, some) =>
      say(`headline.${key}`, { names: some.map((row) => row.name).join(words["live.comma"]) });
    line.dataset.headline = word;
    line.textContent = sentence(word, named.length ? named : leading);
    if (unswept.length) line.append(sentence("unswept", unswept));
    const tile = { all: "met", some: "met", undecided: "open", slow: "none" }[word] ?? word;
    const measured = verdicts.some((each) => each !== "stale" && each !== "unmeasured");
    job.dataset.result = measured ? `${tile} measured` : "unmeasured";
  }

  function readNeeds() {
    const problems = [], query = new URLSearchParams();
    for (const field of fields) {
      const valid = field.validity.valid, value = valid ? field.value : field.defaultValue;
      needs[field.id] = Number(value);
      field.setAttribute("aria-invalid", !valid);
      if (!valid) problems.push(say("live.invalid", { label: field.labels[0].textContent, value }));
      if (value !== field.defaultValue) query.set(field.id, value);
    }
    document.getElementById("invalid").textContent = problems.join(" ");
    return query.toString();
  }

  function judge() {
    const query = readNeeds();
    all("[data-zones]").forEach(showVerdict);
    for (const [row, facts] of rows) {
      if (facts.levels) showSpeed(row, facts);
    }
    for (const rule of all("[data-rule]")) {
      const { at, most, dx, dy } = rule.dataset, value = needs[rule.dataset.rule];
      rule.setAttribute("transform", `translate(${(value - at) * dx} ${(value - at) * dy})`);
      rule.setAttribute("visibility", value <= most ? "visible" : "hidden");
    }
    all("[data-lead]").forEach(showCell);
    for (const total of all("[data-total]")) {
      const column = `td:nth-child(${total.parentNode.cellIndex + 1}):not(.uncounted)`;
      total.textContent = all(`#overview ${column} [data-verdict=meets]`).length;
    }
    return query;
  }

  // As `_forms` in report/search.py.
  function forms(text) {
    const plain = text.normalize("NFKC").toLowerCase();
    const stem = plain.replace(/([一-鿿])[ぁ-ん]+/g, "$1").replace(/([a-z]{2})ies\b/g, "$1y")
      .replace(/(ss|ch|sh|.x)es\b|([a-z]{2}[a-rt-z])s\b/g, "$1$2");
    const hiragana = (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60);
    return [plain, stem].map((each) => each.replace(/[ァ-ヶ]/g, hiragana));
  }

  function filter(list) {
    const terms = (list.querySelector("#search")?.value ?? "").split(/\s+/).filter(Boolean);
    const choices = all("[data-filter]", list).filter((choice) => choice.value);
    const entries = all("[data-entry]", list);
    for (const entry of entries) {
      const holds = (term) => forms(term).some((form) => entry.dataset.text.includes(form));
      const has = (choice) => entry.dataset[choice.dataset.filter].split(" ").includes(choice.value);
      entry.hidden = !(terms.every(holds) && choices.every(has));
    }
    for (const group of all("[data-group]", list)) {
      group.hidden = !group.querySelector("[data-entry]:not([hidden])");
    }
    const isFiltered = terms.length + choices.length > 0;
    for (const fold of all(isFiltered ? ".fold:not([open])" : ".fold[data-revealed]", list)) {
      fold.open = fold.toggleAttribute("data-revealed", isFiltered);
    }
    const n = entries.filter((entry) => !entry.hidden).length;
    for (const count of all("[data-count]", list)) {
      count.textContent = say("live.shown", { n, total: entries.length });
    }
    for (const notice of all("[data-no-match]", list)) notice.hidden = n > 0;
  }

  // Links carry the needs and the address has the filters too. Back and reload take the needs from
  // the tab's storage, since they may have changed on a later page.
  const site = document.querySelector(".top a").pathname;
  const nameOf = (control) => control.id || control.dataset.filter;
  let given;

  function attempt(action) {
    try {
      return action();
    } catch {
      return null; // some browsers give a file no storage or history
    }
  }

  function keep(query) {
    for (const link of all("a[href*='.html']")) {
      link.setAttribute("href", link.getAttribute("href").split("?")[0] + (query && `?${query}`));
    }
    const address = new URL(location);
    address.search = query;
    for (const each of filters) if (each.value) address.searchParams.set(nameOf(each), each.value);
    attempt(() => sessionStorage.setItem(site, query));
    attempt(() => history.replaceState(null, "", address));
  }

  function restore(isReturning) {
    const address = new URLSearchParams(location.search);
    const stored = isReturning ? attempt(() => sessionStorage.getItem(site)) : null;
    given = new URLSearchParams(stored ?? [...address].filter(([key]) => NEEDS.includes(key)));
    for (const field of fields) field.value = given.get(field.id) ?? field.defaultValue;
    for (const each of filters) {
      each.value = address.get(nameOf(each)) ?? "";
      if (each.selectedIndex < 0) each.value = "";
    }
    refresh();
  }

  function refresh() {
    keep(fields.length ? judge() : given.toString());
    all("[data-job]").forEach(showJob);
    for (const tile of all("[data-tile]")) {
      tile.firstChild.textContent = all(`[data-job][data-result~=${tile.dataset.tile}]`).length;
    }
    all("[data-list]").forEach(filter);
  }

  const rings = all("[data-ring]");
  for (const each of all("#needs")) each.disabled = false;
  for (const each of all("[data-scripted]")) each.hidden = false;
  restore(["back_forward", "reload"].includes(performance.getEntriesByType("navigation")[0]?.type));
  addEventListener("pageshow", (event) => event.persisted && restore(true));
  document.addEventListener("input", refresh);
})();
