// Loaded ahead of a server that would listen on every interface. It moves the server to a free loopback port, and prints that.
import net from "node:net";

const listen = net.Server.prototype.listen;

/**
 * @this {net.Server}
 * @param {unknown[]} args
 * @returns {net.Server}
 */
net.Server.prototype.listen = function (...args) {
  this.once("listening", () => {
    const { address, port } = /** @type {net.AddressInfo} */ (this.address());
    console.log(`confined to ${address}:${port}`);
  });
  const callbacks = args.filter((arg) => typeof arg === "function");
  return Reflect.apply(listen, this, [{ host: "127.0.0.1", port: 0 }, ...callbacks]);
};
