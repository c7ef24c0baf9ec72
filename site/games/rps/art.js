// The three hands. Each is drawn upright in a square of 200, palm towards you, back to front.

import { html, svg } from "lit-html";

/** @typedef {Rps.Throw} ThrowName */

/** @type {ThrowName[]} */
export const THROWS = ["rock", "paper", "scissors"];

const INK = "#2b2420";
const SKIN = "color-mix(in srgb, currentColor 30%, #fffdf8)";
const SHADE = "color-mix(in srgb, currentColor 52%, #fffdf8)";

/** A piece of hand: its outline, with the shade and the creases that lie on it. */
const piece = (/** @type {string} */ outline, shade = "", creases = "") => svg`
  <path d=${outline} fill=${SKIN} />
  <path d=${shade} fill=${SHADE} />
  <path d=${outline} fill="none" stroke=${INK} stroke-width="4.5" />
  <path d=${creases} fill="none" stroke=${INK} stroke-width="3" />`;

/** A finger curled into the palm. It hangs from its knuckle at x, y. */
const curled = (/** @type {number} */ x, /** @type {number} */ y, length = 28, tilt = 0) => svg`
  <g transform=${`translate(${x} ${y}) rotate(${tilt})`}>
    ${piece(
      `M-14 0c0-19 28-19 28 0l-1 ${length}c0 18-26 18-26 0z`,
      `M7-12c4 2 7 6 7 12l-1 ${length}c0 12-12 17-20 11c10-2 14-9 14-20z`,
    )}
  </g>`;

/** The thumb, folded across the fingers. Its outline is open where it grows out of the palm. */
const THUMB = svg`
  ${piece(
    `M77 174C74 165 66 161 58 154C49 146 43 135 43 122C43 107 52 98 66 99L100 102
     C119 104 118 130 99 129L79 128C90 133 96 143 96 155`,
    "M113 112C116 121 110 130 99 129L79 128L70 122C90 122 108 126 113 112Z",
  )}
  <path d="M94 109l7 .5c8 1 7 11-1 10.5l-7-.5c-1.5-3-1-7 1-10z" fill="#fffdf8"
    stroke=${INK} stroke-width="2.2" />`;

const DRAWINGS = {
  rock: svg`
    ${piece(
      "M80 174L54 110L70 90L153 100C158 135 146 156 129 174Z",
      `M153 100C158 135 146 156 129 174H114C126 164 134 153 137 141C122 143 104 137 90 139
       L76 110Z`,
    )}
    ${curled(144, 84, 28, 7)} ${curled(119, 73, 42, 3)} ${curled(92, 68, 40)}
    ${curled(65, 74, 36, -5)} ${THUMB}`,

  paper: svg`
    ${piece(
      `M77 174C74 163 64 157 56 148C46 137 38 124 26 111C14 97 32 83 45 96L57 110Q63 115 62 106
       L51 38C49 20 73 16 76 34L83 80Q85.5 85 87 80L86 20C86 2 112 2 112 20L110 80Q112 85 114 81
       L122 32C125 15 149 19 146 37L136 87Q137 93 140 89L152 60C158 46 178 54 173 68
       C167 86 155 102 153 120C151 144 140 160 129 174Z`,
      `M169 55C173 58 175 63 173 68C167 86 155 102 153 120C151 144 140 160 129 174H113
       C130 160 141 142 143 118C146 97 164 78 169 55Z
       M140 23C145 26 147 31 146 37L136 87C134 70 140 44 140 23Z
       M105 8C109 10 112 15 112 20L110 80C104 62 106 30 105 8Z
       M67 23C72 25 75 29 76 34L83 80C75 64 72 42 67 23Z`,
      "M68 118C84 123 95 136 96 155M90 105C103 112 120 113 133 108",
    )}`,

  scissors: svg`
    ${piece(
      `M80 174L59 104L36 37C30 19 55 10 61 28L80 77Q84 84 86 76L95 19
       C98 1 124 5 121 23L112 88L153 104C157 136 146 156 129 174Z`,
      `M153 104C157 136 146 156 129 174H114C125 165 132 155 135 144C120 145 104 138 90 139L76 112Z
       M115 9C120 12 122 17 121 23L112 88L103 102C107 68 115 36 115 9Z
       M51 17C56 19 59 23 61 28L80 77C69 62 60 38 51 17Z`,
    )}
    ${curled(146, 96, 22, 11)} ${curled(121, 84, 36, 6)} ${THUMB}`,
};

// The two sides differ by more than colour: a knitted cuff for you, rivets for the computer.
const CUFFS = {
  player: "M82 179V188M92.5 179V188M103 179V188M113.5 179V188M124 179V188",
  computer: "M84 183.5h0M103 183.5h0M122 183.5h0",
};

/**
 * A hand in the current colour, as shapes for a `viewBox` of `0 0 200 200`.
 * @param {ThrowName} name
 * @param {"player" | "computer"} side
 */
const handShapes = (name, side) => svg`
  <g stroke-linecap="round" stroke-linejoin="round">
    ${DRAWINGS[name]}
    <rect x="69" y="170" width="68" height="27" rx=${side === "player" ? 9 : 3}
      fill="currentColor" stroke=${INK} stroke-width="4.5" />
    <path d=${CUFFS[side]} stroke="#fffdf8" stroke-width=${side === "player" ? 3 : 8} />
  </g>`;

/**
 * A hand as a picture. It is decoration: name the throw in words beside it.
 * @param {ThrowName} name
 * @param {"player" | "computer"} side
 */
export const hand = (name, side = "player") =>
  html`<svg class="hand" viewBox="0 0 200 200" aria-hidden="true">${handShapes(name, side)}</svg>`;

/**
 * A hand on a long sleeve, which runs out of the square to reach in from the edge of a picture.
 * @param {ThrowName} name
 * @param {"player" | "computer"} side
 */
export const armShapes = (name, side) => svg`
  <path d="M74 190L62 900H144L132 190Z" fill="currentColor" stroke=${INK} stroke-width="4.5" />
  ${handShapes(name, side)}`;

/** An envelope, shut with a blob of wax or with its flap up. @param {boolean} isOpen */
export const envelope = (
  isOpen,
) => html`<svg viewBox="0 0 40 28" overflow="visible" aria-hidden="true"
  fill="#fffdf8" stroke=${INK} stroke-width="1.8" stroke-linejoin="round">
  <path d=${isOpen ? "M1 27V8L20-4L39 8V27zM1 8L20 19L39 8" : "M1 1H39V27H1zM1 1L20 16L39 1"} />
  <circle cx="20" cy=${isOpen ? 0 : 15} r=${isOpen ? 3 : 5.5} fill="currentColor" />
</svg>`;
