// Ranks pages for a query: exact names first, then BM25 over sections. The site is small enough to scan.
window.nkiRanking = ({ aliases, pages }) => {
  const STOP = new Set("a an and are can do does for how i in is it my of on or the to what when which why with".split(" "));
  const WEIGHTS = { title: 4, heading: 3, hints: 2, text: 1 };
  const words = (text) => text.toLowerCase().match(/[a-z0-9]+/g) || [];
  const spaced = (text) => ` ${words(text).join(" ")} `;

  const parts = pages.flatMap((page) =>
    page.parts.map(([anchor, heading, text, hints]) => ({
      page, anchor, heading, text,
      fields: { title: spaced(page.title), heading: spaced(heading), hints: spaced(hints), text: spaced(text) },
    })),
  );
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

  function bestParts(terms) {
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

  // Far above any score of text: the whole query as a name, a code within it, or a name half typed.
  function nameScore(page, name, codes) {
    if (Object.hasOwn(page.names, name)) return 1000 - 100 * page.names[name];
    if (codes.some((code) => Object.hasOwn(page.names, code))) return 500;
    if (name.length < 3 || name.includes(" ")) return 0;
    // Not the names of members, nor those with a hyphen, which are mere titles unless the query has one too.
    const own = Object.keys(page.names).filter((other) => page.names[other] < 3 && other.includes("-") === name.includes("-"));
    const near = own.filter((other) => other.startsWith(name) || other.includes(`_${name}`));
    return near.length ? 100 + (100 * name.length) / Math.min(...near.map((other) => other.length)) : 0;
  }

  return (query) => {
    const name = normalise(query);
    const codes = query.toLowerCase().match(/\b(ncc|nrt)_\w+/g) || [];
    const all = words(query).slice(0, 30);
    const telling = all.filter((word) => !STOP.has(word));
    const terms = [...new Set((telling.length ? telling : all).map(term))];
    const best = bestParts(terms);
    const results = [];
    for (const page of pages) {
      const named = nameScore(page, name, codes);
      const { part, score = 0 } = best.get(page) || {};
      if (named || score) {
        const total = (named + score) * (page.past ? 0.8 : 1);
        results.push({ page, part: named ? undefined : part, score: total });
      }
    }
    return { terms, results: results.sort((one, other) => other.score - one.score) };
  };
};
