// Shows each preview in a new frame, so that the site's scripts start afresh. The old one stays until it is ready.
import { el } from "../dom.js";

/** @import { Actions, FrameWindow, Preview } from "./frame.js" */

export class Frames {
  element = el("div", { class: "preview-frames" });
  /** @type {{frame: HTMLIFrameElement, subject: string, link: string} | undefined} */
  #shown;
  #actions;

  /** @param {Actions} actions */
  constructor(actions) {
    this.#actions = actions;
  }

  get isEmpty() {
    return !this.#shown;
  }

  /**
   * A preview of the same `subject` as the last opens where that one was.
   * @param {Preview} preview
   * @param {string} subject
   * @param {string} link The query and hash to open it with.
   */
  async show(preview, subject, link) {
    const frame = el("iframe", { src: "preview/frame.html", title: "Preview", class: "is-loading" });
    await new Promise((resolve) => this.element.append(Object.assign(frame, { onload: resolve })));
    const old = this.#shown;
    const isSame = old?.subject === subject && old.link === link && !preview.game;
    const position = (isSame && windowOf(old.frame).position?.()) || { link: preview.game ? "#play" : link };
    try {
      const { show } = windowOf(frame);
      if (!show) throw new Error("The preview could not be loaded. Check your connection.");
      await show(preview, position, this.#actions);
    } catch (error) {
      frame.remove();
      throw error;
    }
    // Some of the site's tools go to a page by script, and the host has no such page.
    frame.onload = () => this.#actions.follow(linkIn(frame) ?? preview.address ?? "");
    frame.className = "";
    old?.frame.remove();
    this.#shown = { frame, subject, link };
  }

  print() {
    this.#shown?.frame.contentWindow?.print();
  }
}

/** @param {HTMLIFrameElement} frame */
const windowOf = (frame) => /** @type {FrameWindow} */ (frame.contentWindow);

/** From the site's root. With no network, the frame holds the browser's own page. @param {HTMLIFrameElement} frame */
const linkIn = (frame) =>
  frame.contentDocument && decodeURI(frame.contentDocument.URL.replace(new URL(".", frame.src).href, ""));
