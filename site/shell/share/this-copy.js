// Where this copy of Outwit is, for links that lead to it.
import { manifest } from "../manifest.js";

/** Whether this copy is one that nobody else can reach. */
export const isLocal =
  location.protocol === "file:" || ["127.0.0.1", "localhost", "[::1]"].includes(location.hostname);

/** The page's public address. A file's own path is private, so its plain name stands in. */
export const thisCopy =
  location.protocol === "file:"
    ? manifest.home || "outwit.html"
    : location.origin + location.pathname;
