type FileFault = { kind: "tooLarge"; mostMib: number } | { kind: "unreadable" };

/** What the page tells the game. src/platform/web/messages.rs reads it. */
type PageMessage =
  | { type: "input"; kind: "press"; control: string; byScript: boolean }
  | { type: "input"; kind: "focus"; control: string }
  | { type: "input"; kind: "text"; control: string; text: string }
  | { type: "input"; kind: "key"; key: string; code: string; shift: boolean; control: boolean }
  | { type: "input"; kind: "back"; levels: number }
  | { type: "opened"; text: string; fileName?: string }
  | { type: "report"; kind: "copied"; confirmation: string }
  | { type: "report"; kind: "notOpened"; name: string; fault: FileFault }
  | { type: "report"; kind: "noFullScreen" }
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
  | { type: "fetched"; address: string }
  | { type: "lock"; lock: string }
  | { type: "failed" };

/** An element of the accessible twin, as src/ui/twin.rs describes it. */
interface TwinElement {
  tag: string;
  attributes: [string, string][];
  text: string;
  children: TwinElement[];
}

/** What the game calls. src/platform/web/host.rs imports it. */
interface Host {
  launch(): string;
  /** Takes the setup parameters out of the address. */
  forgetSetup(): void;
  font(): Uint8Array;
  /** The RGBA pixels of a picture with the text across its middle, in white or in its own colours. */
  paintText(
    text: string,
    size: number,
    weight: number,
    width: number,
    height: number,
    baseline: number,
  ): Uint8ClampedArray;
  /** Takes a job in RON. Resolves with its RGBA pixels, or with nothing if the worker has failed. */
  paintBoard(job: string): Promise<Uint8Array | undefined>;
  listen(listener: (json: string) => void): void;
  ready(): void;
  crashed(details: string): void;
  graphicsFailed(details: string): void;
  keepForRecovery(save: string, isSaved: boolean): void;
  showTwin(json: string): void;
  announce(text: string): void;
  trace(line: string): void;
  think(id: number, question: string): void;
  /** Resolves with nothing once that search is over. */
  nextAnswer(id: number): Promise<string | undefined>;
  stopThinking(id: number): void;
  sleep(milliseconds: number): Promise<void>;
  /** Takes prefixes with spaces between them, and resolves with keys and texts as JSON. */
  read(prefixes: string): Promise<string>;
  /** Resolves with `true` if the key held what was expected, and else with what it held. */
  swap(key: string, expected?: string, text?: string): Promise<true | string | undefined>;
  setAside(key: string): Promise<void>;
  /** Makes a GET, or with a body a POST. Resolves with the status, within `timeout` ms. */
  call(
    id: number,
    url: string,
    token: string | undefined,
    body: string | undefined,
    timeout: number,
  ): Promise<number>;
  /** Resolves with nothing once the body has ended. */
  nextChunk(id: number, timeout: number): Promise<Uint8Array | undefined>;
  hangUp(id: number): void;
  /** With no title, the usual one comes back. */
  callForAttention(title?: string): void;
  setChime(samples: Float32Array, sampleRate: number): void;
  /** Resolves with the language's messages. */
  fetchLanguage(code: string): Promise<string>;
  showLanguage(code: string): void;
  rememberLanguage(code: string): void;
  setOpenLevels(levels: number): void;
  /** Reloads into a newer version of the site, if there is one. */
  takeUpdate(): void;
  hasFocus(): boolean;
  copy(text: string, confirmation: string): void;
  canShare(): boolean;
  share(link: string, confirmation: string): void;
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
  export default function start(options?: { module_or_path: URL }): Promise<unknown>;
  export function provideNetwork(name: string, file: Uint8Array): void;
  export class Engine {
    ask(question: string): string[];
    work(): string;
    readonly done: boolean;
  }
}

declare module "*/boards.js" {
  export default function start(): Promise<unknown>;
  export function paint(job: string): Uint8Array<ArrayBuffer>;
}

/** Each network's path in the site, by its name. The build writes it beside the scripts. */
declare module "*/network-files.js" {
  const files: Record<string, string>;
  export default files;
}

/** The catalogue's `page-` messages, which the build writes beside the scripts. */
declare module "*/words.js" {
  /** The language that each code chooses. */
  export const codes: Map<string, string>;
  const words: Record<string, string>;
  export default words;
}
