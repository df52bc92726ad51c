// Starts the calculator for the table in a round's address, such as `?table=7`, or asks for the table.
import { start as startCalculator } from "../../play/start.js";

/** @param {HTMLElement} element the calculator, whose `data-context` lacks only the table */
export function start(element) {
  const form = /** @type {HTMLFormElement} */ (document.getElementById("seat"));
  const asked = new URLSearchParams(location.search).get("table") ?? "";
  // With more players than were planned for, the desk pairs more tables than the event's file has.
  const isExtra = /^\d{1,3}$/.test(asked) && +asked >= form.table.length && location.search.includes("&as-");
  if (isExtra) form.table.add(new Option(`Table ${asked}`, asked));
  form.table.value = asked;
  const table = +form.table.value;
  if (table) {
    element.dataset.context = JSON.stringify({ ...JSON.parse(element.dataset.context ?? ""), table });
    return startCalculator(element);
  }
  form.table.value = "";
  function ask() {
    if (!/^#(play$|game=)/.test(location.hash)) return;
    form.action = location.hash;
    // With the mark gone, the next tap on Play asks again.
    history.replaceState(null, "", location.pathname);
    form.scrollIntoView({ block: "center" });
    form.reportValidity();
  }
  addEventListener("hashchange", ask);
  ask();
}
