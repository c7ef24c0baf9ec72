// From an address to a page, a view and a game; and back again as they change.
import { divide, format, parse } from "./address.js";
import { liveGames } from "./live-game.js";
import { isFramed, manifest } from "./manifest.js";
import { applyPreferences, asked, FRAME_KEYS } from "./preferences.js";
import { excerpt, Refusal } from "./refusal.js";
import { redraw, warn } from "./screen.js";
import { Stage } from "./stage.js";
import { keptGame, keptGames } from "./storage.js";
import { language, needWords } from "./words.js";

/** @typedef {import("./live-game.js").LiveGame} LiveGame @typedef {import("./stage.js").View} View */

// Browsers refuse to rewrite the address as often as a dragged slider would ask.
const REWRITE_DELAY_MS = 150;
// Chat programs and social sites add these to links that pass through them.
const TRACKING_KEY = /^(utm_|fbclid$|gclid$)/;

/** What is on screen. `draw` is missing if its code could not be fetched.
 * @type {{page: string, tab: string, draw?: () => unknown,
 *   view?: View, stage?: Stage<Json>, live?: LiveGame, gameParams?: Params}} */
export let shown = { page: "", tab: "play" };

/** Whether the view of a new address is still on its way. */
export let isRouting = true;

let visits = 0;
let rewriteTimer = 0;
/** How each tab was left. @type {Map<string, {params: Params, revision?: number}>} */
const bookmarks = new Map();

/** An address within the page, keeping the language, theme and framing that were asked for.
 * @param {string} hash */
export function href(hash) {
  const address = parse(hash);
  return format({ ...address, params: { ...address.params, ...asked } });
}

/** The address of a tab of this game, as it was left. A story is about the game, so after more
 * play only its step is kept. @param {string} tab */
export function tabHref(tab) {
  const { page, live } = shown;
  const { params = {}, revision } = (tab !== shown.tab && bookmarks.get(`${page}/${tab}`)) || {};
  const isStale = tab === "why" && revision !== live?.revision;
  return href(format({ page, tab, params: isStale ? divide(params, ["step"])[0] : params }));
}

/** @param {string} hash */
export function go(hash) {
  if (rewriteTimer) rewriteNow();
  record(hash, null);
  return route();
}

/** A frame's history is the post's too, so a frame adds nothing to it.
 * @param {string} hash @param {object | null} state */
function record(hash, state) {
  if (isFramed || hash === location.hash) history.replaceState(state, "", hash);
  else history.pushState(state, "", hash);
}

export async function route() {
  const visit = ++visits;
  isRouting = true;
  clearTimeout(rewriteTimer);
  rewriteTimer = 0;
  warn(null);
  const address = parse(location.hash);
  const [frameParams, params] = divide(address.params, FRAME_KEYS);
  const { page, tab } = findPage(address);
  const live = liveGames.get(page);
  const preferred = applyPreferences(frameParams);
  const [module] = await Promise.all([
    loadPage(page, tab),
    needWords(page, `${page}-${tab}`),
  ]).catch(() => []);
  // With no words at all there is no page. With some, it goes on in the language that it has.
  await (language ? preferred.catch(warn) : preferred);
  if (visit !== visits) return;

  isRouting = false;
  if (shown.stage) {
    const { params } = shown.stage;
    bookmarks.set(`${shown.page}/${shown.tab}`, { params, revision: shown.live?.revision });
    shown.stage.leave();
  }
  if (module && live) {
    const ignored = Object.keys(params).filter((key) => TRACKING_KEY.test(key));
    const [own, gameParams] = divide(divide(params, ignored)[1], module.keys ?? []);
    seat(live, gameParams, module);
    const stage = new Stage(module, live, own, { restart, rewrite });
    const draw = () => (tab === "play" && !live.view ? null : stage.draw());
    shown = { page, tab, draw, view: module, stage, live, gameParams };
  } else {
    shown = { page, tab, draw: module?.mount(tab) };
  }
  redraw();
}

/** @param {import("./address.js").Address} address */
function findPage({ page, tab }) {
  if (page === "" || page === "manual") return { page, tab };
  if (!liveGames.has(page)) {
    warn({
      key: "address.no_game",
      params: { text: excerpt(page), games: [...liveGames.keys()] },
    });
    return { page: "", tab: "play" };
  }
  const { tabs } = manifest.games[page];
  if (tabs.includes(tab)) return { page, tab };
  warn({ key: "address.no_tab", params: { text: excerpt(tab), tabs } });
  return { page, tab: "play" };
}

/** @param {string} page @param {string} tab @returns {Promise<Json>} */
async function loadPage(page, tab) {
  if (page === "") return import("./home.js");
  if (page === "manual") return import("./manual.js");
  if (tab === "why") return import(`../games/${page}/why.js`);
  if (tab === "lab") return import(`../games/${page}/lab.js`);
  return import(`../games/${page}/play.js`);
}

/** Choose the game: the one this history entry had, else the address's, else the latest.
 * @param {LiveGame} live @param {Params} params @param {View} view */
async function seat(live, params, view) {
  const visit = visits;
  const { opening } = manifest.games[live.game];
  const remembered = history.state?.game === live.game ? history.state.id : null;
  if (remembered && remembered === live.id) return;
  const own = remembered && keptGame(live.game, remembered);
  const options = Object.keys(params).filter((key) => key !== "seed");
  const isSeated = live.ready || live.pending > 0;

  /** @param {import("./storage.js").Kept} kept @param {boolean} isOwn */
  const resume = (kept, isOwn) => {
    if (!live.ready) live.view = kept.build === manifest.build ? kept.view : null;
    return live.resume(kept, isOwn);
  };
  const openLatest = () => {
    const [latest] = keptGames(live.game);
    if (latest) return resume(latest, false);
    live.view = opening;
    return live.open({});
  };

  try {
    if (own) await resume(own, true);
    else if (Object.keys(params).length) {
      if (!live.ready) live.view = options.length ? view.sketch?.(params, opening) : opening;
      await live.open({ params });
    } else if (!isSeated) await openLatest();
    else await live.settled();
  } catch (error) {
    if (visit === visits) warn(error);
    if (!(error instanceof Refusal)) return;
    if (!live.ready && !live.pending) await openLatest().catch(() => live.open({}));
    return;
  }
  if (visit === visits) remember(live);
}

/** Tie this history entry to the game, so that a reload, Back and Forward find it again.
 * @param {LiveGame} live */
function remember(live) {
  history.replaceState({ game: live.game, id: live.id }, "");
}

for (const live of liveGames.values()) {
  live.onRenamed = () => live === shown.live && remember(live);
}

/** The options that differ from the defaults, which are all that an address needs.
 * @param {GameRecord} game */
export function unusualOptions({ game, options }) {
  const { defaults } = manifest.games[game];
  return Object.fromEntries(Object.entries(options).filter(([key, is]) => is !== defaults[key]));
}

/** Start another game in the view on screen. @param {Params} options */
async function restart(options) {
  const here = shown;
  const live = /** @type {LiveGame} */ (here.live);
  warn(null);
  try {
    await live.open({ params: options });
  } catch (error) {
    if (here === shown) warn(error);
    return false;
  }
  if (here !== shown) return true;
  shown.gameParams = unusualOptions(/** @type {GameRecord} */ (live.record));
  record(currentHash(), { game: live.game, id: live.id });
  return true;
}

/** Put a saved game on its live, and show it. @param {GameRecord} saved */
export async function openRecord(saved) {
  await needWords(saved.game);
  await liveGames.get(saved.game)?.open({ record: saved });
  await go(href(`#${saved.game}`));
}

/** Go back to a game on the shelf. @param {import("./storage.js").Kept} kept */
export async function openKept(kept) {
  await liveGames.get(kept.record.game)?.resume(kept, true);
  await go(href(`#${kept.record.game}`));
}

/** The address of what is on screen. @param {Params} [preferences] */
export function currentHash(preferences = asked) {
  const params = { ...shown.gameParams, ...shown.stage?.params, ...preferences };
  return format({ page: shown.page, tab: shown.tab, params });
}

function rewrite() {
  if (rewriteTimer) return;
  rewriteNow();
  const written = currentHash();
  rewriteTimer = window.setTimeout(() => {
    rewriteTimer = 0;
    if (currentHash() !== written) rewrite();
  }, REWRITE_DELAY_MS);
}

function rewriteNow() {
  history.replaceState(history.state, "", currentHash());
}

/** Change the language or theme of what is on screen, without leaving it.
 * @param {Params} changes */
export async function prefer(changes) {
  await applyPreferences({ ...asked, ...changes }).catch(warn);
  rewriteNow();
  redraw();
}
