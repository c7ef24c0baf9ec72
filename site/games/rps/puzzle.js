// What puzzles draw of rock-paper-scissors.
import { t } from "../../shell/words.js";
import { hand, THROWS } from "./art.js";

/** @param {string} letter */
const named = (letter) => THROWS["RPS".indexOf(letter)];

/** @param {string} letter @param {string} [tone] */
export const piece = (letter, tone) =>
  hand(named(letter), tone === "computer" ? "computer" : "player");

/** @param {string} letter */
export const pieceName = (letter) => t(`rps.throw.${named(letter)}`);
