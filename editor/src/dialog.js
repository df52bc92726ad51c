// Modal dialogs: a form with a title, one main action and Cancel.
import { el } from "./dom.js";

/** @typedef {import("../../site_overrides/assets/js/dom.js").Child} Child */

/**
 * The dialog closes once `submit` has finished, unless that gives false. If it throws, the dialog shows the message
 * and keeps what was typed. With no `action` there is only a Close button.
 * @param {{title: string, body: Child | Child[], action?: string, danger?: boolean, wide?: boolean,
 *   submit?: (form: HTMLFormElement) => unknown}} options
 * @returns {Promise<boolean>} whether the action was carried out
 */
export function openDialog({ title, body, action, danger, wide, submit }) {
  const problem = el("p", { class: "problem", role: "alert" });
  const button = el("button", { class: danger ? "danger" : "primary" }, action);
  const cancel = el("button", { type: "button", onclick: () => dialog.close() }, action ? "Cancel" : "Close");
  const form = el(
    "form",
    { onsubmit: carryOut },
    el("h2", {}, title),
    el("div", { class: "dialog-body" }, body),
    problem,
    el("div", { class: "buttons" }, cancel, action && button),
  );
  const dialog = el("dialog", { "aria-label": title, class: wide && "wide" }, form);
  let isBusy = false;

  /** @param {SubmitEvent} event */
  async function carryOut(event) {
    event.preventDefault();
    if (isBusy) return;
    setBusy(true);
    problem.textContent = "";
    try {
      if ((await submit?.(form)) !== false) dialog.close("done");
    } catch (error) {
      problem.textContent = /** @type {Error} */ (error).message;
    } finally {
      setBusy(false);
    }
  }

  /** @param {boolean} busy */
  function setBusy(busy) {
    isBusy = cancel.disabled = busy;
    button.setAttribute("aria-disabled", `${busy}`);
  }

  dialog.addEventListener("cancel", (event) => isBusy && event.preventDefault());
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "done");
    }),
  );
}

/** @type {(label: string, control: HTMLElement, hint?: string) => HTMLElement} */
export const field = (label, control, hint) =>
  el("label", { class: "field" }, el("span", {}, label), control, hint && el("small", {}, hint));

/** @type {(title: string, message: string) => Promise<boolean>} */
export const tell = (title, message) => openDialog({ title, body: el("p", {}, message) });

/** @param {Error} error */
export const errorParagraph = (error) => el("p", { class: "problem", role: "alert" }, error.message);
