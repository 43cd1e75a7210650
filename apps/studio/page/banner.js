// What the user has to know or decide. Each topic has one line, so none hides another.
import { button, element, make } from "./dom.js";

/** @typedef {"server" | "file" | "reading" | "clash" | "settings" | "unsavable" | "save" | "news"} Topic */

/** @type {Map<Topic, HTMLElement>} */
const lines = new Map();

/**
 * Stays until its topic is told again.
 * @param {Topic} topic
 * @param {string} text Empty to take the line away.
 * @param {Record<string, () => unknown>} [actions] By the label of the button.
 */
export function showBanner(topic, text, actions = {}) {
  if (lines.get(topic)?.firstChild?.textContent === text) return;
  lines.get(topic)?.remove();
  lines.delete(topic);
  if (!text) return;
  const buttons = Object.entries(actions).map(([label, action]) => button(label, action));
  const line = make("div", {}, make("p", {}, text), ...buttons);
  lines.set(topic, line);
  element("banner").append(line);
}

/** For what has happened and needs no answer. @param {string} text @param {Topic} [topic] */
export function showNews(text, topic = "news") {
  showBanner(topic, text, { Dismiss: () => showBanner(topic, "") });
}
