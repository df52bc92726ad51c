// All that our pages need of Material's script: light and dark, the reader's place in the menus, and printing.

const KEY = "__palette";
const options = /** @type {HTMLInputElement[]} */ ([...document.getElementsByName(KEY)]);
/** Material's own helpers, which share its saved choice. @type {any} */
const { __md_get: saved, __md_set: save } = window;

/** @param {HTMLInputElement} option */
function use(option) {
  option.checked = true;
  Object.assign(document.body.dataset, option.dataset);
  for (const each of options) each.nextElementSibling?.toggleAttribute("hidden", each !== option);
}

for (const [index, option] of options.entries()) {
  option.onchange = () => (use(option), save(KEY, { index, color: { scheme: option.dataset.mdColorScheme } }));
}
use(options[Number(matchMedia("(prefers-color-scheme: dark)").matches)]);
try {
  use(options[saved(KEY).index]);
} catch {
  // Nothing has been chosen, or storage is blocked.
}

const links = /** @type {HTMLAnchorElement[]} */ ([...document.querySelectorAll(".md-sidebar--secondary a")]);
addEventListener("scroll", () => {
  const top = (/** @type {HTMLAnchorElement} */ link) =>
    document.getElementById(link.hash.slice(1))?.getBoundingClientRect().top ?? Infinity;
  const current = links.filter((link) => top(link) < 120).at(-1);
  for (const link of links) link.classList.toggle("md-nav__link--active", link === current);
});

const menu = document.querySelector(".md-sidebar--primary .md-sidebar__scrollwrap");
const here = menu?.querySelector("a.md-nav__link--active");
if (here && innerWidth > 1219) menu?.scrollBy(0, here.getBoundingClientRect().top - innerHeight / 2);
// On a phone, the contents are in the drawer, which would go on covering the page.
menu?.addEventListener("click", (event) => {
  const drawer = /** @type {HTMLInputElement} */ (document.getElementById("__drawer"));
  if (/** @type {Element} */ (event.target).closest("a")) drawer.checked = false;
});

addEventListener("beforeprint", () => {
  const folded = /** @type {HTMLDetailsElement[]} */ ([...document.querySelectorAll("details:not([open])")]);
  for (const each of folded) each.open = true;
  addEventListener("afterprint", () => folded.forEach((each) => (each.open = false)), { once: true });
});
