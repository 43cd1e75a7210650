// The panel that shows how the level is read, and changes it.
import { showBanner } from "./banner.js";
import {
  button,
  choose,
  chosen,
  control,
  element,
  make,
  messageOf,
  radios,
  showList,
} from "./dom.js";
import { level, onRead } from "./level.js";
import { changeSettings } from "./settings.js";

/** @typedef {import("./level.js").Report} Report */
/** @typedef {import("./level.js").Setting} Setting */

const ALWAYS_SHOWN = ["walls", "start", "finish", "places", "diagonals"];
/** These have their own fields, under the fire overlay. */
const ELSEWHERE = ["spread-every", "fire-delay"];
/** The selector of no cells. It keeps a guess from coming back. */
const NONE = "none";

/** The settings that the user has asked to see, though they are not given. @type {Set<string>} */
const added = new Set();

/** @param {string} name @param {string[]} values */
function change(name, values) {
  added.add(name);
  return changeSettings({ [name]: values }).catch((error) => {
    if (level.report) showPanel(level.report);
    const text = messageOf(error);
    element(`${name}-error`).textContent = text.startsWith(name) ? text : `${name}: ${text}`;
    const field = control(`${name}-field`);
    if (field.type === "text") field.value = values.at(-1) ?? "";
    field.focus();
  });
}

/** What is in force, whether it was given or not. @param {Setting} setting */
const inForce = ({ values, unspoken }) => (values.length > 0 ? values : unspoken);

/** @param {string} name @param {Setting} setting @param {string} value */
function withOneMore(name, setting, value) {
  const isGuess = setting.values.length === 0;
  const kept = setting.is_list && !isGuess ? setting.values : [];
  return change(name, [...kept.filter((each) => each !== NONE && each !== value), value]);
}

/** @param {string} name @param {Setting} setting */
function listEditor(name, setting) {
  const isGuess = setting.values.length === 0;
  const chips = inForce(setting).map((value) => {
    const rest = inForce(setting).filter((each) => each !== value);
    const remove = button("×", () => change(name, isGuess && rest.length === 0 ? [NONE] : rest));
    remove.ariaLabel = `Remove ${value}`;
    const isIdle = setting.unmatched.some((selector) => value.includes(selector));
    const remark = isGuess ? "guessed" : isIdle ? "nothing here" : "";
    return make("li", {}, make("code", {}, value), remark && make("em", {}, remark), remove);
  });
  const verb = isGuess && chips.length > 0 ? "replace with" : "add";
  const field = make("input", {
    id: `${name}-field`,
    placeholder: `${verb} ${setting.placeholder}`,
  });
  field.setAttribute("list", "selectors");
  const submit = () => field.value.trim() && withOneMore(name, setting, field.value.trim());
  field.addEventListener("keydown", (event) => event.key === "Enter" && submit());
  return [
    make("ul", { className: "chips" }, ...chips),
    make("div", { className: "row" }, field, button("Set", submit)),
  ];
}

/** @param {string} name @param {Setting} setting */
function valueEditor(name, setting) {
  const [id, [value = ""]] = [`${name}-field`, inForce(setting)];
  const choices = setting.placeholder ? setting.placeholder.split("|") : ["true", "false"];
  const field =
    choices.length > 1
      ? make("select", { id }, ...choices.map((choice) => new Option(choice)))
      : make("input", { id, placeholder: setting.placeholder });
  field.value = value;
  field.addEventListener("change", () => change(name, field.value ? [field.value] : []));
  return [make("div", { className: "row" }, field)];
}

/** @param {Report} report */
function showPanel(report) {
  const focused = document.activeElement?.id ?? "";
  const settings = Object.entries(report.settings).filter(([name]) => !ELSEWHERE.includes(name));
  const isShown = (/** @type {[string, Setting]} */ [name, setting]) =>
    ALWAYS_SHOWN.includes(name) ||
    added.has(name) ||
    (setting.is_list ? inForce(setting) : setting.values).length > 0;
  element("settings").replaceChildren(
    ...settings
      .filter(isShown)
      .map(([name, setting]) =>
        make(
          "div",
          { id: `${name}-setting` },
          make("label", { htmlFor: `${name}-field` }, make("b", {}, name), setting.help),
          ...(setting.is_list ? listEditor : valueEditor)(name, setting),
          make("p", { id: `${name}-error`, className: "error", role: "alert" }),
        ),
      ),
  );
  element("more-settings").replaceChildren(
    new Option("Add a rule or a setting…", ""),
    ...settings
      .filter((each) => !isShown(each))
      .map(([name, { help }]) => new Option(`${name}: ${help}`, name)),
  );
  if (focused.endsWith("-field")) document.getElementById(focused)?.focus();
}

/** @param {Report} report */
function showOffers(report) {
  element("selectors").replaceChildren(
    ...report.selectors.map(({ selector, description }) => new Option(description, selector)),
  );
  const useful = report.suggestions.filter(
    ({ option, value }) =>
      report.settings[option] && !report.settings[option].values.includes(value),
  );
  element("suggestions").replaceChildren(
    ...useful.map(({ option, value, reason }) =>
      make(
        "li",
        {},
        make("span", {}, make("code", {}, `${option} ${value}`), ` ${reason}`),
        button("Use", () => withOneMore(option, report.settings[option], value)),
      ),
    ),
  );
  const choices = report.needs_walls ? report.wall_choices : [];
  element("wall-choices").replaceChildren(
    ...(choices.length > 0 ? ["The walls may be:"] : []),
    ...choices.map((selector) =>
      button(selector, () => change("walls", [selector]).then(() => choose("tool", "wall"))),
    ),
  );
  showList("notes", [...report.notes, ...report.art_problems]);
}

/** @param {Report} report */
function whatIsMissing({ problem, needs_walls, has_layers }) {
  if (problem) return `Some settings were left out, since ${problem}. Mend them under Rules.`;
  if (!needs_walls) return "";
  const how = has_layers ? "Click the tiles that are walls, or choose" : "Choose";
  return `It is not obvious which cells are walls. ${how} them under Rules.`;
}

onRead((report) => {
  if (level.isNew) added.clear();
  showPanel(report);
  showOffers(report);
  showBanner("reading", whatIsMissing(report));
  if (level.isNew && whatIsMissing(report)) choose("tab", "rules");
});
element("more-settings").addEventListener("change", () => {
  const name = control("more-settings").value;
  added.add(name);
  if (level.report) showPanel(level.report);
  element(`${name}-field`).focus();
});
for (const tab of radios("tab")) {
  tab.addEventListener("input", () => {
    for (const { value } of radios("tab")) element(value).hidden = value !== chosen("tab");
  });
}
