// Opens the search: from a button in the header, on the keys that Material uses, and for an address with `?q=`.

export function offerSearch() {
  const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog.search"));
  const button = /** @type {HTMLElement} */ (document.querySelector(".search-button"));
  const open = async (query = "") => (await import("./dialog.js")).openSearch(dialog, query);
  // The field has the focus within the tap itself, or a phone would not raise its keyboard.
  button.onclick = () => (dialog.showModal(), open());
  button.hidden = false;
  document.querySelector(".md-header__inner")?.append(button);
  addEventListener("keydown", (event) => {
    const isTyping = /** @type {Element} */ (event.target).closest("input, textarea, select");
    if (!["/", "s", "f"].includes(event.key) || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    button.click();
  });
  const query = new URLSearchParams(location.search).get("q");
  if (query) open(query);
}
