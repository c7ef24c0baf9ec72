// From an address to a page, a view and a game; and back again as they change.
import { divide, format, parse } from "./address.js";
import { chooseFigure, figures } from "./figures.js";
import { abandonRewrite, enter, note, notes, rewrite } from "./history-entry.js";
import { isPlayed } from "./kept-games.js";
import { liveGames } from "./live-game.js";
import { manifest } from "./manifest.js";
import { Place, presenter } from "./place.js";
import { applyPreferences, asked, FRAME_KEYS, href, keepChoice } from "./preferences.js";
import { keepProgress, resumedStory } from "./progress.js";
import { excerpt } from "./refusal.js";
import { offer, redraw, warn } from "./screen.js";
import { remember, seat, unusualOptions } from "./seating.js";
import { Stage } from "./stage.js";
import { language, needWords, t } from "./words.js";

/** @typedef {import("./live-game.js").LiveGame} LiveGame @typedef {import("./stage.js").View} View
 * @typedef {import("./place.js").Page} Page */

// Chat programs and social sites add these to links that pass through them.
const TRACKING_KEY = /^(utm_|fbclid$|gclid$)/;

/** The pages that are not a game's. @type {Record<string, () => Promise<Json>>} */
const PAGES = {
  daily: () => import("./puzzles/daily.js"),
  "": () => import("./home.js"),
  code: () => import("./exercises/page.js"),
  challenge: () => import("./challenge/page.js"),
  class: () => import("./class/page.js"),
  manual: () => import("./manual.js"),
};

/** What is on screen. `draw` is missing if its code could not be fetched. `params` are the keys
 * of the address that the place does not hold.
 * @type {{page: string, tab: string, params: Params, title?: () => string, draw?: () => unknown,
 *   isShared?: boolean, place?: Place<Json>, view?: View}} */
export let shown = { page: "", tab: "play", params: {} };

/** Whether the view of a new address is still on its way. */
export let isRouting = true;

let visits = 0;
/** How each tab was left. @type {Map<string, Params>} */
const bookmarks = new Map();

/** The address of a tab of this game, as it was left. @param {string} tab */
export function tabHref(tab) {
  const { page, place } = shown;
  const params = (tab === shown.tab ? place?.params : bookmarks.get(`${page}/${tab}`)) ?? {};
  return href(format({ page, tab, params }));
}

/** @param {string} tab */
export const wasVisited = (tab) => bookmarks.has(`${shown.page}/${tab}`);

/** @param {string} hash @param {import("./history-entry.js").Notes} [state] */
export function go(hash, state = {}) {
  enter(hash, state);
  return route();
}

export async function route() {
  const visit = ++visits;
  isRouting = true;
  abandonRewrite();
  warn(null);
  offer(null);
  const address = parse(location.hash);
  const tracking = Object.keys(address.params).filter((key) => TRACKING_KEY.test(key));
  const [frameParams, params] = divide(divide(address.params, tracking)[1], FRAME_KEYS);
  const { page, tab } = findPage(address);
  const preferred = applyPreferences(frameParams, notes().seen);
  const [module] = await Promise.all([
    load(page, tab).then(withWords),
    needWords(page, `${page}-${tab}`),
  ]).catch(() => []);
  // With no words at all there is no page. With some, it goes on in the language that it has.
  await (language ? preferred.catch(warn) : preferred);
  if (visit !== visits) return;

  isRouting = false;
  if (shown.place) bookmarks.set(`${shown.page}/${shown.tab}`, shown.place.params);
  shown.place?.leave();
  const live = liveGames.get(page);
  const known = module?.figures ?? (live && tab === "play" ? { board: {} } : {});
  shown = { page, tab, params: chooseFigure(known, params) };
  if (module && live && manifest.games[page].tabs.includes(tab)) showGame(live, module);
  else if (module) showPage(module);
  note({ seen: Date.now() });
  // Kept progress, or a later choice of language, may have changed what the address should say.
  const [now, before] = [parse(currentHash()).params, address.params];
  if (Object.keys(now).some((key) => now[key] !== before[key])) rewrite(currentHash());
  redraw();
}

/** @param {import("./address.js").Address} address */
function findPage({ page, tab }) {
  if (Object.hasOwn(PAGES, page)) return { page, tab };
  if (!liveGames.has(page)) {
    warn({ key: "address.no_game", params: { text: excerpt(page), games: [...liveGames.keys()] } });
    return { page: "", tab: "play" };
  }
  const { tabs } = manifest.games[page];
  if (tabs.includes(tab) || tab === "puzzles") return { page, tab };
  warn({ key: "address.no_tab", params: { text: excerpt(tab), tabs } });
  return { page, tab: "play" };
}

/** @param {string} page @param {string} tab @returns {Promise<Json>} */
async function load(page, tab) {
  if (Object.hasOwn(PAGES, page)) return PAGES[page]();
  if (tab === "puzzles") return import("./puzzles/set.js");
  if (tab === "why") return import(`../games/${page}/why.js`);
  if (tab === "lab") return import(`../games/${page}/lab.js`);
  return import(`../games/${page}/play.js`);
}

/** @param {Json} module */
const withWords = (module) => needWords(...(module.words ?? [])).then(() => module);

/** @param {Page} module */
function showPage(module) {
  const { page, tab, params } = shown;
  const asker = presenter(module.presenter ?? page);
  const place = new Place({ page, tab, params }, asker, () => rewrite(currentHash()));
  shown = { page, tab, params: {}, place, title: module.title, isShared: module.isShared };
  const draw = module.mount(place);
  shown.draw = () => place.drawing(draw);
}

/** @param {LiveGame} live @param {View} view */
function showGame(live, view) {
  const here = shown;
  const { page, tab } = here;
  const [own, params] = divide(here.params, view.keys ?? []);
  seat(live, params, view, tab).then(
    (displaced) => {
      if (here !== shown) return;
      remember(live);
      const says = isPlayed(live) ? "page.other_game" : "page.afresh";
      if (displaced) offer({ says, label: "page.my_game", undo: () => openKept(displaced) });
    },
    (error) => here === shown && warn(error),
  );
  const isStory = tab === "why";
  const address = { page, tab, params: isStory ? resumedStory(page, view, own) : own };
  const stage = new Stage(address, view, live, {
    restart,
    onParams(all, changed) {
      if (isStory) keepProgress(page, view, all, changed);
      rewrite(currentHash());
    },
  });
  Object.assign(here, { view, params, place: stage, isShared: true });
  const draw = view.mount(stage);
  here.draw = () => (tab === "play" && !live.view ? null : stage.drawing(draw));
  here.title = () => `${tab === "play" ? "" : `${t(`tab.${tab}`)} · `}${t(`${page}.name`)}`;
}

for (const live of liveGames.values()) {
  live.onRenamed = () => live === shown.place?.live && remember(live);
}

/** Start another game in the view on screen. @param {Params} options */
async function restart(options) {
  const here = shown;
  const live = /** @type {LiveGame} */ (here.place?.live);
  warn(null);
  try {
    await live.open({ params: options });
  } catch (error) {
    if (here === shown) warn(error);
    return false;
  }
  if (here !== shown) return true;
  shown.params = unusualOptions(/** @type {GameRecord} */ (live.record));
  enter(currentHash(), {
    game: live.game,
    id: live.id,
    seen: Date.now(),
    returnTo: notes().returnTo,
  });
  return true;
}

/** Put a saved game in play, and show it. @param {GameRecord} saved */
export async function openRecord(saved) {
  await needWords(saved.game);
  await liveGames.get(saved.game)?.open({ record: saved });
  await go(href(`#${saved.game}`));
}

/** Go back to a kept game. @param {import("./kept-games.js").Kept} kept */
export async function openKept(kept) {
  await liveGames.get(kept.record.game)?.resume(kept, true);
  await go(href(`#${kept.record.game}`));
}

/** The address of what is on screen. @param {Params} [preferences] */
export function currentHash(preferences = asked) {
  const figure = preferences.embed === "1" && figures.asked;
  const params = {
    ...shown.params,
    ...shown.place?.params,
    ...preferences,
    ...(figure && { figure }),
  };
  return format({ page: shown.page, tab: shown.tab, params });
}

/** Change the language or theme of what is on screen, without leaving it.
 * @param {string} key @param {string} value */
export async function prefer(key, value) {
  keepChoice(key, value);
  await applyPreferences({ ...asked, [key]: value }).catch(warn);
  rewrite(currentHash());
  redraw();
}
