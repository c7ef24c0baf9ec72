type NamedBytes = [path: string, bytes: Bytes];
type Script = { path: string; source: string };
type Printed = { text: string; cut: boolean };
/** A fault in a visitor's code. */
type Fault = { message: Message; line: number | null };
type WheelFate = { state: "installed" | "waiting" | "refused" | "replaced"; words: Message | null };

type EditorReplies = {
  limits: { scripts: number; source: number; file: number };
  name_scripts: string[];
  pack: string;
  unpack: string;
};

/** What the functions in outwit/web/sandboxed give. Each view adds those that it calls. */
interface SandboxReplies {
  "files.read": { scripts: Script[]; notes: Message[] };
}

/** What they announce before a visitor's code runs, such as whose turn it is. */
type Turn = Record<string, string | number | null>;
