// Fills the page that compares two releases. The address holds the pair, so it can be shared.
(() => {
  const { pairs, rows } = window.nkiCompareData;
  const { releases, release } = window.nkiChoices;
  const [form, verdict, changes] = [".pair", ".verdict", ".changes"].map((name) => document.querySelector(name));
  const contents = document.querySelector(".contents");

  // The rows are HTML that the build made. Nothing of the address gets into it.
  const list = (tag, places) => `<${tag}>${places.map((place) => `<li>${rows[place]}</li>`).join("")}</${tag}>`;
  const anchor = (heading) => heading.toLowerCase().replaceAll(" ", "-");

  function sections({ steps, groups }) {
    const found = groups.map(([heading, places]) => [heading, list("ul", places)]);
    return steps.length ? [["Migration guides", list("ol", steps)], ...found] : found;
  }

  function summary(from, to, pair) {
    if (!pair) return "Choose two different releases.";
    const direction = releases.indexOf(from) < releases.indexOf(to) ? "back to" : "to";
    if (!pair.groups.length) return `From SDK ${from} ${direction} ${to}, the documented API and error codes are the same.`;
    return `From SDK ${from} ${direction} ${to}: ${pair.breaking || "no"} breaking change${pair.breaking === 1 ? "" : "s"}.`;
  }

  function show() {
    const [from, to] = [form.from.value, form.to.value];
    const pair = pairs[`${from} ${to}`];
    const shown = pair ? sections(pair) : [];
    const notices = (pair?.notices ?? []).map((place) => `<blockquote><p>${rows[place]}</p></blockquote>`);
    verdict.textContent = summary(from, to, pair);
    changes.innerHTML = [...notices, ...shown.map(([heading, body]) => `<h2 id="${anchor(heading)}">${heading}</h2>${body}`)].join("");
    contents.hidden = !shown.length;
    contents.querySelector("ul").innerHTML = shown.map(([heading]) => `<li><a href="#${anchor(heading)}">${heading}</a></li>`).join("");
  }

  const asked = new URLSearchParams(location.search);
  const usual = { from: release() === releases[0] ? releases[1] : release(), to: releases[0] };
  for (const name in usual) form[name].value = releases.includes(asked.get(name)) ? asked.get(name) : usual[name];
  form.addEventListener("change", () => {
    history.replaceState(null, "", `?${new URLSearchParams(new FormData(form))}`);
    show();
  });
  show();
})();
