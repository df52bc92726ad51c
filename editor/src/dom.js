// The site's own way to build elements: text always goes in as text.
export { download, el as h, fill } from "../../site_overrides/assets/js/dom.js";
