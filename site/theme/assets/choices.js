// The reader's release and colour scheme, which the browser remembers.
// A page holds the text of every release, marked with `data-sdk`. One style rule shows that of the chosen one.
window.nkiChoices = (() => {
  const releases = document.currentScript.dataset.releases.split(" "); // newest first
  const html = document.documentElement;
  const rule = document.head.appendChild(document.createElement("style"));
  const unstored = {}; // for a browser that refuses storage

  function recall(name) {
    try {
      return unstored[name] ?? localStorage.getItem(`nki-docs.${name}`);
    } catch {
      return null;
    }
  }

  function remember(name, value) {
    try {
      localStorage.setItem(`nki-docs.${name}`, value);
    } catch {
      unstored[name] = value;
    }
  }

  const release = () => (releases.includes(recall("sdk")) ? recall("sdk") : releases[0]);

  function applyRelease() {
    rule.textContent = `[data-sdk] { display: none !important }
      [data-sdk~="${release()}"] { display: var(--shown, block) !important }`;
    html.classList.toggle("older", release() !== releases[0]);
    document.querySelector("select.release")?.querySelectorAll("option").forEach((option) => {
      option.selected = option.value === release();
    });
    document.dispatchEvent(new Event("nki-release"));
  }

  function applyScheme() {
    const preferred = matchMedia("(prefers-color-scheme: dark)").matches ? "slate" : "default";
    document.body.dataset.mdColorScheme = recall("scheme") || preferred;
  }

  // A link may name the release, as `?sdk=2.28`. It counts once, so that Back does not undo a later choice.
  const address = new URL(location);
  if (releases.includes(address.searchParams.get("sdk"))) {
    remember("sdk", address.searchParams.get("sdk"));
    address.searchParams.delete("sdk");
    history.replaceState(null, "", address);
  }
  html.classList.replace("no-js", "js");
  applyRelease();

  document.addEventListener("change", ({ target }) => {
    if (!target.matches("select.release")) return;
    remember("sdk", target.value);
    applyRelease();
  });
  document.addEventListener("click", ({ target }) => {
    const button = target.closest(".scheme");
    if (!button) return;
    remember("scheme", button.value);
    applyScheme();
    document.querySelector(`.scheme:not([value="${button.value}"])`).focus({ preventScroll: true });
  });
  document.addEventListener("DOMContentLoaded", applyRelease);
  // Back can revive a page from before the choice, and another tab can change it.
  for (const event of ["pageshow", "storage"]) addEventListener(event, () => (applyRelease(), applyScheme()));

  return { releases, release, applyScheme };
})();
