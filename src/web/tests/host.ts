/** A static host on this machine, which serves a folder from a path of its own. */

import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

const PATH = "/games/tokimon/";

export class Host {
  /** Every path that was asked for. */
  readonly asked: string[] = [];
  headers: Record<string, string> = {};
  private port = 0;
  private server = createServer((request, response) => {
    this.asked.push(request.url);
    if (!request.url.startsWith(PATH)) {
      return response.writeHead(404).end();
    }
    response.setHeaders(new Map(Object.entries(this.headers)));
    request.url = request.url.slice(PATH.length - 1);
    // As many hosts do, it lets browsers keep each file for a while.
    sirv(this.folder, { maxAge: 600 })(request, response);
  });

  constructor(public folder: string) {}

  get address(): string {
    return `http://localhost:${this.port}${PATH}`;
  }

  /** After a stop, it has the same address again. */
  async start(): Promise<this> {
    await once(this.server.listen(this.port, "127.0.0.1"), "listening");
    this.port = this.server.address().port;
    return this;
  }

  stop(): void {
    this.server.close();
    this.server.closeAllConnections();
  }
}
