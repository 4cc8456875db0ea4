/** What the page tells the game. `PageMessage` in src/platform/web/mod.rs reads it. */
type PageMessage =
  | { type: "press" | "focus"; control: string }
  | { type: "key"; key: string; shift: boolean; control: boolean }
  | { type: "opened" | "notice" | "storageFailed"; text: string }
  | { type: "history"; entries: [string, string][] }
  | { type: "fullScreen"; on: boolean }
  | { type: "wake" };

/** A question for the worker in RON, or with none a stop. */
interface ToWorker {
  id: number;
  question?: string;
}

type FromWorker =
  | { type: "answer"; id: number; text: string; done: boolean }
  | { type: "stopped"; id: number }
  | { type: "lock"; lock: string }
  | { type: "failed" };

/** An element of the accessible twin, as src/platform/web/twin.rs describes it. */
interface TwinElement {
  tag: string;
  attributes: [string, string][];
  text: string;
  children: TwinElement[];
}

/** What the game calls. src/platform/web/host.rs imports it. */
interface Host {
  launch(): string;
  listen(listener: (json: string) => void): void;
  ready(): void;
  crashed(details: string): void;
  graphicsFailed(details: string): void;
  keepForRecovery(save: string, isDemo: boolean): void;
  showTwin(json: string): void;
  announce(text: string): void;
  trace(line: string): void;
  think(id: number, question: string): void;
  /** Resolves with nothing once that search is over. */
  nextAnswer(id: number): Promise<string | undefined>;
  stopThinking(id: number): void;
  breathe(): Promise<void>;
  put(key: string, text: string): void;
  remove(key: string): void;
  setAside(key: string): void;
  readHistory(): void;
  copy(what: string, text: string): void;
  paste(): void;
  openFile(): void;
  saveFile(name: string, text: string): void;
  toggleFullScreen(): void;
}

/** The bindings that the build generates beside the scripts. */
declare module "*/game.js" {
  export default function start(options: { module_or_path: Response }): Promise<unknown>;
}

declare module "*/engine.js" {
  export default function start(): Promise<unknown>;
  export class Engine {
    ask(question: string): void;
    work(): string;
    readonly done: boolean;
  }
}
