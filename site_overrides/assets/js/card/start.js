// The address that a QR code or an old link opened comes in; the card's standing or the anchor's new place goes out.

/** The reader's own date, as `2026-03-01`. */
function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/**
 * The first message for this fingerprint that still holds, or else the one for a card that was never released.
 * @param {HTMLTemplateElement[]} messages
 * @param {string} fingerprint
 */
function messageFor(messages, fingerprint) {
  const holding = messages.filter(({ dataset }) => !dataset.until || today() < dataset.until);
  const fits = holding.find(({ dataset }) => dataset.card === fingerprint);
  return fits ?? messages.find(({ dataset }) => dataset.card === "");
}

/** @param {HTMLElement} element */
export function start(element) {
  const templates = [...element.querySelectorAll("template")];
  const fingerprint = new URLSearchParams(location.search).get("card");
  const message = fingerprint && messageFor(templates, fingerprint.toLowerCase());
  if (message) element.append(message.content.cloneNode(true));

  const moved = templates.find(({ dataset }) => dataset.anchor && `#${encodeURI(dataset.anchor)}` === location.hash);
  if (moved?.dataset.href) location.replace(moved.dataset.href);
}
