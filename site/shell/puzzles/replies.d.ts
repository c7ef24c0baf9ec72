/** See py/outwit/puzzles/_puzzle.py, and py/outwit/web/puzzles/set.py. */
declare namespace Puzzles {
  type Row = {
    pieces: string;
    label?: Message;
    tone?: "you" | "computer";
    marked?: number[];
    share?: Fraction;
    score?: string;
  };

  type Option = { answer: string; words: Message; pieces: string; caption: Message | null };

  type Shown = {
    game: string;
    question: Message;
    rules: Message[];
    twist: Message | null;
    picture: { rows?: Row[]; board?: object };
    options: Option[];
    takesMoves: boolean;
    verdict: "right" | "wrong" | "key" | null;
    says: Message[];
  };

  /** A game's puzzle.js. It has whichever of these its puzzles call for. */
  type Art = {
    piece(letter: string, tone?: string): unknown;
    pieceName(letter: string): string;
    board(board: object): unknown;
    howToMove(board: object): string;
  };

  type About = { id: string; keys: Params; levels: number };

  type Marked = {
    puzzles: Shown[];
    count: number;
    right: number;
    beat: number | null;
    result: "perfect" | "good" | "poor" | "beaten" | "matched" | "unbeaten" | null;
  };

  type Replies = {
    "set.about": About;
    "set.read": string;
    "set.marked": Marked;
    "set.printed": Shown[];
  };
}
