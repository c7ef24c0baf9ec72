// How the Lab writes patterns and exact values, from 3/4 to fractions of a thousand digits.
import { html, nothing } from "lit-html";
import { refusalLine, statusLine } from "../../../shell/parts.js";
import { language, number, percent, t } from "../../../shell/words.js";
import { coins } from "../art.js";

/** A value too large for a float comes with none. @typedef {{exact: string, value: number | null}} Figure */

const LONGEST_IN_A_SENTENCE = 13;
const MOST_COINS = 6;

/** @param {Figure} figure */
const isShort = ({ exact }) => exact.length <= LONGEST_IN_A_SENTENCE;

/** Whether a sentence gives every digit of a mean. @param {Figure} figure */
export const isSaidInFull = (figure) => isShort(figure) || isWhole(figure);

/** @param {Figure} figure */
const isWhole = ({ exact }) => /^\d{1,40}$/.test(exact);

/** Whether that many decimals say it all. @param {Figure} figure @param {number} digits */
const isRound = ({ exact }, digits) =>
  10n ** BigInt(digits) % BigInt(exact.split("/")[1] ?? 1) === 0n;

/** @param {Fraction} chance */
const share = (chance) => (isRound(chance, 4) ? "" : "≈\u00a0") + percent(chance.value, 2);

/** A chance, to stand in a sentence. @param {Fraction} chance */
export const chanceText = (chance) =>
  isShort(chance) ? `${chance.exact} (${share(chance)})` : share(chance);

/** A mean, to stand in a sentence. @param {Figure} figure */
export function meanText(figure) {
  const [above, below = "1"] = figure.exact.split("/");
  if (isWhole(figure)) return BigInt(above).toLocaleString(language);
  if (figure.value === null || figure.value > 1e15) {
    return t("penney.lab.huge", { power: String(BigInt(above) / BigInt(below)).length - 1 });
  }
  const decimal = `${isRound(figure, 2) ? "=" : "≈"}\u00a0${number(figure.value)}`;
  return isShort(figure) ? `${figure.exact} ${decimal}` : decimal.replace("=\u00a0", "");
}

/** Every digit, however many. @param {Figure} figure */
export const inFull = (figure) =>
  html`<b class=${isShort(figure) ? "" : "long"}>${figure.exact}</b>`;

/** @param {Fraction} chance */
export const chanceCell = (chance) => html`
  ${isShort(chance) ? html`${inFull(chance)} <small>${isWhole(chance) ? nothing : share(chance)}</small>` : html`<b>${share(chance)}</b>`}
  <i class="bar" style="--share:${100 * chance.value}%"></i>
  ${isShort(chance) ? nothing : inFull(chance)}
`;

/** A spreadsheet would take 3/4 for a date, so a fraction gets three columns. */
export const fractionHeads = (name = t("penney.lab.chance")) => [
  name,
  t("penney.lab.numerator"),
  t("penney.lab.denominator"),
];

/** @param {Figure} figure */
export const fractionColumns = ({ exact, value }) => [value, ...`${exact}/1`.split("/", 2)];

/** @param {string} pattern @param {boolean} isCoin */
export const patternText = (pattern, isCoin) =>
  isCoin && pattern.length <= MOST_COINS ? coins(pattern) : html`<code>${pattern}</code>`;

/** What a race is counted in. @param {boolean} isCoin @param {number | null} [count] */
export const unit = (isCoin, count = 2) =>
  t(isCoin ? "penney.lab.unit.coin" : "penney.lab.unit.other", { count });

/** A tool's one announcement, or why it has none.
 * @param {import("../../../shell/answer.js").Answer<Json>} answer @param {(value: Json) => unknown} say */
export function headline({ value, refusal }, say) {
  const news = value ? say(value) : t("penney.lab.working");
  return html`<div class="headline">${refusalLine(refusal)}${statusLine(refusal ? nothing : news)}</div>`;
}
