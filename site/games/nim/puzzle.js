// What puzzles draw of Nim.
export { board } from "./board.js";
