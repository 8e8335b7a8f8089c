// An agent on the official TypeScript MCP client. Give it a server's URL, or a command to start; the token is in
// PURSER_TOKEN. It prints the server's tools, and then the result of each {name, arguments} line on standard input.
import { createInterface } from "node:readline";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";

const [target, ...args] = process.argv.slice(2);
const token = process.env.PURSER_TOKEN ?? "";
const transport = target.startsWith("http://")
  ? new StreamableHTTPClientTransport(new URL(target), { requestInit: { headers: { Authorization: `Bearer ${token}` } } })
  : new StdioClientTransport({ command: target, args, env: { PURSER_TOKEN: token } });

const client = new Client({ name: "test-agent", version: "1" });
await client.connect(transport);
console.log(JSON.stringify(await client.listTools()));
for await (const line of createInterface({ input: process.stdin })) {
  /** @type {{name: string, arguments: Record<string, unknown>}} */
  const call = JSON.parse(line);
  console.log(JSON.stringify(await client.callTool(call).catch((/** @type {Error} */ error) => ({ thrown: error.message }))));
}
await client.close();
