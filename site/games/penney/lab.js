import { lab } from "../../shell/tools/lab.js";
import { coins } from "./art.js";

export const { figures, keys, mount } = lab("penney", { art: { coins }, opensOnQuestions: true });
