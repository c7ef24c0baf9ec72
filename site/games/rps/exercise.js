// What an exercise draws of rock-paper-scissors.
import { html, nothing } from "lit-html";
import { strip } from "./strip.js";

/** @type {import("./strip.js").Marker} */
const isWinner = ({ result }, side) => result === (side === "player" ? "win" : "loss");

/** @param {{rounds: Rps.Round[]}} picture */
export const picture = ({ rounds }) =>
  html`<div class="well">${strip(rounds, ["player", "computer"], isWinner, nothing)}</div>`;
