// Finding and making the page's elements. Names from files only ever go in as text.

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} id An input, a select or a button. */
export const control = (id) => /** @type {HTMLInputElement} */ (element(id));

/** @param {string} name */
export const radios = (name) =>
  /** @type {HTMLInputElement[]} */ ([...document.getElementsByName(name)]);
/** @param {string} name */
export const chosen = (name) => radios(name).find((radio) => radio.checked)?.value ?? "";
/** @param {string} name @param {string} value */
export const choose = (name, value) =>
  radios(name)
    .find((radio) => radio.value === value)
    ?.click();

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  made.append(...children);
  return made;
}

/** @param {string} label @param {() => unknown} onclick */
export const button = (label, onclick) => make("button", { type: "button", onclick }, label);

/** @param {string} id @param {string[]} lines */
export function showList(id, lines) {
  element(id).replaceChildren(...lines.map((line) => make("li", {}, line)));
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {number} count @param {string} noun */
export const countOf = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} colour As 0xRRGGBB. */
export const css = (colour) => `#${colour.toString(16).padStart(6, "0")}`;

/** A canvas that is not in the page. */
export const offscreen = () =>
  /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
