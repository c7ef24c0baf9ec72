// The board, for a challenge.
import { html } from "lit-html";
import { Board } from "./board.js";

/** @param {Stage<PenneyReplies>} stage @returns {Challenge.Board} */
export function mount(stage) {
  const board = new Board(stage);
  return {
    draw: (goal) => board.draw({ heading: html`<p class="rules">${goal}</p>` }),
    isUnfolding: () => board.isFalling,
  };
}
