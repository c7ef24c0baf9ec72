import { t } from "../../shell/words.js";

/** Python's messages, as one paragraph. @param {Message[]} messages */
export const sentences = (messages) => messages.map((message) => t(message)).join(" ");
