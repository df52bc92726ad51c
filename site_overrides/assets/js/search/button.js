// Opens the search: from a button in the header, on the keys that Material uses, and for an address with `?q=`.

export function offerSearch() {
  const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog.search"));
  const button = /** @type {HTMLElement} */ (document.querySelector(".search-button"));
  const field = /** @type {HTMLInputElement} */ (dialog.querySelector("input"));
  const run = () =>
    import("./dialog.js").then(
      (loaded) => loaded.runSearch(dialog),
      () => dialog.querySelector("p")?.replaceChildren(dialog.dataset.failed ?? ""),
    );
  // The field is ready within the tap itself: a phone raises its keyboard only then, and typing may start at once.
  button.onclick = () => {
    dialog.showModal();
    field.select();
    run();
  };
  // Enter may come before the rest has loaded, too. Left to itself, the form would reload the page.
  field.form?.addEventListener("submit", async (event) => {
    event.preventDefault();
    await run();
    if (dialog.open) dialog.querySelector("a")?.click();
  });
  button.hidden = false;
  document.querySelector(".md-header__inner")?.append(button);
  addEventListener("keydown", (event) => {
    const isTyping = /** @type {Element} */ (event.target).closest("input, textarea, select");
    if (!["/", "s", "f"].includes(event.key) || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    button.click();
  });
  const query = new URLSearchParams(location.search).get("q");
  if (query) (field.value = query), button.click();
}
