// Ranks pages for a query: exact names and known errors first, then BM25 over sections.
// The site is small enough to scan.
window.nkiRanking = ({ aliases, pages, logs }) => {
  const STOP = new Set("a an and are can do does for how i in is it my of on or the to what when which why with".split(" "));
  const WEIGHTS = { title: 4, heading: 3, hints: 2, text: 1 };
  const words = (text) => text.toLowerCase().match(/[a-z0-9]+/g) || [];
  const spaced = (text) => ` ${words(text).join(" ")} `;

  const parts = pages.flatMap((page) => {
    const [title, hints] = [spaced(page.title), spaced(page.hints)];
    return page.parts.map(([anchor, heading, text, releases]) => ({
      page, anchor, heading, text, releases,
      fields: { title, heading: spaced(heading), hints: anchor ? "" : hints, text: spaced(text) },
    }));
  });
  const byUrl = new Map(pages.map((page) => [page.url, page]));
  const byName = new Map();
  for (const page of pages) {
    for (const name in page.names) byName.set(name, [...(byName.get(name) ?? []), page]);
  }
  const meanLength = parts.reduce((sum, part) => sum + part.text.length, 0) / parts.length;

  // A term matches the start of a word, so cutting an ending finds the other forms. A number matches whole.
  const term = (word) => (/^\d+$|^.$/.test(word) ? `${word} ` : word.replace(/(?<=.{4})(ing|ed|es|e|s)$/, ""));

  function normalise(text) {
    const name = text.trim().toLowerCase().replace(/^[`'"[(@$]+|(\(.*|=.*|[`'"\]):?,.]+)$/g, "");
    const short = Object.keys(aliases).find((alias) => name.startsWith(`${alias}.`));
    return short ? aliases[short] + name.slice(short.length) : name;
  }

  function count(text, needle) {
    let found = 0;
    for (let at = text.indexOf(needle); at >= 0; at = text.indexOf(needle, at + 1)) found++;
    return found;
  }

  function bestParts(terms, parts) {
    const scores = new Map();
    for (const needle of terms) {
      const hits = [];
      for (const part of parts) {
        let frequency = 0;
        for (const field in WEIGHTS) {
          const norm = field === "text" ? 0.4 + (0.6 * part.text.length) / meanLength : 1;
          frequency += (WEIGHTS[field] * count(part.fields[field], ` ${needle}`)) / norm;
        }
        if (frequency) hits.push([part, frequency]);
      }
      const rarity = Math.log(1 + parts.length / hits.length);
      for (const [part, frequency] of hits) {
        scores.set(part, (scores.get(part) || 0) + (rarity * frequency) / (frequency + 2));
      }
    }
    const best = new Map();
    for (const [part, score] of scores) {
      if (score > (best.get(part.page)?.score || 0)) best.set(part.page, { part, score });
    }
    return best;
  }

  // Far above any score of text: the whole query as a name, or a name half typed.
  function nameScore(page, name) {
    if (Object.hasOwn(page.names, name)) return 1000 - 100 * page.names[name];
    if (name.length < 3 || name.includes(" ")) return 0;
    // Not the names of members, nor those with a hyphen, which are mere titles unless the query has one too.
    const own = Object.keys(page.names).filter((other) => page.names[other] < 3 && other.includes("-") === name.includes("-"));
    const near = own.filter((other) => other.startsWith(name) || other.includes(`_${name}`));
    return near.length ? 100 + (100 * name.length) / Math.min(...near.map((other) => other.length)) : 0;
  }

  // The number of letters to add, drop, change or swap.
  function distance(one, other) {
    const rows = [[...Array(other.length + 1).keys()]];
    for (let i = 1; i <= one.length; i++) {
      const row = (rows[i] = [i]);
      for (let j = 1; j <= other.length; j++) {
        row[j] = Math.min(rows[i - 1][j] + 1, row[j - 1] + 1, rows[i - 1][j - 1] + (one[i - 1] === other[j - 1] ? 0 : 1));
        if (i > 1 && one[i - 1] === other[j - 2] && one[i - 2] === other[j - 1]) row[j] = Math.min(row[j], rows[i - 2][j - 2] + 1);
      }
    }
    return rows[one.length][other.length];
  }

  // The name that was meant by one that no page has or mentions: it has a typo, or is in the wrong module.
  function mended(name) {
    if (name.length < 4 || /\s|^\d+$/.test(name) || pages.some((page) => nameScore(page, name))) return undefined;
    if (parts.some((part) => part.fields.text.includes(spaced(name).trimEnd()))) return undefined;
    for (const typed of new Set([name, name.split(".").at(-1)])) {
      const allowed = typed.length < 8 ? 1 : 2;
      const alike = [...byName.keys()].filter((other) => Math.abs(other.length - typed.length) <= allowed);
      const [nearest] = alike.map((other) => [distance(typed, other), other]).sort((one, other) => one[0] - other[0]);
      if (nearest?.[0] <= allowed) return nearest[1];
    }
    return undefined;
  }

  function named(text) {
    const name = normalise(text);
    const found = byName.get(name) ?? [];
    const tier = Math.min(...found.map((page) => page.names[name]));
    return found.filter((page) => page.names[name] === tier).map((page) => page.url);
  }
  const isBegun = (text) => [...byName.keys()].some((name) => name.startsWith(text.toLowerCase()));
  const readError = window.nkiErrors(logs, named, isBegun);

  function at(url, shown) {
    const [file, anchor] = url.split("#");
    const page = byUrl.get(file);
    return { page, part: anchor ? shown.find((part) => part.page === page && part.anchor === anchor) : undefined };
  }

  function byText(name, terms, shown, sdk) {
    const best = bestParts(terms, shown);
    const results = [];
    for (const page of pages) {
      const named = nameScore(page, name);
      const { part, score = 0 } = best.get(page) || {};
      const weight = page.past || page.absent.includes(sdk) ? 0.8 : 1;
      if (named || score) results.push({ page, part: named ? undefined : part, score: (named + score) * weight });
    }
    return results.sort((one, other) => other.score - one.score);
  }

  // Only the text of the release `sdk` is searched. `note` is what the reader must know of the results.
  return (query, sdk) => {
    const shown = parts.filter((part) => !part.releases || part.releases.includes(sdk));
    const error = readError(query);
    const answers = error.urls.map((url) => at(url, shown));
    const typed = normalise(query);
    const meant = answers.length ? undefined : mended(typed);
    const all = words(meant ?? query).slice(0, 30);
    const telling = all.filter((word) => !STOP.has(word));
    const terms = [...new Set((telling.length ? telling : all).map(term))];
    let results;
    if (error.isFinal) {
      const mentions = shown.filter((part) => error.unknown.some((code) => part.text.includes(code)));
      results = [...answers, ...mentions.map((part) => ({ page: part.page, part }))];
    } else {
      const found = byText(meant ?? typed, terms, shown, sdk);
      const isExact = ({ page }) => Object.hasOwn(page.names, typed);
      results = [...found.filter(isExact), ...answers, ...found];
    }
    const seen = new Set();
    results = results.filter(({ page }) => !seen.has(page) && seen.add(page));
    const note = meant ? `No page has that name. The nearest is ${meant}.` : error.note;
    return { terms: error.isFinal ? [] : terms, results, note };
  };
};
