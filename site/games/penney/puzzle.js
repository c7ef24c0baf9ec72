// What puzzles draw of Penney's game.
export { coin as piece, sideName as pieceName } from "./art.js";
