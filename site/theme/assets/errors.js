// Reads a query as an error: its codes, its runtime status, and the messages that `nki-docs error` knows.
// `named(name)` gives the addresses of the pages with that name, and `isBegun(name)` whether some name opens so.
window.nkiErrors = ({ patterns, families, decoys, filler, statuses, codeGuide, statusGuide }, named, isBegun) => {
  const compiled = patterns.map((pattern) => ({
    ...pattern,
    match: pattern.match && new RegExp(...pattern.match),
    within: pattern.within && new RegExp(...pattern.within),
  }));
  const telling = (text) =>
    (text.toLowerCase().match(/(?<!\w)-\d+|[a-z0-9]+/g) || []).filter((word) => !filler.includes(word)).sort();

  function codesIn(text) {
    const codes = [];
    for (const [code, prefix, letters] of text.matchAll(/\b(NCC_)?([A-Z]{3,5})\d{3}\b/gi)) {
      const name = letters.toUpperCase();
      const isBracketed = text.includes(`[${code}]`) && letters === name && !decoys.includes(name);
      const isFamily = families.includes(name) || families.includes(name.replace(/^[EI]/, ""));
      if (prefix || isBracketed || isFamily || named(code).length) codes.push(code.toUpperCase());
    }
    // In lower case, such a word is most often one of the runtime's functions.
    for (const code of text.match(/\bNRT_[A-Z_]+\b/g) || []) {
      if (named(code).length || !isBegun(code)) codes.push(code);
    }
    return [...new Set(codes)];
  }

  function* matches(text) {
    const lower = text.toLowerCase();
    const said = telling(text).join(" ");
    for (const pattern of compiled) {
      const isCued = !pattern.cues || pattern.cues.some((cue) => lower.includes(cue));
      const found = isCued && (pattern.within?.test(text) ?? true) && pattern.match?.exec(text);
      if (found) yield { ...pattern, groups: found.groups ?? {} };
      else if (said && pattern.says?.some((words) => telling(words).join(" ") === said)) yield { ...pattern, groups: {} };
    }
  }

  // A message about a call leads to the page of that call.
  function subjects({ callee, function: call, owner, name }) {
    const written = [callee, call, owner && `${owner}.${name}`, name].filter(Boolean);
    return written.flatMap((text) => [text, text.split(".").at(-1)]).map(named).find((urls) => urls.length) ?? [];
  }

  // `urls` answer the query, best first. When `isFinal`, pages that merely share its words would mislead.
  return (text) => {
    const found = [...matches(text)];
    const typed = text.match(/^\s*((?:nrt|runtime|error|status|code)[\s:=]+)*(\d{1,4})\s*$/i);
    const numbers = found.map(({ groups }) => groups.status).filter((number) => number && Number(number));
    if (typed && (typed[1] || statuses[typed[2]])) numbers.push(typed[2]);
    const codes = [...codesIn(text), ...numbers.map((number) => statuses[Number(number)]).filter(Boolean)];
    const pagesOf = (pattern) => [...(pattern.urls ?? []), ...subjects(pattern.groups)];
    const causes = found.filter((pattern) => pattern.isCause);
    const others = found.filter((pattern) => !pattern.isCause);
    const urls = [...codes.flatMap(named), ...causes.flatMap(pagesOf), ...others.flatMap(pagesOf)];

    const unknown = codes.filter((code) => !named(code).length);
    const unlisted = numbers.filter((number) => !statuses[Number(number)]);
    const notes = unknown.map((code) => `${code} has no page.`);
    urls.push(...unknown.map((code) => (code.startsWith("NRT_") ? statusGuide : codeGuide)));
    const explained = found.find((pattern) => pattern.explain);
    if (unlisted.length && !explained) {
      notes.push(`No runtime status has the number ${unlisted[0]}.`);
      urls.push(statusGuide);
    }
    const isFinal = notes.length > 0;
    if (explained && (explained.isCause || !codes.length)) notes.push(explained.explain);
    return { urls, note: notes.join(" "), isFinal, unknown };
  };
};
