declare namespace Challenge {
  type Mark = { isRight: boolean; reason: Message | null };
  type Result = { isPassed: boolean; idea: Message; why: string };

  type Standing = {
    goal: Message;
    task: Message | null;
    rounds: number;
    needs: number;
    top: number;
    pauses: boolean;
    canGiveWay: boolean;
    marks: Mark[];
    score: number;
    dare: { score: number; end: "beaten" | "matched" | "missed" } | null;
    result: Result | null;
  };

  /** A game's board, as its challenge.js mounts it. */
  type Board = {
    /** `goal` stands for the rules, and `more` is a button to go among the controls. */
    draw: (goal: unknown, more: unknown) => unknown;
    /** While a round is still being played out on screen, nothing may tell its end. */
    isUnfolding?: () => boolean;
    /** The opponent's face, if it has one of its own. */
    face?: (mood: import("../face.js").Mood) => unknown;
  };
}

type ChallengeReplies = {
  "play.start": GameRecord;
  "play.next_round": GameRecord;
  "play.give_way": GameRecord;
  "play.judge": Challenge.Standing;
};
