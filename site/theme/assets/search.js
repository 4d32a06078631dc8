// Drives the search box. Its data comes by a script tag, on first use, so it works from disk too.
(() => {
  const SHOWN = 20;
  const LONGEST_QUERY = 4000;
  const root = new URL("..", document.currentScript.src);
  const toggle = document.getElementById("__search");
  const box = document.querySelector(".md-search");
  const [input, status, list] = ["__input", "-result__meta", "-result__list"].map((name) =>
    box.querySelector(`.md-search${name}`),
  );
  const prompt = status.textContent;
  let loading;
  let origin; // what had the focus before the search

  function load() {
    loading ||= new Promise((resolve) => {
      const script = Object.assign(document.createElement("script"), { src: new URL("assets/search-data.js", root) });
      script.onload = () => resolve(window.nkiRanking(window.nkiSearchData));
      script.onerror = () => {
        loading = undefined;
        status.textContent = "The search data did not load";
      };
      document.head.append(script);
    });
    return loading;
  }

  function element(tag, className, ...children) {
    const node = Object.assign(document.createElement(tag), { className });
    node.append(...children);
    return node;
  }

  // Terms hold only letters and digits, so they are safe in a pattern. Text never passes through innerHTML.
  function excerpt(text, terms) {
    const pattern = new RegExp(`(?<![a-z0-9])(${terms.map((term) => term.trim()).join("|") || "$^"})`, "i");
    const first = text.search(pattern);
    const start = text.length > 200 && first > 60 ? text.indexOf(" ", first - 60) + 1 : 0;
    const cut = (start ? "… " : "") + text.slice(start, start + 200) + (text.length > start + 200 ? " …" : "");
    return cut.split(pattern).map((piece, place) => (place % 2 ? element("mark", "", piece) : piece));
  }

  function whereabouts(page) {
    const sdk = nkiChoices.release();
    if (page.absent.includes(sdk)) return `${page.tab}, not in SDK ${sdk}`;
    return page.past ? `${page.tab}, past release` : page.tab;
  }

  function item({ page, part }, terms) {
    const section = part?.anchor ? part : undefined;
    const link = element(
      "a",
      "hit",
      element("span", "hit-tab", whereabouts(page)),
      element("strong", "", page.title),
      section ? ` › ${section.heading}` : "",
      element("p", "", ...excerpt(section ? section.text : page.summary, terms)),
    );
    link.href = new URL(page.url + (section ? `#${section.anchor}` : ""), root);
    return element("li", "", link);
  }

  async function update() {
    const rank = await load();
    const { terms, results, note } = rank(input.value.slice(0, LONGEST_QUERY), nkiChoices.release());
    list.replaceChildren(...results.slice(0, SHOWN).map((result) => item(result, terms)));
    box.querySelector(".md-search__scrollwrap").scrollTop = 0;
    list.dataset.query = input.value;
    const found = results.length ? `Matching pages: ${results.length}, best first` : "No page matches";
    status.textContent = input.value.trim() ? note || found : prompt;
  }

  function open() {
    if (!box.contains(document.activeElement)) origin = document.activeElement;
    toggle.checked = true;
    input.focus({ preventScroll: true });
    input.select();
  }

  function close() {
    toggle.checked = false;
    if (box.contains(document.activeElement)) document.activeElement.blur();
  }

  input.addEventListener("focus", (event) => {
    if (!toggle.checked) origin = event.relatedTarget;
    toggle.checked = true;
    load();
  });
  input.addEventListener("input", update);
  document.addEventListener("nki-release", () => loading && update());
  document.querySelector(".search-button").addEventListener("click", open);
  toggle.addEventListener("change", () => (toggle.checked ? open() : close()));
  list.addEventListener("click", (event) => event.ctrlKey || event.metaKey || close());
  box.addEventListener("focusout", ({ relatedTarget }) => relatedTarget && !box.contains(relatedTarget) && close());
  input.form.addEventListener("submit", async (event) => {
    event.preventDefault();
    await update();
    list.querySelector("a")?.click();
  });
  document.addEventListener("keydown", (event) => {
    const modified = event.ctrlKey || event.metaKey;
    if (modified ? event.key === "k" : event.key === "/" && event.target !== input) {
      open();
    } else if (toggle.checked && event.key === "Escape") {
      close();
      origin?.focus({ preventScroll: true });
    } else if (toggle.checked && ["ArrowDown", "ArrowUp"].includes(event.key)) {
      const stops = [input, ...list.querySelectorAll("a")];
      stops.at((stops.indexOf(document.activeElement) + (event.key === "ArrowDown" ? 1 : -1)) % stops.length).focus();
    } else {
      return;
    }
    event.preventDefault();
  });
})();
