// The drawer, and the marks of where the reader is in the menu and in the page.
(() => {
  const toggle = document.getElementById("__drawer");
  const button = document.querySelector(".menu-button");
  const menu = document.getElementById("menu");
  const current = menu.querySelector('[aria-current="page"]');

  function setOpen(wanted) {
    toggle.checked = wanted;
    button.setAttribute("aria-expanded", wanted);
  }

  button.addEventListener("click", () => {
    setOpen(true);
    (current?.offsetParent ? current : menu.querySelector("a")).focus({ preventScroll: true });
  });
  toggle.addEventListener("change", () => setOpen(toggle.checked));
  addEventListener("pagehide", () => setOpen(false));
  document.addEventListener("keydown", (event) => {
    if (!toggle.checked || !button.offsetParent) return;
    if (event.key === "Escape") {
      setOpen(false);
      button.focus({ preventScroll: true });
    } else if (event.key === "Tab") {
      // The drawer covers the page, so the focus goes round within it.
      const stops = [...menu.querySelectorAll("summary, a")].filter((stop) => !stop.matches("details:not([open]) a"));
      const [edge, other] = event.shiftKey ? [stops[0], stops.at(-1)] : [stops.at(-1), stops[0]];
      if (document.activeElement !== edge) return;
      other.focus();
      event.preventDefault();
    }
  });

  if (current) {
    const below = current.getBoundingClientRect().top - menu.getBoundingClientRect().top;
    if (below > 0.7 * innerHeight) menu.parentElement.scrollTop = below - innerHeight / 3;
  }

  function markSection() {
    const links = [...document.querySelectorAll(".contents a")].filter((link) => link.offsetParent);
    const top = (link) => document.getElementById(decodeURIComponent(link.hash.slice(1))).getBoundingClientRect().top;
    const reached = links.findLast((link) => top(link) < 120);
    for (const link of links) link.ariaCurrent = link === reached ? "location" : null;
  }
  addEventListener("scroll", markSection, { passive: true });
})();
