type NamedBytes = [path: string, bytes: Bytes];
/** One pupil's sources, by their paths. With none, it has a problem. */
type HandIn = { name: string; files: Record<string, string>; problem: Message | null };
type Printed = { text: string; cut: boolean };
/** A fault in a visitor's code. */
type Fault = { message: Message; line: number | null };
type WheelFate = { state: "installed" | "waiting" | "refused" | "replaced"; words: Message | null };

type EditorReplies = {
  limits: Record<"files" | "source" | "file", number> & {
    litter: string[];
    endings: string[];
  };
  pack: string;
  unpack: string;
};

/** What the functions in outwit/web/sandboxed give. Each view adds those that it calls. */
interface SandboxReplies {
  "files.script": { name: string; source: string };
  "files.pupils": { handIns: HandIn[]; notes: Message[] };
}

/** What they announce before a visitor's code runs, such as whose turn it is. */
type Turn = Record<string, string | number | null>;
