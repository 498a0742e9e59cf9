// Loaded into a bot under test. It lets the process connect to the fake API and to nothing else.

import net from 'node:net';

const { connect } = net.Socket.prototype;

net.Socket.prototype.connect = function (...args) {
  const { host, port } = [args[0]].flat()[0];
  if (host !== '127.0.0.1' || String(port) !== process.env.ONLY_PORT)
    throw new Error(`Blocked a connection to ${host}:${port}`);
  return connect.apply(this, args);
};
