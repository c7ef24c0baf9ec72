/** See py/outwit/web/classroom. */
declare namespace Classroom {
  type Ticket = {
    /** Names one attempt by one pupil. */
    id: string;
    join: string;
    game: string;
    title: Message;
    /** Those of its set, if it is puzzles. */
    keys: Params | null;
    canRetry: boolean;
  };

  type Offer = {
    name: string;
    game: string;
    kind: "rounds" | "challenge" | "puzzles";
    what: Message;
    size: number;
    most: number;
    hasQuestions: boolean;
  };

  type Board = { join: string; id: string; name: string; entries: string[] };
  type Tile = { share: number; wrong: Message[]; times: number };
  type Added = { entries: string[]; news: Message; blanks: number; blank: string[] };

  type Shown = {
    pupils: number;
    views: string[];
    view: string;
    unread: { entry: string; text: string; beside: string; cause: Message }[];
    blocks: Lab.Block[];
    questions: Tile[];
    question: { at: number; open: Puzzles.Shown; key: Puzzles.Shown } | null;
  };

  type Replies = Puzzles.Replies &
    ChallengeReplies & {
      "pupil.ticket": Ticket;
      "pupil.finished": { code: string; line: string; score: number; top: number };
      "teacher.menu": Offer[];
      "teacher.make": string;
      "teacher.about": Pick<Ticket, "join" | "game" | "title" | "keys">;
      "teacher.titles": Record<string, Message>;
      "teacher.add": Added | { boards: Board[] };
      "teacher.without": string[];
      "teacher.shown": Shown;
      "teacher.marks": string;
      "teacher.file": string;
      "teacher.opened": Board[];
    };
}
