import { lab } from "../../shell/tools/lab.js";
import { coins } from "./art.js";

export const { keys, mount } = lab("penney", { art: { coins } });
