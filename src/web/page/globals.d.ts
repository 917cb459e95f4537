/** A newcomer's first screen on each day of the week, from Sunday. The build fills it in. */
declare const FIRST_LOBBIES: import("#engine").Lobby[];

interface Window {
  /** For the browser's console. */
  tokimon: {
    /** The lines that `tokimon run --json` prints for a file of this text and name. */
    run(script: string, name?: string): Promise<string[]>;
  };
}

/** The site's files, each with a digest of its contents. The build fills it in. */
declare const SITE_FILES: { url: string; revision: string; integrity: string }[];

interface BeforeInstallPromptEvent extends Event {
  prompt(): Promise<unknown>;
}

interface WindowEventMap {
  beforeinstallprompt: BeforeInstallPromptEvent;
}

interface Uint8ArrayConstructor {
  fromBase64?(text: string): Uint8Array<ArrayBuffer>;
}

interface Navigator {
  /** Only Safari on a phone or tablet has it. It is true in a game on the home screen. */
  standalone?: boolean;
}
