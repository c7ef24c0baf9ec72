import { lab } from "../../shell/tools/lab.js";

export const { figures, keys, mount } = lab("rps", {
  views: {
    arena: {
      keys: ["code", "bot", "mode", "seed"],
      words: ["arena"],
      load: () => import("./arena/index.js"),
    },
  },
});
