// Shows the rows for the reader's settings. It decides no verdict: judge.py gave one for each zone.
"use strict";
(() => {
  const MOST_TRIALS = 10000;
  const BEST_FIRST = ["meets", "undecided", "incomplete", "aside", "fails"];
  const words = JSON.parse(document.body.dataset.words);
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const say = (key, values = {}) => words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
  const folded = (text) =>
    text.normalize("NFKC").toLowerCase()
      .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));
  const fields = all("#needs input");
  const rows = new Map(all("[data-facts]").map((row) => [row, JSON.parse(row.dataset.facts)]));
  const needs = {};

  function showVerdict(badge) {
    const { low, high, zones } = JSON.parse(badge.dataset.zones), target = needs.target / 100;
    const verdict = zones[low > target ? 0 : high < target ? 2 : 1];
    badge.dataset.verdict = verdict;
    badge.textContent = say(`verdict.${verdict}`);
    for (const line of all("[data-settle]", badge.closest("tr").nextElementSibling)) {
      const facts = JSON.parse(line.dataset.settle);
      line.textContent = verdict === "undecided" ? settleNote(facts, target) : "";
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
    const only = (word) => verdicts.every((each) => each === word);
    if (!verdicts.length) return "unmeasured";
    if (verdicts.includes("meets")) return verdicts.length > 1 && only("meets") ? "all" : "some";
    if (verdicts.includes("undecided")) return "undecided";
    return only("fails") ? "none" : "open";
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

  function duration(minutes) {
    const h = Math.floor(minutes / 60), m = minutes % 60;
    const key = !h ? "minutes" : m ? "hours_minutes" : "hours";
    return say(`live.${key}`, { h: h.toLocaleString("en-US"), m });
  }

  function showSpeed(row, facts) {
    const { level, limit, failed } = capacity(facts.levels);
    const minutes = level ? Math.ceil((needs.volume * 60) / level.replies) : 0;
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
      over: minutes > 1440 ? say("live.over_a_day") : "",
    };
    for (const cell of all("[data-show]", row)) cell.textContent = texts[cell.dataset.show];
    for (const ring of rings.filter((each) => facts.plotted && each.dataset.ring === facts.name)) {
      ring.setAttribute("visibility", +ring.dataset.level === level?.n ? "visible" : "hidden");
    }
  }

  function showJob(job) {
    const own = all("[data-own] [data-facts]:has([data-zones])", job), worst = new Map();
    for (const row of own.length ? own : all("[data-generated] [data-facts]", job)) {
      const { name } = rows.get(row), { verdict } = row.querySelector(".verdict").dataset;
      const isWorse = BEST_FIRST.indexOf(verdict) >= BEST_FIRST.indexOf(worst.get(name));
      if (isWorse) worst.set(name, verdict);
    }
    const verdicts = [...worst.values()], models = [...worst.keys()];
    const met = models.filter((name) => worst.get(name) === "meets");
    const names = met.length ? met : models;
    const line = job.querySelector(".headline"), word = headline(verdicts);
    line.dataset.headline = word;
    line.textContent = say(`headline.${word}`, { names: names.join(words["live.comma"]) });
    const tile = met.length ? "met" : word === "undecided" ? "open" : word;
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

  // The settings travel in the links: a page opened from a folder has no storage to rely on.
  function carry(query) {
    for (const link of all("a[href*='.html']")) {
      link.setAttribute("href", link.getAttribute("href").split("?")[0] + (query && `?${query}`));
    }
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
    carry(query);
    return query;
  }

  function filter(list) {
    const terms = folded(list.querySelector("#search")?.value ?? "").split(/\s+/).filter(Boolean);
    const choices = all("[data-filter]", list).filter((choice) => choice.value);
    const entries = all("[data-entry]", list);
    for (const entry of entries) {
      const text = folded(entry.dataset.text ?? "");
      const has = (choice) => entry.dataset[choice.dataset.filter].split(" ").includes(choice.value);
      entry.hidden = !(terms.every((term) => text.includes(term)) && choices.every(has));
    }
    for (const group of all("[data-group]", list)) {
      group.hidden = !group.querySelector("[data-entry]:not([hidden])");
    }
    const n = entries.filter((entry) => !entry.hidden).length;
    for (const count of all("[data-count]", list)) {
      count.textContent = say("live.shown", { n, total: entries.length });
    }
    for (const notice of all("[data-no-match]", list)) notice.hidden = n > 0;
  }

  function refresh() {
    const query = fields.length ? judge() : "";
    all("[data-job]").forEach(showJob);
    for (const tile of all("[data-tile]")) {
      tile.firstChild.textContent = all(`[data-result~=${tile.dataset.tile}]`).length;
    }
    all("[data-list]").forEach(filter);
    return query;
  }

  const rings = all("[data-ring]"), given = new URLSearchParams(location.search);
  for (const field of fields) field.value = given.get(field.id) ?? field.value;
  for (const each of all("#needs")) each.disabled = false;
  for (const each of all("[data-scripted]")) each.hidden = false;
  carry(given.toString());
  refresh();
  addEventListener("pageshow", refresh); // the back button restores the fields without an event
  document.addEventListener("input", (event) => {
    const query = refresh();
    if (!fields.includes(event.target)) return;
    try {
      history.replaceState(null, "", `?${query}${location.hash}`);
    } catch {
      // Some browsers refuse this for a file; the links still carry the settings.
    }
  });
})();
