// The list of what the checker has found, under the text.
import { el, fill } from "./dom.js";
import { counted, withCode } from "./project/wording.js";

/** @import { Checker, Finding, Location } from "./checker.js" */

const SEVERITIES = ["error", "warning", "note"];

export class ProblemList {
  #summary = el("span", { role: "status" });
  #list = el("div", { class: "problem-list" });
  #answered = el("details");
  #drawn = "";
  #goTo;
  #play;
  element = el(
    "section",
    { class: "problems", "aria-label": "Problems" },
    el("header", {}, el("h2", {}, "Problems"), this.#summary),
    this.#list,
  );

  /** @param {(place: Location) => void} goTo @param {(finding: Finding) => void} play */
  constructor(goTo, play) {
    this.#goTo = goTo;
    this.#play = play;
  }

  /** @param {string} file @param {Checker} checker */
  draw(file, { findings, failure, hasChecked }) {
    /** @param {Finding} each */
    const rank = (each) => 2 * SEVERITIES.indexOf(each.severity) + Number(each.file !== file);
    const open = findings.filter((each) => !each.erratum).sort((a, b) => rank(a) - rank(b));
    const answered = findings.filter((each) => each.erratum && each.file === file);
    const summary = failure || (hasChecked ? tally(open) : "Not checked yet");
    this.#summary.className = failure ? "problem" : hasChecked && !open.length ? "is-good" : "quiet";
    if (this.#summary.textContent !== summary) this.#summary.textContent = summary;
    // Drawing the same list again would lose the keyboard's place in it.
    if (this.#drawn === (this.#drawn = JSON.stringify([open, answered]))) return;
    const title = `Errata answer ${counted(answered.length, "finding")} in this file`;
    fill(this.#answered, el("summary", {}, title), this.#items(answered));
    fill(this.#list, this.#items(open), answered.length > 0 && this.#answered);
  }

  /** @param {Finding[]} findings */
  #items(findings) {
    return (
      findings.length > 0 &&
      el(
        "ul",
        {},
        findings.map((each) => this.#item(each)),
      )
    );
  }

  /** @param {Finding} finding */
  #item(finding) {
    /** @type {(label: string, onclick: () => void) => HTMLElement} */
    const link = (label, onclick) => el("button", { type: "button", class: "link", onclick }, label);
    return el(
      "li",
      { class: finding.erratum ? "is-note" : `is-${finding.severity}` },
      el("p", {}, el("b", {}, finding.severity), " ", withCode(finding.message)),
      el("p", { class: "quiet" }, withCode(finding.erratum?.note ?? finding.help ?? "")),
      el(
        "p",
        { class: "places" },
        link(placeInWords(finding), () => this.#goTo(finding)),
        finding.related.map((each) => link(`${placeInWords(each)}: ${each.label}`, () => this.#goTo(each))),
        finding.replay && link("Open this game in the calculator", () => this.#play(finding)),
      ),
    );
  }
}

/** @param {Location} place */
export const placeInWords = ({ file, line }) => `${file.split("/").at(-1)}${line ? `, line ${line}` : ""}`;

/** @param {Finding[]} findings */
function tally(findings) {
  const counts = SEVERITIES.map((name) => ({ name, count: findings.filter((each) => each.severity === name).length }));
  return counts.flatMap(({ name, count }) => (count ? counted(count, name) : [])).join(", ") || "None found";
}
