// What py/outwit/web/rps/play.py and why.py reply.

declare namespace Rps {
  type Throw = "rock" | "paper" | "scissors";
  type Side = "player" | "computer";
  type Result = "win" | "loss" | "draw";
  type Score = { player: number; computer: number; draws: number };
  type OpenSeal = { throw: Throw; text: string; digest: string };

  type Round = Record<Side, Throw> & {
    number: number;
    result: Result;
    kind: "own" | "practice" | "random";
  };

  type Luck = {
    rounds: number;
    lead: number;
    luck: number;
    verdict: "luck" | "beyond";
    points: [round: number, lead: number, band: number][];
  };

  type View = {
    opponent: string;
    opponents: string[];
    cast: string[];
    played: boolean;
    rounds: number;
    score: Score;
    invite: boolean;
    recent: Round[];
    random: Luck;
    seal: string | null;
    peeked: OpenSeal | null;
    opened: OpenSeal | null;
  };

  type Evidence = {
    weight: number;
    throw: Throw;
    seen: Message;
    so: Message;
    rounds: Round[];
    sides: Side[];
    marked: number[];
    marked_side: Side;
  };

  type Factor = { clue: Message; counts: number[]; out_of: number[]; chances: number[] };
  type Sum = { factors: Factor[]; products: number[]; fade: number; doubt: number };

  type Mind = {
    round: number;
    gist: "sure" | "unsure" | "random";
    expected: Throw | null;
    forecast: number[];
    mix: number[];
    player: Throw | null;
    computer: Throw;
    evidence?: Evidence[];
    sum?: Sum;
    habit?: Message;
  };

  type Branch = { seen: Throw; answer: Throw; taken: boolean };

  type Counts = {
    situation: "throws" | Result;
    choices: string[];
    counts: number[];
    standout: number | null;
    habit: Message | null;
  };

  type Habits = { headline: (Counts & { leaning: Message }) | null; others: Counts[] };

  type Report = {
    mind: Mind | null;
    tree: Branch[] | null;
    /** By the computer's throw, then by yours. */
    payoffs: Result[][];
    habits: Habits;
    luck: Luck;
  };

  type DieReply = Score & { throw: Throw; lead: number };
  type Die = { faces: string; replies: DieReply[]; best: DieReply | null };
}

type RpsReplies = {
  "play.view": Rps.View;
  "play.throw": null;
  "play.peek": null;
  "play.play_randomly": null;
  "play.history": { page: number; pages: number; rounds: Rps.Round[] };
  "play.history_csv": string;
  "why.report": Rps.Report;
  "why.die": Rps.Die;
};
