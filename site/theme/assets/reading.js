// Code blocks, tables, and links to a section that the reader's release does not have.
(() => {
  document.addEventListener("click", async ({ target }) => {
    if (!target.matches(".copy")) return;
    const code = target.closest(".highlight").querySelector("code");
    try {
      await navigator.clipboard.writeText(code.textContent);
      target.textContent = "Copied";
    } catch {
      // A page served over plain HTTP has no clipboard.
      getSelection().selectAllChildren(code);
      target.textContent = document.execCommand("copy") ? "Copied" : "Selected";
    }
    setTimeout(() => (target.textContent = "Copy"), 2000);
  });

  for (const link of document.querySelectorAll('.download a[href$=".py"]')) link.download = "";

  // What scrolls must take the focus, or the keyboard cannot scroll it.
  function measure(box) {
    const isWide = box.scrollWidth > box.clientWidth + 1;
    if (box.matches(".table")) {
      box.classList.toggle("scrolls", isWide);
      box.classList.toggle("fits", !isWide);
    }
    if (isWide || box.scrollHeight > box.clientHeight + 1) box.tabIndex = 0;
    else box.removeAttribute("tabindex");
  }
  const measureAll = () => document.querySelectorAll(".table, pre > code").forEach(measure);
  measureAll();
  addEventListener("resize", measureAll);
  document.addEventListener("nki-release", measureAll);

  // A header sticks to the top of its frame, which may itself have gone under the page's header.
  function lowerHeaders() {
    const edge = document.querySelector(".md-header").offsetHeight;
    for (const frame of document.querySelectorAll(".table.scrolls")) {
      frame.style.setProperty("--covered", `${Math.max(0, edge - frame.getBoundingClientRect().top)}px`);
    }
  }
  addEventListener("scroll", lowerHeaders, { passive: true });

  function explainHiddenTarget() {
    document.querySelector(".elsewhere")?.remove();
    const heading = document.querySelector(":target");
    const variant = heading?.closest("[data-sdk]");
    if (!variant || heading.offsetParent) return;
    const sdk = variant.dataset.sdk.split(" ").at(-1);
    const link = Object.assign(document.createElement("a"), { href: `?sdk=${sdk}${location.hash}` });
    link.append(`Show SDK ${sdk}`);
    const text = document.createElement("p");
    text.append(`The section “${heading.textContent}” is not for SDK ${nkiChoices.release()}. `, link);
    const note = Object.assign(document.createElement("blockquote"), { className: "elsewhere" });
    note.append(text);
    document.getElementById("top").after(note);
  }
  addEventListener("hashchange", explainHiddenTarget);
  document.addEventListener("nki-release", explainHiddenTarget);
})();
