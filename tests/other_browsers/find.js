// Finds a control that can be used now, and scrolls to it. A whole name is preferred to part of one.
// `within` is part of the name of a group that holds it.
export default (kinds, name, within) => {
  const plain = (text) => (text ?? "").replace(/\s+/g, " ").trim().toLowerCase();
  const nameOf = (element) => {
    const label =
      document.getElementById(element.getAttribute("aria-labelledby")) ??
      element.labels?.[0] ??
      element.querySelector(":scope > legend");
    return plain(element.getAttribute("aria-label") || (label ?? element).innerText || element.title);
  };
  const top = document.querySelector(":modal") ?? document;
  const groups = within
    ? [...top.querySelectorAll("[role=group], fieldset")].filter((group) => nameOf(group).includes(plain(within)))
    : [top];
  const controls = groups
    .flatMap((group) => [...group.querySelectorAll(kinds)])
    .filter((control) => nameOf(control).includes(plain(name)))
    .filter((control) => control.checkVisibility({ visibilityProperty: true }) && !control.disabled);
  const found = controls.find((control) => nameOf(control) === plain(name)) ?? controls[0];
  found?.scrollIntoView({ block: "center", behavior: "instant" });
  return found ?? null;
};
