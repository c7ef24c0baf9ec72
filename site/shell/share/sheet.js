/**
 * What each pane of the Share sheet is given.
 * @typedef {object} Sheet
 * @property {() => string} base the address of the copy that links should lead to
 * @property {(work: () => Promise<unknown>) => Promise<void>} attempt shows a refusal here
 * @property {() => void} redraw
 * @property {() => void} close
 * @property {AbortSignal} signal
 */
export {};
