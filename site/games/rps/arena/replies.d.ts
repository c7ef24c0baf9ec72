/** With no source, it is built in. */
type Bot = { name: string; source: string | null };
/** A match to play. Python may add to it, and only Python reads the rest. */
type Fixture = { names: string[]; careful: boolean };

type MatchScore = {
  name: string;
  opponent: string;
  lead: number;
  interval: number[];
  verdict: "won" | "drawn" | "lost";
  fault: Fault | null;
};

/** Without detail, it has only its scores. */
type MatchReport = {
  scores: MatchScore[];
  throws: string[];
  points: number[];
  leads: number[];
  tally: Record<MatchScore["verdict"], number>;
  printed: Printed | null;
  endsClimb: boolean;
};

type Standing = Record<MatchScore["verdict"] | "rank" | "lead" | "low" | "high", number> & {
  name: string;
  forfeits: number;
  fault: Message | null;
};

type HandGame = {
  score?: { player: number; computer: number; draws: number };
  last?: { you: ThrowName; bot: ThrowName; result: string };
  fault?: Fault;
  printed?: Printed;
};

type ArenaReplies = {
  "arena.about": { ladder: Bot[]; rounds: number };
  "arena.seed": number;
  "arena.begin": { bots: Bot[]; total: number };
  "arena.advance": Fixture[] | null;
  "arena.after": { fixture: Fixture; report: MatchReport | null };
  "arena.fault": Fault;
  "arena.standings": Standing[];
  "arena.sheet": (Message | string | number | null)[][];
};

type Arena = { stage: Stage<ArenaReplies>; about: ArenaReplies["arena.about"] };

interface SandboxReplies {
  "bots.match": MatchReport;
  "bots.sit": HandGame;
  "bots.throw": HandGame;
}
