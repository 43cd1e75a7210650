// Finding the page's elements. Names from files only ever go in as text.

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} id An input, a select or a button. */
export const control = (id) => /** @type {HTMLInputElement} */ (element(id));

/** @param {string} name */
export const radios = (name) =>
  /** @type {HTMLInputElement[]} */ ([...document.getElementsByName(name)]);
/** @param {string} name */
export const chosen = (name) => radios(name).find((radio) => radio.checked)?.value ?? "";

/** @param {string} id @param {string[]} lines */
export function showList(id, lines) {
  element(id).replaceChildren(
    ...lines.map((textContent) => Object.assign(document.createElement("li"), { textContent })),
  );
}

/** @param {string} text Empty to hide the banner. @param {boolean} [offerReload] */
export function showBanner(text, offerReload = false) {
  element("banner").hidden = !text;
  element("banner-text").textContent = text;
  element("reload").hidden = !offerReload;
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {string} name @param {Blob} blob */
export function download(name, blob) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
