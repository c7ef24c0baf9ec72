// What puzzles draw of Nim.
export { board, howToMove } from "./board.js";
