/** The licences of all that the page contains. The build fills it in. */
declare const NOTICES: string;

interface Window {
  /** For the browser's console. */
  tokimon: {
    /** The lines that `tokimon run --json` prints for a file of this text and name. */
    run(script: string, name?: string): Promise<string[]>;
  };
}
